"""The pages that show what the children have won."""

from micropython import const

from speedbox.base import cues
from speedbox.base.keys import SLOTS
from speedbox.base.sitters import CHILDREN, ROBOT
from speedbox.base.words import _, ngettext
from speedbox.catalog.games import NAMES
from speedbox.catalog.robots import LADDER
from speedbox.saved import children, prizes, results
from speedbox.saved.fields import RECORDS
from speedbox.saved.pairs import Pair
from speedbox.saved.results import Results
from speedbox.ui import routes
from speedbox.ui.page import BODY, Menu, middle
from speedbox.ui.parts import (
    Choice,
    cell,
    face,
    given,
    picture,
    seconds,
    sitter_choice,
    tick,
    wrapped,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell, Part, Rows


_WIDE_RIVALS = const(4)  # with more than this, there is no room for the numbers

TALLEST_BAR = const(12)


class Family(Menu):
    """The children of the house, each leading to their own page."""

    def heading(self) -> str:
        return _("Players")

    def choices(self) -> "list[Choice | None]":
        saved, here = self.saved, routes.family(self.way_back)
        choices = []
        for child in range(CHILDREN):
            wins = saved.read(RECORDS + child, children.WINS, 2)
            mark = ngettext("{count} win", "{count} wins", wins) if wins < 100 else str(wins)
            page = routes.child(child, here)
            choices.append(sitter_choice(saved, child, page).marked(mark))
        about = picture("mini_medal3"), picture("mini_erase")
        ask = routes.confirm(about, _("Erase all?"), self._erase, here)
        return self.with_back(choices + [Choice("erase", "Erase", ask)])

    def body(self) -> "list[Cell]":
        return middle([[picture("records")]], _("Medals, scores and names"))

    def _erase(self) -> None:
        for child in range(CHILDREN):
            children.erase(self.saved, child)
        self.navigator.go(routes.family(self.way_back))


def _rungs(kept: Results) -> "list[Part]":
    """For each robot: its medal, its face if it is next, a medal to be won, or a padlock."""
    beaten, next_robot = kept.levels(results.WON), kept.next_robot()
    parts = []
    for level in LADDER:
        if beaten >> level & 1:
            parts.append(picture(f"mini_medal{results.medal(level)}"))
        elif level == next_robot:
            parts.append(face(ROBOT + level, "mini"))
        else:
            parts.append(picture("no_medal" if kept.is_open(level) else "lock"))
    return parts


class Child(Menu):
    """One child's page: medals, the score against each sibling, records, and their name."""

    def __init__(self, context: "Context", child: int, back: "Route") -> None:
        super().__init__(context, back)
        self._child = child
        self._here = routes.child(child, back)
        self._game = self.saved.game()

    def heading(self) -> str:
        return self.saved.name(self._child)

    def choices(self) -> "list[Choice | None]":
        about = face(self._child), picture("mini_erase")
        ask = routes.confirm(about, _("Erase?"), self._erase, self._here)
        choices = [
            Choice(self._game, "Game", self._next_game),
            Choice(face(self._child), "Name", routes.name(self._child, self._here)),
            Choice("prizes", "Prizes", routes.prizes(self._child, self._here)),
            Choice("pace", "Pace", routes.pace(self._child, self._here)),
        ]
        return self.with_back(choices) + self.with_back([Choice("erase", "Erase", ask)])

    def body(self) -> "list[Cell]":
        saved, child = self.saved, self._child
        places = children.WINS, children.REACTION_MS, children.LONGEST_RUN
        wins, reaction, run = [saved.read(RECORDS + child, at, 2) for at in places]
        kept, ranks = Results(saved, child, self._game), saved.rules(self._game).ranks
        fastest, best = kept.tenths(results.FASTEST, ranks), kept.tenths(results.CLOCK, ranks)
        records: Rows = [
            [picture("cup"), ngettext("{count} won", "{count} won", wins)]
            + [picture("run"), _("run of {cards}").format(cards=run)]
            + [picture("bolt"), _("{ms} ms").format(ms=reaction) if reaction else "-"],
            [picture("star"), _("fastest {time}").format(time=seconds(fastest) if fastest else "-")]
            + [picture("watch"), _("clock {time}").format(time=seconds(best) if best else "-")],
        ]
        ladder = cell((0, 4, 10, 3), [_rungs(kept)])
        return [ladder, cell((0, 12, 10, 4), records)] + self._rivals()

    def _rivals(self) -> "list[Cell]":
        """The child, then each sibling over a rope that is green as far as the child has won."""
        columns: list[Rows] = []
        for other in range(CHILDREN):
            pair = Pair(self.saved, [self._child, other], self._game)
            won, lost = pair.wins(0), pair.wins(1)
            if other != self._child and won + lost:
                rope = picture(f"rope{(9 * won + lost) // (2 * (won + lost))}")
                columns.append([[face(other, "mini")], [rope], [f"{won}-{lost}"]])
        width = 2 if len(columns) <= _WIDE_RIVALS else 1
        first = 6 - (width * len(columns) + 1) // 2
        return [cell((first - 2, 7, 2, 5), [[face(self._child)]])] + [
            cell((first + index * width, 7, width, 5), rows[: 1 + width])
            for index, rows in enumerate(columns)
        ]

    def _next_game(self) -> None:
        self._game = NAMES[(NAMES.index(self._game) + 1) % len(NAMES)]

    def _erase(self) -> None:
        children.erase(self.saved, self._child)
        self.navigator.go(self._here)


class Prizes(Menu):
    """The card backs and felts, in the order that stars open them. A child picks one of each."""

    def __init__(self, context: "Context", child: int, back: "Route") -> None:
        super().__init__(context, back)
        self._child = child
        self._stars = results.count_stars(self.saved, child)
        self._prizes = prizes.every()
        self._missing = 0  # stars, for the one that was last chosen
        self.leaf = prizes.newest(self.saved, child) // SLOTS

    def heading(self) -> str:
        return _("Prizes")

    def choices(self) -> "list[Choice | None]":
        choices = []
        for prize in self._prizes:
            label = f"{'Felt' if prize.is_felt else 'Card'} {prize.number + 1}"
            words = _("Felt {number}") if prize.is_felt else _("Card {number}")
            choice = Choice(prize.picture, label, given(self._pick, prize))
            if prize.stars > self._stars:
                choice.mark = picture(f"needs{prize.stars}")
            elif prize.is_picked(self.saved, self._child):
                choice.mark = tick(True)
            choices.append(choice.saying(words.format(number=prize.number + 1)))
        return self.with_back(choices)

    def body(self) -> "list[Cell]":
        row: list[Part] = [picture("star"), str(self._stars), face(self._child, "happy")]
        row += [
            picture(one.picture) for one in self._prizes if one.is_picked(self.saved, self._child)
        ]
        if self._stars >= prizes.STARS_NEEDED[-1]:
            return middle([row])
        if not self._missing:
            return middle([row], _("Win stars from robots to open more"))
        words = ngettext(
            "That needs {count} more star", "That needs {count} more stars", self._missing
        )
        return middle([row], words)

    def _pick(self, prize: prizes.Prize) -> None:
        self._missing = max(0, prize.stars - self._stars)
        if self._missing:
            self.context.cues.send(cues.REFUSE)
        else:
            prize.pick(self.saved, self._child)


class Pace(Menu):
    """A child's pace over their last twenty matches. The taller the bar, the quicker they were."""

    def __init__(self, context: "Context", child: int, back: "Route") -> None:
        super().__init__(context, back)
        self._child = child

    def heading(self) -> str:
        return _("Getting quicker?")

    def choices(self) -> "list[Choice | None]":
        return self.with_back([])

    def body(self) -> "list[Cell]":
        paces = children.paces(self.saved, self._child)
        if not paces:
            return middle([[face(self._child), picture("pace")]], _("Each match adds a bar"))
        heights = [max(1, (2 * TALLEST_BAR * min(paces) + ms) // (2 * ms)) for ms in paces]
        heights += [0] * (children.MOST_PACES - len(paces))
        bars = [picture("pace_scale")] + [picture(f"bar{height}") for height in heights]
        words = _("Last match: {time} a card").format(time=seconds((paces[-1] + 50) // 100))
        return [
            cell(BODY, [bars, wrapped(words)]),
            cell((0, 16, 8, 8), [[face(self._child, "happy")]]),
        ]
