"""Puts one seat's cells into a layout. Everything is placed as that seat sees the panel."""

from speedbox.base.colours import SEAT
from speedbox.base.keys import FACINGS, SLOTS
from speedbox.play.felt import cells
from speedbox_sim.build.art.felt import card_sheets as cards
from speedbox_sim.build.art.felt import messages, seat_sheets, tiles
from speedbox_sim.build.art.felt.layout import Layout, Rect, Spot
from speedbox_sim.build.art.felt.palette import SILVER
from speedbox_sim.build.art.felt.places import Place
from speedbox_sim.build.art.felt.sheet import Sheet
from speedbox_sim.build.art.felt.styles import COMPACT, Stands, Style

_SPARKLE_PX = 28


class Seat:
    def __init__(self, layout: Layout, number: int, style: Style) -> None:
        self.layout = layout
        self.number = number
        self.style = style
        self.facing = FACINGS[number]
        self.first = cells.FIRST_SEAT + number * cells.PER_SEAT
        self._ranks = tiles.sheet() if style is COMPACT else cards.ranks(*style.rank)

    def area(self, across: int, up: int, width: int, height: int) -> Rect:
        """`across` is from the middle of the seat's edge; `up` is from that edge to the top."""
        panel_width, panel_height = self.layout.size(self.facing)
        return Rect(panel_width // 2 + across, panel_height - up, width, height)

    def column(self, slot: int, up: int, width: int, height: int) -> Rect:
        return self.area((slot - SLOTS // 2) * self.style.pitch - width // 2, up, width, height)

    def seen(self, cell: int) -> Rect | None:
        """Where one of the seat's cells is, if the layout has it."""
        areas = self.layout.cells[self.first + cell].areas
        return self.layout.turned(areas[0], 0, self.facing) if areas else None

    def _spot(self, within: Rect, x: int = 0, y: int = 0, turns: int = 0) -> Spot:
        """At (x, y) in an area, as it is seen from `turns` quarter turns further round."""
        facing = (self.facing + turns) % 4
        corner = self.layout.turned(within, self.facing, facing)
        return Spot(facing, corner.x + x, corner.y + y)

    def _put(self, cell: int, sheet: Sheet, *spots: Spot, on: int | None = None) -> None:
        self.layout.put(self.first + cell, sheet, spots, 0 if on is None else self.first + on)

    def _name(self, kind: str, slot: int, area: Rect | None) -> None:
        if area:
            place = Place(kind, self.number, slot, *self.layout.turned(area, self.facing, 0))
            self.layout.places.append(place)

    # Cards

    def hand(self, stacks: bool) -> None:
        style = self.style
        for slot in range(SLOTS):
            card = self.column(slot, style.slot[1], *style.slot)
            paper = Rect(card.x + style.side, card.y + style.top, *style.paper)
            cell = slot * cells.PER_CARD
            sides = cards.edges(style.side, card.height, cards.SLOT_EDGES, rounded=True)
            self._put(cell + cells.SIDES, sides, self._spot(card), self._spot(card, turns=2))
            # A foot that is narrower than its card stands on more of the same edge.
            under_foot = range(card.height - style.foot, card.height, style.top)
            ends = (0, *under_foot) if style.foot_width < paper.width else (0,)
            top = cards.edges(paper.width, style.top, cards.SLOT_EDGES)
            self._put(cell + cells.ENDS, top, *(self._spot(card, style.side, y) for y in ends))
            self._foot(slot)
            self._put(cell + cells.PAPER, cards.paper(*style.paper), self._spot(paper))
            self._print(cell, paper, paper.height, (0,), stacks)
            self._name("slot", slot, card)
            self._name("edge", slot, card)
            self._name("rank", slot, self.seen(cell + cells.RANK))
        self._banner(style.slot[1] // 2)

    def row(self) -> None:
        """Cards that both seats play on."""
        width, height = self.style.pile
        middle = self.layout.size(self.facing)[1] // 2
        for slot in range(SLOTS):
            cell = slot * cells.PER_CARD
            card = self.column(slot, middle, width, height)
            self._shared_card(cell, card, cards.SLOT_EDGES)
            self._foot(slot)
            self._name("slot", slot, card)
            self._name("edge", slot, self.seen(cell + cells.FOOT))
            self._name("rank", slot, self.seen(cell + cells.RANK))
        self._banner(middle - height // 2)

    def pile(self, across: int, up: int) -> None:
        """`across` is to its middle."""
        width, height = self.style.pile
        card = self.area(across - width // 2, up, width, height)
        self._shared_card(cells.PILE, card, cards.PILE_EDGES)
        self._name("pile", 0, card)

    def thickness(self, gap: int) -> None:
        """Between two piles, and in their places. Both rise the same way, to be compared."""
        sheet = cards.thickness(gap // 2 - 5, self.style.pile[1] // 30)
        width, height = self.layout.size(0)
        x = width // 2 + (2 if self.number else -2 - sheet.width)
        y = (height - sheet.height) // 2
        self._put(cells.PILE + cells.FOOT, sheet, Spot(0, x, y))
        paper = self.layout.cells[self.first + cells.PILE + cells.PAPER].areas[0]
        lefts = range(paper.x, paper.right - sheet.width + 1, sheet.width)
        self._put(cells.PILE + cells.DEPTH, sheet, *(Spot(0, left, y) for left in lefts))

    def _foot(self, slot: int) -> None:
        sheet = cards.feet(self.style.foot_width, self.style.foot)
        foot = self.column(slot, sheet.height, sheet.width, sheet.height)
        self._put(slot * cells.PER_CARD + cells.FOOT, sheet, self._spot(foot))

    def _shared_card(self, cell: int, card: Rect, colours: tuple[int, ...]) -> None:
        """A card that shows its rank to every seat."""
        edge = self.style.pile_edge
        ends = cards.edges(card.width, edge, colours, rounded=True)
        self._put(cell + cells.ENDS, ends, self._spot(card), self._spot(card, turns=2))
        sides = cards.edges(edge, card.height - 2 * edge, colours)
        self._put(cell + cells.SIDES, sides, *(self._spot(card, 0, edge, t) for t in (0, 2)))
        paper = Rect(card.x + edge, card.y + edge, *self.style.pile_paper)
        self._put(cell + cells.PAPER, cards.paper(*self.style.pile_paper), self._spot(paper))
        if self.style is not COMPACT:
            self._print(cell, paper, paper.height // 2, (0, 2))
            return
        x, y = (paper.width - self._ranks.width) // 2, paper.height - self._ranks.height
        ranks = [self._spot(paper, x, y, turns) for turns in range(4)]
        self._put(cell + cells.RANK, self._ranks, *ranks, on=cell + cells.PAPER)
        inset = (paper.width - self.style.suit) // 2
        suit = self._spot(paper, inset, inset, 3)
        self._put(cell + cells.SUIT, cards.suits(self.style.suit), suit, on=cell + cells.PAPER)

    def _print(
        self, cell: int, paper: Rect, height: int, turns: tuple[int, ...], stacks: bool = False
    ) -> None:
        """A rank and a suit side by side, in the lowest `height` rows as each turn sees them."""
        ranks, suits = self._ranks, cards.suits(self.style.suit)
        gap = (paper.width - ranks.width - suits.width) // 3
        middle = paper.height - (height + 1) // 2
        on = cell + cells.PAPER
        spots = [self._spot(paper, gap, middle - ranks.height // 2, turn) for turn in turns]
        self._put(cell + cells.RANK, ranks, *spots, on=on)
        x = paper.width - gap - suits.width
        y = paper.height - suits.height - 2 if stacks else middle - suits.height // 2
        # The other way round from the ranks, which saves turning the panel once.
        spots = [self._spot(paper, x, y, turn) for turn in turns[::-1]]
        self._put(cell + cells.SUIT, suits, *spots, on=on)
        if stacks:
            self._put(cell + cells.DEPTH, cards.depths(suits.width), self._spot(paper, x, 2), on=on)

    def _banner(self, up: int) -> None:
        """`up` is to its middle."""
        banners = seat_sheets.banners(self.style.banner)
        width, height = banners.width, banners.height
        banner = self.area(-width // 2, up + height // 2, width, height)
        self._put(cells.BANNER, banners, self._spot(banner))
        room = (SLOTS * self.style.pitch - width) // 2
        reaches = range(width // 2 + 12, width // 2 + room - _SPARKLE_PX, _SPARKLE_PX + 12)
        lefts = [left for reach in reaches for left in (reach, -reach - _SPARKLE_PX)]
        areas = [self.area(left, up + _SPARKLE_PX // 2, _SPARKLE_PX, _SPARKLE_PX) for left in lefts]
        self._put(cells.SPARKLES, seat_sheets.sparkles(_SPARKLE_PX), *map(self._spot, areas))

    # What stands round them

    def furnish(self, stands: Stands) -> None:
        sheets = {
            cells.FACE: seat_sheets.faces(),
            cells.CROWN: seat_sheets.crown(),
            cells.MEDAL: seat_sheets.medals(),
            cells.HANDICAP: seat_sheets.handicaps(),
            cells.SIDE_PILE: seat_sheets.backs(*self.style.backs),
            cells.DRAW_PILE: seat_sheets.backs(*self.style.backs),
        }
        for cell, sheet in sheets.items():
            if cell in stands:
                self._put(cell, sheet, self._spot(self.area(*stands[cell], 0, 0)))
        if cells.STARS in stands:
            stars = seat_sheets.stars()
            area = self.area(*stands[cells.STARS], stars.height, stars.width)
            self._put(cells.STARS, stars, self._spot(area, turns=3))
        corner = self._spot(self.area(*stands[cells.FACE], 0, 0))
        self._put(cells.MOOD, seat_sheets.moods(), corner, on=cells.FACE)
        self._name("seat", 0, self.seen(cells.FACE))
        if cells.STRIP in stands:
            self._message(self.area(*stands[cells.STRIP], *messages.STRIP))
            self._race(*stands[cells.BAR])
        flier = self.layout.first_flier + self.number * cells.PER_FLIER
        for cell, sheet in enumerate((cards.flier(), tiles.sheet()), flier):
            self.layout.put(cell, sheet, [Spot(self.facing, 0, 0)])

    def _message(self, strip: Rect) -> None:
        self._put(cells.STRIP, messages.half_strip(), self._spot(strip), self._spot(strip, turns=2))
        for tile in range(cells.TILES):
            spot = self._spot(strip, messages.MARGIN + tile * tiles.WIDTH, 1)
            self._put(cells.TILE + tile, tiles.sheet(), spot, on=cells.STRIP)
        words = messages.words()
        x, y = (3 * strip.width // 2 - words.width) // 2, (strip.height - words.height) // 2 + 1
        self._put(cells.WORD, words, self._spot(strip, x, y), on=cells.STRIP)
        self._name("strip", 0, strip)

    def _race(self, across: int, up: int) -> None:
        """With two seats, the rival's grey bar runs beside the seat's own."""
        runners = [SEAT[self.number]] + [SILVER] * (self.layout.seats == 2)
        for lane, colour in enumerate(runners):
            bar = seat_sheets.bar(colour)
            area = self.area(across, up - lane * (bar.width + 1), bar.height, bar.width)
            self._put(cells.BAR + lane, bar, self._spot(area, turns=3))
        flag = seat_sheets.flag(len(runners) * (bar.width + 1) - 1)
        self._put(cells.FLAG, flag, self._spot(self.area(across + bar.height, up, 0, 0)))
