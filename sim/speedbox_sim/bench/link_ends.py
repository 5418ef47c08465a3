"""Two ends of the link with no box around them, for runs of thousands of rounds."""

import random

from speedbox.base.keys import LEFT, RIGHT, SLOTS
from speedbox.base.rng import Rng
from speedbox.catalog.settings import Settings
from speedbox.engine import events, phases
from speedbox.engine.match import Match
from speedbox.link.channel import NO_FRAME, Channel, Wire
from speedbox.link.lockstep import GO_ON, Lockstep
from speedbox_sim.virtual.cable import Line, Quality

_KEYS = (101, 202)
_THINKING_MS = (110, 600)
_SLIPS = 0.03
_CRYSTAL = 50e-6  # how wrong a clock may be


class End:
    def __init__(self, seat: int, line: Line, match: Match, rate: float) -> None:
        self.seat, self.line, self.match = seat, line, match
        self.arrived = bytearray()
        self.is_frozen = False  # as a locked phone is
        self.log: list[tuple[int, int, int, int]] = []  # match time, event, seat, checksum
        self.results: list[bool] = []  # as `on_result` was told
        self.wire = Wire(self)
        self.channel = Channel(self.wire, _KEYS[seat], _KEYS[1 - seat])
        self.lockstep = Lockstep(self.channel, seat == 0, self.results.append)
        self._rate = rate
        self._owed_ms = 0.0
        match.listener = self._note

    def read(self, buffer: bytearray) -> int:
        count = min(len(buffer), len(self.arrived))
        buffer[:count] = self.arrived[:count]
        del self.arrived[:count]
        return count

    def write(self, buffer: bytearray, count: int) -> None:
        self.line.send(bytes(buffer[:count]))

    def step(self, ms: float) -> None:
        self._owed_ms += ms * self._rate
        if self.is_frozen:
            return
        whole, self._owed_ms = divmod(self._owed_ms, 1)
        self.channel.pass_time(int(whole))
        self.wire.listen()
        while (key := self.wire.receive()) != NO_FRAME:
            if key == self.channel.their_key:
                self.channel.receive()
        self.lockstep.update()
        if self.lockstep.carried:
            self.lockstep.start(self.match, self.seat)
        self.channel.send()

    def tap(self, button: int) -> None:
        self.lockstep.button(button, True)
        self.lockstep.button(button, False)

    def play(self, chance: random.Random) -> None:
        """Press what fits on this end's own table, or now and then anything."""
        buttons = self.match.game.best_press(self.seat) if self.match.phase < phases.PAUSED else 0
        if chance.random() < _SLIPS:
            buttons = 1 << chance.randrange(SLOTS)
        if self.match.phase == phases.RACE:
            buttons = 1 << chance.choice((LEFT, RIGHT))
        for button in range(RIGHT + 1):
            if buttons >> button & 1:
                self.tap(button)

    def _note(self, match: Match, event: int, seat: int) -> None:
        self.log.append((match.now, event, seat, match.checksum() if event <= events.MOVE else 0))


class Ends:
    """`drift` is the most by which either clock is wrong. Each also starts at its own moment."""

    def __init__(
        self, seed: int, quality: Quality, settings: Settings, drift: float = 0, step_ms: int = 1
    ) -> None:
        self.chance = chance = random.Random(seed)
        self.now = 0
        self.is_cut = False
        self._step_ms = step_ms
        self.both = [
            End(
                seat,
                Line(quality, chance),
                Match(settings, [0, 0], Rng(seed)),
                1 + chance.uniform(-drift, drift),
            )
            for seat in range(2)
        ]
        for end in self.both:
            end.step(chance.uniform(0, 200))

    def advance(self, ms: int) -> None:
        for _ in range(0, ms, self._step_ms):
            self.now += self._step_ms
            for end, other in (self.both, self.both[::-1]):
                arrived = other.line.pass_time(self._step_ms)
                end.arrived += b"" if self.is_cut else arrived
            for end in self.both:
                end.step(self._step_ms)

    def deal(self) -> None:
        deals = len(self.both[0].log), len(self.both[1].log)
        for end in self.both:
            end.lockstep.wish = GO_ON
        while any(len(end.log) == count for end, count in zip(self.both, deals, strict=True)):
            self.advance(self._step_ms)

    def play_round(self, outages: float = 0) -> None:
        """Between equal players. `outages` is the chance of one at each press."""
        self.deal()
        chance = self.chance
        due = [self.now + chance.randrange(*_THINKING_MS) for _ in self.both]
        while not all(end.lockstep.is_confirmed or end.lockstep.has_differed for end in self.both):
            self.advance(max(1, min(due) - self.now))
            for seat, end in enumerate(self.both):
                if due[seat] <= self.now:
                    end.play(chance)
                    due[seat] = self.now + chance.randrange(*_THINKING_MS)
            if chance.random() < outages:
                self._interrupt()

    def _interrupt(self) -> None:
        frozen = self.chance.choice([None, *self.both])
        for is_out in (True, False):
            self.is_cut = is_out and not frozen
            for end in self.both:
                end.is_frozen = is_out and end is frozen
            self.advance(self.chance.randrange(2500) * is_out)


def rounds_won_by_seat_1(quality: Quality, rounds: int) -> list[bool]:
    """Of Speed between equal players, leaving out any draw."""
    winners = []
    for seed in range(rounds):
        ends = Ends(seed, quality, Settings(hands="hidden"), _CRYSTAL, min(quality.delay_ms, 3))
        ends.play_round()
        winners.append(ends.both[0].match.winner)
    return [winner == 0 for winner in winners if winner != phases.NOBODY]
