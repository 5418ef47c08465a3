"""A seat's plaque, its message and its banner."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from speedbox.base.keys import MAX_SEATS
from speedbox.base.sitters import CHILDREN, PEOPLE
from speedbox.paint.felt_canvas import BIG_WORDS, LEAVE, WORDS
from speedbox.play.felt import places, shows, wording
from speedbox.play.felt.scene import COURTS
from speedbox.ui.scene import BAND, PAPER
from speedbox_sim.build.art import faces
from speedbox_sim.build.art.felt import ground, ornaments, pixels, tiles
from speedbox_sim.build.art.felt.layout import Area, Drawing, Layout, Piece, Rect
from speedbox_sim.build.art.menu_pen import ICON, YELLOW, Pen, css

FACE_PX = 32
BANNER = (250, 46)
RACK = (27, 96)
CHIP = (12, 17)
_HOP_PX = 6
_MOODS = ("calm", "happy", "sad")  # as in `shows`
_Corner = tuple[int, int]


class Plaque(NamedTuple):
    """Its size, and where things stand on it."""

    size: tuple[int, int]
    face: Rect
    crown: _Corner
    medal: _Corner
    handicap: _Corner
    wins: _Corner
    progress: _Corner


SQUARE = Plaque((66, 50), Rect(3, 2, 32, 32), (36, 3), (53, 3), (36, 19), (3, 35), (3, 44))
WIDE = Plaque((102, 34), Rect(4, 1, 32, 32), (39, 3), (58, 3), (71, 3), (39, 17), (39, 27))
SLIM = Plaque((120, 24), Rect(3, 0, 24, 24), (90, 0), (107, 0), (90, 12), (29, 4), (29, 15))


class Bubble(NamedTuple):
    size: tuple[int, int]
    tiles: Sequence[_Corner]
    words: Rect


def bubble(room: int, line: int) -> Bubble:
    """With the words under the tiles. `room` and `line` are their width and height."""
    corners = [(room // 2 - 36 + 26 * tile, 3) for tile in range(places.TILES)]
    return Bubble((room + 4, line + 30), corners, Rect(2, 27, room, line))


def strip(room: int, line: int) -> Bubble:
    """With the words after the tiles."""
    corners = [(3 + tiles.SIDE * tile, 0) for tile in range(places.TILES)]
    return Bubble((room + 78, tiles.SIDE), corners, Rect(75, (tiles.SIDE - line) // 2, room, line))


@cache
def _board(size: tuple[int, int], colour: int, rim: int) -> Image.Image:
    pen, (width, height) = Pen(*size), size
    pen.box(YELLOW if rim else css(colour), 0, 0, width, height, radius=5 + 2 * rim)
    pen.box(css(colour), rim, rim, width - rim, height - rim, radius=5 + rim)
    return pixels.on(pixels.SHADOW, pen)


def _any_board(
    _value: int, _choice: int, size: tuple[int, int], colour: int, rim: int
) -> Image.Image:
    return _board(size, colour, rim)


def _put_board(
    layout: Layout, index: int, area: Area, holes: list[Rect], values: int, *look: int
) -> None:
    """All of it that nothing else stands on. `look` is its colour, and the width of its rim."""
    size = area.rect.width, area.rect.height
    pieces = [Piece(rect) for rect in ground.bare(*size, holes)]
    drawing = Drawing(_any_board, range(values), (size, *look))
    layout.put(index, drawing, area, pieces)


@cache
def _face(value: int, _: int, side: int) -> Image.Image:
    sitter, mood = divmod(value, shows.MOODS)
    if sitter >= (CHILDREN if mood == shows.SAD else PEOPLE):  # the drive has no room for more
        mood = shows.CALM
    faces.draw(pen := Pen(), sitter, _MOODS[mood])
    return pixels.on(BAND, pixels.fitted(pen, side, side, (side + 1) / ICON))


def _face_pieces(side: int, down: int = 0) -> list[Piece]:
    """A mood mostly changes only the middle."""
    x, y = round(side * 0.22), round(side * 0.3)
    rects = [Rect(0, 0, side, y), Rect(x, y, side - 2 * x, side - y)]
    rects += [Rect(left, y, x, side - y) for left in (0, side - x)]
    return [Piece(rect.moved(0, down)) for rect in rects]


def _put_face(layout: Layout, first: int, area: Area) -> None:
    drawing = Drawing(_face, range(len(faces.SITTERS) * shows.MOODS), (area.rect.width,))
    layout.put(first + places.FACE, drawing, area, _face_pieces(area.rect.width))


def _ornament(value: int, _: int, draw: Callable[..., Pen], *more: int) -> Image.Image:
    return pixels.on(BAND, draw(value, *more))


def put_rack(layout: Layout, first: int, area: Area) -> list[Area]:
    """A robot's plaque, where it has no row. Returns a place for each card's chip."""
    face, crown = Rect(1, 14, 24, 24), Rect(5, 2, 16, 12)
    chips = [Rect(x, y, *CHIP) for x, y in ((1, 40), (14, 40), (1, 58), (14, 58), (7, 76))]
    _put_face(layout, first, area.part(*face))
    drawing = Drawing(_ornament, range(2), (ornaments.crown,))
    layout.put(first + places.CROWN, drawing, area.part(*crown))
    _put_board(layout, first + places.PLAQUE, area, [face, crown, *chips], MAX_SEATS, BAND, 0)
    return [area.part(*chip) for chip in chips]


def put_plaque(layout: Layout, seat: int, area: Area, plaque: Plaque, reader: int) -> None:
    """The face is upright for the `reader`'s facing."""
    first, holes = seat * places.PER_SEAT, [plaque.face]
    _put_face(layout, first, area.part(*plaque.face).seen_from(reader))
    things: list[tuple[int, _Corner, int, int, Callable[..., Pen], tuple[int, ...]]] = [
        (places.CROWN, plaque.crown, 2, 16, ornaments.crown, ()),
        (places.MEDAL, plaque.medal, 4, 10, ornaments.medal, ()),
        (places.HANDICAP, plaque.handicap, shows.EVEN + 1, 27, ornaments.handicap, ()),
        (places.WINS, plaque.wins, 10 * shows.NEEDED, 20, ornaments.wins, ()),
        (places.PROGRESS, plaque.progress, 101, 10, ornaments.progress, (seat,)),
    ]
    for place, corner, values, cut, draw, more in things:
        size = draw(0, *more).size
        holes.append(Rect(*corner, *size))
        drawing = Drawing(_ornament, range(values), (draw, *more))
        layout.put(first + place, drawing, area.part(*holes[-1]), pixels.columns(*size, cut))
    _put_board(layout, first + places.PLAQUE, area, holes, MAX_SEATS, BAND, 0)


@cache
def _tile(name: str, letters: str) -> Image.Image:
    return pixels.on(PAPER, tiles.named(name, wording.rank_letters(letters)))


def _fixed_tile(message: int, _: int, number: int) -> Image.Image | int:
    name = wording.MESSAGES[message][0].split()[number]
    return LEAVE if name == wording.OPEN else _tile(name, COURTS)


def _open_tile(tile: int, _: int, letters: str) -> Image.Image:
    return _tile(wording.TILES[tile], letters)


def _unwritten(_value: int, _choice: int) -> int:
    return LEAVE


def put_message(layout: Layout, first: int, area: Area, shape: Bubble) -> None:
    index, messages = first + places.MESSAGE, tuple(wording.MESSAGES)
    holes = [Rect(x, y, tiles.SIDE, tiles.SIDE) for x, y in shape.tiles]
    _put_board(layout, index, area, [*holes, shape.words], max(messages) + 1, PAPER, 0)
    chosen = Drawing(_open_tile, range(len(wording.TILES)), lettered=True, gone=LEAVE)
    for number, hole in enumerate(holes):
        layout.put(index, Drawing(_fixed_tile, messages, (number,)), area.part(*hole))
        layout.put(first + places.TILE + number, chosen, area.part(*hole))
    layout.put(index, Drawing(_unwritten, messages), area, [Piece(shape.words, flags=WORDS)])


def _hand(banner: int, _: int) -> Image.Image | int:
    if banner != shows.SLAP:
        return LEAVE
    return pixels.on(BAND, pixels.fitted(tiles.drawn("slap"), FACE_PX, FACE_PX + _HOP_PX, 1.3))


def _dancer(value: int, _: int, beat: int, down: int) -> Image.Image | int:
    if value % 2 != beat:
        return LEAVE
    stage = pixels.on(BAND, Pen(FACE_PX, FACE_PX + _HOP_PX))
    stage.paste(_face(value // 2 * shows.MOODS + shows.HAPPY, 0, FACE_PX), (0, down))
    return stage


def put_banner(layout: Layout, first: int, area: Area, line: int) -> None:
    """At each end, the winner's face hops. `line` is the height of big words."""
    index, (width, height), banners = first + places.BANNER, BANNER, range(shows.SHOUT + 1)
    stages = [Rect(x, 4, FACE_PX, FACE_PX + _HOP_PX) for x in (9, width - 9 - FACE_PX)]
    words = Rect(stages[0].right, (height - line) // 2, stages[1].x - stages[0].right, line)
    _put_board(layout, index, area, [*stages, words], len(banners), BAND, 2)
    for number, stage in enumerate(stages):
        layout.put(index, Drawing(_hand, banners), area.part(*stage))
        for beat in range(2):
            down = _HOP_PX * (beat != number)
            dancer = Drawing(_dancer, range(2 * len(faces.SITTERS)), (beat, down), gone=LEAVE)
            gap = Piece(Rect(0, 0 if down else FACE_PX, FACE_PX, _HOP_PX))
            pieces = [*_face_pieces(FACE_PX, down), gap]
            layout.put(first + places.DANCER, dancer, area.part(*stage), pieces)
    layout.put(index, Drawing(_unwritten, banners), area, [Piece(words, flags=WORDS | BIG_WORDS)])
