"""One step of a lesson: a sketch and a few words. The child watches it done, and then tries it."""

from micropython import const

from speedbox.base.fixture import Fixture
from speedbox.base.sitters import ROBOT
from speedbox.catalog.robots import PERSON, SNAIL
from speedbox.catalog.settings import Settings
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, face, picture
from speedbox.play import lesson
from speedbox.play.lesson import MISSED, NEW, PASSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.kit.parts import Cell
    from speedbox.play.lesson import Step


_PRAISE_MS = const(1400)


class Lesson(Menu):
    deaf_ms = 500

    def __init__(
        self,
        app: "Any",
        game: str,
        tips: bool,
        step: int = 0,
        earned: int = 0,
        steps: "tuple[Step, ...]" = (),
        stage: int = NEW,
    ) -> None:
        """`earned` has a bit for each step that the child has done, and not skipped.

        The felt hands back the lesson's `steps`, which are slow to load.
        """
        super().__init__(app)
        self.facing %= 2  # lessons are played on two seats
        self._game = game
        self._tips = tips
        self._at = step
        self._earned = earned | (stage == PASSED) << step
        self._stage = stage
        self._steps = steps or lesson.steps(game, tips)
        self._step = self._steps[step] if step < len(self._steps) and stage != PASSED else None
        self._ranks = app.saved.rules(game).ranks
        if self._step and set("JQK") & set(" ".join(self._step[3])):
            self._ranks = 13
        self.heading = "Yes!" if stage == PASSED else "Well done!"
        if self._step:
            self.heading = "Nearly! Again" if stage == MISSED else self._step[1]
        self.busy = stage == PASSED

    def choices(self) -> "list[Choice | None]":
        if self.busy:
            return []
        home = Choice("home", "Home", "title")
        if not self._step:
            more = Choice("learn", "Tips", "lesson", self._game, True)
            has_tips = not self._tips and lesson.steps(self._game, True)
            return [
                Choice("robot", "Play", self._play),
                more if has_tips else None,
                None,
                None,
                home,
            ]
        watch = Choice("watch_me", "Watch", self._deal, True)
        skip = Choice("skip", "Skip", self._next_step)
        if self._stage == NEW:
            return [watch, None, None, skip, home]
        return [Choice("try_it", "Try it", self._deal, False), watch, None, skip, home]

    def body(self) -> "list[Cell]":
        stars = ["star" if self._earned >> at & 1 else "no_star" for at in range(len(self._steps))]
        progress = [self.cell(0, 14, 10, 2, [[picture(star) for star in stars]])]
        if self._step:
            return self.middle(lesson.sketch(self._step[0], self._ranks), self._step[2]) + progress
        child = face(self.saved.lone_child(self.facing), "happy")
        rows = [[picture("confetti"), child, picture("yes" if self.busy else "wins")]]
        return self.middle(rows, "" if self.busy else "Now you know how. Try the robot!") + progress

    def tick(self) -> None:
        super().tick()
        if self.busy and self.app.now >= _PRAISE_MS:
            self._next_step()

    def _next_step(self) -> None:
        self.app.go("lesson", self._game, self._tips, self._at + 1, self._earned, self._steps)

    def _play(self) -> None:
        self.saved.set_game(self._game)
        self.app.go("ready", self.facing)

    def _deal(self, showing: bool) -> None:
        assert self._step
        names, _, _, written, goal = self._step
        seat = self.facing % 2
        # Nothing must flip under a slow learner, except in the step that is about flipping.
        settings = Settings(
            game=self._game,
            ranks=self._ranks,
            flip="auto" if "flip" in names else "call",
            jokers="wild" if "*" in written[0] else "off",
        )
        sitters = [ROBOT + SNAIL] * 2
        sitters[seat] = self.saved.lone_child(seat)
        fixture = Fixture(settings, sitters, "demo" if showing else "lesson")
        fixture.levels = [PERSON] * 2  # the lesson itself presses the other seat's buttons
        fixture.position = lesson.position(written, self._ranks, seat)
        fixture.hints = 1 << seat
        fixture.lesson = (self._game, self._tips, self._at, self._earned, self._steps), seat, goal
        self.app.play(fixture)


open_screen = Lesson
