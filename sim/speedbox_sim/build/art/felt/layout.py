"""A layout: the cells of the panel, and which piece of which drawing each one shows."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from speedbox.base.bands import BAND_BYTES
from speedbox.paint import felt_canvas

# What a place's cells can depend on, in the firmware's order. The last two have one for each seat.
NO_CHOICE, SHARED_LOOK, LOOKS, BACKS = 0, 1, 2, 6
# After a seat's four looks, shared cards have large print's two again for each reader's facing.
SHARED_LOOKS = 12


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def shared_with(self, other: Rect) -> Rect | None:
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else None

    def moved(self, right: int, down: int) -> Rect:
        return self._replace(x=self.x + right, y=self.y + down)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class Area(NamedTuple):
    """A part of the glass, measured as somebody with this facing sees it."""

    panel: tuple[int, int]
    facing: int
    rect: Rect

    def seen_from(self, facing: int) -> Area:
        rect = self.rect
        for turns in range(self.facing, self.facing + (facing - self.facing) % 4):
            rect = Rect(rect.y, self.panel[turns % 2] - rect.right, rect.height, rect.width)
        return Area(self.panel, facing % 4, rect)

    def part(self, x: int, y: int, width: int, height: int) -> Area:
        return self._replace(rect=Rect(self.rect.x + x, self.rect.y + y, width, height))

    @property
    def glass(self) -> Rect:
        """As seat 1 sees it."""
        return self.seen_from(0).rect


@dataclass(frozen=True)
class Drawing:
    """What a place looks like. `draw` gives a picture, or `felt_canvas.BARE` or `LEAVE`.

    It is given a value of the scene's, then which of `choices` inks or backs is in use,
    then the court letters if it is `lettered`, and last the arguments in `style`.
    """

    draw: Callable[..., Image.Image | int]
    values: Sequence[int]
    style: tuple[object, ...] = ()
    choices: int = 1
    lettered: bool = False
    gone: int = felt_canvas.BARE

    def at(self, value: int, choice: int, letters: str) -> Image.Image | int:
        return self.draw(value, choice, *[letters] * self.lettered, *self.style)


class Piece(NamedTuple):
    """Of a drawing. One that is `turned` is stored upside down, where it may have a twin."""

    rect: Rect
    turned: bool = False
    flags: int = 0  # from `felt_canvas`


class Cell(NamedTuple):
    place: int  # an index into the scene
    drawing: Drawing
    piece: Piece
    choice: int
    when: Container[int]  # the values of that choice for which it is there
    facing: int
    glass: Rect


class Layout:
    def __init__(self, panel: tuple[int, int], facings: Sequence[int]) -> None:
        self.panel = panel
        self.facings = facings  # that a person can have
        self.zones: dict[int, Rect] = {}  # each seat's side of the table
        self.cells: list[Cell] = []
        self.areas: dict[int, Area] = {}  # of the whole thing at each index

    def put(
        self,
        index: int,
        drawing: Drawing,
        area: Area,
        pieces: Iterable[Piece] = (),
        choice: int = NO_CHOICE,
        when: Container[int] = range(SHARED_LOOKS),
    ) -> None:
        """With no `pieces`, all of the drawing."""
        if area.glass != area.glass.shared_with(Rect(0, 0, *self.panel)):
            raise ValueError(f"place {index} at {area} is off the panel")
        before = self.areas.get(index, area)
        whole = around([before.rect, area.seen_from(before.facing).rect])
        self.areas[index] = before._replace(rect=whole)
        for piece in pieces or [Piece(area.rect._replace(x=0, y=0))]:
            facing, (x, y, width, height) = (area.facing + 2 * piece.turned) % 4, piece.rect
            rows = height if piece.flags & felt_canvas.WORDS else BAND_BYTES // 2 // width
            for top in range(y, y + height, rows):  # each must fit the firmware's buffer
                part = piece._replace(rect=Rect(x, top, width, min(rows, y + height - top)))
                glass = area.part(*part.rect).glass
                self.cells.append(Cell(index, drawing, part, choice, when, facing, glass))
