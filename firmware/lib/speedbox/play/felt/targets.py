"""What can be touched on the felt, whose it is, and what a touch there does.

A box has no touch screen, and never loads this. It allocates.
"""

from speedbox.base.keys import SLOTS
from speedbox.base.words import _
from speedbox.engine import phases, touches
from speedbox.engine.game import NOWHERE
from speedbox.engine.phases import NOBODY
from speedbox.play.felt import places, shows
from speedbox.play.felt.scene import slot_at
from speedbox.play.felt.wording import card_name, rank_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.play.felt.scene import Recall
    from speedbox.play.felt.table_view import TableView

CARD, PILE, SLAP, PASS, RANK = "card", "pile", "slap", "pass", "rank"


class Target:
    """`place` is an index into the scene, and `gesture` is for `Match.touch`."""

    def __init__(self, seat: int, kind: str, place: int, name: str, gesture: int) -> None:
        self.seat = seat
        self.kind = kind
        self.place = place
        self.name = name
        self.gesture = gesture
        self.drops: dict[int, int] = {}  # of a card: the gesture for each place where it fits


def targets(view: "TableView") -> "list[Target]":
    """Each person at this screen has their own, even for the piles that they share."""
    recall = view.recall
    found: list[Target] = []
    if view.is_watched or recall.match.phase >= phases.RESULT:
        return found
    for seat in range(recall.scene.seats):
        if recall.people >> seat & 1:
            if recall.match.game.ROWS_ARE_CENTRE:
                found += _rows(recall, seat)
            else:
                found += _hand(recall, seat) + _piles(recall, seat)
            found += _others(recall, seat)
    return found


def _hand(recall: "Recall", seat: int) -> "list[Target]":
    match, found = recall.match, []
    for slot in range(SLOTS):
        place = slot_at(seat, slot)
        card = recall.scene.values[place]
        if card == shows.GONE:
            continue
        target = Target(seat, CARD, place, card_name(card), touches.card(slot))
        fits = match.game.open_targets(seat, slot) if match.phase == phases.PLAY else 0
        for number, pile in enumerate(recall.targets):
            if fits >> number & 1:
                target.drops[pile] = touches.card(slot, number)
        found.append(target)
    return found


def _piles(recall: "Recall", seat: int) -> "list[Target]":
    values, found = recall.scene.values, []
    for number, place in enumerate(recall.targets):
        name = card_name(values[place])
        if values[place] == shows.GONE:
            heap = values[place - places.PILE + places.HEAP]
            name = _("{count} high").format(count=heap)
        name = _("pile: {card}").format(card=name)
        found.append(Target(seat, PILE, place, name, touches.PILE + number))
    return found


def _rows(recall: "Recall", seat: int) -> "list[Target]":
    """A card in the far row is covered from the toucher's own button for its column."""
    found = []
    for number, place in enumerate(recall.targets):
        card, slot = recall.scene.values[place], number % SLOTS
        column = slot if number // SLOTS == seat else SLOTS - 1 - slot
        if card != shows.GONE:
            found.append(Target(seat, CARD, place, card_name(card), touches.card(column, number)))
    return found


def _others(recall: "Recall", seat: int) -> "list[Target]":
    match, first = recall.match, seat * places.PER_SEAT
    if recall.scene.values[first + places.BANNER] == shows.SLAP:
        return [Target(seat, SLAP, first + places.BANNER, _("Slap!"), touches.SLAP)]
    if match.phase != phases.PLAY:
        return []
    held = match.controls.held[seat]
    if held != NOWHERE:
        place, cards = slot_at(seat, held), recall.cards
        return [
            Target(seat, RANK, place, rank_name(cards[rank << 2] >> 2), touches.RANK + rank)
            for rank in range(1, match.settings.ranks + 1)
        ]
    waived = match.first_out != NOBODY or match.passed >> seat & 1 or (match.alone and match.able)
    if waived or not match.game.may_pass(seat):
        return []
    return [Target(seat, PASS, first + places.MESSAGE, _("Pass"), touches.PASS)]
