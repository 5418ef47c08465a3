"""Chooses a game, to play or to learn."""

from speedbox.base.keys import SLOTS
from speedbox.base.words import _
from speedbox.catalog.games import GAMES
from speedbox.ui import routes
from speedbox.ui.page import BODY, Menu
from speedbox.ui.parts import Choice, cell, given, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell


class Games(Menu):
    """Chooses a game."""

    def __init__(self, context: "Context", keep: "Callable[[str], object]", back: "Route") -> None:
        super().__init__(context, back)
        self._keep = keep

    def heading(self) -> str:
        return _("Which game?")

    def choices(self) -> "list[Choice | None]":
        return self.with_back(
            [Choice(game.name, game.label, given(self._pick, game.name)) for game in GAMES]
        )

    def body(self) -> "list[Cell]":
        shown = GAMES[SLOTS * self.leaf : SLOTS * (self.leaf + 1)]
        return [cell(BODY, [[picture(f"key{n}"), _(game.about)] for n, game in enumerate(shown)])]

    def _pick(self, game: str) -> None:
        self.back()
        self._keep(game)  # last, so that it can lead somewhere else


class Lessons(Games):
    """Chooses a game to learn."""

    def __init__(self, context: "Context") -> None:
        go = context.navigator.go
        super().__init__(context, lambda game: go(routes.lesson(game, False)), routes.title())

    def heading(self) -> str:
        return _("Learn to play")

    def body(self) -> "list[Cell]":
        """From an end of the box there is no room beside the words."""
        columns = (0, 8) if self.facing < 2 else ()
        return super().body() + [cell((at, 4, 2, 10), [[picture("learn")]]) for at in columns]
