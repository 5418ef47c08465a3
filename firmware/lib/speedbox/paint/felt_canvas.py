"""The felt's cells on the panel: rectangles that each show one ready-made picture from a file.

The art generator works out all the geometry, and nearly all of it stays in the file: see
`build/art/felt/files.py`. Places are as seat 1 sees them.
"""

from array import array
from struct import pack_into, unpack, unpack_from

from micropython import const

from speedbox.base.bands import BAND_BYTES, SET_COLUMNS, SET_ROWS, WRITE_PIXELS
from speedbox.base.keys import FACINGS, MAX_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from speedbox.drivers.panel import Panel
    from speedbox.play.felt.scene import Scene

# A picture's code is its place in the file, in units of GRAIN bytes; or
BARE = const(0)  # the felt
LEAVE = const(1)  # another cell has this place for now
FIRST_GROUND = const(2)  # the file starts with a band of white, and one of each other ground
GRAIN = const(16)
_STALE = const(0xFFFF)

# A plan lists the cells of one of the scene's bytes. Each has its facing and flags, its left, top,
# width and height within their box, and the code of its column, which has a code for each value.
CELL_BYTES = const(7)
MOST_CELLS = const(24)
URGENT = const(4)
WORDS = const(8)
BIG_WORDS = const(16)
RUNS = const(32)  # its picture is black on white: for each run, 32 * its start + its length
MOST_RUNS = const(120)
INDEX = const(64)  # it is a rank, and the next is the suit below it

_FILL_STEP = const(256)  # bytes


class FeltCanvas:
    def __init__(self, panel: "Panel", scene: "Scene", lengths: "Iterable[int]") -> None:
        """Lays the felt. `lengths` are of anything else that will be sent from `views`."""
        self._panel = panel
        self._values, self._presses = scene.values, scene.presses
        with open("/art/" + panel.art + "/felt.txt", "rb") as file:  # JSON takes 18 ms to read
            letters, self.english, starts = file.read().split(b"\n")
        self._file = open("/art/" + panel.art + "/felt.bin", "rb")  # until `close`
        name = f" {scene.name()}=".encode()
        self._file.seek(int(starts[starts.index(name) + len(name) :].split(b" ", 1)[0]))

        # `send` takes no length, and slicing allocates, so each length has a view of its own.
        fills = range(_FILL_STEP, BAND_BYTES + 1, _FILL_STEP)
        buffer = memoryview(panel.buffer)
        self.views = {n: buffer[:n] for each in (self._numbers(), fills, lengths) for n in each}
        rank, suit = self._numbers()
        self._rank, self._suit = buffer[:rank], buffer[rank : rank + suit]
        self._window = window = memoryview(bytearray(8))
        self._columns, self._rows = window[:4], window[4:]
        self._word = array("H", [0])
        self.plan = bytearray(MOST_CELLS * CELL_BYTES)
        self._planned = self.loaded = -1  # whose plan that is, and the code of what the buffer has
        self._loaded_bytes = 0
        if scene.reader >= 0 or max(scene.looks) > 1:
            self._runs = array("H", bytes(2 * MOST_RUNS))
            self._blacks = [f"{2 * length}s" for length in range(32)]  # which pads with zeros

        self._zones, bare, self.covering = self._numbers(), self._numbers(), self._numbers()
        self._felts = scene.felts
        drawn, courts = letters.split(b"|"), scene.courts.encode()
        self._read_places(scene, drawn.index(courts) if courts in drawn else 0)
        self._shown = array("H", bytes(2 * self.first[-1]))
        for place in self.covering:  # nearly always there, so no felt is laid under them
            self.move(place, 0, 0)
        for at in range(0, len(bare), 4):
            self.fill(*bare[at : at + 4])

    def _numbers(self) -> "array[int]":
        """The next of the layout's lists."""
        return array("H", self._file.read(unpack("<H", self._file.read(2))[0]))

    def _read_places(self, scene: "Scene", letters: int) -> None:
        """Each has a plan for every set of court letters, and every value of one choice."""
        shared = scene.shared_look
        if scene.reader >= 0:
            shared += 2 + 2 * FACINGS[scene.reader ^ scene.swapped]
        spare, size = bytes(MAX_SEATS - scene.seats), len(scene.values)
        choices = bytes((0, shared)) + scene.looks + spare + scene.backs
        self.boxes = array("H", bytes(8 * size))  # each place's left, top, right and bottom
        self.first = array("H", bytes(2 * size + 2))  # and its first cell, counting them all
        self._plans = array("H", bytes(2 * size))
        file, listed, boxes = self._file, self._panel.buffer, self.boxes
        file.readinto(listed)
        at = cells = 0
        for place in range(size):
            choice = listed[at]
            at += 1
            if choice < len(choices):
                box = 4 * place
                boxes[box], boxes[box + 1], boxes[box + 2], boxes[box + 3], plans, alphabets = (
                    unpack_from("<5HB", listed, at)
                )
                at += 11
                file.seek(plans * GRAIN + 3 * (choices[choice] * alphabets + letters % alphabets))
                self._plans[place], count = unpack("<HB", file.read(3))
                cells += count
            self.first[place + 1] = cells

    def close(self) -> None:
        self._file.close()
        self._panel.face(0)

    def rush(self, place: int) -> None:
        """Send the URGENT cells. A rank and its suit share a window, which is quicker."""
        file, plan, word = self._file, self.plan, self._word
        self._read_plan(place)
        flags, offset = plan[0], 2 * (self._values[place] + 1 & 255)
        if not flags & INDEX or not offset:
            self.paint(place, 0, URGENT)
            return
        file.seek((plan[6] << 8 | plan[5]) * GRAIN + offset)
        file.readinto(word)
        rank = word[0]
        file.seek((plan[13] << 8 | plan[12]) * GRAIN + offset)
        file.readinto(word)
        cell = self.first[place]
        self._shown[cell] = rank
        self._shown[cell + 1] = word[0]
        self.loaded = -1
        file.seek(rank * GRAIN)
        file.readinto(self._rank)
        file.seek(word[0] * GRAIN)
        file.readinto(self._suit)
        x = self.boxes[4 * place] + (plan[1] if plan[1] < plan[8] else plan[8])
        y = self.boxes[4 * place + 1] + (plan[2] if plan[2] < plan[9] else plan[9])
        width, height = plan[3], plan[4]
        if flags & 1:
            width += plan[10]
        else:
            height += plan[11]
        self.send(self.views[2 * width * height], flags & 3, x, y, width, height)

    def paint(self, place: int, start: int, urgent: int = 0) -> int:
        """Send the cells that have changed, from `start` until a press is waiting; or else all the
        URGENT ones. Returns the cell to go on from, or 0. Every microsecond here is seen."""
        file, plan, word = self._file, self.plan, self._word
        if place != self._planned:
            self._read_plan(place)
        offset = 2 * (self._values[place] + 1 & 255)
        first, shown = self.first[place], self._shown
        left, top = self.boxes[4 * place], self.boxes[4 * place + 1]
        at = (start - 1) * CELL_BYTES
        for cell in range(first + start, self.first[place + 1]):
            at += CELL_BYTES
            flags = plan[at]
            if urgent & ~flags:
                break
            file.seek((plan[at + 6] << 8 | plan[at + 5]) * GRAIN + offset)
            file.readinto(word)
            code = word[0]
            if code == shown[cell]:
                continue
            shown[cell] = code
            if code == LEAVE:
                continue
            x, y = left + plan[at + 1], top + plan[at + 2]
            width, height = plan[at + 3], plan[at + 4]
            if code == BARE:
                self.fill(x, y, x + width, y + height)
            else:
                length = 2 * width * height
                pixels = self.views[length]
                if code != self.loaded or length > self._loaded_bytes:
                    self.loaded, self._loaded_bytes = code, length
                    file.seek(code * GRAIN)
                    if flags & RUNS:
                        self._unpack_runs(pixels)
                    else:
                        file.readinto(pixels)
                self.send(pixels, flags & 3, x, y, width, height)
            if not urgent and self._presses:
                return cell + 1 - first
        return 0

    def _read_plan(self, place: int) -> None:
        self._planned = place
        self._file.seek(self._plans[place] * GRAIN)
        self._file.readinto(self.plan)

    def _unpack_runs(self, pixels: memoryview) -> None:
        self._file.readinto(self._runs)
        self._file.seek(FIRST_GROUND * GRAIN)
        self._file.readinto(pixels)
        blacks = self._blacks
        for run in self._runs:
            if not run:
                return
            pack_into(blacks[run & 31], pixels, run >> 5 << 1, b"")

    def fill(self, left: int, top: int, right: int, bottom: int) -> None:
        """With each side's felt."""
        zones = self._zones
        for at in range(0, len(zones), 4):
            if zones[at + 1] < bottom and zones[at + 3] > top:
                x, y = max(left, zones[at]), max(top, zones[at + 1])
                width, height = min(right, zones[at + 2]) - x, min(bottom, zones[at + 3]) - y
                self.fill_with(3 + self._felts[at // 4], x, y, width, height)

    def fill_with(self, ground: int, left: int, top: int, width: int, height: int) -> None:
        """White, the two fonts' grounds, or a felt. A few pixels too many do no harm."""
        code = FIRST_GROUND + ground * (BAND_BYTES // GRAIN)
        while width > 0 and height > 0:
            rows = min(height, BAND_BYTES // 2 // width)
            pixels = self.views[(2 * rows * width + _FILL_STEP - 1) & -_FILL_STEP]
            if code != self.loaded or len(pixels) > self._loaded_bytes:
                self.loaded = code
                self._file.seek(code * GRAIN)
                self._loaded_bytes = self._file.readinto(pixels)
            self.send(pixels, 0, left, top, width, rows)
            top += rows
            height -= rows

    def move(self, place: int, right: int, down: int) -> None:
        """Shift a place's cells, which are then to be painted afresh."""
        for edge in range(4):
            self.boxes[4 * place + edge] += down if edge & 1 else right
        for cell in range(self.first[place], self.first[place + 1]):
            self._shown[cell] = _STALE

    def forget(self, place: int, left: int, top: int, right: int, bottom: int) -> None:
        """Felt has been laid over this area, which is measured from the corner of its box."""
        self._read_plan(place)
        plan, at = self.plan, 0
        for cell in range(self.first[place], self.first[place + 1]):
            x, y = plan[at + 1], plan[at + 2]
            if x < right and y < bottom and x + plan[at + 3] > left and y + plan[at + 4] > top:
                if self._shown[cell] > LEAVE:
                    self._shown[cell] = _STALE
            at += CELL_BYTES

    def send(
        self, pixels: memoryview, facing: int, x: int, y: int, width: int, height: int
    ) -> None:
        """The panel does the turning, so each picture is stored once."""
        panel = self._panel
        if facing != panel.facing:
            panel.face(facing)
        x += panel.offset_x
        y += panel.offset_y
        if facing:
            x = panel.width - x - width if facing < 3 else x
            y = panel.height - y - height if facing > 1 else y
            if x < 0 or y < 0:  # there are no negative addresses
                x, y = max(0, x), max(0, y)
            if facing & 1:
                x, y = y, x
                width, height = height, width
        pack_into(">4H", self._window, 0, x, x + width - 1, y, y + height - 1)
        send = panel.send
        send(SET_COLUMNS, self._columns)
        send(SET_ROWS, self._rows)
        send(WRITE_PIXELS, pixels)
