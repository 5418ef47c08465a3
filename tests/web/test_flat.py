"""A drawing looks the same once it has been made flat for the browser."""

import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

from speedbox.play.felt import shows, wording
from speedbox_sim.build.art.deck import cards
from speedbox_sim.build.art.svg import Group
from speedbox_sim.formats import notation
from speedbox_sim.frontends.web.flat import flattened


def pixels(pen):
    png = resvg_py.svg_to_bytes(svg_string=pen.svg(), width=240)
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"), int)


@pytest.mark.parametrize("value", [*notation.parse_pile("10C 9H QS KD JK"), shows.BACK + 2])
def test_a_flat_card_has_fewer_shapes_and_the_same_pixels(value):
    pen = cards.whole(value, 0, wording.rank_letters())
    before, shapes = pixels(pen), pen.svg().count("/>")
    pen.marks = list(flattened(Group(tuple(pen.marks))).marks)
    assert "transform" not in pen.svg() and pen.svg().count("/>") < 0.8 * shapes
    assert (np.abs(pixels(pen) - before).max(axis=2) > 96).mean() < 0.002
