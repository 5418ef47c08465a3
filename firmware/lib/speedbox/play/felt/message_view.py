"""What each seat is told: a hint, a message, and a banner in place of its row."""

from micropython import const

from speedbox.base.keys import KEYS_PER_SEAT, LEFT, MENU, RIGHT, SLOTS
from speedbox.engine import phases, prompts
from speedbox.engine.cards import RANK, RANKS
from speedbox.engine.phases import NOBODY
from speedbox.engine.table import NOWHERE
from speedbox.play.felt import places, shows
from speedbox.play.felt.cards_view import FLIGHT_MS
from speedbox.play.felt.shows import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.play.felt.scene import Recall
    from speedbox.ui.mode import Mode


HINT_MS = const(4000)
_BLINK_MS = const(600)
_EXPLAIN_MS = const(2500)

_GO_MS = const(700)
_WAITING_MS = const(1200)  # before a beginner is told that there is nothing to play
_FITS_MS = const(1250)  # for each pair of the ranks that would fit
_DIAL_STEP_MS = const(1000)
_STEPS_A_DIAL = const(30)
_DESERTED_MS = const(12_000)
# All that is shown of a player who is not at this screen. The rest is for the player to act on.
_PUBLIC = bytes((prompts.LOCKED, prompts.PENALTY, prompts.RESTING, prompts.NAPPING, prompts.PASSED))


class Hints:
    """Which button each seat is being shown: a hint's, or a lesson's."""

    def __init__(self, recall: "Recall", beginners: int) -> None:
        seats = recall.match.table.seats
        self._recall = recall
        self.beginners = beginners & recall.open_hands  # a bit for each seat that gets hints
        self.cue = [NOWHERE] * seats  # see `TableView.coach`
        self.far = bytearray(seats)

        self.button = [NOWHERE] * seats  # the one to press
        self.target = [NOWHERE] * seats  # that it would play on or slap; below 0 if none
        self.lit = bytearray(seats)  # the marks blink
        self.on_hint: Callable[[int, int], None] | None = None  # given the seat, and its slot

    def is_puzzled(self, seat: int) -> bool:
        """Whether a beginner has just pressed a wrong card."""
        if not self.beginners >> seat & 1 or self._recall.match.phase != phases.PLAY:
            return False
        return self._recall.before(self._recall.misplayed_at[seat] + _EXPLAIN_MS)

    def look(self, seat: int) -> None:
        recall = self._recall
        match = recall.match
        button = target = NOWHERE
        since = max(recall.played_at[seat], recall.opened_at, 0)
        if 0 <= self.cue[seat] <= RIGHT:
            button = self.cue[seat]
        elif not self.beginners >> seat & 1:
            pass
        elif match.may_slap(seat):
            if match.prompt(seat) == prompts.SLAP_SMALLER:
                button = self._best_button(seat, MENU)
        elif self.is_puzzled(seat):
            since = match.referee.locked_until[seat]
            if not recall.before(since):
                button = self._best_button(seat, SLOTS)
        elif match.phase == phases.PLAY and not recall.before(since + HINT_MS):
            since += HINT_MS
            button = self._best_button(seat, SLOTS)

        if button >= LEFT:
            target = match.game.pile_at(seat, button)
        elif button >= 0 and match.phase == phases.PLAY:
            target = match.game.aim(seat, button, self.far[seat] != 0)
        is_new = 0 <= button < SLOTS and self.button[seat] < 0 and self.cue[seat] < 0
        if is_new and self.on_hint and not self.is_puzzled(seat):
            self.on_hint(seat, button)
        self.button[seat] = button
        self.target[seat] = target
        steady = recall.scene.still
        self.lit[seat] = button >= 0 and (steady or not recall.beat(since, _BLINK_MS) & 1)
        aim = recall.targets[target] if target >= 0 else GONE
        recall.scene.put(seat * places.PER_SEAT + places.AIM, aim)

    def _best_button(self, seat: int, below: int) -> int:
        buttons = self._recall.match.game.best_press(seat)
        for button in range(below):
            if buttons >> button & 1:
                return button
        return NOWHERE


class MessageView:
    """What each seat is told: a message, and a banner in place of its row."""

    def __init__(self, recall: "Recall", hints: "Hints", mode: "Mode") -> None:
        self._recall = recall
        self._hints = hints
        self._mode = mode
        self._banners = bytearray(recall.match.table.seats)
        self._tiles = bytearray(places.TILES)
        self.jammed_key = -1
        self.battery_low = False

    def choose_banner(self, seat: int) -> None:
        """One that is no longer wanted goes now, before its row comes back."""
        recall = self._recall
        match = recall.match
        banner = GONE
        if prompts.SLAP_ANY <= match.prompt(seat) <= prompts.SLAP_SMALLER:
            if recall.people >> seat & 1 or self._mode.watched or not recall.people:
                banner = shows.SLAP
        elif match.phase >= phases.RESULT and seat == match.gainer:
            if not recall.before(recall.ended_at + FLIGHT_MS):  # the last card has landed
                banner = shows.SHOUT
        self._banners[seat] = banner
        recall.bannered |= 1 << seat
        if banner == GONE:
            recall.bannered ^= 1 << seat
            self.show_banner(seat)

    def show_banner(self, seat: int) -> None:
        self._recall.scene.put(seat * places.PER_SEAT + places.BANNER, self._banners[seat])

    def show(self, seat: int) -> None:
        recall = self._recall
        match = recall.match
        recall.before(match.changes_at(seat))
        message = self._message(seat, match.prompt(seat)) if match.present >> seat & 1 else 0
        tiles = self._tiles
        tiles[0] = tiles[1] = tiles[2] = GONE
        self._fill_in(seat, message)
        first = seat * places.PER_SEAT
        recall.scene.put(first + places.MESSAGE, message or GONE)
        for tile in range(places.TILES):
            recall.scene.put(first + places.TILE + tile, tiles[tile])

    def _message(self, seat: int, prompt: int) -> int:
        """The most pressing comes first."""
        recall = self._recall
        match = recall.match
        hints = self._hints
        button = hints.button[seat]
        if hints.cue[seat] > MENU:
            return hints.cue[seat]
        if hints.cue[seat] >= 0 and hints.far[seat]:
            return shows.AIM_FAR
        if self._mode.watched and button < SLOTS and match.phase != phases.FLIP:
            return shows.WATCH if self._mode.NAME == "lesson" else shows.DEMO
        if hints.cue[seat] >= 0 or button >= SLOTS:
            return shows.PRESS
        if match.phase >= phases.RESULT:
            return self._verdict(seat, prompt)
        if recall.people and not recall.people >> seat & 1:
            return self._seen_from_across(seat, prompt)
        if prompt == prompts.READY:
            return shows.LAMPS + (recall.countdown or 3)
        if prompt <= prompts.LOCKED and match.game.fits and hints.is_puzzled(seat):
            return prompt if prompt == prompts.PICK_RANK else shows.WOULD_FIT
        return prompt or self._aside(seat)

    def _seen_from_across(self, seat: int, prompt: int) -> int:
        for public in _PUBLIC:
            if prompt == public:
                return prompt
        hurries = self._recall.match.hurrying and self._recall.robots >> seat & 1
        return shows.HURRYING if hurries else prompts.QUIET

    def _aside(self, seat: int) -> int:
        """What there is to say when the rules have nothing."""
        recall = self._recall
        match = recall.match
        if self.jammed_key // KEYS_PER_SEAT == seat:
            return shows.JAMMED
        if self._is_deserted(seat):
            return prompts.NAPPING
        if match.controls.latched_aim >> seat & 1:
            return shows.AIMING_FAR
        if self._hints.target[seat] >= 0:
            return self._reason(seat)
        if recall.before(recall.opened_at + _GO_MS):
            return shows.LAMPS
        if match.game.turn == seat:
            return shows.YOUR_TURN
        if match.table.seats == 2 and self._is_deserted(1 - seat):
            return shows.CALL_A_ROBOT
        if match.alone:
            return shows.CLOCK
        if self._hints.beginners >> seat & 1 and not match.able >> seat & 1:
            since = max(recall.played_at[seat], recall.opened_at)
            if match.phase == phases.PLAY and not recall.before(since + _WAITING_MS):
                return shows.NOTHING_YET
        return shows.BATTERY_LOW if self.battery_low else prompts.QUIET

    def _is_deserted(self, seat: int) -> bool:
        """Whether a person was dealt in there, and only others have touched a button for long."""
        mode = self._mode
        if not (mode.CALLS_ROBOT and mode.present and self._recall.people >> seat & 1):
            return False
        return not mode.present >> seat & 1 and not self._recall.before(_DESERTED_MS)

    def _verdict(self, seat: int, prompt: int) -> int:
        match = self._recall.match
        raced = match.slapper != NOBODY and match.game.takers[0] != NOBODY
        if raced and seat == match.slapper:
            return shows.SLAPPED_FIRST
        lost = shows.OUTSLAPPED if raced else shows.GOOD_TRY
        return prompt or (shows.WON if seat == match.gainer else lost)

    def _reason(self, seat: int) -> int:
        """How a hinted card's rank stands to the one that it would cover."""
        game = self._recall.match.game
        covered = self._covered(seat)
        if not game.fits:  # a game of pairs
            twins = 0
            for target in game.targets:
                twins += RANK[target.face] == RANK[covered]
            return shows.SAME_RANK if twins > 1 and game.ROWS_ARE_CENTRE else shows.PRESS
        card = self._hinted(seat)
        if not (RANK[card] and RANK[covered]):
            return shows.ANY_RANK
        rise = game.rise(card, covered)
        return shows.HIGHER if rise > 0 else shows.LOWER if rise else shows.SAME_RANK

    def _covered(self, seat: int) -> int:
        return self._recall.match.game.targets[self._hints.target[seat]].face

    def _hinted(self, seat: int) -> int:
        """Where no rank fits on another, a card is open because it has a twin."""
        match = self._recall.match
        if not match.game.fits:
            return self._covered(seat)
        return match.table.slots[seat][self._hints.button[seat]].face

    def _fill_in(self, seat: int, message: int) -> None:
        """The tiles that `wording` leaves open."""
        recall = self._recall
        tiles = self._tiles
        if prompts.STUCK <= message <= prompts.PICK_CARD:
            tiles[2] = shows.DIAL + recall.countdown - 1 if recall.countdown else shows.BLANK
        elif shows.HIGHER <= message <= shows.ANY_RANK:
            tiles[0] = recall.cards[self._covered(seat)] >> 2
            tiles[2] = recall.cards[self._hinted(seat)] >> 2
        elif message == shows.WOULD_FIT:
            self._list_fits(seat)
        elif message == shows.PRESS or message == shows.AIM_FAR:
            tiles[1 if message == shows.PRESS else 2] = shows.KEY + self._hints.button[seat]
        elif message == shows.JAMMED:
            tiles[1] = shows.KEY + self.jammed_key % KEYS_PER_SEAT
        elif message == shows.CLOCK:  # the first dial turns, and a full one joins it now and then
            steps = recall.beat(recall.match.stats.opened_at, _DIAL_STEP_MS)
            tiles[0] = shows.DIAL + steps % 3
            for tile in range(1, places.TILES):
                tiles[tile] = shows.DIAL + 2 if steps >= tile * _STEPS_A_DIAL else shows.BLANK

    def _list_fits(self, seat: int) -> None:
        """The ranks that would go on any pile, in order, two at a time."""
        recall = self._recall
        game = recall.match.game
        ranks = count = 0
        for pile in game.targets:
            ranks |= game.fits[pile.face]
        for rank in range(1, RANKS + 1):
            count += ranks >> rank & 1
        pairs = max(1, (count + 1) // 2)
        pair = recall.beat(recall.misplayed_at[seat], 2 * _FITS_MS // max(2, pairs)) % pairs
        self._tiles[0] = self._tiles[2] = shows.BLANK
        place = 0
        for rank in range(1, RANKS + 1):
            if ranks >> rank & 1:
                if place // 2 == pair:
                    self._tiles[2 * (place & 1)] = recall.cards[rank << 2] >> 2
                place += 1
