"""The robots, which press buttons like anyone else."""

from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, MENU, SLOTS
from speedbox.catalog import robots
from speedbox.catalog.robots import COPYCAT, DOZY, HOPPY, OOPS, PERSON
from speedbox.engine import events, phases
from speedbox.engine.controls import ARROWS, CARD_BUTTONS, LOWEST_BIT
from speedbox.engine.game import ANY_FIT, ASIDE, BLOCKS, PLANS
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.table import NOWHERE
from speedbox.engine.timeline import Computer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.base.rng import Rng
    from speedbox.engine.round import Round


# Mean ms a play, ms to notice a change (0: as `keep_pace` has it), presses to one slip (0: none),
# and skill.
_LEVELS = {
    robots.SNAIL: (8000, 0, 0, ANY_FIT),
    robots.OOPS: (4200, 0, 0, ANY_FIT),
    robots.DOZY: (3100, 0, 0, ANY_FIT),
    robots.HOPPY: (3500, 0, 0, ANY_FIT),
    robots.EASY: (2500, 700, 20, ANY_FIT),
    robots.COPYCAT: (2300, 0, 0, ANY_FIT),
    robots.NORMAL: (1200, 400, 50, ANY_FIT),
    robots.ZIPPY: (980, 0, 0, ANY_FIT),
    robots.ROCKET: (810, 0, 0, ANY_FIT),
    robots.HARD: (700, 280, 0, PLANS),
    robots.NINJA: (565, 0, 0, PLANS),
    robots.WIZARD: (464, 0, 0, PLANS),
    robots.EXPERT: (400, 200, 0, BLOCKS),
    robots.BLITZ: (260, 0, 0, BLOCKS),
    robots.BUDDY: (3000, 0, 0, ANY_FIT),  # until it has seen its opponent play
}
_HOLD_MS = const(60)
_REACH_FOR_PILE_MS = const(250)
_LONGEST_THOUGHT_MS = const(9500)  # after ten idle seconds it would be passed for

# The habits of `Quirky`
QUIRKY = (OOPS, DOZY, HOPPY, COPYCAT)
_CARDS_TO_A_NAP = const(3)
_NAP_MS = const(8500)
_HOPS = const(3)
_HOP_MS = const(450)
_BREATH_MS = const(2400)  # for each hop
_COPY_MS = const(800)
_OOPS_ONE_IN = const(4)

# The limits of `Buddy`
_QUICKEST_MS = const(300)
_SLOWEST_MS = const(9000)
_LEAST_STEP_PERCENT = const(5)
_ROUT = const(100)  # a margin of 50% adds 50 * 50 / _ROUT percent to the step


class Robot(Computer):
    """A computer player. It reads only face-up cards, and acts only by pressing buttons.

    It takes a moment to notice each change, then picks its buttons, and takes a while to reach
    them. If the table changes too late for it to notice, it presses anyway and loses the race.
    """

    def __init__(self, match: "Round", seat: int, level: int, rng: "Rng") -> None:
        super().__init__(seat)
        self.match = match
        self.rng = rng
        match.referee.honest |= 1 << seat
        self.pace_ms, self.notice_ms, self.slips_one_in, self._skill = _LEVELS[level]
        if not self.notice_ms:
            self.keep_pace(self.pace_ms)
        self._changed_at = 0
        self._look_at = self._press_at = self._let_go_at = NEVER
        self._buttons = 0  # the bit mask that it means to press
        self._slot = NOWHERE  # the card among those buttons, if any

    def keep_pace(self, pace_ms: int) -> None:
        """Play at this pace, with the reactions that usually go with it."""
        self.pace_ms = pace_ms
        self.notice_ms = min(130 + pace_ms * 2 // 9, 1500)

    def notice(self, event: int, seat: int) -> None:
        match = self.match
        if event == events.DEAL:
            self._let_go()
        if match.phase != phases.PLAY and match.phase != phases.RACE:
            self._look_at = self._press_at = NEVER
        elif event <= events.MOVE or event > events.LAST_LOGGED or seat == self.seat:
            self._changed_at = match.now
            self._look_at = min(self._look_at, match.now + self.notice_ms)
        self.due = min(self._look_at, self._press_at, self._let_go_at)

    def act(self) -> None:
        now = self.match.now
        if self._let_go_at <= now:
            self._let_go()
        if self._press_at <= now:
            self._press_at = NEVER
            self.press(self._slip() or self._buttons)
            self._changed_at = now
            self._look_at = now + self.notice_ms  # even if the press came to nothing
        elif self._look_at <= now:
            self._look_at = NEVER
            self._look()
        self.due = min(self._look_at, self._press_at, self._let_go_at)

    def press(self, buttons: int) -> None:
        self._let_go()
        for button in range(MENU):
            if buttons >> button & 1:
                self.match.controls.take(self.seat * KEYS_PER_SEAT + button, True)
        self._let_go_at = self.match.now + _HOLD_MS

    def _let_go(self) -> None:
        self._let_go_at = NEVER
        controls = self.match.controls
        for button in range(MENU):
            if controls.down[self.seat] >> button & 1:
                controls.take(self.seat * KEYS_PER_SEAT + button, False)

    def _look(self) -> None:
        match = self.match
        seat = self.seat
        if match.game.slap_from[seat] != NEVER:
            self._plan_slap()
        elif match.able >> seat & 1:
            if self._press_at == NEVER or self._slot == NOWHERE or not self._is_legal(self._slot):
                self.plan_card()
        elif match.settings.flip != "call" or match.passed >> seat & 1 or match.first_out != NOBODY:
            self._press_at = NEVER
        elif self._press_at == NEVER or self._slot != NOWHERE:
            self.plan(ARROWS, self._changed_at + self._about(self.pace_ms))

    def plan(self, buttons: int, at: int) -> None:
        """Press those buttons at that time, in place of any other plan."""
        self._buttons = buttons
        self._slot = LOWEST_BIT[buttons & CARD_BUTTONS] if buttons & CARD_BUTTONS else NOWHERE
        self._press_at = max(at, self.match.now + 1)

    def _about(self, mean_ms: int) -> int:
        """From 60% to 140% of the mean, most often near the middle."""
        spread = 600 + self.rng.below(401) + self.rng.below(401)
        return min(mean_ms * spread // 1000, _LONGEST_THOUGHT_MS)

    def _plan_slap(self) -> None:
        match = self.match
        seat = self.seat
        at = self._changed_at + self._about(self.notice_ms + _REACH_FOR_PILE_MS)
        if self._press_at != NEVER and self._slot == NOWHERE:
            at = self._press_at  # its hand is already on the way
        at = max(at, match.game.slap_from[seat] + self.notice_ms)
        self.plan(match.game.best_press(seat), max(at, match.referee.slap_locked_until[seat]))

    def _is_legal(self, slot: int) -> bool:
        target = self.match.game.aim(self.seat, slot, False)
        return target >= 0 or target == ASIDE

    def plan_card(self) -> None:
        match = self.match
        seat = self.seat
        buttons = match.game.best_press(seat, self._skill, self.rng.below(SLOTS))
        if self._press_at != NEVER:  # its first choice was taken, but it has read the table
            at = match.now + self._about(self.pace_ms // 3)
        elif match.table.slots[seat][LOWEST_BIT[buttons & CARD_BUTTONS]].count:
            at = self._changed_at + self._about(self.pace_ms)
        else:  # an empty slot takes no reading
            at = self._changed_at + self._about(self.pace_ms // 3)
        self.plan(buttons, max(at, match.referee.free_at[seat], match.naps_until[seat]))

    def _slip(self) -> int:
        """Now and then, the bit of a card that fits nowhere. Otherwise 0."""
        if self._slot == NOWHERE or not self.slips_one_in or self.rng.below(self.slips_one_in):
            return 0
        for offset in range(1, SLOTS):
            slot = (self._slot + offset) % SLOTS
            if self.match.game.aim(self.seat, slot, False) == NOWHERE:
                return 1 << slot
        return 0


class Quirky(Robot):
    """The ladder's robots that have a habit for a child to notice, and to make use of."""

    def __init__(self, match: "Round", seat: int, level: int, rng: "Rng") -> None:
        super().__init__(match, seat, level, rng)
        self._level = level
        self._usual_pace_ms = self.pace_ms
        self._plays = 0

    def notice(self, event: int, seat: int) -> None:
        if event == events.DEAL:
            self._plays = 0
            self.keep_pace(self._usual_pace_ms)
        elif event == events.PLAY and self._level == COPYCAT:
            self.keep_pace(self._usual_pace_ms if seat == self.seat else _COPY_MS)
        elif event == events.PLAY and seat == self.seat:
            self._plays += 1
            if self._level == HOPPY:
                self._hop()
            elif self._level == DOZY and self._plays % _CARDS_TO_A_NAP == 0:
                self.match.naps_until[seat] = self.match.now + _NAP_MS
        elif event == events.FLIP and self._level == COPYCAT:
            self.keep_pace(self._usual_pace_ms)
        if self._level == OOPS:  # once a slip has cost it cards, it takes care
            self.slips_one_in = 0 if self.match.penalised >> self.seat & 1 else _OOPS_ONE_IN
        super().notice(event, seat)

    def _hop(self) -> None:
        """Play straight on if it can, and then get its breath back."""
        if self._plays < _HOPS and self.match.game.best_press(self.seat):
            self.keep_pace(_HOP_MS)
            return
        self.keep_pace(self._usual_pace_ms + (self._plays - 1) * _BREATH_MS)
        self._plays = 0


class Buddy(Robot):
    """The robot that goes at its opponent's pace, judged only by what happens on the table.

    In its first round with someone, it times their cards. After that its pace changes only between
    rounds, by the margin of each result, so it is never seen to ease off when it is ahead.
    """

    def __init__(self, match: "Round", seat: int, level: int, rng: "Rng") -> None:
        super().__init__(match, seat, level, rng)
        people = [each for each, player in enumerate(match.players) if player == PERSON]
        self._rival = people[0] if people else 0 if seat else 1
        self._thinking_since = 0
        self._timed = 0

    def notice(self, event: int, seat: int) -> None:
        match = self.match
        if event == events.DEAL and match.pace_ms:
            self._set_pace(match.pace_ms)
        elif event == events.ROUND:
            self._learn_from_result(seat)
        elif not match.pace_ms and (event <= events.MOVE or event == events.OPEN):
            self._time_rival(event, seat)
        super().notice(event, seat)

    def _time_rival(self, event: int, seat: int) -> None:
        now = self.match.now
        if event == events.PLAY and seat == self._rival:
            self._timed += 1
            took_ms = now - self._thinking_since
            self._set_pace(self.pace_ms + (took_ms - self.pace_ms) // self._timed)
        could_play = self.match.able >> self._rival & 1  # before this event
        if seat == self._rival or self.match.settings.hands == "hidden" or not could_play:
            self._thinking_since = now

    def _learn_from_result(self, winner: int) -> None:
        match = self.match
        if winner != NOBODY:
            margin = match.progress(self.seat) - match.progress(self._rival)
            step = 100 + _LEAST_STEP_PERCENT + margin * margin // _ROUT
            if winner == self.seat:
                self._set_pace(self.pace_ms * step // 100)
            elif winner == self._rival:
                self._set_pace(self.pace_ms * 100 // step)
        match.pace_ms = self.pace_ms

    def _set_pace(self, pace_ms: int) -> None:
        self.keep_pace(max(_QUICKEST_MS, min(pace_ms, _SLOWEST_MS)))
