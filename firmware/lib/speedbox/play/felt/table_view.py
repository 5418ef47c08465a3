"""Keeps the felt's scene up to date with a match, in steps so short that no press waits for one."""

from micropython import const

from speedbox.base.keys import SLOTS
from speedbox.base.sitters import PEOPLE
from speedbox.base.words import _
from speedbox.catalog import access
from speedbox.catalog.games import entry
from speedbox.engine import events, phases
from speedbox.engine.match import DEAL_MS
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.round import FLIP_MS
from speedbox.engine.timeline import RESUME_MS
from speedbox.play.felt import places, shows
from speedbox.play.felt.cards_view import CardsView, Motion
from speedbox.play.felt.message_view import Hints, MessageView
from speedbox.play.felt.scene import Recall, Scene, courts, slot_at
from speedbox.play.felt.shows import GONE, MOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.base.fixture import Fixture
    from speedbox.engine.match import Match
    from speedbox.play.felt.scene import FeltPainter
    from speedbox.ui.mode import Mode


_BEATS = const(3)
_BEFORE_THE_SLOTS = const(2)  # of the looks

_SMILE_MS = const(700)
_FROWN_MS = const(900)
_DANCE_MS = const(200)


def _set_scene(match: "Match", fixture: "Fixture", people: "list[int]") -> Scene:
    """Cards that several people read take on what any of them needs."""
    game, seats = match.game, match.table.seats
    shares_a_pile = game.LAYOUT == "hands" and seats == 2 and len(game.targets) == 1
    scene = Scene("shared" if shares_a_pile else game.LAYOUT, seats)
    scene.backs[:] = bytes(fixture.backs)
    scene.felts[:] = bytes(fixture.felts)
    scene.courts = courts()
    scene.go = _(game.SHOUT) if match.settings.game == "spit" else _("Go!")
    scene.banners = _("Slap!"), _(game.SHOUT)
    for seat in people:
        needs = match.access[seat]
        scene.looks[seat] = shows.FOUR_COLOURS * bool(needs & access.FOUR_COLOURS)
        scene.looks[seat] += shows.LARGE_PRINT * bool(needs & access.LARGE_PRINT)
        scene.shared_look |= scene.looks[seat]
        scene.still = scene.still or bool(needs & access.LESS_MOTION)
    readers = [seat for seat in people if scene.looks[seat] & shows.LARGE_PRINT]
    if len(readers) == 1:
        scene.reader = readers[0]
    if len(people) == 1:
        scene.viewer = people[0]
        scene.looks[:] = bytes((scene.shared_look,)) * seats
    return scene


class TableView:
    def __init__(self, match: "Match", mode: "Mode", painter: "FeltPainter") -> None:
        """A linked box shows only its `own_seat`, which plays with seat 1's buttons."""
        own_seat, sitters = mode.own_seat, mode.fixture.sitters
        people = mode.people() if own_seat == NOBODY else [own_seat]
        people = [seat for seat in people if sitters[seat] < PEOPLE]  # not a lesson's puppet
        self.is_watched = mode.watched
        self._match = match
        self._painter = painter
        self.scene = scene = _set_scene(match, mode.fixture, people)
        scene.swapped = own_seat == 1
        self.recall = recall = Recall(match, scene, sum([1 << seat for seat in people]))
        self.hints = hints = Hints(recall, mode.fixture.hints)
        self._motion = Motion(recall)
        self._messages = messages = MessageView(recall, hints, mode)
        self._cards = cards = CardsView(recall, hints, painter)
        seats = SeatView(recall, mode.fixture)
        self.draw_play = cards.draw_play

        # The table is looked over one of these, for one seat, at a time.
        self._looks = (
            hints.look,
            messages.choose_banner,
            cards.show_pile,
            messages.show,
            seats.show_sitter,
            seats.show_race,
            self._motion.look,
            messages.show_banner,
            seats.show_dancer,
        )
        self._all_parts = (len(self._looks) + SLOTS) * match.table.seats
        self._part = 0
        self._expires = -NEVER
        self._finishing = self._hurrying = self._is_open = False

    def coach(self, seat: int, button: int, far: bool = False) -> None:
        """For a lesson: point at one of the seat's buttons, until it is -1.

        With `far`, show that its card must be aimed. In place of a button, give a message.
        """
        self.hints.cue[seat] = button
        self.hints.far[seat] = far
        self.look_again()

    def lift(self, seat: int, slot: int) -> None:
        """Show at once that a card has been pressed, and is waiting, until `slot` is -1."""
        self._cards.lifted[seat] = slot
        button = slot_at(seat, slot) + places.BUTTON
        if slot >= 0 and self.scene.values[button] <= shows.HINTED:
            self.scene.put(button, shows.LIFTED)
            self._painter.rush(button)
        self.look_again()

    def words(self) -> "list[str]":
        """All that is written on the felt."""
        import speedbox.play.felt.wording  # in this form, a box does not load it ahead

        return speedbox.play.felt.wording.written(self.scene)

    def note(self, event: int, seat: int) -> None:
        self.recall.note(event, seat)
        self._motion.note(event, seat)
        self._finishing = True
        self._expires = -NEVER
        while event == events.ROUND and self._is_open and self._painter.step(-NEVER):
            pass  # the last card must not wait for the result to be saved

    def note_box(self, jammed_key: int, battery_low: bool) -> None:
        """What no event tells of. Call it whenever there is nothing else to do."""
        messages, hurrying = self._messages, self._match.hurrying
        same = jammed_key == messages.jammed_key and battery_low == messages.battery_low
        if not same or hurrying != self._hurrying:
            messages.jammed_key = jammed_key
            messages.battery_low = battery_low
            self._hurrying = hurrying
            self.look_again()

    def look_again(self) -> None:
        self._expires = -NEVER

    def draw_everything(self) -> None:
        """In one go, for when no press can be waiting."""
        self._start_looking()
        while self._part < self._all_parts:
            self._look_at_next_part()
        self._painter.open(self.scene)
        self._is_open = True

    def step(self) -> bool:
        """Do a little work. Returns False once all is up to date."""
        now = self._match.now
        if self._finishing:  # the rest of the cards that were rushed comes before all else
            self._finishing = self._painter.step(-NEVER)
        elif now >= self._expires:
            self._start_looking()
        elif self._part < self._all_parts:
            self._look_at_next_part()
        else:
            return self._painter.step(now)
        return True

    def close(self) -> None:
        self._painter.close()

    def _start_looking(self) -> None:
        match = self._match
        recall = self.recall
        recall.expires = self._expires = NEVER
        self._part = recall.countdown = 0
        phase = match.phase
        if phase == phases.DEAL or phase == phases.FLIP or phase == phases.RESUME:
            ms = DEAL_MS if phase == phases.DEAL else FLIP_MS if phase == phases.FLIP else RESUME_MS
            recall.countdown = _BEATS - max(0, recall.beat(match.deadline - ms, ms // _BEATS))

    def _look_at_next_part(self) -> None:
        seats = self._match.table.seats
        seat = self._part % seats
        look = self._part // seats - _BEFORE_THE_SLOTS
        if 0 <= look < SLOTS:
            self._cards.show_slot(seat, look)
        else:
            self._looks[_BEFORE_THE_SLOTS + (look if look < 0 else look - SLOTS)](seat)
        self._part += 1
        if self._part == self._all_parts:
            self._expires = self.recall.expires


class SeatView:
    """What stands round a seat's cards: its animal, its place in the race, and what it has won."""

    def __init__(self, recall: "Recall", fixture: "Fixture") -> None:
        settings = fixture.settings
        self._recall = recall
        self._sitters = fixture.sitters
        counts_wins = entry(settings.game).has_wins and not recall.match.alone
        self._wins_needed = settings.wins if counts_wins else 0
        for seat, prize in enumerate(fixture.prizes):
            if recall.match.present >> seat & 1:
                recall.scene.put(seat * places.PER_SEAT + places.PLAQUE, seat)
                recall.scene.put(seat * places.PER_SEAT + places.MEDAL, prize)

    def show_sitter(self, seat: int) -> None:
        match = self._recall.match
        scene = self._recall.scene
        first = seat * places.PER_SEAT
        scene.put(first + places.SIDE, min(match.table.side[seat].count, MOST))
        if not match.present >> seat & 1:
            return
        scene.put(first + places.DRAW, min(match.table.draw[seat].count, MOST))
        scene.put(first + places.FACE, self._sitters[seat] * shows.MOODS + self._mood(seat))
        needed = self._wins_needed
        scene.put(first + places.WINS, needed * shows.NEEDED + min(match.scores[seat], needed))
        handicap = match.bolts(seat)
        if handicap < 0:
            burdened = match.extra_cards > 0 if seat else match.extra_cards < 0
            handicap = shows.EXTRA_CARDS if burdened else shows.EVEN
        scene.put(first + places.HANDICAP, handicap)

    def show_race(self, seat: int) -> None:
        match = self._recall.match
        if not match.present >> seat & 1:
            return
        own = match.progress(seat)
        ahead = not match.alone
        for other in range(match.table.seats):
            if other != seat and match.progress(other) >= own:
                ahead = False
        if match.phase >= phases.RESULT:
            ahead = seat == match.gainer
        first = seat * places.PER_SEAT
        self._recall.scene.put(first + places.PROGRESS, own)
        self._recall.scene.put(first + places.CROWN, 1 if ahead else 0)

    def show_dancer(self, seat: int) -> None:
        recall = self._recall
        dancer = GONE
        if recall.match.phase >= phases.RESULT and recall.bannered >> seat & 1:
            dancer = 2 * self._sitters[seat]
            if not recall.scene.still:
                dancer += recall.beat(recall.ended_at, _DANCE_MS) & 1
        recall.scene.put(seat * places.PER_SEAT + places.DANCER, dancer)

    def _mood(self, seat: int) -> int:
        """Losing leaves a face calm: only a slip brings a frown."""
        recall = self._recall
        if recall.match.phase >= phases.RESULT:
            return shows.HAPPY if seat == recall.match.gainer else shows.CALM
        if recall.before(recall.misplayed_at[seat] + _FROWN_MS):
            return shows.SAD
        return shows.HAPPY if recall.before(recall.played_at[seat] + _SMILE_MS) else shows.CALM
