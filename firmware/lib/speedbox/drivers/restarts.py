"""What restarts a running box: a hang, or a new deploy."""

import microcontroller
import supervisor
from micropython import const
from watchdog import WatchDogMode

_TIMEOUT_S = 8  # the most that CircuitPython allows

_CHECKS_BEFORE_RELOAD = const(2)  # a second apart: code.py is still copied after the stamp


class HangGuard:
    """The watchdog, which restarts a box that has hung."""

    def __init__(self) -> None:
        self._armed = False

    def feed(self) -> None:
        """Call every second. It stands down while on USB, where a long copy would starve it."""
        timer = microcontroller.watchdog
        if timer is None:
            return
        if self._armed == supervisor.runtime.usb_connected:
            self._armed = not self._armed
            if self._armed:
                timer.timeout = _TIMEOUT_S
            timer.mode = WatchDogMode.RESET if self._armed else None
        if self._armed:
            timer.feed()


def _read() -> str:
    try:
        with open("/build.txt") as stamp:
            return stamp.read()
    except OSError:
        return ""


class BuildStamp:
    """Notices a new deploy: with auto-reload off, old code would run on over new files."""

    def __init__(self) -> None:
        self._running = _read()
        self.changed = 0  # how many checks have found another build

    def is_reloading(self) -> bool:
        """Call it every second, between rounds. It allocates, and in the end does not return."""
        if self.changed or _read() not in ("", self._running):
            self.changed += 1
        if self.changed > _CHECKS_BEFORE_RELOAD:
            supervisor.reload()
        return self.changed > 0
