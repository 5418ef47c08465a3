"""Presses buttons until every screen in /plan.json has opened, and prints what each showed."""

import json
import sys

import quiet_hardware
from play_rounds import Fingers, let_go

MOST_MOVES = 1500
STEP_MS = 70
LONGEST_ROUND_STEPS = 3000


class Visit:
    def __init__(self, chip, app, explorer):
        self.chip, self.app = chip, app
        self._explorer = explorer
        self._usual_go, app.navigator.go = app.navigator.go, self._go

    def _go(self, route):
        self._explorer.note(route.module + "." + route.opener)
        self._usual_go(route)

    def wait(self, ms):
        for _ in range(0, ms, STEP_MS):
            self.chip.pass_time(STEP_MS)
            while self.app.step():
                pass

    def press(self, key):
        self.chip.set_contact(key, 1)
        self.wait(1)
        self.chip.set_contact(key, 0)
        self.wait(800)  # longer than any page is deaf

    def play(self):
        app, screen = self.app, self.app.screen
        fingers = Fingers(self.chip, app.match, app.context.rng, app.match.table.seats)
        for _ in range(LONGEST_ROUND_STEPS):
            if app.screen is screen:
                fingers.move()
                self.wait(1)
        let_go(app.buttons, self.chip)
        self.wait(800)


def main(drive, arguments):
    with open(drive + "/plan.json") as file:
        screens, saved = json.load(file)
    chip, app = quiet_hardware.switch_on(drive, bytes(saved))

    from explorer import PLAY, WAIT, Explorer

    from speedbox.base.keys import MENU
    from speedbox.ui import routes

    if not drive:  # as on a Pico, whose heap is short; CPython, to compare, forgets nothing
        sys.modules["speedbox.app.ahead"].gc = quiet_hardware.Module(
            "short", mem_free=int, collect=int
        )
    explorer = Explorer(screens)
    visit = Visit(chip, app, explorer)
    app.navigator.go(routes.selftest())
    visit.wait(3500)
    visit.press(MENU)
    visit.press(MENU)
    for _ in range(MOST_MOVES):
        screen = app.screen
        labels = [screen.labels(seat) for seat in range(app.board.SEATS)]
        chosen = explorer.choose(screen.name, labels, screen.leaves(), screen.awaited)
        if not chosen:
            break
        move, key = chosen
        print(json.dumps([screen.name, screen.words(), move]))
        if key == PLAY:
            visit.play()
        elif key == WAIT:
            visit.wait(1000)
        else:
            visit.press(key)
    print(json.dumps(sorted(explorer.unopened)))
