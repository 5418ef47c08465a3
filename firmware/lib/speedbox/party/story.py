"""A party as the list of steps that made it. Saving keeps the list, and undo shortens it.

A step is bytes: what happened, then the sitters that it happened to. docs/parties.md lists them.
"""

from micropython import const

from speedbox.base.sitters import PEOPLE
from speedbox.party.contest import Contest
from speedbox.party.steps import (
    BEGUN,
    CARRIED,
    ENDED,
    FORFEITED,
    JOINED,
    KNOCKOUT,
    LEAGUE,
    MOST_GUESTS,
    SKIPPED,
)

_LENGTH_BITS = const(5)
_MOST_BYTES = const(450)  # what is saved has room for this, one more step and an ending


def contest_of(kind: int) -> "type[Contest]":
    """Only the kind in use takes up memory."""
    if kind == KNOCKOUT:
        from speedbox.party.knockout import Knockout

        return Knockout
    if kind == LEAGUE:
        from speedbox.party.league import League

        return League
    from speedbox.party.stays import Stays

    return Stays


class Story:
    """`contest` is where the steps have led."""

    kind: int
    contest: Contest

    def __init__(self, data: bytes) -> None:
        """From what `pack` gave. It stops at a damaged step, and may then have no steps at all."""
        self.steps: list[bytes] = []
        while data:
            end = 1 + data[0] % (1 << _LENGTH_BITS)
            if not self.take(data[0] >> _LENGTH_BITS, list(data[1:end])):
                break
            data = data[end:]

    def pack(self) -> bytes:
        return b"".join(
            [bytes((step[0] << _LENGTH_BITS | len(step) - 1,)) + step[1:] for step in self.steps]
        )

    def candidates(self, what: int) -> "list[int]":
        """Those to whom this step could happen now."""
        if not self.steps or self.contest.is_over():
            return []
        contest = self.contest
        if what == JOINED:
            room = len(contest.players) < MOST_GUESTS
            sitters = range(PEOPLE) if room else contest.gone
            return [one for one in sitters if contest.may_join(one)]
        if what == FORFEITED:
            return contest.inside
        if what == ENDED:
            return contest.standings()[:1]
        if what == SKIPPED and not contest.may_skip():
            return []
        return contest.present(contest.queue[0])

    def take(self, what: int, who: "list[int]") -> bool:
        """Take a step, if it is one that can be taken now."""
        if what == BEGUN:
            if self.steps or not _can_begin(who):
                return False
            self.kind = who[0]
            self.contest = contest_of(who[0])(who[1], who[2], who[3:])
        elif what == CARRIED:
            from speedbox.party.release1 import contest_from

            contest = contest_from(who[2:])
            if not contest:
                return False
            self.kind, self.contest = who[2], contest
        elif not _are_among(who, self.candidates(what)):
            return False
        else:
            self._change(what, who)
        self.contest.settle()
        self.steps.append(bytes([what] + who))
        return True

    def _change(self, what: int, who: "list[int]") -> None:
        contest = self.contest
        if what == JOINED:
            contest.join(who[0])
        elif what == SKIPPED:
            contest.skip(who[0])
        elif what == FORFEITED:
            contest.forfeit(who[0])
        elif what == ENDED:
            contest.ended = True
        else:
            contest.record(who)

    def add(self, what: int, who: "list[int]") -> bool:
        """As `take`, for a new step. A party too long to save ends here."""
        taken = self.take(what, who)
        if sum([len(step) for step in self.steps]) > _MOST_BYTES:
            self.take(ENDED, self.candidates(ENDED))
        return taken

    def last(self) -> "tuple[int, int] | None":
        """What `undone` would take back, and whom it happened to."""
        if len(self.steps) < 2:
            return None
        step = self.steps[-1]
        return (step[1], step[2]) if step[0] == CARRIED else (step[0], step[1])

    def undone(self) -> "Story":
        return Story(self.pack()[: -len(self.steps[-1])])


def _are_among(who: "list[int]", allowed: "list[int] | range") -> bool:
    return bool(who) and all([one in allowed and who.count(one) == 1 for one in who])


def _can_begin(setup: "list[int]") -> bool:
    """The set-up is the kind, the heat size, the goal and then the players."""
    if not 2 <= len(setup) - 3 <= MOST_GUESTS:
        return False
    known = setup[0] <= LEAGUE and setup[1] in (2, 4) and setup[2] > 0
    return known and _are_among(setup[3:], range(PEOPLE))
