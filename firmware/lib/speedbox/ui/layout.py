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
    Line = tuple[int, int, int, list[Sized]]  # its width, its gaps and its height, and its parts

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
        self._lines: list[Line] = []

    def resize(self, width: int, height: int) -> None:
        """Only wrapped words keep to the cell. Other rows may overhang it, up to `widest`."""
        lines = self._lines
        first = end = 0  # the lines that may be clipped
        for row in self._rows:
            if not row:
                continue
            part = row[0]
            if isinstance(part, str) or part[0] < WRAPPED:
                self._add(row)
                continue
            start = len(lines)
            for words in self._wrap(part[1], width - _MARGIN):
                self._add((words,))
            if part[0] == CLIPPED:
                first, end = start, len(lines)
        while self.height > height and end > first + 1:
            end -= 1
            self.height -= lines.pop(end)[2]
            self._add((lines[end - 1][3][0][1].rpartition(" ")[0] + " " + CUT,))
            self.height -= lines[end - 1][2]
            lines[end - 1] = lines.pop()
            self.width = max(lines)[0]

    def marks(self, facing: int, x: int, y: int) -> "list[Mark]":
        marks = []
        for across, gap, down, parts in self._lines:
            left = x + int((self.width - across) * self._align)
            for kind, what, width, height in parts:
                if width:
                    marks.append(
                        (facing, left, y + (down - height) // 2, width, height, kind, what)
                    )
                left += width + gap
            y += down
        return marks

    def _sized(self, part: "Part") -> "Sized":
        if isinstance(part, str):
            return (TEXT, part) + self._painter.measure(TEXT, part)
        return part if part[2] else part[:2] + self._painter.measure(part[0], part[1])

    def _add(self, row: "Sequence[Part]") -> None:
        """A line. If it is too wide, its gaps close up, and then it is cut."""
        parts, width, height = [], 0, 0
        for part in row:
            sized = self._sized(part)
            parts.append(sized)
            width += sized[2]
            if sized[3] > height:
                height = sized[3]
        while width > self._widest and self._cut(parts):
            width, height = sum([part[2] for part in parts]), max([part[3] for part in parts])
        gap = max(0, min(_GAP, (self._widest - width) // len(parts)))
        width += gap * (len(parts) - 1)
        self._lines.append((width, gap, height, parts))
        self.width = max(self.width, width)
        self.height += height

    def _cut(self, parts: "list[Sized]") -> bool:
        """A letter off the longest words, or else the last picture. Returns whether it could."""
        _, at = max([(len(part[1]) * (part[0] < PICTURE), at) for at, part in enumerate(parts)])
        kind, words = parts[at][:2]
        if kind < PICTURE and len(words) > 2:
            parts[at] = self._sized((kind, words[:-2] + CUT, 0, 0))
        elif len(parts) > 1:
            parts.pop()
        else:
            return False
        return True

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
            for part in (self._choice.mark, self._choice.words()):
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
                choice.words() or choice.label,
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
