"""A knockout, and its bracket: a tree in which the winners of neighbouring matches meet."""

from speedbox.base.sitters import PEOPLE
from speedbox.party.contest import Contest
from speedbox.party.draws import even_sizes, heats_of, ranked, sizes_with_byes
from speedbox.party.steps import KNOCKOUT, everyone_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.party.steps import Groups


UNDECIDED = -1


class Branch:
    """A knockout as a tree, in which the winners of neighbouring matches meet.

    A player, or a match and the branches that lead to it.
    """

    def __init__(self, winner: int, order: int, feeders: "list[Branch]", stage: int = 0) -> None:
        self.winner = winner
        self.order = order  # among its neighbours
        self.feeders = feeders
        self.stage = stage
        self.is_next = False


def stage_sizes(count: int, size: int) -> "list[int]":
    return even_sizes(count, size) if size > 2 or count < 2 else sizes_with_byes(count)


def branches(contest: "Contest") -> "list[Branch]":
    """Those that lead on from this stage, in order. Who forfeits keeps their place."""
    tips = {one: Branch(one, at, []) for at, one in enumerate(contest.players)}

    def meet(heat: "list[int]", winner: int, stage: int) -> Branch:
        feeders = ranked([tips.pop(one) for one in heat if one in tips], lambda each: each.order)
        order = feeders[-1].order if feeders else 0
        if len(heat) == stage == 1:
            order -= PEOPLE  # the byes come first, and so meet each other while the winners rest
        tips[heat[0]] = branch = Branch(winner, order, feeders, stage)
        return branch

    for stage, places in contest.results:
        meet(everyone_in(places), places[0][0], stage)
    for heat in contest.queue + contest.unplayed:
        present = contest.present(heat)
        winner = UNDECIDED if len(present) > 1 else (present + heat)[0]
        meet(heat, winner, contest.stage).is_next = [heat] == contest.queue[:1]
    live = [
        tip for one, tip in tips.items() if one in contest.inside or 0 < tip.stage == contest.stage
    ]
    return ranked(live, lambda each: each.order)


def whole_bracket(contest: "Contest") -> Branch:
    """The final, with the stages that are still to be drawn filled in."""
    line = branches(contest)
    while len(line) > 1:
        for size in stage_sizes(len(line), contest.size):
            feeders, line = line[:size], line[size:]
            line.append(Branch(UNDECIDED if size > 1 else feeders[0].winner, 0, feeders))
    if contest.is_over() and len(contest.leaders()) == 1:
        line[0].winner = contest.leaders()[0]
    return line[0]


class Knockout(Contest):
    """Everyone starts with `goal` hearts, and loses one in each match they do not win."""

    KIND = KNOCKOUT

    def hearts(self, one: int) -> int:
        return self.goal - self.played[one] + self.points[one] if one in self.inside else 0

    def draw(self) -> "tuple[int, Groups]":
        heats = self._along_the_bracket() if self.goal == 1 else self._by_hearts()
        return self.stage + 1, ranked(self.by_rest(heats), lambda heat: len(heat) < 2)

    def _along_the_bracket(self) -> "Groups":
        line = [branch.winner for branch in branches(self)]
        heats = []
        for size in stage_sizes(len(line), self.size):
            heats.append(
                ranked(line[:size], lambda one: (self.played[one], self.players.index(one)))
            )
            line = line[size:]
        return heats

    def _by_hearts(self) -> "Groups":
        # Byes go to the last in line, so those who have played least come first.
        line = ranked(self.inside, lambda one: self.played[one])
        if len(line) <= self.size:
            return [line]
        heats = []
        for hearts in range(1, self.goal + 1):
            group = [one for one in line if self.hearts(one) == hearts]
            sizes = stage_sizes if hearts == self.goal else even_sizes
            heats += heats_of(group, sizes(len(group), self.size), self.met)
        return heats

    def score(self, places: "Groups") -> None:
        self.points[places[0][0]] += 1
        for place in range(1, len(places)):
            for one in places[place]:
                if not self.hearts(one):
                    self.knock_out(one, place)

    def form(self, one: int) -> "tuple[int, ...]":
        return (-self.hearts(one), -self.points[one]) if one in self.inside else ()

    def is_final(self) -> bool:
        spare = [one for one in self.inside if self.hearts(one) > 1]
        return len(spare) < 2 and len(self.next_heat()) == len(self.inside)

    def is_open(self, underway: bool) -> bool:
        """A newcomer has to start where the others did."""
        if self.stage != 1 or not (underway or any(self.played)):
            return self.stage == 1
        has_a_seat = self.size == 2 or len(self.queue) > underway
        return has_a_seat and not self.is_final()

    def join(self, one: int, underway: bool) -> None:
        self.players.insert(0, one)  # where no bye falls
        if not (underway or any(self.played)):
            self.inside.insert(0, one)
            self.stage, self.queue, self.results, self.unopposed = 0, [], [], []
            return
        self.inside.append(one)
        waiting = self.queue[1:] if underway else self.queue
        room = [heat for heat in waiting if 0 < len(self.present(heat)) < self.size]
        if room:
            room[-1].append(one)
        elif self.size > 2 and waiting:  # a bye from heats would lead straight to the final
            self.queue.append([waiting[0].pop(), one])
        else:
            self.queue.append([one])
        self.unopposed = [heat for heat in self.queue if len(self.present(heat)) == 1]

    def matches_left(self) -> int:
        spare = sum([self.hearts(one) for one in self.inside]) - self.goal
        part_empty = 2 * (self.goal - 1) if 2 < self.size < len(self.inside) else 0
        return max(1, -(-spare // (self.size - 1))) + part_empty
