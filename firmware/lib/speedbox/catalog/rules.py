"""The house rules. The menus, saved data, scenario files and command line are made from this list.

A rule's picture has the rule's name.
"""

from micropython import const

from speedbox.catalog.games import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_HANDICAP = const(10)


class Rule:
    def __init__(
        self, name: str, values: "tuple[Any, ...]", games: "tuple[str, ...]", captions: str
    ) -> None:
        """The default value comes first. `captions` has a line for each value, in order, and
        its last line serves for the values that remain.
        """
        self.name = name
        self.values = values
        self.games = games
        self._captions = captions

    @property
    def label(self) -> str:
        return self.name[0].upper() + self.name[1:]

    def caption(self, value: object) -> str:
        lines = self._captions.split("\n")
        return lines[min(self.values.index(value), len(lines) - 1)]

    def values_in(self, game: str) -> "tuple[Any, ...]":
        """What a game allows: the default alone, if this is another game's rule."""
        if game in self.games:
            return self.values
        return self.values[: 2 if self.name == "handicap" else 1]  # any game can be evened out


_SPEED = ("speed",)
_HANDICAP_IN_CARDS = ("speed", "california")
_SWITCH = (False, True)

RULES = (
    Rule("wins", (2, 1, 3, 4, 5, 6, 7, 8, 9), NAMES, "Rounds to win the match"),
    Rule("seats", (2, 3, 4), _SPEED, "How many are playing"),
    Rule("decks", (1, 2), _SPEED, "Decks of cards in the deal"),
    Rule("side", (5, 6, 7, 8, 9, 10), _SPEED, "Cards in each side pile"),
    Rule(
        "doubles",
        _SWITCH,
        ("speed", "spit", "redblack"),
        "A 5 does not go on a 5\nA 5 also goes on a 5",
    ),
    Rule("stacking", _SWITCH, _SPEED, "One card at a time\nA run goes down all at once"),
    Rule(
        "jokers",
        ("off", "wild", "strict", "called"),
        _SPEED,
        "No jokers\nA joker is any card\nWild, but it stops your refills\n"
        "Hold a joker to pick its rank",
    ),
    Rule(
        "slap",
        ("any", "both", "smaller", "off"),
        _SPEED,
        "Slap either black button\nSlap both black buttons\nSlap the smaller pile\n"
        "No slap: your last card wins",
    ),
    Rule("flip", ("auto", "call"), NAMES, "Flip when everyone is stuck\nFlip when everyone passes"),
    Rule("draw", ("auto", "manual"), _SPEED, "Gaps fill by themselves\nPress a gap to draw a card"),
    Rule("ranks", (13, 10), NAMES, "All the cards, ace to king\nNumbers only, 1 to 10"),
    Rule("gather", _SWITCH, ("spit",), "Cards stay on their stacks\nPut a 5 on your other 5"),
    Rule("row", (5, 4), ("california",), "Cards in each row"),
    Rule(
        "handicap",
        (0, "auto") + tuple([n for n in range(-MAX_HANDICAP, MAX_HANDICAP + 1) if n]),
        _HANDICAP_IN_CARDS,
        "The same for both players\nEach win makes it harder\nMore cards for the faster one",
    ),
)


def rule(name: str) -> Rule:
    for each in RULES:
        if each.name == name:
            return each
    raise KeyError(name)


def card_steps(game: str) -> int:
    """How many steps of a handicap are cards. Beyond them come bolts: see `engine.handicap`."""
    return MAX_HANDICAP if game in _HANDICAP_IN_CARDS else 0


def split_handicap(game: str, handicap: int) -> "tuple[int, int]":
    """The cards that seat 1 gives seat 2 (or takes, below 0), and the level of the bolts."""
    cards = min(abs(handicap), card_steps(game))
    return cards if handicap > 0 else -cards, abs(handicap) - cards
