"""A layout: where each of the felt's cells is, and what follows from that for the firmware."""

import struct
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import NamedTuple

from PIL import Image

from speedbox.play.felt import cells
from speedbox_sim.build.art.felt.places import Place
from speedbox_sim.build.art.felt.sheet import Sheet

# The sheet of a cell that is not in the layout. Its frames are read, so they are one pixel.
_SPECK = Sheet([Image.new("RGB", (1, 1))], 1, 0)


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

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def contains(self, other: "Rect") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom


class Spot(NamedTuple):
    """A top left corner, as seen from one facing."""

    facing: int
    x: int
    y: int


@dataclass
class Cell:
    sheet: Sheet = _SPECK
    spots: Sequence[Spot] = ()
    parent: int = 0  # a cell that lies under all of this one whenever this one is shown
    areas: list[Rect] = field(default_factory=list)  # as seat 1 sees them

    def touches(self, area: Rect) -> bool:
        return any(area.overlaps(own) for own in self.areas)


class Layout:
    def __init__(self, width: int, height: int, seats: int) -> None:
        self._size = (width, height)
        self.seats = seats
        self.first_flier = cells.FIRST_SEAT + seats * cells.PER_SEAT
        self.cells = [Cell() for _ in range(self.first_flier + seats * cells.PER_FLIER)]
        self.routes: dict[int, bytes] = {}  # by the key that `Flier.fly` works out
        self.lone_rank_lift = 0  # from a two-way card's near rank to its middle
        self.places: list[Place] = []

    def size(self, facing: int) -> tuple[int, int]:
        return self._size[::-1] if facing % 2 else self._size

    def turned(self, area: Rect, facing: int, to_facing: int) -> Rect:
        """The same area of glass, as seen from another facing."""
        while facing != to_facing:
            area = Rect(area.y, self.size(facing)[0] - area.right, area.height, area.width)
            facing = (facing + 1) % 4
        return area

    def put(self, cell: int, sheet: Sheet, spots: Sequence[Spot], parent: int = 0) -> None:
        areas = [self.turned(Rect(x, y, sheet.width, sheet.height), f, 0) for f, x, y in spots]
        holders = self.cells[parent].areas if parent else [Rect(0, 0, *self._size)]
        if not all(any(holder.contains(area) for holder in holders) for area in areas):
            raise ValueError(f"cell {cell} at {areas} sticks out of {holders}")
        self.cells[cell] = Cell(sheet, spots, parent, areas)

    def beneath(self, area: Rect) -> list[int]:
        """The cells to draw again once this area is rubbed out. Each brings its children."""
        listed = enumerate(self.cells[: self.first_flier])
        return [n for n, cell in listed if n and not cell.parent and cell.touches(area)]

    def overlaps(self, number: int) -> list[int]:
        """The other cells that share any of a cell's pixels. The felt and the fliers list none."""
        if not 0 < number < self.first_flier:
            return []
        areas = self.cells[number].areas
        others = (other for other in range(1, self.first_flier) if other != number)
        return [other for other in others if any(map(self.cells[other].touches, areas))]

    def card_cells(self) -> list[int]:
        """Those that together make up each whole card."""
        slot = (cells.SIDES, cells.ENDS, cells.FOOT, cells.PAPER)
        parts = [first + part for first in range(0, cells.PILE, cells.PER_CARD) for part in slot]
        parts += [cells.PILE + part for part in slot if part != cells.FOOT]
        seats = range(cells.FIRST_SEAT, self.first_flier, cells.PER_SEAT)
        return [seat + part for seat in seats for part in parts]

    def arrays(self, sheets: list[Sheet]) -> bytes:
        """In the order in which `Canvas` reads them."""
        overlaps = [self.overlaps(number) for number in range(len(self.cells))]
        spots = [cell.spots for cell in self.cells]
        facings, *corners = zip(*chain(*spots), strict=True)
        cards = set(self.card_cells())
        parts = [
            bytes(sheets.index(cell.sheet) for cell in self.cells),
            bytes(number in cards for number in range(len(self.cells))),
            bytes(cell.parent for cell in self.cells[: self.first_flier]),
            bytes(len(self.cells) - self.first_flier),
            _starts(overlaps),
            bytes(chain(*overlaps)),
            _starts(spots),
            bytes(facings),
            *(struct.pack(f"<{len(values)}H", *values) for values in corners),
        ]
        return b"".join(parts)


def _starts(groups: Sequence[Sized]) -> bytes:
    """Where each group starts when they are laid end to end, and where the last ends."""
    return struct.pack(f"<{len(groups) + 1}H", *accumulate(map(len, groups), initial=0))
