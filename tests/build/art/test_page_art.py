"""What the painter sends is what the generator drew, however the picture is stored."""

import io

import numpy as np
import pytest
from PIL import Image

from speedbox.catalog.rules import RULES
from speedbox.kit.parts import PICTURE
from speedbox_sim.build.art import pages
from speedbox_sim.build.art.pages.pack import pack
from speedbox_sim.build.art.paint import rgb565

FONT = [Image.new("RGB", (2, 3), "white" if code else "black") for code in range(95)]


def noise(width, height):
    colours = np.random.default_rng(width).integers(0, 2, (height, width, 3), np.uint8) * 255
    return np.repeat(colours[::4], 4, axis=0)[:height]


PICTURES = {
    "plain": noise(44, 44),
    "even": np.hstack([noise(22, 44), noise(22, 44)[:, ::-1]]),
    "odd": np.hstack([noise(14, 27), noise(14, 27)[:, -2::-1]]),
    "stripes": np.repeat(noise(13, 1), 50, axis=0),
}


@pytest.mark.parametrize("raw", [(), tuple(PICTURES)], ids=["packed", "raw"])
@pytest.mark.parametrize("offset", [0, 3])
def test_each_form_is_drawn_exactly_from_every_side(make_device, raw, offset):
    box = make_device(files={"settings.toml": f"SPEEDBOX_OFFSET_X = {offset}"})
    images = {name: Image.fromarray(pixels) for name, pixels in PICTURES.items()}
    module = box.machine.modules["speedbox.kit.painter"]
    module.open = lambda *_: io.BytesIO(pack([FONT, FONT], images, raw))
    painter = module.Painter(box.app.panel)
    for name, image in images.items():
        width, height, start = painter.find(name)
        for facing in range(4):
            painter.paint((facing, 50, 70, width, height, PICTURE, start))
            glass = box.screenshot().transform((320, 240), Image.AFFINE, (1, 0, offset, 0, 1, 0))
            seen = glass.rotate(90 * facing, expand=True).crop((50, 70, 50 + width, 70 + height))
            assert rgb565(seen) == rgb565(image), (name, facing)


def test_a_symmetrical_picture_takes_half_the_room():
    def size(name):
        return len(pack([FONT, FONT], {"one": Image.fromarray(PICTURES[name])}, ["one"]))

    assert size("plain") - size("even") >= 44 * 22 * 2


def test_every_picture_in_a_house_rules_sketch_exists():
    sketches = [rule.caption(value)[0] for rule in RULES for value in rule.values]
    assert any(sketches)
    assert {name.rstrip("*") for each in sketches for name in each.split()} <= {*pages.drawings()}
