"""Reads sentences out from recorded clips, in the language on show or not at all."""

from binascii import crc32
from struct import unpack

from speedbox.base import cues, words
from speedbox.base.sitters import PEOPLE, animal
from speedbox.base.words import KEY_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    from speedbox.drivers.speaker import Clip, Speaker
    from speedbox.saved.state import Saved


MARK = b"SBV1"
# For a language's code. A family's own recordings come before those that are built in.
FAMILY = "/recordings/{}.bin"
BUILT_IN = "/sounds/{}.bin"


def key(words: str) -> int:
    return crc32(words.encode().lower()) & KEY_BITS


def pieces(sentence: str) -> "list[str | None]":
    """What is said between the names, with None for each name. Mere punctuation is left out."""
    found: list[str | None] = []
    for index, part in enumerate(sentence.split("{")):
        if index:
            found.append(None)
            part = part.partition("}")[2]
        if part.strip(" .,:;!?¡¿-\u00a0\u202f"):
            found.append(part)
    return found


class Phrasebook:
    """Finds the clip for some words. The simulator's `formats.phrasebook` describes the file."""

    def __init__(self, file: "BinaryIO") -> None:
        """A file that is not one, or not all there, is a ValueError."""
        head = file.read(12)
        mark, size, count = unpack("<4sII", head) if len(head) == 12 else (b"", 0, 0)
        if mark != MARK or file.seek(0, 2) != size or 8 * count > size:
            raise ValueError("is not a whole file of recordings")
        file.seek(12)
        self._index = file.read(8 * count)
        self._file = file
        self.first = file, 12 + 8 * count

    def clip(self, words: str) -> "Clip | None":
        index, wanted = self._index, key(words).to_bytes(4, "little")
        at = index.find(wanted)
        while at > 0 and at % 8:
            at = index.find(wanted, at + 1)
        return (self._file, int.from_bytes(index[at + 4 : at + 8], "little")) if at >= 0 else None


class Voice(cues.Listener):
    def __init__(self, speaker: "Speaker", saved: "Saved") -> None:
        self._speaker = speaker
        self._saved = saved
        self._language = ""
        self._books: list[Phrasebook] = []
        self._prepared: dict[str, list[Clip]] = {}
        self._open_books()  # now, while the heap has room for the decoder in one piece

    def prepare(self, phrases: "Sequence[str]") -> None:
        self._prepared = {phrase: self._clips(phrase, ()) for phrase in phrases}

    def on_cue(self, cue: int, seat: int) -> None:
        if cue == cues.SCREEN:
            self._prepared = {}
            self._language = self._language if self._books else ""  # a browser's come late
        if cue == cues.SCREEN or cue == cues.HUSH:
            self._speaker.stop_speaking()

    def on_words(self, words: str, sitters: "Sequence[int]") -> None:
        if self._speaker.has_voice:
            clips = self._prepared.get(words)
            for clip in self._clips(words, sitters) if clips is None else clips:
                self._speaker.speak(clip)

    def _clips(self, sentence: str, sitters: "Sequence[int]") -> "list[Clip]":
        """None at all, if any part of the sentence has not been recorded."""
        self._open_books()
        named = list(sitters)
        clips = []
        for piece in pieces(sentence):
            clip = self._clip(piece) if piece else self._name(named.pop(0)) if named else None
            if not clip:
                return []
            clips.append(clip)
        return clips

    def _open_books(self) -> None:
        if self._language == words.language():
            return
        self._language, self._books = words.language(), []
        for path in (FAMILY, BUILT_IN):
            try:
                book = Phrasebook(open(path.format(self._language), "rb"))
                self._speaker.make_ready(book.first)
                self._books.append(book)
            except (OSError, ValueError, RuntimeError, MemoryError):
                pass  # missing or damaged, and the game is whole without it

    def _name(self, sitter: int) -> "Clip | None":
        """Someone whose name nobody has recorded is called by the animal that is their face."""
        own = self._clip(self._saved.name(sitter))
        return own or (self._clip(words._(animal(sitter))) if sitter < PEOPLE else None)

    def _clip(self, words: str) -> "Clip | None":
        for book in self._books:
            clip = book.clip(words)
            if clip:
                return clip
        return None
