"""Hands at random over every screen: nothing may crash, and the title is always in reach."""

import collections
import random

import pytest
from playing import assert_nothing_collides

from speedbox.base import keys
from speedbox.saved.fields import RECORDS
from speedbox_sim.build import load_order, programs

HOUR_MS = 3_600_000


def press_at_random(box, dice):
    seat = dice.randint(1, box.board.SEATS)
    screen, roll = box.screen, dice.random()
    if roll < (0.01 if screen == "table" else 0.04):
        box.press(0, "menu", dice.choice((40, 40, 40, 1500)))
    elif roll < 0.045 and screen != "table":
        for key in range(box.board.SEATS * 7):
            box.press(1 + key // 7, keys.NAMES[key % 7])
    else:
        held_ms = 12_000 if roll > 0.9995 else dice.choice((10, 40, 40, 600))
        box.press(seat, dice.choice(keys.NAMES[:7]), held_ms)
    box.advance(dice.choice((200_000, 40_000)) if roll < 0.0002 else dice.choice((20, 150, 600)))


def find_the_title(box):
    """As an adult would: back out with `menu`, and quit a match with everyone agreeing."""
    box.advance(13_000)  # every held button is let go
    for _ in range(30):
        if box.screen == "title" and not box.app.sleep.asleep:
            return
        if box.screen == "pause" and not box.app.sleep.asleep:
            box.choose("Quit")
            box.advance(700)
            for seat in range(1, box.board.SEATS + 1):
                if box.screen == "confirm":
                    box.tap(seat, "card3")
        else:
            box.tap(0, "menu")
        box.advance(700)
    pytest.fail(f"no way out of {box.screen} at {box.now} ms")


def run(box, seed, duration_ms, check_every_ms):
    dice = random.Random(seed)
    visits = collections.Counter()
    for child in range(0, 8, 2):
        box.app.saved.put(RECORDS + child, b"WWW")  # the widest name there can be
    box.app.saved.save()
    while box.now < duration_ms:
        until = box.now + dice.randrange(check_every_ms)
        while box.now < until:
            press_at_random(box, dice)
            visits[box.screen] += 1
            assert_nothing_collides(box)
        if dice.random() < 0.2:
            box.advance(13_000)
            box.power_cycle()
        find_the_title(box)
    return visits


@pytest.mark.parametrize("board", ["handheld", "table"])
def test_ten_minutes(make_device, board):
    box = make_device(board=board, seed=1, step_ms=10, keep_events=False)
    assert len(run(box, 1, HOUR_MS // 6, 20_000)) >= 10


@pytest.mark.soak
@pytest.mark.parametrize("board", ["handheld", "table"])
def test_ten_hours(make_device, board):
    box = make_device(board=board, seed=2, step_ms=10, keep_events=False)
    visits = run(box, 2, 10 * HOUR_MS, 120_000)
    screens = [each.lower().split(".") for each in load_order.screens(programs.for_all_boards())]
    every_page = {parts[2] for parts in screens if parts[0] == "menus" and len(parts) == 3}
    assert every_page - set(visits) == {"selftest"}  # it opens only at power-on
