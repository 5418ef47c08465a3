"""Two devices and a cable, as two children would use them."""

import random

import pytest
from linking import (
    both_choose,
    leave_one_card,
    meet,
    play_round,
    play_until,
    seat_of,
    wait_for,
    wait_for_play,
    win_round,
)

from speedbox.base import keys
from speedbox.engine import phases
from speedbox.link.channel import Wire
from speedbox.link.meeting import CARD_KEY, Card
from speedbox.play.felt import places, shows
from speedbox.play.felt.scene import slot_at
from speedbox.saved import children
from speedbox.saved.fields import RECORDS
from speedbox_sim import Device, InputError
from speedbox_sim.formats import scenario_writer
from speedbox_sim.support.paths import FIRMWARE
from speedbox_sim.virtual import recordings

QUICK = {"slap": "off"}


@pytest.fixture
def linked(make_device):
    def make(settings=None, other=None, record=False, **quality):
        boxes = make_device(settings=settings, record=record), make_device(**other or {})
        boxes[0].link(boxes[1], **quality)
        return boxes

    return make


@pytest.fixture
def dealt(linked):
    def make(settings=QUICK, **options):
        boxes = linked(settings, **options)
        meet(*boxes)
        both_choose(boxes, "Deal!")
        return boxes

    return make


def wins(box):
    return [box.app.saved.read(RECORDS + child, children.WINS, 2) for child in range(3)]


def untimed(box):
    return [event | {"t": 0} for event in box.events]


def test_link_is_offered_only_while_another_box_is_there(make_device):
    first, second = make_device(), make_device()
    first.choose("Friends")
    assert "Link" not in first.choices
    first.link(second)
    first.advance(100)
    assert "Link" in first.choices and second.now == 100
    first.unlink()
    first.advance(1100)
    assert "Link" not in first.choices


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"loss": 2}, "share"), ({"delay_ms": -1}, "negative"), ({"jitter_ms": "1"}, "number")],
)
def test_an_impossible_cable_is_refused(make_device, options, cause):
    with pytest.raises(InputError, match=cause):
        make_device().link(make_device(), **options)


def test_a_link_needs_two_boxes_with_sockets(make_device):
    box = make_device()
    for other, cause in ((box, "another"), (make_device(board="table"), "table has no link")):
        with pytest.raises(InputError, match=cause):
            box.link(other)


def test_both_boxes_log_the_same_round_and_a_recording_replays_it(dealt, tmp_path):
    first, second = boxes = dealt({}, other={"board": "pocket"}, record=True)
    play_round(boxes)
    assert first.events == second.events
    assert {event["seat"] for event in first.events if event["event"] == "play"} == {1, 2}
    assert first.settings["hands"] == "hidden"
    path = tmp_path / "linked.toml"
    path.write_text(scenario_writer.to_toml(recordings.of(first)))
    with Device.from_scenario(path) as again:
        again.advance_until(lambda: again.winner)
        assert again.table == first.table


@pytest.mark.parametrize("game", ["Spit", "California", "Red and Black"])
def test_either_child_picks_the_game_and_it_survives_a_poor_link(linked, game):
    first, second = boxes = linked(delay_ms=20, jitter_ms=15, loss=0.2)
    meet(*boxes)
    second.choose("Game", game)
    first.advance(1000)
    both_choose(boxes, "Deal!")
    play_until(boxes, lambda: len(first.events) > 15)
    first.advance(700)
    assert untimed(first)[:15] == untimed(second)[:15] and first.settings["game"] != "speed"


def test_a_change_of_rules_needs_a_new_agreement_and_a_handicap_is_dealt(linked):
    first, second = boxes = linked()
    meet(*boxes)
    first.choose("Me", "FOX", "Deal!")
    second.choose("Rules", "Handicap", "Handicap", "Back", "Deal!")
    first.advance(2000)
    assert first.screen == "link" and "FOX gives CAT 1 card" in first.words
    first.choose("Deal!")
    wait_for(boxes, "table")
    assert [len(pile.split()) for pile in second.table["draw"]] == [14, 16]


def test_only_seat_1s_buttons_play(dealt):
    first, second = boxes = dealt()
    leave_one_card(boxes, seat_of(second))
    for box in boxes:
        box.press(2, "card1")
    first.advance(50)
    assert not first.winner
    second.tap(1, "card1")
    assert first.winner == second.winner == 2


def test_each_box_counts_its_own_child_and_a_rematch_needs_both(linked):
    first, second = boxes = linked(QUICK | {"wins": 1})
    meet(*boxes)
    second.choose("Me", "DOG")
    both_choose(boxes, "Deal!")
    win_round(boxes, second)
    assert "You win!" in second.words and "DOG wins" in first.words
    first.choose("Again")
    first.advance(1000)
    assert first.screen == "result" and "CAT is ready" in second.words
    second.choose("Again")
    win_round(boxes, first)
    assert (wins(first), wins(second)) == ([1, 0, 0], [0, 1, 0])
    second.choose("Home")
    first.advance(1000)
    assert "You win!" in first.words and "DOG has left" in first.words


def test_either_pauses_both_and_both_must_play_on(dealt):
    first, second = boxes = dealt()
    wait_for_play(boxes)
    second.tap(0, "menu")
    assert first.screen == second.screen == "pause"
    second.choose("Play on")
    first.advance(1000)
    assert second.screen == "pause"
    first.choose("Play on")
    wait_for_play(boxes)


def test_a_pulled_cable_pauses_both_within_a_second_and_play_goes_on_by_itself(dealt):
    first, second = boxes = dealt()
    leave_one_card(boxes, 0)
    first.advance(300)
    before = first.table
    first.unlink()
    first.advance(1000)
    assert all(box.screen == "pause" and "link is lost" in box.words for box in boxes)
    first.advance(15_000)
    first.link(second)
    wait_for_play(boxes)
    assert first.table == second.table == before


@pytest.mark.parametrize(
    ("pulled_when", "counts"),
    [
        (lambda first, second: first.winner != second.winner, 0),
        (lambda first, second: first.winner and second.winner, 1),
        (lambda first, second: wins(first)[0], 1),
    ],
    ids=["one has seen it", "both have, unknown to each other", "one has counted it"],
)
def test_a_cable_pulled_at_the_winning_card_counts_it_once_or_not_at_all(
    dealt, pulled_when, counts
):
    first, second = boxes = dealt(QUICK | {"wins": 1}, delay_ms=30)
    leave_one_card(boxes, 0)
    first.press(1, "card1")
    for _ in range(400):
        first.advance(0 if pulled_when(*boxes) else 1)
    assert pulled_when(*boxes)
    first.unlink()
    first.advance(100)
    assert wins(first)[0] <= counts
    assert counts or not any(box.app.saved.get(RECORDS) for box in boxes)
    for box in boxes:
        box.power_cycle()
    first.link(second)
    for _ in range(2):
        meet(*boxes)
        assert (wins(first)[0], wins(second)[0]) == (counts, 0)
        both_choose(boxes, "Back", "title")


def test_a_match_waits_for_the_same_two_children(dealt):
    first, second = boxes = dealt()
    win_round(boxes, second)
    both_choose(boxes, "Next")
    first.unlink()
    wait_for(boxes, "pause")
    both_choose(boxes, "Home", "title")
    second.power_cycle()
    first.link(second)
    meet(second, first)
    assert "Resume at 1 to 0" in second.words and "Resume at 0 to 1" in first.words
    first.choose("Me", "FOX")
    assert "Resume" not in second.choices
    first.choose("Me", "CAT", "Deal!")
    second.choose("Resume")
    assert second.screen == "link" and "wants to start again" in second.words
    first.choose("Resume")
    win_round(boxes, second)
    assert (wins(first)[0], wins(second)[0]) == (0, 1)


def test_a_match_waits_while_others_are_played_over_the_link(linked):
    first, second = boxes = linked(QUICK)

    def visit(child, label="Deal!"):
        meet(*boxes)
        first.choose("Me", child)
        first.advance(300)
        both_choose(boxes, label)
        win_round(boxes, second)
        for box in boxes:
            box.power_cycle()
        first.advance(200)

    for child in ("CAT", "DOG", "FOX"):
        visit(child)
    visit("CAT", "Resume")
    assert wins(second) == [1, 0, 0]
    meet(*boxes)
    for child, resumes in (("DOG", True), ("CAT", False), ("FOX", True)):
        first.choose("Me", child)
        first.advance(300)
        assert ("Resume at 1 to 0" in second.words) == resumes


def test_a_box_that_restarts_in_a_round_is_said_to_have_left(dealt):
    first, second = dealt()
    second.power_cycle()
    first.advance(1500)
    assert first.screen == "link" and "has left" in first.words
    second.choose("Friends", "Link")
    both_choose((first, second), "Deal!")


def test_tables_that_differ_stop_the_round_and_count_for_nothing(dealt):
    first, second = boxes = dealt()
    wait_for_play(boxes)
    saved = first.saved, second.saved
    second.app.match.table.draw[0].pop()
    first.advance(700)
    assert all("tables differ" in box.words for box in boxes)
    assert (first.saved, second.saved) == saved
    both_choose(boxes, "Link", "link")
    first.advance(1000)
    both_choose(boxes, "Deal!")


def edited(path, old, new):
    path = "lib/speedbox/" + path
    return {path: (FIRMWARE / path).read_text().replace(old, new, 1)}


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"version.txt": "9.0.0-abcd"}, "9.0.0-abcd"),
        (edited("catalog/rules.py", "\nRULES", "\nEXTRA = 1\nRULES"), "house rules have been"),
        (edited("games/speed/rules.py", "\nclass", "\nEXTRA = 1\nclass"), "rules of Speed have"),
    ],
)
def test_different_programs_are_named_before_the_deal(linked, files, named):
    boxes = linked(other={"files": files})
    for box in boxes:
        box.choose("Friends", "Link")
    for box in boxes:
        box.advance(500)
        box.tap(1, "card1")
    boxes[0].advance(1000)
    assert all(named in box.words and "Deal!" not in box.choices for box in boxes)


def test_an_editors_line_endings_and_another_games_edit_are_no_bar(dealt):
    path = "lib/speedbox/games/speed/rules.py"
    resaved = b"\xef\xbb\xbf" + (FIRMWARE / path).read_bytes().replace(b"\n", b"\r\n")
    dealt(other={"files": {path: resaved} | edited("games/spit/rules.py", "\nclass", "\n\nclass")})


def test_a_box_that_has_gone_to_sleep_pauses_both(dealt):
    first, second = boxes = dealt()
    wait_for_play(boxes)
    second.app.clock.idle_ms = 180_000
    first.advance(1500)
    assert first.screen == "pause" and second.backlight == 0
    second.tap(1, "card1")
    wait_for(boxes, "pause")
    both_choose(boxes, "Play on")


class Sender:
    """Frames whatever it is given as a card."""

    def __init__(self, box):
        self.write = lambda buffer, count: box.socket.arrive(bytes(buffer[:count]))

    def send(self, text):
        wire = Wire(self)
        for letter in text[:200]:
            wire.put(letter, 1)
        wire.send(CARD_KEY)


@pytest.mark.parametrize("stage", ["title", "link", "table"])
def test_noise_crashes_nothing_and_saves_nothing(linked, stage):
    first, _second = boxes = linked()
    if stage != "title":
        meet(*boxes)
    if stage == "table":
        both_choose(boxes, "Deal!")
    chance, saved = random.Random(stage), first.saved
    for _ in range(500):
        first.socket.arrive(chance.randbytes(chance.choice([1, 20, 300])))
        first.advance(chance.randrange(5))
    first.advance(3000)
    assert (first.screen, first.saved) == (stage, saved)


@pytest.mark.parametrize("seed", range(3))
def test_any_card_at_all_crashes_nothing_and_saves_nothing(linked, seed):
    first, _second = linked()
    first.choose("Friends", "Link")
    chance, saved, met = random.Random(seed), first.saved, 0
    odd = ["", "0", "7", "8", "255", "-1", "9" * 40, "268435455", "ff", "c3", "7b7d", "z" * 17, "%"]
    for serial in range(1, 400):
        session = first.app.context.link
        card = Card()
        vars(card).update(vars(session.meeting.mine), nonce=5, heard=session.meeting.mine.nonce)
        card.serial, card.revision = serial, chance.randrange(serial)
        card.rules = "".join(chance.choice("A" * 12 + "BCDz") for _ in card.rules)
        fields = card.write().decode().split(",")
        for _ in range(chance.randrange(3)):
            fields[chance.choice([0, 1, 2, *range(4, len(fields))])] = chance.choice(odd)
        Sender(first).send(",".join(fields[: chance.choice([99] * 9 + [4])]).encode())
        if serial % 50 == 0:
            first.press(1, "card1")
        first.advance(5)
        met += session.lockstep is not None
    assert met > 100 and (first.screen, first.saved) == ("link", saved)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 20))]
)
def test_children_who_press_anything_and_pull_the_cable(dealt, seed):
    first, second = boxes = dealt({"wins": 1}, other={"seed": seed}, delay_ms=9, loss=0.1)
    chance = random.Random(seed)
    for _ in range(1500 if seed else 100):
        box, luck = chance.choice(boxes), chance.random()
        if luck < 0.01:
            box.unlink()
        elif luck < 0.05:
            first.link(second, chance.randrange(40), chance.randrange(20), chance.random() / 3)
        elif box.screen in ("title", "ready"):
            wanted = [label for label in box.choices if label in ("Friends", "Link")]
            box.tap(1, *[keys.NAMES[box.choices.index(label)] for label in wanted])
        elif luck < 0.06:
            box.press(0, "menu")
        elif box.screen == "table" and box.app.match.phase < phases.PAUSED and luck < 0.9:
            play_until(boxes, iter([0, 1]).__next__, (1, 1))
        else:
            box.press(1, "card1" if luck < 0.8 else chance.choice(keys.NAMES[: keys.MENU]))
        first.advance(chance.randrange(150))
        assert "differ" not in box.words


def test_each_screen_shows_only_its_own_hand_and_none_while_paused(dealt):
    first, second = boxes = dealt()
    wait_for_play(boxes)
    table, backs = first.table, ["??"] * 5
    assert first.in_view["slots"] == [table["slots"][0], backs]
    assert second.in_view["slots"] == [backs, table["slots"][1]]
    assert second.in_view["centre"] == table["centre"]
    assert second.in_view["side"] == [" ".join(backs)] * 2
    first.tap(0, "menu")
    assert second.in_view["slots"] == [backs] * 2 and second.in_view["centre"] == ["??"] * 2


def test_one_box_shows_open_hands_and_only_the_top_of_a_stack(make_device):
    box = make_device(settings={"game": "spit"}, players=["person"] * 2)
    box.advance(4000)
    tops = [stack.split()[-1] for stack in box.table["slots"][1]]
    assert box.in_view["slots"][1] == ["?? " * under + top for under, top in enumerate(tops)]


def test_a_press_lifts_its_card_at_once_and_plays_it_when_both_know(dealt):
    first, second = boxes = dealt(delay_ms=60)
    leave_one_card(boxes, 1)
    scene, button = second.app.screen.view.scene, slot_at(1, 0) + places.BUTTON
    second.press(1, "card1")
    first.advance(2)
    assert scene.values[button] == shows.LIFTED and not second.winner
    first.advance(120)
    assert scene.values[button] != shows.LIFTED and first.winner == second.winner == 2


def test_help_leads_back_to_the_pause(dealt):
    first, _second = boxes = dealt()
    first.advance(500)
    first.tap(0, "menu")
    first.choose("Help", "Back")
    both_choose(boxes, "Play on")


def test_a_press_in_the_winners_moment_counts_and_one_of_menu_loses_nothing(dealt):
    first, second = boxes = dealt()
    leave_one_card(boxes, 0)
    first.press(1, "card1")
    first.advance(1600)
    first.tap(1, "card3")
    second.tap(0, "menu")
    assert "is ready" in second.words and second.choices[::4] == ["Next", "Home"]
