"""What a box tells the other before a deal: who it is, who plays, and the rules that it offers."""

from binascii import hexlify, unhexlify

from micropython import const

from speedbox.base.sitters import CHILDREN
from speedbox.catalog.settings import CHOICES, Settings
from speedbox.saved import names

NUMBERS = const(0x1000_0000)  # every number on a card is below this

# In the order that they are sent. The first three must stay first in every later version.
_FIELDS = (
    "nonce heard version serial waited_ms child coded_name access marks resumable "
    "revision rules house_digest game_digest"
).split()
# All that text may hold. A rule is sent as one of these: A for its first value.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .-"
_LONGEST_TEXT = const(40)


class Card:
    def __init__(self) -> None:
        self.nonce = 0  # drawn afresh for each meeting
        self.heard = 0  # the other's nonce
        self.version = ""
        self.serial = 0  # goes up with each change, so that a late card is known for one
        self.waited_ms = 0  # for the other to come
        self.child = self.access = 0
        self.coded_name = ""
        self.marks = ""  # of each `Standing` that it keeps, in hexadecimal
        self.resumable = 0  # a bit for each of those that is settled, and this child's
        self.revision = 0  # of the rules: the later one holds
        self.rules = ""
        self.house_digest = self.game_digest = 0

    def write(self) -> bytes:
        return ",".join([str(getattr(self, name)) for name in _FIELDS]).encode()

    @property
    def name(self) -> str:
        return unhexlify(self.coded_name).decode()

    @name.setter
    def name(self, name: str) -> None:
        self.coded_name = hexlify(name.encode()).decode()

    def rank(self) -> "tuple[int, int]":
        """The box that came first has seat 1, and its rules are offered first."""
        return self.waited_ms, self.nonce


def read(text: bytes, version: str) -> "Card | None":
    """None unless it is well formed. Of another version's, only as far as the version is read."""
    card, values = Card(), text.decode().split(",")
    count = len(_FIELDS) if values[2:3] == [version] else 3
    if len(values) < count:
        return None
    for at in range(count):
        name, value = _FIELDS[at], values[at]
        if isinstance(getattr(card, name), str):
            if len(value) > _LONGEST_TEXT or value.strip(_LETTERS):
                return None
            setattr(card, name, value)
        elif len(value) < 10 and value.isdigit() and int(value) < NUMBERS:
            setattr(card, name, int(value))
        else:
            return None
    try:
        is_sound = card.nonce and not names.problem(card.name)
    except ValueError:
        return None
    return card if is_sound and card.child < CHILDREN and card.access < 256 else None


def spell(settings: Settings) -> str:
    places = [values.index(getattr(settings, name)) for name, values in CHOICES]
    return "".join([_LETTERS[place] for place in places])


def settings_of(rules: str) -> "Settings | None":
    """None unless two can play them."""
    if len(rules) != len(CHOICES):
        return None
    values = {}
    for (name, choices), letter in zip(CHOICES, rules):
        place = _LETTERS.index(letter)
        if place >= len(choices):
            return None
        if place:  # a default that was spelt out would be refused in a game that has another
            values[name] = choices[place]
    settings = Settings(**values)
    return settings if settings.seats == 2 and not settings.problem() else None
