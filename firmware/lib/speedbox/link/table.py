"""The felt on a linked box. A press goes to the lockstep, and is played once it is agreed."""

from speedbox.base.keys import MENU, SLOTS
from speedbox.base.rng import Rng
from speedbox.engine import phases, touches
from speedbox.engine.table import NOWHERE
from speedbox.play.table import TableScreen
from speedbox.ui import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.link.session import Session
    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route


class LinkTable(TableScreen):
    def __init__(self, context: "Context", session: "Session") -> None:
        assert session.lockstep
        self._session, self._lockstep = session, session.lockstep
        own_rng, context.rng = context.rng, Rng(session.mode.seed)
        super().__init__(context, session.mode, session.lockstep.match)
        context.rng = own_rng
        self._is_lifted = False

    def begin(self) -> None:
        self.clock.now = self._lockstep.since_opening()
        self._lockstep.start(self.match, self.mode.own_seat)

    def close(self) -> None:
        """What was on its way when the link was lost is played under the page that covers it."""
        super().close()
        observer = self.context.observer
        self.match.listener = observer.on_event if observer else None

    def edge(self, key: int, pressed: bool) -> None:
        if key < MENU and self.match.phase < phases.RESULT:
            self._session.pass_time()
            self._lockstep.button(key, pressed)
            if pressed:
                self._lift(key)
        elif key == MENU or (key < MENU and self._lockstep.is_confirmed):
            super().edge(key, pressed)

    def touch(self, seat: int, gesture: int) -> None:
        if self.match.phase >= phases.RESULT:
            super().touch(seat, gesture)
        elif seat == 0:
            self._session.pass_time()
            self._lockstep.touch(gesture)
            self._lift(gesture // touches.AIMS)

    def _lift(self, slot: int) -> None:
        if slot < SLOTS and self.match.phase == phases.PLAY:
            self._is_lifted = True
            self.view.lift(self.mode.own_seat, slot)

    def interrupt(self, key: int) -> None:
        if self.match.phase < phases.RESULT:
            self._session.pass_time()
            self._lockstep.pause()

    def run_match(self) -> None:
        """The session has run it, and counted it."""
        lockstep = self._lockstep
        self.clock.now = lockstep.match_ms()
        if self._is_lifted and not lockstep.is_waiting():
            self._is_lifted = False
            self.view.lift(self.mode.own_seat, NOWHERE)
        is_lost = self._session.is_lost() and not lockstep.is_confirmed
        if is_lost or lockstep.has_differed or self.match.phase == phases.PAUSED:
            self.context.navigator.go(routes.link_pause(self._session))

    def finish(self) -> None:
        if self._lockstep.is_confirmed:
            super().finish()

    def onward(self) -> "Route":
        return routes.link_result(self._session)

    def rest(self) -> None:
        self.interrupt(MENU)

    def wake(self) -> None:
        """Both must choose to play on."""
