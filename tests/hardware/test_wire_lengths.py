from dataclasses import replace

import pytest

from speedbox_hardware import checks, facts, routes
from speedbox_hardware.layout import layouts
from speedbox_hardware.solids import cord

HANDHELD, TABLE = layouts()


def test_a_length_is_the_path_and_its_spare_rounded_up():
    assert routes.Route("a", "red", [(0, 0, 0), (30, 40, 0), (30, 40, 16)]).cm == 9


def test_no_wire_in_the_handheld_passes_through_the_cells_or_a_printed_piece():
    solids = checks.assembly(HANDHELD)
    for route in routes.routes(HANDHELD):
        if min(x for x, _, _ in route.path) < HANDHELD.usb_wall:
            continue  # the holder's leads are measured with the box open
        wire = cord(route.path, 0.6)
        hit = [
            name
            for name in ("holder", "base", "clamp", "shelf", "shell")
            if (wire ^ solids[name]).volume()
        ]
        assert hit == [], route.name


def test_the_panels_wires_are_within_their_limit():
    panel = [route.cm for route in routes.routes(HANDHELD) if route.name.startswith("Panel")]
    assert len(panel) == 8 and max(panel) <= routes.PANEL_LIMIT_CM


def test_a_button_beyond_its_leads_reach_is_caught():
    assert any("seat 3 right" in each for each in routes.reach_problems(replace(TABLE, row=170)))


@pytest.mark.parametrize(
    ("name", "wire"), [("lead.length", "card5"), ("holder.lead_length", "Fuse")]
)
def test_leads_that_are_too_short_are_caught(monkeypatch, name, wire):
    monkeypatch.setitem(facts.facts_in(facts.FACTS_FILE), name, 100)
    assert any(wire in problem for problem in routes.reach_problems(HANDHELD))
