"""A linked match as a kind of play. Each box counts only its own child."""

from binascii import crc32

from micropython import const

from speedbox.link import standing
from speedbox.link.card import NUMBERS
from speedbox.link.lockstep import GO_ON, VOTES
from speedbox.modes.counted import Counted
from speedbox.saved import children, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.link.meeting import Meeting
    from speedbox.saved.state import Saved

_BOTH = const(0b11)


class Linked(Counted):
    """Both boxes make the same one from their two cards, but for `own_seat` and the looks."""

    NAME = "link"

    def __init__(self, saved: "Saved", meeting: "Meeting", is_resumed: bool) -> None:
        mine, theirs, last = meeting.mine, meeting.theirs, meeting.last()
        settings = meeting.settings
        self.own_seat = seat = last.seat if last else int(mine.rank() < theirs.rank())
        first, second = (theirs, mine) if seat else (mine, theirs)
        super().__init__(saved, settings, [first.child, second.child])
        self.present = _BOTH
        self.seed = first.nonce * NUMBERS + second.nonce
        self._names = [first.name, second.name]
        if first.name == second.name:  # as on any two new boxes
            self._names[1] = second.name[:6] + " 2"
        self._rounds = 0
        self._mark = last.mark if last else 0

        fixture = self.fixture
        fixture.access = [first.access, second.access]
        fixture.hints = children.wants_hints(saved, mine.child) << seat
        fixture.prizes[seat] = results.best_medal(saved, mine.child)
        fixture.checkpoint = last.checkpoint if last and is_resumed else b""
        if last and last.settings.game == settings.game:
            fixture.handicap = last.handicap if last.settings.handicap == "auto" else 0

        # Two boxes cast the same vote only if they would deal the same match.
        terms = self.seed, mine.rules, fixture.sitters, fixture.access, fixture.handicap
        digest = crc32(repr(terms).encode() + "".join(self._names).encode() + fixture.checkpoint)
        self.vote = GO_ON + 1 + digest % (VOTES - GO_ON - 1)

    def name(self, seat: int) -> str:
        return self._names[seat]

    def people(self) -> "list[int]":
        return [self.own_seat]

    def is_counted(self, seat: int) -> bool:
        return seat == self.own_seat

    def keep_round(self, match: "Match") -> None:
        """It has ended here. `count_round` follows once it is known to have ended there too."""
        self._rounds += 1
        mark = crc32(repr((self.seed, self._rounds, match.checksum())).encode())
        seat, follows, self._mark = self.own_seat, self._mark, 1 + mark % (NUMBERS - 1)
        standing.keep(self.saved, self._mark, follows, match, seat, self.fixture.sitters[seat])

    def count_win(self, child: int) -> None:
        """`standing.settle` does, since that may have to wait for another day."""

    def count_match(self, match: "Match", flaws: int = 0) -> None:
        standing.settle(self.saved, self._mark)
