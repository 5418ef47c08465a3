"""What the main loop asks of whatever is on show: a page, or the felt."""

from micropython import const

from speedbox.base.keys import SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.ui.mode import Mode

DOUBLE_TAP_MS = const(400)  # a second press this soon is the same one, and was not for a new screen

# A result ignores buttons for 1.5 s: first on the felt, then on its own page.
RESULT_TABLE_MS = const(1200)
RESULT_OPEN_MS = const(300)


class Screen:
    name = ""  # as hosts know it: its class's name in small letters, unless it says otherwise
    nap_s = 0.005  # how long the loop may idle between passes
    deaf_ms = 0  # a press this soon after opening was meant for the screen before
    opened_by = -1  # the key whose press led here
    awaited = 0  # a bit for each seat that must still press; none where anyone may drive
    busy = False  # whether a choice has been made, and has yet to take effect

    typed: "str | None" = None  # on a screen that takes text, what it has so far

    mode: "Mode | None" = None  # what is being played here, or would be dealt from here
    match: "Match | None" = None
    is_aside = False  # a question, which leaves the last screen's mode and match in hand

    def start(self) -> None:
        """It has become the screen on show."""

    def edge(self, key: int, pressed: bool) -> None:
        """A button went down or up, at the clock's `now`."""

    def touch(self, seat: int, gesture: int) -> None:
        """A finger did what no button does. See `base.keys`."""

    def type(self, text: str) -> None:
        """A keyboard has changed what is `typed`."""

    def tick(self) -> "bool | None":
        """Called on every pass of the loop. Return True to be called again without a nap."""

    def redraw(self) -> None:
        """The painter's size or input has changed."""

    def rest(self) -> None:
        """The box is going to sleep. The clock stands still until `wake`."""

    def wake(self) -> None:
        pass

    def close(self) -> None:
        pass

    def labels(self, seat: int) -> "list[str | None]":
        """What each of a seat's coloured buttons would choose."""
        return [None] * SLOTS

    def leaves(self) -> int:
        """How many sets of choices the arrows turn through."""
        return 1

    def words(self) -> "list[str]":
        """The text on show."""
        return []
