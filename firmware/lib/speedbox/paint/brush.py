"""Sends pictures, words and plain colour to the panel."""

from struct import pack_into

from micropython import const

from speedbox.base.bands import BAND_BYTES, SET_COLUMNS, SET_ROWS, WRITE_PIXELS
from speedbox.paint.art import codes
from speedbox.ui.scene import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.drivers.panel import Panel
    from speedbox.paint.art import Art, Font
    from speedbox.ui.scene import Mark


_FIRST_RUN_BYTES = const(60)  # of a colour, which doubles until the buffer is full

_LARGE_PIXELS = const(1400)  # going round anything smaller takes longer than sending it twice


class Brush:
    """Places are measured as the reader with that `facing` sees the panel."""

    def __init__(self, panel: "Panel", art: "Art") -> None:
        self._panel = panel
        self._art = art
        self._is_shifted = panel.offset_x or panel.offset_y
        self._window = memoryview(bytearray(8))
        self._columns, self._rows = self._window[:4], self._window[4:]
        self._buffer = memoryview(panel.buffer)
        self.filled_with = -1  # the colour that the panel's buffer is known to be full of

    def size(self, facing: int) -> "tuple[int, int]":
        panel = self._panel
        return (panel.height, panel.width) if facing & 1 else (panel.width, panel.height)

    def picture(self, facing: int, x: int, y: int, name: str) -> None:
        art = self._art
        width, height, start = art.find(name)
        art.file.seek(start)
        self.filled_with, end = -1, y + height
        while y < end:
            y += self._band(facing, x, y, width)

    def _band(self, facing: int, x: int, y: int, width: int) -> int:
        """Returns its rows. Its pixels are let go before the next band needs their room."""
        rows, pixels = self._art.next_band(width, self._buffer)
        self._send(facing, x, y, width, rows, pixels)
        return rows

    def text(self, facing: int, x: int, y: int, font: "Font", words: str) -> None:
        # A quarter turn back makes the panel fill each column before the next.
        facing, x, y = (facing - 1) % 4, self.size(facing)[1] - y - font.height, x
        seek, read, buffer = self._art.file.seek, self._art.file.readinto, self._buffer
        self.filled_with = -1
        column_bytes, filled = 2 * font.height, 0
        for code in codes(words):
            size = font.widths[code] * column_bytes
            if filled + size > BAND_BYTES:
                self._send(facing, x, y, font.height, filled // column_bytes, buffer[:filled])
                y += filled // column_bytes
                filled = 0
            seek(font.start + font.columns[code] * column_bytes)
            filled += read(buffer[filled : filled + size])
        if filled:
            self._send(facing, x, y, font.height, filled // column_bytes, buffer[:filled])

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
        buffer, done = self._buffer, _FIRST_RUN_BYTES
        buffer[:done] = code.to_bytes(2, "big") * (done // 2)
        while done < BAND_BYTES:
            more = min(done, BAND_BYTES - done)
            buffer[done : done + more] = buffer[:more]
            done += more

    def _send(
        self, facing: int, x: int, y: int, width: int, rows: int, pixels: "memoryview | bytes"
    ) -> None:
        panel = self._panel
        if facing != panel.facing:
            panel.face(facing)
        if self._is_shifted:
            right, down = panel.offset_x, panel.offset_y
            for _ in range(facing):  # each facing sees the shift differently
                right, down = down, -right
            x, y = max(0, x + right), max(0, y + down)  # there are no negative addresses
        pack_into(">4H", self._window, 0, x, x + width - 1, y, y + rows - 1)
        send = panel.send
        send(SET_COLUMNS, self._columns)
        send(SET_ROWS, self._rows)
        send(WRITE_PIXELS, pixels)


def lay_paper(brush: Brush, marks: "list[Mark]") -> None:
    """Over whatever was on the panel, but not where large marks will go."""
    facing = marks[0][0]
    across, down = brush.size(facing)
    large = sorted(
        [
            (x, x + width, y, y + height)
            for turns, x, y, width, height, _, _ in marks
            if turns == facing and width * height >= _LARGE_PIXELS
        ]
    )
    edges = sorted({0, down}.union([area[2] for area in large]).union([area[3] for area in large]))
    for top, bottom in zip(edges, edges[1:]):
        done = 0
        for left, right, y, end in large:
            if y <= top < end:
                brush.fill(facing, done, top, left - done, bottom - top, PAPER)
                done = right
        brush.fill(facing, done, top, across - done, bottom - top, PAPER)
