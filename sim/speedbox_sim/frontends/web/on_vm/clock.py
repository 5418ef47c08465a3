"""Takes the place of virtual/standins/clock.py, and keeps the same time with no greenlet.

There the firmware calls `sleep`; here the host calls the firmware when its nap is over. Either
way a button that moves at one millisecond is scanned just after that millisecond's pass.
"""

import heapq
from typing import Any

from speedbox.base.keys import TOUCH
from speedbox_sim.support.pico import TICKS_AT_RESET, TICKS_PERIOD

_SETTLE_MS = 20  # by when the firmware has made sure of a button


class Restart(BaseException):
    """Ends the running program, as a reset does."""


class PowerCut(BaseException):
    """Never raised here."""


class Clock:
    def __init__(self) -> None:
        self.now = self._settled_at = 0
        self.scanners: list[Any] = []
        self.pins_changed = False
        self.keys_down: set[int] = set()
        self.touches: list[tuple[int, int]] = []  # the running app's
        self._edges: list[tuple[int, int, bool]] = []

    def ticks(self) -> int:
        return (self.now + TICKS_AT_RESET) % TICKS_PERIOD

    def schedule_edge(self, ms: int, key: int, down: bool) -> None:
        heapq.heappush(self._edges, (ms, key, down))

    def is_quiet(self) -> bool:
        """Whether no press or touch is on its way to the firmware."""
        return not (self._edges or self.touches) and self.now >= self._settled_at

    def pass_until(self, ms: int) -> None:
        """Let time pass with the firmware asleep."""
        edges = self._edges
        while self.now < ms:
            while edges and edges[0][0] <= self.now:
                _, key, down = heapq.heappop(edges)
                if key >= TOUCH:
                    self.touches.append((key, self.ticks()))
                else:
                    (self.keys_down.add if down else self.keys_down.discard)(key)
                    self.pins_changed, self._settled_at = True, self.now + _SETTLE_MS
            if self.pins_changed:
                self.pins_changed = any([each.scan_if_due() for each in self.scanners])  # noqa: C419
            quiet_until = min(ms, edges[0][0]) if edges else ms
            self.now = self.now + 1 if self.pins_changed else quiet_until
