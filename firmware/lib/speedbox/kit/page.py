"""A screen that describes itself in parts, and whose coloured buttons choose pictures."""

from speedbox.base import sounds
from speedbox.base.keys import MENU, SLOTS
from speedbox.base.screen import Screen
from speedbox.kit.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from speedbox.kit.parts import Choice


class Page(Screen):
    """Subclasses `compose` it, and set `stale` whenever it may have changed."""

    leads_to: "tuple[str, ...]" = ()  # screens that are slow to open, and likely to be next

    def __init__(self, app: "Any") -> None:
        self.app = app
        self.saved = app.saved
        self.facing = app.driver  # the seat that it is upright for
        self.stale = True
        self.spots: list[tuple[int, ...]] = []  # what a finger or a mouse can press: see `Sheet`
        self._notice = None
        self._tidied = False

    def compose(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        """The choices over this seat's coloured buttons, from the left."""
        return ()

    def arrow(self, seat: int, button: int) -> None:
        pass

    def back(self) -> None:
        """The menu button was pressed."""

    def press(self, seat: int, button: int) -> None:
        if button == MENU:
            return self.back()
        if self.app.now < self.deaf_ms:
            return
        if button >= SLOTS:
            return self.arrow(seat, button)
        choices = self.offered(seat)
        choice = choices[button] if button < len(choices) else None
        if choice:
            self.app.driver = seat
            self.choose(choice)

    def choose(self, choice: "Choice") -> None:
        self.stale = True
        self.app.speaker.hush()  # the action may be slow
        self.app.speaker.play(sounds.CHOOSE)
        if isinstance(choice.action, str):
            self.app.go(choice.action, *choice.arguments)
        else:
            choice.action(*choice.arguments)

    def tick(self) -> None:
        notice = self.app.care.notice
        if self.stale or notice != self._notice:
            self.stale = self._tidied = False
            self._notice = notice
            self.app.speaker.hush()
            self.app.memory.with_room(self._draw)
        elif not self._tidied:  # now that nobody is waiting for a picture
            self._tidied = True
            self.app.speaker.hush()
            self.app.memory.tidy()
            ahead, self.leads_to = self.leads_to, ()
            self.app.look_ahead(ahead)
            self.app.memory.keep_spare()

    def _draw(self) -> None:
        sheet = Sheet(self.app.stage.painter)
        self.compose(sheet)
        self.spots = sheet.spots
        self.app.memory.free_spare()
        self.app.stage.show(sheet.marks)

    def labels(self, seat: int) -> "list[str | None]":
        labels = [choice.label if choice else None for choice in self.offered(seat)]
        return labels + [None] * (SLOTS - len(labels))

    def words(self) -> "list[str]":
        return [mark[6] for mark in self.app.stage.shown if isinstance(mark[6], str)]
