"""The end of a round or a match."""

from micropython import const

from speedbox.base.keys import SLOTS
from speedbox.base.sitters import PEOPLE
from speedbox.base.words import _, ngettext
from speedbox.catalog.games import entry
from speedbox.engine import phases
from speedbox.modes.family import LOSSES_FOR_OFFER
from speedbox.saved.pairs import Pair
from speedbox.saved.results import STARS
from speedbox.ui import routes
from speedbox.ui.page import Page
from speedbox.ui.parts import Choice, big, cell, face, given, picture, seconds, tick, yes_or_no
from speedbox.ui.screen import RESULT_OPEN_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.engine.match import Match
    from speedbox.ui.context import Context
    from speedbox.ui.layout import Layout
    from speedbox.ui.mode import Mode
    from speedbox.ui.parts import Cell, Part, Rows


_MOST_STARS = const(5)
_CARDS_A_LAYER = const(11)  # of the picture of a heap

_TOP, _UNDER_FACES = (0, 0, 10, 4), (0, 13, 10, 3)
_BETWEEN_CHOICES = (2, 16, 4, 8)
_HALF_TOP, _HALF, _HALF_RIGHT = (0, 12, 10, 4), (0, 16, 10, 8), (6, 16, 4, 8)
_EDGE_TOP, _EDGE, _END = (0, 13, 10, 4), (0, 17, 10, 7), (0, 19, 10, 5)

_ROBOTS_WAIT_MS = const(3000)  # before robots with no person to wait for go on


def _columns(count: int) -> "list[tuple[int, int, int, int]]":
    width = 4 if count < 3 else 2
    return [(5 - width * count // 2 + index * width, 4, width, 9) for index in range(count)]


class Outcome:
    """How a result looks to one seat: on the whole panel, half of it, or one of four edges."""

    def __init__(
        self, mode: "Mode", match: "Match", awaited: int, notice: "tuple[str, str] | None"
    ) -> None:
        self._mode = mode
        self._match = match
        self._notice = notice
        self._sitters = mode.fixture.sitters
        self._timed = mode.TIMED
        self._starred = entry(match.settings.game).has_wins
        self._awaited = awaited
        self._gainer = match.champion if match.champion >= 0 else match.gainer

    def whole(self, seat: int, asked: bool) -> "list[Cell]":
        shown = [seat] + [each for each in range(len(self._sitters)) if each != seat]
        shown = shown[:1] if self._timed else shown
        cells: list[Cell] = [cell(_TOP, [self._headline(seat, asked)])]
        for index, place in enumerate(_columns(len(shown))):
            each = shown[index]
            name = self._mode.name(each)
            rows: Rows = [self._portrait(each)[: place[2] // 2], [name], self._score(each)]
            cells.append(cell(place, rows))
        stars = [picture(f"prize{star}") for star in STARS if star & self._mode.stars]
        return cells + [cell(_UNDER_FACES, [self._note(seat)]), cell(_BETWEEN_CHOICES, [stars])]

    def half(self, seat: int, asked: bool) -> "list[Cell]":
        cells: list[Cell] = [cell(_HALF_TOP, [self._headline(seat, asked)])]
        if self._notice and not asked:  # which is too wide to go between the buttons
            cells[0] = cell(_HALF_TOP, [self._note(seat)])
        if asked:
            cells.append(cell(_HALF_RIGHT, [[picture("handicap")]]))
        else:
            note = [] if self._notice else self._note(seat)
            rows = [self._portrait(seat) + self._ready(seat), self._score(seat), note]
            cells.append(cell(_HALF, rows))
        return cells

    def edge(self, seat: int) -> "list[Cell]":
        rows = [self._portrait(seat) + self._ready(seat), self._score(seat)]
        if seat >= 2:
            return [cell(_END, rows)]
        middle = self._note(seat) if self._notice else self._headline(seat, False)
        return [cell(_EDGE_TOP, [middle]), cell(_EDGE, rows)]

    def _headline(self, seat: int, asked: bool) -> "list[Part]":
        gainer, over = self._gainer, self._match.champion >= 0
        if asked:
            other = face(self._sitters[1 - seat], "mini")
            return [big(_("Even it up?")), picture("card_back"), picture("onto"), other]
        if self._timed:
            time = seconds(self._match.stats.round_ms // 100)
            return [picture("watch"), big(time if self._match.winner == seat else _("No moves"))]
        if gainer < 0 and self._match.slapper >= 0:
            slapper = self._sitters[self._match.slapper]
            return [face(slapper, "mini"), big(_("Slapped first")), picture("hand")]
        if gainer < 0:
            return [picture("scales"), big(_("A draw"))]
        prize = picture("cup" if over else "star")
        if gainer == seat:
            return [prize, big(_("You win!") if over else _("Your round!")), prize]
        sitter = self._sitters[gainer]
        return [face(sitter, "mini"), _("{name} wins").format(name=self._mode.name(gainer))]

    def _portrait(self, seat: int) -> "list[Part]":
        sitter, sign = self._sitters[seat], self._sign(seat)
        shown = face(sitter, "happy" if seat == self._gainer else "face")
        return [shown, picture(sign)] if sign else [shown]

    def _sign(self, seat: int) -> str:
        """What stands beside a face."""
        match, mode = self._match, self._mode
        if self._timed:
            return "confetti" if mode.news[seat] else ""
        if seat == self._gainer:
            return f"medal{mode.medal}" if mode.medal else "confetti"
        if not self._starred and match.scores[seat] < max(match.scores):
            return "mini_crown"  # it has fewer cards, and so leads
        has_lost = self._gainer >= 0 and self._sitters[seat] < PEOPLE
        return "heart" if has_lost and mode.CONSOLES else ""

    def _score(self, seat: int) -> "list[Part]":
        match = self._match
        score, needed = match.scores[seat], match.settings.wins
        if self._timed or self._mode.placing(seat):
            return list(self._mode.placing(seat))
        if not self._starred:
            heap = picture(f"heap{min(4, (score + _CARDS_A_LAYER - 1) // _CARDS_A_LAYER)}")
            cards = ngettext("{count} card", "{count} cards", score)
            return ([picture("hand")] if seat == match.slapper else []) + [heap, cards]
        if needed > (_MOST_STARS if len(self._sitters) == 2 else 2):
            return [picture("star"), f"{score}/{needed}"]
        return [picture("star" if star < score else "no_star") for star in range(needed)]

    def _ready(self, seat: int) -> "list[Part]":
        return [] if self._awaited >> seat & 1 else [tick(True)]

    def _note(self, seat: int) -> "list[Part]":
        if self._notice:
            return [picture(self._notice[0]), self._notice[1]]
        if self._mode.medal:
            return [_("A medal! Now for the next robot")]
        if self._mode.stars:
            count = bin(self._mode.stars).count("1")
            return [ngettext("{count} new star!", "{count} new stars!", count)]
        if self._mode.withheld:
            return [self._mode.withheld]
        if self._timed:
            return [picture("cup"), self._mode.news[seat]] if self._mode.news[seat] else []
        time = seconds(self._match.stats.round_ms // 100)
        return [self._mode.news[seat] or _("Time: {time}").format(time=time)]


class Result(Page):
    """Each seat gets its own side of it, and every person must press."""

    deaf_ms = RESULT_OPEN_MS
    mode: "Mode"
    match: "Match"

    def __init__(self, context: "Context", mode: "Mode", match: "Match") -> None:
        super().__init__(context)
        self.mode, self.match = mode, match
        self._over = match.phase == phases.OVER
        self._people = mode.people()
        self.facing = self._people[0] if len(self._people) == 1 else 0
        self.awaited = sum([1 << seat for seat in self._people])
        self._evened = 0  # the handicap that has just been accepted

    def start(self) -> None:
        match, say = self.match, self.context.cues.say
        gainer = match.champion if match.champion >= 0 else match.gainer
        if self.mode.TIMED or self.mode.watched:
            return
        if gainer < 0:
            say(_("A draw") if match.slapper < 0 else _("Slapped first"))
        elif self._people == [gainer]:
            say(_("You win!") if match.champion >= 0 else _("Your round!"))
        else:
            say(_("{name} wins"), (self.mode.fixture.sitters[gainer],))
        if self.mode.medal:
            say(_("A medal! Now for the next robot"))
        if self.mode.prize:
            say(_("New prize"))
        if any([self.mode.offers_handicap(match, seat) for seat in self._people]):
            say(_("Even it up?"))

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        mode = self.mode
        if not self.awaited >> seat & 1:
            return ()
        if mode.offers_handicap(self.match, seat):
            return yes_or_no(given(self._even_up, seat), given(self._decline, seat))
        choices: list[Choice | None] = [None] * SLOTS
        choices[0] = Choice("play", "Next", given(self._ready, seat))
        has_room = seat < 2  # at the ends, a second picture would touch a neighbour's
        if self._over and mode.REMATCH:
            choices[-1] = Choice("home", "Home", mode.home()) if has_room else None
            choices[3] = mode.prize
            if not mode.medal:
                choices[0] = Choice("restart", "Again", given(self._ready, seat))
        elif mode.CALLS_ROBOT and has_room and len(self._people) > 1 and mode.present == 1 << seat:
            choices[-1] = Choice("robot", "Robot", routes.ready(seat))
        return choices

    def press(self, seat: int, button: int) -> None:
        """Any button that has no picture over it does what the first one does."""
        super().press(seat, button if button < SLOTS and self.labels(seat)[button] else 0)

    def _ready(self, seat: int) -> None:
        self.awaited &= ~(1 << seat)

    def _decline(self, seat: int) -> None:
        self.mode.losses[seat] = 0  # or it would be asked after every round
        self._ready(seat)

    def _even_up(self, loser: int) -> None:
        """Start "auto" where it would be had it been on for those losses."""
        self._evened = -LOSSES_FOR_OFFER if loser else LOSSES_FOR_OFFER
        fixture = self.mode.fixture
        Pair(self.saved, fixture.sitters, fixture.settings.game).accept(self._evened)
        self._ready(loser)

    def back(self) -> None:
        self.navigator.go(self.mode.home() if self._over else routes.pause(self.mode, self.match))

    def tick(self) -> bool:
        if self.awaited or (not self._people and self.clock.now < _ROBOTS_WAIT_MS):
            return super().tick()
        onward = self.mode.after_match() if self._over else None
        if onward:
            self.navigator.go(onward)
        elif self._evened:
            self._go_on_evened()
        else:
            self.navigator.go(routes.table(self.mode, self.match))
        return True

    def _go_on_evened(self) -> None:
        fixture = self.mode.fixture
        fixture.settings = fixture.settings.changed("handicap", "auto")
        fixture.handicap = self._evened
        fixture.checkpoint = self.match.checkpoint()
        fixture.position = None
        self.navigator.go(routes.table(self.mode))

    def compose(self, layout: "Layout") -> None:
        crowded = len(self._people) > 1 and self._people[-1] >= 2
        outcome = Outcome(self.mode, self.match, self.awaited, self.context.status.notice)
        apart = len(self._people) <= 1 or layout.share(self._people)
        crowded = crowded and not apart
        for seat in self._people or (0,):
            layout.choices(seat, self.offered(seat), crowded)
            asked = self.awaited >> seat & 1 == 1 and self.mode.offers_handicap(self.match, seat)
            if apart:
                layout.cells(seat, outcome.whole(seat, asked))
            else:
                layout.cells(seat, outcome.edge(seat) if crowded else outcome.half(seat, asked))
