"""Cards on a panel. Each is cut so that most of its pieces are the same as another card's."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from speedbox.base.colours import BACKS, SEAT, SLOT
from speedbox.engine.cards import CARD_LIMIT, JOKER
from speedbox.paint.felt_canvas import BARE, INDEX, LEAVE, RUNS, URGENT
from speedbox.play.felt import places, shows, wording
from speedbox.play.felt.scene import COURTS
from speedbox_sim.build.art.deck import backs, cards, ranks
from speedbox_sim.build.art.felt import ornaments, pixels, tiles
from speedbox_sim.build.art.felt.layout import (
    SHARED_LOOK,
    SHARED_LOOKS,
    Area,
    Drawing,
    Layout,
    Piece,
    Rect,
)
from speedbox_sim.build.art.menu_pen import INK, STEEL, WHITE, Pen, css
from speedbox_sim.build.art.paint import rgb

WELL = 0x18242C  # where a card would be
FLIER = (29, 44)
_PAPER, _DULL, _GLOW = 0xFFFFFF, 0x586070, 0x60FF80
_EDGES = (*SLOT[:4], 0xC8D0E0, _PAPER, _DULL, _GLOW, *SEAT)  # by the values in `shows`
_ROW_EDGES = (*range(len(SLOT)), shows.DULL, shows.GLOWING)
_CARDS = (
    *(shows.EMPTY, JOKER, shows.SLAPPED),
    *range(4, CARD_LIMIT + 4),
    *range(shows.CALLED + 1, shows.BACK + len(BACKS)),
)
_COUNTS = range(shows.MOST + 1)
_INKS = 2  # for the suits: two colours, or four
_WIDENED = 1.3


class Deck(NamedTuple):
    """The size of what is printed on a card, and where it is cut."""

    scale: float
    width: int
    height: int
    index_width: int
    rank_rows: int
    band: int  # from one row of pips to the next

    @property
    def half(self) -> int:
        return self.height // 2

    def corner(self) -> list[Piece]:
        """The rank, and the suit."""
        rank = Rect(0, 0, self.index_width, self.rank_rows)
        suit = Rect(0, self.rank_rows, self.index_width, self.height - self.half - self.rank_rows)
        return [Piece(rank, flags=URGENT | INDEX), Piece(suit, flags=URGENT)]

    def pieces(self, rows: int, end: int | None) -> list[Piece]:
        """Of its top rows, in the order in which they are sent. Twins come together.

        The index is urgent at one `end`: 0 is the top.
        """
        side, band = self.index_width, self.band
        pips, first = self.width - 2 * side, (self.height - 5 * band) // 2
        upper = [
            Rect(side, 0, pips, first),
            Rect(side, first, pips, band),
            Rect(side, first + band, pips, band),
            Rect(side + pips, 0, side, self.rank_rows),
            Rect(side + pips, self.rank_rows, side, self.half - self.rank_rows),
        ]
        found = []
        for number, piece in enumerate([*self.corner(), *map(Piece, upper)]):
            rect = piece.rect
            twin = rect._replace(x=self.width - rect.right, y=self.height - rect.bottom)
            upper_flags, lower_flags = (piece.flags * (end == each) for each in range(2))
            pair = [Piece(rect, False, upper_flags), Piece(twin, True, lower_flags)]
            found += pair[:: -1 if number % 2 else 1]
        found.append(Piece(Rect(side, first + 2 * band, pips, band)))
        shown = [(each, each.rect.shared_with(Rect(0, 0, self.width, rows))) for each in found]
        cut = [each._replace(rect=rect) for each, rect in shown if rect]
        return sorted(cut, key=lambda piece: not piece.flags)


SMALL = Deck(1, 58, 80, 17, 25, 10)
LARGE = Deck(1.3, 77, 105, 23, 33, 13)


class Build(NamedTuple):
    """How a card is framed. One in a row has a foot, in the colour of its button."""

    deck: Deck
    edge: int
    cap: int  # the edge at its top
    rows: int  # of its print that show
    foot: int = 0

    @property
    def size(self) -> tuple[int, int]:
        return self.deck.width + 2 * self.edge, self.cap + self.rows + (self.foot or self.cap)


def _back(back: int, deck: Deck) -> Image.Image:
    """In stripes, with which most of its pieces are alike."""
    pen = Pen(deck.width, deck.height)
    backs.striped(pen, back, deck.index_width, deck.band)
    return pixels.on(BACKS[back], pen)


@cache
def _print(value: int, inks: int, letters: str, deck: Deck, both_ends: bool) -> Image.Image:
    """A card in a hand has no second index."""
    if value == shows.EMPTY:
        return Image.new("RGB", (deck.width, deck.height), rgb(WELL))
    if value >= shows.BACK:
        return _back(value - shows.BACK, deck)
    pens = [cards.picture(value, inks, cards.JUMBO)]
    if cards.is_face_up(value):
        pens += cards.index(value, inks, wording.rank_letters(letters), cards.JUMBO)
    picture, *index = (pixels.layer(pixels.fitted(pen, *deck[1:3], deck.scale)) for pen in pens)
    if index:
        index[0] = _trimmed(index[0], deck)
    turned = [part.transpose(Image.Transpose.ROTATE_180) for part in index if both_ends]
    return pixels.on(_PAPER, picture, *index, *turned)


def _trimmed(rank: Image.Image, deck: Deck) -> Image.Image:
    """A trace of ink outside its own pieces would make the next piece differ for every rank."""
    has_tail = (rank.getbbox() or (0,))[-1] > deck.rank_rows + 1
    kept = rank.crop((0, 0, deck.index_width, deck.half if has_tail else deck.rank_rows))
    return kept.crop((0, 0, deck.width, deck.height))


def _large_rank(value: int, _: int, letters: str, width: int, height: int) -> Image.Image | int:
    if not cards.is_face_up(value):
        return LEAVE
    return _large_letter(wording.rank_letters(letters)[cards.face(value).rank], width, height)


@cache
def _large_letter(letter: str, width: int, height: int) -> Image.Image:
    """Black on white, and as large as fits. A short card's is widened."""
    margin = 1 + height // 60
    room, tall = width - margin - 1, height - 2 * margin
    pen = Pen(room + 20, tall + tall // 3)
    ranks.draw(pen, INK, letter, room / 2 + 10, 3, tall, room)
    ink = pixels.layer(pen).getchannel("A")
    ink = ink.crop(ink.point(lambda level: level > 127).getbbox())
    across = min(room, round(_WIDENED * ink.width * tall / ink.height))
    down = tall if letter else min(tall, round(_WIDENED * across))
    ink = ink.resize((across, down), Image.Resampling.LANCZOS).point(
        lambda level: 255 * (level > 127)
    )
    picture = Image.new("RGB", (width, height), rgb(_PAPER))
    picture.paste(0, (1 + (room - across) // 2, (height - down) // 2), ink)
    return picture


@cache
def _large_suit(value: int, inks: int, side: int, height: int) -> Image.Image | int:
    if not cards.is_face_up(value):
        return LEAVE
    pen = Pen(side, height)
    cards.suit_sign(pen, value, inks, side / 2 + 0.2, side * 0.65, side)
    return pixels.on(_PAPER, pen)


def _face_down(value: int, _: int, deck: Deck) -> Image.Image | int:
    return LEAVE if cards.is_face_up(value) else _print(value, 0, COURTS, deck, False)


def _put_large_print(layout: Layout, index: int, area: Area, side: int, *choice: int) -> None:
    """The suit has a strip that is `side` wide. `choice` is a look, and its value for two inks."""
    (width, height), look, when = area.rect[2:], choice[0], (choice[1], choice[1] + 1)
    rank = Drawing(_large_rank, _CARDS, (width - side, height), lettered=True, gone=LEAVE)
    bands = [each._replace(flags=URGENT | RUNS) for each in pixels.rows(width - side, height, 27)]
    layout.put(index, rank, area.part(side, 0, width - side, height), bands, look, when)
    suit, end = Drawing(_large_suit, _CARDS, (side, height), _INKS, gone=LEAVE), side + side // 3
    pieces = [Piece(Rect(0, 0, side, end), flags=URGENT), Piece(Rect(0, end, side, height - end))]
    layout.put(index, suit, area.part(0, 0, side, height), pieces, look, when)


@cache
def _outline(edge: int, _: int, build: Build) -> Image.Image:
    pen = Pen(*build.size)
    pen.box(css(_EDGES[edge]), 0, 0, *build.size, radius=build.edge + 2.5)
    return pixels.on(pixels.SHADOW, pen)


def _flat(edge: int, _: int, size: tuple[int, int]) -> Image.Image:
    return Image.new("RGB", size, rgb(_EDGES[edge]))


def put_card(
    layout: Layout, index: int, area: Area, build: Build, look: int, end: int | None = None
) -> None:
    """A shared card has an index at each end. That at `end` is sent first: 0 is its top."""
    deck, edge, cap, rows, foot = build
    width, height = build.size
    face = Drawing(_print, _CARDS, (deck, end is not None), _INKS, lettered=True)
    inside = area.part(edge, cap, deck.width, rows)
    layout.put(index, face, inside, deck.pieces(rows, end or 0), look, range(_INKS))
    side = round(12 * deck.scale)
    _put_large_print(layout, index, inside, side, look, shows.LARGE_PRINT)
    for facing in layout.facings if look == SHARED_LOOK else ():
        _put_large_print(
            layout, index, inside.seen_from(facing), side, look, shows.LOOKS + 2 * facing
        )
    covered = Drawing(_face_down, _CARDS, (deck,))
    layout.put(index, covered, inside, deck.pieces(rows, None), look, range(_INKS, SHARED_LOOKS))
    caps = [Piece(Rect(0, 0, width, cap)), Piece(Rect(0, height - cap, width, cap), True)]
    edges = _ROW_EDGES if foot else range(shows.PLAIN, len(_EDGES))
    outline = Drawing(_outline, edges, (build,))
    layout.put(index + places.EDGE, outline, area, caps[: 1 if foot else 2])
    flat = Drawing(_flat, edges, ((edge, rows),))
    for x in (0, width - edge):
        layout.put(index + places.EDGE, flat, area.part(x, cap, edge, rows))


@cache
def _foot(button: int, _: int, slot: int, width: int, height: int) -> Image.Image:
    pen, x, y = Pen(width, height), width / 2, height / 2
    is_dark = button in (shows.LOCKED, shows.WRONG)
    if button == shows.WRONG:
        pen.disc(WHITE, x, y, y - 0.3)
        pen.stamp(tiles.drawn("cross"), x, y, height / 38)
    elif button == shows.LOCKED:
        tiles.padlock(lock := Pen(24, 24), WHITE, css(_DULL))
        pen.stamp(lock, x, y, height / 27)
    else:
        pen.button_shape(INK, slot, x, y, y * 0.74)
    if button in (shows.HINTED, shows.LIFTED):
        sign = tiles.drawn("point" if button == shows.HINTED else "hourglass")
        for middle in (width // 3 / 2, width - width // 3 / 2):
            pen.stamp(sign, middle, y, height / 24)
    ground = _DULL if is_dark else _EDGES[slot] if button == shows.READY else _GLOW
    return pixels.on(ground, pen)


def put_foot(layout: Layout, index: int, card: Area, build: Build, slot: int) -> None:
    """`slot` is the one whose colour and shape it has."""
    (width, height), foot = build.size, build.foot
    third = width // 3
    parts = ((third, width - 2 * third), (0, third), (width - third, third))
    pieces = [Piece(Rect(x, 0, across, foot), flags=URGENT) for x, across in parts]
    drawing = Drawing(_foot, range(shows.LIFTED + 1), (slot, width, foot))
    layout.put(index + places.BUTTON, drawing, card.part(0, height - foot, width, foot), pieces)


def _layer(depth: int, back: int, above: int, width: int, height: int) -> Image.Image | int:
    if depth <= above:
        return BARE
    pen = Pen(width, height)
    pen.box(WHITE, 0, 0, width, height + 4, radius=2)
    pen.box(css(BACKS[back]), 2, 1, width - 2, height + 4, radius=1)
    return pixels.on(pixels.SHADOW, pen)


def put_stack(layout: Layout, index: int, area: Area, layers: int, back: int) -> None:
    """The face-down cards that show from under a stack's top one."""
    width, each = area.rect.width - 4, area.rect.height // layers
    for above in range(1, layers + 1):
        drawing = Drawing(_layer, _COUNTS, (above, width, each), len(BACKS))
        strip = area.part(2, area.rect.height - above * each, width, each)
        layout.put(index + places.DEPTH, drawing, strip, choice=back)


def _heap(count: int, _: int, width: int) -> Image.Image:
    return pixels.on(WELL, ornaments.heap(count, width))


def put_heap(layout: Layout, index: int, area: Area) -> None:
    width, height = area.rect[2:]
    layout.put(index, Drawing(_heap, _COUNTS, (width,)), area, pixels.rows(width, height, 10))


@cache
def _blank(back: int | None, width: int, height: int) -> Image.Image:
    """A small card with a dark edge, so that it shows on any ground."""
    pen = Pen(width, height)
    pen.box(WHITE, 0.8, 0.8, width - 0.8, height - 0.8, radius=3)
    if back is not None:
        backs.draw(pen, back, 2.5)
    return pixels.on(pixels.SHADOW, pen)


def _stock(count: int, back: int, width: int, height: int) -> Image.Image | int:
    return _blank(back, width, height) if count else BARE


def _thickness(count: int, _: int, least: int, width: int) -> Image.Image | int:
    if count < least:
        return BARE
    pen = Pen(width, 2)
    pen.box(STEEL, 0.8, -3, width - 0.8, 1.2, radius=2)
    return pixels.on(pixels.SHADOW, pen)


def put_stock(layout: Layout, index: int, area: Area, back: int) -> None:
    """A face-down pile: one card, a few, or many."""
    width, height = area.rect.width, area.rect.height - 4
    top = Drawing(_stock, _COUNTS, (width, height), len(BACKS))
    layout.put(index, top, area.part(0, 0, width, height), choice=back)
    for y, least in ((height, 2), (height + 2, 7)):
        layout.put(index, Drawing(_thickness, _COUNTS, (least, width)), area.part(0, y, width, 2))


def _flier(value: int, _: int) -> Image.Image:
    return _blank(value - shows.BACK if value >= shows.BACK else None, *FLIER)


def _index(value: int, inks: int, letters: str) -> Image.Image | int:
    return _print(value, inks, letters, SMALL, False) if cards.is_face_up(value) else LEAVE


def put_flier(layout: Layout, index: int, area: Area, look: int) -> None:
    layout.put(index, Drawing(_flier, _CARDS, gone=LEAVE), area)
    corner = Drawing(_index, _CARDS, (), _INKS, lettered=True, gone=LEAVE)
    pieces = [piece._replace(flags=0) for piece in SMALL.corner()]
    layout.put(index, corner, area.part(6, 2, SMALL.index_width, SMALL.half), pieces, look)


def _chip(value: int, inks: int, letters: str, size: tuple[int, int]) -> Image.Image:
    corner = _print(value, inks, letters, SMALL, False).crop(SMALL.corner()[0].rect)
    return corner.resize(size, Image.Resampling.LANCZOS)


def put_chip(layout: Layout, index: int, area: Area) -> None:
    """Just a card's rank, and small, so that it is not taken for one to play on."""
    layout.put(index, Drawing(_chip, _CARDS, (area.rect[2:],), lettered=True), area)
