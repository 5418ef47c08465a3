"""The first page: play a friend or a robot, or go to the party, the lessons or setup."""

from micropython import const

from speedbox.base.sitters import ROBOT
from speedbox.base.words import _
from speedbox.catalog.robots import NORMAL
from speedbox.saved import unfinished
from speedbox.saved.fields import COMFORT, PARTY, SPEECH
from speedbox.ui import routes
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, face, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.parts import Cell

DEMO_AFTER_MS = const(30_000)
_DEMO_UNTIL_MS = const(120_000)  # since the last press: after that the box is left to sleep
_PROBLEM_MS = const(4000)  # for each bad line of settings.toml in turn


class Title(Menu):
    _problem = 0

    def heading(self) -> str:
        return _("Let's play!")

    def choices(self) -> "list[Choice]":
        waiting = picture("waiting") if self.saved.get(PARTY) else ""
        is_new = self._is_new()
        badges = {each.is_ladder: picture("waiting") for each in unfinished.waiting(self.saved)}
        child = [face(self.saved.lone_child(self.facing), "mini")]
        if True in badges:
            child.append(badges[True])
        return [
            Choice("friends", "Friends", routes.ready(-1)).marked(badges.get(False, "")),
            Choice("robot", "Robot", self._with_robot).marked(child),
            Choice("party", "Party", routes.party()).marked(waiting),
            Choice("learn", "Learn", routes.lessons()).marked(picture("point") if is_new else ""),
            Choice("setup", "Setup", routes.setup()),
        ]

    def _is_new(self) -> bool:
        """Nothing has been learnt, played or chosen, but for the language, sound and light."""
        return all([field in (COMFORT, SPEECH) for field in self.saved.log.fields])

    def body(self) -> "list[Cell]":
        saved, problems = self.saved, self.context.status.problems
        if problems:
            count = f" ({self._problem + 1}/{len(problems)})" if len(problems) > 1 else ""
            rows = ((picture("warning"), _("Check settings.toml") + count),)
            return middle(rows, str(problems[self._problem]))
        if not saved.log.is_guarded():
            rows = ((picture("warning"), _("Check spare.bin")),)
            return middle(
                rows, _("It guards the scores. Delete it from the drive, and deploy again.")
            )
        first, second = saved.seating()[:2]
        words = _("New here? Choose Learn") if self._is_new() else ""
        if self.saved.get(PARTY):
            words = _("A party is waiting")
        row = (face(first, "happy"), picture("logo"), face(second, "happy"))
        return middle((row if self.facing < 2 else row[1:2],), words)

    def back(self) -> None:
        """There is nowhere further back."""

    def _with_robot(self) -> None:
        self.navigator.go(routes.ready(self.facing))

    def tick(self) -> bool:
        clock, status = self.clock, self.context.status
        problems = status.problems
        if problems and clock.now // _PROBLEM_MS % len(problems) != self._problem:
            self._problem = clock.now // _PROBLEM_MS % len(problems)
            self.redraw()
        idle = DEMO_AFTER_MS <= min(clock.now, clock.idle_ms) and clock.idle_ms < _DEMO_UNTIL_MS
        if idle and not problems and not status.power.low:
            self._demonstrate()
        return super().tick()

    def _demonstrate(self) -> None:
        from speedbox.catalog.settings import Settings  # here, so that the title opens sooner
        from speedbox.modes.uncounted import Demonstration

        settings = Settings(game=self.saved.game())
        mode = Demonstration(self.saved, settings, [ROBOT + NORMAL] * 2)
        self.navigator.go(routes.table(mode))
