"""The host's changes, undo, and saving a party however long it is."""

import random

import pytest
from journals import ANT, CAT, COUNTS, DOG, FORMATS, FOX, OWL, begun, play, play_on, state, win

from speedbox.party.journal import MOST_BYTES, Journal
from speedbox.party.knockout import whole_bracket
from speedbox.party.steps import ENTERED, FORFEITED, JOINED, KNOCKOUT, LEAGUE, SKIPPED, STAYS


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("count", range(2, 16))
def test_nobody_who_joins_a_knockout_needs_fewer_wins_than_the_others_did(count, size):
    least = count.bit_length() - 1 if size == 2 else 1 + (count >= 4)
    for played in range(count):
        journal = begun(KNOCKOUT, range(count), size)
        play_on(journal, random.Random(0), lambda contest, n=played: sum(contest.points) < n)
        if not journal.change(JOINED, 20):
            assert played
            continue
        while not journal.contest.is_over():
            win(journal, max(journal.contest.next_heat()))
        assert journal.contest.leaders() == [20] and journal.contest.points[20] >= least


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("count", range(2, 16))
def test_whoever_may_join_a_league_catches_up(count, size):
    for played in range(count + 1):
        journal, rng = begun(LEAGUE, range(count), size), random.Random(played)
        heats = play_on(journal, rng, lambda contest, n=played: len(contest.results) < n)
        if journal.change(JOINED, 20, played % 2 == 1):
            seats = sum(heats + play_on(journal, rng, lambda contest: not contest.stage), [])
            assert {seats.count(one) for one in range(count)} == {seats.count(20)}
        else:
            assert played


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(("kind", "goal"), FORMATS)
def test_a_newcomer_never_disturbs_a_match_that_is_underway(kind, goal, size):
    joined = 0
    for count in range(2, 16):
        journal = begun(kind, range(count), size, goal)
        heat = journal.contest.next_heat()
        joined += journal.change(JOINED, 20, underway=True)
        assert journal.contest.next_heat() == heat
    assert joined >= 11


def test_a_newcomer_to_a_knockout_leaves_its_results_and_its_draw_alone():
    journal = begun(KNOCKOUT, range(6))
    win(journal, DOG)
    assert journal.change(JOINED, ANT)
    assert journal.contest.heats() == [[FOX, OWL], [5, ANT]]
    assert journal.contest.results == [(1, [[DOG], [CAT]])]
    assert journal.contest.unopposed == [[4]]


def test_nobody_joins_a_final_that_is_underway():
    assert not begun(KNOCKOUT, range(2)).candidates(JOINED, underway=True)


def test_the_longest_steps_still_fit_their_fields():
    journal, rng = begun(STAYS, range(16), 4, 200), random.Random(1)
    sizes = [len(play(journal, rng) and journal.pack()) for _ in range(100)]
    assert MOST_BYTES - 20 < max(sizes) <= MOST_BYTES


def test_two_lives_in_pairs_are_estimated_at_two_matches_for_each_loser():
    assert begun(KNOCKOUT, range(8), goal=2).contest.matches_left() == 14


def test_nobody_skips_in_winner_stays_unless_someone_waits():
    assert not begun(STAYS, range(2), goal=3).candidates(SKIPPED)
    assert begun(STAYS, range(3), goal=3).candidates(SKIPPED) == [CAT, DOG]


def test_sixteen_is_the_most_and_whoever_left_winner_stays_may_come_back():
    journal = begun(STAYS, range(16), goal=3)
    assert not journal.change(JOINED, 20)
    journal.change(FORFEITED, OWL)
    assert journal.candidates(JOINED) == [OWL] and journal.change(JOINED, OWL)
    assert not journal.contest.gone and len(journal.contest.players) == 16


def test_a_skip_in_a_knockout_gives_nobody_a_bye():
    journal = begun(KNOCKOUT, range(4))
    journal.change(SKIPPED, CAT)
    assert journal.contest.heats() == [[FOX, OWL], [CAT, DOG]]


def test_a_result_must_be_the_next_heats_with_one_winner():
    journal = begun(KNOCKOUT, range(4))
    for places in ([[FOX], [OWL]], [[CAT]], [[CAT, DOG]], [[CAT], [CAT]], [[CAT], [DOG], [FOX]]):
        assert not journal.record(places)
    assert not journal.change(SKIPPED, FOX) and not journal.change(FORFEITED, ANT)
    assert journal.last() is None


def test_each_step_is_named_and_undone_in_turn():
    journal = begun(STAYS, range(3), goal=3)
    steps = [(ENTERED, DOG), (JOINED, ANT), (SKIPPED, FOX), (ENTERED, DOG), (FORFEITED, DOG)]
    states = []
    for what, who in steps:
        states.append(state(journal))
        assert journal.change(what, who)
    while steps:
        assert journal.last() == steps.pop()
        journal.undo()
        assert state(journal) == states.pop()
    assert journal.last() is None


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(("kind", "goal"), FORMATS[1:])
def test_the_largest_knockout_or_league_can_be_undone_to_its_start(kind, goal, size):
    journal = begun(kind, range(15), size, goal)
    first = state(journal)
    for _ in play_on(journal, random.Random(1)):
        journal.undo()
    assert state(journal) == first


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(("kind", "goal"), FORMATS)
def test_the_estimate_is_near(kind, goal, size):
    for count in COUNTS[::2]:
        journals = [begun(kind, range(count), size, goal) for _ in range(12)]
        estimate = journals[0].contest.matches_left()
        mean = sum(len(play_on(one, random.Random(n))) for n, one in enumerate(journals)) / 12
        assert abs(estimate - mean) <= max(2, mean / 4), count


def muddle(journal, rng, changes):
    what = rng.choice(changes)
    if what == "play":
        play(journal, rng)
    elif what == "undo" and journal.last():
        journal.undo()
    elif what != "undo" and (who := journal.candidates(what, underway := rng.random() < 0.3)):
        assert journal.change(what, rng.choice(who), underway)


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(("kind", "goal"), FORMATS)
def test_a_muddled_party_ends_with_one_champion_and_reads_back_the_same(kind, goal, size):
    changes = ["play"] * 12 + [ENTERED, JOINED, JOINED, SKIPPED, FORFEITED, "undo"]
    for seed in range(45):
        rng = random.Random(seed)
        journal = begun(kind, rng.sample(range(24), 2 + seed % 15), size, goal)
        while not journal.contest.is_over():
            muddle(journal, rng, changes)
            if (kind, goal) == (KNOCKOUT, 1):
                whole_bracket(journal.contest)
        contest = journal.contest
        assert len(contest.leaders()) == 1 and contest.leaders()[0] in contest.inside
        assert not contest.crowned and state(Journal(journal.pack())) == state(journal)


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(("kind", "goal"), [(STAYS, 200), *FORMATS[1:]])
def test_a_party_is_never_too_long_to_save(kind, goal, size):
    journal, rng = begun(kind, range(15), size, goal), random.Random(kind)
    results, steps = 0, 0
    while results < 150 and not journal.contest.is_over():
        for _ in range(1 if kind == STAYS else 12):
            muddle(journal, rng, [SKIPPED])
        before = journal.contest.places(), journal.contest.heats()
        results += len(play(journal, rng)) > 0
        steps = max(steps, len(journal.steps))
        data = journal.pack()
        assert len(data) <= MOST_BYTES and state(Journal(data)) == state(journal)
        undone = Journal(data)
        undone.undo()
        assert (undone.contest.places(), undone.contest.heats()) == before
    assert not journal.contest.crowned and 40 < steps <= 64
    assert kind != STAYS or sum(journal.contest.points) == 150


@pytest.mark.parametrize(("kind", "goal"), FORMATS)
def test_damage_keeps_the_steps_before_it_and_the_party_can_be_finished(kind, goal):
    journal, rng = begun(kind, range(9), goal=goal), random.Random(1)
    for what in [SKIPPED] * 70 + ["play"] * 6:
        muddle(journal, rng, [what])
    data = journal.pack()
    for at in range(len(data)):
        damaged = Journal(data[:at] + bytes([rng.randrange(256)]) + data[at + 1 :])
        whole = [n for n in range(len(journal.steps)) if n + len(b"".join(journal.steps[:n])) <= at]
        assert damaged.steps[: whole[-1]] == journal.steps[: whole[-1]]
        if damaged.steps and damaged.contest.goal < 9:
            play_on(damaged, rng)
