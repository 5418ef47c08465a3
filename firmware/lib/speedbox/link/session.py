"""The link while it is in use: one meeting, and then one match with its rematches."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from speedbox.base.words import _
from speedbox.link.channel import LOST_MS
from speedbox.link.lockstep import Lockstep
from speedbox.link.meeting import CARD_KEY, Meeting
from speedbox.link.mode import Linked
from speedbox.link.wire import NO_FRAME, Wire
from speedbox.ui import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.catalog.settings import Settings
    from speedbox.drivers.cable import Cable
    from speedbox.ui.context import Context

_AWAY_MS = const(150_000)  # with no press: the box will soon be dark, and must not be dealt in
_KEPT_VOTES = const(3)  # one that has been withdrawn may yet turn out to have been carried


class Session:
    def __init__(
        self, context: "Context", cable: "Cable", settings: "Settings", news: str = ""
    ) -> None:
        self._context, self._cable, self._clock = context, cable, context.clock
        self._wire = Wire(cable)
        self._ticks = self._clock.ticks
        self.meeting = Meeting(self._wire, context.saved, settings)
        self.news = news  # of how the last session ended, or how this one has
        self.lockstep: Lockstep | None = None  # once the boxes have met
        self.mode = Linked(context.saved, self.meeting, False)  # what is dealt, or would be
        self.is_dealt = self.is_over = False
        self.agreed_to: tuple[str, bool] | None = None  # what was on show when this child agreed
        self._resumes = True
        self._voted_for: list[Linked] = []
        self._changes = -1
        context.link, cable.is_taken = self, False

    @property
    def settings(self) -> "Settings":
        return self.meeting.settings

    def other_name(self) -> str:
        return self.mode.name(1 - self.mode.own_seat)

    def is_lost(self) -> bool:
        channel = self.meeting.channel
        return channel is not None and channel.is_lost

    def agree(self, resumes: bool) -> None:
        """To a first deal. It holds until the rules change."""
        self.agreed_to, self._resumes, self._changes = self._on_show(), resumes, -1

    def leave(self) -> None:
        self._end()
        self._context.navigator.go(routes.title())

    def start_again(self) -> None:
        news = self.news if self.is_over else ""
        session = Session(self._context, self._cable, self.settings, news)
        self._context.navigator.go(routes.link(session))

    def _end(self) -> None:
        """The other box finds out from the beacon."""
        self._context.link, self._cable.is_taken, self.is_over = None, False, True

    def pass_time(self) -> None:
        """Up to the clock's time, which in a screen's `edge` is that of the press."""
        elapsed, meeting = ticks_diff(self._clock.ticks, self._ticks), self.meeting
        if elapsed > 0:
            self._ticks = self._clock.ticks
            if meeting.channel:
                meeting.channel.pass_time(elapsed)
            if not self.is_dealt:
                meeting.pass_time(elapsed)

    def pump(self) -> None:
        self.pass_time()
        self._receive()
        if not self.is_dealt:
            self._follow_the_meeting()
        channel, lockstep, clock = self.meeting.channel, self.lockstep, self._clock
        if not channel or not lockstep:
            return
        if clock.idle_ms > _AWAY_MS:
            lockstep.is_held, lockstep.wish = True, 0
        channel.send()  # before anything is drawn, since the other box is waiting to draw it too
        page_ms = clock.now  # events are timed by the match, even under a page
        clock.now = lockstep.match_ms()
        lockstep.update()
        clock.now = page_ms
        if lockstep.carried:
            self._deal(lockstep.carried)
        elif lockstep.has_differed:
            return  # its page stays until it has been read
        elif channel.is_spent:
            self.start_again()
        elif channel.is_lost and self._cable.quiet_ms < LOST_MS // 2:
            self.news = _("{name} has left").format(name=self.other_name())
            self._end()
            if not lockstep.is_confirmed:  # a result, too, stays
                self.start_again()

    def _receive(self) -> None:
        wire, meeting = self._wire, self.meeting
        wire.listen()
        key = wire.receive()
        while key != NO_FRAME:
            if meeting.channel and key == meeting.channel.their_key:
                meeting.channel.receive(ticks_diff(ticks_ms(), self._ticks))
            elif key == CARD_KEY and not self.is_dealt:
                meeting.receive()
            key = wire.receive()

    def _on_show(self) -> "tuple[str, bool]":
        return self.meeting.mine.rules, bool(self.meeting.to_resume())

    def _follow_the_meeting(self) -> None:
        meeting = self.meeting
        if self._clock.idle_ms > _AWAY_MS:
            self.agreed_to = None
        if meeting.changes == self._changes:
            return
        self._changes = meeting.changes
        on_show = self._on_show()
        if self.agreed_to != on_show:
            self.agreed_to, self._resumes = None, True
        self.mode = Linked(self._context.saved, meeting, self._resumes and on_show[1])
        if meeting.channel and not self.lockstep:
            goes_first = meeting.mine.nonce < meeting.theirs.nonce
            self.lockstep = Lockstep(meeting.channel, goes_first, self._on_result)
            self._cable.is_taken = True
        if self.lockstep:
            self.lockstep.wish = 0
            if self.agreed_to and meeting.is_of_one_mind():
                self.lockstep.wish = self.mode.vote
                self._voted_for = [self.mode] + self._voted_for[: _KEPT_VOTES - 1]

    def _deal(self, vote: int) -> None:
        if not self.is_dealt:
            modes = [mode for mode in self._voted_for if mode.vote == vote]
            if not modes:
                return self.start_again()
            self.mode, self.is_dealt = modes[0], True
            self.meeting.settings = self.mode.fixture.settings
        self._context.navigator.go(routes.link_table(self))

    def _on_result(self, is_confirmed: bool) -> None:
        assert self.lockstep and self.lockstep.match
        (self.mode.count_round if is_confirmed else self.mode.keep_round)(self.lockstep.match)
        self._context.status.look_for_trouble()
