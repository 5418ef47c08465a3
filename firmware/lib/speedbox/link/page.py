"""What the link's pages share: one reader, at seat 1's buttons, and news from the other box."""

from speedbox.base.words import _
from speedbox.ui.page import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.link.session import Session
    from speedbox.ui.context import Context


class LinkPage(Menu):
    nap_s = 0.001  # a longer one would make the other box's clock seem late

    def __init__(self, context: "Context", session: "Session") -> None:
        context.navigator.driver = 0
        super().__init__(context)
        self.session = session
        self._shown: object = None

    def state(self) -> object:
        """The page is drawn again whenever this changes."""
        session, lockstep = self.session, self.session.lockstep
        votes = lockstep and (lockstep.wish, lockstep.their_vote, lockstep.is_held)
        return session.mode, session.agreed_to, session.is_lost(), session.is_over, votes

    def lost_words(self) -> str:
        return _("The link is lost. Waiting for {name}").format(name=self.session.other_name())

    def vote_words(self) -> str:
        """Who is ready to go on, if only one is."""
        lockstep, name = self.session.lockstep, self.session.other_name()
        if lockstep and lockstep.wish:
            return _("Waiting for {name}").format(name=name)
        return _("{name} is ready").format(name=name) if lockstep and lockstep.their_vote else ""

    def press(self, seat: int, button: int) -> None:
        if seat == 0:
            super().press(seat, button)

    def touch(self, seat: int, gesture: int) -> None:
        """It never turns round."""

    def _readers(self) -> "list[tuple[int, int]]":
        return []

    def tick(self) -> bool:
        if self.state() != self._shown:
            self._shown = self.state()
            self.refresh()
        return super().tick()
