"""CircuitPython's own modules, as far as the firmware uses them.

Pins, keypad and nvm are the simulator's stand-ins. There is no panel.
"""

import builtins
import io
import os
import random
import sys
from typing import Any

from speedbox_sim.frontends.web.on_vm.clock import Restart
from speedbox_sim.frontends.web.on_vm.standins import constants, module
from speedbox_sim.virtual.standins import audio, keypad

_PLENTY_BYTES = 1 << 20
_usual_import = builtins.__import__


class _Group:
    """All of displayio that GridLayout needs."""

    def __init__(self, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self._members: list[Any] = []

    def __contains__(self, member: Any) -> bool:
        return member in self._members

    def __getitem__(self, index: int) -> Any:
        return self._members[index]

    def __len__(self) -> int:
        return len(self._members)

    def append(self, member: Any) -> None:
        self._members.append(member)

    def remove(self, member: Any) -> None:
        self._members.remove(member)


class _Spare:
    """A browser stores the whole sector or none of it, so it needs no second copy."""

    works = True

    def held(self) -> bytes:
        return b""

    def hold(self, _sector: bytes) -> bool:
        return True

    def release(self) -> None:
        pass


def install(wiring: Any, nvm: Any, runtime: Any, probe_host: Any) -> None:
    """Answer imports with these modules, ahead of any that MicroPython has by the same name."""
    made = wiring.modules() + _system(wiring.clock, nvm, runtime)
    made += [keypad.make_module(wiring), probe_host]
    made += audio.modules(wiring, lambda path: open(path, "rb"))  # noqa: SIM115
    native = {each.__name__: each for each in made}

    def find(name: str, *rest: Any) -> Any:
        return native.get(name) or _usual_import(name, *rest)

    builtins.__import__ = find  # type: ignore[assignment]


def _system(clock: Any, nvm: Any, runtime: Any) -> list[Any]:
    cpu, reasons = module("cpu", reset_reason="POWER_ON"), constants("ResetReason", "WATCHDOG")
    return [
        module("supervisor", ticks_ms=clock.ticks, reload=_restart, runtime=runtime),
        module("microcontroller", nvm=nvm, watchdog=None, cpu=cpu, ResetReason=reasons),
        module("watchdog", WatchDogMode=constants("WatchDogMode", "RAISE RESET")),
        module("time", sleep=lambda _seconds: None),  # the host takes the naps
        module("os", urandom=_random_bytes, listdir=os.listdir, stat=os.stat, sync=lambda: None),
        module("gc", collect=lambda: None, mem_free=lambda: _PLENTY_BYTES),  # the host collects
        module("traceback", format_exception=_format_exception),
        module("displayio", Group=_Group),
        module("vectorio", Rectangle=None),
        module("speedbox.drivers.spare", Spare=_Spare),
    ]


def _format_exception(error: BaseException) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def _random_bytes(count: int) -> bytes:
    return bytes([random.getrandbits(8) for _ in range(count)])


def _restart() -> None:
    raise Restart
