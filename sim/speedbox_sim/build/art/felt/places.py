"""Where things are on a panel's felt, for the window's mouse and the cases. It draws nothing."""

from functools import cache
from typing import NamedTuple

from speedbox.base.keys import SLOTS
from speedbox.play.felt import places as scene
from speedbox.play.felt.scene import slot_at
from speedbox_sim.build.art.felt import layouts
from speedbox_sim.build.art.felt.layout import Rect


class Place(NamedTuple):
    """A rectangle of pixels, as seat 1 sees the panel. Seats and slots count from 0.

    `kind` is one of:
      slot   a card in a seat's row; `slot` says which
      rank   what is printed on that card, all of which tells its rank
      edge   the colour that ties that card to its button
      pile   what is printed on the seat's centre pile
      strip  the seat's message
      seat   the seat's face
    """

    kind: str
    seat: int
    slot: int
    x: int
    y: int
    width: int
    height: int


@cache
def boxes(size: str, name: str) -> dict[int, Rect]:
    """By index into the scene of that `Scene.name`. A card's box takes in its edge and its foot."""
    found = {index: area.glass for index, area in layouts.for_panel(size)[name].areas.items()}
    for index in found:
        if index % scene.PER_SEAT <= scene.PILE and index % scene.PER_SEAT % scene.PER_CARD == 0:
            found[index] = found.get(index + scene.EDGE, found[index])
    return found


@cache
def places(size: str, layout: str) -> list[Place]:
    """`size` is a board's `ART`. `layout` is a game's `LAYOUT` and its seats, such as "hands2"."""
    name = layout + ":-1"
    areas, box, found = layouts.for_panel(size)[name].areas, boxes(size, name), []
    for seat in range(int(layout[-1])):
        for slot in range(SLOTS):
            index = slot_at(seat, slot)
            found += [Place(kind, seat, slot, *box[index]) for kind in ("slot", "edge")]
            found.append(Place("rank", seat, slot, *areas[index].glass))
        for kind, place in (("pile", scene.PILE), ("strip", scene.MESSAGE), ("seat", scene.FACE)):
            if seat * scene.PER_SEAT + place in areas:
                found.append(Place(kind, seat, 0, *areas[seat * scene.PER_SEAT + place].glass))
    return found
