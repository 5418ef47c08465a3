"""Covers the cards on both boxes: for a pause, while the link is lost, or if the tables differ."""

from speedbox.base.words import _
from speedbox.link.lockstep import GO_ON
from speedbox.link.page import LinkPage
from speedbox.ui import routes
from speedbox.ui.page import middle
from speedbox.ui.parts import Choice, picture, tick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.link.session import Session
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell


class LinkPause(LinkPage):
    name = "pause"
    deaf_ms = 800  # it comes unasked, to a child who is pressing cards

    def __init__(self, context: "Context", session: "Session") -> None:
        super().__init__(context, session)
        assert session.lockstep
        self._lockstep = session.lockstep
        self.mode, self.match = session.mode, session.lockstep.match

    def state(self) -> object:
        return super().state(), self._lockstep.has_differed

    def heading(self) -> str:
        return _("Stopped") if self._lockstep.has_differed else _("Paused")

    def choices(self) -> "list[Choice | None]":
        lockstep, home = self._lockstep, Choice("home", "Home", self.session.leave)
        if lockstep.has_differed:
            return [Choice("linked", "Link", self.session.start_again), None, None, None, home]
        play_on = Choice("play", "Play on", self.back) if lockstep.is_held else None
        if play_on and lockstep.wish:
            play_on.marked(tick(True))
        volume, muted, _light = self.saved.comfort()
        is_heard = volume and not muted
        sound = Choice("volume" if is_heard else "mute", "Sound", self.context.status.toggle_sound)
        assert self.match
        help = routes.help(self.session.mode, self.match, routes.link_pause(self.session))
        return [
            play_on,
            Choice("learn", "Help", help) if not lockstep.wish else None,
            sound.marked(tick(is_heard)),
            None,
            home,
        ]

    def back(self) -> None:
        self._lockstep.wish = GO_ON

    def body(self) -> "list[Cell]":
        if self._lockstep.has_differed:
            words = _("The two tables differ, so this round does not count")
            return middle([[picture("warning")]], words)
        if self.session.is_lost():
            return middle([[picture("unlinked")]], self.lost_words())
        return middle([[picture("linked")]], self.vote_words() or _("Both choose Play on"))

    def tick(self) -> bool:
        if self._lockstep.is_confirmed and not self._lockstep.has_differed:
            self.navigator.go(routes.link_result(self.session))
            return True
        return super().tick()
