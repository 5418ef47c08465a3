"""A language's spoken clips in one file, so that a round can say any of them without opening one.

It starts with a mark, its own size and a count, and then has that many pairs of a key and the
place where its clip starts, all as 32-bit little-endian numbers. A clip is MP3 frames, and then a
frame header that no decoder accepts, which is what stops CircuitPython's. After that comes a line
for the desktop: the clip's length in milliseconds, and its words.
"""

import struct
from collections.abc import Iterable
from typing import NamedTuple

from speedbox.sound.voice import MARK, key

CLIP_END = b"\xff\xff\xff\xffEND"
_READ_AHEAD_BYTES = 2048  # a decoder that reads to the end of its file goes back to the start


class Clip(NamedTuple):
    words: str
    ms: int
    mp3: bytes


def pack(clips: Iterable[Clip]) -> bytes:
    starts: dict[int, int] = {}
    body = b""
    for clip in sorted(clips):
        # The firmware ignores the case of plain letters only.
        for words in (clip.words, clip.words.upper(), clip.words.capitalize()):
            starts.setdefault(key(words), len(body))
        body += clip.mp3 + CLIP_END + f"{clip.ms} {clip.words}\n".encode()
    first = 12 + 8 * len(starts)
    index = b"".join(struct.pack("<II", each, first + start) for each, start in starts.items())
    size = first + len(body) + _READ_AHEAD_BYTES
    return (struct.pack("<4sII", MARK, size, len(starts)) + index + body).ljust(size, b"\0")


def unpack(content: bytes) -> list[Clip]:
    """A file that is not whole is a ValueError."""
    if content[:8] != MARK + struct.pack("<I", len(content)):
        raise ValueError("is not a whole file of recordings")
    count = struct.unpack_from("<I", content, 8)[0]
    clips = []
    for start in sorted(
        {start for _, start in struct.iter_unpack("<II", content[12:][: 8 * count])}
    ):
        mp3, _, rest = content[start:].partition(CLIP_END)
        ms, _, words = rest.partition(b"\n")[0].decode().partition(" ")
        clips.append(Clip(words, int(ms), mp3))
    return clips
