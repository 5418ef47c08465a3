"""What the screens ask of a kind of play. `modes/` has one class for each kind."""

from speedbox.base.fixture import Fixture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.catalog.settings import Settings
    from speedbox.engine.match import Match
    from speedbox.saved.state import Saved
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Choice, Part


class Mode:
    """One lasts from the page before a deal until its players leave, through any rematches."""

    NAME = ""  # in saved data and recordings
    TIMED = False  # the result is a time, and not a winner
    REMATCH = True  # a finished match offers another
    CONSOLES = True  # a loser is shown a heart
    CALLS_ROBOT = False  # someone who finds nobody opposite is offered one
    HURRIES = True  # robots speed up while no person has anything to do

    watched = False  # it plays itself
    own_seat = -1  # on a linked box, the only one that is played here

    def __init__(self, saved: "Saved", settings: "Settings", sitters: "list[int]") -> None:
        self.saved = saved
        self.fixture = Fixture(settings, sitters, self.NAME)
        self.present = 0  # a bit for each seat that has pressed a button
        # What the last round has brought, for the result to show.
        self.losses = [0] * len(sitters)  # rounds lost in a row
        self.news = [""] * len(sitters)  # of a record that the seat has broken
        self.medal = 0  # for a robot that was never beaten before
        self.stars = 0  # the robot's that have just been won, as in `saved.results`
        self.prize: Choice | None = None  # the way to a card back or felt that they have opened
        self.withheld = ""  # why there is no prize or record

    # Who plays

    def name(self, seat: int) -> str:
        return self.saved.name(self.fixture.sitters[seat])

    def label(self, seat: int) -> str:
        """The name for a host's log, which is the same in every language."""
        sitter, name = self.fixture.sitters[seat], self.name(seat)
        return self.saved.label(sitter) if name == self.saved.name(sitter) else name

    def people(self) -> "list[int]":
        return [seat for seat, level in enumerate(self.fixture.levels) if not level]

    def players(self) -> "list[int]":
        """Those who have a say. An empty seat has none, but a resumed match has no empty seats."""
        resumed = self.fixture.checkpoint
        return [seat for seat in self.people() if resumed or self.present >> seat & 1]

    # What is recorded

    def count_round(self, match: "Match") -> None:
        """Called in the pass that ends a round, before anything is drawn."""

    # What the result offers

    def offers_handicap(self, match: "Match", seat: int) -> bool:
        return False

    def placing(self, seat: int) -> "Sequence[Part]":
        """Where the seat came in a finished heat, and what that scores."""
        return ()

    # Where next

    def home(self) -> "Route":
        """For those who leave."""
        raise NotImplementedError

    def after_round(self, match: "Match") -> "Route":
        return self.home()

    def after_match(self) -> "Route | None":
        """Once everyone has gone on from its result. None is a rematch."""
        return None if self.REMATCH and self.people() else self.home()
