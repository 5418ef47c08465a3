"""The page that changes the house rules."""

from speedbox.base.words import _
from speedbox.catalog.rules import RULES
from speedbox.catalog.settings import applies
from speedbox.menus.lineup import handicap_words
from speedbox.ui.mode import Mode
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, face, given, picture, tick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.catalog.rules import Rule
    from speedbox.catalog.settings import Settings
    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell, Part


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
    """Each rule of the game has a picture, and its button steps to the next value."""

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
