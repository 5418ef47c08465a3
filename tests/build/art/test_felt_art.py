"""The felt's layouts and drawings, before any firmware draws them."""

from itertools import combinations

import numpy as np
import pytest

from speedbox.engine import cards, prompts
from speedbox.play.felt import places, shows, wording
from speedbox.play.felt.scene import COURTS
from speedbox_sim.build.art.build import build_all
from speedbox_sim.build.art.felt import card_cells, ground, layouts
from speedbox_sim.build.art.felt.layout import Rect
from speedbox_sim.support.paths import FIRMWARE

# Each of these is drawn only where another has made way for it.
STAND_INS = {places.HEAP, places.BANNER, places.DANCER, *range(places.TILE, places.AIM)}


def test_the_committed_art_is_fresh():
    folder = FIRMWARE / "art"
    files = {path.relative_to(folder).as_posix(): path for path in folder.glob("*/*")}
    drawn = build_all()
    assert files.keys() == drawn.keys()
    assert [name for name in drawn if files[name].read_bytes() != drawn[name]] == [], "make art"


@pytest.mark.parametrize("size", layouts.STYLES)
def test_nothing_stands_on_anything_else_and_the_felts_cover_the_panel(size):
    for name, layout in layouts.for_panel(size).items():
        things, felts = (np.zeros(layout.panel[::-1], int) for _ in range(2))
        for cell in layout.cells:
            if (
                0 in cell.when
                and cell.place < places.FLYING
                and cell.place % places.PER_SEAT not in STAND_INS
            ):
                area = things[cell.glass.y : cell.glass.bottom, cell.glass.x : cell.glass.right]
                assert not area.any(), (name, divmod(cell.place, places.PER_SEAT))
                area += 1
        for zone in layout.zones.values():
            felts[zone.y : zone.bottom, zone.x : zone.right] += 1
        assert (felts == 1).all(), name


def test_every_prompt_has_pictures_of_its_own():
    names = [name for name in vars(prompts) if name.isupper() and name not in ("QUIET", "READY")]
    pictures = {name: wording.MESSAGES[getattr(prompts, name)][0] for name in names}
    assert pictures.pop("SLAP_BOTH")  # like asking for a pass, but it comes with the slap's banner
    assert len(set(pictures.values())) == len(pictures)


def ink(rank, deck):
    """Of the index of a spade."""
    face = card_cells._print(cards.make(rank, 0), 0, COURTS, deck, False)
    return np.asarray(face.crop((0, 0, deck.index_width, deck.rank_rows)).convert("L")) < 128


@pytest.mark.parametrize(("deck", "least"), [(card_cells.SMALL, 23), (card_cells.LARGE, 30)])
def test_every_rank_is_as_tall_as_in_release_2(deck, least):
    for rank in range(1, 14):
        assert np.ptp(np.flatnonzero(ink(rank, deck).any(1))) + 1 >= least


@pytest.mark.parametrize("rank", [6, 9])
def test_a_six_and_a_nine_are_underlined(rank):
    widths = ink(rank, card_cells.LARGE).sum(1)
    bottom = np.flatnonzero(widths)[-1]
    assert widths[bottom] >= 14 and 0 in widths[bottom - 4 : bottom]


def test_the_five_feet_differ_with_no_colour_at_all():
    feet = [card_cells._foot(shows.READY, 0, slot, 62, 14) for slot in range(5)]
    shapes = [np.asarray(foot.convert("L")) < 70 for foot in feet]
    assert min((one != other).sum() for one, other in combinations(shapes, 2)) >= 10


def test_the_bare_felt_is_all_that_is_not_covered_and_no_more():
    covered = [Rect(2, 1, 5, 4), Rect(4, 3, 6, 5), Rect(15, 0, 5, 12), Rect(0, 10, 3, 2)]
    layers, expected = np.zeros((12, 20), int), np.ones((12, 20), int)
    for area in covered:
        expected[area.y : area.bottom, area.x : area.right] = 0
    for area in ground.bare(20, 12, covered):
        layers[area.y : area.bottom, area.x : area.right] += 1
    assert (layers == expected).all()
