"""The translations: gettext files in firmware/words, and the form in which the firmware reads them.

A compiled catalog is its code and its own name on a line; the plural form for each count; where
each bucket starts and the last ends (4 bytes each); and the buckets. A message in one is its key
(4), its length (2) and its translation, in UTF-8. Numbers are little-endian.
"""

import contextlib
import functools
import gettext
import io
import itertools
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from speedbox.base import words
from speedbox_sim.support.errors import InputError, quote, within
from speedbox_sim.support.paths import FIRMWARE

FOLDER = FIRMWARE / "words"
_ON_PAPER = r"build/|games/\w+/art\.py"
NOT_ON_A_BOX = _ON_PAPER + "|frontends/"

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_VALUE = re.compile(r"\{[^{}]*\}|[{}]")


def codes() -> list[str]:
    """English, and then every language that has a file."""
    return [words.ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """Within this, the desktop's own `speedbox.base.words` gives that language."""
    words.use(None if code == words.ENGLISH else words.Catalog(io.BytesIO(_compiled(code))))
    try:
        yield
    finally:
        words.use(None)


def drive_files(for_site: bool) -> dict[str, bytes]:
    unseen = _ON_PAPER if for_site else NOT_ON_A_BOX
    return {f"{words.FOLDER[1:]}/{code}.bin": _compiled(code, unseen) for code in codes()[1:]}


def is_only_in(message: Message, places: str) -> bool:
    """`places` is a pattern for the files that a message was found in."""
    found_in = [path for path, _line in message.locations]
    return bool(places and found_in) and all(re.match(places, path) for path in found_in)


def read(path: Path) -> Catalog:
    """Its name is its language's code, such as de.po or pt_BR.po."""
    with within(str(path)):
        try:
            text = charset_normalizer.from_path(path, cp_isolation=_ENCODINGS, threshold=1).best()
            return read_po(str(text).splitlines(), Locale.parse(path.stem), abort_invalid=True)
        except UnknownLocaleError:
            raise InputError("is not named for a language, as de.po is") from None
        except PoFileError as error:
            cause = str(error).rpartition(" on ")[0]
            raise InputError(f"line {error.lineno + 1}: {cause}") from None
        except ValueError as error:
            raise InputError(str(error)) from None


def compile_file(path: Path, unseen: str = "") -> bytes:
    catalog = read(path)
    seen = [message for message in catalog if not is_only_in(message, unseen)]
    with within(str(path)):
        texts = dict(sorted(filter(None, map(_entry, seen))))
    name = Locale.parse(path.stem).get_display_name() or path.stem
    form = gettext.c2py(catalog.plural_expr)
    head = f"{path.stem} {name[:1].upper()}{name[1:]}\n".encode()
    head += bytes(map(form, range(words.COUNTS)))
    buckets = [b""] * words.BUCKETS
    for key, text in texts.items():
        buckets[key % words.BUCKETS] += struct.pack("<IH", key, len(text)) + text
    starts = itertools.accumulate(map(len, buckets), initial=len(head) + 4 * len(buckets) + 4)
    return head + struct.pack(f"<{len(buckets) + 1}I", *starts) + b"".join(buckets)


@functools.cache
def _compiled(code: str, unseen: str = "") -> bytes:
    return compile_file(FOLDER / f"{code}.po", unseen)


def _entry(message: Message) -> tuple[int, bytes] | None:
    """None for one that has yet to be translated, or to be checked."""
    english, forms = (
        [each] if isinstance(each, str) else list(each or ())
        for each in (message.id, message.string)
    )
    if not english[0] or message.fuzzy or not all(forms):
        return None
    known = {value for each in english for value in _VALUE.findall(each)}
    for value in _VALUE.findall(" ".join(forms)):
        if value not in known:  # which would crash the box
            cause = f"{quote(value)} is not in the English, {quote(english[0])}"
            raise InputError(f"line {message.lineno}: {cause}")
    return zlib.crc32(english[0].encode()) & words.KEY_BITS, "\0".join(forms).encode()
