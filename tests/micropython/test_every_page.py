"""The bundle that ships opens every screen of the route table under MicroPython."""

from two_pythons import on_cpython, on_micropython

from speedbox_sim.bench import family
from speedbox_sim.build import load_order, programs


def test_every_screen_opens_and_says_what_it_does_on_cpython(tmp_path):
    screens = load_order.screens(programs.for_all_boards())
    plan = screens, list(family.after_a_year())
    *shown, never_opened = on_micropython(tmp_path, "handheld", "open_pages", plan)
    assert never_opened == [] and "play.result.Result" in screens
    *expected, _ = on_cpython(tmp_path, "handheld", "open_pages", plan)
    for got, wanted in zip(shown, expected, strict=True):
        assert got == wanted
