"""Rewrites pages.bin with no band packed. Gzip does better on the whole than on each band alone.

The firmware reads either form. build/art/pages/pack.py has the format.
"""

import re
import struct
import zlib

from speedbox.kit.painter import PACKED

_INDEX_START = 401  # after the two fonts' tables, and the length of a bucket
_INDEX_END = struct.Struct("<I")  # where the first font's pixels start
_ENTRY = re.compile(rb"/[^=]+=(.{6})", re.DOTALL)
_PLACE = struct.Struct("<BBI")
_BAND = struct.Struct("<HBB")


def inflated(pages: bytes) -> bytes:
    entries = list(_ENTRY.finditer(pages, _INDEX_START, _INDEX_END.unpack_from(pages)[0]))
    entries.sort(key=lambda entry: _PLACE.unpack(entry[1])[2])  # like pictures are neighbours
    result = bytearray(pages[: _PLACE.unpack(entries[0][1])[2]])
    for entry in entries:
        width, height, start = _PLACE.unpack(entry[1])
        _PLACE.pack_into(result, entry.start(1), width, height, len(result))
        result += _bands(pages, start, height)
    return bytes(result)


def _bands(pages: bytes, at: int, rows_left: int) -> bytes:
    bands = b""
    while rows_left:
        size, rows, form = _BAND.unpack_from(pages, at)
        at += _BAND.size + size
        band = pages[at - size : at]
        pixels = zlib.decompress(band, wbits=-15) if form & PACKED else band
        bands += _BAND.pack(len(pixels), rows, form & ~PACKED) + pixels
        rows_left -= rows
    return bands
