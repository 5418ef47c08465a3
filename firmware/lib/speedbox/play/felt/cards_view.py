"""The cards: where they lie, and which of them fly."""

from micropython import const

from speedbox.base.keys import SLOTS
from speedbox.engine import events, phases, prompts
from speedbox.engine.cards import RANK
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.table import NOWHERE
from speedbox.play.felt import places, shows
from speedbox.play.felt.scene import slot_at
from speedbox.play.felt.shows import GONE, MOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.table import Pile
    from speedbox.play.felt.message_view import Hints
    from speedbox.play.felt.scene import FeltPainter, Recall


DEALT_MS = const(120)  # for each card of a deal
TAKEN_MS = const(960)  # for a pile to be carried off
FLIGHT_MS = const(240)
_TOSS_MS = const(160)  # from one of a winner's cards to the next
_TOSSES = const(8)


class CardsView:
    """The cards: each seat's slots and its centre pile."""

    def __init__(self, recall: "Recall", hints: "Hints", painter: "FeltPainter") -> None:
        self._recall = recall
        self._hints = hints
        self._painter = painter
        self._scene = recall.scene
        self._match = match = recall.match
        self._shared = match.game.ROWS_ARE_CENTRE
        # A bit for each seat whose slots show their faces.
        self.faces = 0 if match.game.FACE_DOWN else recall.open_hands
        self.lifted = [NOWHERE] * match.table.seats

    def draw_play(self, seat: int) -> None:
        """Show the pile, then the slot, before anything else is done about a play."""
        match = self._match
        recall = self._recall
        values = self._scene.values  # rushing a card does all else that `put` would
        card = recall.targets[match.played_target]
        values[card] = recall.top(match.game.played_on)
        self._painter.rush(card)
        if self.faces >> seat & 1 and not self._shared:
            card = seat * places.PER_SEAT + match.played_slot * places.PER_CARD
            values[card] = recall.cards[match.table.slots[seat][match.played_slot].top]
            self._painter.rush(card)

    def show_slot(self, seat: int, slot: int) -> None:
        recall = self._recall
        match = self._match
        scene = self._scene
        at = slot_at(seat, slot)
        if self._shared:
            gone = recall.bannered != 0
        else:
            gone = recall.bannered >> seat & 1 != 0 or not match.present >> seat & 1
        is_to_come = match.phase == phases.DEAL and recall.before((slot + 1) * DEALT_MS)
        if gone or is_to_come or match.game.unused >> slot & 1:
            for part in range(places.PER_CARD):
                scene.put(at + part, GONE)
            return

        pile = match.table.slots[seat][slot]
        card = self._card(pile, seat, self._shared)
        if card and not self.faces >> seat & 1:
            card = recall.back(seat)
        button = self._button(seat, slot)
        scene.put(at + places.CARD, card)
        scene.put(at + places.EDGE, self._slot_edge(seat, slot, button))
        scene.put(at + places.BUTTON, button)
        scene.put(at + places.DEPTH, min(pile.count, MOST) if card else 0)

    def _button(self, seat: int, slot: int) -> int:
        recall = self._recall
        match = self._match
        if match.phase == phases.PLAY and recall.before(match.referee.locked_until[seat]):
            return shows.WRONG if recall.wrong_slot[seat] == slot else shows.LOCKED
        if not recall.open_hands >> seat & 1:
            return shows.READY
        if self.lifted[seat] == slot or match.controls.held[seat] == slot:
            return shows.LIFTED
        if match.phase == phases.FLIP and match.game.flips_from[seat] == slot:
            return shows.HINTED
        hinted = self._hints.button[seat] == slot and self._hints.lit[seat]
        return shows.HINTED if hinted else shows.READY

    def _slot_edge(self, seat: int, slot: int, button: int) -> int:
        if button == shows.LOCKED:
            return shows.DULL
        if not self._shared:
            return shows.GLOWING if button == shows.LIFTED else slot
        if self._is_hinted(seat * SLOTS + slot):
            return shows.GLOWING
        return SLOTS - 1 - slot if self._scene.viewer == 1 - seat else slot  # a lone child's button

    def show_pile(self, seat: int) -> None:
        recall = self._recall
        match = self._match
        if self._shared or seat >= len(recall.targets):
            return
        pile = match.game.targets[seat]
        card = self._card(pile, seat, True)
        owner = recall.covered_by[seat]
        if match.phase >= phases.RESULT and match.game.takers[seat] != NOBODY:
            owner = match.game.takers[seat]
            if not recall.before(recall.ended_at + TAKEN_MS):
                card = shows.EMPTY
            if owner == match.slapper:
                card = shows.SLAPPED
        edge = shows.SEAT + owner if owner != NOBODY else shows.PLAIN if card else shows.DULL
        if self._is_hinted(seat) or self._is_picked(seat):
            edge = shows.GLOWING

        count = min(pile.count, MOST)
        racing = self._is_race()
        scene = self._scene
        first = seat * places.PER_SEAT
        scene.put(first + places.PILE + places.CARD, GONE if racing else card)
        scene.put(first + places.PILE + places.EDGE, GONE if racing else edge)
        scene.put(first + places.PILE + places.DEPTH, count if card else 0)
        scene.put(first + places.HEAP, count if racing else GONE)
        scene.put(first + places.GAUGE, count if self._size_matters() else GONE)

    def _is_race(self) -> bool:
        """Once play has stopped for one, only a pile's size matters, so that is all that shows."""
        match = self._match
        if match.phase != phases.CUE and match.phase != phases.RACE:
            return False
        landed = self._recall.played_at[match.first_out] + FLIGHT_MS
        return len(self._recall.targets) == 2 and not self._recall.before(landed)

    def _size_matters(self) -> bool:
        """Whether a slap is due while play goes on, and must be on the smaller pile."""
        match = self._match
        if match.phase != phases.PLAY or match.first_out == NOBODY:
            return False
        return match.settings.slap == "smaller"

    def _is_hinted(self, target: int) -> bool:
        """In a row, a hinted card's twins are marked with it."""
        hints = self._hints
        targets = self._match.game.targets
        for seat in range(len(hints.target)):
            hinted = hints.target[seat]
            if hinted >= 0 and hints.lit[seat]:
                twin = self._shared and RANK[targets[hinted].face] == RANK[targets[target].face]
                if twin or hinted == target:
                    return True
        return False

    def _is_picked(self, pile: int) -> bool:
        match = self._match
        if match.phase != phases.FLIP:
            return False
        for seat in range(match.table.seats):
            if match.game.flips_on[seat] == pile and match.prompt(seat) == prompts.PICK_PILE:
                return True
        return False

    def _card(self, pile: "Pile", seat: int, in_the_centre: bool) -> int:
        phase = self._match.phase
        covered = phase == phases.PAUSED or phase == phases.RESUME
        if pile.count and (covered or (in_the_centre and phase == phases.DEAL)):
            return self._recall.back(seat)
        return self._recall.top(pile)


class Motion:
    """Which cards fly, and when. A flight only illustrates: the match never waits for one.

    Each seat has the flight of its own number. A winner borrows them all.
    """

    def __init__(self, recall: "Recall") -> None:
        self._recall = recall
        self._match = recall.match

    def _fly(self, number: int, start: int, goal: int, card: int, at: int, ms: int) -> None:
        """Asking again for a flight that has begun changes nothing."""
        scene = self._recall.scene
        flight = scene.flights[number]
        if scene.still or (at == flight.left_at and goal == flight.goal):
            return
        flight.start = start
        flight.goal = goal
        flight.left_at = at
        flight.ms = ms
        scene.values[places.FLYING + number] = card
        scene.changed[places.FLYING + number] = 1

    def _call_off(self, number: int) -> None:
        scene = self._recall.scene
        scene.flights[number].left_at = NEVER
        scene.put(places.FLYING + number, shows.GONE)

    def note(self, event: int, seat: int) -> None:
        recall = self._recall
        match = self._match
        game = match.game
        if event != events.PLAY and event != events.MOVE:
            return
        start = slot_at(seat, match.played_slot)
        draw = seat * places.PER_SEAT + places.DRAW
        if event == events.PLAY:
            goal = recall.targets[match.played_target]
            card = recall.top(game.played_on)
            start = draw if game.ROWS_ARE_CENTRE else start
            for other in range(match.table.seats):
                flight = recall.scene.flights[other]
                if flight.goal == goal and other != seat and flight.left_at != NEVER:
                    self._call_off(other)  # or an older card would seem to land on this one
        else:
            goal = slot_at(seat, game.moved_to)
            card = recall.top(match.table.slots[seat][game.moved_to])
            start = draw if goal == start else start
            if game.FACE_DOWN or not recall.open_hands >> seat & 1:
                card = recall.back(seat)
        self._fly(seat, start, goal, card, match.now, FLIGHT_MS)

    def look(self, seat: int) -> None:
        """Start whatever flight the phase and the time call for."""
        match = self._match
        phase = match.phase
        if phase >= phases.RESULT:
            if match.game.takers[0] != NOBODY:
                self._carry_off(seat)
            elif seat == match.gainer:
                self._toss(seat)
        elif phase >= phases.PAUSED:
            self._call_off(seat)
        elif phase == phases.DEAL:
            self._deal(seat, 0)
            if match.game.OPENS_WITH_FLIP:
                self._flip(seat)
        elif phase == phases.FLIP:
            if match.game.ROWS_ARE_CENTRE:
                self._deal(seat, match.deadline - SLOTS * DEALT_MS)
            else:
                self._flip(seat)

    def _stock(self, seat: int) -> int:
        """The pile that a seat is dealt from."""
        has_draw = self._match.table.draw[seat].count
        return seat * places.PER_SEAT + (places.DRAW if has_draw else places.SIDE)

    def _deal(self, seat: int, at: int) -> None:
        recall = self._recall
        if recall.before(at) or not recall.before(at + SLOTS * DEALT_MS):
            return
        slot = recall.beat(at, DEALT_MS)
        match = self._match
        has_row = match.game.ROWS_ARE_CENTRE or match.present >> seat & 1
        if has_row and match.table.slots[seat][slot].count:
            at += slot * DEALT_MS
            goal = slot_at(seat, slot)
            self._fly(seat, self._stock(seat), goal, recall.back(seat), at, DEALT_MS)

    def _flip(self, seat: int) -> None:
        """The card leaves in time to land as the countdown ends."""
        recall = self._recall
        game = self._match.game
        at = self._match.deadline - FLIGHT_MS
        if recall.before(at) or not 0 <= game.flips_on[seat] < len(recall.targets):
            return
        start = seat * places.PER_SEAT + (places.DRAW if game.FLIPS_FROM_DRAW else places.SIDE)
        if game.flips_from[seat] != NOWHERE:
            start = slot_at(seat, game.flips_from[seat])
        goal = recall.targets[game.flips_on[seat]]
        self._fly(seat, start, goal, recall.back(seat), at, FLIGHT_MS)

    def _carry_off(self, seat: int) -> None:
        """Piles go to whoever takes them."""
        recall = self._recall
        if not recall.before(recall.ended_at + TAKEN_MS):
            return
        beat = recall.beat(recall.ended_at, FLIGHT_MS)
        piles = len(recall.targets)
        for offset in range(piles):
            pile = (beat + offset) % piles
            if self._match.game.takers[pile] == seat:
                at = recall.ended_at + beat * FLIGHT_MS
                goal = seat * places.PER_SEAT + places.SIDE
                self._fly(seat, recall.targets[pile], goal, recall.back(seat), at, FLIGHT_MS)
                return

    def _toss(self, seat: int) -> None:
        """Once the last card has landed, the highest cards fly from the winner's side."""
        recall = self._recall
        since = recall.ended_at + FLIGHT_MS
        if recall.before(since) or not recall.before(since + _TOSSES * _TOSS_MS):
            return
        toss = recall.beat(since, _TOSS_MS)
        ranks = self._match.settings.ranks
        card = recall.cards[4 * (ranks - toss % 4) + (toss + toss // 4) % 4]
        start = seat * places.PER_SEAT + (places.FACE if toss & 1 else places.MESSAGE)
        goal = slot_at(seat ^ 1 if seat < 2 else 0, toss * 3 % SLOTS)
        self._fly(toss % places.FLIGHTS, start, goal, card, since + toss * _TOSS_MS, 3 * _TOSS_MS)
