"""The pages beside a match: who must press, who must agree, and the offer of a handicap."""

import pytest
from playing import agree, deal, deals, draw_sizes, go_on, pause, wait_for, win_match, win_round

YES_AND_NO = ["No", None, "Yes", None, None]


@pytest.fixture
def playing(make_device):
    box = make_device(seed=1)
    deal(box, "Friends")
    for seat in (1, 2):
        box.tap(seat, "left")  # so that neither seat is taken to be empty
    return box


@pytest.mark.parametrize("button", ["card1", "card3", "card5", "left"])
def test_the_next_round_waits_for_any_button_from_everyone(playing, button):
    win_round(playing, 1)
    playing.tap(2, button, button)
    playing.advance(5000)
    assert len(deals(playing)) == 1
    playing.tap(1, button)
    assert len(deals(playing)) == 2


def test_a_result_ignores_buttons_for_a_second_and_a_half(playing):
    win_round(playing, 1)
    ended = next(event["t"] for event in playing.events if event["event"] == "round")
    opened = playing.now - playing.app.clock.now
    assert opened + playing.app.screen.deaf_ms - ended == pytest.approx(1500, abs=10)


def test_a_match_is_counted_once_and_leads_to_a_rematch(playing):
    win_round(playing, 2)
    pause(playing)
    playing.choose("Play on")
    playing.advance(400)
    go_on(playing)
    win_round(playing, 2)
    assert "You win!" in playing.words and "Champion" not in playing.words
    go_on(playing)
    assert playing.app.match.wins == [0, 0] and len(deals(playing)) == 3
    playing.power_cycle()
    playing.choose("Setup", "Records")
    assert "0 wins" in playing.words and playing.words.count("1 win") == 1


def test_nothing_is_written_during_a_round_but_a_tick_on_its_pause_is(playing):
    writes = playing.nvm.writes
    pause(playing)
    playing.choose("Play on")
    playing.advance(5000)
    assert playing.nvm.writes == writes
    pause(playing)
    playing.choose("Sound")
    playing.power_cycle()
    assert playing.app.saved.comfort()[1] == 1


@pytest.mark.parametrize(
    ("label", "screen", "dealt"), [("Restart", "table", 2), ("Quit", "title", 1)]
)
def test_one_player_cannot_restart_or_quit_alone(playing, label, screen, dealt):
    before = playing.table
    pause(playing)
    playing.choose(label)
    assert playing.choices == YES_AND_NO
    agree(playing, 1)
    playing.tap(1, "card3", "card3")
    playing.choose("No", seat=2)
    assert (playing.screen, playing.table) == ("pause", before)
    playing.choose(label)
    agree(playing, 1, 2)
    assert (playing.screen, len(deals(playing))) == (screen, dealt)


def test_a_match_whose_other_player_has_walked_away_can_be_left_but_not_lost(playing):
    win_round(playing, 2)
    pause(playing)
    playing.choose("Quit", "Yes")
    playing.advance(19_000)
    assert playing.screen == "confirm"
    wait_for(playing, "title", 2000)
    assert ["waiting" in str(each.mark) for each in playing.app.screen.offered(0)[:2]] == [
        True,
        False,
    ]
    playing.choose("Friends")
    assert "Resume at 0 to 1" in playing.words


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(("labels", "screen"), [(("Quit", "Yes"), "title"), (("Robot",), "ready")])
def test_a_lone_player_needs_no_empty_seats_consent(make_device, seat, labels, screen):
    box = make_device()
    deal(box, "Friends", seat=seat)
    pause(box)
    box.choose(*labels, seat=seat)
    assert box.screen == screen and ("Snail" in box.words) == (screen == "ready")


def test_a_lone_player_can_leave_a_result_that_waits_for_an_empty_seat(make_device):
    box = make_device()
    deal(box, "Friends")
    win_round(box, 1)
    box.choose("Robot")
    assert "Snail" in box.words


def test_any_button_deals_the_next_round_for_a_player_who_already_has_a_robot(make_device):
    box = make_device(players=["person", "snail"])
    win_round(box, 1)
    box.tap(1, "card5")
    assert (box.screen, len(deals(box))) == ("table", 2)


def test_help_shows_the_games_lessons_and_no_card_in_play(playing):
    pause(playing)
    playing.choose("Help")
    assert "one more or one less" in playing.words
    playing.choose("Next", "Next")
    assert "No turns!" in playing.words
    playing.choose("Back")
    assert playing.screen == "pause"


def test_robots_alone_play_a_match_and_then_stop(make_device):
    box = make_device(players=["expert", "expert"], seed=1, step_ms=20)
    wait_for(box, "title", 300_000)
    assert [event["event"] for event in box.events].count("match") == 1


@pytest.mark.parametrize(("loser", "draws"), [(1, [13, 17]), (2, [17, 13])])
def test_two_straight_losses_bring_an_offer_to_even_up(playing, loser, draws):
    winner = 3 - loser
    win_round(playing, winner)
    assert "Even it up?" not in playing.words
    go_on(playing)
    win_round(playing, winner)
    assert "Even it up?" in playing.words
    assert playing.app.screen.labels(loser - 1) == YES_AND_NO
    agree(playing, loser)
    playing.choose("Again", seat=winner)
    assert draw_sizes(playing) == draws

    win_round(playing, winner)
    playing.power_cycle()
    playing.choose("Friends", "Resume")
    assert abs(draw_sizes(playing)[0] - 15) == 3


def test_accepting_the_offer_in_mid_match_keeps_the_score(make_device):
    box = make_device(seed=1, settings={"wins": 3})
    deal(box, "Friends")
    for _ in range(2):
        win_round(box, 1)
        go_on(box, 1)
        box.tap(2, "card3")
    assert (box.app.match.wins, draw_sizes(box)) == ([2, 0], [17, 13])


def test_the_offer_can_be_declined(playing):
    win_match(playing, 1)
    playing.choose("No", seat=2)
    playing.choose("Again")
    assert draw_sizes(playing) == [15, 15]


def test_in_spit_whoever_takes_the_big_pile_is_not_told_that_they_won(make_device):
    table = {
        "centre": ["2C 3C 4C 5H", "JS"],
        "side": ["2D", "3D"],
        "slots": [["6C", "", "", "", ""], ["8D", "", "", "", ""]],
    }
    box = make_device(table=table, settings={"game": "spit"})
    box.tap(1, "card1")
    box.advance(700)
    box.tap(2, "left")
    wait_for(box, "result")
    assert box.winner == 1 and "Slapped first" in box.words and "win" not in box.words
