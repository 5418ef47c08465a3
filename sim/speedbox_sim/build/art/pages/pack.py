"""Writes pages.bin, which the firmware's `kit.painter` reads. Numbers are little-endian.

    two fonts   where its pixels start (4 bytes); its height, its first stored row and how many
                are stored (1 each, and 1 spare); and the first column of each of the 95
                printable ASCII letters and of the end (2 each)
    the index   the length of a bucket (1), then the buckets. A picture's entry is "/name=", its
                width and height (1 each) and its start (4). The sum of that key picks its bucket
    the pixels  big-endian RGB565

A font's pixels go column by column, each from the bottom up. A picture is a run of bands of whole
rows: each has a length (2), a count of rows (1), a form (1) and its bytes. They are deflated if the
form has `PACKED`; otherwise, rows that are all alike are stored as one. With `HALVED` they are the
left half of each row, and the right half is its mirror image.
"""

import struct
import zlib
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

import numpy as np
from PIL import Image, ImageChops

from speedbox.base.bands import BAND_BYTES
from speedbox.kit.painter import BUCKETS, HALVED, PACKED, PICTURE_BAND_BYTES
from speedbox_sim.build.art.paint import rgb565

Font = Sequence[Image.Image]  # its 95 letters

_FONT_TABLE = struct.Struct("<I3Bx96H")
_BAND_HEADER = struct.Struct("<HBB")
_PLACE = struct.Struct("<BBI")
_WORTH_PACKING_BYTES = 600  # unpacking has a fixed cost of about a millisecond
_WORTH_HALVING_BYTES = 1300
_WIDE_BYTES = 300  # a row of the logo, which is shown only where the heap is roomy
_PLAIN_DIFFERENCE = 60  # of 255, in any one of a pixel's colours
_ODD_PIXELS = 0.012


def pack(fonts: Sequence[Font], pictures: Mapping[str, Image.Image], raw: Collection[str]) -> bytes:
    """Pictures named in `raw` take more room, and are drawn four times as fast."""
    keys = {name: f"/{name}=".encode() for name in pictures}
    buckets = [[name for name in keys if sum(keys[name]) % BUCKETS == n] for n in range(BUCKETS)]
    bucket_bytes = max(sum(len(keys[name]) + _PLACE.size for name in each) for each in buckets)
    start = len(fonts) * _FONT_TABLE.size + 1 + BUCKETS * bucket_bytes
    tables, pixels, entries = bytearray(), bytearray(), {}
    for font in fonts:
        edges = accumulate((letter.width for letter in font), initial=0)
        top, bottom = _inked_rows(font) if font is fonts[-1] else (0, font[0].height)
        tables += _FONT_TABLE.pack(start + len(pixels), font[0].height, top, bottom - top, *edges)
        for letter in font:
            if letter.width:
                stored = letter.crop((0, top, letter.width, bottom))
                pixels += rgb565(stored.transpose(Image.Transpose.ROTATE_270))
    for name, image in pictures.items():
        entries[name] = keys[name] + _PLACE.pack(*image.size, start + len(pixels))
        pixels += _bands(image, name in raw)
    index = [b"".join(map(entries.__getitem__, each)).ljust(bucket_bytes) for each in buckets]
    return b"".join([tables, bytes([bucket_bytes]), *index, pixels])


def _inked_rows(font: Font) -> tuple[int, int]:
    """The first, and the one after the last. The painter fills in the rest of a heading's band."""
    ground = font[0].getpixel((0, 0))  # of the space
    blanks = ((letter, Image.new("RGB", letter.size, ground)) for letter in font if letter.width)
    boxes = [box for pair in blanks if (box := ImageChops.difference(*pair).getbbox())]
    return min(box[1] for box in boxes), max(box[3] for box in boxes)


def _is_symmetrical(image: Image.Image) -> bool:
    """To the eye: the two sides of a drawing are shaded a little differently along their edges."""
    colours = np.asarray(image, int)
    differences = np.abs(colours - colours[:, ::-1]).max(axis=2)
    return bool(np.mean(differences > _PLAIN_DIFFERENCE) < _ODD_PIXELS)


def _bands(image: Image.Image, raw: bool) -> bytes:
    form = 0
    if 2 * image.width * image.height >= _WORTH_HALVING_BYTES and _is_symmetrical(image):
        form, image = HALVED, image.crop((0, 0, (image.width + 1) // 2, image.height))
    pixels, row_bytes = rgb565(image), 2 * image.width
    raw = raw or len(pixels) < _WORTH_PACKING_BYTES
    most = BAND_BYTES if raw else PICTURE_BAND_BYTES * (1 + (row_bytes > _WIDE_BYTES))
    band_bytes = most // row_bytes * row_bytes
    bands = b""
    for start in range(0, len(pixels), band_bytes):
        band = pixels[start : start + band_bytes]
        rows, packed = len(band) // row_bytes, zlib.compress(band, 9, wbits=-15)
        repeats = len(band) > _WORTH_PACKING_BYTES and band == band[:row_bytes] * rows
        plain = band[:row_bytes] if repeats else band
        is_packed = not raw and len(plain) == len(band) > len(packed)
        stored = packed if is_packed else plain
        bands += _BAND_HEADER.pack(len(stored), rows, form | PACKED * is_packed) + stored
    return bands
