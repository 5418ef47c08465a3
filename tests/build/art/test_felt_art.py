"""The felt's sheets and layouts, before any firmware draws them."""

from itertools import combinations

import numpy as np
import pytest

from speedbox.engine import prompts
from speedbox.play.felt import cells, frames
from speedbox_sim.build.art.build import PANEL_PIXELS, build_all
from speedbox_sim.build.art.felt import card_sheets, ground, layouts, messages, tiles
from speedbox_sim.build.art.felt.layout import Rect
from speedbox_sim.support.paths import FIRMWARE


def test_the_committed_art_is_fresh():
    folder = FIRMWARE / "art"
    files = {path.relative_to(folder).as_posix(): path for path in folder.glob("*/*")}
    drawn = build_all()
    assert files.keys() == drawn.keys()
    assert [name for name in drawn if files[name].read_bytes() != drawn[name]] == [], "make art"


@pytest.mark.parametrize("size", PANEL_PIXELS)
def test_nothing_stands_on_anything_else(size):
    """Apart from a banner, for which a row makes way, and a foot on its own card's edge."""

    def card(number):
        seat, cell = divmod(number - cells.FIRST_SEAT, cells.PER_SEAT)
        return seat, cell // cells.PER_CARD if cell < cells.STRIP else cell

    for name, layout in layouts.for_panel(*PANEL_PIXELS[size]).items():
        standing = [
            number
            for number in range(cells.FIRST_SEAT, layout.first_flier)
            if not layout.cells[number].parent and card(number)[1] < cells.BANNER
        ]
        clashes = [
            (card(one), card(other))
            for one in standing
            for other in layout.overlaps(one)
            if other in standing and card(one) != card(other)
        ]
        assert clashes == [], name


def test_every_prompt_has_pictures_of_its_own():
    names = [name for name in vars(prompts) if name.isupper() and name not in ("QUIET", "READY")]
    pictures = {name: messages.MESSAGES[getattr(prompts, name)][0] for name in names}
    assert pictures.pop("SLAP_BOTH")  # like asking for a pass, but it comes with the slap's banner
    assert len(set(pictures.values())) == len(pictures)


def test_the_firmware_and_the_sheet_agree_on_the_tiles():
    named = [tiles.NUMBERS[name] for name in ("blank", "1", "dial0", "back", "star")]
    assert named == [frames.BLANK, frames.BUTTON, frames.DIAL, frames.BACK, frames.STAR]


def test_the_five_feet_differ_with_no_colour_at_all():
    feet = card_sheets.feet(50, 18).pictures[:5]
    shapes = [[level < 60 for level in foot.convert("L").tobytes()] for foot in feet]
    for one, other in combinations(shapes, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) >= 15


def test_the_bare_felt_is_all_that_is_not_covered_and_no_more():
    covered = [Rect(2, 1, 5, 4), Rect(4, 3, 6, 5), Rect(15, 0, 5, 12), Rect(0, 10, 3, 2)]
    layers, expected = np.zeros((12, 20), int), np.ones((12, 20), int)
    for area in covered:
        expected[area.y : area.bottom, area.x : area.right] = 0
    for area in ground.bare(20, 12, covered):
        layers[area.y : area.bottom, area.x : area.right] += 1
    assert (layers == expected).all()
