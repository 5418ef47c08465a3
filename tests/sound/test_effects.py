"""What the speaker plays besides words, and what it does when it plays nothing."""

import io
import wave

import numpy as np
import pytest

from speedbox.sound.effects import names
from speedbox_sim.build import bundle
from speedbox_sim.build.sounds import effects, phrases

TABLE = {
    "centre": ["5H", "JS"],
    "side": ["2C", "2D"],
    "slots": [["6C", "7D", "8D", "9D", "3S"], ["QD", "2H", "KD", "", ""]],
}
WAITING = {"table": TABLE, "settings": {"flip": "call"}}
ALL = names(0) + names(1)
SHIPPED = {path.name: path.read_bytes() for path in bundle.sounds()}


def heard(box, *presses, apart_ms=500):
    since = box.now
    for seat, button in presses:
        box.press(seat, button)
        box.advance(apart_ms)
    return [name for ms, name in box.effects if ms >= since]


def levels(content):
    with wave.open(io.BytesIO(content)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def spectrum(name):
    power = np.abs(np.fft.rfft(levels(SHIPPED[f"{name}.wav"]), effects.RATE_HZ)) ** 2
    return power / power.sum()  # by the hertz


def test_the_effects_that_ship_are_those_that_are_made_and_played():
    made = effects.files()
    assert {*made} == {f"{name}.wav" for name in ALL} == {*SHIPPED} - {"en.bin"}
    for name, content in made.items():
        assert np.abs(levels(content) - levels(SHIPPED[name])).max() <= 1, name


def test_all_the_sound_is_within_700_kb():
    everything = (*SHIPPED.values(), phrases.REWORDED_BOOK.read_bytes())
    assert sum(-(-len(content) // 1024) for content in everything) <= 700


def test_every_effect_starts_at_once_and_can_be_heard_from_a_piezo():
    for name in ALL:
        assert spectrum(name)[700:5000].sum() > 0.2, name
        if name not in ("flip", "move"):  # a card slides before it lands
            assert np.abs(levels(SHIPPED[f"{name}.wav"])[:48]).max() > 1000, name


def test_a_run_climbs_until_it_is_broken(make_device):
    box = make_device(**WAITING)
    box.advance(500)
    run = heard(box, (1, "card1"), (1, "card2"), (1, "card3"), (2, "card1"), (1, "card4"))
    assert run == ["land1", "land1", "run1", "land1", "run2", "land2", "land1"]
    pitches = [spectrum(f"run{step}").argmax() for step in range(1, 7)]
    assert pitches == sorted(set(pitches))


def test_slow_cards_are_no_run_and_a_wrong_card_sounds_wrong(make_device):
    box = make_device(**WAITING)
    box.advance(500)
    presses = (1, "card1"), (1, "card2"), (2, "card2")
    assert heard(box, *presses, apart_ms=3000) == ["land1", "land1", "wrong"]


def test_the_deal_and_the_countdown_are_heard(make_device):
    box = make_device(players=["person", "person"], seed=3)
    box.advance(2200)
    beats = [(0, "deal"), (0, "count"), (700, "count"), (1400, "count"), (2100, "go")]
    assert [(round(ms, -2), name) for ms, name in box.effects] == beats


@pytest.mark.parametrize(("first", "tune"), [("person", "win"), ("expert", "goodtry")])
def test_a_robot_gets_no_fanfare_for_beating_a_child(make_device, first, tune):
    table = TABLE | {"slots": [["6C", "", "", "", ""], ["2H", "", "", "", ""]]}
    box = make_device(table=table, players=[first, "person"])
    box.tap(1, "card1", "left")
    box.advance_until(lambda: box.winner)
    assert [name for _, name in box.effects][-2:] == ["slap", tune]


def test_holding_menu_mutes_and_unmutes(make_device):
    box = make_device()
    for expected in ([], ["choose"]):
        box.advance(500)
        box.press(0, "menu", 1500)
        box.advance(2000)
        assert heard(box, (1, "card5")) == expected
        assert box.machine.wiring.duty(box.board.AMPLIFIER_ENABLE) == len(expected)


@pytest.mark.parametrize("board", ["kit", "pocket"])
def test_a_piezo_or_a_sounder_draws_nothing_in_silence(make_device, board):
    box = make_device(**WAITING, board=board)
    duties = []
    for action in (lambda: box.advance(300), lambda: heard(box, (1, "card1"), apart_ms=30)) * 2:
        action()
        duties.append(round(box.machine.wiring.duty(box.board.SPEAKER), 4))
    assert duties[:3] == [0, 0.5, 0]


def test_a_pocket_with_an_amplifier_is_spared_the_thump_of_that(make_device):
    box = make_device(board="pocket")
    box.machine.wiring.pulled_down.add(box.board.AMPLIFIER_ENABLE)
    box.power_cycle()
    box.advance(1000)
    assert box.machine.wiring.duty(box.board.SPEAKER) == pytest.approx(0.5, abs=0.001)


@pytest.mark.parametrize("content", [None, b"", b"not a sound", "44100"])
def test_an_effect_that_cannot_be_played_is_only_silent(make_device, content):
    if content == "44100":
        content = SHIPPED["land1.wav"].replace((16000).to_bytes(4, "little"), b"\x44\xac\0\0", 1)
    box = make_device(**WAITING, files={"sounds/land1.wav": content})
    box.advance(500)
    assert heard(box, (1, "card1"), (2, "card1")) == ["land2"]
