"""The screen on which a round is played. From the deal to the result it allocates nothing."""

from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, MENU
from speedbox.engine import events, phases
from speedbox.engine.match import Match
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.timeline import match_time
from speedbox.play.commentary import Commentary
from speedbox.play.felt.table_view import TableView
from speedbox.ui import routes
from speedbox.ui.screen import DOUBLE_TAP_MS, RESULT_OPEN_MS, RESULT_TABLE_MS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.mode import Mode
    from speedbox.ui.navigator import Route


_MOMENT_MS = const(2000)  # the winner's
_STEPS_A_PASS = const(8)  # of drawing, unless a press comes


class TableScreen(Screen):
    name = "table"
    nap_s = 0  # a nap would add up to a millisecond to each press
    CELEBRATES = True
    mode: "Mode"
    match: Match

    def __init__(self, context: "Context", mode: "Mode", match: "Match | None") -> None:
        self.context = context
        self.clock = context.clock
        self.mode = mode
        self._buttons = context.status.buttons
        self._power = context.status.power
        if not match and context.observer:
            context.observer.before_match(mode)
        self.match = match = match or Match.from_fixture(mode.fixture, context.rng)
        self.view = TableView(match, mode, context.painter.felt)
        self.view.scene.presses = self._buttons.queue
        self.commentary = Commentary(context, mode, match)
        self.view.hints.on_hint = self.commentary.hint
        self.leave_at = NEVER
        self.people = 0 if mode.watched else self.view.recall.people
        self._draw_play = self.view.draw_play
        self._hurries = mode.HURRIES and bool(match.computers)
        self._uncounted = False
        self._unheard = NOBODY  # whose play has yet to sound: another press would be drawn first
        self._opened_at = 0
        self._ended_at = NEVER
        self._skips: list[int] = []  # keys that have cut the winner's moment short

    def start(self) -> None:
        match = self.match
        match.listener = self.on_event
        self.begin()
        self.view.draw_everything()
        self.context.cues.prepare(self.commentary.phrases)  # now that nobody is waiting
        self._opened_at = match.real_ms
        self.clock.set(match.real_ms)  # so that the first drawing takes none of the countdown

    def begin(self) -> None:
        self.clock.set(0)
        self.match.controls.release_all()
        if self.match.phase == phases.PAUSED:
            self.match.resume()
        else:
            self.match.deal()

    def now(self) -> int:
        """On the match's clock. Give it to the match at once."""
        return match_time(self.match, self.clock.now) if self._hurries else self.clock.now

    def close(self) -> None:
        self.match.listener = None
        self.view.close()

    def edge(self, key: int, pressed: bool) -> None:
        if self.clock.now >= self._ended_at:
            late_ms = self.clock.now - self._ended_at - RESULT_TABLE_MS
            if pressed and late_ms >= (0 if key == MENU else RESULT_OPEN_MS):
                self._skips.append(key)
        elif key != MENU and self.people >> key // KEYS_PER_SEAT & 1:
            self.match.button(key, pressed, self.now())
        elif pressed and (key == MENU or self.mode.watched):
            if key != self.opened_by or self.clock.now - self._opened_at >= DOUBLE_TAP_MS:
                self.interrupt(key)

    def touch(self, seat: int, gesture: int) -> None:
        if self.clock.now - self._ended_at >= RESULT_TABLE_MS + RESULT_OPEN_MS:
            self.leave_at = self.clock.now
        elif self.people >> seat & 1:
            self.match.touch(seat, gesture, self.now())

    def interrupt(self, key: int) -> None:
        self.match.advance(self.now())
        if self.mode.watched:
            self.context.navigator.go(self.mode.home())
        elif self.match.phase < phases.RESULT:
            self.match.pause()
            self.context.navigator.go(routes.pause(self.mode, self.match))

    def run_match(self) -> None:
        self.match.advance(self.now())
        if self._uncounted:  # before anything is drawn, since a loser may reach for the switch
            self._uncounted = False
            self.mode.count_round(self.match)
            self.context.status.look_for_trouble()

    def tick(self) -> bool:
        self.run_match()
        if self._unheard >= 0 and not self._buttons.queue:
            self._sound_play(NOBODY)
        steps = 0
        while not self._skips and (self._buttons.queue or self.view.step()):
            steps += 1
            if steps == _STEPS_A_PASS or self._buttons.queue:
                return True
        if steps:
            return True
        self.commentary.count(self.view.recall.countdown)
        self.view.note_box(self._buttons.jammed_key, self._power.low)
        if self._skips or self.clock.now >= self.leave_at:
            self.finish()
        return False

    def finish(self) -> None:
        """A press that skips the winner's moment counts on the result, as if that were up."""
        late_ms = max(0, self.clock.now - self._ended_at - RESULT_TABLE_MS)
        self.context.navigator.go(self.onward())
        self.context.navigator.hand_on(late_ms, self._skips)

    def onward(self) -> "Route":
        return self.mode.after_round(self.match)

    def words(self) -> "list[str]":
        return self.view.words()

    def on_event(self, match: Match, event: int, seat: int) -> None:
        if event == events.PLAY:
            self._draw_play(seat)
        elif event == events.ROUND:
            self.leave_at = match.real_ms + RESULT_TABLE_MS
            if self.CELEBRATES and not self.mode.watched:
                self._ended_at = match.real_ms
                self.leave_at = match.real_ms + _MOMENT_MS
            self._uncounted = True
        self.view.note(event, seat)
        if event == events.PLAY:
            self._sound_play(seat)
        else:
            self._sound_play(NOBODY)
            self.commentary.on_event(event, seat)
        if self.context.observer:
            self.context.observer.on_event(match, event, seat)

    def _sound_play(self, later: int) -> None:
        if self._unheard >= 0:
            self.commentary.on_event(events.PLAY, self._unheard)
        self._unheard = later

    def rest(self) -> None:
        self.match.advance(self.now())
        self.match.pause()

    def wake(self) -> None:
        if self.match.phase == phases.PAUSED:
            self.match.resume()
            self.clock.set(self.match.real_ms)
            self.view.look_again()
