"""The wire, the channel and the lockstep, with no box around them."""

import random

import pytest

from speedbox.catalog.games import NAMES as GAMES
from speedbox.catalog.settings import Settings
from speedbox.engine import cards, events, phases
from speedbox.link.channel import BREAK, NO_FRAME
from speedbox.link.lockstep import GO_ON
from speedbox_sim.bench.link_ends import Ends
from speedbox_sim.virtual.cable import Quality

FAULTY = Quality(20, 15, loss=0.1, repeats=0.05, late=0.05, damage=0.05)
RULES = [{"game": game} for game in GAMES] + [
    {"hands": "hidden", "jokers": "called", "stacking": True},
    {"handicap": "auto", "draw": "manual"},
]


def in_play(quality=Quality(), seed=1, **options):  # noqa: B008
    ends = Ends(seed, quality, Settings(), **options)
    ends.deal()
    ends.advance(2500)
    assert [end.match.phase for end in ends.both] == [phases.PLAY] * 2
    return ends


def play_faulty_rounds(seed, rounds):
    ends = Ends(seed, FAULTY, Settings(**RULES[seed % len(RULES)]), drift=0.002, step_ms=7)
    first, second = ends.both
    for _ in range(rounds):
        ends.play_round(outages=0.01)
        assert first.log == second.log
    assert first.results == second.results == [False, True] * rounds
    assert [event for _, event, _, _ in first.log].count(events.ROUND) == rounds


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_faults_and_drift_change_no_result(seed):
    play_faulty_rounds(seed, 1)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(400))
def test_two_thousand_faulty_rounds(seed):
    play_faulty_rounds(seed, 5)


def test_no_changed_lost_or_added_byte_passes_for_a_frame():
    first, second = Ends(1, Quality(), Settings()).both
    sent = []
    first.line.send = sent.append
    first.wire.put(123456, 4)
    first.wire.put(0, 2)
    first.wire.send(77)

    def keys_in(message):
        second.arrived[:] = message + b"\xff"
        second.wire.listen()
        return list(iter(second.wire.receive, NO_FRAME))

    (frame,) = sent
    assert keys_in(b"noise\x80" + frame)[-1] == 77
    assert (second.wire.take(4), second.wire.take(2), second.wire.left) == (123456, 0, 0)
    for at in range(len(frame) - 1):
        assert 77 not in keys_in(frame[:at] + frame[at + 1 :])
        for byte in set(range(128)) - {frame[at]}:
            assert 77 not in keys_in(frame[:at] + bytes([byte]) + frame[at + 1 :])
            assert 77 not in keys_in(frame[:at] + bytes([byte]) + frame[at:])


@pytest.mark.parametrize(("quality", "within_ms"), [(Quality(), 1), (Quality(20, 15), 6)])
def test_clocks_that_start_apart_and_drift_stay_together(quality, within_ms):
    ends = in_play(quality, drift=0.0005)
    for _ in range(10):
        ends.advance(1000)
        assert abs(ends.both[0].channel.now - ends.both[1].channel.now) <= within_ms + 1


def test_a_press_does_nothing_until_it_is_agreed():
    ends = in_play(Quality(50))
    end = next(end for end in ends.both if end.match.able >> end.seat & 1)
    before = len(end.log)
    end.tap(end.match.game.best_press(end.seat).bit_length() - 1)
    ends.advance(45)
    assert end.lockstep.is_waiting() and len(end.log) == before
    ends.advance(20)
    assert not end.lockstep.is_waiting() and end.log[before][1:3] == (events.PLAY, end.seat)


@pytest.mark.parametrize(("lead_ms", "wins"), [(0, 3), (1, 4), (2, 6)])
@pytest.mark.parametrize("leader", range(2))
def test_a_lead_of_a_millisecond_wins_once_and_is_then_a_tie(leader, lead_ms, wins):
    ends, winners = in_play(), []
    for end in ends.both:
        end.match.checksum = lambda: 0  # the tables are about to be rigged
    for _ in range(6 + (lead_ms == 1)):
        for end in ends.both:
            table = end.match.table
            for seat in range(2):
                table.centre[seat].push(cards.make(5, 0))
                table.slots[seat][0].push(cards.make(6, 0))
        before, stamp = len(ends.both[0].log), max(end.channel.now for end in ends.both) + 5
        for end in ends.both:
            end.channel.mine.push(stamp + lead_ms * (end.seat != leader), 1)
        ends.advance(300)
        first, second = (end.log[before][:3] for end in ends.both)
        assert first == second and first[1] == events.PLAY
        winners.append(first[2])
    assert winners.count(leader) == wins


def test_a_frozen_side_misses_no_play_and_the_round_goes_on_by_itself():
    ends = in_play()
    asleep, awake = sorted(ends.both, key=lambda end: end.match.able >> end.seat & 1)
    asleep.is_frozen, before = True, len(awake.log)
    ends.advance(100)
    awake.tap(awake.match.game.best_press(awake.seat).bit_length() - 1)
    ends.advance(800)
    assert awake.channel.is_lost
    ends.advance(30_000)
    asleep.is_frozen, asleep.arrived[:] = False, b""
    ends.advance(2500)
    assert [event for _, event, _, _ in awake.log[before:]] == [events.OPEN]
    assert asleep.log == awake.log and awake.match.now < 4000


def test_a_clock_that_stood_still_catches_up():
    """A hidden page's does."""
    ends = in_play(Quality(20, 15))
    stopped, other = ends.both
    for _ in range(1000):
        other.step(10)
        other.line.pass_time(10)
    ends.advance(5000)
    assert stopped.match.phase == other.match.phase == phases.PLAY
    assert abs(stopped.channel.now - other.channel.now) <= 7


def test_a_pause_that_was_asked_for_lasts_until_both_go_on():
    ends = in_play()
    first, second = ends.both
    first.lockstep.pause()
    ends.advance(100)
    second.lockstep.wish = GO_ON
    ends.advance(3000)
    assert first.match.phase == second.match.phase == phases.PAUSED
    first.lockstep.wish = GO_ON
    ends.advance(2000)
    assert first.match.phase == second.match.phase == phases.PLAY


def test_both_sides_stop_when_the_tables_differ():
    ends = in_play()
    ends.both[1].match.table.draw[0].pop()
    ends.advance(600)
    assert [(end.lockstep.has_differed, end.results) for end in ends.both] == [(True, [])] * 2


@pytest.mark.parametrize("seed", range(12))
def test_well_formed_nonsense_crashes_nothing_and_runs_no_long_way(seed):
    chance, ends = random.Random(seed), in_play(seed=1, step_ms=10)
    victim, liar = ends.both

    def near(time):
        return chance.choice([time + chance.randint(-30, 30)] * 30 + [chance.getrandbits(28)])

    for _ in range(300):
        now, wire = victim.channel.now, liar.wire
        for number in (near(now) if seed % 2 else now, near(0x7FF_FFFF), near(now)):
            wire.put(number, 4)
        wire.put(chance.choice([victim.channel.mine.end, chance.randrange(128)]), 1)
        wire.put(victim.channel.theirs.end - chance.randrange(2), 1)
        for _ in range(chance.randrange(8)):
            wire.put(now + chance.randint(-30, 30), 4)
            words = [chance.randrange(128)] * 20 + [chance.randrange(0x2000), 0x1001, 0x1001, BREAK]
            wire.put(chance.choice(words), 2)
        wire.send(victim.channel.their_key)
        victim.arrived += liar.line.pass_time(10)
        before = victim.match.now
        victim.step(10)
        assert victim.match.now - before < 3000
