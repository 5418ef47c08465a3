"""The children of the house, each leading to their own page."""

from speedbox.base.sitters import CHILDREN
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, face, picture
from speedbox.saved import children, pairs
from speedbox.saved.fields import RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.kit.parts import Cell
    from speedbox.saved.state import Saved


def erase(saved: "Saved", child: int) -> None:
    children.erase(saved, child)
    pairs.erase(saved, child)


class Family(Menu):
    heading = "Players"

    def __init__(self, app: "Any", back_to: "tuple[object, ...]") -> None:
        super().__init__(app, *back_to)
        self._here = ("family", back_to)

    def choices(self) -> "list[Choice | None]":
        saved = self.saved
        choices = []
        for child in range(CHILDREN):
            wins = saved.read(RECORDS + child, children.WINS, 2)
            choice = Choice(face(child), saved.name(child), "child", child, self._here)
            choices.append(
                choice.marked(
                    "1 win" if wins == 1 else f"{wins} wins" if wins < 1000 else str(wins)
                )
            )
        about = picture("mini_medal3"), picture("mini_erase")
        question = (about, "Erase all?", self._erase, self._here)
        return self.with_back(choices + [Choice("erase", "Erase", "confirm", *question)])

    def body(self) -> "list[Cell]":
        return self.middle([[picture("records")]], "Medals, scores and names")

    def _erase(self) -> None:
        for child in range(CHILDREN):
            erase(self.saved, child)
        self.app.go(*self._here)


open_screen = Family
