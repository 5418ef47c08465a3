"""Sends pictures, text and plain colour from pages.bin straight to the panel.

Nothing of the file is kept in memory but the widths of the letters. `build/art/pages/pack.py`
in the simulator has its format.
"""

import zlib
from array import array
from struct import pack_into, unpack_from

from micropython import const

from speedbox.base.bands import BAND_BYTES, MIRRORED, SET_COLUMNS, SET_ROWS, WRITE_PIXELS
from speedbox.kit.parts import BAND, FILL, PICTURE, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.drivers.panel import Panel

    Pixels = memoryview | bytes
    # Facing, x, y, width and height; then the kind, and its text, colour or place in the file.
    Mark = tuple[int, int, int, int, int, int, Any]
    Size = tuple[int, int, int, Any]  # the last four of those

PICTURE_BAND_BYTES = const(1360)  # the most that unpacking asks of the heap in one piece
BUCKETS = const(37)  # of the index
PACKED = const(1)  # the bits of a band's form
HALVED = const(2)
_FIRST_LETTER = const(32)
_LETTERS = const(95)
_FIRST_RUN_BYTES = const(60)  # of a colour, which doubles until the buffer is full


class Font:
    """Letters are stored a column at a time, so that a line of text is their bytes end to end."""

    def __init__(self, table: bytes) -> None:
        # Of a line's `height`, only `rows` are stored, and the rest are blank.
        self.start, self.height, self.top, self.rows = unpack_from("<I3Bx", table)
        self.edges = array("H", table[8:])  # each letter's first column

    def width(self, text: bytes) -> int:
        edges = self.edges
        width = 0
        for code in text:
            width += edges[code - _FIRST_LETTER + 1] - edges[code - _FIRST_LETTER]
        return width


class Painter:
    def __init__(self, panel: "Panel") -> None:
        self._panel = panel
        self._is_shifted = panel.offset_x or panel.offset_y
        self._window = memoryview(bytearray(8))
        self._columns, self._rows = self._window[:4], self._window[4:]
        self.filled_with = -1  # the colour that the panel's buffer is known to be full of
        self._buffer = memoryview(panel.buffer)
        self._file = open("/art/" + panel.art + "/pages.bin", "rb")
        self.small = Font(self._file.read(10 + 2 * _LETTERS))
        self.big = Font(self._file.read(10 + 2 * _LETTERS))
        self._bucket = bytearray(self._file.read(1)[0])
        self._index_at = self._file.tell()

    def find(self, name: str) -> "tuple[int, ...]":
        """A picture's width, height and place in the file."""
        key, bucket = b"/" + name.encode() + b"=", self._bucket  # making a str is far slower
        self._file.seek(self._index_at + sum(key) % BUCKETS * len(bucket))
        self._file.readinto(bucket)
        at = bucket.find(key)
        if at < 0:  # a new house rule needs no picture of its own
            return self.find("rules")
        return unpack_from("<BBI", bucket, at + len(key))

    def size(self, facing: int) -> "tuple[int, int]":
        panel = self._panel
        return (panel.height, panel.width) if facing & 1 else (panel.width, panel.height)

    def paint(self, mark: "Mark") -> None:
        facing, x, y, width, height, kind, what = mark
        if kind == PICTURE:
            self._picture(facing, x, y, width, height, what)
            return
        if kind == FILL:
            self.fill(facing, x, y, width, height, what)
            return
        font, text = self.small, what.encode()
        if kind != TEXT:
            font, text = self.big, text.upper()
            across = font.width(text)
            left = (width - across) // 2
            top, below = font.top, font.top + font.rows
            self.fill(facing, x, y, left, height, BAND)
            self.fill(facing, x + left + across, y, width - left - across, height, BAND)
            x += left
            self.fill(facing, x, y, across, top, BAND)
            self.fill(facing, x, y + below, across, height - below, BAND)
            height = below
        # A quarter turn back makes the panel fill each column before the next.
        self._text((facing - 1) % 4, self.size(facing)[1] - y - height, x, font, text)

    def _send(self, facing: int, x: int, y: int, width: int, rows: int, pixels: "Pixels") -> None:
        panel = self._panel
        if facing != panel.facing:
            panel.face(facing)
        if self._is_shifted:
            right, down = panel.offset_x, panel.offset_y
            for _ in range(facing % 4):  # each facing sees the shift differently
                right, down = down, -right
            right = -right if facing & MIRRORED else right
            x, y = max(0, x + right), max(0, y + down)  # there are no negative addresses
        pack_into(">4H", self._window, 0, x, x + width - 1, y, y + rows - 1)
        send = panel.send
        send(SET_COLUMNS, self._columns)
        send(SET_ROWS, self._rows)
        send(WRITE_PIXELS, pixels)

    def fill(self, facing: int, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width <= 0 or height <= 0:
            return
        if colour != self.filled_with:
            self._fill_buffer(colour)
        rows = BAND_BYTES // 2 // width
        first = height % rows or rows
        self._send(facing, x, y, width, first, self._buffer[: 2 * width * first])
        if height > first:  # the columns are set, so the other bands need only their rows
            send, span, band = self._panel.send, self._rows, self._buffer[: 2 * width * rows]
            below = (span[2] << 8 | span[3]) + 1
            for top in range(below, below + height - first, rows):
                pack_into(">HH", span, 0, top, top + rows - 1)
                send(SET_ROWS, span)
                send(WRITE_PIXELS, band)

    def _fill_buffer(self, colour: int) -> None:
        self.filled_with = colour
        code = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
        self._buffer[:_FIRST_RUN_BYTES] = code.to_bytes(2, "big") * (_FIRST_RUN_BYTES // 2)
        self._repeat(_FIRST_RUN_BYTES, BAND_BYTES)

    def _repeat(self, done: int, size: int) -> None:
        """Copy the start of the buffer until there is `size` of it."""
        buffer = self._buffer
        while done < size:
            more = done if 2 * done < size else size - done
            buffer[done : done + more] = buffer[:more]
            done += more

    def _picture(self, facing: int, x: int, y: int, width: int, height: int, start: int) -> None:
        read, buffer, header = self._file.readinto, self._buffer, self._rows
        self.filled_with = -1
        self._file.seek(start)
        bottom = y + height
        while y < bottom:
            read(header)
            stored, rows, form = header[0] | header[1] << 8, header[2], header[3]
            across = (width + 1) // 2 if form & HALVED else width
            size = 2 * across * rows
            pixels: Any = buffer[:stored]
            read(pixels)
            if form & PACKED:
                # zlib starts with room for as much as it is given, and ignores what follows.
                pixels = zlib.decompress(buffer[: size + 1], -15)
            elif stored < size:
                self._repeat(stored, size)
                pixels = buffer[:size]
            self._send(facing, x, y, across, rows, pixels)
            if form & HALVED:
                from_right = self.size(facing)[0] - x - width
                self._send(facing | MIRRORED, from_right, y, across, rows, pixels)
            if form & PACKED:
                pixels *= 0  # CircuitPython frees it now, which spares a page many collections
            y += rows

    def _text(self, facing: int, x: int, y: int, font: Font, text: bytes) -> None:
        seek, read, buffer = self._file.seek, self._file.readinto, self._buffer
        start, height, edges = font.start, font.rows, font.edges
        self.filled_with = -1
        column_bytes, filled = 2 * height, 0
        for code in text:
            first = edges[code - _FIRST_LETTER]
            size = (edges[code - _FIRST_LETTER + 1] - first) * column_bytes
            if filled + size > BAND_BYTES:
                self._send(facing, x, y, height, filled // column_bytes, buffer[:filled])
                y += filled // column_bytes
                filled = 0
            seek(start + first * column_bytes)
            filled += read(buffer[filled : filled + size])
        if filled:
            self._send(facing, x, y, height, filled // column_bytes, buffer[:filled])
