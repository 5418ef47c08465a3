"""The sheets that cards are made of. The order of their frames is in `play.felt.frames`."""

from functools import cache

from speedbox.base.colours import FELT, SEAT, SLOT
from speedbox.engine.cards import rank_name
from speedbox.play.felt import frames
from speedbox_sim.build.art.felt import motifs
from speedbox_sim.build.art.felt.palette import (
    BACK_BLUE,
    BACK_LATTICE,
    CHARCOAL,
    FELT_DARK,
    GO_GREEN,
    GOLD,
    INK,
    JOKER_PURPLE,
    PAPER,
    RED,
    SILVER,
    SLATE,
)
from speedbox_sim.build.art.felt.sheet import FlatSheet, Sheet, band_rows
from speedbox_sim.build.art.paint import Point, Sketch

# The white button's edge is a little grey, to part it from the paper.
SLOT_EDGES = (*SLOT[:-1], SILVER, CHARCOAL)
PILE_EDGES = (*SEAT, PAPER, GOLD)
TILE = (24, 26)
_SUIT_GRID = 20  # suits are drawn on a square of this many units
_LATTICE_PX = 10
_CARDED_MARGIN_PX = 2
_PAPER_BAND_BYTES = 1300  # thinner bands take less of the drive, but longer to send


def _draw_suit(sketch: Sketch, suit: int) -> None:
    stem = [(10, 10), (13.5, 19), (6.5, 19)]
    if suit == 0:
        sketch.polygon(motifs.heart(10, 9.8, -8.4), INK)
        sketch.polygon(stem, INK)
    elif suit == 1:
        sketch.polygon(motifs.heart(10, 8.8, 9.2), RED)
    elif suit == 2:
        sketch.polygon([(10, 0.5), (17.5, 10), (10, 19.5), (2.5, 10)], RED)
    else:
        for x, y in ((10, 5.2), (5.2, 11.8), (14.8, 11.8)):
            sketch.disc(x, y, 4.2, INK)
        sketch.disc(10, 10, 2.5, INK)
        sketch.polygon(stem, INK)


@cache
def suits(pixels: int) -> Sheet:
    sketches = [Sketch(_SUIT_GRID, _SUIT_GRID, PAPER, pixels / _SUIT_GRID) for _ in range(7)]
    for suit in range(4):
        _draw_suit(sketches[suit], suit)
    sketches[frames.JOKER_MARK].star(10, 10.8, 10, JOKER_PURPLE)
    motifs.glint(sketches[frames.GLINT], 10, 10, 10)
    motifs.cross(sketches[frames.CROSS], 10, 10, 10)
    return Sheet.of(sketches)


def _draw_jester_hat(sketch: Sketch, width: float, height: float) -> None:
    def at(x: float, y: float) -> Point:
        return x * width, y * height

    for tip, base, colour in (
        (at(0.12, 0.34), (at(0.2, 0.8), at(0.56, 0.72)), JOKER_PURPLE),
        (at(0.88, 0.34), (at(0.44, 0.72), at(0.8, 0.8)), JOKER_PURPLE),
        (at(0.5, 0.13), (at(0.32, 0.8), at(0.68, 0.8)), GO_GREEN),
    ):
        sketch.polygon([tip, *base], colour)
        sketch.disc(*tip, height * 0.11, 0xF09800)
    sketch.box((*at(0.17, 0.74), *at(0.83, 0.93)), RED, height * 0.08)


def rank_sketches(width: int, height: int, carded: bool = False) -> list[Sketch]:
    """`carded` outlines each rank, so that 5, 7 and 8 side by side are not read as 578."""
    margin = _CARDED_MARGIN_PX * carded
    across, down = width - 2 * margin, height - 2 * margin

    def lettered(words: str, ink: int) -> Sketch:
        sketch = Sketch(width, height, PAPER)
        if carded:
            sketch.box((1, 0, width - 1, height), SLATE, 3.5)
            sketch.box((2, 1, width - 2, height - 1), PAPER, 2.5)
        if words in ("6", "9"):  # underlined, since they are also seen upside down
            sketch.text(words, width / 2, margin + down * 0.41, down * 0.75, ink)
            inset = margin + across * 0.14
            sketch.box((inset, margin + down * 0.87, width - inset, margin + down * 0.97), ink, 1)
        else:
            sketch.text(words, width / 2, margin + down * 0.47, down * 0.84, ink, across - 2)
        return sketch

    joker, slap = Sketch(width, height, PAPER), Sketch(width, height, PAPER)
    _draw_jester_hat(joker, width, height)
    motifs.flat_hand(slap, width / 2, height / 2, width / 2)
    names = [*map(rank_name, range(1, 14)), "1"]
    return [joker, *(lettered(name, ink) for ink in (INK, RED) for name in names), slap]


@cache
def ranks(width: int, height: int) -> Sheet:
    return Sheet.of(rank_sketches(width, height))


@cache
def paper(width: int, height: int) -> Sheet:
    """An empty place, a blank face and a back. Each is one band, repeated."""
    rows = band_rows(width, height, _PAPER_BAND_BYTES)
    empty, face, back = (Sketch(width, rows, colour) for colour in (FELT_DARK, PAPER, BACK_BLUE))
    period = rows / max(1, round(rows / _LATTICE_PX))
    for line in range(-width, width):
        x = width / 2 + line * period
        for lean in (-1, 1):
            back.line([(x - lean * rows, -rows), (x + 2 * lean * rows, 2 * rows)], 1, BACK_LATTICE)
    return Sheet.of((empty, face, back), height // rows)


@cache
def edges(width: int, height: int, colours: tuple[int, ...], rounded: bool = False) -> Sheet:
    """A card's left side if it is tall, or else its top."""
    sketches = [Sketch(width, height, FELT) for _ in colours]
    tall = height > width
    for sketch, colour in zip(sketches, colours, strict=True):
        reach = (3 * width, height) if tall else (width, 3 * height)
        sketch.box((0, 0, *reach), colour, min(width, height) if rounded else 0)
    return (Sheet if rounded else FlatSheet).of(sketches)


@cache
def feet(width: int, height: int) -> Sheet:
    """The end of a slot that is nearest its button."""
    sketches = [Sketch(width, height, colour) for colour in (*SLOT_EDGES, INK)]
    middle = (width / 2, height * 0.47)
    for slot in range(len(SLOT)):
        sketches[slot].button_shape(slot, *middle, height * 0.36, INK)
    motifs.padlock(sketches[frames.LOCKED], *middle, height * 0.42, PAPER, CHARCOAL)
    motifs.pointing_hand(sketches[frames.PRESS_HERE], width / 2, height / 2, height * 0.56)
    for x in (width * 0.17, width * 0.83):
        motifs.glint(sketches[frames.PRESS_HERE], x, height / 2, height / 3)
    return Sheet.of(sketches)


@cache
def depths(width: int) -> Sheet:
    """A little back for each card beneath the top of a stack."""
    pitch = width / frames.DEEPEST
    sketches = [Sketch(width, width // 2, PAPER) for _ in range(frames.DEEPEST + 1)]
    for beneath, sketch in enumerate(sketches):
        for card in range(beneath):
            sketch.box((card * pitch, 0, (card + 1) * pitch - 1, width // 2), BACK_BLUE, 1)
    return Sheet.of(sketches)


@cache
def thickness(width: int, rows_a_card: int) -> Sheet:
    """A centre pile seen from the side, to tell the smaller of two."""
    height = frames.THICKEST * rows_a_card
    sketch = Sketch(width, 2 * height, FELT)
    sketch.box((0, height, width, 2 * height), BACK_BLUE)
    for top in range(height, 2 * height, rows_a_card):
        sketch.box((0, top, width, top + rows_a_card - 1), PAPER)
    return Sheet([sketch.finish()], height, rows_a_card)


@cache
def flier() -> Sheet:
    """A card on the wing, edged in each seat's colour."""
    width, height = (length + 2 * frames.FLIER_EDGE_PX for length in TILE)
    sketches = [Sketch(width, height // 2, colour) for colour in SEAT]
    return Sheet.of(sketches, 2)
