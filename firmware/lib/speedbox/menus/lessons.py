"""Chooses a game to learn."""

from speedbox.base.words import _
from speedbox.menus.games import Games
from speedbox.ui import routes
from speedbox.ui.parts import cell, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell


class Lessons(Games):
    def __init__(self, context: "Context") -> None:
        go = context.navigator.go
        super().__init__(context, lambda game: go(routes.lesson(game, False)), routes.title())

    def heading(self) -> str:
        return _("Learn to play")

    def body(self) -> "list[Cell]":
        """From an end of the box there is no room beside the words."""
        columns = (0, 8) if self.facing < 2 else ()
        return super().body() + [cell((at, 4, 2, 10), [[picture("learn")]]) for at in columns]
