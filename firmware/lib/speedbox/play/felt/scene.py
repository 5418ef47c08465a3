"""What the felt shows, by meaning. The views write it, and a painter draws it."""

from speedbox.base.keys import SLOTS
from speedbox.catalog.robots import PERSON
from speedbox.engine import events
from speedbox.engine.cards import CARD_LIMIT, JOKER, letter
from speedbox.engine.phases import LONG_AGO, NEVER, NOBODY
from speedbox.play.felt import places, shows
from speedbox.play.felt.shows import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from speedbox.engine.match import Match
    from speedbox.engine.table import Pile

    class FeltPainter(Protocol):
        """It knows no rule. From `open` to `close`, the panel's painter allocates nothing."""

        def open(self, scene: "Scene") -> None:
            """Draw the whole scene. Its fixed fields are set, and its bytes have been written."""

        def rush(self, card: int) -> None:
            """Show the rank and suit at this index now, ahead of everything else."""

        def step(self, now: int) -> bool:
            """Do a little of what has changed. Return False if there was nothing to do."""

        def close(self) -> None: ...


COURTS = "A J Q K"


def courts() -> str:
    """As COURTS, in the language on show, unless that would leave two of them alike."""
    letters = " ".join([letter(rank) for rank in (1, 11, 12, 13)])
    return letters if len(set(letters.split())) == len(letters.split()) == 4 else COURTS


class Flight:
    """A card on its way between two places, which are indexes into the scene.

    It only illustrates: the place that it goes to already shows the card.
    """

    def __init__(self) -> None:
        self.start = self.goal = 0
        self.left_at = NEVER  # in the match's time; NEVER once it has been called off
        self.ms = 1


class Scene:
    NOTHING, GO = GONE, shows.LAMPS  # for a painter, which knows nothing else of `shows`

    def __init__(self, layout: str, seats: int) -> None:
        # These are fixed by the time that a painter sees them.
        self.layout = layout  # "hands", "stacks", "rows", or "shared" for hands round one pile
        self.seats = seats
        self.viewer = NOBODY  # the seat of the only person here, for whom everything is upright
        self.swapped = False  # seat 2 is playing with seat 1's buttons, as on a linked box
        self.looks = bytearray(seats)  # of each seat's cards; see `shows`
        self.shared_look = 0  # of the cards that everyone reads
        self.reader = NOBODY  # the seat of the only person who needs large print on those
        self.backs = bytearray(seats)
        self.felts = bytearray(seats)  # on each seat's own side; see `colours.FELTS`
        self.still = False  # somebody has asked for less motion
        # In the language on show: each banner's words, what opens play, and the court letters.
        self.banners = ("", "")
        self.go = self.courts = ""

        self.values = bytearray(bytes((GONE,)) * places.SIZE)
        # Beside each new value is 1, or 2 if it is GONE, until the painter has dealt with it.
        self.changed = bytearray(places.SIZE)
        self.presses: object = None  # true while one is waiting, for which a painter makes way
        self.flights = [Flight() for _ in range(places.FLIGHTS)]

    def name(self) -> str:
        """Scenes of one name have their things in the same places."""
        return f"{self.layout}{self.seats}:{'swapped' if self.swapped else self.viewer}"

    def put(self, index: int, value: int) -> None:
        if self.values[index] != value:
            self.values[index] = value
            self.changed[index] = 2 if value == GONE else 1


def slot_at(seat: int, slot: int) -> int:
    return seat * places.PER_SEAT + slot * places.PER_CARD


class Recall:
    """What the felt's views share: the match, the scene, and a short memory of what has happened.

    A view keeps no picture and runs no timer. It is asked again after every event, and at any time
    that it has named with `before`.
    """

    def __init__(self, match: "Match", scene: "Scene", people: int) -> None:
        """`people` has a bit for each seat whose player is at this screen."""
        seats, game = match.table.seats, match.game
        self.match = match
        self.scene = scene
        self.people = people
        self.open_hands = people if match.settings.hands == "hidden" and people else -1
        self.robots = sum([1 << seat for seat in range(seats) if match.players[seat] != PERSON])
        # Where in the scene each of the game's targets is.
        self.targets = bytes(
            [
                slot_at(n // SLOTS, n % SLOTS) if game.ROWS_ARE_CENTRE else slot_at(n, SLOTS)
                for n in range(len(game.targets))
            ]
        )
        self.cards = bytearray(range(CARD_LIMIT))  # what each is shown as
        if match.settings.ranks == 10:
            self.cards[4:8] = bytes(range(4 * shows.ONE, 4 * shows.ONE + 4))

        self.expires = NEVER  # when what is on show goes out of date
        self.countdown = 0  # 3, 2, 1, or 0 when there is none
        self.bannered = 0  # a bit for each seat whose row has made way for a banner

        self.opened_at = self.ended_at = LONG_AGO
        self.played_at = [LONG_AGO] * seats
        self.misplayed_at = [LONG_AGO] * seats
        self.wrong_slot = bytearray(seats)
        self.covered_by = [NOBODY] * len(game.targets)

    def top(self, pile: "Pile") -> int:
        """Its top card as the scene has it, face up."""
        if pile.top == JOKER and pile.face != JOKER:
            return shows.CALLED + (self.cards[pile.face] >> 2)
        return self.cards[pile.top]

    def back(self, seat: int) -> int:
        return shows.BACK + self.scene.backs[seat]

    def before(self, time: int) -> bool:
        """Whether it is not yet `time`. If so, the views will be asked again then."""
        if self.match.now >= time:
            return False
        if time < self.expires:
            self.expires = time
        return True

    def beat(self, since: int, length_ms: int) -> int:
        """How many whole beats there have been. The views will be asked again at the next."""
        beats = (self.match.now - since) // length_ms
        self.before(since + (beats + 1) * length_ms)
        return beats

    def note(self, event: int, seat: int) -> None:
        now = self.match.now
        if event == events.PLAY or event == events.MOVE:
            self.played_at[seat] = now
            self.misplayed_at[seat] = LONG_AGO
            if event == events.PLAY:
                self.covered_by[self.match.played_target] = seat
        elif event == events.MISPLAY:
            self.misplayed_at[seat] = now
            self.wrong_slot[seat] = self.match.played_slot
        elif event == events.FLIP or event == events.OPEN:
            self.opened_at = now
            for target in range(len(self.covered_by)):
                self.covered_by[target] = NOBODY
        elif event == events.ROUND:
            self.ended_at = now
