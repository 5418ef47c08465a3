"""A kind of play whose rounds count. Each is saved in the pass that ends it."""

from speedbox.base.rng import Rng
from speedbox.base.sitters import CHILDREN
from speedbox.base.words import _
from speedbox.catalog.robots import PERSON
from speedbox.catalog.settings import Settings
from speedbox.engine.match import Match
from speedbox.saved import children, prizes, results, unfinished
from speedbox.saved.fields import FAULTS, RECORDS
from speedbox.saved.results import Results
from speedbox.ui import routes
from speedbox.ui.mode import Mode
from speedbox.ui.parts import seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.saved.state import Saved
    from speedbox.ui.navigator import Route

_usual_deals: "dict[tuple[str, int], int]" = {}


def _cards_dealt(settings: Settings) -> int:
    match = Match(settings, (PERSON, PERSON), Rng(0))
    match.deal()
    return match.stats.dealt[0]


def _usual_cards(settings: Settings) -> int:
    key = game, ranks = settings.game, settings.ranks
    if key not in _usual_deals:
        _usual_deals[key] = _cards_dealt(Settings(game=game, ranks=ranks))
    return _usual_deals[key]


def deals_as_usual(settings: Settings) -> bool:
    return not settings.unusual() or _cards_dealt(settings) == _usual_cards(settings)


def is_usual_deal(match: Match, seat: int) -> bool:
    """Whether the seat had as many cards to clear as the usual rules give, with this deck."""
    return match.settings.seats == 2 and match.stats.dealt[seat] == _usual_cards(match.settings)


class Counted(Mode):
    def __init__(self, saved: "Saved", settings: Settings, sitters: "list[int]") -> None:
        super().__init__(saved, settings, sitters)
        self._able_ms = [0] * len(sitters)  # in this match, with something to play
        self._plays = [0] * len(sitters)
        self.fixture.access = [children.access(saved, sitter) for sitter in sitters]
        for seat, sitter in enumerate(sitters):
            if sitter < CHILDREN and self.is_counted(seat):
                self.fixture.backs[seat] = prizes.picked(saved, sitter, children.CARD_BACK)
                self.fixture.felts[seat] = prizes.picked(saved, sitter, children.FELT)

    def is_counted(self, seat: int) -> bool:
        """Whether a child in this seat has their records on this box."""
        return True

    def home(self) -> "Route":
        return routes.title()

    def after_round(self, match: Match) -> "Route":
        return routes.result(self, match)

    def count_round(self, match: Match) -> None:
        self.saved.put(FAULTS, b"")  # a whole round has been played, so no fault is repeating
        for seat, sitter in enumerate(self.fixture.sitters):
            if match.gainer >= 0:
                self.losses[seat] = 0 if seat == match.gainer else self.losses[seat] + 1
            self.news[seat] = ""
            if sitter < CHILDREN and self.is_counted(seat):
                self._count_pace(match, seat, sitter)
                self.count_child(match, seat, sitter)
                if seat == match.champion:
                    self.count_win(sitter)
        self.count_match(match)
        self.saved.save()

    def count_match(self, match: Match, flaws: int = 0) -> None:
        """How the match stands, whether or not it is over."""
        checkpoint = match.checkpoint()
        if any(checkpoint):  # after nothing but a draw, there is nothing to resume
            unfinished.keep(self.saved, self.fixture, bytes(match.scores), checkpoint, flaws)
        else:
            unfinished.drop(self.saved, self.fixture)

    def count_win(self, child: int) -> None:
        children.add_win(self.saved, child)

    def count_child(self, match: Match, seat: int, child: int) -> None:
        """Personal bests. A pause gives time to think, so a round with one sets none."""
        if match.stats.pauses:
            return
        reaction, run = match.stats.reaction_ms[seat], match.stats.longest_run[seat]
        if self._improve(child, children.REACTION_MS, reaction, -1):
            self.news[seat] = _("Quickest yet: {ms} ms").format(ms=reaction)
        if self._improve(child, children.LONGEST_RUN, run, 1):
            self.news[seat] = _("Longest run yet: {cards}").format(cards=run)
        old, new = self.count_time(match, seat, results.FASTEST)
        if new < old:
            self.news[seat] = _("Fastest yet: {time}").format(time=seconds(new))

    def count_time(self, match: Match, seat: int, kind: int) -> "tuple[int, int]":
        """The best time before this round and after it. Only clearing the usual deal counts."""
        settings = match.settings
        kept = Results(self.saved, self.fixture.sitters[seat], settings.game)
        old, new = kept.tenths(kind, settings.ranks), max(1, match.stats.round_ms // 100)
        has_cleared = seat == match.winner == match.first_out
        if not has_cleared or 0 < old <= new or not is_usual_deal(match, seat):
            return old, old
        kept.set_tenths(kind, settings.ranks, new)
        return old, new

    def _count_pace(self, match: Match, seat: int, child: int) -> None:
        self._able_ms[seat] += match.stats.able_ms[seat]
        self._plays[seat] += match.stats.plays[seat]
        if match.champion >= 0 and self._plays[seat]:
            children.add_pace(self.saved, child, self._able_ms[seat] // self._plays[seat])
        if match.champion >= 0:
            self._able_ms[seat] = self._plays[seat] = 0

    def _improve(self, child: int, at: int, value: int, better: int) -> bool:
        """Keep a value that is higher (1) or lower (-1). Returns whether it broke a record."""
        old = self.saved.read(RECORDS + child, at, 2)
        if not value or (old and (value - old) * better <= 0):
            return False
        self.saved.write(RECORDS + child, at, value, 2)
        return old > 0
