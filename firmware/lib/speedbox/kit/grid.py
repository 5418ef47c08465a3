"""Finds where places are on the panel. `kit.parts` says what a place is."""

import displayio
from adafruit_displayio_layout.layouts.grid_layout import GridLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_GRID = (10, 24)
_MIDDLE = (0.5, 0.5)


class _Anchor(displayio.Group):
    """GridLayout moves it to the middle of its cell."""

    width = height = 0

    def resize(self, width: int, height: int) -> None:
        """A cell keeps the size of its parts."""


def middle(width: int, height: int, place: "Sequence[int]") -> "tuple[int, int]":
    anchor = _Anchor()
    grid = GridLayout(0, 0, width, height, _GRID)
    grid.add_content(anchor, place[:2], place[2:4], _MIDDLE)
    return anchor.x, anchor.y
