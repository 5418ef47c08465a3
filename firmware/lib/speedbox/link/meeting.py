"""Before a deal: the boxes find each other, and come to hold the same rules.

Each sends its card again and again, so none needs to arrive. They have met once each has read its
own nonce on the other's card.
"""

import os
from binascii import crc32, hexlify, unhexlify

from adafruit_ticks import ticks_ms
from micropython import const

from speedbox.base.sitters import CHILDREN
from speedbox.base.words import _
from speedbox.catalog.games import entry
from speedbox.catalog.settings import CHOICES, Settings, applies
from speedbox.link import standing
from speedbox.link.channel import KEYS, Channel
from speedbox.saved import children, names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.link.channel import Wire
    from speedbox.saved.state import Saved


NUMBERS = const(0x1000_0000)  # every number on a card is below this

# In the order that they are sent. The first three must stay first in every later version.
_FIELDS = (
    "nonce heard version serial waited_ms child coded_name access marks resumable "
    "revision rules house_digest game_digest"
).split()
# All that text may hold. A rule is sent as one of these: A for its first value.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .-"
_LONGEST_TEXT = const(40)

_ROOT = "/lib/speedbox/"
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"  # which an editor may add, as it may change the ends of lines

CARD_KEY = const(0)

_CARD_MS = const(100)


class Card:
    """What a box tells the other: who it is, who plays, and the rules that it offers."""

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


def read_card(text: bytes, version: str) -> "Card | None":
    """None unless it is well formed. Of another version's, only as far as the version is read."""
    found, values = Card(), text.decode().split(",")
    count = len(_FIELDS) if values[2:3] == [version] else 3
    if len(values) < count:
        return None
    for at in range(count):
        name, value = _FIELDS[at], values[at]
        if isinstance(getattr(found, name), str):
            if len(value) > _LONGEST_TEXT or value.strip(_LETTERS):
                return None
            setattr(found, name, value)
        elif len(value) < 10 and value.isdigit() and int(value) < NUMBERS:
            setattr(found, name, int(value))
        else:
            return None
    try:
        is_sound = found.nonce and not names.problem(found.name)
    except ValueError:
        return None
    return found if is_sound and found.child < CHILDREN and found.access < 256 else None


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


def own_version() -> str:
    """The release, and a digest of the code that decides the play, as it was bundled."""
    with open("/version.txt") as file:
        return file.read()


def house_digest() -> int:
    """The same on two boxes whose programs play alike."""
    return _of_sources("catalog") ^ _of_sources("engine")


def game_digest(game: str) -> int:
    return _of_sources("games") ^ _of_sources("games/" + game)


def _of_sources(folder: str) -> int:
    """What is on the drive as source is what an owner may have edited."""
    digest = 0
    for name in sorted(os.listdir(_ROOT + folder)):
        if name.endswith(".py") and not name.startswith((".", "__", "lesson")):
            with open(_ROOT + folder + "/" + name, "rb") as file:
                for line in file:  # a used heap may have no gap for a whole file
                    digest = crc32(line.replace(_BYTE_ORDER_MARK, b"").rstrip(), digest)
    return digest % NUMBERS


def for_two_screens(settings: Settings) -> Settings:
    settings = settings.changed("seats", 2)
    if settings.problem():  # they needed the second deck that came with four seats
        settings = Settings(game=settings.game)
    return settings.changed("hands", "hidden") if applies("hands", settings.game) else settings


class Meeting:
    def __init__(self, wire: "Wire", saved: "Saved", settings: Settings) -> None:
        self._wire, self._saved = wire, saved
        self.mine = mine = Card()
        self.theirs = Card()  # blank until one comes
        self.channel: Channel | None = None  # once they have met
        self.changes = 0  # to either card
        self._send_in = 0
        mine.nonce = 1 + crc32(os.urandom(4), ticks_ms()) % (NUMBERS - 1)
        mine.version, mine.house_digest = own_version(), house_digest()
        self.settings = settings
        self._hold(settings, 0)
        self.seat_child(saved.lone_child(0))

    def seat_child(self, child: int) -> None:
        mine, saved = self.mine, self._saved
        mine.child, mine.name = child, saved.name(child)
        mine.access = children.access(saved, child)
        self._standings = kept = standing.latest(saved)
        mine.marks = " ".join([f"{each.mark:x}" for each in kept])
        own = [each.is_settled and each.child == child for each in kept]
        mine.resumable = sum([is_own << at for at, is_own in enumerate(own)])
        self._note_change()

    def offer(self, settings: Settings) -> None:
        self._hold(settings, self.mine.revision + 1)

    def _hold(self, settings: Settings, revision: int) -> None:
        mine = self.mine
        if not mine.rules or settings.game != self.settings.game:
            mine.game_digest = game_digest(settings.game)
        self.settings, mine.rules, mine.revision = settings, spell(settings), revision
        self._note_change()

    def _note_change(self) -> None:
        self.mine.serial += 1
        self.changes += 1
        self._send_in = 0

    def pass_time(self, ms: int) -> None:
        if not self.mine.heard:
            self.mine.waited_ms = min(self.mine.waited_ms + ms, NUMBERS - 1)
        self._send_in -= ms
        if self._send_in <= 0:
            self._send_in = _CARD_MS
            for letter in self.mine.write():
                self._wire.put(letter, 1)
            self._wire.send(CARD_KEY)

    def receive(self) -> None:
        """Take in the wire's frame, which has CARD_KEY."""
        mine, known, wire = self.mine, self.theirs, self._wire
        theirs = read_card(bytes([wire.take(1) for _at in range(wire.left)]), mine.version)
        if not theirs or theirs.nonce == mine.nonce:  # a shorted cable sends a card back
            return
        is_same_box = theirs.nonce == known.nonce
        if theirs.serial <= known.serial if is_same_box else self.channel:
            return
        if self.channel and theirs.version != mine.version:
            return
        self.theirs = theirs
        self.changes += 1
        if mine.heard != theirs.nonce:
            mine.heard = theirs.nonce
            self._note_change()
        if theirs.heard == mine.nonce and theirs.version == mine.version:
            self.channel = self.channel or Channel(wire, _key(mine, theirs), _key(theirs, mine))
            self._catch_up(theirs)

    def _catch_up(self, theirs: Card) -> None:
        mine = self.mine
        for each in self._standings:
            if not each.is_settled and f"{each.mark:x}" in theirs.marks.split():
                standing.settle(self._saved, each.mark)
                self.seat_child(mine.child)
        if (theirs.revision, theirs.rank()) > (mine.revision, mine.rank()):
            settings = settings_of(theirs.rules)
            if settings and (theirs.rules, theirs.revision) != (mine.rules, mine.revision):
                self._hold(settings, theirs.revision)
        last = self.last()
        if not mine.revision and last and (last.waits or last.settings.handicap):
            self.offer(last.settings)

    def last(self) -> "standing.Standing | None":
        """The latest round between these two children, if both boxes still have it."""
        marks, theirs = self.theirs.marks.split(), self.theirs.resumable
        marks = [mark for at, mark in enumerate(marks) if theirs >> at & 1]
        own = [each for at, each in enumerate(self._standings) if self.mine.resumable >> at & 1]
        shared = [each for each in own if f"{each.mark:x}" in marks]
        return shared[-1] if shared else None

    def to_resume(self) -> "standing.Standing | None":
        last = self.last()
        return last if last and last.waits and spell(last.settings) == self.mine.rules else None

    def is_of_one_mind(self) -> bool:
        return self.theirs.rules == self.mine.rules and not self.problem()

    def problem(self) -> str:
        """Why these two boxes would not play alike, or nothing."""
        mine, theirs = self.mine, self.theirs
        if theirs.nonce and theirs.version != mine.version:
            words = _("Different versions: {ours} here, and {theirs} on the other box")
            return words.format(ours=mine.version, theirs=theirs.version)
        if theirs.nonce and theirs.house_digest != mine.house_digest:
            return _("The house rules have been edited on one box, and now differ")
        if theirs.rules == mine.rules and theirs.game_digest != mine.game_digest:
            words = _("The rules of {game} have been edited on one box, and now differ")
            return words.format(game=_(entry(self.settings.game).label))
        return ""


def _key(sender: Card, receiver: Card) -> int:
    return 1 + crc32(b"%d %d" % (sender.nonce, receiver.nonce)) % (KEYS - 1)
