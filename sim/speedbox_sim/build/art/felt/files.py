"""The felt's files for one size of panel, which `paint.felt_canvas` reads.

`felt.bin` holds a band of each plain ground, every different picture, the columns, the plans, each
place's list of plans, and last the layouts. `felt.txt` has three lines: the court letters that
have been drawn, each message's words in English, and where each layout is.
"""

import struct
from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from speedbox.base.bands import BAND_BYTES
from speedbox.base.colours import BACKS, FELTS
from speedbox.base.keys import MAX_SEATS
from speedbox.paint.felt_canvas import (
    CELL_BYTES,
    FIRST_GROUND,
    GRAIN,
    INDEX,
    LEAVE,
    MOST_CELLS,
    MOST_RUNS,
    RUNS,
    URGENT,
)
from speedbox.play.felt import places, shows, wording
from speedbox.play.felt.scene import COURTS, courts
from speedbox.ui.scene import BAND, PAPER
from speedbox_sim.build.art.felt import ground, layouts
from speedbox_sim.build.art.felt.layout import (
    LOOKS,
    SHARED_LOOK,
    SHARED_LOOKS,
    Cell,
    Drawing,
    Layout,
    Piece,
    Rect,
    around,
)
from speedbox_sim.build.art.paint import rgb, rgb565
from speedbox_sim.formats import languages

_USUAL_COURTS = (COURTS, "A B D K", "A V D R")
# The felt is not laid under a pile or a plaque, since sending those pixels twice is slow.
_COVERING = ((places.PILE, places.PILE + places.EDGE), range(places.PLAQUE, places.MESSAGE))
_FLOWN_FROM = (places.SIDE, places.DRAW, places.MESSAGE)  # or from the face, if they are not there
_SHADE = 24  # of 255: two pictures that nowhere differ by more are one

_Column = tuple[bytes | int, ...]  # for GONE and then each value, a picture or a code
_Source = tuple[Drawing, Piece]


def court_letters() -> list[str]:
    """The usual ones, and any others that a language has."""
    found = list(_USUAL_COURTS)
    for code in languages.codes():
        with languages.speaking(code):
            found.append(courts())
    return list(dict.fromkeys(found))


class _Pictures:
    """Cuts pieces out of drawings. Those that differ only in their smoothing come out the same."""

    def __init__(self, letters: list[str]) -> None:
        self._letters = letters
        self._kept: dict[tuple[int, ...], list[NDArray[np.int16]]] = defaultdict(list)
        self._seen: dict[tuple[tuple[int, int], bytes], bytes] = {}
        self._whole = cache(Drawing.at)
        self._cuts: dict[tuple[int, Piece], bytes] = {}  # by the `id` of what `_whole` has kept

    def columns(self, drawing: Drawing, piece: Piece) -> list[_Column]:
        """One for each choice, and within that for each set of letters."""
        found = []
        for choice in range(drawing.choices):
            for letters in self._letters if drawing.lettered else [""]:
                column: list[bytes | int] = [drawing.gone, *[LEAVE] * (max(drawing.values) + 1)]
                for value in drawing.values:
                    whole = self._whole(drawing, value, choice, letters)
                    if not isinstance(whole, int) and (id(whole), piece) not in self._cuts:
                        self._cuts[id(whole), piece] = self._cut(whole, piece)
                    column[value + 1] = (
                        whole if isinstance(whole, int) else self._cuts[id(whole), piece]
                    )
                found.append(tuple(column))
        return found

    def _cut(self, whole: Image.Image, piece: Piece) -> bytes:
        picture = whole.crop((*piece.rect[:2], piece.rect.right, piece.rect.bottom))
        if piece.turned:
            picture = picture.transpose(Image.Transpose.ROTATE_180)
        if piece.flags & RUNS:
            return _runs(picture)
        key = picture.size, picture.tobytes()
        if key not in self._seen:
            self._seen[key] = rgb565(self._likeness(np.asarray(picture, np.int16)))
        return self._seen[key]

    def _likeness(self, pixels: NDArray[np.int16]) -> NDArray[np.uint16]:
        kept = self._kept[pixels.shape]
        if kept:
            gaps = np.abs(np.array(kept) - pixels).reshape(len(kept), -1)
            for twin in np.flatnonzero((gaps.max(1) <= _SHADE) & (gaps.mean(1) < 1)):
                return np.array(kept[twin], np.uint16)
        kept.append(pixels)
        return pixels.astype(np.uint16)


def _runs(picture: Image.Image) -> bytes:
    """Of black, ending with a zero."""
    ink = np.asarray(picture.convert("L")).ravel() == 0
    edges = np.flatnonzero(np.diff(ink, prepend=False, append=False)).reshape(-1, 2)
    runs = [at << 5 | min(31, end - at) for start, end in edges for at in range(start, end, 31)]
    if len(runs) >= MOST_RUNS:
        raise ValueError(f"a band of large print has {len(runs)} runs")
    return _words([*runs, 0])


def _source(cell: Cell) -> _Source:
    return cell.drawing, cell.piece._replace(flags=cell.piece.flags & RUNS)


def build(size: str) -> dict[str, bytes]:
    drawn, letters = layouts.for_panel(size), court_letters()
    pictures = _Pictures(letters)
    cells = chain(*(layout.cells for layout in drawn.values()))
    sources = dict.fromkeys(map(_source, cells))
    columns = {source: pictures.columns(*source) for source in sources}

    data = bytearray(FIRST_GROUND * GRAIN)
    for colour in (0xFFFFFF, PAPER, BAND, *FELTS):
        data += rgb565(Image.new("RGB", (BAND_BYTES // 2, 1), rgb(colour)))
    every = list(dict.fromkeys(chain(*columns.values())))
    codes = _store(data, (each for each in chain(*every) if isinstance(each, bytes)))
    tables = {
        column: _words(codes[each] if isinstance(each, bytes) else each for each in column)
        for column in every
    }
    starts = _store(data, tables.values())
    listed = {
        source: [starts[tables[column]] for column in each] for source, each in columns.items()
    }
    owned: dict[str, list[list[Cell]]] = {name: [[] for _ in range(places.SIZE)] for name in drawn}
    for name, layout in drawn.items():
        for cell in layout.cells:
            owned[name][cell.place].append(cell)
    plans = {name: [_plans(each, listed, len(letters)) for each in owned[name]] for name in drawn}
    every_list = list(chain(*plans.values()))
    planned = _store(data, filter(None, chain(*every_list)))
    lists = {
        each: b"".join(struct.pack("<HB", planned.get(p, 0), len(p) // CELL_BYTES) for p in each)
        for each in every_list
    }
    stored = _store(data, lists.values())
    where = {}
    for name, layout in drawn.items():
        where[name] = len(data)
        data += _head(layout, owned[name])
        data += _places(owned[name], [stored[lists[each]] for each in plans[name]], len(letters))
    words = [wording.MESSAGES.get(at, ("", ""))[1] for at in range(max(wording.MESSAGES) + 1)]
    index = "|".join(letters), "|".join(words), "".join(f" {n}={at}" for n, at in where.items())
    return {"felt.bin": bytes(data), "felt.txt": "\n".join(index).encode()}


def _run(part: bytes) -> int:
    """How many bytes at its start are all the first pixel."""
    pixels = np.frombuffer(part, np.uint16, len(part) // 2)
    return 2 * int(np.argmax(np.append(pixels != pixels[0], True)))


def _store(data: bytearray, parts: Iterable[bytes]) -> dict[bytes, int]:
    """Returns each one's code.

    One that is the start of another takes no room, and one that starts with a margin of plain
    colour shares it with one that ends so.
    """
    holders, last = {}, b""
    for part in sorted(set(parts), reverse=True):
        holders[part] = last = last if last.startswith(part) else part
    waiting: dict[bytes, list[tuple[int, bytes]]] = defaultdict(list)  # by their first pixel
    for part in dict.fromkeys(holders.values()):
        insort(waiting[part[:2]], (_run(part), part))
    codes, tail = {}, 0
    while any(waiting.values()):
        colour = bytes(data[-2:])
        if waiting[colour]:
            fitting = bisect(waiting[colour], (tail,))
            margin, part = waiting[colour].pop(min(fitting, len(waiting[colour]) - 1))
        else:
            margin, part = 0, min(filter(None, waiting.values())).pop(0)[1]
        start = -(-(len(data) - min(margin, tail)) // GRAIN) * GRAIN
        data[start:] = bytes(max(0, start - len(data))) + part
        codes[part], tail = start // GRAIN, _run(part[::-1])
    return {part: codes[holder] for part, holder in holders.items()}


def _words(numbers: Iterable[int]) -> bytes:
    listed = list(numbers)
    return struct.pack(f"<{len(listed)}H", *listed)


def _edges(rect: Rect) -> tuple[int, int, int, int]:
    return rect.x, rect.y, rect.right, rect.bottom


def _choice(cells: list[Cell]) -> int:
    return max((cell.choice for cell in cells), default=0)


def _alphabets(cells: list[Cell], letters: int) -> int:
    return letters if any(cell.drawing.lettered for cell in cells) else 1


def _plans(cells: list[Cell], columns: dict[_Source, list[int]], letters: int) -> tuple[bytes, ...]:
    """One place's, for each value of its choice, and within that for each set of letters."""
    if not cells:
        return (b"",)
    box, choice = around(cell.glass for cell in cells), _choice(cells)
    looks = SHARED_LOOKS if choice == SHARED_LOOK else shows.LOOKS
    values = len(BACKS) if choice >= LOOKS + MAX_SEATS else looks if choice else 1
    ordered = sorted(cells, key=lambda cell: not cell.piece.flags & URGENT)
    listed = [(cell, columns[_source(cell)]) for cell in ordered]
    found = []
    for value, alphabet in product(range(values), range(_alphabets(cells, letters))):
        plan = b""
        for (_, drawing, piece, _, when, facing, glass), own in listed:
            if value in when:
                at = value % drawing.choices
                column = own[at * letters + alphabet if drawing.lettered else at]
                plan += struct.pack(
                    "<5BH", facing | piece.flags, *glass.moved(-box.x, -box.y), column
                )
        if len(plan) > MOST_CELLS * CELL_BYTES:
            raise ValueError(f"place {cells[0].place} has {len(plan) // CELL_BYTES} cells")
        found.append(plan)
    return tuple(found)


def _head(layout: Layout, owned: list[list[Cell]]) -> bytes:
    """The lengths of its pictures and of an index's two, each seat's felt, what is bare, and what
    covers the rest."""
    covering = [
        [index for index in (seat * places.PER_SEAT + place for place in group) if owned[index]]
        for seat in range(MAX_SEATS)
        for group in _COVERING
    ]
    holes = [
        around(cell.glass for at in group for cell in owned[at]) for group in covering if group
    ]
    lengths = [2 * cell.glass.width * cell.glass.height for cell in layout.cells]
    indexes = [
        lengths[at : at + 2] for at, cell in enumerate(layout.cells) if cell.piece.flags & INDEX
    ]
    lists = (
        sorted({*lengths, *map(sum, indexes)}),
        max(indexes),
        chain(*map(_edges, layout.zones.values())),
        chain(*map(_edges, ground.bare(*layout.panel, holes))),
        chain(*covering),
    )
    return b"".join(_words([len(each)]) + each for each in map(_words, lists))


def _places(owned: list[list[Cell]], lists: list[int], letters: int) -> bytes:
    """Each one's choice, box, list of plans and sets of letters; or 255 if it is not there."""
    found = b""
    for index, cells in enumerate(owned):
        place = index % places.PER_SEAT
        shown = cells
        if place in _FLOWN_FROM and index < places.FLYING:
            shown = cells or owned[index - place + places.FACE][:1]
        if shown:
            box = _edges(around(cell.glass for cell in shown))
            found += struct.pack(
                "<B5HB", _choice(cells), *box, lists[index], _alphabets(cells, letters)
            )
        else:
            found += b"\xff"
    return found
