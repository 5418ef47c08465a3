"""One match of a party."""

from speedbox.modes.counted import Counted
from speedbox.party.party import MODE
from speedbox.ui import routes
from speedbox.ui.parts import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.party.party import Party
    from speedbox.party.steps import Groups
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Part


class PartyMatch(Counted):
    NAME = MODE
    REMATCH = False
    CONSOLES = False  # here a heart is a life

    def __init__(self, party: "Party") -> None:
        fixture = party.next_match()
        super().__init__(party.saved, fixture.settings, fixture.sitters)
        self.fixture.handicap, self.fixture.head_start = fixture.handicap, fixture.head_start
        self.party = party
        self._placings: dict[int, list[Part]] = {}

    def players(self) -> "list[int]":
        """A party's seats are never empty."""
        return self.people()

    def placing(self, seat: int) -> "list[Part]":
        return self._placings.get(self.fixture.sitters[seat], [])

    def home(self) -> "Route":
        return routes.party(self.party)

    def count_match(self, match: "Match", flaws: int = 0) -> None:
        super().count_match(match)
        if match.champion >= 0:
            places = self._places(match)
            if self.party.contest.size > 2:
                self._show(places)
            self.party.record(places)

    def _places(self, match: "Match") -> "Groups":
        """By rounds won, and then by the fewest cards left. Those who are still level share."""
        ranked = [
            ((seat != match.champion, -match.wins[seat], match.table.held(seat)), sitter)
            for seat, sitter in enumerate(self.fixture.sitters)
        ]
        ranks = sorted({rank for rank, _ in ranked})
        return [[sitter for rank, sitter in ranked if rank == each] for each in ranks]

    def _show(self, places: "Groups") -> None:
        contest = self.party.contest
        points = contest.points_for(places)
        for at, level in enumerate(places):
            parts = [picture(f"place{len(self._placings) + 1}")]
            if points and not contest.is_final():
                parts.append(f"+{points[at]}")
            for sitter in level:
                self._placings[sitter] = parts
