"""Chooses a game."""

from speedbox.catalog.games import GAMES
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from speedbox.kit.parts import Cell


class Games(Menu):
    heading = "Which game?"
    sign = ""  # a picture of what the game is being chosen for, if that is not to play it

    def __init__(
        self, app: "Any", keep: "Callable[[str], object]", back_to: "tuple[object, ...]"
    ) -> None:
        """`keep` is given the game's name."""
        super().__init__(app, *back_to)
        self._keep = keep

    def choices(self) -> "list[Choice | None]":
        return self.with_back(
            [Choice(game.name, game.label, self.pick, game.name) for game in GAMES]
        )

    def body(self) -> "list[Cell]":
        shown = GAMES[5 * self.leaf : 5 * self.leaf + 5]
        rows = [[picture(f"key{slot}"), game.about] for slot, game in enumerate(shown)]
        if self.facing >= 2 or not self.sign:  # from an end, there is no room beside the words
            return [self.cell(0, 4, 10, 10, [[picture(self.sign)] if self.sign else []] + rows)]
        signs = [self.cell(at, 4, 2, 10, [[picture(self.sign)]]) for at in (0, 8)]
        return [self.cell(0, 4, 10, 10, rows)] + signs

    def pick(self, game: str) -> None:
        self.back()
        self._keep(game)  # last, so that it can lead somewhere else


open_screen = Games
