"""The first page: play a friend or a robot, or go to the party, the lessons or setup."""

from micropython import const

from speedbox.base.fixture import Fixture
from speedbox.base.screen import PARTY_HOME
from speedbox.base.sitters import ROBOT
from speedbox.catalog.robots import NORMAL
from speedbox.catalog.settings import Settings
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, face, picture
from speedbox.saved import unfinished
from speedbox.saved.fields import OLD_PARTY, PARTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.kit.parts import Cell, Part

DEMO_AFTER_MS = const(30_000)
_DEMO_UNTIL_MS = const(120_000)  # since the last press: after that the box is left to sleep
_PROBLEM_MS = const(4000)  # for each bad line of settings.toml in turn


class Title(Menu):
    heading = "Let's play!"
    _problem = 0

    def choices(self) -> "list[Choice]":
        saved = self.saved
        party_waits = saved.get(PARTY) or saved.get(OLD_PARTY)
        self.leads_to = PARTY_HOME if party_waits else ()
        is_new = not saved.log.fields
        return [
            Choice("friends", "Friends", "ready", -1).marked(self._badge(-1)),
            Choice("robot", "Robot", self._with_robot).marked(self._badge(self.facing)),
            Choice("party", "Party", "party").marked(picture("waiting") if party_waits else ""),
            Choice("learn", "Learn", "lessons").marked(picture("point") if is_new else ""),
            Choice("setup", "Setup", "setup"),
        ]

    def _badge(self, lone_seat: int) -> "Part":
        """Shows that the match which this picture leads to was left unfinished."""
        saved = self.saved
        if not unfinished.any_waits(saved):
            return ""
        kept, saved.lone_seat = saved.lone_seat, lone_seat
        settings = saved.rules(saved.game())
        fixture = Fixture(
            settings, saved.sitters(settings.seats), "match" if lone_seat < 0 else "ladder"
        )
        saved.lone_seat = kept
        return picture("waiting") if unfinished.recall(saved, fixture) else ""

    def body(self) -> "list[Cell]":
        saved, problems = self.saved, self.app.problems
        if problems:
            count = f" ({self._problem + 1} of {len(problems)})" if len(problems) > 1 else ""
            rows = ((picture("warning"), "Check settings.toml" + count),)
            return self.middle(rows, problems[self._problem])
        first, second = saved.seating()[:2]
        words = "" if saved.log.fields else "New here? Choose Learn"
        if saved.get(PARTY) or saved.get(OLD_PARTY):
            words = "A party is waiting"
        row = (face(first, "happy"), picture("logo"), face(second, "happy"))
        return self.middle((row if self.facing < 2 else row[1:2],), words)

    def back(self) -> None:
        """There is nowhere further back."""

    def _with_robot(self) -> None:
        self.app.go("ready", self.facing)

    def tick(self) -> None:
        app = self.app
        problems = app.problems
        if problems and app.now // _PROBLEM_MS % len(problems) != self._problem:
            self._problem = app.now // _PROBLEM_MS % len(problems)
            self.stale = True
        super().tick()
        idle = DEMO_AFTER_MS <= min(app.now, app.idle_ms) and app.idle_ms < _DEMO_UNTIL_MS
        if idle and not problems and not app.power.low:
            app.play(Fixture(Settings(game=self.saved.game()), [ROBOT + NORMAL] * 2, "demo"))


open_screen = Title
