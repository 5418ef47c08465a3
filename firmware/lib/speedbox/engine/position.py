"""A table as plain lists, for scenarios, lessons and tests. Everything here allocates.

A position maps "centre", "side" and "draw" to a list of cards for each seat, top card last,
and "slots" to five such lists for each seat. Keys that are left out are empty.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from speedbox.engine.table import Pile, Table

_PILES = ("centre", "side", "draw")


def pairs(table: "Table", position: "dict[str, Any]") -> "Iterator[tuple[Pile, list[int]]]":
    for key in _PILES:
        for seat, cards in enumerate(position.get(key, ())):
            yield getattr(table, key)[seat], cards
    for seat, row in enumerate(position.get("slots", ())):
        for slot, cards in enumerate(row):
            yield table.slots[seat][slot], cards


def load(table: "Table", position: "dict[str, Any]") -> None:
    table.clear()
    for pile, cards in pairs(table, position):
        for card in cards:
            pile.push(card)


def dump(table: "Table") -> "dict[str, Any]":
    position: dict[str, Any] = {
        key: [pile.to_list() for pile in getattr(table, key)] for key in _PILES
    }
    position["slots"] = [[slot.to_list() for slot in row] for row in table.slots]
    return position
