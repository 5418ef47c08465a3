"""Keeps the panel showing a list of marks, and sends only what differs from the last list."""

from micropython import const

from speedbox.base.colours import FELT
from speedbox.kit.painter import Painter
from speedbox.kit.parts import PAPER, PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.drivers.panel import Panel
    from speedbox.kit.painter import Mark

# Going round anything smaller takes longer than sending it twice.
_LARGE_PIXELS = const(700)
_LARGE_TURNED_PIXELS = const(1900)  # these are not in line with the rest


class Stage:
    def __init__(self, panel: "Panel") -> None:
        self.painter = Painter(panel)
        self.shown: list[Mark] = []  # empty while the felt has the panel

    def splash(self) -> None:
        """The first picture, which the title then adds to."""
        painter = self.painter
        width, height, start = painter.find("logo")
        across, down = painter.size(0)
        self.show([(0, (across - width) // 2, (down - height) // 2, width, height, PICTURE, start)])

    def lay_felt(self, areas: "Sequence[int]") -> None:
        """Hand the panel over to a match. Four numbers make an area: x, y, width and height."""
        self.shown = []
        self.painter.filled_with = -1
        for at in range(0, len(areas), 4):
            self.painter.fill(0, areas[at], areas[at + 1], areas[at + 2], areas[at + 3], FELT)

    def show(self, marks: "list[Mark]") -> None:
        painter, shown = self.painter, self.shown
        self.shown = []  # in case this is cut short
        if shown:
            fresh = self._rub_out(shown, marks)
        else:
            fresh = marks
            painter.filled_with = -1  # the felt has used the buffer
            self._lay_paper(marks)
        for mark in fresh:
            painter.paint(mark)
        self.shown = marks

    def _rub_out(self, shown: "list[Mark]", marks: "list[Mark]") -> "list[Mark]":
        """What the new marks will not cover. Returns those that are not on show already."""
        # By corner: a small number is far quicker to look up than a whole mark.
        stale = {mark[0] | mark[1] << 2 | mark[2] << 11: mark for mark in shown}
        fresh = []
        for mark in marks:
            corner = mark[0] | mark[1] << 2 | mark[2] << 11
            old = stale.get(corner)
            if old != mark:
                fresh.append(mark)
            if old and old[3] <= mark[3] and old[4] <= mark[4]:
                del stale[corner]
        fill = self.painter.fill
        for facing, x, y, width, height, _, _ in stale.values():
            fill(facing, x, y, width, height, PAPER)
        return fresh

    def _lay_paper(self, marks: "list[Mark]") -> None:
        """A strip at a time, and not under large marks, which would be sent twice."""
        fill, facing = self.painter.fill, marks[0][0]
        across, down = self.painter.size(facing)
        large = self._large_areas(marks, facing)
        top = 0
        while top < down:
            bottom = down
            for _, _, y, end in large:
                edge = y if y > top else end
                if top < edge < bottom:
                    bottom = edge
            done = 0
            for left, right, y, end in large:
                if y <= top < end:
                    fill(facing, done, top, left - done, bottom - top, PAPER)
                    done = right
            fill(facing, done, top, across - done, bottom - top, PAPER)
            top = bottom

    def _large_areas(self, marks: "list[Mark]", facing: int) -> "list[tuple[int, int, int, int]]":
        """Each one's left, right, top and bottom as this facing sees it, from left to right."""
        sides = self.painter.size(0)
        areas = []
        for turns, x, y, width, height, _, _ in marks:
            if width * height >= (_LARGE_PIXELS if turns == facing else _LARGE_TURNED_PIXELS):
                while turns != facing:  # the same glass, as it is seen a quarter turn on
                    x, y = y, sides[turns & 1] - x - width
                    width, height = height, width
                    turns = (turns + 1) % 4
                areas.append((x, x + width, y, y + height))
        areas.sort()
        return areas

    def wrap(self, words: str, seat: int) -> "list[tuple[str]]":
        """Break text at spaces into rows that fit the panel."""
        font, room = self.painter.small, self.painter.size(seat >= 2)[0] - 12
        rows = []
        start = end = left = 0
        for word in words.encode().split(b" "):
            width = font.width(word + b" ")
            if end and width > left:
                rows.append((words[start : end - 1],))
                start = end
            left = (room if start == end else left) - width
            end += len(word) + 1
        return rows + [(words[start:],)]
