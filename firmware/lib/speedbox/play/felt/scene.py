"""What the felt shows, by meaning. The views write it, and a painter draws it."""

from speedbox.engine.cards import letter
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.play.felt import places
from speedbox.play.felt.shows import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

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
        self.flights = [Flight() for _ in range(places.FLIGHTS)]

    def name(self) -> str:
        """Scenes of one name have their things in the same places."""
        return f"{self.layout}{self.seats}:{'swapped' if self.swapped else self.viewer}"

    def put(self, index: int, value: int) -> None:
        if self.values[index] != value:
            self.values[index] = value
            self.changed[index] = 2 if value == GONE else 1
