from dataclasses import replace

import pytest
import trimesh

from speedbox_hardware import checks, facts, shelf
from speedbox_hardware.facts import HARDWARE, fact
from speedbox_hardware.layout import TOP, WINDOW_MARGIN, layouts
from speedbox_hardware.printed import box_pieces, pieces
from speedbox_hardware.solids import block, prism, rectangle, rod, turned, union

HANDHELD, TABLE = layouts()
each_box = pytest.mark.parametrize("box", [HANDHELD, TABLE], ids=lambda box: box.name)
FOOT = block((0, 40), (0, 20), (0, 3))


def arch(span):
    return block((0, 40), (0, 20), (0, 12)) - block((4, 4 + span), (-1, 21), (3, 8))


@each_box
def test_every_print_file_is_one_watertight_solid_on_the_bed(box):
    for piece in pieces(box):
        mesh = trimesh.load_mesh(HARDWARE / box.name / "print" / f"{piece.name}.stl")
        assert mesh.is_volume, piece.name
        assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4)


@each_box
def test_nothing_collides_and_every_piece_prints(box):
    assert checks.box_problems(box) == []


@pytest.mark.parametrize(
    ("solid", "problem"),
    [
        (FOOT + block((0, 0.8), (0, 20), (0, 10)), "has a wall of 0.80 mm"),
        (FOOT - rod((9, 9), 2, (0.5, 4)), "has a wall of 0.50 mm"),
        (FOOT + block((38, 45), (0, 20), (2, 6)), "needs supports"),
        (turned((0, 0), [(10, 0), (30, 5), (30, 9)]), "needs supports"),
        (arch(20), "needs supports"),
        (arch(12) - rod((10, 10), 3, (5, 13)), "needs supports"),
        (block((0, 230), (0, 20), (0, 3)), "is too large"),
        (FOOT + FOOT.translate((50, 0, 0)), "is not in one piece"),
    ],
    ids=["fin", "floor", "shelf", "slope", "long bridge", "holed bridge", "size", "loose"],
)
def test_a_bad_print_is_caught(solid, problem):
    (found,) = checks.printing_problems(solid)
    assert found.startswith(problem)


def test_a_short_bridge_passes():
    assert checks.printing_problems(arch(12)) == []


@pytest.mark.parametrize(
    ("fault", "pair"),
    [
        ({"row": 35}, ("seat 1 card3", "panel")),
        ({"pitch": 26}, ("seat 1 card1", "seat 1 card2")),
        ({"bay": (5, 0)}, ("Pico", "holder")),
        ({"menu": (50, 0)}, ("panel", "menu")),
    ],
)
def test_a_collision_is_caught(fault, pair):
    assert pair in checks.collisions(checks.assembly(replace(HANDHELD, **fault)))


@each_box
def test_each_screw_passes_through_the_base_into_a_boss(box):
    plastic = union(piece.solid for piece in box_pieces(box))
    for at in box.screws:
        assert (plastic ^ rod(at, 2.4, (-3, 10))).is_empty()
        thread = rod(at, 3, (4, 10)) - rod(at, 2.8, (4, 10))
        assert (plastic ^ thread).volume() == pytest.approx(thread.volume())


@each_box
def test_the_whole_picture_shows_through_the_top(box):
    plastic = union(piece.solid for piece in box_pieces(box))
    above_glass = plastic.trim_by_plane((0, 0, 1), box.glass_z).project()
    assert (above_glass ^ box.panel.picture(0.5)).is_empty()


def pushed_into(solids, name, move):
    """The pieces that stop a part from moving this far."""
    moved = solids[name].translate(move)
    printed = ("base", "clamp", "door", "shelf", "shell")
    return {piece for piece in printed if (moved ^ solids[piece]).volume() > 0.1}


def test_the_holder_is_fixed_on_every_side_even_with_the_door_off():
    solids = checks.assembly(HANDHELD)
    assert pushed_into(solids, "holder", (0, 0, 0.1)) == {"clamp"}
    for move in ((0, 0, -0.1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)):
        assert pushed_into(solids, "holder", move) == {"base"}


def test_the_cells_come_out_through_the_base_and_the_door_covers_them():
    solids = checks.assembly(HANDHELD)
    cells = prism(rectangle(HANDHELD.bay, 50.5, 3 * 14.5), (-9, 9))  # three AAs
    assert (cells ^ solids["base"]).is_empty()
    assert (solids["holder"].project() - solids["door"].project()).is_empty()


@pytest.mark.parametrize("name", ["fuse", "diode"])
def test_a_tied_part_lies_on_the_shelf_between_two_slots(name):
    solids = checks.assembly(HANDHELD)
    assert pushed_into(solids, name, (0, 0, 0.1)) == {"shelf"}
    x, y = getattr(shelf, name.upper())
    for side in (-1, 1):
        tie = prism(rectangle((x, y + side * 3.3), 2.5, 1.2), (0, 30))
        assert (tie ^ solids["shelf"]).is_empty()


@each_box
def test_the_cover_closes_the_window_and_does_not_press_on_the_glass(box):
    solids = checks.assembly(box)
    assert (box.panel.picture(WINDOW_MARGIN + 0.8) - solids["cover"].project()).is_empty()
    assert solids["cover"].bounding_box()[2] - solids["glass"].bounding_box()[5] > 0.2


@each_box
def test_a_visor_is_held_by_its_clips(box):
    solids = checks.assembly(box)
    top = solids["shell-middle" if box.tile else "shell"]
    assert (solids["visor"].translate((0, 0, 0.8)) ^ top).volume() > 0.5


def test_the_top_is_as_thick_as_the_buttons_clips_want():
    assert fact("button.plate_min") <= TOP <= fact("button.plate_max")


@pytest.mark.parametrize(
    ("name", "measured"),
    [
        ("handheld_button.flange", 27),
        ("handheld_button.flange", 29),
        ("handheld_panel.glass_height", 4),
        ("button.lead_depth", 12),
    ],
)
def test_the_handheld_adapts_to_parts_that_measure_differently(monkeypatch, name, measured):
    monkeypatch.setitem(facts.facts_in(facts.FACTS_FILE), name, measured)
    monkeypatch.setattr(checks, "pieces", pieces.__wrapped__)  # not the cached ones
    assert checks.box_problems(layouts()[0]) == []
