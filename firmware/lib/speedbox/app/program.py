"""The whole program: it starts the app, steps it, and takes over if the app fails.

On a board, code.py calls `run`. Any other host calls `step`, which never blocks.
"""

import time

import microcontroller
import supervisor

from speedbox.app.sleep import ASLEEP_NAP_S

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.app.loop import App
    from speedbox.drivers.config import Config
    from speedbox.drivers.power import Power
    from speedbox.ui.scene import Painter


class Program:
    def __init__(
        self, on_start: "Callable[[App], object] | None" = None, painter: "Painter | None" = None
    ) -> None:
        """`on_start` is given the app before its first screen. A host may bring a `painter`."""
        supervisor.runtime.autoreload = False  # a host's writes must not restart a game
        self.app: App | None = None
        self._painter = painter
        self._power: Power | None = None
        try:
            self._start(on_start)
        except Exception as error:
            self._fail(error)

    def _start(self, on_start: "Callable[[App], object] | None") -> None:
        from speedbox.drivers.config import Config
        from speedbox.drivers.power import Power

        config = Config()
        self._power = Power(config.board)  # first, since it may be what holds the supply on
        self._painter = self._painter or _start_panel(config)
        __import__("speedbox.menus.title")  # while the panel settles, which its light waits for
        self._painter.set_brightness(50)

        from speedbox.app.loop import App

        self.app = app = App(config, self._painter, self._power)
        if _has_hung():
            from speedbox.saved.store import may_restart

            if not may_restart(app.saved):
                raise RuntimeError("the program keeps hanging")
        if on_start:
            on_start(app)
        app.start()

    def run(self) -> None:
        while True:
            nap_s = self.step()
            if nap_s is not None:
                time.sleep(nap_s)

    def step(self) -> "float | None":
        """One pass. Returns the seconds to nap before the next, or None to go straight on."""
        app = self.app
        if app is None:
            return self._crash.step()
        try:
            if not app.step():
                is_dark = app.sleep.asleep and not app.sleep.waking
                return ASLEEP_NAP_S if is_dark else app.screens.current.nap_s
        except Exception as error:
            self._fail(error)
        return None

    def _fail(self, error: Exception) -> None:
        self.app = None  # first, since the fault may be a full heap

        try:
            from speedbox.app.crash import Crash
        except MemoryError:  # there is not even room to say so
            supervisor.reload()
        self._crash: Crash = Crash(error, self._painter, self._power)


def _start_panel(config: "Config") -> "Painter":
    """It shows a picture before the slow imports, so that the box looks alive."""
    from speedbox.drivers.panel import Panel
    from speedbox.paint.panel_painter import PanelPainter

    painter = PanelPainter(Panel(config))
    painter.splash()
    return painter


def _has_hung() -> bool:
    """Whether the watchdog caused this start. A reload leaves the chip's reason as it was."""
    return (
        microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
    )
