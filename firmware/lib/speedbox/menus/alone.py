"""What a child alone can take on: the ladder of robots, or the clock."""

from speedbox.base import cues
from speedbox.base.keys import SLOTS
from speedbox.base.sitters import ROBOT
from speedbox.base.words import N_, _
from speedbox.catalog.robots import ABSENT, BUDDY, LADDER
from speedbox.menus.lineup import Lineup
from speedbox.modes.counted import deals_as_usual
from speedbox.modes.family import AgainstTheClock
from speedbox.saved import children, results
from speedbox.saved.fields import PROGRESS
from speedbox.saved.results import CLOCK, Results
from speedbox.ui import routes
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import LEFT_SIDE, Choice, cell, face, given, picture, seconds, sitter_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell


_STARS_FOR = (N_("Win a match"), N_("Win every round"), N_("Win with no wrong card"))


class Ladder(Menu):
    """The robots, slowest first. Beating one opens the next."""

    _refused = False

    def __init__(self, context: "Context") -> None:
        super().__init__(context, routes.ready())
        saved = self.saved
        self._child = saved.lone_child(saved.lone_seat)
        self._kept = Results(saved, self._child, saved.game())
        self._next = self._kept.next_robot()
        self.leaf = LADDER.index(self._next) // SLOTS

    def heading(self) -> str:
        return _("Robot ladder")

    def choices(self) -> "list[Choice | None]":
        choices = []
        for level in LADDER + (BUDDY,):
            robot, stars = ROBOT + level, self._kept.stars(level)
            choice = sitter_choice(self.saved, robot, given(self._meet, level))
            if level == self._next and not stars:
                choice.mark = picture("point")
            elif level != BUDDY:
                choice.mark = picture(f"prizes{stars}" if self._kept.is_open(level) else "lock")
            choices.append(choice)
        return self.with_back(choices + [Choice("clock", "Clock", routes.clock())])

    def body(self) -> "list[Cell]":
        if self._refused:
            way = [face(self._child), picture("onto"), face(ROBOT + self._next), picture("onto")]
            return middle([way + [picture("lock")]], _("Beat one robot to open the next"))
        key = [
            [picture(f"prize{star}"), _(words)] for star, words in zip(results.STARS, _STARS_FOR)
        ]
        total = [picture("star"), str(results.count_stars(self.saved, self._child))]
        return [
            cell((0, 4, 3, 10), [[face(self._child)], total]),
            cell((3, 4, 6, 10), key, LEFT_SIDE),
        ]

    def _meet(self, level: int) -> None:
        if not self._kept.is_open(level):
            self._refused = True
            self.context.cues.send(cues.REFUSE)
            self.context.cues.send(cues.HUSH)
            return self.context.cues.say(_("Beat one robot to open the next"))
        chosen = 0 if level == self._next else level
        self.saved.write(PROGRESS + self._child, children.ROBOT_LEVEL, chosen)
        self.back()


class Clock(Lineup):
    """Against the clock: one child clears a deal alone."""

    def __init__(self, context: "Context") -> None:
        saved = context.saved
        self._child = saved.lone_child(saved.lone_seat)
        sitters = [ROBOT + ABSENT] * 2
        sitters[saved.lone_seat == 1] = self._child
        mode = AgainstTheClock(saved, saved.rules(saved.game()).changed("seats", 2), sitters)
        super().__init__(context, mode, routes.ready())
        self._sets_records = deals_as_usual(mode.fixture.settings)

    def heading(self) -> str:
        return _("Beat the clock")

    def choices(self) -> "list[Choice | None]":
        games = routes.games(self.saved.set_game, routes.clock())
        return self.with_back([self.deal_choice(), Choice(self.saved.game(), "Game", games)])

    def note(self) -> str:
        settings = self.fixture.settings
        if not self._sets_records:
            return _("Only the usual deal sets a record")
        best = Results(self.saved, self._child, settings.game).tenths(CLOCK, settings.ranks)
        if best:
            return _("Best time: {time}").format(time=seconds(best))
        return _("Clear your cards as fast as you can")
