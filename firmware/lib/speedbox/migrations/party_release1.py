"""Release 1 kept a party as its state, and the state that undo returned to.

A state is the kind, the heat size, the rounds to win and eight scores. Then come three lists of
sitters with 08 between them: who waits to play, who is through to the next stage, and who is out.
"""

from micropython import const

from speedbox.party.draws import even_sizes
from speedbox.party.journal import new_contest, sum_up
from speedbox.party.steps import BEGUN, FORFEITED, PLAYED, spell_groups

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.party.contest import Contest
    from speedbox.party.journal import Journal

_PLAYERS = const(8)  # also the mark between two lists of players
_HEAD = const(11)
_LEAST_GOAL = const(3)


def carry_over(journal: "Journal", before: bytes, now: bytes) -> None:
    """Begin the journal at `now`, by way of `before` if one step leads from there."""
    contest, earlier = _contest(now), _contest(before)
    if not contest:
        return
    begun = bytes([BEGUN, now[0], contest.size, contest.goal] + contest.players)
    if earlier and before[:2] == now[:2] and sorted(earlier.players) == sorted(contest.players):
        earlier.players = contest.players
        standing, _, drawn = sum_up(contest)
        steps = [begun] + sum_up(earlier) + [_step_between(earlier, contest), standing, drawn]
        if all([journal.take(step) for step in steps]):
            return
    journal.steps = []
    for step in [begun] + sum_up(contest):
        journal.take(step)


def _step_between(earlier: "Contest", later: "Contest") -> bytes:
    heat = earlier.next_heat()
    for one in heat:
        if later.points[one] > earlier.points[one]:
            return bytes([PLAYED] + spell_groups([[one], [each for each in heat if each != one]]))
    return bytes([FORFEITED] + [one for one in earlier.inside if one not in later.inside][:1])


def _contest(state: bytes) -> "Contest | None":
    """None if the state is not valid."""
    lists = [list(part) for part in state[_HEAD:].split(bytes((_PLAYERS,)))]
    if len(lists) != 3 or not lists[0] or state[0] > 1 or state[1] not in (2, 4):
        return None
    waiting, through, out = lists
    players = through + waiting + out[::-1]
    if len(set(players)) != len(players) or max(players) >= _PLAYERS:
        return None
    is_knockout, size, scores = state[0], state[1], list(state[3:_HEAD])
    # Winner stays had no finish line, so it gets one a little ahead of the leader.
    goal = 1 if is_knockout else min(255, max(_LEAST_GOAL, max(scores) + 2))
    contest = new_contest(state[0], size, goal, players)
    contest.points[:_PLAYERS] = scores
    contest.inside = through + waiting
    if is_knockout:
        contest.played[:_PLAYERS] = scores
        contest.stage = _PLAYERS  # beyond all who are out, and too late to join
        for count in even_sizes(len(waiting), size):
            contest.queue.append(waiting[:count])
            waiting = waiting[count:]
        for place, one in enumerate(out):
            contest.reached[one] = place + 1
    else:
        contest.played[:_PLAYERS] = [1] * _PLAYERS
        contest.gone, contest.queue = out, [contest.inside[:size]]
    return contest
