"""Turns a page's description into a scene. `GridLayout` decides where everything goes."""

import displayio
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from micropython import const

from speedbox.base.keys import FACINGS, KEYS_PER_SEAT, LEFT, MENU, NAMES, RIGHT, SLOTS
from speedbox.base.words import _
from speedbox.ui.parts import BOTTOM, CLIPPED, GRID, WRAPPED
from speedbox.ui.scene import FRAME, HEADING, PICTURE, TEXT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.ui.parts import Cell, Choice, Part, Rows
    from speedbox.ui.scene import Mark, Painter

    Sized = tuple[int, str, int, int]  # a part's kind, what it is, its width and its height

CUT = "…"  # ends words that had no room
_GAP = const(4)  # between the parts of a row
_MARGIN = const(12)  # of wrapped words

_NARROW_PITCH = const(64)  # of the choices, wherever four seats share a screen


class Block(displayio.Group):
    """What goes in a cell of a `GridLayout`, which tells it its room and then places it.

    Rows of parts, one under another. `align` is 0 for the left, and 0.5 for the middle.
    """

    width = height = 0

    def __init__(self, painter: "Painter", rows: "Rows", widest: int, align: float) -> None:
        super().__init__()
        self._painter = painter
        self._rows = rows
        self._widest = widest
        self._align = align
        self._lines: list[list[Sized]] = []

    def resize(self, width: int, height: int) -> None:
        """Only wrapped words keep to the cell. Other rows may overhang it, up to `widest`."""
        lines = self._lines
        first = end = 0  # the lines that may be clipped
        for row in self._rows:
            part = row[0] if row else ""
            if isinstance(part, str) or part[0] < WRAPPED:
                lines += [self._fitted(row)] if row else []
                continue
            start = len(lines)
            lines += [[self._sized(line)] for line in self._wrap(part[1], width - _MARGIN)]
            if part[0] == CLIPPED:
                first, end = start, len(lines)
        self.height = sum([_height(line) for line in lines])
        while self.height > height and end > first + 1:
            end -= 1
            self.height -= _height(lines.pop(end))
            kept = lines[end - 1][0][1].rpartition(" ")[0]
            lines[end - 1] = [self._sized(kept + " " + CUT)]
        self.width = max([0] + [self._span(line)[0] for line in lines])

    def marks(self, facing: int, x: int, y: int) -> "list[Mark]":
        marks = []
        for line in self._lines:
            across, gap = self._span(line)
            left, down = x + int((self.width - across) * self._align), _height(line)
            for kind, what, width, height in line:
                if width:
                    marks.append(
                        (facing, left, y + (down - height) // 2, width, height, kind, what)
                    )
                left += width + gap
            y += down
        return marks

    def _sized(self, part: "Part") -> "Sized":
        if isinstance(part, str):
            part = TEXT, part, 0, 0
        return part if part[2] else part[:2] + self._painter.measure(part[0], part[1])

    def _span(self, line: "list[Sized]") -> "tuple[int, int]":
        """Its width, and the gap between its parts, which closes up if it must."""
        width = sum([part[2] for part in line])
        gap = max(0, min(_GAP, (self._widest - width) // len(line)))
        return width + gap * (len(line) - 1), gap

    def _fitted(self, row: "Sequence[Part]") -> "list[Sized]":
        """In a row that is too wide, the longest words are cut, or else the last pictures go."""
        line = [self._sized(part) for part in row]
        while sum([part[2] for part in line]) > self._widest:
            _, at = max([(len(part[1]) * (part[0] < PICTURE), at) for at, part in enumerate(line)])
            kind, words = line[at][:2]
            if kind < PICTURE and len(words) > 2:
                line[at] = self._sized((kind, words[:-2] + CUT, 0, 0))
            elif len(line) > 1:
                line.pop()
            else:
                break
        return line

    def _wrap(self, words: str, room: int) -> "list[str]":
        measure = self._painter.measure
        if measure(TEXT, words)[0] <= room:
            return [words]
        space = measure(TEXT, " ")[0]
        lines: list[list[str]] = []
        left = 0
        for word in words.split(" "):
            width = measure(TEXT, word)[0]
            if width > room:  # it is broken in the middle
                half = len(word) * 5 // 9
                lines.append([word[:half] + "-"])
                word, left = word[half:], 0
                width = measure(TEXT, word)[0]
            if width > left or not lines:
                lines.append([])
                left = room
            lines[-1].append(word)
            left -= width + space
        return [" ".join(line) for line in lines]


class ChoiceBlock(Block):
    """A picture in the frame of its button. Unless it is `bare`, its words stand on top."""

    def __init__(
        self, painter: "Painter", choice: "Choice", button: str, pitch: int, bare: bool
    ) -> None:
        Block.__init__(self, painter, (), pitch, 0.5)
        self._choice = choice
        self._button = button
        self._bare = bare
        self._picture_middle = 0

    def resize(self, width: int, height: int) -> None:
        across, down, self._picture_middle = self._painter.frame_size(width)
        rows: list[list[Part]] = []
        if not self._bare:
            for part in (self._choice.mark, self._choice.words):
                if not isinstance(part, str):
                    rows.append(part if isinstance(part, list) else [part])
                elif part:
                    rows += [[line] for line in self._wrap(part, width)]
        self._rows = rows + [[(FRAME, self._button, across, down)]]
        Block.resize(self, width, height)

    def marks(self, facing: int, x: int, y: int) -> "list[Mark]":
        marks = Block.marks(self, facing, x, y)
        _, left, top, across, _, _, _ = marks[-1]
        kind, what, width, height = self._sized(self._choice.image)
        x, y = left + (across - width) // 2, top + self._picture_middle - height // 2
        return marks + [(facing, x, y, width, height, kind, what)]


def _height(line: "list[Sized]") -> int:
    return line[0][3] if len(line) == 1 else max([part[3] for part in line])


class Layout:
    """Each method adds to `scene`, upright for the seat that it is given."""

    def __init__(self, painter: "Painter") -> None:
        self._painter = painter
        self.scene = Scene()

    def size(self, seat: int) -> "tuple[int, int]":
        return self._painter.size(FACINGS[seat])

    def share(self, seats: "Sequence[int]") -> bool:
        """Several are to read at once. Returns whether each gets a whole view, as on a laptop."""
        return self._painter.share(len(seats))

    def cells(self, seat: int, cells: "Sequence[Cell]") -> None:
        width, height = self.size(seat)
        grid = GridLayout(0, 0, width, height, GRID)
        blocks = [Block(self._painter, rows, width, anchor[0]) for _place, rows, anchor in cells]
        for block, (place, _rows, anchor) in zip(blocks, cells):
            grid.add_content(block, place[:2], place[2:], anchor, False)
        grid.layout_cells()
        for block in blocks:
            self._place(seat, block, block.x)

    def choices(self, seat: int, choices: "Sequence[Choice | None]", crowded: bool = False) -> None:
        """Each stands over its button. Among four seats (`crowded`), it has no words."""
        width, height = self.size(seat)
        pitch = _NARROW_PITCH if crowded else width // SLOTS
        grid = GridLayout((width - SLOTS * pitch) // 2, 0, SLOTS * pitch, height, (SLOTS, 1))
        offered = [
            (
                slot,
                choice.words or choice.label,
                ChoiceBlock(self._painter, choice, NAMES[slot], pitch, crowded),
            )
            for slot, choice in enumerate(choices)
            if choice
        ]
        for slot, _words, block in offered:
            grid.add_content(block, (slot, 0), (1, 1), BOTTOM, False)
        grid.layout_cells()
        for slot, words, block in offered:
            self._place(seat, block, grid.x + block.x)
            self._target(seat, (grid.x + slot * pitch, block.y, pitch, block.height), slot, words)

    def heading(self, seat: int, words: str, has_leaves: bool) -> None:
        """A band across the top, with an arrow at each end if there are leaves to turn."""
        width, (across, height) = self.size(seat)[0], self._painter.measure(HEADING, words)
        end = 0
        if has_leaves:
            end = self._painter.measure(PICTURE, "turn_left")[0]
            self._picture(seat, 0, 0, "turn_left")
            self._picture(seat, width - end, 0, "turn_right")
            self._target(seat, (0, 0, 2 * end, height), LEFT, _("Earlier choices"))
            self._target(seat, (width - 2 * end, 0, 2 * end, height), RIGHT, _("More choices"))
        while across > width - 2 * end:
            words = words[:-2] + CUT
            across = self._painter.measure(HEADING, words)[0]
        self.scene.marks.append((FACINGS[seat], end, 0, width - 2 * end, height, HEADING, words))

    def way_back(self, seat: int) -> None:
        """A sign that the menu button goes back, for a leaf with no button to spare for that."""
        width, height = self._painter.measure(PICTURE, "way_back")
        x = self.size(seat)[0] - width
        y = self._painter.measure(HEADING, "")[1] * 11 // 8  # under the bunting
        self._picture(seat, x, y, "way_back")
        self.scene.targets.append((FACINGS[seat], x, y, width, height, MENU, _("Back")))

    def _place(self, seat: int, block: Block, x: int) -> None:
        """One that overhangs its cell stays on the screen."""
        width, height = self.size(seat)
        x, y = min(x, width - block.width), min(block.y, height - block.height)
        self.scene.marks += block.marks(FACINGS[seat], max(0, x), max(0, y))

    def _picture(self, seat: int, x: int, y: int, name: str) -> None:
        width, height = self._painter.measure(PICTURE, name)
        self.scene.marks.append((FACINGS[seat], x, y, width, height, PICTURE, name))

    def _target(self, seat: int, area: "tuple[int, int, int, int]", button: int, name: str) -> None:
        self.scene.targets.append((FACINGS[seat],) + area + (seat * KEYS_PER_SEAT + button, name))
