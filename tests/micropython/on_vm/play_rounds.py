"""Plays the rounds in /plan.json on the firmware's main loop, and prints how each one ended.

It runs unchanged on MicroPython, where the heap is locked from each deal to its result, and on
CPython. People are played by `Fingers`, through the button driver.
"""

import gc
import json
import sys

import micropython
import quiet_hardware

ON_MICROPYTHON = sys.implementation.name == "micropython"
STEP_MS = 70
LONGEST_ROUND_STEPS = 100_000
MOST_BUSY_PASSES = 10_000
WRAP_AFTER_MS = 2400  # early in play: a round with five cards each can be over in a second


class Fingers:
    """Mostly sensible presses, with bounce, slips, passes and holds among them."""

    def __init__(self, chip, match, rng, seats):
        self._chip = chip
        self._match = match
        self._rng = rng
        self._people = [seat for seat in range(seats) if not match.players[seat]]

    def move(self):
        chip = self._chip
        for seat in self._people:
            for key in range(seat * 8, seat * 8 + 7):
                if chip.closed[key] and self._rng.below(4):
                    chip.set_contact(key, 0)
            key = seat * 8 + self._choose(seat)
            if not chip.closed[key] and self._rng.below(2):
                chip.set_contact(key, 1)
                if self._rng.below(2):  # otherwise the next seat's press is a tie
                    chip.pass_time(1)
                    chip.set_contact(key, 0)
                    chip.pass_time(1)
                    chip.set_contact(key, 1)

    def _choose(self, seat):
        game = self._match.game
        if not self._rng.below(40):
            return self._rng.below(7)
        for slot in range(5):
            if game.best_press(seat) >> slot & 1:
                return slot
        return 5 + self._rng.below(2)


class Lock:
    """Locks the heap until the round's result. `allocated` also sees what slips past the lock."""

    def __init__(self, plant):
        from speedbox.engine import events

        self._last_event = events.ROUND
        self._plant = plant
        self._before = self.allocated = 0
        self.locked = False

    def close(self):
        self.locked = True
        if ON_MICROPYTHON:
            gc.disable()
            self._before = gc.mem_alloc()
            micropython.heap_lock()

    def open(self):
        if self.locked and ON_MICROPYTHON:
            micropython.heap_unlock()
            self.allocated = gc.mem_alloc() - self._before
            gc.enable()
        self.locked = False

    def before_match(self, mode):
        pass

    def on_event(self, match, event, seat):
        if event == self._last_event:
            self.open()
        elif self._plant:
            self._plant = [event, seat]


def play_round(app, chip, fingers, lock):
    lock.close()
    try:
        for _ in range(LONGEST_ROUND_STEPS):
            chip.pass_time(STEP_MS)
            fingers.move()
            passes = 0
            while app.step():
                passes += 1
                assert passes < MOST_BUSY_PASSES
            if not lock.locked:
                break
    finally:
        lock.open()


def let_go(buttons, chip):
    """The driver must be waiting for nothing when the clock is wound back for the next round."""
    for key, closed in enumerate(chip.closed):
        if closed:
            chip.set_contact(key, 0)
    chip.pass_time(STEP_MS)
    while buttons.poll(chip.ticks):
        pass
    assert not any(buttons.down)


def main(drive, arguments):
    chip, app = quiet_hardware.switch_on(drive)

    from speedbox.base.sitters import ROBOT
    from speedbox.catalog.settings import Settings
    from speedbox.modes.family import Friends
    from speedbox.ui import routes

    lock = Lock("plant" in arguments)
    app.context.observer = lock
    with open("/plan.json") as file:
        plan = json.load(file)
    for settings, players, handicap, rounds in plan:
        sitters = [ROBOT + level if level else seat for seat, level in enumerate(players)]
        mode = Friends(app.saved, Settings(**settings), sitters)
        fixture = mode.fixture
        fixture.handicap = handicap
        fixture.hints = 0b1111
        if handicap % 2:  # in half the matches, people have some mixture of access options
            fixture.access = [0 if level else handicap * 11 >> 1 & 0xFF for level in players]
        app.navigator.go(routes.table(mode))
        for _ in range(rounds):
            chip.ticks = started = quiet_hardware.TICKS_MASK - WRAP_AFTER_MS
            app.clock.set(0)
            app.clock.idle_ms = 0
            app.step()
            match = app.match
            fingers = Fingers(chip, match, app.context.rng, len(players))
            play_round(app, chip, fingers, lock)
            table = [[pile.to_list() for pile in row] for row in match.table.slots]
            outcome = [match.phase, match.winner, match.now, chip.ticks < started, chip.checksum]
            print(json.dumps([lock.allocated, outcome, table]))
            let_go(app.buttons, chip)
            app.navigator.go(routes.table(mode, match))
