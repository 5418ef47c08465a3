"""The clockwork under the state machine: what falls due when, and pausing.

Call `button` or `touch` for each input in time order, then `advance`. Time is in milliseconds
since the round's deal, so it never wraps. Whatever falls due between two calls happens at its own
moment, so the outcome does not depend on how often `advance` is called.
"""

from micropython import const

from speedbox.engine import events, phases
from speedbox.engine.controls import Controls
from speedbox.engine.phases import NEVER, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.round import Round


RESUME_MS = const(1500)

_FASTEST = const(8)  # times the real clock
_CARD_MS = const(400)  # a hurried robot's cards can still be followed


class Computer:
    """A player that the timeline runs."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.due = NEVER  # when to call `act`
        self.pace_ms = 0  # how long it takes over a card

    def notice(self, event: int, seat: int) -> None:
        raise NotImplementedError

    def act(self) -> None:
        raise NotImplementedError


class Timeline:
    def __init__(self, seats: int) -> None:
        self.controls = Controls(seats)
        self.computers: list[Computer] = []
        self.phase = self._paused_phase = phases.DEAL
        self.now = 0
        self.deadline = self._paused_deadline = NEVER  # when this phase runs out
        self.due = NEVER  # the deadline, or a computer player's next move if that is sooner

    def button(self, key: int, pressed: bool, at: int) -> None:
        if at > self.now:
            if at < self.due and not self.controls.waiting:  # the usual case, and a call shorter
                self.now = at
            else:
                self._run_to(at)
        self.controls.take(key, pressed)

    def touch(self, seat: int, gesture: int, at: int) -> None:
        """`gesture` is from `engine.touches`."""
        self._run_to(at)
        self.controls.take_touch(seat, gesture)

    def advance(self, now: int) -> None:
        if now > self.now:
            self._run_to(now)
        if self.controls.waiting:
            self.judge_inputs()

    def _run_to(self, time: int) -> None:
        """Leaves a computer's press at `time` waiting, since a person's may yet tie with it."""
        while self.now < time:
            if self.controls.waiting:
                self.judge_inputs()
            if self.due > time:
                self.now = time
                return
            self.now = max(self.now, self.due)
            if self.phase == phases.RESUME:
                self.phase = self._paused_phase
                self.deadline = self._paused_deadline
                self.announce(events.OPEN, NOBODY)
            elif self.deadline <= self.now:
                self.time_out()
            if self.phase < phases.PAUSED:
                for computer in self.computers:
                    if computer.due <= self.now:
                        computer.act()
            self.schedule()

    def schedule(self) -> None:
        due = self.deadline
        if self.phase < phases.PAUSED:
            for computer in self.computers:
                due = min(due, computer.due)
        self.due = due

    def pause(self) -> None:
        if self.phase == phases.RESUME:
            self.now = self.deadline
        elif self.phase < phases.PAUSED:
            self._paused_phase = self.phase
            self._paused_deadline = self.deadline
            self.on_pause()
        else:
            return
        self.phase = phases.PAUSED
        self.deadline = self.due = NEVER

    def resume(self) -> None:
        """Count down on a clock that is wound back, so that no lock or timer loses any time."""
        self.controls.release_all()
        self.phase = phases.RESUME
        self.deadline = self.due = self.now
        self.now -= RESUME_MS

    # What `Round`, `Gestures` and `Match` add

    def judge_inputs(self) -> None:
        """Act on whatever is waiting in `controls`."""
        raise NotImplementedError

    def time_out(self) -> None:
        """The deadline has come."""
        raise NotImplementedError

    def on_pause(self) -> None:
        raise NotImplementedError

    def announce(self, event: int, seat: int) -> None:
        """Tell the screen and the robots."""
        raise NotImplementedError


def match_time(match: "Round", real: int) -> int:
    """The match's time when `real` ms have passed since the deal. It may play robots' moves.

    The match's clock runs faster while no person has anything to do. The robots keep their pace
    on that clock, so a match plays out as it would have, only sooner. The result does not depend
    on how often this is called.
    """
    time = real + match.hurried_ms
    if time <= match.hurry_from and time <= match.due:  # the usual case
        return time
    while match.now - match.hurried_ms < real:
        match.advance(match.now)
        now = match.now
        left = real + match.hurried_ms - now
        if match.phase != phases.PLAY or now < match.hurry_from:
            rate = 1
            stop = min(match.due, match.hurry_from) if now < match.hurry_from else match.due
        else:
            rate = _rate(match)
            stop = match.due
        takes = min(left, (max(stop - now, 1) + rate - 1) // rate)
        time = min(now + takes * rate, max(stop, now + 1))
        match.hurried_ms += time - now - takes
        if takes == left:  # the caller goes on from here, so that its press may tie with a robot's
            return time
        match.advance(time)
    return match.now


def _rate(match: "Round") -> int:
    rate = _FASTEST
    for computer in match.computers:
        rate = min(rate, computer.pace_ms // _CARD_MS)
    return max(rate, 1)
