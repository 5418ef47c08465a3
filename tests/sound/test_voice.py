"""What the voice says, and when it keeps quiet."""

import itertools
import re

import pytest
from playing import deal, pause, wait_for, win_round

from speedbox.base import keys
from speedbox.catalog import games
from speedbox.engine.cards import RANK
from speedbox.play.steps import steps_of
from speedbox_sim.build.sounds import phrases
from speedbox_sim.formats import phrasebook
from speedbox_sim.support.paths import FIRMWARE

BOOK = (FIRMWARE / "sounds/en.bin").read_bytes()
CLIPS = {clip.words: clip for clip in phrasebook.unpack(BOOK)}


def said(box, action):
    before = len(box.spoken)
    action()
    listen(box)
    return box.spoken[before:]


def listen(box):
    box.advance(20)
    box.advance_until(lambda: not box.app.speaker.playing)


def test_every_phrase_has_a_clip():
    reworded = [clip.words for clip in phrasebook.unpack(phrases.REWORDED_BOOK.read_bytes())]
    wanted = sorted(phrases.phrases("en")), sorted(phrases.reworded())
    assert (sorted(CLIPS), sorted(reworded)) == wanted, "docs/sound.md says how to make them"


def test_a_count_is_over_before_the_next():
    assert max(CLIPS[words].ms for words in ("Three", "Two", "One")) <= 700


@pytest.mark.parametrize(("game", "call"), [("speed", "Go!"), ("spit", "Spit!")])
def test_it_counts_in(make_device, game, call):
    box = make_device(players=["person"] * 2, settings={"game": game}, step_ms=10)
    box.advance(2090)
    assert box.spoken == ["Three", "Two", "One"]
    box.advance(30)
    assert box.spoken[3:] == [call]


def test_it_shouts_and_says_who_won(make_device):
    box = make_device(step_ms=10)
    deal(box, "Friends")
    box.advance(3000)
    assert said(box, lambda: win_round(box, 2))[-2:] == ["Speed!", "DOG wins"]


def test_a_question_is_read_out(make_device):
    box = make_device(step_ms=10)
    deal(box, "Friends")
    box.advance(3000)
    pause(box)
    assert said(box, lambda: box.choose("Quit")) == ["Quit?"]


def test_a_question_about_a_guest_is_read_out_with_their_name(make_device):
    box = make_device(party={"kind": "league", "guests": 4}, step_ms=10)
    box.choose("Change", "Forfeit")
    name = box.choices[0]
    listen(box)
    assert said(box, lambda: box.choose(name)) == [f"{name} is out?"]
    assert f"{name} is out?" in box.words


def test_a_press_is_not_held_up_and_cuts_the_voice_short(make_device):
    box = make_device(step_ms=10)
    box.choose("Learn", "Speed")
    box.advance(1500)
    box.choose("Skip")
    listen(box)
    steps = steps_of("speed", False)
    assert box.spoken[-5:] == [*steps[0][1:3], *steps[1][1:3], "Press red to watch."]


def test_it_never_talks_over_itself(make_device):
    box = make_device(step_ms=10, seed=2)
    box.choose("Learn", "Speed")
    listen(box)
    box.choose("Home")
    deal(box, "Robot")
    for button in keys.NAMES[:5] * 6:
        box.press(1, button)
        box.advance(900)
    voice = [(ms, name) for ms, channel, name, *_ in box.machine.wiring.sounds if channel == 2]
    assert len(voice) > 8
    for (ms, words), (next_ms, next_words) in itertools.pairwise(voice):
        assert not (words and next_words) or next_ms >= ms + CLIPS[words].ms


def beginner(make_device, **settings):
    box = make_device(step_ms=20, seed=4, settings={"flip": "call"} | settings)
    deal(box, "Robot")
    box.advance(3000)
    return box


def press_wrong_cards(box, count):
    match = box.app.match
    for _ in range(count):
        wrong = [slot for slot in range(5) if match.game.aim(0, slot, False) < 0]
        box.press(1, keys.NAMES[wrong[0]])
        box.advance(5000)


def test_a_beginner_hears_why_a_card_is_wrong_but_is_not_nagged(make_device):
    box = beginner(make_device)
    press_wrong_cards(box, 8)
    assert box.misplays[0] == 8
    assert box.spoken.count("That one does not fit. Go one up or one down.") == 2
    assert len(box.spoken) <= len(("Three", "Two", "One", "Go!")) + 6


def test_nothing_is_said_of_a_hidden_hand(make_device):
    box = beginner(make_device, hands="hidden")
    press_wrong_cards(box, 3)
    box.advance(10_000)
    assert box.spoken == ["Three", "Two", "One", "Go!"]


def test_the_demonstration_says_nothing(make_device):
    box = make_device(step_ms=50)
    wait_for(box, "table")
    box.advance(8000)
    assert box.spoken == []


@pytest.mark.parametrize(("label", "has_voice"), [("Voice", False), ("Effects", True)])
def test_the_voice_and_the_effects_are_switched_separately(make_device, label, has_voice):
    box = make_device(step_ms=10)
    box.choose("Setup", label)
    box = make_device(step_ms=10, saved=box.saved)
    deal(box, "Friends")
    box.advance(2500)
    assert (bool(box.spoken), bool(box.effects)) == (has_voice, not has_voice)


@pytest.mark.parametrize("language", ["es", "de", "fr"])
def test_no_english_is_spoken_over_another_language(make_device, language):
    box = make_device(step_ms=10, language=language)
    box.choose("Learn", "Speed")
    listen(box)
    box.choose("Home")
    deal(box, "Friends")
    box.advance(2500)
    assert box.spoken == [] and box.effects


DAMAGED = {"empty": b"", "cut short": BOOK[:50_000], "wiped": BOOK[:2000].ljust(len(BOOK))}


@pytest.mark.parametrize("damage", ["missing", *DAMAGED])
def test_a_damaged_voice_is_only_silent(make_device, damage):
    box = make_device(
        players=["person"] * 2, files={"sounds/en.bin": DAMAGED.get(damage)}, step_ms=10
    )
    box.advance(2500)
    assert box.spoken == []


class Listener:
    """A child who cannot read. They hear the voice, see the cards, and know their colours."""

    def __init__(self, box):
        self.box, self.heard = box, 0

    def take_lesson(self):
        while "Try the robot!" not in self.box.spoken[-1]:
            assert self.box.now < 400_000, self.box.spoken[-6:]
            if len(self.box.spoken) > self.heard:
                self.heard += 1
                self.obey(self.box.spoken[self.heard - 1])
            self.box.advance(100)

    def obey(self, words):
        box = self.box
        if card := re.fullmatch(r"Try the (\w+)\.", words):
            named = {"joker": 0, "ace": 1, "jack": 11, "queen": 12, "king": 13}
            self.play(named[card[1]] if card[1] in named else int(card[1]))
        elif words.startswith("Press red"):
            box.advance(600)
            box.press(1, "card1")
        elif words == "Slap the smaller pile!":
            sizes = [len(pile.split()) for pile in box.table["centre"]]
            box.press(1, "left" if sizes[0] < sizes[1] else "right")
        elif words == "Slap!" and box.screen == "table":
            box.press(1, "left")
        elif words == "Hold the right arrow.":
            box.press(1, "right", 1500)

    def play(self, rank):
        match = self.box.app.match
        rows = match.table.slots[0], match.table.slots[1][::-1]
        seen = rows if match.game.ROWS_ARE_CENTRE else rows[:1]
        slots = [
            at
            for row in seen
            for at, pile in enumerate(row)
            if pile.count and RANK[pile.top] == rank
        ]
        self.box.press(1, keys.NAMES[slots[0]])


@pytest.mark.parametrize("game", games.GAMES, ids=games.NAMES)
def test_each_lesson_can_be_followed_with_the_words_masked(make_device, game):
    box = make_device(seed=1, step_ms=50)
    box.choose("Learn", game.label)
    for tips in (False, True):
        if tips:
            box.choose("Tips")
        child = Listener(box)
        child.heard = start = len(box.spoken)
        box.advance_until(lambda: len(box.spoken) > start)  # noqa: B023
        child.take_lesson()
        steps, heard = steps_of(game.name, tips), box.spoken[start:]
        assert [words for words in heard if words in [step[2] for step in steps]] == [
            s[2] for s in steps
        ]
        assert heard.count("Yes!") == len(steps)
    assert box.misplays == [0, 0]
