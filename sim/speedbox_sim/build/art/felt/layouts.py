"""The felt's layouts, by the name that the firmware asks for: a game's LAYOUT, then the seats."""

from speedbox.base.keys import SLOTS
from speedbox.play.felt import cells
from speedbox_sim.build.art.felt import styles
from speedbox_sim.build.art.felt.layout import Layout
from speedbox_sim.build.art.felt.routes import add_routes
from speedbox_sim.build.art.felt.seating import Seat

_KINDS = (("hands", 2), ("hands", 3), ("hands", 4), ("stacks", 2), ("rows", 2))
_PILE_GAP_PX = 28
_ROOM_FOR_FOUR_ROWS_PX = 480


def for_panel(width: int, height: int) -> dict[str, Layout]:
    return {f"{kind}{seats}": _layout(width, height, kind, seats) for kind, seats in _KINDS}


def _layout(width: int, height: int, kind: str, count: int) -> Layout:
    layout = Layout(width, height, count)
    large = width >= _ROOM_FOR_FOUR_ROWS_PX
    style = styles.SMALL if not large else styles.LARGE if count == 2 else styles.COMPACT
    if style is not styles.COMPACT:
        layout.lone_rank_lift = style.pile_paper[1] // 4
    seats = [Seat(layout, number, style) for number in range(count)]
    for seat in seats:
        if kind == "rows":
            seat.row()
            seat.furnish(styles.LARGE_ROWS if large else styles.SMALL_ROWS)
        elif count == 2:
            _facing(seat, kind == "stacks")
            seat.furnish(styles.LARGE_HANDS if large else styles.SMALL_HANDS)
        elif large:
            _round_the_table(seat)
        else:
            _round_the_handheld(seat)

    targets = range(0, SLOTS * cells.PER_CARD, cells.PER_CARD) if kind == "rows" else [cells.PILE]
    papers = [layout.cells[s.first + at + cells.PAPER].areas[0] for s in seats for at in targets]
    for seat in seats:
        add_routes(seat, papers, kind)
    return layout


def _facing(seat: Seat, stacks: bool) -> None:
    width, height = seat.style.pile
    seat.hand(stacks)
    seat.pile(-(width + _PILE_GAP_PX) // 2, (seat.layout.size(0)[1] + height) // 2)
    seat.thickness(_PILE_GAP_PX)


def _round_the_table(seat: Seat) -> None:
    """Each pile is in front of its seat."""
    middle = seat.layout.size(seat.facing)[1] // 2
    seat.hand(False)
    seat.pile(0, middle if seat.number < 2 else middle - seat.style.pile[0] // 2 - 12)
    seat.furnish(styles.LARGE_CROWD)


def _round_the_handheld(seat: Seat) -> None:
    """The piles are in a line. Seats 3 and 4 are robots, and only their faces show."""
    if seat.number < 2:
        seat.hand(False)
    seat.furnish(styles.SMALL_CROWD if seat.number < 2 else styles.SMALL_END)
    width, height = seat.style.pile
    half_pitches = (-1, 1, -3, 3)[seat.number] + 4 - seat.layout.seats
    facing = seat.facing
    seat.facing = 0  # the piles are all upright for seats 1 and 2
    seat.pile(half_pitches * width // 2, (seat.layout.size(0)[1] + height) // 2)
    seat.facing = facing
