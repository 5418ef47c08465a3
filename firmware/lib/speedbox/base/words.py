"""The words that people see, in their language.

Give each a whole sentence in one literal, with named values: `_("{name} wins").format(name=name)`.
These allocate, so a round shows only words that are ready drawn.
"""

from binascii import crc32
from struct import unpack

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

ENGLISH = "en"
FOLDER = "/words"  # a file for each other language, which the simulator's `languages` compiles
KEY_BITS = const(0x3FFF_FFFF)  # of a message's checksum: the most that a small integer holds
BUCKETS = const(251)  # of the index, picked by that checksum
COUNTS = const(200)  # a larger count takes the plural form of the one here with its last two digits


class Catalog:
    """One language. It is read from its file as it is needed, and so takes no heap."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self.code, self.name = file.readline().decode().strip().split(" ", 1)
        self._forms = file.read(COUNTS)
        self._index_at = file.tell()

    def translation(self, english: str) -> str:
        """It is empty if there is none. A NUL parts the forms of a plural."""
        key, file = crc32(english.encode()) & KEY_BITS, self._file
        file.seek(self._index_at + 4 * (key % BUCKETS))
        at, end = unpack("<II", file.read(8))
        while at < end:
            file.seek(at)
            found, length = unpack("<IH", file.read(6))
            if found == key:
                return file.read(length).decode()
            at += 6 + length
        return ""

    def form(self, count: int) -> int:
        return self._forms[count if count < COUNTS else COUNTS // 2 + count % 100]


_catalog: "Catalog | None" = None
reworded: "dict[str, str]" = {}  # by a host with no buttons: other English, for fingers or keys


def use(catalog: "Catalog | None") -> None:
    """None is English."""
    global _catalog
    _catalog = catalog


def language() -> str:
    return _catalog.code if _catalog else ENGLISH


def _(english: str) -> str:
    """The words in the language on show. Call it as they are shown, never as a module loads."""
    english = reworded.get(english, english)
    return _catalog and _catalog.translation(english) or english


def N_(english: str) -> str:
    """Marks words in a table, which `_` will be given later."""
    return english


def ngettext(one: str, several: str, count: int) -> str:
    """The form that suits a count, which takes the place of `{count}`."""
    words = one if count == 1 else several
    forms = _catalog.translation(one) if _catalog else ""
    if _catalog and forms:
        words = forms.split("\0")[_catalog.form(count)]
    return words.replace("{count}", str(count))
