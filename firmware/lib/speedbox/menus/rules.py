"""The pages that change a match before its deal: its house rules, and who sits where."""

from speedbox.base.sitters import CHILDREN, ROBOT, level
from speedbox.base.words import N_, _
from speedbox.catalog.robots import BUDDY, LADDER
from speedbox.catalog.rules import RULES, rule
from speedbox.catalog.settings import applies
from speedbox.menus.lineup import handicap_words, side
from speedbox.menus.ready import seated
from speedbox.saved import children
from speedbox.saved.fields import PROGRESS
from speedbox.saved.results import Results
from speedbox.ui import routes
from speedbox.ui.mode import Mode
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, face, given, picture, sitter_choice, tick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.catalog.rules import Rule
    from speedbox.catalog.settings import Settings
    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell, Part


_PLACES = (N_("Here"), N_("Across"), N_("Left"), N_("Right"), N_("Extra"))


def _in_order(values: "tuple[int | str, ...]") -> "list[int | str]":
    """Words keep their order. Numbers go up, and then come those below zero."""
    words = [value for value in values if isinstance(value, str)]
    numbers = [value for value in values if not isinstance(value, str)]
    numbers.sort(key=lambda number: (number < 0, abs(number)))
    ordered: list[int | str] = list(numbers)
    ordered[1:1] = words
    return ordered


def _pictures(sketch: str, value: "int | str") -> "list[Part]":
    row = []
    for name in sketch.split():
        row += [picture(name.rstrip("*"))] * (abs(int(value)) if name.endswith("*") else 1)
    return row


class Rules(Menu):
    """House rules. Each rule of the game has a picture, and its button steps to the next value."""

    def __init__(
        self,
        context: "Context",
        settings: "Settings",
        keep: "Callable[[Settings], object]",
        back: "Route",
        hidden: "tuple[str, ...]",
        players: "Mode | None",
    ) -> None:
        super().__init__(context, back)
        self._players = players or Mode(self.saved, settings, self.saved.sitters(2))
        self.settings = settings
        self._keep = keep
        self._people = len(players.people()) if players else 1  # who will share this screen
        self._hidden = hidden + ("seats",)  # which is with the players
        self._said = [picture("rules")], _("Choose a picture to change its rule")

    def heading(self) -> str:
        return _("House rules")

    def choices(self) -> "list[Choice | None]":
        game = self.settings.game
        shown = [
            rule for rule in RULES if applies(rule.name, game) and rule.name not in self._hidden
        ]
        return self.with_back([self.rule_choice(rule) for rule in shown])

    def rule_choice(self, rule: "Rule") -> Choice:
        choice = Choice(self._picture(rule), rule.label, given(self.step, rule))
        choice.mark, cards = self._mark(rule), self._handicap_cards(rule)
        if cards:
            choice.image, choice.mark = (
                face(self._players.fixture.sitters[cards > 0]),
                f"+{abs(cards)}",
            )
        return choice.saying(_("Even up")) if rule.name == "handicap" else choice

    def _handicap_cards(self, rule: "Rule") -> int:
        """What seat 1 gives seat 2, if this rule is a handicap with a number."""
        value = self.settings.handicap
        return value if rule.name == "handicap" and isinstance(value, int) else 0

    def _say(self, rule: "Rule") -> None:
        value, cards = self.settings.value(rule.name), self._handicap_cards(rule)
        sketch, words = rule.caption(value)
        self._said = _pictures(sketch or self._picture(rule), value), words
        if cards:
            sitters = self._players.fixture.sitters
            giver, taker = [face(sitters[at], "mini") for at in (cards < 0, cards > 0)]
            row = [giver] + self._said[0][:5] + [picture("onto"), taker]
            self._said = row, handicap_words(self._players, self.settings.game, cards)

    def _picture(self, rule: "Rule") -> str:
        """One that an owner has added on the drive has none of its own."""
        return rule.name if self.context.painter.has_picture(rule.name) else "rules"

    def _mark(self, rule: "Rule") -> "Part":
        value = getattr(self.settings, rule.name)
        if value is True or value in (False, "off"):
            return tick(value is True)
        return _(str(value))

    def body(self) -> "list[Cell]":
        return middle([self._said[0]], self._said[1])

    def step(self, rule: "Rule") -> None:
        """Go to the next value that can be dealt. If there is none, say why."""
        values = _in_order(rule.values_in(self.settings.game))
        start = values.index(getattr(self.settings, rule.name))
        refusal = ""
        for distance in range(1, len(values)):
            value = values[(start + distance) % len(values)]
            candidate = self.settings.changed(rule.name, value)
            problem = candidate.problem(self._people)
            if not problem:
                self.settings = candidate
                self._keep(candidate)
                self._say(rule)
                return
            refusal = refusal or problem
        self._said = [picture("warning")], refusal[:1].upper() + refusal[1:]


class Seats(Rules):
    """Who sits where: a child of the house, or a robot."""

    def __init__(self, context: "Context") -> None:
        super().__init__(
            context, context.saved.settings, self._keep_seats, routes.ready(), (), None
        )

    def heading(self) -> str:
        return _("Who's playing?")

    def _keep_seats(self, settings: "Settings") -> None:
        self.saved.settings = settings
        self.settings = self.saved.settings  # two seats bring their handicap back

    def _where(self, seat: int) -> str:
        return side(seat, self.facing) if seat < self.context.status.seats else "extra"

    def choices(self) -> "list[Choice | None]":
        choices: list[Choice | None] = [None] * 4
        for seat, sitter in enumerate(seated(self.context, self.settings.seats)):
            label = [place for place in _PLACES if place.lower() == self._where(seat)][0]
            choice = Choice(face(sitter), label, given(self._ask, seat))
            choices[seat] = choice.marked(self.saved.name(sitter))
        if applies("seats", self.settings.game):
            choices.insert(3 if self.settings.seats < 4 else 4, self.rule_choice(rule("seats")))
        return self.with_back(choices[: 4 + (self.settings.seats == 4)])

    def step(self, rule: "Rule") -> None:
        """A handicap is a pair's own, so it is no bar to a third seat."""
        self.settings = self.saved.rules(self.settings.game)
        super().step(rule)

    def body(self) -> "list[Cell]":
        return middle([[picture("players")]], _("Choose a face to change it"))

    def _ask(self, seat: int) -> None:
        saved = self.saved
        sitters = seated(self.context, self.settings.seats)
        sitter = sitters[seat]
        child = min(sitters[:seat] + sitters[seat + 1 :])
        offered = list(range(CHILDREN if seat < self.context.status.seats else 0))
        if child < CHILDREN:  # somebody must be left to press the buttons
            levels = [each for each in LADDER if Results(saved, child, saved.game()).is_open(each)]
            robots = [ROBOT + each for each in levels + [BUDDY]]
            offered = robots + offered if level(sitter) else offered + robots
        choices = [
            sitter_choice(saved, one, given(lambda one: self._seat(seat, one), one))
            for one in offered
        ]
        about = [[face(sitter)], [picture(self._where(seat)), saved.name(sitter)]]
        self.navigator.go(routes.pick(_("Who sits here?"), about, choices, routes.seats()))

    def _seat(self, seat: int, sitter: int) -> None:
        saved, lone_seat = self.saved, self.saved.lone_seat
        if seat == lone_seat:
            saved.set_lone_child(seat, sitter)
        elif sitter < CHILDREN or (seat >= 2 and lone_seat < 0):
            if lone_seat >= 0:  # a friend takes a robot's place
                saved.seat(lone_seat, saved.lone_child(lone_seat))
                saved.lone_seat = -1
            saved.seat(seat, sitter)
        else:
            if lone_seat < 0:  # a robot takes a friend's place
                saved.lone_seat = lone_seat = 1 - seat
                saved.set_lone_child(lone_seat, saved.seating()[lone_seat])
            saved.write(PROGRESS + saved.lone_child(lone_seat), children.ROBOT_LEVEL, level(sitter))
