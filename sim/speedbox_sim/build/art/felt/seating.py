"""Puts one seat's things into a layout. Each is placed as that seat sees the panel."""

from speedbox.base.keys import SLOTS
from speedbox.play.felt import places
from speedbox.play.felt.scene import slot_at
from speedbox_sim.build.art.felt import card_cells, furniture
from speedbox_sim.build.art.felt.card_cells import Build
from speedbox_sim.build.art.felt.layout import BACKS, LOOKS, SHARED_LOOK, Area, Layout, Rect

LAYERS = 4  # of a stack, that show from under its top card


class Seat:
    def __init__(self, layout: Layout, number: int, facing: int, reader: int | None) -> None:
        """`reader` is the facing of a person who is alone, for whom things are upright."""
        self.layout = layout
        self.number = number
        self.facing = facing
        self.is_alone = reader == facing
        self.reader = facing if reader is None else reader
        self.first = number * places.PER_SEAT
        self.width, self.height = layout.panel[:: -1 if facing % 2 else 1]

    def area(self, across: int, up: int, width: int, height: int) -> Area:
        """Its left is `across` from the middle of the seat's edge, and its foot `up` from there."""
        rect = Rect(self.width // 2 + across, self.height - up - height, width, height)
        return Area(self.layout.panel, self.facing, rect)

    def upright(self, area: Area) -> Area:
        """For the reader, unless that would take a quarter turn."""
        return area if (self.reader - self.facing) % 2 else area.seen_from(self.reader)

    def _column(self, slot: int, pitch: int, up: int, width: int, height: int) -> Area:
        return self.area((slot - SLOTS // 2) * pitch - width // 2, up, width, height)

    def hand(self, build: Build, pitch: int, layer: int = 0) -> None:
        """With a `layer` of some height, each slot is a stack."""
        (width, height), under = build.size, LAYERS * layer
        for slot in range(SLOTS):
            index = slot_at(self.number, slot)
            whole = self.upright(self._column(slot, pitch, 0, width, height + under))
            card = whole.part(0, under, width, height)
            card_cells.put_card(self.layout, index, card, build, LOOKS + self.number)
            card_cells.put_foot(self.layout, index, card, build, slot)
            if layer:
                stack = whole.part(0, 0, width, under)
                card_cells.put_stack(self.layout, index, stack, LAYERS, BACKS + self.number)

    def row(self, build: Build, pitch: int, up: int) -> None:
        """Cards that both seats play on. A lone child's buttons serve both rows."""
        for slot in range(SLOTS):
            index, card = slot_at(self.number, slot), self._column(slot, pitch, up, *build.size)
            is_far = self.reader != self.facing
            end = int(is_far)  # a lone child reads its second index
            card_cells.put_card(self.layout, index, card, build, SHARED_LOOK, end)
            button = SLOTS - 1 - slot if is_far else slot
            card_cells.put_foot(self.layout, index, card, build, button)

    def pile(self, area: Area, build: Build) -> None:
        index = self.first + places.PILE
        card_cells.put_card(self.layout, index, self.upright(area), build, SHARED_LOOK, 0)

    def stock(self, place: int, area: Area) -> None:
        index, back = self.first + place, BACKS + self.number
        card_cells.put_stock(self.layout, index, self.upright(area), back)

    def plaque(self, across: int, up: int, plaque: furniture.Plaque) -> None:
        area = self.upright(self.area(across, up, *plaque.size))
        furniture.put_plaque(self.layout, self.number, area, plaque, self.reader)

    def message(self, across: int, up: int, shape: furniture.Bubble) -> None:
        area = self.upright(self.area(across, up, *shape.size))
        furniture.put_message(self.layout, self.first, area, shape)

    def banner(self, middle: int, line: int) -> None:
        width, height = furniture.BANNER
        area = self.upright(self.area(-width // 2, middle - height // 2, width, height))
        furniture.put_banner(self.layout, self.first, area, line)
