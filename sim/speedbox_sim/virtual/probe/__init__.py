"""Runs beside the firmware, wherever that runs: starts a scenario, and reports what happens.

The simulator, the emulator and the browser each copy this folder to the drive as /probe, so it is
plain MicroPython. A host writes its orders to /start.json, and supplies a module `probe_host` with
`attach(probe)`, which is called before the first screen, and `send(note)`. Then it either calls
`run`, or steps a `Program(Probe)` of its own.

The orders, all optional: `seed`; `awake`; `language`; `settings`; `match` or `party`, to start
there; `playback`, to play /matches.json; `unhurried`; and `record`.

A note is a JSON object, or a table note, which is made without allocating: "T"; the ticks, event,
seat, pile played on and number of seats; then the cards just played, and each seat's centre, side,
draw and slots, every pile as a count and its cards.
"""

import json
import struct

import probe_host  # type: ignore[import-not-found]
from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, MAX_SEATS, SLOTS
from speedbox.engine.events import PLAY
from speedbox.saved.fields import PARTY
from speedbox.ui.screen import DOUBLE_TAP_MS

from . import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.app.loop import App
    from speedbox.engine.match import Match
    from speedbox.engine.table import Pile
    from speedbox.ui.mode import Mode

    from .playback import Playback
    from .recorder import Recorder
    from .staged import Staged

_NO_EVENT = const(-1)
_HEADER_BYTES = const(9)
_NOTE_BYTES = const(256)


def run() -> None:
    """Run the drive's own code.py, with a probe in the program that it makes."""
    from speedbox.app import program

    usual = program.Program
    program.Program = lambda: usual(Probe)  # type: ignore[assignment, misc]
    __import__("code")


class Probe:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.recorder: Recorder | None = None
        self.playback: Playback | None = None
        self._note = bytearray(b"T" * _NOTE_BYTES)
        self._is_new_match = False
        self._staged: Staged | None = None
        app.context.observer = self
        with open("/start.json") as file:
            start.obey(self, json.load(file))
        probe_host.attach(self)

    # What a host may ask

    def settings(self) -> "dict[str, object]":
        if self.app.context.link:
            return dict(self.app.context.link.settings.as_dict())
        mode, saved = self.app.screens.mode, self.app.saved
        settings = mode.fixture.settings if mode else saved.settings
        party = getattr(self.app.screen, "party", None)
        for argument in getattr(getattr(self.app.screen, "way_back", None), "arguments", ()):
            party = argument if hasattr(argument, "next_match") else party
        if party:  # its pages have it, or lead back to it
            settings = party.settings(party.heat_size(), False)
            if saved.get(PARTY):
                settings = party.next_match().settings
        return dict(settings.as_dict())

    def words(self) -> "list[str]":
        return self.app.screen.words()

    def labels(self, seat: int) -> "list[str | None]":
        return self.app.screen.labels(seat)

    def leaves(self) -> int:
        return self.app.screen.leaves()

    def is_listening(self) -> bool:
        """Not while the box sleeps, a page ignores presses, or a choice has yet to act."""
        app, screen = self.app, self.app.screen
        deaf_ms = max(screen.deaf_ms, DOUBLE_TAP_MS if screen.opened_by >= 0 else 0)
        return app.clock.now >= deaf_ms and not app.sleep.asleep and not self.is_busy()

    def is_unattended(self) -> bool:
        """Asleep, or playing its demonstration: the next press only brings the page back."""
        mode = self.app.screens.mode
        return self.app.sleep.asleep or bool(mode and mode.watched)

    def is_busy(self) -> bool:
        return bool(self.app.navigator.next or self.app.screen.busy)

    def keys_to_go_on(self) -> "list[int]":
        """The key of the page's first choice, for each seat that it waits for, or else for one."""
        screen, keys = self.app.screen, []
        for seat in range(MAX_SEATS):
            if (screen.awaited or 1 << self.app.navigator.driver) >> seat & 1:
                offered = [slot for slot, label in enumerate(screen.labels(seat)) if label]
                keys += [seat * KEYS_PER_SEAT + slot for slot in offered[:1]]
        return keys

    def face_up(self) -> "list[list[bool]]":
        """For each seat's slots and then its centre pile, whether the screen shows its top card."""
        from speedbox.play.felt import shows
        from speedbox.play.felt.scene import slot_at

        match, view = self.app.match, getattr(self.app.screen, "view", None)
        if not match or not view or self.app.sleep.asleep:
            return [[False] * (SLOTS + 1)] * MAX_SEATS
        table, values = match.table, view.scene.values
        places = dict(zip(match.game.targets, view.recall.targets))  # noqa: B905
        return [
            [
                shows.SLAPPED != values[at] < shows.BACK and values[at] != shows.EMPTY
                for at in [slot_at(seat, slot) for slot in range(SLOTS)]
                + [places.get(table.centre[seat], slot_at(seat, SLOTS))]
            ]
            for seat in range(table.seats)
        ]

    def look(self) -> None:
        """Send the table as it stands."""
        if self.app.match:
            self._send_table(self.app.match, _NO_EVENT, 0)

    # What the firmware reports

    def before_match(self, mode: "Mode") -> None:
        self._is_new_match = True
        names = [mode.label(seat) for seat in range(len(mode.fixture.sitters))]
        self._staged = mode if hasattr(mode, "players_named") else None  # type: ignore[assignment]
        names = self._staged.names if self._staged else names
        self._send({"players": names})
        if self.recorder:
            self.recorder.before_match(mode, names, self.app.context.rng)

    def on_event(self, match: "Match", event: int, seat: int) -> None:
        if self._is_new_match:
            self._is_new_match = False
            self._follow(match)
        elif self.recorder:
            self.recorder.on_event(match, event, seat)
        self._send_table(match, event, seat)

    def on_champion(self, sitter: int) -> None:
        self._send({"champion": self.app.saved.label(sitter), "ticks": self.app.clock.ticks})

    def _follow(self, match: "Match") -> None:
        mode = self._staged
        if mode and mode.has_test_players():
            players = __import__("probe.players", None, None, ("",))
            players.seat_test_players(match, mode.players_named)
        if self.recorder:
            self.recorder.follow(match)
        if self.playback:
            self.playback.follow(match)

    def _send(self, note: "dict[str, object]") -> None:
        probe_host.send(json.dumps(note).encode())

    def _send_table(self, match: "Match", event: int, seat: int) -> None:
        game, table, ticks = match.game, match.table, self.app.clock.ticks_at(match.real_ms)
        struct.pack_into("<IbbbB", self._note, 1, ticks, event, seat, game.played_pile, table.seats)
        played = game.played_count if event == PLAY else 0
        at = self._put(_HEADER_BYTES, game.played_on, game.played_on.count - played)
        for each in range(table.seats):
            at = self._put(at, table.centre[each], 0)
            at = self._put(at, table.side[each], 0)
            at = self._put(at, table.draw[each], 0)
            for slot in table.slots[each]:
                at = self._put(at, slot, 0)
        probe_host.send(self._note)

    def _put(self, at: int, pile: "Pile", first: int) -> int:
        note, cards = self._note, pile.cards
        note[at] = pile.count - first
        for place in range(first, pile.count):
            at += 1
            note[at] = cards[place]
        return at + 1
