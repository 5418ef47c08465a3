"""Turns a page's description into marks: what goes where on the panel. No two marks overlap."""

from micropython import const

from speedbox.base.keys import FACINGS, KEYS_PER_SEAT, LEFT, MENU, RIGHT, SLOTS
from speedbox.kit.parts import BIG, HEADING, PICTURE, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.kit.painter import Mark, Painter, Size
    from speedbox.kit.parts import Cell, Choice, Part

_GAP = const(4)  # between the parts of a row
_NARROW_PITCH = const(64)  # of the buttons, on the small panel and wherever four seats share one

_frames: "dict[bool, list[tuple[int, int, list[int]]]]" = {}
_middles: "dict[int, int]" = {}  # of each place that has been laid out. Small numbers take no heap


class Sheet:
    def __init__(self, painter: "Painter") -> None:
        self._painter = painter
        self.marks: list[Mark] = []
        self.spots: list[tuple[int, ...]] = []  # facing, x, y, width, height, and the key to press

    def _measure(self, part: "Part") -> "Size":
        painter = self._painter
        if isinstance(part, str):
            return painter.small.width(part.encode()), painter.small.height, TEXT, part
        kind, words = part
        if kind == BIG:
            ends = 2 * painter.find("pill_left")[0]
            return painter.big.width(words.encode().upper()) + ends, painter.big.height, BIG, words
        width, height, start = painter.find(words)
        return width, height, PICTURE, start

    def put(self, seat: int, middle: int, bottom: int, part: "Part") -> int:
        """Stand a part on a line. Returns its top."""
        size = self._measure(part)
        self._mark(FACINGS[seat], middle - size[0] // 2, bottom - size[1], size)
        return bottom - size[1]

    def _mark(self, facing: int, x: int, y: int, size: "Size") -> None:
        width, height, kind, what = size
        if kind == BIG:
            end = self._measure((PICTURE, "pill_left"))
            self._mark(facing, x, y, end)
            self._mark(facing, x + width - end[0], y, self._measure((PICTURE, "pill_right")))
            x, width = x + end[0], width - 2 * end[0]
        if width:
            self.marks.append((facing, x, y, width, height, kind, what))

    def cells(self, cells: "Sequence[Cell]") -> None:
        """Centre each cell's rows on its place."""
        for place, rows in cells:
            sizes = [[self._measure(part) for part in row] for row in rows if row]
            middle = self._middle(place)
            self._rows(FACINGS[place[4]], middle >> 9, middle & 511, sizes)

    def _middle(self, place: "Sequence[int]") -> int:
        """Each is laid out once, so that the layout's code need not stay in memory for pause."""
        column, row, columns, rows, seat = place
        key = column | row << 5 | columns << 10 | rows << 15 | (seat >= 2) << 20
        if key not in _middles:
            from speedbox.kit.grid import middle

            width, height = self._painter.size(seat >= 2)
            x, y = middle(width, height, place)
            _middles[key] = x << 9 | y
        return _middles[key]

    def _rows(self, facing: int, x: int, y: int, rows: "list[list[Size]]") -> None:
        heights = [max([size[1] for size in row]) for row in rows]
        y -= sum(heights) // 2
        room = 2 * min(x, self._painter.size(facing)[0] - x)
        for index, row in enumerate(rows):
            width = sum([size[0] for size in row])
            while width > room:  # as can happen at an end seat, for which the panel is narrow
                width -= row.pop()[0]
            gap = min(_GAP, (room - width) // (len(row) or 1))
            left = x - (width + gap * (len(row) - 1)) // 2
            for size in row:
                self._mark(facing, left, y + (heights[index] - size[1]) // 2, size)
                left += size[0] + gap
            y += heights[index]

    def heading(self, seat: int, words: str, arrows: bool) -> None:
        """A band across the top, with bunting. `arrows` shows that there are more leaves."""
        facing, height = FACINGS[seat], self._painter.big.height
        width = self._painter.size(facing)[0]
        end = 0
        for button, name in ((LEFT, "turn_left"), (RIGHT, "turn_right")) if arrows else ():
            size = self._measure((PICTURE, name))
            end = size[0]
            self._mark(facing, (width - end) * (button == RIGHT), 0, size)
            left = (width - 2 * end) * (button == RIGHT)
            self.spots.append((facing, left, 0, 2 * end, 2 * height, seat * KEYS_PER_SEAT + button))
        self.marks.append((facing, end, 0, width - 2 * end, height, HEADING, words))
        flags = self._measure((PICTURE, "bunting"))
        for left in range(0, width, flags[0]):
            self._mark(facing, left, height, flags)

    def way_back(self, seat: int) -> None:
        """A sign that the menu button goes back, for a leaf with no button to spare for that."""
        facing, size = FACINGS[seat], self._measure((PICTURE, "way_back"))
        left = self._painter.size(facing)[0] - size[0]
        top = self._painter.big.height * 11 // 8  # under the bunting, and over a third line of text
        self._mark(facing, left, top, size)
        self.spots.append((facing, left, top, size[0], size[1], MENU))

    def choices(self, seat: int, choices: "Sequence[Choice | None]", crowded: bool = False) -> None:
        """Each picture stands over its button, in a frame of that button's colour.

        Where four seats each have a row (`crowded`), there is no room for labels.
        """
        facing = FACINGS[seat]
        width, height = self._painter.size(facing)
        pitch = _NARROW_PITCH if crowded else width // SLOTS
        for slot, choice in enumerate(choices):
            if not choice:
                continue
            middle = width // 2 + (slot - SLOTS // 2) * pitch
            foot, side, head = self._frame(slot, pitch > _NARROW_PITCH)
            left, bottom = middle - foot[0] // 2, height - foot[1]
            top = bottom - side[1]
            self._mark(facing, left, bottom, foot)
            self._mark(facing, left, top, side)
            self._mark(facing, left + foot[0] - side[0], top, side)
            image = self._measure(choice.image)
            self._mark(facing, middle - image[0] // 2, (top + bottom - image[1]) // 2, image)
            top -= head[1]
            self._mark(facing, left, top, head)
            if not crowded:
                top = self._label(seat, middle, top, choice.label, pitch)
                if choice.mark:
                    self.put(seat, middle, top, choice.mark)
            key = seat * KEYS_PER_SEAT + slot
            self.spots.append((facing, middle - pitch // 2, top, pitch, height - top, key))

    def _frame(self, slot: int, wide: bool) -> "list[Size]":
        """Its foot, side and head. Nearly every page needs these, so they are looked up once."""
        if wide not in _frames:
            pieces = []
            for piece in ("foot", "side", "head"):
                name = ("wide_" if wide else "narrow_") + piece
                found = [self._painter.find(name + str(each)) for each in range(SLOTS)]
                pieces.append((found[0][0], found[0][1], [place[2] for place in found]))
            _frames[wide] = pieces
        return [(width, height, PICTURE, starts[slot]) for width, height, starts in _frames[wide]]

    def _label(self, seat: int, middle: int, bottom: int, text: str, room: int) -> int:
        """One that is too wide takes two lines, or else loses its end. Returns its top."""
        font = self._painter.small
        width = font.width(text.encode())
        if width > room and " " in text:
            first, _, last = text.rpartition(" ")
            top = self._label(seat, middle, bottom - font.height, first, room)
            self._label(seat, middle, bottom, last, room)
            return top
        while width > room:
            text = text[:-1]
            width = font.width(text.encode())
        top = bottom - font.height
        self._mark(FACINGS[seat], middle - width // 2, top, (width, font.height, TEXT, text))
        return top
