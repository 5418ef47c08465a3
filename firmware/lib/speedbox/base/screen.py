"""What the main loop asks of whatever is on the panel: a page, or the felt."""

from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.base.fixture import Fixture

# A result ignores buttons for 1.5 s: first on the felt, then on its own page.
RESULT_TABLE_MS = const(1200)
RESULT_OPEN_MS = const(300)

PARTY_HOME = ("party", "party.next_up")  # the screens that going back to a party passes through


class Screen:
    nap_s = 0.005  # how long the loop may idle between passes
    deaf_ms = 0  # a press this soon after opening was meant for the screen before
    fixture: "Fixture | None" = None  # the match that this screen would deal
    awaited = 0  # a bit for each seat that must still press; none where anyone may drive
    busy = False  # whether a choice has been made, and has yet to take effect

    def edge(self, key: int, pressed: bool) -> None:
        """A button went down or up, at `app.now`."""
        if pressed:
            self.press(key // KEYS_PER_SEAT, key % KEYS_PER_SEAT)

    def press(self, seat: int, button: int) -> None:
        pass

    def tick(self) -> "bool | None":
        """Called on every pass of the loop. Return True to be called again without a nap."""

    def rest(self) -> None:
        """The box is going to sleep. `app.now` stands still until `wake`."""

    def wake(self) -> None:
        pass

    def close(self) -> "tuple[object, ...]":
        """Returns its parts that link to much else, so that those links can be cut."""
        return ()

    def labels(self, seat: int) -> "list[str | None]":
        """What each of a seat's coloured buttons would choose."""
        return [None] * SLOTS

    def leaves(self) -> int:
        """How many sets of choices the arrows turn through."""
        return 1

    def words(self) -> "list[str]":
        """The text on show."""
        return []
