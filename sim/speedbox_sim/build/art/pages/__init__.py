"""The pages' pictures and letters, at each size of panel."""

import re

from speedbox.base.sitters import CHILDREN
from speedbox.catalog.games import NAMES
from speedbox_sim.build.art import faces
from speedbox_sim.build.art.game_art import game_art
from speedbox_sim.build.art.menu_pen import ICON, Pen
from speedbox_sim.build.art.pages import fonts, furniture, icons, marks, party
from speedbox_sim.build.art.pages.finish import finished, outlined
from speedbox_sim.build.art.pages.pack import pack

_ICON_PIXELS = {"small": ICON, "large": 52}
_MINI = 0.52
_MINI_ICONS = ("erase",)  # these also stand among words
# These are kept unpacked, as far as the drive has room. They are on the pages that follow the
# felt, which must paint the whole panel, and on a party's, which have many small pictures.
_UNPACKED = {
    "small": "(narrow|bunting|turn|card|ring|link|logo|mini\\d|hearts|star$|no_star|watch$|then"
    "|play$|learn|volume|restart|home|robot|setup|skip|watch_me|try_it|standings|step|confetti"
    "|party|friends)",
    "large": "(wide|narrow_(side|....0)|bunting|turn|card\\d|ring|link|star$|no_star|heart$|cup"
    "|play$|learn|party|home|robot|setup)",
}


def build(size: str) -> bytes:
    """The whole of pages.bin."""
    scale = _ICON_PIXELS[size] / ICON
    pictures = furniture.draw(size, scale)
    pictures |= {name: finished(pen, scale * by) for name, (pen, by) in drawings().items()}
    unpacked = {name for name in pictures if re.match(_UNPACKED[size], name)}
    return pack(fonts.draw(size), pictures, unpacked)


def drawings() -> dict[str, tuple[Pen, float]]:
    """Every picture that is the same at each size, by name, and how much it is shrunk."""
    draws = {draw.__name__: draw for draw in icons.ICONS}
    draws |= {name: game_art(name).icon for name in NAMES}
    found: dict[str, tuple[Pen, float]] = {}
    for name, draw in draws.items():
        draw(pen := Pen())
        found[name] = outlined(pen), 1
    found |= {f"mini_{name}": (found[name][0], _MINI * 1.2) for name in _MINI_ICONS}
    for sitter in faces.SITTERS:
        faces.draw(calm := Pen(), sitter)
        found |= {f"face{sitter}": (calm, 1), f"mini{sitter}": (calm, _MINI)}
        if sitter < CHILDREN:
            faces.draw(happy := Pen(), sitter, "happy")
            found[f"happy{sitter}"] = happy, 1
    return found | {name: (pen, 1) for name, pen in (*marks.draw(), *party.draw())}
