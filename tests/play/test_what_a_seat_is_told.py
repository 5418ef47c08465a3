"""The felt's messages, hints, faces and race, by value."""

import pytest
from tables import LAST_CARDS, SPEED, SPIT_END, message, shown, start, tiles

from speedbox.base.keys import LEFT, RIGHT
from speedbox.base.sitters import ROBOT
from speedbox.catalog import robots
from speedbox.engine import cards, prompts
from speedbox.play.felt import places, shows
from speedbox.play.felt.shows import GONE
from speedbox_sim.support.paths import FIRMWARE


def foot(device, seat, slot):
    return shown(device, seat, slot * places.PER_CARD + places.BUTTON)


@pytest.mark.parametrize(
    ("top", "card", "settings", "reason", "ranks"),
    [
        ("5S", "6C", {}, shows.HIGHER, [5, 6]),
        ("KS", "AC", {}, shows.HIGHER, [13, 1]),
        ("AS", "KC", {}, shows.LOWER, [1, 13]),
        ("10S", "AC", {"ranks": 10}, shows.HIGHER, [10, shows.ONE]),
        ("5S", "5C", {"doubles": True}, shows.SAME_RANK, [5, 5]),
        ("5S", "JK", {"jokers": "wild"}, shows.ANY_RANK, [5, 0]),
    ],
)
def test_a_hint_shows_which_card_and_why(make_device, top, card, settings, reason, ranks):
    slots = [["", "", card, "", ""], ["8D", "", "", "", ""]]
    table = {"centre": [top, "8S"], "side": ["2C", "2D"], "draw": ["", ""], "slots": slots}
    device = make_device(table=table, settings=settings, step_ms=10)
    device.advance(3900)
    assert (message(device, 1), foot(device, 1, 2)) == (GONE, shows.READY)
    device.advance(200)
    assert (message(device, 1), tiles(device, 1)[:3:2]) == (reason, ranks)
    assert foot(device, 1, 2) == shows.HINTED
    assert shown(device, 1, places.PILE + places.EDGE) == shows.GLOWING


def test_a_wrong_card_shows_a_beginner_what_would_have_fitted(make_device):
    device = make_device(table=SPEED)
    device.tap(1, "card4")
    assert (message(device, 1), tiles(device, 1)[::2]) == (shows.WOULD_FIT, [4, 6])
    assert foot(device, 1, 3) == shows.WRONG
    device.tap(2, "card1")  # a six covers the five
    assert tiles(device, 1)[::2] == [5, 7]
    device.advance(1100)
    assert tiles(device, 1)[::2] == [8, 10]


def test_a_wrong_card_only_locks_a_seat_without_hints(make_device):
    device = make_device(table=SPEED)
    start(device, [0, 1], position=device.app.screens.mode.fixture.position, hints=0)
    device.tap(1, "card4")
    assert (message(device, 1), foot(device, 1, 0)) == (prompts.LOCKED, shows.LOCKED)


def test_nobody_is_called_stuck_while_a_card_fits(make_device):
    device = make_device(table=SPEED, step_ms=10)
    device.advance(10_100)
    assert [message(device, seat) for seat in (1, 2)] == [prompts.NEW_CARDS] * 2


def test_the_seat_that_lost_the_slap_is_not_celebrated(make_device):
    device = make_device(table=SPIT_END, settings={"game": "spit"})
    device.tap(1, "card2")
    device.advance(700)
    device.tap(2, "left")
    device.advance(300)
    assert [message(device, seat) for seat in (1, 2)] == [shows.OUTSLAPPED, shows.SLAPPED_FIRST]
    assert [shown(device, 1, cell) for cell in (places.BANNER, places.CROWN)] == [GONE, 0]
    assert shown(device, 2, places.PILE) == shows.SLAPPED


def test_a_beginner_is_shown_the_arrow_of_the_smaller_pile(make_device):
    device = make_device(table=SPIT_END, settings={"game": "spit"})
    device.tap(1, "card2")
    device.advance(700)
    assert [tiles(device, seat)[1] - shows.KEY for seat in (1, 2)] == [RIGHT, LEFT]
    assert [shown(device, seat, places.HEAP) for seat in (1, 2)] == [14, 2]


@pytest.mark.parametrize(("first", "told"), [("7S", shows.SAME_RANK), ("8S", shows.PRESS)])
def test_a_pair_is_claimed_only_while_both_cards_show(make_device, first, told):
    slots = [["7C", "2C", "3C", "4C", "5C"], ["7D", "9D", "10D", "JD", "QD"]]
    table = {"centre": ["", ""], "side": ["", ""], "draw": [f"AS {first}", "KS"], "slots": slots}
    device = make_device(table=table, settings={"game": "california"}, step_ms=10)
    device.tap(1, "card1")
    device.advance(4000)
    assert message(device, 1) == told


def test_a_child_left_alone_is_shown_the_way_to_a_robot(make_device):
    device = make_device(table=SPEED, settings={"flip": "call"}, step_ms=10)
    device.advance(12_000)
    device.tap(1, "card1")
    device.advance(1000)
    assert [message(device, seat) for seat in (1, 2)] == [shows.CALL_A_ROBOT, prompts.NAPPING]
    device.tap(2, "left")
    device.tap(1, "card3")
    assert message(device, 1) == GONE


def test_the_animal_smiles_at_a_play_and_frowns_at_a_slip(make_device):
    device = make_device(table=SPEED)
    moods = []
    for button in ("card1", "card4"):
        device.tap(1, button)
        moods.append(shown(device, 1, places.FACE))
        device.advance(1000)
        moods.append(shown(device, 1, places.FACE))
    assert moods == [shows.HAPPY, shows.CALM, shows.SAD, shows.CALM]


def test_the_crown_goes_to_whoever_is_nearer_the_flag(make_device):
    device = make_device(table=SPEED | {"draw": ["KD 7S", "JH JD"]})

    def crowned():
        return [seat for seat in (1, 2) if shown(device, seat, places.CROWN)]

    assert crowned() == []
    device.tap(1, "card3")
    assert crowned() == [1]
    assert shown(device, 1, places.PROGRESS) > shown(device, 2, places.PROGRESS)
    device.tap(2, "card1")
    assert crowned() == []
    device.tap(2, "card4")
    assert crowned() == [2]


def test_the_clock_runs_and_the_empty_seat_has_no_cards(make_device):
    device = make_device(table=SPEED, step_ms=10)
    start(device, [3, ROBOT + robots.ABSENT], "family.AgainstTheClock", settings={"flip": "call"})
    dials = []
    device.advance(2600)
    for _ in range(3):
        device.advance(1000)
        dials.append(tiles(device, 1)[0] - shows.DIAL)
    assert (message(device, 1), dials) == (shows.CLOCK, [1, 2, 0])
    assert shown(device, 2, places.CARD) == GONE


def test_a_lesson_can_point_at_any_button(make_device):
    device = make_device(table=SPEED)
    for seat, button in enumerate((3, RIGHT)):
        device.app.screen.view.coach(seat, button)
    device.advance(10)
    assert [tiles(device, seat)[1] - shows.KEY for seat in (1, 2)] == [3, RIGHT]
    assert foot(device, 1, 3) == shows.HINTED
    device.app.screen.view.coach(0, shows.WELL_DONE)
    device.advance(10)
    assert (message(device, 1), foot(device, 1, 3)) == (shows.WELL_DONE, shows.READY)


def test_face_down_slots_never_show_a_rank(make_device):
    path = "lib/speedbox/games/speed/rules.py"
    source = (FIRMWARE / path).read_text() + "\nRules.FACE_DOWN = True\n"
    device = make_device(table=SPEED, files={path: source})
    device.tap(1, "card1")
    assert shown(device, 1, places.CARD) == shows.BACK
    assert cards.name(shown(device, 1, places.PILE)) == "6C"


@pytest.mark.parametrize(("hints", "told"), [(0b11, shows.NOTHING_YET), (0b01, GONE)])
def test_a_beginner_is_told_when_there_is_nothing_to_play_yet(make_device, hints, told):
    device = make_device(table=LAST_CARDS, step_ms=10)
    start(device, [0, 1], position=device.app.screens.mode.fixture.position, hints=hints)
    device.advance(1300)
    assert [message(device, seat) for seat in (1, 2)] == [GONE, told]
    assert ("Not yet" in device.words) == (told != GONE)


def test_a_robot_is_seen_to_hurry_while_the_child_has_nothing_to_play(make_device):
    slots = [["KH", "", "", "", ""], ["6C", "7C", "8C", "", ""]]
    device = make_device(table=LAST_CARDS | {"slots": slots}, step_ms=10)
    position = device.app.screens.mode.fixture.position
    start(device, [0, ROBOT + robots.SNAIL], position=position)
    assert message(device, 2) == GONE
    device.advance_until(lambda: message(device, 2) == shows.HURRYING, 3000)
    assert device.app.match.hurrying


@pytest.mark.parametrize(("game", "call"), [("speed", "Go!"), ("spit", "Spit!")])
def test_play_opens_with_the_games_call(make_device, game, call):
    device = make_device(settings={"game": game}, players=["person"] * 2, seed=3, step_ms=50)
    device.advance(2300)
    assert device.words == f"{call} {call}"
