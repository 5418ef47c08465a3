"""The cards: each seat's slots and its centre pile."""

from speedbox.base.keys import SLOTS
from speedbox.catalog.robots import PERSON
from speedbox.engine import phases, prompts
from speedbox.engine.cards import CARD_LIMIT, RANK
from speedbox.engine.phases import NOBODY
from speedbox.play.felt import cells, frames
from speedbox.play.felt.frames import HIDDEN
from speedbox.play.felt.motion import DEALT_MS, FLIGHT_MS, TAKEN_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.table import Pile
    from speedbox.play.felt.hints import Hints
    from speedbox.play.felt.scene import Scene

# The frame for each card: no card, the joker, two that do not exist, and then the four suits.
_SUITS = bytes((HIDDEN, frames.JOKER_MARK, 0, 0)) + bytes(card & 3 for card in range(4, CARD_LIMIT))


def _slot_cell(place: int) -> int:
    return cells.FIRST_SEAT + place // SLOTS * cells.PER_SEAT + place % SLOTS * cells.PER_CARD


class CardsView:
    def __init__(self, scene: "Scene", hints: "Hints", lift: int) -> None:
        self._scene = scene
        self._hints = hints
        self._ranks = scene.ranks
        self._canvas = scene.canvas
        self._match = match = scene.match
        self._shared = match.game.ROWS_ARE_CENTRE
        self._private = not (self._shared or match.game.FACE_DOWN)
        self._target_cells = bytes(
            _slot_cell(n) if self._shared else cells.FIRST_SEAT + n * cells.PER_SEAT + cells.PILE
            for n in range(len(match.game.targets))
        )
        people = [seat for seat, level in enumerate(match.players) if level == PERSON]
        if lift and len(people) == 1:  # nobody needs the ranks upside down, where 6 looks like 9
            for card in self._target_cells:
                for cell in (card + cells.RANK, card + cells.SUIT):
                    scene.canvas.face_only(cell, 2 * people[0])
                    scene.canvas.nudge(cell, 0, -lift)

    def draw_play(self, seat: int) -> None:
        """Send the pile, then the slot, before anything else is done about a play."""
        match = self._match
        canvas = self._canvas
        pile = match.game.played_on
        cell = self._target_cells[match.played_target]
        canvas.show_card_now(cell, self._ranks[pile.face], _SUITS[pile.top])
        if self._private:
            slot = match.played_slot
            card = match.table.slots[seat][slot].top
            cell = cells.FIRST_SEAT + seat * cells.PER_SEAT + slot * cells.PER_CARD
            canvas.show_card_now(cell, self._ranks[card], _SUITS[card])

    def show_slot(self, seat: int, slot: int) -> None:
        scene = self._scene
        match = self._match
        game = match.game
        canvas = self._canvas
        cell = _slot_cell(seat * SLOTS + slot)
        in_the_way = scene.bannered if self._shared else scene.bannered >> seat & 1
        if in_the_way or game.unused >> slot & 1 or not match.present >> seat & 1:
            for part in range(cells.PER_CARD):
                canvas.show(cell + part, HIDDEN)
            return

        marked = self._hints.slot[seat] == slot and self._hints.lit[seat] > 0
        if match.phase == phases.FLIP and game.flips_from[seat] == slot:
            marked = True
        edge = slot
        mark = frames.GLINT if marked else 0
        if match.phase == phases.PLAY and scene.before(match.referee.locked_until[seat]):
            edge = frames.LOCKED
            marked = False
            mark = frames.CROSS if scene.wrong_slot[seat] == slot else 0
        border = edge
        if self._shared and match.players[seat] != PERSON == match.players[1 - seat]:
            border = SLOTS - 1 - slot  # a lone child's button for it, rather than the robot's
        canvas.show(cell + cells.SIDES, border)
        canvas.show(cell + cells.ENDS, border)
        canvas.show(cell + cells.FOOT, frames.PRESS_HERE if marked else edge)

        pile = match.table.slots[seat][slot]
        paper = self._paper(pile, self._shared)
        if match.phase == phases.DEAL and scene.before((slot + 1) * DEALT_MS):
            paper = frames.EMPTY
        elif pile.count and game.FACE_DOWN:
            paper = frames.FACE_DOWN
        if self._shared and mark != frames.CROSS:
            mark = frames.GLINT if self._is_hinted(seat * SLOTS + slot) else 0
        self._show_card(cell, paper, pile, mark)
        depth = min(pile.count - 1, frames.DEEPEST) if paper == frames.FACE_UP else HIDDEN
        canvas.show(cell + cells.DEPTH, depth)

    def show_pile(self, seat: int) -> None:
        if self._shared:
            return
        scene = self._scene
        match = self._match
        game = match.game
        cell = self._target_cells[seat]
        pile = match.table.centre[seat]
        paper = self._paper(pile, True)
        edge = scene.covered_by[seat]
        slapped = False
        if match.phase >= phases.RESULT and game.takers[seat] != NOBODY:
            edge = game.takers[seat]
            slapped = edge == match.slapper
            if not scene.before(scene.ended_at + TAKEN_MS):
                paper = frames.EMPTY
        elif self._is_hinted(seat) or self._is_picked(seat):
            edge = frames.MARKED
        elif edge == NOBODY:
            edge = frames.PLAIN

        # Once play has stopped for a race, only a pile's size matters, so that is all that shows.
        thickness = min(pile.count, frames.THICKEST)
        racing = match.phase == phases.CUE or match.phase == phases.RACE
        racing = racing and not scene.before(scene.played_at[match.first_out] + FLIGHT_MS)
        if racing:
            edge = paper = HIDDEN
        canvas = self._canvas
        canvas.show(cell + cells.DEPTH, thickness if racing else HIDDEN)
        canvas.show(cell + cells.FOOT, thickness if self._size_matters() else HIDDEN)
        canvas.show(cell + cells.SIDES, edge)
        canvas.show(cell + cells.ENDS, edge)
        if slapped:
            self._show_parts(cell, frames.FACE_UP, frames.SLAP, HIDDEN)
        else:
            self._show_card(cell, paper, pile, frames.GLINT if edge == frames.MARKED else 0)

    def _size_matters(self) -> bool:
        """Whether a slap is due while play goes on, and must be on the smaller pile."""
        match = self._match
        if match.phase != phases.PLAY or match.first_out == NOBODY:
            return False
        return match.prompt(match.first_out) == prompts.SLAP_SMALLER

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

    def _paper(self, pile: "Pile", in_the_centre: bool) -> int:
        if not pile.count:
            return frames.EMPTY
        phase = self._match.phase
        if phase == phases.PAUSED or phase == phases.RESUME:
            return frames.FACE_DOWN
        return frames.FACE_DOWN if in_the_centre and phase == phases.DEAL else frames.FACE_UP

    def _show_card(self, cell: int, paper: int, pile: "Pile", mark: int) -> None:
        """The rank is that of the pile's `face`, which a called joker borrows.

        A `mark` takes the place of the suit.
        """
        if paper != frames.FACE_UP:
            self._show_parts(cell, paper, HIDDEN, HIDDEN)
            return
        self._show_parts(cell, paper, self._ranks[pile.face], mark or _SUITS[pile.top])

    def _show_parts(self, cell: int, paper: int, rank: int, suit: int) -> None:
        self._canvas.show(cell + cells.PAPER, paper)
        self._canvas.show(cell + cells.RANK, rank)
        self._canvas.show(cell + cells.SUIT, suit)
