"""The usual page: a heading, a body, and a picture over each coloured button.

It turns to face whoever pressed last. With more than five choices, the arrows turn its leaves.
"""

from speedbox.base import sounds
from speedbox.base.keys import MENU, RIGHT, SLOTS
from speedbox.kit.page import Page
from speedbox.kit.parts import Choice, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from speedbox.kit.parts import Cell, Rows
    from speedbox.kit.sheet import Sheet


class Menu(Page):
    """Subclasses give a `heading`, `choices` and a `body`. Both are asked again after a choice."""

    heading = ""

    def __init__(self, app: "Any", *back_to: object) -> None:
        """`back_to` is what the menu button gives `app.go`."""
        super().__init__(app)
        self.back_to = back_to or ("title",)
        self.leaf = 0
        self._choices: Sequence[Choice | None] = ()

    def choices(self) -> "Sequence[Choice | None]":
        raise NotImplementedError

    def body(self) -> "list[Cell]":
        """Cells in rows 4 to 13. `cell` and `middle` make them."""
        return []

    def cell(self, column: int, row: int, columns: int, rows: int, parts: "Rows") -> "Cell":
        return (column, row, columns, rows, self.facing), parts

    def middle(self, parts: "Rows", words: str = "") -> "list[Cell]":
        """A body of one cell: these rows, then these words."""
        lines = self.app.stage.wrap(words, self.facing) if words else []
        return [self.cell(0, 4, 10, 10, list(parts) + lines)]

    def with_back(self, choices: "Sequence[Choice | None]") -> "list[Choice | None]":
        """Back is always over the last button."""
        gap = [None] * (SLOTS - 1 - len(choices) % SLOTS)
        return list(choices) + gap + [Choice("back", "Back", self.back)]

    def back(self) -> None:
        self.app.go(*self.back_to)

    def changed(self) -> None:
        self._choices = ()
        self.stale = True

    def leaves(self) -> int:
        if not self._choices:
            self._choices = self.choices()
        return (len(self._choices) + SLOTS - 1) // SLOTS or 1

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        self.leaf %= self.leaves()
        return self._choices[self.leaf * SLOTS : (self.leaf + 1) * SLOTS]

    def press(self, seat: int, button: int) -> None:
        if button != MENU and seat != self.facing and self.app.now >= self.deaf_ms:
            self.app.driver = self.facing = seat
            self.stale = True
        super().press(seat, button)

    def arrow(self, seat: int, button: int) -> None:
        if self.leaves() > 1:
            self.app.speaker.play(sounds.CURSOR)
            self.leaf = (self.leaf + (1 if button == RIGHT else -1)) % self.leaves()
            self.stale = True

    def choose(self, choice: Choice) -> None:
        super().choose(choice)
        self.changed()

    def compose(self, sheet: "Sheet") -> None:
        sheet.choices(self.facing, self.offered(self.facing))
        notice = self.app.care.notice
        if notice:  # it takes the heading's place, where nothing else is in its way
            sheet.cells([self.cell(0, 0, 10, 4, ((picture(notice[0]), notice[1]),))])
        else:
            sheet.heading(self.facing, self.heading, self.leaves() > 1)
        sheet.cells(self.body())
        last = self._choices[-1] if self.leaves() > 1 else None
        if last and last.label == "Back" and "Back" not in self.labels(self.facing):
            sheet.way_back(self.facing)
