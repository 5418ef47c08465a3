"""The last resort: print the traceback, show a friendly page that says where, and restart.

Any step may fail too, from the very fault that is being reported, so each is tried on its own.
"""

import traceback

import microcontroller
import supervisor
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from speedbox.base.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.drivers.power import Power
    from speedbox.ui.scene import Painter

_SHOWN_MS = const(3000)
_MISTAKE_MS = const(30_000)  # long enough to note down a file and a line
_LIT_MS = const(120_000)  # after giving up; then the light and the supply go off
_NAP_S = 0.1
_OWNERS_FILES = ("games/", "catalog/rules.py")  # which are on the drive to be edited
_LONGEST_CAUSE = const(90)


class Crash:
    def __init__(
        self, error: BaseException, painter: "Painter | None", power: "Power | None"
    ) -> None:
        """`painter` and `power` are None if the fault came before they were started."""
        self._power = power
        self._painter = painter
        self._place = ""
        self._cause = type(error).__name__
        _attempt(lambda: self._report(error))
        _attempt(_stop_watchdog)
        self._is_mistake = self._place.startswith(_OWNERS_FILES)
        self._restarting = _attempt(_may_restart)
        self._is_shown = False
        if not self._restarting:
            print("This fault keeps coming back. Switch off and on, or run `speedbox deploy`.")
        if self._is_mistake or not self._restarting:
            supervisor.runtime.autoreload = True  # so that a repair takes effect by itself
        self._since = ticks_ms()

    def step(self) -> float:
        painter = self._painter
        if painter and not self._is_shown and _attempt(painter.wake):
            self._is_shown = True
            _attempt(lambda: self._show(painter))
        shown_ms = ticks_diff(ticks_ms(), self._since)
        if self._restarting and shown_ms >= (_MISTAKE_MS if self._is_mistake else _SHOWN_MS):
            supervisor.reload()
        if painter and shown_ms >= _LIT_MS:
            _attempt(lambda: painter.set_brightness(0))
            self._painter = None
        if self._power and shown_ms >= _LIT_MS:
            self._power.switch_off()
        return _NAP_S

    def _report(self, error: BaseException) -> None:
        """The place is the innermost in an owner's file, or else the innermost of all."""
        text = "".join(traceback.format_exception(error))
        print(text)
        self._cause = text.strip().rpartition("\n")[2][:_LONGEST_CAUSE]
        for frame in text.split('File "')[1:]:
            path, _quote, rest = frame.partition('", line ')
            path = path.rpartition("speedbox/")[2].replace(".mpy", ".py")
            if path.startswith(_OWNERS_FILES) or not self._place.startswith(_OWNERS_FILES):
                self._place = path + ", line " + rest.split()[0].rstrip(",")

    def _show(self, painter: "Painter") -> None:
        from speedbox.ui.layout import Layout
        from speedbox.ui.parts import WHOLE, big, cell, picture, wrapped

        painter.set_brightness(80)
        sign, advice = "warning", _("Switch off and on again.")
        if self._is_mistake:
            advice = _("Mend this line on the drive. Scores are safe.")
        elif self._restarting:
            sign, advice = "clock", _("Back in a moment. Scores are safe.")
        top = [[picture("oops"), picture(sign)], [big(_("Oops!"))]]
        lines = [wrapped(words) for words in (advice, self._place, self._cause)]
        layout = Layout(painter)
        layout.cells(0, [cell(WHOLE, top + lines)])
        painter.show(layout.scene)


def _attempt(step: "Callable[[], object]") -> object:
    try:
        return step()
    except Exception:
        return None


def _stop_watchdog() -> None:
    if microcontroller.watchdog:
        microcontroller.watchdog.mode = None


def _may_restart() -> bool:
    from speedbox.saved.store import Store, may_restart

    return may_restart(Store(microcontroller.nvm))  # type: ignore[arg-type]
