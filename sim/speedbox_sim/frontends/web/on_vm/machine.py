"""One box, from when it is switched on: the firmware's program and the probe, on the chip."""

import json
import sys
from time import ticks_diff, ticks_ms  # type: ignore[attr-defined]  # the desktop lacks them
from typing import Any

from speedbox.engine.phases import NEVER
from speedbox_sim.frontends.web.on_vm import chip
from speedbox_sim.frontends.web.on_vm.clock import Clock, Restart
from speedbox_sim.frontends.web.on_vm.standins import module
from speedbox_sim.virtual.standins.nvm import Nvm
from speedbox_sim.virtual.standins.pins import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox_sim.frontends.web.on_vm.screen.painter import Room
    from speedbox_sim.frontends.web.on_vm.screen.screen import Screen

_LONGEST_NAP_MS = 40
_RESTART_MS = 200  # as in the simulator
_SPARE_PINS = ("GP28", "GP27")


class Machine:
    screen: "Screen"
    step_ms = 1  # the shortest nap, as for a `Device`

    def __init__(self, board: Any, seed: int, saved: bytes, room: "Room") -> None:
        """`room` is the page's `Room`, which the host keeps up to date."""
        self._room = room
        self.clock = Clock()
        self.wiring = Wiring(board, self.clock)  # type: ignore[arg-type]
        self.wiring.keys_down = self.clock.keys_down
        self.nvm = Nvm(saved)
        self.probe: Any = None
        self.recorders: list[Any] = []  # one for each start
        self._program: Any = None
        self._wake = 0
        self._runtime = module("runtime", autoreload=False, usb_connected=False)
        probe_host = module("probe_host", attach=self._attach, send=lambda _note: None)
        chip.install(self.wiring, self.nvm, self._runtime, probe_host)
        _give_orders({"seed": seed, "record": True})

    @property
    def app(self) -> Any:
        """None while the firmware shows its crash page, or restarts."""
        return self._program and self._program.app

    @property
    def has_given_up(self) -> bool:
        """After a fault that keeps coming back, the firmware waits for a repair."""
        return bool(self._runtime.autoreload)

    def run_until(self, ms: int, budget_ms: int | None = None) -> bool:
        """Up to and including the passes at `ms`. Returns False if it has left some for later.

        It does so to rush a card to the page, or when a round's views outlast the budget.
        """
        began = ticks_ms()
        while self._wake <= ms:
            if ms - self._wake >= self.step_ms and self._is_in_a_round() and self.clock.is_quiet():
                self._wake += min(ms - self._wake, _LONGEST_NAP_MS) // self.step_ms * self.step_ms
            self.clock.pass_until(self._wake)
            try:
                self._step()
            except Restart:
                self.restart()
            felt = self.screen.painter.last_felt
            if felt and felt.is_rushing:
                return False
            is_busy = self._wake == self.clock.now == ms and self._is_in_a_round()
            if is_busy and budget_ms is not None and ticks_diff(ticks_ms(), began) >= budget_ms:
                self._wake += self.step_ms
                return False
        self.clock.pass_until(ms)
        return True

    def run_until_seen(self, ms: int) -> None:
        """At least as far as the firmware's next pass, at which it sees any press just made."""
        self.run_for_a_frame(max(ms, self._wake), None)

    def run_for_a_frame(self, ms: int, budget_ms: int | None) -> bool:
        """It stops at a card that is played. Returns whether there is a scene fit to show."""
        felt = self.screen.painter.last_felt if self._is_in_a_round() else None
        if not felt:
            return self.run_until(ms, budget_ms)
        felt.may_rush = True
        is_done = self.run_until(ms, budget_ms)
        felt.may_rush = False
        return is_done or felt.is_rushing

    def _is_in_a_round(self) -> bool:
        """Its outcome does not depend on how often it is stepped. A lesson's or a link's may."""
        screen = self.app and self.app.screen
        return type(screen).__name__ == "TableScreen" and screen.leave_at == NEVER

    def restart(self) -> None:
        self._program = self.probe = None
        self._runtime.autoreload = False
        for user in set(self.wiring.users()):
            user.deinit()
        self._wake = self.clock.now + _RESTART_MS

    def _step(self) -> None:
        if self._program is None:
            self._start_program()
        nap_s = self._program.step()
        if nap_s is not None:
            self._wake += max(self.step_ms, round(nap_s * 1000))

    def _start_program(self) -> None:
        _forget_modules()
        from probe import Probe  # type: ignore[import-not-found]

        from speedbox.app.program import Program
        from speedbox_sim.frontends.web.on_vm.screen.screen import Screen

        self.screen = Screen(self._room)
        self._program = Program(Probe, self.screen.painter)

    def _attach(self, probe: Any) -> None:
        self.probe = probe
        probe._send_table = lambda *_: None  # nothing here reads its notes
        self.clock.touches = probe.app.touches
        self.screen.attach(probe.app)
        if not probe.app.context.cable:  # a tablet is a table, and yet can link
            from speedbox.drivers.cable import Cable

            probe.app.context.cable = Cable(_SPARE_PINS)
        self.recorders.append(probe.recorder)
        _give_orders({"record": True})


def _forget_modules() -> None:
    """As at a reset. A library that stayed would keep the last chip's clock."""
    if "probe" in sys.modules:
        for name in list(sys.modules):
            if name.partition(".")[0] != "speedbox_sim" or ".screen." in name:
                del sys.modules[name]


def _give_orders(orders: dict[str, Any]) -> None:
    with open("/start.json", "w") as file:
        json.dump(orders, file)
