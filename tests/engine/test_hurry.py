"""No waiting: the clock speeds up while no person has anything to do, and changes nothing else."""

import pytest
from playing import pause, play_last_card, wait_for
from rig import hands

from speedbox.catalog import games
from speedbox.catalog.settings import Settings
from speedbox.engine import events, phases, position
from speedbox.engine.timeline import match_time
from speedbox_sim.bench import balance, waiting
from speedbox_sim.bench.autoplay import new_match
from speedbox_sim.formats import notation

# The child has nothing until Snail has played its 6 and its 7.
WAIT = {"centre": ["5H", "KS"], "side": ["2C", "2D"], "slots": hands("8C 3C", "6D 7D 3D")}


def begun(table=WAIT, players=("person", "snail"), **settings):
    match = new_match(Settings(**settings), players, seed=1)
    position.load(match.table, notation.parse_table(table, 2))
    match.begin()
    return match


def run(match, until, step=10):
    for real in range(match.real_ms, until + 1, step):
        match.advance(match_time(match, real))
    return match


def test_it_starts_once_no_press_could_be_a_lost_race_and_stops_when_a_card_fits():
    match = run(begun(), 1000)
    assert (match.now, match.hurrying) == (1000, False)
    assert run(match, 1100).hurrying and match.now == pytest.approx(1001 + 8 * 99, abs=8)
    gained = run(match, 4000).hurried_ms
    assert (match.stats.plays[1], match.able & 1, match.hurrying) == (2, 1, False)
    assert run(match, 6000).hurried_ms == gained


@pytest.mark.parametrize("players", [("person", "person"), ("snail", "snail"), ("person", "hard")])
def test_people_and_quick_robots_and_demonstrations_keep_their_time(players):
    assert run(begun(players=players), 3000).hurried_ms == 0


def test_it_waits_for_a_pass_that_may_be_needed():
    stuck = WAIT | {"slots": hands("3C", "3D")}
    assert run(begun(stuck, flip="call"), 3000).hurried_ms == 0
    assert run(begun(flip="call", hands="hidden"), 3000).hurried_ms == 0
    assert run(begun(flip="call"), 3000).hurried_ms > 0


def test_how_often_the_clock_is_read_changes_nothing():
    def heard(step):
        match, log = new_match(Settings(), ["person", "dozy"], seed=2), []
        match.listener = lambda m, event, _: log.append((event, m.now, m.hurried_ms))
        match.deal()
        run(match, 63_000, step)
        return log

    assert heard(7) == heard(9000)
    assert sum(event == events.PLAY for event, *_ in heard(9000)) > 5 and heard(7)[-1][2] > 1000


def test_new_cards_are_on_show_for_a_second_before_it_starts_again():
    match = begun(WAIT | {"side": ["QC", "QD"], "slots": hands("8C 3C", "KH")})
    assert match.phase == phases.FLIP
    match.advance(1500)
    assert (match.able, match.hurry_from) == (0b10, 2501)


def test_a_pause_is_not_hurried():
    match = run(begun(), 1100)
    gained = match.hurried_ms
    match.pause()
    match.resume()
    assert run(match, 1090).phase == phases.RESUME and match.hurried_ms == gained


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("robot", ["oops", "normal"])
def test_a_child_on_the_real_clock_plays_the_very_same_round(game, robot):
    for seed in range(5):
        slow, quick = (waiting.play_round(game, robot, 1500, seed, on) for on in (False, True))
        assert (slow.winner, slow.misplays) == (quick.winner, quick.misplays)
        assert len(slow.waits_ms) == len(quick.waits_ms) and quick.round_ms <= slow.round_ms


def test_a_child_seldom_waits_long_for_snail():
    longest_s, share, _ = balance.waits("speed", "snail", 1500, rounds=40, hurried=True)
    assert longest_s <= 7 and share < 0.45


def snail_plays(box):
    """When Snail's cards land, after the deal, beside a child who presses nothing."""
    box.advance_until(lambda: box.app.match and box.app.match.now > 60_000, 70_000)
    dealt = next(event["t"] for event in box.events if event["event"] == "deal")
    return [event["t"] - dealt for event in box.events if event["event"] == "play"]


def test_a_match_from_the_menus_hurries_and_a_scenario_does_not(make_device):
    box = make_device(seed=23)
    box.choose("Robot", "Deal!")
    quick = snail_plays(box)
    gained = box.app.match.hurried_ms
    assert gained > 5000 and box.app.clock.now == box.app.match.now - gained

    staged = make_device(seed=23, players=["person", "snail"])
    slow = snail_plays(staged)
    assert staged.app.match.hurried_ms == 0 and staged.table == box.table
    assert len(quick) == len(slow) and 0 < slow[-1] - quick[-1] <= gained


def test_a_pause_and_the_result_come_on_time_after_a_hurry(make_device):
    box = make_device(seed=23)
    box.choose("Robot", "Deal!")
    box.advance_until(lambda: box.app.match and box.app.match.hurried_ms > 3000)
    match = box.app.match
    pause(box)
    paused_at = match.now
    box.choose("Play on")
    box.advance(500)
    assert match.phase == phases.RESUME and paused_at - 1000 <= match.now < paused_at
    play_last_card(box, 1)
    wait_for(box, "result", 2000)
