"""The tiles that messages are spelt with: ranks, buttons and icons, all of one size."""

from collections.abc import Callable
from functools import cache, partial

from speedbox.base.colours import SLOT
from speedbox.play.felt import frames
from speedbox_sim.build.art.felt import motifs
from speedbox_sim.build.art.felt.card_sheets import TILE, rank_sketches
from speedbox_sim.build.art.felt.palette import (
    BACK_BLUE,
    GO_GREEN,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SLATE,
)
from speedbox_sim.build.art.felt.sheet import Sheet
from speedbox_sim.build.art.paint import Sketch

WIDTH, HEIGHT = TILE
_X, _Y = WIDTH / 2, HEIGHT / 2


def _button(button: int, sketch: Sketch) -> None:
    sketch.disc(_X, _Y, 11.5, INK)
    if button < len(SLOT):
        sketch.disc(_X, _Y, 10.3, SLOT[button])
        sketch.button_shape(button, _X, _Y, 5.5, INK)
    elif button < len(SLOT) + 2:
        motifs.arrow_button(sketch, _X, _Y, 11.5, -1 if button == len(SLOT) else 1)
    else:
        for y in (8, 13, 18):
            sketch.line([(7, y), (17, y)], 2, PAPER)


def _dial(thirds: int, sketch: Sketch) -> None:
    sketch.box((9, 0.5, 15, 5), INK, 1)
    sketch.disc(_X, 14.5, 11, INK)
    sketch.disc(_X, 14.5, 9, PAPER)
    sketch.polygon([(_X, 14.5), *motifs.arc(_X, 14.5, 8, 0, 120 * thirds)], ORANGE)


def _lamp(colour: int, sketch: Sketch) -> None:
    sketch.box((0, 1, WIDTH, HEIGHT - 1), INK, 5)
    sketch.disc(_X, _Y, 9, colour)


def _slope(rise: int, sketch: Sketch) -> None:
    sketch.line([(4, _Y + 8 * rise), (15, _Y - 3 * rise)], 5, GO_GREEN)
    sketch.polygon([(8, _Y - 10 * rise), (22, _Y - 10 * rise), (22, _Y + 4 * rise)], GO_GREEN)


def _equals(sketch: Sketch) -> None:
    for y in (9, 17):
        sketch.line([(4, y), (20, y)], 4, GO_GREEN)


def _robot(sketch: Sketch) -> None:
    sketch.line([(_X, 3), (_X, 8)], 2, INK)
    sketch.box((0, 12, WIDTH, 19), SLATE, 2)
    sketch.box((2.5, 6, 21.5, 25), BACK_BLUE, 4)
    sketch.box((5, 10, 19, 21), INK, 3)
    for x in (9, 15):
        sketch.disc(x, 14.5, 2.2, GOLD)


def _no_card(sketch: Sketch) -> None:
    sketch.box((4, 2, 20, 24), INK, 3)
    sketch.box((5.5, 3.5, 18.5, 22.5), PAPER, 2)
    sketch.line([(2, 23), (22, 3)], 3.5, RED)


def _gap(sketch: Sketch) -> None:
    sketch.box((3, 2, 21, 24), SLATE, 3)
    sketch.box((5, 4, 19, 22), PAPER, 2)
    sketch.box((0, 10, WIDTH, 16), PAPER)
    sketch.box((9.5, 0, 14.5, HEIGHT), PAPER)


def _turn_over(sketch: Sketch) -> None:
    motifs.card_back(sketch, 10, 17, 9)
    sketch.line(motifs.arc(12, 11, 8.5, -65, 80), 2.6, GO_GREEN)
    sketch.polygon([(16, 9), (24, 8), (21, 16)], GO_GREEN)


def _more_cards(sketch: Sketch) -> None:
    for x, y in ((8, 16), (13, 15)):
        motifs.card_back(sketch, x, y, 9.5)
    sketch.disc(18, 6.5, 6, RED)
    sketch.button_shape(3, 18, 6.5, 4, PAPER)


def _small_pile(sketch: Sketch) -> None:
    """In the middle, so that it points to neither button."""
    for y in (18, 22):
        sketch.box((3, y, 21, y + 3), BACK_BLUE, 1)
    motifs.up_arrow(sketch, _X, 8.5, -8, GO_GREEN)


def _hourglass(sketch: Sketch) -> None:
    sketch.polygon([(5, 3), (19, 3), (13.5, 13), (19, 23), (5, 23), (10.5, 13)], ORANGE)
    for y in (2.5, 23.5):
        sketch.line([(4, y), (20, y)], 3, INK)


def _snore(sketch: Sketch) -> None:
    for x, y, size in ((6, 19, 4), (16.5, 8.5, 5.5)):
        sketch.line(motifs.scaled([(-1, -1), (1, -1), (-1, 1), (1, 1)], x, y, size), 2.4, BACK_BLUE)


def _flat_battery(sketch: Sketch) -> None:
    sketch.box((1, 6, 21, 20), INK, 2)
    sketch.box((20, 10, 23.5, 16), INK, 1)
    sketch.box((3, 8, 19, 18), PAPER)
    sketch.box((4, 9, 7.5, 17), RED)


def _warning(sketch: Sketch) -> None:
    sketch.polygon([(12, 1), (24, 24), (0, 24)], RED)
    sketch.text("!", _X, 15.5, 12, PAPER)


def _television(sketch: Sketch) -> None:
    sketch.line([(7, 1.5), (12, 7), (17, 1.5)], 1.6, INK)
    sketch.box((0, 6, 24, 25), INK, 4)
    sketch.box((2, 8, 22, 23), BACK_BLUE, 3)
    sketch.polygon([(9, 10.5), (17.5, 15.5), (9, 20.5)], PAPER)


def _star(sketch: Sketch) -> None:
    sketch.star(_X, 14, 12.5, ORANGE)
    sketch.star(_X, 14, 9.5, GOLD)


# From `frames.BLANK` on, in order.
_ICONS: dict[str, Callable[[Sketch], None]] = {
    "blank": lambda sketch: None,
    **{name: partial(_button, button) for button, name in enumerate("12345<>m")},
    **{f"dial{n}": partial(_dial, n + 1) for n in range(frames.DIAL_FRAMES)},
    "back": lambda sketch: motifs.card_back(sketch, _X, _Y, 15),
    "star": _star,
    "point": lambda sketch: motifs.pointing_hand(sketch, _X, _Y, 13),
    "tick": lambda sketch: sketch.line([(3, 14), (9, 21), (21, 5)], 5, GO_GREEN),
    "off": partial(_lamp, SLATE),
    "on": partial(_lamp, ORANGE),
    "go": partial(_lamp, GO_GREEN),
    "up": partial(_slope, 1),
    "down": partial(_slope, -1),
    "=": _equals,
    "+": lambda sketch: sketch.button_shape(3, _X, _Y, 8, INK),
    "cross": lambda sketch: motifs.cross(sketch, _X, _Y, 10),
    "glint": lambda sketch: motifs.glint(sketch, _X, _Y, 10.5),
    "robot": _robot,
    "padlock": lambda sketch: motifs.padlock(sketch, _X, _Y, 11, SLATE, PAPER),
    "no-card": _no_card,
    "gap": _gap,
    "turn-over": _turn_over,
    "more-cards": _more_cards,
    "small-pile": _small_pile,
    "hourglass": _hourglass,
    "bolt": lambda sketch: motifs.bolt(sketch, _X, _Y, 12, ORANGE),
    "snore": _snore,
    "battery": _flat_battery,
    "warning": _warning,
    "television": _television,
    "heart": lambda sketch: sketch.polygon(motifs.heart(_X, 11.5, 11), PINK),
}
NUMBERS = {"joker": 0, "slap": frames.SLAP} | {n: frames.BLANK + i for i, n in enumerate(_ICONS)}


@cache
def sheet() -> Sheet:
    icons = [Sketch(WIDTH, HEIGHT, PAPER) for _ in _ICONS]
    for draw, sketch in zip(_ICONS.values(), icons, strict=True):
        draw(sketch)
    ranks = rank_sketches(WIDTH, HEIGHT, carded=True)
    return Sheet.of(ranks + icons)
