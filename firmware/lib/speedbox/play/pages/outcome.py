"""How a result looks to one seat: on the whole panel, on half of it, or along one of four edges."""

from micropython import const

from speedbox.base.sitters import PEOPLE
from speedbox.catalog.games import entry
from speedbox.kit.parts import big, face, picture, seconds, tick
from speedbox.kit.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.kit.parts import Cell, Part

_MOST_STARS = const(5)
_CARDS_A_LAYER = const(11)  # of the picture of a heap

# Places, less their seats.
_TOP, _UNDER_FACES = (0, 0, 10, 4), (0, 13, 10, 3)
_HALF_TOP, _HALF, _HALF_RIGHT = (0, 12, 10, 4), (0, 16, 10, 8), (6, 16, 4, 8)
_EDGE_TOP, _EDGE, _END = (0, 13, 10, 4), (0, 17, 10, 7), (0, 19, 10, 5)


def _columns(count: int) -> "list[tuple[int, int, int, int]]":
    width = 4 if count < 3 else 2
    return [(5 - width * count // 2 + index * width, 4, width, 9) for index in range(count)]


def foresee(app: "Any") -> None:
    """Lay out the places now: beside a match of three or four, the code for that has no room."""
    places = [_TOP, _UNDER_FACES, _HALF_TOP, _HALF, _EDGE_TOP, _EDGE, _END]
    places += _columns(len(app.screen.fixture.sitters))
    seats = range(0, app.board.SEATS, 2)
    Sheet(app.stage.painter).cells([(place + (seat,), ()) for place in places for seat in seats])


class Outcome:
    def __init__(self, app: "Any", awaited: int) -> None:
        self._app = app
        self._match = match = app.match
        self._sitters = app.fixture.sitters
        self._timed = app.fixture.mode == "clock"
        self._starred = entry(match.settings.game).has_wins
        self._awaited = awaited
        self._gainer = match.champion if match.champion >= 0 else match.gainer

    def whole(self, seat: int, asked: bool) -> "list[Cell]":
        shown = [seat] + [each for each in range(len(self._sitters)) if each != seat]
        shown = shown[:1] if self._timed else shown
        cells: list[Cell] = [(_TOP + (seat,), [self._headline(seat, asked)])]
        for index, place in enumerate(_columns(len(shown))):
            each = shown[index]
            name = self._app.saved.name(self._sitters[each])
            rows = [self._portrait(each)[: place[2] // 2], [name], self._score(each)]
            cells.append((place + (seat,), rows))
        return cells + [(_UNDER_FACES + (seat,), [self._note(seat)])]

    def half(self, seat: int, asked: bool) -> "list[Cell]":
        cells: list[Cell] = [(_HALF_TOP + (seat,), [self._headline(seat, asked)])]
        if self._app.care.notice and not asked:  # which is too wide to go between the buttons
            cells[0] = (_HALF_TOP + (seat,), [self._note(seat)])
        if asked:
            cells.append((_HALF_RIGHT + (seat,), [[picture("handicap")]]))
        else:
            note = [] if self._app.care.notice else self._note(seat)
            rows = [self._portrait(seat) + self._ready(seat), self._score(seat), note]
            cells.append((_HALF + (seat,), rows))
        return cells

    def edge(self, seat: int) -> "list[Cell]":
        rows = [self._portrait(seat) + self._ready(seat), self._score(seat)]
        if seat >= 2:
            return [(_END + (seat,), rows)]
        middle = self._note(seat) if self._app.care.notice else self._headline(seat, False)
        return [(_EDGE_TOP + (seat,), [middle]), (_EDGE + (seat,), rows)]

    def _headline(self, seat: int, asked: bool) -> "list[Part]":
        gainer, over = self._gainer, self._match.champion >= 0
        if asked:
            other = face(self._sitters[1 - seat], "mini")
            return [big("Even it up?"), picture("card_back"), picture("onto"), other]
        if self._timed:
            time = seconds(self._match.stats.round_ms // 100)
            return [picture("watch"), big(time if self._match.winner == seat else "No moves")]
        if gainer < 0 and self._match.slapper >= 0:
            slapper = self._sitters[self._match.slapper]
            return [face(slapper, "mini"), big("Slapped first"), picture("hand")]
        if gainer < 0:
            return [picture("scales"), big("A draw")]
        prize = picture("cup" if over else "star")
        if gainer == seat:
            return [prize, big("You win!" if over else "Your round!"), prize]
        sitter = self._sitters[gainer]
        return [face(sitter, "mini"), self._app.saved.name(sitter) + " wins"]

    def _portrait(self, seat: int) -> "list[Part]":
        sitter, sign = self._sitters[seat], self._sign(seat)
        shown = face(sitter, "happy" if seat == self._gainer else "face")
        return [shown, picture(sign)] if sign else [shown]

    def _sign(self, seat: int) -> str:
        """What stands beside a face."""
        match, tally = self._match, self._app.tally
        if self._timed:
            return "confetti" if tally.news[seat] else ""
        if seat == self._gainer:
            return f"medal{tally.medal}" if tally.medal else "confetti"
        if not self._starred and match.scores[seat] < max(match.scores):
            return "mini_crown"  # it has fewer cards, and so leads
        if self._app.fixture.mode == "party":  # where a heart is a life
            return ""
        return "heart" if self._gainer >= 0 and self._sitters[seat] < PEOPLE else ""

    def _score(self, seat: int) -> "list[Part]":
        match = self._match
        score, needed = match.scores[seat], match.settings.wins
        if self._timed:
            return []
        if not self._starred:
            heap = picture(f"heap{min(4, (score + _CARDS_A_LAYER - 1) // _CARDS_A_LAYER)}")
            return ([picture("hand")] if seat == match.slapper else []) + [heap, f"{score} cards"]
        if needed > (_MOST_STARS if len(self._sitters) == 2 else 2):
            return [picture("star"), f"{score}/{needed}"]
        return [picture("star" if star < score else "no_star") for star in range(needed)]

    def _ready(self, seat: int) -> "list[Part]":
        return [] if self._awaited >> seat & 1 else [tick(True)]

    def _note(self, seat: int) -> "list[Part]":
        app = self._app
        if app.care.notice:
            return [picture(app.care.notice[0]), app.care.notice[1]]
        if app.tally.medal:
            return ["A medal! Now for the next robot"]
        if self._timed:
            return [picture("cup"), app.tally.news[seat]] if app.tally.news[seat] else []
        return [app.tally.news[seat] or "Time: " + seconds(self._match.stats.round_ms // 100)]
