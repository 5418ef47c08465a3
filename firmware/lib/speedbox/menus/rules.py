"""House rules. Each rule of the game has a picture, and its button steps to the next value."""

from speedbox.catalog.rules import RULES
from speedbox.catalog.settings import applies
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, picture, tick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from speedbox.catalog.rules import Rule
    from speedbox.catalog.settings import Settings
    from speedbox.kit.parts import Cell, Part


def _in_order(values: "tuple[Any, ...]") -> "list[Any]":
    """Words keep their order. Numbers go up, and then come those below zero."""
    words = [value for value in values if isinstance(value, str)]
    numbers = [value for value in values if not isinstance(value, str)]
    numbers.sort(key=lambda number: (number < 0, abs(number)))
    return numbers[:1] + words + numbers[1:]


def _pictures(sketch: str, value: "Any") -> "list[Part]":
    row = []
    for name in sketch.split():
        row += [picture(name.rstrip("*"))] * (abs(value) if name.endswith("*") else 1)
    return row


class Rules(Menu):
    heading = "House rules"

    def __init__(
        self,
        app: "Any",
        settings: "Settings",
        keep: "Callable[[Settings], object]",
        back_to: "tuple[object, ...]",
        hidden: "tuple[str, ...]" = (),
    ) -> None:
        """`keep` is given the settings after each change."""
        super().__init__(app, *back_to)
        self.settings = settings
        self._keep = keep
        self._hidden = hidden + ("seats",)  # which is with the players
        self._said = [picture("rules")], "Press a button to change its rule"  # of the last change

    def choices(self) -> "list[Choice | None]":
        game = self.settings.game
        shown = [
            rule for rule in RULES if applies(rule.name, game) and rule.name not in self._hidden
        ]
        return self.with_back([self.rule_choice(rule) for rule in shown])

    def rule_choice(self, rule: "Rule") -> Choice:
        return Choice(rule.name, rule.label, self.step, rule).marked(self._mark(rule))

    def _mark(self, rule: "Rule") -> "Part":
        value = getattr(self.settings, rule.name)
        if value is True or value in (False, "off"):
            return tick(value is True)
        return str(value)

    def body(self) -> "list[Cell]":
        return self.middle([self._said[0]], self._said[1])

    def step(self, rule: "Rule") -> None:
        """Go to the next value that can be dealt. If there is none, say why."""
        values = _in_order(rule.values_in(self.settings.game))
        start = values.index(getattr(self.settings, rule.name))
        refusal = ""
        for distance in range(1, len(values)):
            value = values[(start + distance) % len(values)]
            candidate = self.settings.changed(rule.name, value)
            problem = candidate.problem()
            if not problem:
                self.settings = candidate
                self._keep(candidate)
                sketch, words = rule.caption(value)
                self._said = _pictures(sketch or rule.name, value), words
                return
            refusal = refusal or problem
        self._said = [picture("warning")], refusal[:1].upper() + refusal[1:]


open_screen = Rules
