"""What a game provides. It holds rules only: time and fairness belong to the match.

A game is a subclass called `Rules`, in `games/NAME/rules.py`; docs/adding.md works through one.
It must have `on_deal`, `aim` and `on_play`. Nothing but `__init__` and `on_deal` may allocate.
"""

from micropython import const

from speedbox.base.keys import LEFT, RIGHT, SLOTS
from speedbox.base.words import N_
from speedbox.engine.cards import RANK
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.prompts import QUIET
from speedbox.engine.table import NOWHERE as NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.base.rng import Rng
    from speedbox.engine.host import Host

# What `aim` says of a press that would put no card on a target, besides NOWHERE: a misplay.
ASIDE = const(-2)  # it moves a card among the seat's own
IGNORED = const(-3)

HELD = const(-1)  # from `on_play`: ask again once the seat has named a rank for the card

# How hard `best_press` thinks.
ANY_FIT = const(0)
PLANS = const(1)
BLOCKS = const(2)

MEMORY_BYTES = const(7)


class Game:
    LAYOUT = "hands"  # or "stacks", or "rows": how the felt is arranged
    SHOUT = N_("Speed!")  # the winner's
    ROWS_ARE_CENTRE = False  # the targets are the slots
    FACE_DOWN = False  # the slots show backs
    OPENS_WITH_FLIP = False
    FLIPS_FROM_DRAW = False  # and not from the side pile

    def __init__(self, match: "Host", rng: "Rng") -> None:
        self.match = match
        self.settings = match.settings
        self.table = table = match.table
        self.rng = rng
        self.targets = table.centre  # the piles that `aim` numbers
        self.unused = 0  # a bit for each slot that never holds a card
        self.turn = NOBODY  # in a game with turns, the seat that the felt shows as next
        self.fits: Sequence[int] = ()  # for each card, a bit for each rank that goes on it
        self.memory = bytearray(MEMORY_BYTES)  # lasts for a match, even with the power off

        # For each seat: when it may slap, the centre pile that its next flip lands on, and the
        # slot that the card comes from, if any. For each centre pile: who takes it at the end.
        self.slap_from = [NEVER] * table.seats
        self.flips_on = list(range(table.seats))
        self.flips_from = [NOWHERE] * table.seats
        self.takers = [NOBODY] * table.seats

        # The last play: the pile, its number among the centre piles, and how many cards.
        self.played_on = table.centre[0]
        self.played_pile = NOWHERE
        self.played_count = 1
        self.moved_to = 0  # the slot that the last ASIDE filled

    # Hooks, in the order of a round

    def on_deal(self) -> None:
        """Lay out the cards."""
        raise NotImplementedError

    def on_begin(self) -> None:
        """Work out what follows from the piles, whether they were dealt or set up."""

    def on_play(self, seat: int, slot: int, target: int) -> int:
        """Do what `aim` said. Return a bit for each of the seat's slots that shows a new card."""
        raise NotImplementedError

    def on_misplay(self, seat: int) -> bool:
        """The seat has been locked. Return whether it was handed cards too."""
        return False

    def on_pile(self, seat: int, pile: int, both_hands: bool) -> bool:
        """A centre pile's arrow or a touch on it, in any phase. Return True if this is no pass."""
        return False

    def on_card(self, seat: int, slot: int) -> None:
        """A card is pressed while play is stopped."""

    def on_stuck(self) -> None:
        """Nobody can or will play. Plan the flip, or end the round if no flip could help."""

    def on_flip(self) -> None:
        """The countdown has ended: bring out new cards."""

    def on_out(self, seat: int) -> None:
        """The seat has no cards left."""
        self.match.end_round(seat)

    def on_time_out(self) -> None:
        """A seat is out, the round has not ended, and the phase has run its time."""

    def on_round_end(self, winner: int) -> int:
        """Return the winner of the match, or NOBODY if it goes on."""
        if winner != NOBODY and self.match.wins[winner] >= self.settings.wins:
            return winner
        return NOBODY

    # Questions, which change nothing

    def aim(self, seat: int, slot: int, far: bool) -> int:
        """Where a press would put a card, or why nowhere. `far` means that `right` is held."""
        raise NotImplementedError

    def open_targets(self, seat: int, slot: int) -> int:
        """A bit for each target that would take the slot's card."""
        near = self.aim(seat, slot, False)
        return 1 << near | 1 << self.aim(seat, slot, True) if near >= 0 else 0

    def aim_at(self, seat: int, slot: int, target: int) -> int:
        """`aim`, for a card that is dragged. A good card on the wrong pile only springs back."""
        if self.open_targets(seat, slot) >> target & 1:
            return target
        return NOWHERE if self.aim(seat, slot, False) == NOWHERE else IGNORED

    def pile_at(self, seat: int, arrow: int) -> int:
        """The centre pile that an arrow stands for: with `left`, the seat's own."""
        if len(self.targets) == 1:
            return 0
        return seat if arrow == LEFT else (seat - 1) % self.table.seats

    def step(self, rank: int, by: int) -> int:
        """The rank `by` places further round the ring, in which the ace follows the highest."""
        return (rank - 1 + by) % self.settings.ranks + 1

    def rise(self, card: int, covered: int) -> int:
        """How many ranks a card is above another, the short way round. Below it, less than 0."""
        ranks = self.settings.ranks
        return (RANK[card] - RANK[covered] + ranks // 2) % ranks - ranks // 2

    def may_pass(self, seat: int) -> bool:
        return True

    def fitted(self, seat: int, slot: int, target: int, card: int) -> bool:
        """Whether the press would have gone on `target` while it showed `card`: a lost race."""
        return False

    def able_seats(self) -> int:
        """A bit for each seat that has something to press."""
        able = 0
        for seat in range(self.table.seats):
            if self.best_press(seat):
                able |= 1 << seat
        return able

    def cards_left(self, seat: int) -> int:
        """How many cards the seat must still get rid of."""
        return self.table.held(seat)

    def prompt(self, seat: int) -> int:
        """What these rules have to tell the seat, from `prompts`."""
        return QUIET

    def rate(self, seat: int, slot: int, target: int, skill: int) -> int:
        """How good a play is, from 0 up, judged only by cards that are face up."""
        return 0

    def best_press(self, seat: int, skill: int = ANY_FIT, first: int = 0) -> int:
        """A bit for each button to press now. Equally good slots are tried from `first` on."""
        if self.slap_from[seat] != NEVER:
            return 1 << LEFT
        best = -2
        buttons = 0
        for offset in range(SLOTS):
            slot = (first + offset) % SLOTS
            near = self.aim(seat, slot, False)
            press = 1 << slot
            rating = 0 if near >= 0 else -1 if near == ASIDE else -2
            if skill and near >= 0:
                rating = self.rate(seat, slot, near, skill)
                far_rating = self.rate(seat, slot, self.aim(seat, slot, True), skill)
                if far_rating > rating:
                    rating = far_rating
                    press |= 1 << RIGHT
            if rating > best:
                best = rating
                buttons = press
        return buttons
