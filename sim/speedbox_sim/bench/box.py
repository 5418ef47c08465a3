"""The product on the emulated Pico, with the benchmark's probe reporting from inside it."""

import functools
import json
import struct
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from speedbox.base import keys
from speedbox.base.bands import WRITE_PIXELS
from speedbox_sim.build import bundle
from speedbox_sim.emulator.machine import NOTE, Machine
from speedbox_sim.support.errors import FirmwareError

ON_PICO = Path(__file__).parent / "on_pico"

# As in on_pico/bench_probe.py
_EVENT, _EDGE, _CHOICES, _ALLOCATED, _FREE, _LEAVING, _FELT, _LOADING, _WHOLE = range(9)
_NOTE = struct.Struct("<Bbbi")
_STEP_MS = 10
_PATIENCE_MS = 30_000
_PRINT_BOOT_OUT = b"""
import supervisor
while not supervisor.runtime.serial_connected:
    pass
print("<", open("boot_out.txt", "rb").read().hex(), ">")
"""


class Event(NamedTuple):
    event: int
    seat: int
    time: float
    last_pixel: float  # when the last pixel before it left the wire


class Choices(NamedTuple):
    """What a seat could press, by the bit mask of slots."""

    plays: int = 0
    moves: int = 0
    otherwise: int = 0  # the buttons for a slap or a pass


class Shown(NamedTuple):
    """A screen, as it was when its last pixel had been sent."""

    drawn_at: float
    name: str
    labels: list[list[str | None]] = []  # for each seat
    leaves: int = 1
    deaf_ms: int = 0
    awaited: int = 0


@functools.cache
def boot_out(uf2: Path) -> bytes:
    """CircuitPython writes this file on its very first start, and waits a second to do so."""
    boot = bundle.build("handheld")["boot.py"]
    with Machine(uf2, {"boot.py": boot, "code.py": _PRINT_BOOT_OUT}) as machine:
        machine.wait_for(" >")
        return bytes.fromhex(machine.console.text.partition("< ")[2].partition(" >")[0])


def with_probe(board: str, probe: str = "bench_probe") -> dict[str, bytes]:
    """CircuitPython starts code.txt in preference to code.py."""
    modules = {
        f"{name}.py": (ON_PICO / f"{name}.py").read_bytes() for name in {"bench_probe", probe}
    }
    starter = f"import bench_probe, {probe}\nbench_probe.run({probe}.Probe)\n".encode()
    added = bundle.extra(modules | {"code.py": starter})
    added["code.txt"] = added.pop("code.py")
    return bundle.build(board) | added


class Box:
    def __init__(
        self,
        uf2: Path,
        board: str,
        start: Mapping[str, object],
        probe: str = "bench_probe",
        saved: bytes = b"",
        listen: bool = False,
        entropy: int = 1,
        linked_to: "Box | None" = None,
    ) -> None:
        """`start` may hold a `seed`, `settings`, and the `players` of a match to go straight to."""
        orders = {"start.json": json.dumps({"seed": 1, **start}).encode()}
        files = with_probe(board, probe) | orders | {"boot_out.txt": boot_out(uf2)}
        self.machine: Machine = Machine(
            uf2,
            files,
            board,
            nvm=saved,
            listen=listen,
            entropy=entropy,
            linked_to=linked_to.machine if linked_to else None,
        )
        self.opened: set[str] = set()  # each screen's module and opener
        self.shown = Shown(0, "")
        self.left_at = 0.0  # when the firmware last began to change screens
        self.last_pixel = 0.0
        self.events: list[Event] = []
        self.wholes: list[tuple[float, int, int]] = []  # when; is it the pile; is it the last
        self.presses: list[tuple[int, float]] = []  # each key, and the time that it was stamped
        self.choices = [Choices()] * keys.MAX_SEATS
        self.allocated: list[int] = []  # in each whole round
        self.weighings: list[tuple[int, str]] = []  # the heap free on each screen
        self.loads: list[float] = []  # the ms of each piece of work done ahead of time
        self._load_began = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.machine.close()

    @property
    def screen(self) -> str:
        return self.shown.name

    @property
    def free(self) -> list[int]:
        """As each round starts."""
        return [free for free, screen in self.weighings if screen == "table"]

    def run(self, ms: float) -> None:
        machine = self.machine
        machine.run(ms)
        machine.check()
        for transfer in machine.transfers:
            if transfer.command == WRITE_PIXELS:
                self.last_pixel = transfer.end
            elif transfer.command == NOTE and transfer.data:
                self._read_note(transfer.data, transfer.start)
        machine.transfers.clear()

    def run_until(self, condition: Callable[[], object]) -> None:
        deadline = self.machine.now + _PATIENCE_MS
        while not condition():
            if self.machine.now > deadline:
                raise FirmwareError(f"the benchmark is stuck on the {self.screen} screen")
            self.run(_STEP_MS)

    def press_all(self, seat: int, buttons: int, at: float | None = None) -> None:
        """`buttons` has a bit for each."""
        for button in range(keys.MENU):
            if buttons >> button & 1:
                self.machine.press(seat * keys.KEYS_PER_SEAT + button, at=at)

    def _read_note(self, note: bytes, time: float) -> None:
        if note.startswith(b"["):
            *page, opened = json.loads(note)
            self.shown = Shown(self.last_pixel, *page)
            self.opened.update(opened)
            return
        kind, first, second, number = _NOTE.unpack(note)
        if kind == _EVENT:
            self.events.append(Event(first, second, time, self.last_pixel))
            self.choices = [Choices()] * keys.MAX_SEATS
        elif kind == _EDGE:
            self.presses.append((first, self.machine.time_of(number)))
        elif kind == _CHOICES:
            self.choices[first] = Choices(number & 31, number >> 5 & 31, number >> 10)
        elif kind == _ALLOCATED:
            self.allocated.append(number)
        elif kind == _FREE:
            self.weighings.append((number, self.screen))
        elif kind == _WHOLE:
            self.wholes.append((self.last_pixel, first, second))
        elif kind == _LEAVING:
            self.left_at = time
        elif kind == _FELT:
            self.shown = Shown(self.last_pixel, "table")
        elif kind == _LOADING and first:
            self._load_began = time
        elif kind == _LOADING:
            self.loads.append(time - self._load_began)
