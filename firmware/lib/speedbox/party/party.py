"""The party that is on: its plan and its journal, kept in the saved data."""

from micropython import const

from speedbox.base.fixture import Fixture
from speedbox.base.sitters import CHILDREN, PEOPLE
from speedbox.base.words import _
from speedbox.catalog.games import NAMES as GAMES
from speedbox.catalog.games import entry
from speedbox.catalog.settings import Settings
from speedbox.party.journal import Journal
from speedbox.party.steps import ENTERED, JOINED, PLAYED, STAYS
from speedbox.saved import rules, unfinished
from speedbox.saved.children import WINS
from speedbox.saved.fields import JOURNAL, PARTY, RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from speedbox.base.rng import Rng
    from speedbox.party.contest import Contest
    from speedbox.party.steps import Groups
    from speedbox.saved.state import Saved


_PLAN = PARTY + 1
_RULES = PARTY + 2

# Places in the plan, where 0 is the usual choice.
_GAME = const(0)  # one higher than its place in the catalog; 0 for the family's game and rules
PAIRS = const(1)  # even where four could play
MORE_WINS = const(2)  # than one, for a match
FINAL_WINS = const(3)  # more again, for the final
GOAL = const(4)
YOUNG = const(5)  # three bytes each: a bit for each sitter
GUESTS = const(8)

_USUAL_GUESTS = const(0b1111)
_GOALS = b"\5\7\3"
_ROUND_S = const(80)
_WHOLE_GAME_S = const(780)  # of a game that is not played in rounds
_CHANGE_SEATS_S = const(30)

MODE = "party"
_SET_ASIDE = PARTY + 5  # the rounds of the last match, if the host named its winner instead
_FIELD_BYTES = const(255)

# Each about evens out a player who takes 4 s a card against others who take 2 s.
_YOUNG_STEPS = {"speed": 6, "california": 8}  # of handicap, where its steps are cards
_YOUNG_BOLT_STEPS = const(35)  # and where they are not
_YOUNG_CARDS = const(11)  # let off in a heat, where there is no handicap


class Plan:
    """What the host has chosen: the guests, the game and its rules. It outlasts any one party."""

    def __init__(self, saved: "Saved", seats: int) -> None:
        self.saved = saved
        self._seats = seats  # that this box has
        self._last_asked: tuple[object, ...] = ()  # of `settings`, which most pages need
        self._last_settings = Settings()

    def option(self, place: int) -> int:
        value: int = self.saved.read(_PLAN, place)
        return value

    def set_option(self, place: int, value: int) -> None:
        self.saved.write(_PLAN, place, value)

    def listed(self, place: int) -> "list[int]":
        """The GUESTS or the YOUNG."""
        bits = self.saved.read(_PLAN, place, 3) ^ (_USUAL_GUESTS if place == GUESTS else 0)
        return [sitter for sitter in range(PEOPLE) if bits >> sitter & 1]

    def toggle(self, place: int, sitter: int) -> None:
        self.saved.write(_PLAN, place, self.saved.read(_PLAN, place, 3) ^ 1 << sitter, 3)

    def invite(self, guests: "Iterable[int]") -> None:
        """These, and nobody else."""
        for sitter in set(self.listed(GUESTS)) ^ set(guests):
            self.toggle(GUESTS, sitter)

    def game(self) -> str:
        chosen = self.option(_GAME)
        return GAMES[(chosen - 1) % len(GAMES)] if chosen else str(self.saved.game())

    def rules(self) -> Settings:
        """For two seats. `settings` fits them to a match."""
        game = self.game()
        kept = rules.read(self.saved.get(_RULES), game) if self.option(_GAME) else None
        return kept or _fitted(self.saved.rules(game), 2, 2)

    def keep_rules(self, settings: Settings) -> None:
        self.set_option(_GAME, GAMES.index(settings.game) + 1)
        self.saved.put(_RULES, rules.spell(_fitted(settings, 2, 2)))

    def adopt_rules(self) -> None:
        """The family's, unless the party has its own."""
        if not self.option(_GAME):
            self.keep_rules(self.rules())

    def choose_game(self, game: str) -> None:
        """It starts with the family's rules for that game."""
        if game != self.game():
            self.keep_rules(self.saved.rules(game))

    def wins(self, final: bool = False) -> int:
        """Rounds to win a match, or 0 in a game that is not played in rounds."""
        wins = 1 + self.option(MORE_WINS) + (self.option(FINAL_WINS) if final else 0)
        return min(wins, 9) if entry(self.game()).has_wins else 0

    def settings(self, seats: int, final: bool) -> Settings:
        saved = self.saved
        asked = saved.get(_PLAN), saved.get(_RULES), seats, final
        if asked != self._last_asked or not self.option(_GAME):
            settings = _fitted(self.rules(), seats, self.wins(final) or 2)
            is_damaged = settings.problem()
            self._last_asked = asked
            self._last_settings = Settings(seats=seats) if is_damaged else settings
        return self._last_settings

    def goal(self) -> int:
        """The wins that end winner stays."""
        return _GOALS[self.option(GOAL) % len(_GOALS)]

    def four_can_play(self) -> bool:
        return self._seats == 4 and not Settings(game=self.game(), seats=4).problem()

    def heat_size(self) -> int:
        return 4 if self.four_can_play() and not self.option(PAIRS) else 2

    def duration(self, matches: int) -> str:
        """About how long these will take."""
        wins = self.wins()
        match_s = (3 * wins - 1) * _ROUND_S // 2 if wins else _WHOLE_GAME_S
        minutes = matches * (match_s + _CHANGE_SEATS_S) // 60 + 1
        if minutes >= 100:
            return _("{count} hours").format(count=(minutes + 30) // 60)
        return _("{count} min").format(count=minutes if minutes < 10 else (minutes + 2) // 5 * 5)


def _fitted(wanted: Settings, seats: int, wins: int) -> Settings:
    """These house rules, less any that this many players cannot have."""
    left_out = ("seats", "wins", "handicap", "hands")
    values = {name: getattr(wanted, name) for name in wanted.unusual() if name not in left_out}
    settings = Settings(game=wanted.game, seats=seats, wins=wins, **values)
    if not settings.problem():
        return settings
    settings = Settings(game=wanted.game, seats=seats, wins=wins)
    for name in sorted(values):  # "decks" comes early, and makes room for what follows
        changed = settings.changed(name, values[name])
        settings = settings if changed.problem() else changed
    return settings


class Party(Plan):
    """Its pages hand one from each to the next, so that the journal is read only once."""

    def __init__(self, saved: "Saved", seats: int) -> None:
        super().__init__(saved, seats)
        self.journal = Journal(saved.get(JOURNAL) + saved.get(JOURNAL + 1))
        self.has_just_ended = False

    @property
    def contest(self) -> "Contest":
        return self.journal.contest

    def estimate(self, kind: "type[Contest]", hearts: int) -> str:
        contest = kind(self.heat_size(), self._goal(kind.KIND, hearts), self.listed(GUESTS))
        return self.duration(contest.matches_left())

    def begin(self, rng: "Rng", kind: int, hearts: int = 1) -> None:
        """The order of play is drawn by lot, and the game and rules become the party's own."""
        guests = self.listed(GUESTS)
        drawn = [guests.pop(rng.below(len(guests))) for _ in range(len(guests))]
        self.forget()
        self.adopt_rules()
        self.journal.begin(kind, self.heat_size(), self._goal(kind, hearts), drawn)
        self.keep()

    def choose_game(self, game: str) -> None:
        if game != self.game():
            self.forget()  # the last party, which could not be undone into another game
        super().choose_game(game)

    def helped(self, heat: "list[int]") -> "list[int]":
        """Those who get a head start in this heat."""
        young = [one for one in self.listed(YOUNG) if one in heat]
        return young if len(young) < len(heat) else []

    def next_match(self) -> Fixture:
        return self._fixture(self.contest.next_heat(), self.contest.is_final())

    def is_underway(self) -> bool:
        """Whether the next match has had a round."""
        may_be = self.contest.queue and unfinished.party_waits(self.saved)
        return bool(may_be and unfinished.recall(self.saved, self.next_match()))

    def matches_to_come(self) -> "list[Fixture]":
        heats = [heat for heat in self.contest.heats() if len(heat) > 1]
        return [self._fixture(heat, self.contest.is_final()) for heat in heats]

    def has_rounds_waiting(self) -> bool:
        """In any match to come. A change of rules would lose them."""
        matches = self.matches_to_come() if unfinished.party_waits(self.saved) else []
        return any([unfinished.recall(self.saved, each) for each in matches])

    def record(self, places: "Groups") -> None:
        self.saved.put(_SET_ASIDE, b"")
        self.journal.record(places)
        self._note_a_step()

    def change(self, what: int, who: int) -> None:
        """A step that the host takes. A match that it puts off keeps its rounds."""
        if what == JOINED and who not in self.listed(GUESTS):
            self.toggle(GUESTS, who)
        if what == ENTERED:
            match = self.next_match()
            self.saved.put(_SET_ASIDE, unfinished.recall(self.saved, match) + match.checkpoint)
            unfinished.drop(self.saved, match)
        self.journal.change(what, who, self.is_underway())
        self._note_a_step()

    def undo(self) -> None:
        last = self.journal.last()
        if not last:
            return
        what, who = last
        if what == PLAYED and who < CHILDREN:
            wins = self.saved.read(RECORDS + who, WINS, 2)
            self.saved.write(RECORDS + who, WINS, max(0, wins - 1), 2)
        self.journal.undo()
        if what <= ENTERED:
            self._restore_rounds()
        self.keep()

    def _restore_rounds(self) -> None:
        """Any rounds that the same players have now are from the match after the one undone."""
        match, rounds = self.next_match(), self.saved.get(_SET_ASIDE)
        seats = len(match.sitters)
        unfinished.drop(self.saved, match)
        if rounds:
            unfinished.keep(self.saved, match, rounds[:seats], rounds[seats:])
        self.saved.put(_SET_ASIDE, b"")

    def forget(self) -> None:
        unfinished.drop_party(self.saved)
        self.saved.put(_SET_ASIDE, b"")
        self.journal = Journal()
        self.keep()

    def keep(self) -> None:
        """It is saved with whatever else has changed, as one record."""
        data = self.journal.pack()
        self.saved.put(JOURNAL, data[:_FIELD_BYTES])
        self.saved.put(JOURNAL + 1, data[_FIELD_BYTES:])
        self.saved.put(PARTY, b"\1" if data and self.contest.queue else b"")

    def _note_a_step(self) -> None:
        self.has_just_ended = self.contest.is_over()
        self.keep()

    def _goal(self, kind: int, hearts: int) -> int:
        return self.goal() if kind == STAYS else hearts

    def _fixture(self, heat: "list[int]", is_final: bool) -> Fixture:
        settings, helped = self.settings(len(heat), is_final), self.helped(heat)
        young = [one in helped for one in heat]
        if helped and len(heat) == 2:
            settings = settings.changed("handicap", "auto")
        fixture = Fixture(settings, heat, MODE)
        if len(heat) == 2:
            steps = _YOUNG_STEPS.get(settings.game, _YOUNG_BOLT_STEPS)
            fixture.handicap = steps * (young[0] - young[1])
        else:
            fixture.head_start = bytes([_YOUNG_CARDS * each for each in young])
        return fixture
