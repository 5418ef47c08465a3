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

        For those who cannot read, a line may start with a sketch: names of pictures, and "|".
        A name that ends in "*" is shown as many times as the value.
        """
        self.name = name
        self.values = values
        self.games = games
        self._captions = captions

    @property
    def label(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    def caption(self, value: object) -> "tuple[str, str]":
        """Its sketch, which may be empty, and its words."""
        lines = self._captions.split("\n")
        sketch, _, words = lines[min(self.values.index(value), len(lines) - 1)].rpartition("|")
        return sketch, words

    def values_in(self, game: str) -> "tuple[Any, ...]":
        """What a game allows: the default alone, if this is another game's rule."""
        if game in self.games:
            return self.values
        return self.values[: 2 if self.name == "handicap" else 1]  # any game can be evened out


_SPEED = ("speed",)
_HANDICAP_IN_CARDS = ("speed", "california")
_SWITCH = (False, True)

RULES = (
    Rule("wins", (2, 1, 3, 4, 5, 6, 7, 8, 9), NAMES, "star*|Rounds to win the match"),
    Rule("seats", (2, 3, 4), _SPEED, "mini0*|How many are playing"),
    Rule("decks", (1, 2), _SPEED, "heap4*|Decks of cards in the deal"),
    Rule("side", (5, 6, 7, 8, 9, 10), _SPEED, "card_back*|Cards in each side pile"),
    Rule(
        "doubles",
        _SWITCH,
        ("speed", "spit", "redblack"),
        "card5 onto card5 cross|A 5 does not go on a 5\ncard5 onto card5 tick|A 5 also goes on a 5",
    ),
    Rule(
        "stacking",
        _SWITCH,
        _SPEED,
        "card5 onto card4|One card at a time\n"
        "card7 card6 card5 onto card4|A run goes down all at once",
    ),
    Rule(
        "jokers",
        ("off", "wild", "strict", "called"),
        _SPEED,
        "card0 cross|No jokers\ncard0 tick|A joker is any card\n"
        "card0 tick gap card_back lock|Wild, but it stops your refills\n"
        "card0 watch onto card7|Hold a joker to pick its rank",
    ),
    Rule(
        "slap",
        ("any", "both", "smaller", "off"),
        _SPEED,
        "hand|Slap either black button\nhand hand|Slap both black buttons\n"
        "hand onto heap1 gap heap4|Slap the smaller pile\n"
        "hand cross|No slap: your last card wins",
    ),
    Rule(
        "flip",
        ("auto", "call"),
        NAMES,
        "watch onto flip|Flip when everyone is stuck\n"
        "right_key onto flip|Flip when everyone passes",
    ),
    Rule(
        "draw",
        ("auto", "manual"),
        _SPEED,
        "card_back onto no_card|Gaps fill by themselves\npoint no_card|Press a gap to draw a card",
    ),
    Rule(
        "ranks",
        (13, 10),
        NAMES,
        "card1 onto card13|All the cards, ace to king\ncard_one onto card10|Numbers only, 1 to 10",
    ),
    Rule(
        "gather",
        _SWITCH,
        ("spit",),
        "gather cross|Cards stay on their stacks\ngather tick|Put a 5 on your other 5",
    ),
    Rule("row", (5, 4), ("california",), "card_back*|Cards in each row"),
    Rule(
        "handicap",
        (0, "auto") + tuple([n for n in range(-MAX_HANDICAP, MAX_HANDICAP + 1) if n]),
        _HANDICAP_IN_CARDS,
        "scales|The same for both players\nstar onto card_back|Each win makes it harder\n"
        "card_back*|More cards for the faster one",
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
