"""The kinds of play that count towards a family's records."""

from micropython import const

from speedbox.base.sitters import ROBOT
from speedbox.base.words import _
from speedbox.catalog.robots import BUDDY, LADDER
from speedbox.modes.counted import Counted, is_usual_deal
from speedbox.saved import children, prizes, results, unfinished
from speedbox.saved.fields import PROGRESS
from speedbox.saved.pairs import Pair
from speedbox.saved.results import Results
from speedbox.saved.unfinished import HELPED, PAUSED, SLIPPED
from speedbox.ui import routes
from speedbox.ui.parts import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.ui.navigator import Route


LOSSES_FOR_OFFER = const(2)

_FREE_PAUSES = const(2)  # in a round: enough for a doorbell, and too few to plan by


class Friends(Counted):
    """A match between people, or a scenario's. Two of them keep a running score and a handicap."""

    NAME = "match"
    CALLS_ROBOT = True

    def count_match(self, match: "Match", flaws: int = 0) -> None:
        super().count_match(match, flaws)
        if len(self.fixture.sitters) > 2:
            return
        pair = Pair(self.saved, self.fixture.sitters, match.settings.game)
        if match.settings.handicap == "auto":
            pair.set_evened(match.handicap)
        if match.champion >= 0:
            pair.set_wins(match.champion, pair.wins(match.champion) + 1)

    def offers_handicap(self, match: "Match", seat: int) -> bool:
        sitters = self.fixture.sitters
        if len(sitters) > 2 or ROBOT + BUDDY in sitters or match.settings.handicap:
            return False
        return self.losses[seat] >= LOSSES_FOR_OFFER


class Ladder(Friends):
    """One child against the robots. Each has three stars to give; the first brings its medal."""

    NAME = "ladder"
    CALLS_ROBOT = False

    _drawn: "tuple[Match, int] | None" = None  # a match that has had only draws, and its flaws

    def after_match(self) -> "Route | None":
        """A medal leads to the next robot, even if this match came from the waiting list."""
        if not self.medal:
            return None
        seat = self.people()[0]
        self.saved.set_game(self.fixture.settings.game)
        self.saved.set_lone_child(seat, self.fixture.sitters[seat])
        return routes.ready(seat)

    def count_match(self, match: "Match", flaws: int = 0) -> None:
        """What earlier rounds had is kept with the waiting match, so it outlasts the power."""
        seat, level = self.people()[0], max(self.fixture.levels)
        child = self.fixture.sitters[seat]
        earlier = unfinished.find(self.saved, self.fixture)
        flaws |= earlier.flaws if earlier else 0
        flaws |= self._drawn[1] if self._drawn and self._drawn[0] is match else 0
        flaws |= HELPED if match.stats.helped >> seat & 1 else 0
        flaws |= PAUSED if match.stats.pauses > _FREE_PAUSES else 0
        flaws |= SLIPPED if match.referee.misplays[seat] else 0
        self._drawn = None if any(match.wins) else (match, flaws & SLIPPED)
        self.medal, self.stars, self.prize, self.withheld = 0, 0, None, ""
        if level == BUDDY:
            self.saved.write(PROGRESS + child, children.PACE_MS, match.pace_ms, 2)
        elif seat == match.champion and level in LADDER:
            is_unbeaten = sum(match.wins) == match.wins[seat] > 1
            stars = results.WON | results.UNBEATEN * is_unbeaten
            self._award(child, level, stars | (0 if flaws & SLIPPED else results.FLAWLESS), flaws)
        super().count_match(match, flaws)

    def _award(self, child: int, level: int, stars: int, flaws: int) -> None:
        """Help and pauses can take a child to bronze, and no further."""
        kept = Results(self.saved, child, self.fixture.settings.game)
        stars &= ~kept.stars(level)
        if stars and flaws & (HELPED | PAUSED) and results.medal(level) > results.BRONZE:
            without_help = _("Win without help for this robot's prizes")
            self.withheld = without_help if flaws & HELPED else _("Too many pauses for a prize")
            return
        had = prizes.newest(self.saved, child)
        kept.award(level, stars)
        self.stars, newest = stars, prizes.newest(self.saved, child)
        if newest > had:
            page = routes.prizes(child, routes.ready(self.people()[0]))
            self.prize = Choice(prizes.Prize(newest).picture, "New prize", page)
        if stars & results.WON:
            self.saved.write(PROGRESS + child, children.ROBOT_LEVEL, 0)
            self.medal = results.medal(level)


class AgainstTheClock(Counted):
    """Against the clock: one child clears a deal alone, for a best time."""

    NAME = "clock"
    TIMED = True

    def count_match(self, match: "Match", flaws: int = 0) -> None:
        """It is one round, so it never waits to be resumed."""

    def count_win(self, child: int) -> None:
        """Nobody has been beaten."""

    def count_child(self, match: "Match", seat: int, child: int) -> None:
        self.withheld = ""
        if seat != match.winner:
            return
        if match.stats.pauses:
            self.withheld = _("A round with a pause sets no record")
        elif not is_usual_deal(match, seat):
            self.withheld = _("Only the usual deal sets a record")
        else:
            old, new = self.count_time(match, seat, results.CLOCK)
            self.news[seat] = _("Best time yet!") if new != old else ""
