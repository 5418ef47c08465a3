"""The game and the house rules in force, and which combinations can be played."""

from speedbox.catalog.games import NAMES, entry
from speedbox.catalog.rules import RULES, rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each setting and its values, the default first.
CHOICES: "tuple[tuple[str, tuple[Any, ...]], ...]" = tuple(
    [("game", NAMES)] + [(each.name, each.values) for each in RULES]
)
_NAMES = tuple([name for name, _ in CHOICES])


def applies(name: str, game: str) -> bool:
    """Whether a setting makes any difference to a game."""
    if name == "wins":
        return entry(game).has_wins
    return name == "game" or len(rule(name).values_in(game)) > 1


def _spelt(value: object) -> str:
    return str(value).lower()


class Settings:
    """One attribute for each entry in CHOICES. Make a changed copy rather than assigning.

    The defaults belong to the class, so that the work here goes by how many rules were given.
    """

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, **values: "Any") -> None:
        if values.get("seats") == 4 and "decks" not in values:
            values["decks"] = 2
        for name, value in values.items():
            if name not in _NAMES:
                raise ValueError("there is no setting called " + name)
            setattr(self, name, value)

    def as_dict(self) -> "dict[str, Any]":
        return {name: getattr(self, name) for name in _NAMES}

    def unusual(self) -> "list[str]":
        """The house rules that are not at their defaults for this many seats, in RULES' order."""
        given = self.__dict__
        return [
            name
            for name, choices in CHOICES[1:]
            if name in given
            and given[name] != (2 if name == "decks" and self.seats == 4 else choices[0])
        ]

    def changed(self, name: str, value: "Any") -> "Settings":
        """A copy with one new value. A new game or seat count resets what depended on the old."""
        values = dict(self.__dict__)
        if getattr(self, name) != value:
            if name == "seats":
                values.pop("decks", None)
            elif name == "game":
                for each in RULES:
                    if getattr(self, each.name) not in each.values_in(value):
                        del values[each.name]
        values[name] = value
        return Settings(**values)

    def problem(self) -> "str | None":
        """Why these settings cannot be played, in one line, or None if they can."""
        given = self.__dict__
        for name, choices in CHOICES:
            value = given.get(name, choices[0])
            if value is choices[0]:
                continue
            if value not in choices or type(value) is not type(choices[choices.index(value)]):
                return f"{name} cannot be {_spelt(value)}"
        for each in RULES:
            if each.name in given and given[each.name] not in each.values_in(self.game):
                setting, owners = _spelt(given[each.name]), " and ".join(each.games)
                return f"{each.name} = {setting} is a rule of {owners}, not of {self.game}"
        if self.seats > 2 and self.slap == "smaller":
            return f"slap = smaller needs two seats, not {self.seats}"
        if self.seats > 2 and self.handicap != 0:
            return f"a handicap needs two seats, not {self.seats}"
        return self._shortage() if applies("side", self.game) else None

    def _shortage(self) -> "str | None":
        needed = self.seats * (6 + self.side)  # five in the slots and one in the centre
        cards = self.decks * (4 * self.ranks + (0 if self.jokers == "off" else 2))
        if needed > cards:
            deck = "" if self.ranks == 13 else f" with ranks = {self.ranks}"
            return (
                f"{self.seats} seats with side = {self.side} need {needed} cards, "
                f"but decks = {self.decks}{deck} gives {cards}"
            )
        share = (cards - needed) // self.seats
        if self.handicap != "auto" and abs(self.handicap) > share:
            return f"handicap = {self.handicap} is more than a draw pile of {share} cards"
        return None


for _name, _choices in CHOICES:
    setattr(Settings, _name, _choices[0])
