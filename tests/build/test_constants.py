"""Constants from other modules become numbers, and nothing else about a module changes."""

from speedbox_sim.build import constants, programs

KNOWN = {"box.keys.SLOTS": 5, "box.keys.NOBODY": -1, "box.events.PLAY": 2}


def folded(source):
    return constants.folded(source.encode(), KNOWN).decode()


def test_a_constant_may_be_made_from_earlier_ones():
    source = b"A = const(3)\nB = const(A << 2)\nC = 7"
    assert constants.defined_in("box.keys", source) == {"box.keys.A": 3, "box.keys.B": 12}


def test_numbers_take_their_places_and_every_line_keeps_its_own():
    source = """from box import events
from box.keys import (
    NAMES,
    NOBODY,
    SLOTS,
)
é = NAMES[SLOTS - NOBODY], events.PLAY
"""
    assert folded(source) == "\nfrom box.keys import NAMES\n\n\n\n\né = NAMES[(5) - (-1)], (2)\n"


def test_an_import_stays_while_anything_may_need_it():
    for source in (
        "from box.keys import SLOTS as SLOTS\n",
        "from box.keys import SLOTS\nwords = f'{SLOTS}'\n",
        "from box.keys import SLOTS\nclass Hand:\n    SLOTS = 4\n    most = SLOTS\n",
        "from box import events\ndef first(events):\n    return events.PLAY\n",
        "from box import events\nnames = events.NAMES\n",
    ):
        assert folded(source) == source


def test_a_constant_that_an_owner_may_edit_is_not_copied_into_compiled_code():
    path = "lib/speedbox/saved/pairs.py"
    as_compiled = programs.as_compiled(programs.for_all_boards()[path], path)
    assert b"import MAX_HANDICAP" in as_compiled and b"import PAIRS" not in as_compiled
