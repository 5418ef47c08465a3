"""Plays one match on both boxes: each acts on the same words, in the same order, at the same time.

Nothing is acted on until it is agreed, so nothing is ever taken back. It allocates nothing.
"""

from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, MENU
from speedbox.engine import phases, touches
from speedbox.link.channel import BREAK, TIE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.engine.match import Match
    from speedbox.link.channel import Channel

# A word is one of these, plus a value of twelve bits. Below _TOUCH is a button, twice, + 1 if down.
_TOUCH = const(0x0010)
_PAUSE = const(0x0100)
_VOTE = const(0x1000)  # to deal or play on, which happens once both have voted alike
_CHECK = const(0x2000)  # the table's checksum, as it was when the last two had been compared
_VALUE = const(0x0FFF)

VOTES = const(0x1000)
GO_ON = const(1)  # the vote for all but a first deal
_LEAD_MS = const(250)  # for both to draw the felt before a countdown starts
_CHECK_MS = const(250)
_KEPT_ROOM = const(16)  # in the channel, for words that cannot be dropped as a press can
_BOTH = const(0b11)


class Lockstep:
    def __init__(
        self, channel: "Channel", goes_first: bool, on_result: "Callable[[bool], None]"
    ) -> None:
        """One side `goes_first`, which only orders words of one millisecond: ties between presses
        are the referee's. `on_result` is given False when a round ends here, and True once it is
        known to have ended alike on the other side."""
        self._channel = channel
        self._goes_first = goes_first
        self._on_result = on_result
        self.match: Match | None = None
        self.seat = 0
        self.wish = 0  # this side's vote: set it, and it is cleared when it has been carried
        self.my_vote = self.their_vote = 0
        self.carried = 0  # a vote that both have cast, until `start` is called
        self.is_held = False  # the pause was asked for, and so does not end by itself
        self.is_confirmed = False
        self.has_differed = False
        self._origin = 0  # the channel's time at the match's 0
        self._said = self._opens_at = self._pressed_at = 0
        self._gained = 0  # races that seat 1 has won by TIE_MS, less those that seat 2 has
        self._has_ended = self._check_is_final = False
        self._check = self._checked = 0
        self._check_at = phases.NEVER

    def button(self, button: int, pressed: bool) -> None:
        self._press(2 * button + pressed, pressed)

    def touch(self, gesture: int) -> None:
        self._press(_TOUCH + gesture, True)

    def _press(self, word: int, is_down: bool) -> None:
        if self._channel.room() > _KEPT_ROOM:
            self._channel.say(word)
            if is_down:
                self._pressed_at = self._channel.now

    def pause(self) -> None:
        self.is_held, self.wish = True, 0
        self._channel.say(_PAUSE)

    def is_waiting(self) -> bool:
        """Whether a press of this side's has yet to take effect."""
        return self._pressed_at + TIE_MS > self._channel.agreed()

    def match_ms(self) -> int:
        """The match's time now. The match itself is behind it, by what has yet to be agreed."""
        return self._channel.now - self._origin

    def since_opening(self) -> int:
        """It is negative until the countdown that has been voted for starts."""
        return self._channel.now - self._opens_at

    def start(self, match: "Match", seat: int) -> None:
        """Deal, or play on."""
        self.match, self.seat = match, seat
        self.carried = 0
        if match.phase == phases.PAUSED:
            match.resume()
        else:
            match.controls.release_all()
            match.deal()
            self._has_ended = self.is_confirmed = False
            self._take_check(match)
        self._origin = self._opens_at - match.now

    def update(self) -> None:
        channel, match = self._channel, self.match
        agreed = channel.agreed()
        while not self.carried and not self.has_differed:
            mine, theirs = channel.mine.next_time(), channel.theirs.next_time()
            if mine > agreed and theirs > agreed:
                if match:
                    self._advance(match, agreed - TIE_MS)
                self._speak()
                return
            if mine < theirs or (mine == theirs and self._goes_first):
                self._hear(channel.mine.pop(), mine, True)
            else:
                self._hear(channel.theirs.pop(), theirs, False)

    def _speak(self) -> None:
        channel = self._channel
        if self.match and self.match.phase == phases.PAUSED and not self.is_held:
            self.wish = GO_ON
        may_vote = not channel.is_lost and self._has_ended == self.is_confirmed
        if self.wish != self._said and may_vote:
            self._said = self.wish
            channel.say(_VOTE + self.wish)
        if channel.now >= self._check_at or (self._has_ended and self._check_at != phases.NEVER):
            self._say_check()

    def _advance(self, match: "Match", time: int) -> None:
        if match.phase != phases.PAUSED and time - self._origin >= match.now:
            match.advance(time - self._origin)
        if match.phase >= phases.RESULT and not self._has_ended:
            self._has_ended = True
            self._on_result(False)

    def _hear(self, word: int, time: int, is_mine: bool) -> None:
        match = self.match
        if word < _PAUSE:
            if match and match.phase != phases.PAUSED and time > self._opens_at:
                self._play(
                    match, word, time - self._origin, self.seat if is_mine else 1 - self.seat
                )
            return
        if match:
            self._advance(match, time - 1 - TIE_MS)  # no further, which would split a tie
        if word == BREAK or word == _PAUSE:
            self._stop(word, time)
        elif word & ~_VALUE == _VOTE:
            self._count_vote(word & _VALUE, time, is_mine)
        elif word & ~_VALUE == _CHECK and match:
            self._compare(match, word & _VALUE, is_mine)

    def _play(self, match: "Match", word: int, at: int, seat: int) -> None:
        if match.controls.waiting >> 1 - seat & 1 and 0 < at - match.now <= TIE_MS:
            # So small a lead may be the clocks' error, which leans one way. So a seat that has
            # gained by it more often than the other gets no more: it is a tie for the referee.
            leader = 1 if seat else -1
            if self._gained == leader:
                at = match.now
            else:
                self._gained += leader
        if word < 2 * MENU:
            match.button(seat * KEYS_PER_SEAT + word // 2, word % 2 == 1, at)
        elif 0 <= word - _TOUCH < touches.LIMIT:
            match.touch(seat, word - _TOUCH, at)

    def _stop(self, word: int, time: int) -> None:
        self.my_vote = self.their_vote = self._said = 0  # one of the voters may be gone
        match = self.match
        if match:
            self._advance(match, time)
            if word == _PAUSE and not self.is_held and not self._has_ended:
                self.is_held, self.wish = True, 0
            if match.phase != phases.PAUSED:
                match.pause()

    def _count_vote(self, vote: int, time: int, is_mine: bool) -> None:
        if self.match and self.match.phase != phases.PAUSED and not self.is_confirmed:
            return
        if is_mine:
            self.my_vote = vote
        else:
            self.their_vote = vote
        if vote and self.my_vote == self.their_vote:
            self.wish = self.my_vote = self.their_vote = self._said = 0
            self.carried, self.is_held = vote, False
            self._opens_at = time + _LEAD_MS

    def _take_check(self, match: "Match") -> None:
        checksum = match.checksum()
        self._check = (checksum ^ checksum >> 12) & _VALUE
        self._check_is_final = self._has_ended
        self._checked = 0
        self._check_at = self._channel.now + _CHECK_MS

    def _say_check(self) -> None:
        self._check_at = phases.NEVER
        self._channel.say(_CHECK + self._check)

    def _compare(self, match: "Match", check: int, is_mine: bool) -> None:
        self._checked |= 1 << is_mine
        if check != self._check:
            self.has_differed = True
            self._say_check()  # so that the other side finds out too
        elif self._checked == _BOTH and not self._check_is_final:
            self._take_check(match)
        elif self._checked == _BOTH and not self.is_confirmed:
            self.is_confirmed = True
            self._on_result(True)
