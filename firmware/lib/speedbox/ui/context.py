"""All that a screen is given."""

from adafruit_ticks import ticks_add, ticks_ms

from speedbox.base.cues import Cues
from speedbox.ui.navigator import Navigator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from speedbox.base.rng import Rng
    from speedbox.catalog.settings import Settings
    from speedbox.drivers.cable import Cable
    from speedbox.drivers.speaker import Speaker
    from speedbox.engine.match import Match
    from speedbox.saved.state import Saved
    from speedbox.ui.mode import Mode
    from speedbox.ui.scene import Painter
    from speedbox.ui.status import Status

    class Observer(Protocol):
        """A host that follows the play, such as the simulator. A box has none."""

        def before_match(self, mode: Mode) -> None: ...

        def on_event(self, match: Match, event: int, seat: int) -> None: ...

        def on_champion(self, sitter: int) -> None: ...

    class Link(Protocol):
        """Another box, from when Link is chosen until its players leave."""

        @property
        def settings(self) -> Settings: ...

        def pump(self) -> None:
            """Called on every pass of the loop, whichever screen is on show."""


class Clock:
    """A screen's time, in milliseconds. It stands still while the box sleeps, and never wraps."""

    def __init__(self) -> None:
        self.now = 0  # since the screen was asked for, unless it has set its own
        self.idle_ms = 0  # since the last press
        self.ticks = ticks_ms()  # the chip's count at `now`

    def set(self, now: int) -> None:
        self.ticks = ticks_ms()
        self.now = now

    def ticks_at(self, now: int) -> int:
        """What `supervisor.ticks_ms()` reads at this value of `now`."""
        ticks: int = ticks_add(self.ticks, now - self.now)
        return ticks


class Context:
    def __init__(
        self, saved: "Saved", painter: "Painter", speaker: "Speaker", status: "Status", rng: "Rng"
    ) -> None:
        self.saved = saved
        self.painter = painter
        self.speaker = speaker
        self.status = status
        self.rng = rng
        self.cues = Cues()
        self.clock = Clock()
        self.navigator = Navigator(self.clock)
        self.observer: Observer | None = None
        self.cable: Cable | None = None  # if the board has a socket
        self.link: Link | None = None
