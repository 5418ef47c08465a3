"""Where everything is on each panel, for each scene that the firmware can name."""

from functools import cache
from typing import NamedTuple

from speedbox.base.keys import FACINGS
from speedbox.engine.phases import NOBODY
from speedbox.play.felt import places, shows
from speedbox.play.felt.scene import Scene, slot_at
from speedbox_sim.build.art.felt import card_cells, furniture
from speedbox_sim.build.art.felt.card_cells import LARGE, SMALL, Build
from speedbox_sim.build.art.felt.layout import SHARED_LOOK, Area, Layout, Rect
from speedbox_sim.build.art.felt.seating import LAYERS, Seat
from speedbox_sim.build.art.pages import fonts


class Style(NamedTuple):
    """Lengths are in pixels."""

    panel: tuple[int, int]
    pitch: int  # from one slot to the next, which the cases' buttons follow
    hand: Build
    pile: Build
    row: Build
    layer: int  # of a stack
    stock: tuple[int, int]
    room: int  # for a message's words
    line: int
    big_line: int


STYLES = {  # by a board's `ART`
    "small": Style(
        (320, 240), 64, Build(SMALL, 2, 3, 40, 13), Build(SMALL, 3, 3, 80),
        Build(SMALL, 2, 2, 80, 13), 3, (18, 26), 82, fonts.TEXT["small"][1], fonts.BIG["small"][1],
    ),
    "large": Style(
        (480, 320), 96, Build(LARGE, 5, 5, 52, 17), Build(LARGE, 4, 4, 105),
        Build(LARGE, 5, 3, 105, 17), 4, (29, 48), 96, fonts.TEXT["large"][1], fonts.BIG["large"][1],
    ),
}  # fmt: skip
_KINDS = (("hands", 2), ("shared", 2), ("stacks", 2), ("rows", 2), ("hands", 3), ("hands", 4))
_GAUGE_PX = 5
_HEAP_PX = 32


@cache
def for_panel(size: str) -> dict[str, Layout]:
    found = {}
    for kind, seats in _KINDS:
        viewers = [(seat, False) for seat in range(NOBODY, seats if size == "large" else 2)]
        for viewer, swapped in viewers + [(1, True)] * (seats == 2):
            scene = Scene(kind, seats)
            scene.viewer, scene.swapped = viewer, swapped
            found[scene.name()] = _layout(size, scene)
    return found


def _layout(size: str, scene: Scene) -> Layout:
    style = STYLES[size]
    facings = [FACINGS[seat ^ scene.swapped] for seat in range(scene.seats)]
    reader = None if scene.viewer == NOBODY else facings[scene.viewer]
    layout = Layout(style.panel, facings if size == "large" else facings[:2])
    seats = [Seat(layout, number, facing, reader) for number, facing in enumerate(facings)]
    if scene.seats > 2:
        (_round_the_table if size == "large" else _round_the_handheld)(seats)
    elif scene.layout == "rows":
        _rows(seats, style, furniture.WIDE if size == "large" else furniture.SLIM)
    else:
        _face_to_face(seats, style, scene.layout)
    for flight in range(places.FLIGHTS):
        area = Area(style.panel, seats[flight % scene.seats].reader, Rect(0, 0, *card_cells.FLIER))
        card_cells.put_flier(layout, places.FLYING + flight, area, SHARED_LOOK)
    return layout


def _share_out(seats: list[Seat], depths: list[int], ends: int = 0) -> None:
    """Each seat's felt reaches `depths` from its edge. Those at the ends take `ends`."""
    for seat in seats:
        narrower = ends if seat.number < 2 else 0
        area = seat.area(-seat.width // 2, 0, seat.width, depths[seat.number])
        x, y, width, height = area.glass
        if narrower:
            taken = [each.area(-each.width // 2, 0, each.width, ends).glass for each in seats[2:]]
            x, width = ends * any(each.x == 0 for each in taken), width - ends * len(taken)
        seat.layout.zones[seat.number] = Rect(x, y, width, height)


def _face_to_face(seats: list[Seat], style: Style, kind: str) -> None:
    """Two people each hold half a card, which a visor can hide. A child alone sees more."""
    layer, deck = style.layer * (kind == "stacks"), style.hand.deck
    tall = style.hand._replace(rows=deck.height - deck.rank_rows)
    builds = [tall if seat.is_alone and not layer else style.hand for seat in seats]
    held = [build.size[1] + LAYERS * layer for build in builds]
    free = style.panel[1] - sum(held)
    middles = [held[0] + free // 2, held[1] + free - free // 2]
    _share_out(seats, middles)
    (width, height), shape = style.pile.size, furniture.bubble(style.room, style.line)
    inner = _GAUGE_PX + 1
    outer, half = inner + width, style.panel[0] // 2
    for seat, build, top, middle in zip(seats, builds, held, middles, strict=True):
        seat.hand(build, style.pitch, layer)
        seat.banner(top // 2, style.big_line)
        if kind != "shared":
            pile = seat.area(-outer, middle - height // 2, width, height)
            seat.pile(pile, style.pile)
            _thickness(seat, pile, seats[0].reader)
        elif seat.number == 0:
            seat.pile(seat.area(-width // 2, middle - height // 2, width, height), style.pile)
        level = (top + middle) // 2
        plaque, (stock, deep) = furniture.SQUARE, style.stock
        spare = half - outer - plaque.size[0] - stock
        seat.message((half + outer - shape.size[0]) // 2, level - shape.size[1] // 2, shape)
        if spare > stock:  # the two stocks go side by side
            gap = (spare - stock) // 4
            seat.plaque(-half + 2 * gap + stock, level - plaque.size[1] // 2, plaque)
            seat.stock(places.DRAW, seat.area(-half + gap, level - deep // 2, stock, deep))
            seat.stock(places.SIDE, seat.area(-outer - gap - stock, level - deep // 2, stock, deep))
        else:
            seat.plaque(-half + spare // 3, level - plaque.size[1] // 2, plaque)
            across, lower = -outer - spare // 3 - stock, max(top, level - deep)
            seat.stock(places.SIDE, seat.area(across, middle - deep, stock, deep))
            if not layer:  # a game of stacks has no draw pile
                seat.stock(places.DRAW, seat.area(across, lower, stock, deep))


def _thickness(seat: Seat, pile: Area, reader: int) -> None:
    """Beside the pile, and in its place. Both piles' rise the same way, to be compared."""
    width, height = pile.rect[2:]
    for place, x, across in (
        (places.HEAP, (width - _HEAP_PX) // 2, _HEAP_PX),
        (places.GAUGE, width + 1, _GAUGE_PX - 1),
    ):
        area = pile.part(x, height // 2 - shows.MOST, across, 2 * shows.MOST).seen_from(reader)
        card_cells.put_heap(seat.layout, seat.first + place, area)


def _rows(seats: list[Seat], style: Style, plaque: furniture.Plaque) -> None:
    half, middle = (length // 2 for length in style.panel)
    _share_out(seats, [middle, middle])
    up, shape = middle - 1 - style.row.size[1], furniture.strip(style.room, style.line)
    gap = (2 * half - plaque.size[0] - shape.size[0] - 18) // 4
    for seat in seats:
        seat.row(style.row, style.pitch, up)
        seat.banner((up + middle) // 2, style.big_line)
        seat.plaque(gap - half, 0, plaque)
        seat.message(2 * gap - half + plaque.size[0], (up - shape.size[1]) // 2, shape)
        seat.stock(places.DRAW, seat.area(half - gap - 18, (up - 24) // 2, 18, 24))


def _round_the_table(seats: list[Seat]) -> None:
    """Each pile is in front of its seat, and each corner has one seat's plaque."""
    style, hand, pile = STYLES["large"], Build(SMALL, 1, 3, 40, 13), Build(SMALL, 2, 2, 80)
    held, (width, height) = hand.size[1], pile.size
    _share_out(seats, [160, 160, held + 1, held + 1], held + 1)
    for seat in seats:
        seat.hand(hand, 64)
        seat.banner(held // 2, style.big_line)
        if seat.number < 2:
            seat.pile(seat.area(-width - 3, 160 - height // 2, width, height), pile)
            seat.plaque(-150, held + 6, furniture.SQUARE)
            seat.message(-50, held + 6, furniture.bubble(style.room, style.line))
            seat.stock(places.DRAW, seat.area(-78, held + 4, 18, 26))
            seat.stock(places.SIDE, seat.area(-78, held + 32, 18, 26))
        else:
            seat.pile(seat.area(-width // 2, held + 30, width, height), pile)
            seat.plaque(-101, held + 32, furniture.SQUARE)
            seat.message(-87, held + 2, furniture.strip(style.room, style.line))
            seat.stock(places.DRAW, seat.area(-98, held + 88, 18, 26))
            seat.stock(places.SIDE, seat.area(-74, held + 88, 18, 26))


def _round_the_handheld(seats: list[Seat]) -> None:
    """The piles are in a line. Seats 3 and 4 are robots, whose cards show only their ranks."""
    style, hand, pile = STYLES["small"], Build(SMALL, 2, 2, 40, 12), Build(SMALL, 1, 2, 80)
    layout, near, held = seats[0].layout, seats[0], hand.size[1]
    _share_out(seats[:2], [120, 120])
    for seat in seats[:2]:
        seat.hand(hand, style.pitch)
        seat.banner(held // 2, style.big_line)
        seat.plaque(-159, held, furniture.SLIM)
        seat.message(-37, held, furniture.strip(style.room, style.line))
    width, height = pile.size
    for seat in seats:
        half_pitches = (-1, 1, -3, 3)[seat.number] + 4 - len(seats)
        area = near.area(
            (half_pitches * (width + 5) - width) // 2, 120 - height // 2, width, height
        )
        index = seat.first + places.PILE
        card_cells.put_card(layout, index, near.upright(area), pile, SHARED_LOOK, 0)
    for seat, beside in zip(seats[2:], seats[1::-1], strict=False):
        column = beside.upright(beside.area(133, held + 10, *furniture.RACK))
        for slot, chip in enumerate(furniture.put_rack(layout, seat.first, column)):
            card_cells.put_chip(layout, slot_at(seat.number, slot), chip)
