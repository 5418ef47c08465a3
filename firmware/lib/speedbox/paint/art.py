"""Reads pages.bin: the pages' letters and pictures. `build/art/pages/pack.py` has its format."""

import zlib
from array import array
from struct import unpack_from

from micropython import const

BUCKETS = const(61)  # of the index
FONT_TABLE_BYTES = const(776)
# The fonts are in the order of Windows-1252, which has these from 128 and is otherwise Unicode.
_FROM_128 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"
_UNKNOWN = const(63)  # a question mark


def codes(words: str) -> bytes:
    """Each letter's place in a font."""
    plain = words.encode()
    if len(plain) == len(words):
        return plain
    if max(plain) > 0xC3:
        return bytes([_code(letter) for letter in words])
    # Latin-1, straight from its UTF-8: taking a string's letters one by one is slow.
    leads = zip(b" " + plain, plain)
    return bytes([byte + 64 * (lead == 0xC3) for lead, byte in leads if byte < 0xC2])


def _code(letter: str) -> int:
    if ord(letter) < 256:
        return ord(letter)
    return 128 + _FROM_128.index(letter) if letter in _FROM_128 else _UNKNOWN


class Font:
    """Letters are stored a column at a time, so that a line of text is their bytes end to end."""

    def __init__(self, table: bytes) -> None:
        self.start, self.height = unpack_from("<II", table)
        self.widths = table[8:264]
        self.columns = array("H", table[264:])  # each letter's first

    def width(self, words: str) -> int:
        widths = self.widths
        return sum([widths[code] for code in codes(words)])


class Art:
    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")
        self.small = Font(self.file.read(FONT_TABLE_BYTES))
        self.big = Font(self.file.read(FONT_TABLE_BYTES))
        self._bucket = bytearray(self.file.read(1)[0])
        self._index_at = self.file.tell()
        self.found: dict[str, tuple[int, ...]] = {}  # for the page in hand

    def find(self, name: str) -> "tuple[int, ...]":
        """A picture's width, height and start in the file; or nothing."""
        if name not in self.found:
            key, bucket = b"/" + name.encode() + b"=", self._bucket
            self.file.seek(self._index_at + sum(key) % BUCKETS * len(bucket))
            self.file.readinto(bucket)
            at = bucket.find(key)
            self.found[name] = unpack_from("<BBI", bucket, at + len(key)) if at >= 0 else ()
        return self.found[name]

    def size(self, name: str) -> "tuple[int, int]":
        found = self.find(name)
        if not found:
            raise ValueError("there is no picture called " + name)
        return found[0], found[1]

    def next_band(self, width: int, buffer: memoryview) -> "tuple[int, memoryview | bytes]":
        """The rows and pixels of the picture's band that `file` has come to."""
        rows, low, high = self.file.read(3)
        size, length = 2 * width * rows, low | high << 8
        self.file.readinto(buffer[:length])
        if length == size:
            return rows, buffer[:size]
        # zlib starts with room for as much as it is given, and ignores what follows its own end.
        return rows, zlib.decompress(buffer[: size + 1], -15)
