"""A party as the list of steps that made it. Saving keeps the list, and undo shortens it.

A step is bytes: what happened, then whom it happened to. docs/parties.md lists them. Each draw is
a step too, so reading a journal draws nothing, and a better draw never disturbs a saved party.
"""

from micropython import const

from speedbox.base.sitters import PEOPLE
from speedbox.party.steps import (
    BEGUN,
    CUT,
    DRAWN,
    ENDED,
    ENTERED,
    FORFEITED,
    JOINED,
    MOST_GUESTS,
    PLAYED,
    RESULTS,
    SKIPPED,
    STANDING,
    everyone_in,
    read_groups,
    spell_groups,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.party.contest import Contest
    from speedbox.party.steps import Groups


_CONTESTS = ("Stays", "Knockout", "League")  # by kind
MOST_BYTES = const(510)
_MOST_STEPS = const(64)  # which a page has time to read
_MOST_STAGES = const(48)  # far more than any party has

_PLAYER_BYTES = const(6)
_STAGE = const(0x40)  # marks the start of a result, and is added to its stage
_MARKS = const(0xC0)


def new_contest(kind: int, size: int, goal: int, players: "list[int]") -> "Contest":
    """Only this kind's code is loaded."""
    name = _CONTESTS[kind]
    module = __import__("speedbox.party." + name.lower(), None, None, (name,))
    contest: Contest = getattr(module, name)(size, goal, players)
    return contest


class Journal:
    """`contest` is where the steps have led. There is none until the party has begun."""

    contest: "Contest"
    _undone: "Journal | None" = None  # as it was before the last step that can be undone

    def __init__(self, data: bytes = b"") -> None:
        """From what `pack` gave. It stops at a damaged step, and may then have no steps at all."""
        steps, at = [], 0
        while at < len(data):
            steps.append(data[at + 1 : at + 1 + data[at]])
            at += 1 + data[at]
        self._read(steps)
        if self.steps:
            self.draw()

    def pack(self) -> bytes:
        return b"".join([bytes((len(step),)) + step for step in self.steps])

    def begin(self, kind: int, size: int, goal: int, players: "list[int]") -> bool:
        return self.add(BEGUN, [kind, size, goal] + players)

    def record(self, places: "Groups") -> bool:
        return self.add(PLAYED, spell_groups(places))

    def change(self, what: int, one: int, underway: bool = False) -> bool:
        """What the host does. The next match is `underway` if it has had a round."""
        if what == ENTERED:
            rest = [other for other in self.contest.next_heat() if other != one]
            return self.add(what, spell_groups([[one], rest]))
        if what == ENDED:
            return self.add(what, self.contest.leaders())
        return self.add(what, [one, underway] if what == JOINED else [one])

    def candidates(self, what: int, underway: bool = False) -> "list[int]":
        """Those to whom this could happen now."""
        if not self.steps or not self.contest.queue:
            return []
        contest = self.contest
        if what == JOINED:
            return [one for one in range(PEOPLE) if contest.may_join(one, underway)]
        if what in (FORFEITED, ENDED):
            return contest.inside if what == FORFEITED else contest.leaders()
        return contest.next_heat() if what != SKIPPED or contest.may_skip() else []

    def last(self) -> "tuple[int, int] | None":
        """What `undo` would take back, and whom it happened to."""
        done = self._undoable()
        return (self.steps[done[-1]][0], self.steps[done[-1]][1]) if done else None

    def prepare_undo(self) -> None:
        """The slow part of `undo`, for an idle page to do ahead of time."""
        if not self._undone and self._undoable():
            self._undone = Journal()
            self._undone._read(self.steps[: self._undoable()[-1]])

    def undo(self) -> None:
        self.prepare_undo()
        if self._undone:
            self.steps: list[bytes] = self._undone.steps
            self.contest, self._undone = self._undone.contest, None

    def add(self, what: int, who: "list[int]") -> bool:
        """Take a new step if it can be taken now, and draw what follows from it."""
        if not self.take(bytes([what] + who)):
            return False
        self.draw()
        while len(self.steps) > _MOST_STEPS or len(self.pack()) > MOST_BYTES:
            self._sum_up_the_oldest()
        return True

    def draw(self) -> None:
        contest = self.contest
        while not contest.queue and not contest.is_over():
            out = contest.cut()
            if out:
                self.take(bytes([CUT] + out))
            stage, heats = contest.draw()
            if not self.take(bytes([DRAWN, stage] + spell_groups(heats))):
                contest.crowned = contest.leaders()  # only a damaged summary leaves no draw

    def take(self, step: bytes) -> bool:
        """One step and no more. It is refused if it does not fit."""
        if len(step) < 1 or not (self._apply if self.steps else self._begin)(step[0], step[1:]):
            return False
        self.contest.settle()
        self.steps.append(step)
        self._undone = None
        return True

    def _read(self, steps: "list[bytes]") -> None:
        self.steps = []
        for step in steps:
            if not self.take(step):
                break

    def _begin(self, what: int, setup: bytes) -> bool:
        """The set-up is the kind, the heat size, the goal and then the players."""
        players = list(setup[3:])
        if what != BEGUN or not 2 <= len(players) == len(set(players)) <= MOST_GUESTS:
            return False
        if setup[0] >= len(_CONTESTS) or setup[1] not in (2, 4) or not setup[2]:
            return False
        self.contest = new_contest(setup[0], setup[1], setup[2], players)
        return max(players) < PEOPLE

    def _apply(self, what: int, who: bytes) -> bool:
        contest = self.contest
        if what == RESULTS:
            return restore_results(contest, who)
        if not who:
            return False
        if what == STANDING:
            return restore_standing(contest, who)
        if what == DRAWN:
            heats = read_groups(who[1:])
            if who[0] > _MOST_STAGES or not contest.knows(heats):
                return False
            contest.line_up(who[0], heats)
        elif what in (PLAYED, ENTERED):
            places = read_groups(who)
            if len(places[0]) > 1 or sorted(everyone_in(places)) != sorted(contest.next_heat()):
                return False
            contest.record(places)
        elif what == CUT:
            if not len(who) == len(set(who) & set(contest.inside)) < len(contest.inside):
                return False
            for one in who:
                contest.knock_out(one, 1)
        else:
            return self._apply_change(what, who)
        return True

    def _apply_change(self, what: int, who: bytes) -> bool:
        contest, one = self.contest, who[0]
        if not contest.queue:
            return False
        if what == JOINED and one < PEOPLE and contest.may_join(one, who[1:] == b"\1"):
            contest.join(one, who[1:] == b"\1")
        elif what == SKIPPED and one in contest.next_heat():
            contest.skip(one)
        elif what == FORFEITED and one in contest.inside:
            contest.forfeit(one)
        elif what == ENDED and one in contest.inside:
            contest.crowned = contest.present(list(who))
        else:
            return False
        return True

    def _undoable(self) -> "list[int]":
        return [at for at, step in enumerate(self.steps) if step[0] < BEGUN]

    def _sum_up_the_oldest(self) -> None:
        """Only undo is the poorer: it no longer reaches back that far."""
        done = self._undoable()
        split = done[len(done) // 2]
        earlier = Journal()
        earlier._read(self.steps[:split])
        begun = self.steps[0][:4] + bytes(earlier.contest.players)
        self.steps = [begun] + sum_up(earlier.contest) + self.steps[split:]


def sum_up(contest: "Contest") -> "list[bytes]":
    """Where a party stands, as a few steps that take the place of all those before them."""
    standing = [STANDING, len(contest.inside)]
    for one in contest.players:
        standing += [min(255, contest.points[one]), min(255, contest.played[one])]
        standing += [contest.reached[one]] + list(contest.met[one].to_bytes(3, "little"))
    results = [RESULTS]
    for stage, places in contest.results:
        results += [_STAGE + stage] + spell_groups(places)
    drawn = [DRAWN, contest.stage] + spell_groups(contest.queue)
    return [bytes(standing + contest.inside + contest.gone), bytes(results), bytes(drawn)]


def restore_standing(contest: "Contest", spelt: bytes) -> bool:
    end = 1 + _PLAYER_BYTES * len(contest.players)
    listed = list(spelt[end:])
    if not listed or not 0 < spelt[0] <= len(listed) == len(set(listed) & set(contest.players)):
        return False
    contest.inside, contest.gone = listed[: spelt[0]], listed[spelt[0] :]
    for at, one in zip(range(1, end, _PLAYER_BYTES), contest.players):
        contest.points[one], contest.played[one], contest.reached[one] = spelt[at : at + 3]
        contest.met[one] = int.from_bytes(spelt[at + 3 : at + _PLAYER_BYTES], "little")
    return True


def restore_results(contest: "Contest", spelt: bytes) -> bool:
    starts = [at for at, byte in enumerate(spelt) if byte & _MARKS == _STAGE] + [len(spelt)]
    results = [
        (spelt[start] - _STAGE, read_groups(spelt[start + 1 : end]))
        for start, end in zip(starts, starts[1:])
    ]
    contest.results = results
    return all([contest.knows(places) for _, places in results])
