"""What the painter sends is what the generator drew, however the picture is stored."""

import io

import numpy as np
import pytest
from PIL import Image

from speedbox.catalog.rules import RULES
from speedbox.ui.scene import PICTURE
from speedbox_sim.build.art import pages
from speedbox_sim.build.art.pages.pack import pack
from speedbox_sim.build.art.paint import rgb565

FONT = [Image.new("RGB", (2, 3), "white" if code else "black") for code in range(256)]


def noise(width, height):
    colours = np.random.default_rng(width).integers(0, 2, (height, width, 3), np.uint8) * 255
    return Image.fromarray(np.repeat(colours[::4], 4, axis=0)[:height])


@pytest.mark.parametrize("offset", [0, 3])
def test_a_picture_is_drawn_exactly_from_every_side(make_device, offset):
    box = make_device(files={"settings.toml": f"SPEEDBOX_OFFSET_X = {offset}"})
    images = {"deflated": noise(44, 44), "plain": noise(14, 27)}
    modules = box.machine.modules
    modules["speedbox.paint.art"].open = lambda *_: io.BytesIO(pack([FONT, FONT], images, "plain"))
    art = modules["speedbox.paint.art"].Art("")
    brush = modules["speedbox.paint.brush"].Brush(box.app.context.painter.panel, art)
    for name, image in images.items():
        for facing in range(4):
            brush.picture(facing, 50, 70, name)
            glass = box.screenshot().transform((320, 240), Image.AFFINE, (1, 0, offset, 0, 1, 0))
            area = (50, 70, 50 + image.width, 70 + image.height)
            assert rgb565(glass.rotate(90 * facing, expand=True).crop(area)) == rgb565(image)


def test_a_mistyped_picture_is_an_error_that_names_it(make_device):
    painter = make_device().app.context.painter
    with pytest.raises(ValueError, match="there is no picture called fiends"):
        painter.measure(PICTURE, "fiends")


def test_every_letter_has_a_picture_and_an_unknown_one_is_a_question_mark(make_device):
    painter = make_device().app.context.painter
    art = painter._art
    codes = make_device().machine.modules["speedbox.paint.art"].codes
    for font in (art.small, art.big):
        unknown = font.columns[ord("?")]
        assert unknown not in [font.columns[code] for code in codes("Café 2:1 Œuvre ß ñ ¡Ü…")]
        assert [font.columns[code] for code in codes("猫🐈")] == [unknown] * 2


def test_every_picture_in_a_house_rules_sketch_exists():
    sketches = [rule.caption(value)[0] for rule in RULES for value in rule.values]
    assert any(sketches)
    assert {name.rstrip("*") for each in sketches for name in each.split()} <= {*pages.drawings()}
