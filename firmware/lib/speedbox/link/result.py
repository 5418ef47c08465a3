"""The end of a linked round or match, which both boxes are known to have reached."""

from speedbox.base.keys import SLOTS
from speedbox.base.words import _
from speedbox.engine import phases
from speedbox.link.lockstep import GO_ON
from speedbox.link.page import LinkPage
from speedbox.play.result import Outcome
from speedbox.ui.parts import Choice, cell, wrapped
from speedbox.ui.screen import RESULT_OPEN_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.link.session import Session
    from speedbox.ui.context import Context
    from speedbox.ui.layout import Layout

_BETWEEN_CHOICES = (2, 17, 6, 7)


class LinkResult(LinkPage):
    name = "result"
    deaf_ms = RESULT_OPEN_MS
    match: "Match"
    _wants_out = False

    def __init__(self, context: "Context", session: "Session") -> None:
        super().__init__(context, session)
        assert session.lockstep and session.lockstep.match
        self._lockstep = session.lockstep
        self.mode, self.match = session.mode, session.lockstep.match

    def start(self) -> None:
        match, say = self.match, self.context.cues.say
        if match.champion == self.session.mode.own_seat:
            say(_("You win!"))
        elif match.champion < 0 and match.gainer == self.session.mode.own_seat:
            say(_("Your round!"))

    def choices(self) -> "list[Choice | None]":
        first: Choice | None = None
        if self.session.is_over:
            first = Choice("linked", "Link", self.session.start_again)
        elif not self._lockstep.wish and self.match.phase == phases.OVER:
            first = Choice("restart", "Again", self._go_on)
        elif not self._lockstep.wish:
            first = Choice("play", "Next", self._go_on)
        home = Choice("home", "Home", self.session.leave) if self._may_leave() else None
        return [first, None, None, None, home]

    def press(self, seat: int, button: int) -> None:
        """Any button that has no picture over it does what the first one does."""
        super().press(seat, button if button < SLOTS and self.labels(0)[button] else 0)

    def _go_on(self) -> None:
        self._lockstep.wish = GO_ON

    def _may_leave(self) -> bool:
        return self._wants_out or self.match.phase == phases.OVER or self.session.is_lost()

    def back(self) -> None:
        """In the middle of a match, the first press only offers Home."""
        if self._may_leave():
            self.session.leave()
        self._wants_out = True
        self.refresh()

    def compose(self, layout: "Layout") -> None:
        session = self.session
        outcome = Outcome(session.mode, self.match, 0, self.context.status.notice)
        note = self.lost_words() if session.is_lost() else self.vote_words()
        words = wrapped(session.news if session.is_over else note)
        layout.choices(0, self.offered(0))
        layout.cells(
            0, outcome.whole(session.mode.own_seat, False) + [cell(_BETWEEN_CHOICES, [words])]
        )
