"""What a child collects: each robot's three stars, what they open, and the bars of their pace."""

from collections.abc import Iterator

from speedbox.base.colours import BACKS, FELTS
from speedbox.base.sitters import ROBOT
from speedbox.catalog.robots import SNAIL
from speedbox.menus.records import TALLEST_BAR
from speedbox.saved.prizes import STARS_NEEDED
from speedbox.saved.results import FLAWLESS, STARS, UNBEATEN
from speedbox_sim.build.art import faces
from speedbox_sim.build.art.deck import backs
from speedbox_sim.build.art.menu_pen import (
    CYAN,
    GREEN,
    INK,
    PINK,
    RED,
    STEEL,
    WHITE,
    YELLOW,
    Pen,
    css,
)
from speedbox_sim.build.art.pages.finish import outlined

_CHART_HEIGHT = 78
_MARK_WIDTH = 53  # over a button of the large panel, as an end seat sees it


def draw() -> Iterator[tuple[str, Pen]]:
    for star in STARS:
        yield f"prize{star}", _star(star)
    for won in range(sum(STARS) + 1):
        pen = Pen(_MARK_WIDTH, 19)
        for at, star in enumerate(STARS):
            pen.stamp(_star(star) if won & star else _gap(), 9 + 17.5 * at, 9.5, 0.82)
        yield f"prizes{won}", pen
    pen = Pen(18, 23)
    pen.disc(STEEL, 9, 15, 7.2)
    pen.disc(WHITE, 9, 15, 5.2)
    yield "no_medal", pen
    yield from _pace()
    yield from _backs_and_felts()


def _backs_and_felts() -> Iterator[tuple[str, Pen]]:
    cards = []
    for number in range(len(BACKS)):
        card = Pen(60, 84)
        card.box(WHITE, 0, 0, 60, 84, radius=6)
        backs.draw(card, number, 4)
        cards.append(card)
        pen = Pen()
        pen.stamp(card, 22, 22, 0.48)
        yield f"back{number}", outlined(pen)
    for number, colour in enumerate(FELTS):
        pen = Pen()
        pen.box(css(colour), 2, 4, 42, 40, radius=6)
        pen.card("7", 15, 22, 0.5, 8)
        pen.card("8", 29, 22, 0.5, -8, RED)
        yield f"felt{number}", outlined(pen)
    for stars in sorted(set(STARS_NEEDED) - {0}):
        pen = Pen(_MARK_WIDTH, 19)
        pen.arc(STEEL, 2, 8, 7.5, 3.8, 180, 360)
        pen.box(STEEL, 2.5, 7.5, 13.5, 16.5)
        pen.star(YELLOW, 24.5, 10, 8)
        pen = outlined(pen)
        pen.caption(INK, 43, 10, 11, str(stars), 18)
        yield f"needs{stars}", pen
    pen = Pen()
    for number, x, turn in ((1, 14, 12), (3, 29, -12)):
        pen.stamp(outlined(cards[number]), x, 20, 0.36, turn)
    pen.star(YELLOW, 22, 32, 10)
    yield "prizes", outlined(pen)


def _star(star: int) -> Pen:
    """Each has a sign as well as a colour."""
    pen = Pen(22, 22)
    pen.star({UNBEATEN: CYAN, FLAWLESS: PINK}.get(star, YELLOW), 11, 11.8, 9.6)
    if star == UNBEATEN:
        pen.shape(INK, 7.8, 14.6, 7.2, 10, 9.4, 12, 11, 9, 12.6, 12, 14.8, 10, 14.2, 14.6, soft=0.5)
    elif star == FLAWLESS:
        pen.line(INK, 1.8, 7.8, 12.2, 10.2, 14.6, 14.2, 9.6)
    return outlined(pen)


def _gap() -> Pen:
    pen = Pen(22, 22)
    pen.star(STEEL, 11, 11.8, 9.6)
    pen.star(WHITE, 11, 11.8, 6.8)
    return pen


def _pace() -> Iterator[tuple[str, Pen]]:
    for height in range(TALLEST_BAR + 1):
        pen = Pen(10, _CHART_HEIGHT)
        top = _CHART_HEIGHT - 3 - height * (_CHART_HEIGHT - 5) / TALLEST_BAR
        pen.box(GREEN if height else STEEL, 1, top, 9, _CHART_HEIGHT - 1)
        yield f"bar{height}", outlined(pen) if height else pen

    pen = Pen(14, 18)
    pen.bolt(YELLOW, 7, 9, 7.5)
    faces.draw(snail := Pen(), ROBOT + SNAIL)
    scale = Pen(24, _CHART_HEIGHT)
    scale.stamp(outlined(pen), 12, 11, 1.15)
    scale.stamp(snail, 12, _CHART_HEIGHT - 12, 0.52)
    yield "pace_scale", scale

    pen = Pen()
    for bar in range(4):
        pen.box(GREEN, 4 + 9.5 * bar, 30 - 8.5 * bar, 11.5 + 9.5 * bar, 40)
    yield "pace", outlined(pen)
