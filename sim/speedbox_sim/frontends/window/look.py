"""Draws the case and its buttons. Each is drawn large and shrunk, for smooth edges."""

import functools
from pathlib import Path

import pygame
from pygame import Color, FRect, Surface, Vector2

from speedbox.base import colours, keys
from speedbox_sim.frontends.window.layout import BUTTON_RADIUS, Box, Layout, Spot

DESK = Color(0x1B, 0x1E, 0x26)
FOOTER_INK = Color(0x9A, 0xA3, 0xB8)
GLOW = 1.45  # a button's sprite, as a multiple of its radius

_FONT = Path(__file__).parents[2] / "build" / "art" / "fonts" / "Fredoka-SemiBold.ttf"
_LAST_LATIN = "ÿ"
_CASE = Color(0x3A, 0x46, 0x6B)
_BLACK_BUTTON = Color(0x2C, 0x2E, 0x36)
_WHITE, _BLACK = Color("white"), Color("black")
_OVERSIZE = 2


def text(words: str, height: float, colour: Color, widest: float = 1e6) -> Surface:
    size = max(6, round(height))
    # A key's label may be Greek or Cyrillic, which only pygame's own font has.
    font = _font(_FONT if max(words, default="") <= _LAST_LATIN else None, size)
    rendered = font.render(words, True, colour)
    if rendered.width > widest:
        rendered = pygame.transform.smoothscale_by(rendered, widest / rendered.width)
    return rendered


def forget_fonts() -> None:
    """They do not outlive `pygame.quit`."""
    _font.cache_clear()


def case(layout: Layout, scale: float) -> Surface:
    large = scale * _OVERSIZE
    surface = Surface(layout.size * large)
    surface.fill(DESK)
    for box in layout.boxes:
        _draw_box(surface, box, large)
    return pygame.transform.smoothscale(surface, layout.size * scale)


def button(spot: Spot, label: str, lit: bool, scale: float) -> Surface:
    radius = spot.radius * scale * _OVERSIZE
    surface = Surface((2 * GLOW * radius, 2 * GLOW * radius), pygame.SRCALPHA)
    middle = Vector2(surface.get_rect().center)
    seat, index = divmod(spot.key, keys.KEYS_PER_SEAT)
    is_card = index < keys.SLOTS
    colour = _colour(colours.SLOT[index]) if is_card else _BLACK_BUTTON
    light = colour if is_card else _colour(colours.SEAT[seat])
    surface.fill((*light[:3], 0))
    for step in range(12 if lit else 0):
        spread = GLOW - (GLOW - 1) * step / 12
        pygame.draw.circle(surface, (*light[:3], step * step * 3 // 2), middle, radius * spread)
    cap = light.lerp(_WHITE, 0.55) if lit else colour.lerp(_BLACK, 0.1)
    raised = middle - (0, 0 if lit else radius * 0.07)
    pygame.draw.circle(surface, light if lit else colour.lerp(_BLACK, 0.55), middle, radius)
    pygame.draw.circle(surface, cap.lerp(_BLACK, 0.3), middle, radius * 0.86)
    pygame.draw.circle(surface, cap.lerp(_WHITE, 0.3), raised, radius * 0.84)
    pygame.draw.circle(surface, cap, raised + (0, radius * 0.04), radius * 0.8)
    ink = DESK if lit or (is_card and cap.grayscale().r > 130) else _WHITE
    if index in (keys.LEFT, keys.RIGHT):
        tip = Vector2(1 if index == keys.RIGHT else -1, 0).rotate(spot.turn) * radius * 0.22
        arrow = [raised - (0, radius * 0.42) + tip.rotate(angle) for angle in (0, 120, 240)]
        pygame.draw.polygon(surface, ink if lit else light, arrow)
        raised += (0, radius * 0.2)
    is_punctuation = len(label) == 1 and not label.isalnum()
    words = text(label, radius * (1.4 if is_punctuation else 0.9), ink, radius * 1.3)
    words = words.subsurface(words.get_bounding_rect())
    surface.blit(words, words.get_rect(center=raised))
    return pygame.transform.smoothscale_by(surface, 1 / _OVERSIZE)


def _draw_box(surface: Surface, box: Box, scale: float) -> None:
    def slab(colour: Color, area: FRect, corner: float, outline: float = 0) -> None:
        scaled = FRect([value * scale for value in area])
        pygame.draw.rect(surface, colour, scaled, round(outline * scale), round(corner * scale))

    slab(DESK.lerp(_BLACK, 0.5), box.body.move(0, 3), 38)
    slab(_CASE.lerp(_WHITE, 0.18), box.body, 38)
    slab(_CASE, box.body.inflate(-4, -4), 36)
    slab(_BLACK.lerp(_CASE, 0.2), box.panel.inflate(12, 12), 7)
    for seat in range(keys.MAX_SEATS):
        first = seat * keys.KEYS_PER_SEAT
        row = [FRect(s.centre, (0, 0)) for s in box.spots if first <= s.key < first + keys.SLOTS]
        if row:
            tray = row[0].unionall(row).inflate(2 * BUTTON_RADIUS + 9, 2 * BUTTON_RADIUS + 9)
            slab(_CASE.lerp(_BLACK, 0.3), tray, BUTTON_RADIUS + 4)
            slab(_colour(colours.SEAT[seat]), tray, BUTTON_RADIUS + 4, outline=1.5)
    menu = box.spots[-1]
    print_colour = _CASE.lerp(_WHITE, 0.6)
    for above in (4, 7, 10):  # the three bars that stand for this button on the panel
        slab(print_colour, FRect(menu.centre - (5, menu.radius + above), (10, 1.6)), 0.8)
    caption = text("menu", 9 * scale, print_colour)
    surface.blit(caption, caption.get_rect(midtop=(menu.centre + (0, menu.radius + 1)) * scale))
    grille = Vector2(2 * box.panel.centerx - menu.centre.x, menu.centre.y)
    for hole in (Vector2(), *(Vector2(9, 0).rotate(angle) for angle in range(0, 360, 60))):
        pygame.draw.circle(surface, _CASE.lerp(_BLACK, 0.6), (grille + hole) * scale, 2.4 * scale)


def _colour(rgb: int) -> Color:
    return Color(rgb << 8 | 0xFF)


@functools.cache
def _font(file: Path | None, height: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, height)
