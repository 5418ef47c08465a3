"""The page before an ordinary match, from which its game, players and rules are changed."""

from speedbox.base.sitters import CHILDREN, ROBOT
from speedbox.base.words import _, ngettext
from speedbox.catalog.access import ONE_BUTTON
from speedbox.catalog.games import entry
from speedbox.catalog.robots import LADDER, NORMAL, style
from speedbox.catalog.settings import applies
from speedbox.menus.lineup import Lineup, handicap_steps
from speedbox.modes.family import Friends, Ladder
from speedbox.saved import children, results, unfinished
from speedbox.saved.fields import PROGRESS
from speedbox.saved.pairs import Pair
from speedbox.ui import routes
from speedbox.ui.parts import Choice, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.catalog.settings import Settings
    from speedbox.saved.state import Saved
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Part


def seated(context: "Context", seats: int) -> "list[int]":
    """Who the next match is between. A seat with no buttons on this board gets a robot."""
    sitters = context.saved.sitters(seats)
    for seat in range(context.status.seats, seats):
        if sitters[seat] < CHILDREN:
            sitters[seat] = ROBOT + NORMAL
    return sitters


def family_match(
    saved: "Saved", settings: "Settings", sitters: "list[int]", alone: bool
) -> Friends:
    """With what the box has learnt of these players."""
    mode = (Ladder if alone else Friends)(saved, settings, sitters)
    if settings.handicap == "auto":
        mode.fixture.handicap = Pair(saved, sitters, settings.game).evened()
    if alone:
        mode.fixture.pace_ms = saved.read(PROGRESS + min(sitters), children.PACE_MS, 2)
    return mode


class Ready(Lineup):
    def __init__(self, context: "Context", lone_seat: "int | None") -> None:
        saved = context.saved
        if lone_seat is not None:
            saved.lone_seat = lone_seat
        self._is_from_title = lone_seat == -1
        self._alone = saved.lone_seat >= 0
        settings = saved.settings
        sitters = seated(context, settings.seats)
        super().__init__(context, family_match(saved, settings, sitters, self._alone))
        self._pair = Pair(saved, sitters, settings.game)
        self._others_waiting = unfinished.count(saved) - bool(self.scores)
        self._offers_link = self._has_company()

    def is_double_tap(self, key: int) -> bool:
        """From the title, red twice deals, however quickly."""
        return not self._is_from_title and super().is_double_tap(key)

    def heading(self) -> str:
        return _(entry(self.fixture.settings.game).label)

    def choices(self) -> "list[Choice | None]":
        settings, here = self.fixture.settings, routes.ready()
        choices = [
            self.deal_choice(),
            Choice(settings.game, "Game", routes.games(self.saved.set_game, here)),
            Choice("players", "Players", routes.seats()),
            Choice("rules", "Rules", routes.rules(settings, self._keep, here, (), self.mode)),
        ]
        if self._alone:
            choices.append(Choice("ladder", "Ladder", routes.ladder()))
            choices.append(Choice("clock", "Clock", routes.clock()))
            child = min(self.fixture.sitters)
            choices.append(Choice("records", "Medals", routes.child(child, here)))
        else:
            choices.append(Choice("robot", "Robot", self._with_robot))
            choices.append(Choice("records", "Records", routes.family(here)))
        if self._others_waiting > 0:
            waiting = Choice("waiting_list", "Waiting", routes.waiting())
            choices.insert(5 if self.scores else 4, waiting)
        elif self._is_for_a_newcomer():
            numbers = Choice("ranks", "Numbers", self._switch_deck)
            whole = Choice("whole_deck", "All cards", self._switch_deck)
            choices.insert(4, numbers if settings.ranks == 13 else whole)
        if self.scores:
            choices.insert(1, self.afresh_choice(here))
            choices.insert(4, choices.pop(5))  # the way to a robot stays on the first leaf
        if self._offers_link:
            choices.insert(4, Choice("linked", "Link", routes.link()))
        return self.with_back(choices)

    def _has_company(self) -> bool:
        cable = self.context.cable
        return cable is not None and cable.has_company() and not self._alone

    def tick(self) -> bool:
        if self._has_company() != self._offers_link:
            self._offers_link = not self._offers_link
            self.refresh()
        return super().tick()

    def _is_for_a_newcomer(self) -> bool:
        settings = self.fixture.settings
        if self.scores or not applies("ranks", settings.game) or self._other_deck().problem():
            return False
        return any([children.is_new(self.saved, sitter) for sitter in self.fixture.sitters])

    def _other_deck(self) -> "Settings":
        settings = self.fixture.settings
        return settings.changed("ranks", 10 if settings.ranks == 13 else 13)

    def _switch_deck(self) -> None:
        self._keep(self._other_deck())
        self.navigator.go(routes.ready())

    def _keep(self, settings: "Settings") -> None:
        self.saved.settings = settings

    def _with_robot(self) -> None:
        self.navigator.go(routes.ready(self.facing))

    def note(self) -> str:
        fixture, words = self.fixture, super().note()
        level = max(fixture.levels)
        if self._alone and level in LADDER and results.medal(level) > results.BRONZE:
            if handicap_steps(fixture) * (1 if fixture.levels[1] else -1) > 0 and not self.scores:
                return _("{handicap}. With help, there is no medal.").format(handicap=words)
            if max([each & ONE_BUTTON for each in fixture.access]) and not words:
                return _("One button is help, so there is no medal.")
        if self._others_waiting > 0 and not words:
            count = self._others_waiting
            return ngettext(
                "{count} other match is waiting", "{count} other matches are waiting", count
            )
        return words or (style(level) if self._alone else "")

    def beside(self, seat: int) -> "list[Part]":
        """Two friends see their running score."""
        if self._alone or self.scores or not self._pair.wins(0) + self._pair.wins(1):
            return super().beside(seat)
        return [picture("cup"), str(self._pair.wins(seat))]
