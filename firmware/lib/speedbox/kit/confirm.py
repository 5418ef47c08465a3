"""Asks everyone concerned before something is lost, so that one player cannot do it alone."""

from micropython import const

from speedbox.base.screen import PARTY_HOME
from speedbox.kit.page import Page
from speedbox.kit.parts import big, picture, tick, yes_or_no

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from speedbox.kit.parts import Cell, Choice, Part
    from speedbox.kit.sheet import Sheet

_SILENCE_MS = const(20_000)  # after a yes: a seat that says nothing for this long is empty


class Confirm(Page):
    """`app.go("confirm", ...)` takes the arguments after `app`.

    `about` is a row of parts that show what is meant. `action` must itself go to a screen,
    and `otherwise` is what a refusal gives `app.go`. All of `seats` must agree. If one stays
    silent, the screen `unanswered` opens, and nothing is lost.
    """

    deaf_ms = 600

    def __init__(
        self,
        app: "Any",
        about: "Sequence[Part]",
        question: str,
        action: "Callable[[], object]",
        otherwise: "tuple[object, ...]",
        seats: "Sequence[int]" = (0, 1),
        unanswered: str = "",
    ) -> None:
        super().__init__(app)
        self.facing = seats[0] if len(seats) == 1 else 0
        self._about = about
        self._question = big(question)
        self._action = action
        self._otherwise = otherwise
        self._seats = seats
        self.awaited = self._everyone = sum([1 << seat for seat in seats])
        self._unanswered = unanswered
        if unanswered == PARTY_HOME[0]:
            self.leads_to = PARTY_HOME

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        choices = yes_or_no(lambda: self._agree(seat), self.back) if seat in self._seats else []
        return choices if self.awaited >> seat & 1 else choices[:1]

    def compose(self, sheet: "Sheet") -> None:
        alone, crowded = len(self._seats) == 1, max(self._seats) >= 2
        cells: list[Cell] = []
        for seat in self._seats:
            sheet.choices(seat, self.offered(seat), crowded and not alone)
            if alone:
                cells.append(((0, 0, 10, 15, seat), (self._about, (self._question,))))
            elif seat < 2:
                cells.append(((0, 12, 10, 4, seat), ((self._question,),)))
                if crowded:
                    cells.append(((6, 17, 2, 7, seat), (self._about,)))
                else:  # away from the buttons, where it would look like a choice
                    cells.append(((8, 8, 2, 8, seat), [(part,) for part in self._about]))
            if not self.awaited >> seat & 1:
                cells.append(((4, 21, 2, 3, seat), ((tick(True), picture("watch")),)))
        sheet.cells(cells)

    def back(self) -> None:
        self.app.go(*self._otherwise)

    def _agree(self, seat: int) -> None:
        self.awaited &= ~(1 << seat)
        if not self.awaited:
            self._action()

    def tick(self) -> None:
        super().tick()
        has_a_yes = self.awaited != self._everyone
        if self._unanswered and has_a_yes and self.app.idle_ms >= _SILENCE_MS:
            self.app.go(self._unanswered)


open_screen = Confirm
