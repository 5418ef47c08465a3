"""Chooses a game."""

from speedbox.base.keys import SLOTS
from speedbox.base.words import _
from speedbox.catalog.games import GAMES
from speedbox.ui.page import BODY, Menu
from speedbox.ui.parts import Choice, cell, given, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell


class Games(Menu):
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
