"""Random hands on a real heap, where fragmentation decides what fits."""

import collections
import random

import pytest

from speedbox.base import keys
from speedbox_sim.bench import family
from speedbox_sim.bench.box import Box

FOUR_SEATS = {"seats": 4, "decks": 2, "wins": 3}
CALLED_SPIT = {"game": "spit", "flip": "call"}


def press(box, seat, button):
    box.machine.press(seat * keys.KEYS_PER_SEAT + button, held=20)


def play(box, rng, seats):
    if rng.random() < 0.02:
        press(box, 0, keys.MENU)
    for seat in range(seats):
        choices = box.choices[seat]
        usable = choices.plays or choices.moves
        slots = [slot for slot in range(keys.SLOTS) if usable >> slot & 1]
        if choices.otherwise:
            box.press_all(seat, choices.otherwise)
        elif slots or rng.random() < 0.05:
            press(box, seat, rng.choice(slots or range(keys.MENU)))
    box.run(115)


def wander(box, rng, seats):
    roll = rng.random()
    if box.screen == "result" and roll < 0.75:
        for seat in range(seats):
            press(box, seat, 0)
    elif box.screen == "confirm" and roll < 0.5:  # or four players would never all agree to quit
        for seat, labels in enumerate(box.shown.labels):
            if "Yes" in labels:
                press(box, seat, labels.index("Yes"))
    elif roll > 0.93:
        press(box, 0, keys.MENU)
    else:  # often the first choice, which leads to a deal
        press(box, rng.randrange(seats), 0 if roll < 0.2 else rng.randrange(keys.MENU))
    box.run(rng.choice((100, 200, 400)))


def rummage(uf2, board, settings, seed, minutes):
    """Returns how often each screen was opened. `Box.run` raises if the firmware crashes."""
    rng = random.Random(seed)
    opened = collections.Counter()
    with Box(uf2, board, {"seed": seed, "settings": settings}, saved=family.after_a_year()) as box:
        box.run_until(lambda: box.screen == "title")
        while box.machine.now < minutes * 60_000:
            screen = box.screen
            (play if screen == "table" else wander)(box, rng, box.machine.board.SEATS)
            opened[box.screen] += box.screen != screen
        assert not any(box.allocated)
    return opened


@pytest.mark.soak
@pytest.mark.parametrize(
    ("board", "settings", "seed"), [("table", FOUR_SEATS, 1), ("handheld", CALLED_SPIT, 2)]
)
def test_five_minutes_from_the_moment_that_the_title_is_up(uf2, board, settings, seed):
    opened = rummage(uf2, board, settings, seed, minutes=5)
    assert {"title", "ready", "table", "pause", "confirm", "result"} < set(+opened)
    assert len(+opened) >= 10
