"""The screen on which a round is played. From the deal to the result it allocates nothing."""

import gc

from speedbox.base import sounds
from speedbox.base.keys import KEYS_PER_SEAT, MENU
from speedbox.base.screen import RESULT_TABLE_MS, Screen
from speedbox.catalog.robots import PERSON
from speedbox.engine import events, phases
from speedbox.engine.match import Match
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.play.felt.table_view import TableView
from speedbox.play.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.app.loop import App

_SOUNDS = {
    events.OPEN: sounds.GO,
    events.FLIP: sounds.GO,
    events.MOVE: sounds.MOVE,
    events.MISPLAY: sounds.MISPLAY,
    events.BAD_SLAP: sounds.MISPLAY,
    events.PASS: sounds.PASS,
    events.STUCK: sounds.STUCK,
    events.CUE: sounds.SLAP_NOW,
    events.CHOICE: sounds.CURSOR,
}


class TableScreen(Screen):
    nap_s = 0  # a nap would add up to a millisecond to each press

    def __init__(self, app: "App") -> None:
        if not app.match:
            app.match = Match.from_fixture(app.fixture, app.rng)
            app.tally = Tally(app)
        self.app = app
        self.match = match = app.match
        self.view = TableView(app)
        self.leave_at = NEVER
        self.people = 0  # a bit for each seat
        for seat, player in enumerate(match.players):
            if player == PERSON:
                self.people |= 1 << seat
        self._draw_play = self.view.cards.draw_play
        self._uncounted = False
        self._countdown = 0
        self._jammed_key = app.buttons.jammed_key
        self._battery_low = app.power.low
        match.listener = self.on_event

    def start(self) -> "TableScreen":
        match = self.match
        gc.collect()  # the last chance before the result
        self.app.set_clock(0)
        for seat in range(match.table.seats):
            match.controls.down[seat] = 0  # releases go unseen while a page is up
        if match.phase == phases.PAUSED:
            match.resume()
        else:
            match.deal()
        self.view.draw_everything()
        self.app.set_clock(match.now)  # so that the first drawing takes none of the countdown
        return self

    def close(self) -> "tuple[object, ...]":
        view = self.view
        self.match.listener = None
        view.scene.canvas.close()
        return view, view.scene, view.scene.canvas

    def edge(self, key: int, pressed: bool) -> None:
        if key != MENU and self.people >> key // KEYS_PER_SEAT & 1:
            self.match.button(key, pressed, self.app.now)
        elif pressed and (key == MENU or self.app.fixture.mode == "demo"):
            self.interrupt()

    def interrupt(self) -> None:
        self.match.advance(self.app.now)
        if self.app.fixture.mode == "demo":
            self.app.go("title")
        elif self.match.phase < phases.RESULT:
            self.match.pause()
            self.app.go("pause")

    def tick(self) -> bool:
        app = self.app
        self.match.advance(app.now)
        if self._uncounted:  # before anything is drawn, since a loser may reach for the switch
            self._uncounted = False
            app.speaker.hush()
            app.tally.count_round()
        if app.buttons.queue or self.view.step():
            return True
        if self.view.scene.countdown != self._countdown:
            self._countdown = self.view.scene.countdown
            if self._countdown and not app.speaker.playing:
                app.speaker.play(sounds.COUNT)
        if app.buttons.jammed_key != self._jammed_key or app.power.low != self._battery_low:
            self._jammed_key = app.buttons.jammed_key
            self._battery_low = app.power.low
            self.view.look_again()
        if app.now >= self.leave_at:
            self.finish()
        return False

    def finish(self) -> None:
        self.app.go("title" if self.app.fixture.mode == "demo" else "result")

    def on_event(self, match: Match, event: int, seat: int) -> None:
        tune: tuple[int, ...] | None
        if event == events.PLAY:
            self._draw_play(seat)
            tune = sounds.PLAY[seat]
        elif event == events.ROUND:
            tune = self._closing_tune()
            self.leave_at = match.now + RESULT_TABLE_MS
            self._uncounted = True
        elif event == events.OUT and match.phase == phases.PLAY:
            tune = sounds.SLAP_NOW
        else:
            tune = _SOUNDS.get(event)
        self.view.note(event, seat)
        if tune:
            self.app.speaker.play(tune)
        if self.app.observer:
            self.app.observer(match, event, seat)

    def _closing_tune(self) -> "tuple[int, ...]":
        """A robot gets no fanfare for beating a child."""
        gainer = self.match.gainer
        if gainer == NOBODY or (self.people and not self.people >> gainer & 1):
            return sounds.GOOD_TRY
        return sounds.WIN

    def rest(self) -> None:
        self.match.advance(self.app.now)
        self.match.pause()

    def wake(self) -> None:
        if self.match.phase == phases.PAUSED:
            self.match.resume()
            self.app.set_clock(self.match.now)
            self.view.look_again()


def open_screen(app: "App") -> TableScreen:
    return TableScreen(app).start()
