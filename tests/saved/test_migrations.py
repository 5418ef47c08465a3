"""What releases 1 and 2 saved opens whole. Each sample was written by the release in its name."""

import random
import zlib
from pathlib import Path

import pytest

from speedbox.base.fixture import Fixture
from speedbox.base.sitters import CHILDREN, ROBOT
from speedbox.catalog import robots
from speedbox.catalog.settings import Settings
from speedbox.migrations import old_log, open_saved
from speedbox.saved import children, fields, results, unfinished
from speedbox.saved.results import Results
from speedbox.saved.store import Store, may_restart
from speedbox_sim.virtual.standins.clock import PowerCut
from speedbox_sim.virtual.standins.nvm import Nvm

SAMPLES = {path.stem: path.read_bytes() for path in Path(__file__).parent.glob("samples/*.nvm")}
CAT, DOG, FOX, BEE = 0, 1, 2, 5


def opened(name):
    return open_saved(Nvm(SAMPLES[name]))


def old_record(version, found):
    offset = b"\xff" * (version - 1)
    body = b"".join(
        bytes([key]) + offset + bytes([len(each)]) + each for key, each in found.items()
    )
    record = bytes((0xB5, version)) + len(body).to_bytes(2, "little") + body
    crc = zlib.crc32(record)
    return record + (
        crc.to_bytes(5, "little") if version == 1 else (crc % 2**23).to_bytes(3, "little")
    )


def beaten(saved, child, game):
    return [robots.NAMES[each] for each in robots.LADDER if Results(saved, child, game).stars(each)]


def test_release_2s_family(make_device):
    box = make_device(saved=SAMPLES["release2-family"])
    for _ in range(2):  # as it is migrated, and as it was then saved
        box.choose("Robot")
        assert "Dozy" in box.words and box.settings["doubles"]
        box.choose("Medals")
        for record in ("CAT", "3 won", "run of 7", "206 ms", "27.7 s", "1-0"):
            assert record in box.words
        assert beaten(box.app.context.saved, CAT, "speed") == ["snail", "oops"]
        box.power_cycle()
        box.choose("Friends")
        assert "Resume at 0 to 1" in box.words
        box.power_cycle()


def test_release_2s_records_medals_and_choices():
    saved = opened("release2-well-used")
    places = (children.WINS, children.REACTION_MS, children.LONGEST_RUN)
    assert [saved.read(fields.RECORDS, at, 2) for at in places] == [300, 387, 6]
    assert saved.read(fields.RECORDS + DOG, children.WINS, 2) == 4
    speed, spit = Results(saved, CAT, "speed"), Results(saved, CAT, "spit")
    assert speed.tenths(results.FASTEST, 13) == 214
    assert Results(saved, CAT, "redblack").tenths(results.CLOCK, 13) == 333
    assert " ".join(beaten(saved, CAT, "speed")) == (
        "snail oops dozy hoppy easy copycat normal hard expert"
    )
    assert beaten(saved, CAT, "spit") == ["snail", "oops", "normal"]
    assert all(speed.is_open(level) for level in robots.LADDER) and speed.robot() == robots.BLITZ
    assert spit.is_open(robots.COPYCAT) and not spit.is_open(robots.BLITZ)
    assert results.best_medal(saved, CAT) == 3
    assert saved.get(fields.PROGRESS) == b"\1\0" + (1234).to_bytes(2, "little")
    assert Results(saved, DOG, "speed").robot() == robots.BUDDY
    assert not children.paces(saved, CAT)


@pytest.mark.parametrize(
    ("rung", "name"),
    list(
        enumerate(
            [
                "snail",
                "oops",
                "dozy",
                "hoppy",
                "easy",
                "copycat",
                "normal",
                "hard",
                "expert",
                "blitz",
            ]
        )
    ),
)
def test_each_of_release_2s_medals_stays_with_its_robot(rung, name):
    progress = bytes(4) + (1 << rung).to_bytes(2, "little")
    saved = open_saved(Nvm(old_record(2, {fields.PROGRESS: progress})))
    assert beaten(saved, CAT, "speed") == [name]


def test_release_2s_initials_are_kept_and_namesakes_are_told_apart():
    saved = opened("release2-well-used")
    shown = [saved.name(person) for person in (*range(CHILDREN), 21)]
    assert shown == ["ZOE", "DOG 2", "ZOE 3", "DOG", "AL", "RAY", "COW", "APE", "RAY 22"]


def test_release_2s_waiting_matches_are_worked_out_from_their_checksums():
    saved = opened("release2-well-used")
    found = {}
    for each in unfinished.waiting(saved):
        assert each.checkpoint == bytes(7) + each.scores
        fixture = each.fixture()
        found[tuple(each.scores)] = fixture and (
            fixture.settings.game,
            fixture.settings.unusual(),
            fixture.sitters,
            bool(each.flaws & unfinished.HELPED),
        )
    assert found == {
        (1, 0): ("speed", ["doubles"], [6, 3], False),
        (1, 1): ("speed", ["doubles"], [DOG, ROBOT + robots.HARD], True),
        (3, 2): ("california", ["wins", "row"], [ROBOT + robots.SNAIL, FOX], False),
        (0, 0, 1): ("speed", ["seats", "doubles"], [CAT, DOG, FOX], False),
        (2, 0): None,  # four rules away from any that the box has
    }
    unlikely = Fixture(Settings(jokers="wild", stacking=True, wins=3), [CAT, DOG])
    assert unfinished.recall(saved, unlikely) == b"\2\0"


def test_release_1s_family(make_device):
    box = make_device(saved=SAMPLES["release1-family"])
    box.choose("Robot")
    rules = Settings(jokers="called", doubles=True, handicap="auto", wins=3)
    assert box.settings == rules.as_dict()
    assert "Hard gives ZOE 1 card" in box.words
    box.power_cycle()  # by now it has been saved in the new form
    box.choose("Robot", "Medals")
    for record in ("ZOE", "255 won", "21.4 s", "387 ms", "run of 6"):
        assert record in box.words
    saved = box.app.context.saved
    assert (saved.comfort(), saved.seating()[::2]) == (b"\1\1\x28", [BEE, CAT])
    assert [children.wants_hints(saved, child) for child in (BEE, CAT, DOG)] == [True, True, False]


@pytest.mark.parametrize(("rule", "moved", "words"), [(b"6", 0, "6"), (b"auto", 3, "3")])
def test_release_1s_handicap_goes_to_the_pair_who_had_it(make_device, rule, moved, words):
    old = {1: b"game=california,row=4,handicap=" + rule, 3: bytes((BEE, DOG, FOX, 3, moved))}
    box = make_device(saved=old_record(1, old))
    box.choose("Friends")
    assert f"BEE gives DOG {words} cards" in box.words
    assert (box.settings["game"], box.settings["row"]) == ("california", 4)


def test_release_1s_robots_at_the_end_seats_stay(make_device):
    old = old_record(1, {1: b"seats=4,decks=2", 3: b"\5\1\x09\x0b\0"})
    box = make_device(board="table", saved=old)
    box.choose("Friends", "Deal!")
    assert box.events[0]["players"] == ["BEE", "DOG", "Normal", "Expert"]


@pytest.mark.parametrize("sample", sorted(SAMPLES))
def test_a_migration_is_done_once_however_it_is_interrupted(sample):
    expected = opened(sample).log.fields
    nvm = Nvm(SAMPLES[sample])
    nvm.cut_power_after(20)
    with pytest.raises(PowerCut):
        open_saved(nvm)
    assert may_restart(Store(nvm))  # which writes a record of today's kind first
    saved = open_saved(nvm)
    assert saved.log.fields == expected | {fields.FAULTS: b"\1"}
    saved.write(fields.RECORDS, children.WINS, 77, 2)
    saved.save()
    assert open_saved(nvm).log.fields == saved.log.fields


def mutated(dice, data):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data) + 1)
        new = bytes(dice.choice((dice.randrange(12), dice.randrange(256))) for _ in range(2))
        data[at : at + dice.randint(0, 2)] = new[: dice.randint(0, 2)]
    return bytes(data)


@pytest.mark.parametrize(
    ("version", "sample", "times"), [(1, "release1-family", 200), (2, "release2-well-used", 30)]
)
def test_damage_under_a_good_checksum_leaves_a_match_that_can_be_dealt(version, sample, times):
    dice = random.Random(5)
    old = old_log.fields(SAMPLES[sample])
    for _ in range(times):
        saved = open_saved(Nvm(old_record(version, {key: mutated(dice, old[key]) for key in old})))
        for field in list(saved.log.fields):
            saved.put(field, mutated(dice, saved.get(field)) if dice.random() < 0.7 else b"")
        saved.lone_seat = dice.randrange(-1, 4)
        settings = saved.settings
        people = [each for each in saved.sitters(settings.seats) if each < CHILDREN]
        assert settings.problem() is None and people and len(set(people)) == len(people)
        assert max(saved.sitters(4)) < ROBOT + robots.ABSENT
        assert all(1 <= len(saved.name(child)) <= 8 for child in range(CHILDREN))
        assert saved.comfort()[0] <= 4 and 10 <= saved.comfort()[2] <= 100
        for fixture in filter(None, [each.fixture() for each in unfinished.waiting(saved)]):
            assert fixture.settings.problem() is None
