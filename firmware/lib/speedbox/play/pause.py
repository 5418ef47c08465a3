"""The pages that cover the cards in the middle of a match."""

from speedbox.base import cues
from speedbox.base.words import _
from speedbox.engine import phases
from speedbox.play.steps import ring, sketch, steps_of
from speedbox.saved import unfinished
from speedbox.ui import routes
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, picture, tick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.engine.match import Match
    from speedbox.ui.context import Context
    from speedbox.ui.mode import Mode
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell


class Pause(Menu):
    """Covers the cards, and offers help, or to play on, restart or quit."""

    deaf_ms = 400
    mode: "Mode"
    match: "Match"

    def __init__(self, context: "Context", mode: "Mode", match: "Match") -> None:
        back = routes.result if match.phase >= phases.RESULT else routes.table
        super().__init__(context, back(mode, match))
        self.mode, self.match = mode, match

    def heading(self) -> str:
        return _("Paused")

    def choices(self) -> "list[Choice]":
        volume, muted, _light = self.saved.comfort()
        heard = volume and not muted
        sound = Choice("volume" if heard else "mute", "Sound", self.context.status.toggle_sound)
        choices = [
            Choice("play", "Play on", self.back),
            Choice(
                "learn",
                "Help",
                routes.help(self.mode, self.match, routes.pause(self.mode, self.match)),
            ),
            sound.marked(tick(heard)),
            Choice(
                "restart", "Restart", lambda: self._ask("restart", _("Restart?"), self._restart)
            ),
            Choice("home", "Quit", lambda: self._ask("home", _("Quit?"), self._quit)),
        ]
        players = self._players()
        if self.mode.CALLS_ROBOT and len(players) == 1 < len(self.mode.people()):
            choices.append(sound)
            choices[2] = Choice("robot", "Robot", routes.ready(players[0]))
        return choices

    def body(self) -> "list[Cell]":
        settings, ranks_matter = self.match.settings, self.match.game.fits
        return middle(ring(settings.ranks) if ranks_matter else [[picture(settings.game)]])

    def _players(self) -> "list[int]":
        return self.mode.players() or [self.facing]

    def _ask(self, image: str, question: str, action: "Callable[[], None]") -> None:
        about, here = (picture(image),), routes.pause(self.mode, self.match)
        ask = routes.confirm(about, question, action, here, self._players(), self.mode.home())
        self.navigator.go(ask)

    def _restart(self) -> None:
        fixture = self.mode.fixture
        unfinished.drop(self.saved, fixture)
        fixture.handicap, fixture.pace_ms = self.match.handicap, self.match.pace_ms
        fixture.position = None
        self.navigator.go(routes.table(self.mode))

    def _quit(self) -> None:
        unfinished.drop(self.saved, self.mode.fixture)
        self.navigator.go(self.mode.home())


class Help(Menu):
    """How the game in hand is played: its lessons' sketches, one to a leaf."""

    def __init__(self, context: "Context", mode: "Mode", match: "Match", back: "Route") -> None:
        super().__init__(context, back)
        self.mode, self.match = mode, match
        self._settings = settings = match.settings
        self._steps = steps_of(settings.game, False) + steps_of(settings.game, True)

    def start(self) -> None:
        self.context.cues.send(cues.HUSH)
        for words in self._steps[self.leaf][1:3]:
            self.context.cues.say(_(words))

    def turn_leaf(self, by: int = 1) -> None:
        super().turn_leaf(by)
        self.start()

    def heading(self) -> str:
        return _(self._steps[self.leaf][1])

    def choices(self) -> "list[Choice | None]":
        return self.with_back([Choice("skip", "Next", self.turn_leaf)]) * len(self._steps)

    def body(self) -> "list[Cell]":
        step = self._steps[self.leaf]
        return middle(sketch(step[0], self._settings.ranks), _(step[2]))
