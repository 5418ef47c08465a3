"""Sends ready-made pictures from a file to the panel, and only those that have changed.

A layout is a list of cells. A cell shows one frame of a sheet, at one or more spots, and is sent
a band of rows at a time. The art generator works out all the geometry: see docs/drawing.md.
"""

from array import array
from struct import pack_into

from micropython import const

from speedbox.base.bands import SET_COLUMNS, SET_ROWS, WRITE_PIXELS
from speedbox.play.felt import cells, frames
from speedbox.play.felt.frames import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.drivers.panel import Panel

_BARE_FELT_AT = const(0)  # the file starts with a whole band of it
_SET = b"\1"


class Canvas:
    def __init__(self, panel: "Panel", index: "dict[str, Any]") -> None:
        self._panel = panel
        self._sheets = [tuple(sheet) for sheet in index["sheets"]]  # half the size of lists
        # `send` takes no length, and slicing allocates, so each sheet has a view of its own size.
        self._pixels = [memoryview(panel.buffer)[: 2 * s[0] * s[1]] for s in self._sheets]
        self._window = bytearray(8)
        self._columns = memoryview(self._window)[:4]
        self._rows = memoryview(self._window)[4:]

        self.file = open("/art/" + panel.art + "/felt.bin", "rb")  # until `close`
        self.file.seek(index["arrays_at"])
        count = index["cells"]
        self._sheet = self.read(count)
        self._to_erase = self.read(count)  # at first the cards, under which no felt is laid
        self._parent = self.read(count)
        self._first_overlap = self.read_words(count + 1)
        self._overlaps = bytearray(index["most_overlaps"])  # one cell's: the rest stay in the file
        self._overlaps_at = self.file.tell()
        self.file.seek(self._overlaps_at + self._first_overlap[count])
        self._first_spot = self.read_words(count + 1)
        self._end_spot = self._first_spot[1:]
        spots = self._first_spot[count]
        self._facing = self.read(spots)
        self._x = self.read_words(spots)
        self._y = self.read_words(spots)
        if panel.offset_x or panel.offset_y:
            for spot in range(spots):
                self._place(spot, self._x[spot], self._y[spot])

        self._to_draw = bytearray(count)
        self._frame = bytearray(bytes((HIDDEN,)) * count)
        self._cell = self._band = 0  # the cell in hand, and its next band: 0 when there is none
        self._erasing = False
        self._loaded = -1  # what is in the buffer: where in the file it came from, and its sheet

    def read(self, count: int) -> bytearray:
        """The next of the layout's arrays. Allocates."""
        values = bytearray(count)
        self.file.readinto(values)
        return values

    def read_words(self, count: int) -> "array[int]":
        return array("H", self.read(2 * count))

    def close(self) -> None:
        self.file.close()
        self._panel.face(0)

    def _place(self, spot: int, x: int, y: int) -> None:
        """Some panels' pictures do not start at the first pixel. Each facing sees that turned."""
        panel = self._panel
        facing = self._facing[spot]
        right = panel.offset_y if facing & 1 else panel.offset_x
        down = -panel.offset_x if facing & 1 else panel.offset_y
        sign = -1 if facing & 2 else 1
        self._x[spot] = max(0, x + sign * right)
        self._y[spot] = max(0, y + sign * down)

    def move(self, cell: int, x: int, y: int) -> None:
        """Only for a hidden cell that has one spot."""
        self._place(self._first_spot[cell], x, y)

    def nudge(self, cell: int, right: int, down: int) -> None:
        self._x[self._first_spot[cell]] += right
        self._y[self._first_spot[cell]] += down

    def face_only(self, cell: int, facing: int) -> None:
        """Of a cell's two spots, keep the one that faces this way."""
        if self._facing[self._first_spot[cell]] == facing:
            self._end_spot[cell] -= 1
        else:
            self._first_spot[cell] += 1

    def show(self, cell: int, frame: int) -> None:
        """Choose a cell's picture. Nothing is sent yet."""
        if self._frame[cell] == frame:
            return
        self._frame[cell] = frame
        if frame != HIDDEN:
            self._to_draw[cell] = 1
        elif self._parent[cell]:
            self._to_draw[self._parent[cell]] = 1
        else:
            self._to_erase[cell] = 1

    def show_card_now(self, card: int, rank: int, suit: int) -> None:
        """Send what changes on a card, ahead of everything else. No rank means an empty place."""
        shown = self._frame
        paper = frames.EMPTY if rank == HIDDEN else frames.FACE_UP
        cell = card + cells.PAPER
        if shown[cell] != paper:
            shown[cell] = paper
            shown[card + cells.RANK] = shown[card + cells.SUIT] = shown[card + cells.DEPTH] = HIDDEN
            self._send_whole(cell, paper)
        cell = card + cells.RANK
        if shown[cell] != rank or (self._to_draw[cell] and rank != HIDDEN):
            shown[cell] = rank
            self._send(cell, rank, 0)
        cell = card + cells.SUIT
        if shown[cell] != suit:
            shown[cell] = suit
            self._send(cell, suit, 0)

    def lift(self, flier: int, route: bytearray, step_at: int) -> None:
        """Rub a flier out, and note that what it hid at this step must be drawn again."""
        self._frame[flier] = self._frame[flier + 1] = HIDDEN
        self._send_whole(flier, HIDDEN)
        first = step_at + cells.STEP_HEADER
        for index in range(first, first + route[first - 1]):
            self._to_draw[route[index]] = 1

    def send_everything(self) -> None:
        """Onto the bare felt, which has a hole for each card."""
        for cell in range(len(self._frame)):
            if self._to_erase[cell] and self._frame[cell] == HIDDEN:
                self._send_whole(cell, HIDDEN)
        for cell in range(len(self._frame)):
            self._to_draw[cell] = self._to_erase[cell] = 0
            if self._frame[cell] != HIDDEN:
                self._send_whole(cell, self._frame[cell])

    def send_next_band(self) -> bool:
        """Erase what is hidden, then draw from the bottom up. False if nothing was left."""
        if not self._band:
            cell = self._to_erase.find(_SET)
            self._erasing = cell >= 0
            if cell < 0:
                cell = self._to_draw.find(_SET)
                if cell < 0:
                    return False
            (self._to_erase if self._erasing else self._to_draw)[cell] = 0
            self._cell = cell
        cell = self._cell
        frame = HIDDEN if self._erasing else self._frame[cell]
        band = self._band
        self._band = 0
        if frame == HIDDEN and not self._erasing:
            return True
        self._send(cell, frame, band)
        if band + 1 < self._sheets[self._sheet[cell]][2]:
            self._band = band + 1
        else:
            self._redraw_overlaps(cell, cells.FELT if self._erasing else cell)
        return True

    def _redraw_overlaps(self, cell: int, above: int) -> None:
        first, overlaps = self._first_overlap[cell], self._overlaps
        self.file.seek(self._overlaps_at + first)
        self.file.readinto(overlaps)
        for index in range(self._first_overlap[cell + 1] - first):
            if overlaps[index] > above:
                self._to_draw[overlaps[index]] = 1

    def _send_whole(self, cell: int, frame: int) -> None:
        for band in range(self._sheets[self._sheet[cell]][2]):
            self._send(cell, frame, band)

    def _send(self, cell: int, frame: int, band: int) -> None:
        """Every microsecond here is seen: a play makes four calls."""
        sheet = self._sheet[cell]
        width, rows, _, start, frame_bytes, band_bytes = self._sheets[sheet]
        pixels = self._pixels[sheet]
        at = _BARE_FELT_AT if frame == HIDDEN else start + frame * frame_bytes + band * band_bytes
        if at << 8 | sheet != self._loaded:
            self._loaded = at << 8 | sheet
            self.file.seek(at)
            self.file.readinto(pixels)
        panel = self._panel
        send = panel.send
        down = band * rows
        for spot in range(self._first_spot[cell], self._end_spot[cell]):
            if self._facing[spot] != panel.facing:
                panel.face(self._facing[spot])
            x = self._x[spot]
            y = self._y[spot] + down
            pack_into(">4H", self._window, 0, x, x + width - 1, y, y + rows - 1)
            send(SET_COLUMNS, self._columns)
            send(SET_ROWS, self._rows)
            send(WRITE_PIXELS, pixels)
