"""The felt against recorded images. After a change: --record-screens, and look.

A motion is recorded as a filmstrip, which reads from left to right.
"""

import pytest
from PIL import Image
from tables import LAST_CARDS, SPEED, SPIT_END, start

from speedbox.base.sitters import ROBOT
from speedbox.catalog import games, robots


@pytest.fixture(params=["handheld", "table"])
def board(request):
    return request.param


@pytest.fixture
def box(make_device, board):
    return lambda **arguments: make_device(board=board, seed=3, step_ms=10, **arguments)


@pytest.fixture
def see(check_screen, board):
    return lambda shown, name: check_screen(shown, f"{board}-{name}")


def film(device, *waits_ms):
    width, height = device.screenshot().size
    strip = Image.new("RGB", ((width + 4) * len(waits_ms) - 4, height))
    for place, ms in enumerate(waits_ms):
        device.advance(ms)
        strip.paste(device.screenshot(), (place * (width + 4), 0))
    return strip


@pytest.mark.parametrize("game", games.NAMES)
def test_each_game_is_dealt(box, see, game):
    device = box(settings={"game": game}, players=["person", "snail"])
    dealing = film(device, 300, 1700)
    if game == "speed":
        see(dealing, "deal")
    device.advance(900)
    see(device, game)


@pytest.mark.parametrize("seats", [3, 4])
def test_more_seats(box, see, seats):
    device = box(table=SPEED)
    start(device, [0, *range(ROBOT + 1, ROBOT + seats)], settings={"seats": seats}, hints=1)
    device.advance(6300)
    see(device, f"{seats}-seats")


def test_both_seats_play_at_once(box, see):
    device = box(table=SPEED)
    device.advance(800)
    device.press(1, "card3")
    device.press(2, "card1")
    see(film(device, 20, 80, 80), "flights")


def test_a_landing_a_lock_and_a_hint(box, see):
    device = box(table=SPEED)
    device.advance(800)
    device.press(2, "card2")
    device.tap(1, "card1")
    see(device, "landing-and-lock")
    device.advance(4000)
    see(device, "hint")


def test_stuck(box, see):
    device = box(table=LAST_CARDS | {"centre": ["9C", "9S"]})
    device.advance(600)
    see(device, "stuck")
    see(film(device, 700, 120, 120), "flip")


def test_slap(box, see):
    device = box(table=LAST_CARDS)
    device.tap(1, "card2")
    device.advance(700)
    see(device, "slap")
    device.press(1, "left")
    see(film(device, 500, 200, 400), "win")


def test_a_race_to_slap_and_the_piles_that_it_wins(box, see):
    device = box(table=SPIT_END, settings={"game": "spit"})
    device.tap(1, "card2")
    device.advance(700)
    see(device, "race")
    device.press(2, "left")
    see(film(device, 60, 120, 900), "piles-taken")


def test_calling_a_joker_beside_a_jammed_button(box, see):
    slots = [["JK", "9D", "JK", "QH", "AS"], SPEED["slots"][1]]
    device = box(table=SPEED | {"slots": slots}, settings={"jokers": "called", "flip": "call"})
    device.hold(2, "right")
    device.advance(12_000)
    device.hold(1, "card1")
    device.advance(50)
    see(device, "joker-and-jam")


def test_cards_stay_covered_until_the_countdown_after_a_pause_ends(box, see):
    device = box(table=SPEED)
    device.tap(0, "menu")
    device.advance(1000)
    device.tap(0, "menu")
    see(device, "resume")


def test_medals_and_a_handicap_on_the_numbers_only_deck(box, see):
    device = box(table=SPEED)
    start(device, [5, 6], settings={"handicap": "auto", "ranks": 10}, handicap=14, prizes=[1, 3])
    device.advance(3000)
    see(device, "handicap")


def test_against_the_clock(box, see):
    device = box(table=SPEED)
    start(device, [3, ROBOT + robots.ABSENT], "family.AgainstTheClock", settings={"flip": "call"})
    device.advance(4000)
    see(device, "clock")


def test_the_demonstration(box, see):
    device = box(table=SPEED)
    start(device, [ROBOT + 2, ROBOT + 7], "uncounted.Demonstration")
    device.advance(6000)
    see(device, "demo")
