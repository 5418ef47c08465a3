"""What page/box.js calls: takes the page's inputs in order, and reports what has changed."""

import gc
import json
from binascii import b2a_base64
from typing import Any

from speedbox.base.keys import MENU
from speedbox.migrations import open_saved
from speedbox.ui.key_names import seat_and_name
from speedbox_sim.frontends.fingers import Fingers
from speedbox_sim.frontends.web.on_vm.hearing import Hearing
from speedbox_sim.frontends.web.on_vm.machine import Machine
from speedbox_sim.support.pico import NVM_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox_sim.frontends.web.on_vm.screen.painter import Room

_COLLECT_EVERY_BYTES = 2 << 20  # more than a round makes
_PAUSE_MS = 100  # time enough for the pause page to cover the cards


class Host:
    def switch_on(self, board_name: str, seed: int, saved: str, room: "Room") -> None:
        with open("/board.txt", "w") as file:
            file.write(board_name)
        self._board = __import__("speedbox.boards." + board_name, None, None, ("NAME",))
        self._seed, self._first_saved, self._room = seed, bytes.fromhex(saved), room
        self.machine = Machine(self._board, seed, self._first_saved, room)
        self._fingers = Fingers(self.machine.clock)
        self._hearing = Hearing()
        self._writes = 0
        self._has_played = False
        self._sent: list[bytes] = []
        self.machine.wiring.socket.send = self._sent.append
        self._last_stamp = self._last_ms = 0

    def advance(self, ms: int, inputs: list[list[Any]], budget_ms: int | None) -> dict[str, Any]:
        """Bring the box up to `ms`. Each input is a timestamp, an action and its details.

        With a budget, the felt's views never keep an input or a frame waiting.
        """
        machine = self.machine
        if inputs:
            for _, _, action in sorted([(each[0], n, each) for n, each in enumerate(inputs)]):
                machine.run_until(self._time_for(action[0]), budget_ms and 0)
                self._act(*action[1:])
            machine.run_until_seen(ms)
        elif budget_ms is None:
            machine.run_until(ms)
        elif not machine.run_for_a_frame(ms, budget_ms):
            return {"isBehind": True}
        return self._changes()

    def recording(self) -> str:
        """The sitting so far, as a scenario file."""
        machine = self.machine
        presses = [
            (ms,) + seat_and_name(key) + (held,) for ms, key, held in self._fingers.presses()
        ]
        document = {
            "board": self._board.NAME,
            "seed": self._seed,
            "until": machine.clock.now,
            "saved": b2a_base64(self._first_saved.rstrip(b"\xff")).decode().strip(),
            "presses": presses,
        }
        return str(__import__("probe.document").document.write(document, machine.recorders))

    def holds_scores(self, saved: str) -> bool:
        try:
            content = bytes.fromhex(saved)
        except ValueError:
            return False
        return len(content) == NVM_BYTES and bool(open_saved(bytearray(content)).log.fields)

    def _time_for(self, stamp: int) -> int:
        """A browser hands events over late, when the box may have passed their time. Those with
        one timestamp still share a millisecond, and a later one still gets a later one."""
        if stamp > self._last_stamp:
            self._last_stamp = stamp
            self._last_ms = max(stamp, self._last_ms + 1, self.machine.clock.now)
        return self._last_ms

    def _act(self, action: str, *details: Any) -> None:
        machine, fingers = self.machine, self._fingers
        if machine.has_given_up and action in ("tap", "press", "go_on"):
            machine.restart()  # its page says to switch off and on, and there is no switch
        elif action in ("tap", "touch", "press", "release", "let_go"):
            getattr(fingers, action)(*details)
        elif action == "type":
            machine.run_until(fingers.type(*details))  # or the page would show half a name
        elif action == "go_on" and machine.app:
            for key in machine.probe.keys_to_go_on():
                fingers.tap(key)
        elif action == "link":
            machine.wiring.socket.arrive(bytes.fromhex(details[0]))
        elif action == "pause":
            self._pause()
        elif action == "fit":
            self._room.update(*details)
            machine.screen.refit(machine.app)

    def _pause(self) -> None:
        machine = self.machine
        self._fingers.let_go()
        if machine.app and machine.app.screen.name == "table":
            self._fingers.tap(MENU)
            machine.run_until(machine.clock.now + _PAUSE_MS)

    def _changes(self) -> dict[str, Any]:
        machine = self.machine
        changes = machine.screen.changes(machine.app)
        if "felt" in changes:
            self._has_played = True
        elif self._has_played and "page" in changes:
            self._has_played = False
            gc.collect()  # now, so that no round has to
        sounds = self._hearing.take(machine.app, machine.wiring)
        if sounds:
            changes["sounds"] = sounds
        if self._sent:
            changes["sent"] = b"".join(self._sent).hex()
            self._sent.clear()
        if machine.nvm.writes != self._writes:
            self._writes = machine.nvm.writes
            changes["saved"] = machine.nvm[:].hex()  # type: ignore[union-attr]
        return changes


gc.threshold(_COLLECT_EVERY_BYTES)  # type: ignore[attr-defined]  # the desktop's gc lacks it
host = Host()


def call(request: str) -> str:
    name, *arguments = json.loads(request)
    return json.dumps(getattr(host, name)(*arguments))
