"""Who scores what, and who finishes where. Neither seat nor order of draw decides it."""

import random
from itertools import permutations

import pytest
from journals import ANT, APE, BEE, CAT, COUNTS, COW, DOG, FOX, OWL, PIG, begun, play_on, win

from speedbox.party.knockout import UNDECIDED, whole_bracket
from speedbox.party.steps import ENDED, ENTERED, FORFEITED, JOINED, KNOCKOUT, LEAGUE, SKIPPED, STAYS

CIRCLE = [(CAT, DOG), (DOG, FOX), (FOX, CAT), (CAT, OWL), (DOG, OWL), (FOX, OWL)]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([[FOX], [CAT], [OWL], [DOG]], [4, 0, 6, 2]),
        ([[FOX], [CAT, DOG, OWL]], [2, 2, 6, 2]),
        ([[FOX], [CAT, DOG], [OWL]], [3, 3, 6, 0]),
        ([[FOX], [OWL], [CAT, DOG]], [1, 1, 6, 4]),
        ([[FOX], [CAT], [DOG]], [3, 0, 6]),
        ([[FOX], [CAT, DOG]], [1, 1, 6]),
    ],
)
def test_a_heat_scores_by_place_and_the_level_share(places, points):
    journal = begun(LEAGUE, range(len(points)), size=4)
    journal.record(places)
    assert journal.contest.points[: len(points)] == points


def test_the_others_are_level_when_a_winner_is_entered():
    journal = begun(KNOCKOUT, range(4), size=4)
    journal.change(ENTERED, DOG)
    assert journal.contest.places() == [[DOG], [CAT, FOX, OWL]]


def play_by(journal, beats, while_):
    heats = []
    while while_(journal.contest):
        heats.append(journal.contest.next_heat())
        win(journal, heats[-1][tuple(heats[-1]) not in beats])
    return heats


def test_a_tie_goes_to_whoever_won_their_match_and_is_announced():
    journal = begun(LEAGUE, range(4))
    beats = [(CAT, DOG), (CAT, FOX), (CAT, OWL), (FOX, DOG), (DOG, OWL), (FOX, OWL)]
    play_by(journal, beats, lambda contest: not contest.stage)
    assert journal.contest.next_heat() == [CAT, FOX] and not journal.contest.is_tie_broken()
    journal = begun(LEAGUE, range(5))
    beats = [(CAT, DOG), (CAT, FOX), (CAT, OWL), (CAT, PIG), (FOX, DOG), (DOG, OWL), (DOG, PIG)]
    beats += [(FOX, OWL), (PIG, FOX), (OWL, PIG)]
    play_by(journal, beats, lambda contest: not contest.stage)
    assert journal.contest.next_heat() == [CAT, FOX] and journal.contest.is_tie_broken()


@pytest.mark.parametrize("drawn", list(permutations(range(4))))
def test_three_level_at_the_top_all_play_each_other(drawn):
    journal = begun(LEAGUE, drawn)
    play_by(journal, CIRCLE, lambda contest: not contest.stage)
    assert not journal.contest.unopposed
    beats = [(FOX, CAT), (FOX, DOG), (DOG, CAT)]
    play_off = play_by(journal, beats, lambda contest: not contest.is_final())
    assert sorted(map(sorted, play_off)) == [[CAT, DOG], [CAT, FOX], [DOG, FOX]]
    win(journal, DOG)
    assert journal.contest.places() == [[DOG], [FOX], [CAT], [OWL]]


def test_if_they_are_level_again_one_has_a_bye_which_is_announced():
    journal = begun(LEAGUE, range(4))
    play_by(journal, CIRCLE, lambda contest: contest.stage < 2)
    assert journal.contest.heats() == [[CAT, DOG]] and journal.contest.unopposed == [[FOX]]
    win(journal, DOG)
    assert journal.contest.is_final() and sorted(journal.contest.next_heat()) == [DOG, FOX]


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("count", COUNTS)
def test_nobody_misses_a_final_to_someone_with_fewer_points_or_by_the_draw(count, size):
    for seed in range(10):
        journal, rng = begun(LEAGUE, range(count), size), random.Random(seed)
        table = play_on(journal, rng, lambda contest: not contest.stage)
        contest = journal.contest
        for out in set(contest.players) - set(contest.inside):
            for one in contest.inside:
                assert contest.points[out] <= contest.points[one]
                assert contest.points[out] < contest.points[one] or {one, out} in map(set, table)
        play_on(journal, rng, lambda contest: not contest.is_final())
        assert len(contest.next_heat()) in ([size] if count > 6 else range(2, size + 1))


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("count", COUNTS)
def test_with_a_second_chance_all_but_the_champion_lose_twice(count, size):
    journal = begun(KNOCKOUT, range(count), size, goal=2)
    play_on(journal, random.Random(count))
    contest = journal.contest
    losses = [contest.played[one] - contest.points[one] for one in sum(contest.places(), [])]
    assert losses[0] < 2 and set(losses[1:]) == {2}


def test_byes_come_in_the_first_stage_only_and_are_announced_once():
    journal = begun(KNOCKOUT, range(6))
    assert journal.contest.heats() == [[CAT, DOG], [FOX, OWL]]
    assert journal.contest.unopposed == [[PIG], [BEE]]
    win(journal, CAT)
    assert journal.contest.unopposed == []
    win(journal, OWL)
    assert journal.contest.heats() == [[PIG, BEE], [CAT, OWL]]


@pytest.mark.parametrize("played", [0, 1])
def test_a_forfeit_puts_the_opponent_through_and_the_other_pairs_stand(played):
    journal = begun(KNOCKOUT, [CAT, FOX, COW, APE, DOG, PIG, BEE, OWL])
    win(journal, *[CAT][:played])
    journal.change(FORFEITED, DOG)
    assert journal.contest.unopposed == [[DOG, PIG]]
    assert journal.contest.heats() == [[CAT, FOX], [COW, APE], [BEE, OWL]][played:]
    win(journal, *[CAT, COW, BEE][played:])
    assert journal.contest.heats() == [[CAT, COW], [PIG, BEE]]


def test_a_winner_who_leaves_gives_a_walkover_to_the_one_that_they_would_have_met():
    journal = begun(KNOCKOUT, range(8))
    win(journal, CAT, FOX, PIG)
    journal.change(FORFEITED, CAT)
    win(journal, COW)
    assert journal.contest.unopposed == [[CAT, FOX]] and journal.contest.heats() == [[PIG, COW]]


@pytest.mark.parametrize("kind", [KNOCKOUT, LEAGUE])
def test_a_finalist_who_forfeits_comes_second(kind):
    journal = begun(kind, range(4))
    while not journal.contest.is_final():
        win(journal, min(journal.contest.next_heat()))
    other = journal.contest.next_heat()[1]
    journal.change(FORFEITED, CAT)
    assert journal.contest.is_over() and journal.contest.places()[:2] == [[other], [CAT]]


@pytest.mark.parametrize(("kind", "goal"), [(STAYS, 3), (KNOCKOUT, 1), (KNOCKOUT, 2), (LEAGUE, 1)])
@pytest.mark.parametrize("played", [0, 1])
def test_whoever_forfeits_without_playing_comes_last(kind, goal, played):
    journal, rng = begun(kind, range(5), goal=goal), random.Random(1)
    win(journal, *journal.contest.next_heat()[:played])
    leaver = max(one for one in range(5) if not journal.contest.played[one])
    journal.change(FORFEITED, leaver)
    play_on(journal, rng)
    assert journal.contest.places()[-1] == [leaver] and journal.contest.stayed_away(leaver)


def test_whoever_leaves_a_league_ranks_behind_all_who_stayed():
    journal = begun(LEAGUE, range(5))
    win(journal, leaver := journal.contest.next_heat()[0])
    journal.change(FORFEITED, leaver)
    while not journal.contest.is_over():
        win(journal, min(journal.contest.next_heat()))
    assert journal.contest.places()[-1] == [leaver]


def test_a_forfeit_that_ends_a_league_scores_no_walkovers():
    journal = begun(LEAGUE, range(2))
    journal.change(FORFEITED, CAT)
    assert journal.contest.leaders() == [DOG] and not any(journal.contest.points)


def test_a_forfeit_ranks_behind_a_loss_in_the_same_stage():
    journal = begun(KNOCKOUT, range(8))
    win(journal, CAT, FOX, PIG, COW, CAT)
    journal.change(FORFEITED, COW)
    win(journal, CAT)
    assert journal.contest.places() == [[CAT], [PIG], [FOX], [COW], [DOG, OWL, BEE, APE]]


@pytest.mark.parametrize(("kind", "goal"), [(STAYS, 3), (KNOCKOUT, 1), (KNOCKOUT, 2), (LEAGUE, 1)])
def test_level_leaders_share_the_crown_when_a_party_is_ended(kind, goal):
    journal = begun(kind, range(8), goal=goal)
    win(journal, DOG, FOX)
    assert journal.candidates(ENDED) == [DOG, FOX] and journal.change(ENDED, DOG)
    assert journal.contest.is_over() and journal.contest.leaders() == [DOG, FOX]


def test_ending_a_knockout_early_leaves_those_who_are_out_below_the_rest():
    journal = begun(KNOCKOUT, range(4))
    win(journal, DOG)
    journal.change(ENDED, DOG)
    assert journal.contest.places() == [[DOG], [FOX, OWL], [CAT]]


def test_the_winner_stays_in_the_same_seat_and_a_skip_gives_it_up():
    journal = begun(STAYS, range(4), goal=3)
    win(journal, DOG)
    assert journal.contest.heats() == [[FOX, DOG], [OWL]]
    journal.change(SKIPPED, FOX)
    assert journal.contest.next_heat() == [OWL, DOG]


def test_the_finish_line_waits_until_everyone_has_had_a_turn_and_nobody_is_level():
    journal = begun(STAYS, range(5), goal=3)
    win(journal, CAT, CAT, CAT)
    assert not journal.contest.is_over() and not journal.candidates(JOINED)
    win(journal, PIG)
    assert journal.contest.is_over() and journal.contest.places()[:2] == [[CAT], [PIG]]
    journal = begun(STAYS, range(9), goal=3)
    win(journal, CAT, CAT, CAT, PIG, PIG, PIG, APE, ANT)
    assert not journal.contest.is_over()


def tree(branch):
    return [tree(each) for each in branch.feeders] or branch.winner


def test_a_bracket_gives_a_shared_crown_to_nobody():
    journal = begun(KNOCKOUT, range(4))
    win(journal, DOG, FOX)
    journal.change(ENDED, DOG)
    assert whole_bracket(journal.contest).winner not in journal.contest.players


def test_the_bracket_shows_the_stages_to_come():
    journal = begun(KNOCKOUT, range(5))
    final = whole_bracket(journal.contest)
    assert tree(final) == [[[FOX], [OWL]], [[PIG], [CAT, DOG]]]
    assert final.winner == UNDECIDED and final.feeders[1].feeders[1].is_next
    win(journal, DOG, OWL, DOG, OWL)
    final = whole_bracket(journal.contest)
    assert [each.winner for each in (final, *final.feeders)] == [OWL, OWL, DOG]


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("count", COUNTS)
def test_the_bracket_keeps_its_shape_through_results_skips_and_forfeits(count, size):
    journal, rng = begun(KNOCKOUT, range(count), size), random.Random(count)
    shape = tree(whole_bracket(journal.contest))
    while not journal.contest.is_over():
        what = rng.choice([ENTERED] * 4 + [SKIPPED] + [FORFEITED] * (size == 2))
        for one in journal.candidates(what)[:1]:
            journal.change(what, one)
        assert tree(whole_bracket(journal.contest)) == shape
    assert [whole_bracket(journal.contest).winner] == journal.contest.leaders()
