"""Draws a knockout's bracket: half of it from each side, to meet at the final in the middle."""

from micropython import const

from speedbox.party.knockout import UNDECIDED
from speedbox.ui.parts import shortened
from speedbox.ui.scene import FILL, PICTURE, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.party.knockout import Branch
    from speedbox.ui.scene import Mark, Painter

_TO_COME, _NEXT, _WON, _LOST = "#403898", "#ff7800", "#18a040", "#d8ccb0"
_LINE = const(2)
_SHORTEST_NAME = "CAT"  # with no room for this, faces stand alone


def _past_byes(branch: "Branch") -> "Branch":
    while len(branch.feeders) == 1:
        branch = branch.feeders[0]
    return branch


def _players(branches: "list[Branch]") -> "list[Branch]":
    return [leaf for each in branches for leaf in _players(each.feeders) or [each]]


def _stages(branch: "Branch") -> int:
    return max([0] + [1 + _stages(_past_byes(each)) for each in branch.feeders])


class BracketDrawing:
    """`marks` fill the `area`: its left, top, width and height."""

    def __init__(
        self,
        painter: "Painter",
        facing: int,
        area: "tuple[int, int, int, int]",
        final: "Branch",
        name: "Callable[[int], str]",
    ) -> None:
        self._painter, self._facing, self._name = painter, facing, name
        self.marks: list[Mark] = []
        self._face = painter.measure(PICTURE, "mini0")[0]
        left, top, width, height = area
        final = _past_byes(final)
        self._stages = _stages(final)
        self._pitch = width // (2 * self._stages + 1)
        self._middle = left + width // 2
        half = (len(final.feeders) + 1) // 2
        sides = final.feeders[:half], final.feeders[half:]
        rows = max([len(_players(side)) for side in sides] + [1])
        self._name_room = (3 * self._pitch - self._face) // 2 - 2
        wide, tall = painter.measure(TEXT, _SHORTEST_NAME)
        self._has_names = wide <= self._name_room and self._face + tall <= height // rows
        if self._has_names:
            top -= tall // 2
        ends = []
        for way, side in zip((-1, 1), sides):
            count = len(_players(side))
            self._rows = [top + height * (2 * row + 1) // (2 * count) for row in range(count)]
            ends += [self._draw(each, way, 1) for each in side]
        y = self._join(final, ends, self._middle, True)
        if final.winner != UNDECIDED and max([abs(end[1] - y) for end in ends] + [0]) < self._face:
            self._picture("mini_crown", self._middle, y - self._face - 1)

    def _draw(self, branch: "Branch", way: int, depth: int) -> "tuple[int, int, int]":
        """Returns where its picture's middle is, and who has come through it."""
        branch = _past_byes(branch)
        if branch.feeders:
            x = self._middle + way * depth * self._pitch
            ends = [self._draw(each, way, depth + 1) for each in branch.feeders]
            return x, self._join(branch, ends, x), branch.winner
        x, y = self._middle + way * self._stages * self._pitch, self._rows.pop(0)
        self._picture(f"mini{branch.winner}", x, y)
        if self._has_names:
            self._label(self._name(branch.winner), x, y - self._face // 2 + self._face, way)
        return x, y, branch.winner

    def _label(self, name: str, x: int, top: int, way: int) -> None:
        """A long name reaches in towards the next column, and is shortened if it must be."""
        name = shortened(self._painter, name, self._name_room)
        width, height = self._painter.measure(TEXT, name)
        x -= way * max(0, width - self._pitch + 2) // 2
        self.marks.append((self._facing, x - width // 2, top, width, height, TEXT, name))

    def _join(
        self, match: "Branch", ends: "list[tuple[int, int, int]]", x: int, is_final: bool = False
    ) -> int:
        """A line from each end to the match's picture. Returns how far down that stands."""
        heights = [end[1] for end in ends] or [self._rows[0]]
        y, face = (min(heights) + max(heights)) // 2, self._face
        top, left = y - face // 2, x - face // 2
        above, below = top, top + face  # how far the upright lines have got
        for end_x, end_y, comer in sorted(ends, key=lambda end: abs(end[1] - y)):
            colour = _NEXT if match.is_next else _TO_COME
            if match.winner != UNDECIDED:
                colour = _WON if comer == match.winner else _LOST
            line = end_y - _LINE // 2
            meets_it = top - _LINE < line < top + face
            near, far = (left, left + face) if meets_it else (x - 1, x - 1 + _LINE)
            end_left = end_x - face // 2
            start, stop = (end_left + face, near) if end_x < x else (far, end_left)
            self._fill(colour, start, line, stop - start, _LINE)
            if not meets_it and line < above:
                self._fill(colour, near, line, _LINE, above - line)
                above = line
            elif not meets_it and line + _LINE > below:
                self._fill(colour, near, below, _LINE, line + _LINE - below)
                below = line + _LINE
        waiting = "slot_next" if match.is_next else "mini_crown" if is_final else "slot"
        self._picture(waiting if match.winner == UNDECIDED else f"mini{match.winner}", x, y)
        return y

    def _picture(self, name: str, x: int, y: int) -> None:
        width, height = self._painter.measure(PICTURE, name)
        self.marks.append(
            (self._facing, x - width // 2, y - height // 2, width, height, PICTURE, name)
        )

    def _fill(self, colour: str, x: int, y: int, width: int, height: int) -> None:
        if width > 0:
            self.marks.append((self._facing, x, y, width, height, FILL, colour))
