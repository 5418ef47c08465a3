"""Screens that describe themselves in parts, and whose coloured buttons choose pictures."""

from speedbox.base import cues
from speedbox.base.keys import KEYS_PER_SEAT, MENU, RIGHT, SLOTS, TURN
from speedbox.ui import routes
from speedbox.ui.layout import Layout
from speedbox.ui.parts import Choice, cell, picture, wrapped
from speedbox.ui.scene import FINGERS, Scene
from speedbox.ui.screen import DOUBLE_TAP_MS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell, Rows


BODY = (0, 4, 10, 10)  # the cells between the heading and the choices
_HEADING = (0, 0, 10, 4)


class Page(Screen):
    """A screen that describes itself in parts, and whose coloured buttons choose pictures.

    Subclasses `compose` it, and call `redraw` whenever it may have changed.
    """

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.saved = context.saved
        self.clock = context.clock
        self.navigator = context.navigator
        self.facing = context.navigator.driver  # the seat that it is upright for
        self.scene = Scene()
        self._stale = True
        self._notice = context.status.notice

    def compose(self, layout: Layout) -> None:
        raise NotImplementedError

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        """The choices over this seat's coloured buttons, from the left."""
        return ()

    def arrow(self, seat: int, button: int) -> None:
        pass

    def back(self) -> None:
        """The menu button was pressed."""

    def is_double_tap(self, key: int) -> bool:
        return key == self.opened_by and self.clock.now < DOUBLE_TAP_MS

    def edge(self, key: int, pressed: bool) -> None:
        if not pressed or self.is_double_tap(key):
            return
        if key == MENU:
            self.back()
        elif self.clock.now >= self.deaf_ms:
            self.press(key // KEYS_PER_SEAT, key % KEYS_PER_SEAT)

    def press(self, seat: int, button: int) -> None:
        if button >= SLOTS:
            return self.arrow(seat, button)
        choices = self.offered(seat)
        choice = choices[button] if button < len(choices) else None
        if choice:
            self.navigator.driver = seat
            self.choose(choice)

    def choose(self, choice: "Choice") -> None:
        self.redraw()
        self.context.cues.send(cues.CHOOSE)
        self.navigator.take(choice.action)
        self.saved.save()  # before the page shows that it is so

    def redraw(self) -> None:
        self._stale = True

    def tick(self) -> bool:
        notice = self.context.status.notice
        if not self._stale and notice == self._notice:
            return False
        self._stale, self._notice = False, notice
        layout = Layout(self.context.painter)
        self.compose(layout)
        self.scene = layout.scene
        self.context.painter.show(self.scene)
        return True

    def labels(self, seat: int) -> "list[str | None]":
        labels = [choice.label if choice else None for choice in self.offered(seat)]
        return labels + [None] * (SLOTS - len(labels))

    def words(self) -> "list[str]":
        return self.scene.words()


def middle(rows: "Rows", words: str = "") -> "list[Cell]":
    """A body of one cell: these rows, then these words."""
    return [cell(BODY, list(rows) + [wrapped(words)])]


class Menu(Page):
    """The usual page: a heading, a body, and a picture over each coloured button.

    It turns to face whoever pressed last. With more than five choices, the arrows turn its leaves.

    Subclasses give a `heading`, `choices` and a `body`. Each is asked again after a choice.
    """

    def __init__(self, context: "Context", back: "Route | None" = None) -> None:
        """`back` is where the menu button leads: the title, unless it is given."""
        super().__init__(context)
        self.way_back = back or routes.title()
        self.leaf = 0
        self._choices: Sequence[Choice | None] = ()
        self._back_choice: Choice | None = None

    def heading(self) -> str:
        raise NotImplementedError

    def choices(self) -> "Sequence[Choice | None]":
        raise NotImplementedError

    def body(self) -> "list[Cell]":
        return []

    def start(self) -> None:
        heading = self.heading()
        if heading.endswith("?"):
            self.context.cues.say(heading)

    def with_back(self, choices: "Sequence[Choice | None]") -> "list[Choice | None]":
        """Back is always over the last button."""
        gap = [None] * (SLOTS - 1 - len(choices) % SLOTS)
        self._back_choice = Choice("back", "Back", self.back)
        return list(choices) + gap + [self._back_choice]

    def back(self) -> None:
        self.navigator.go(self.way_back)

    def leaves(self) -> int:
        if not self._choices:
            self._choices = self.choices()
        return (len(self._choices) + SLOTS - 1) // SLOTS or 1

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        self.leaf %= self.leaves()
        return self._choices[self.leaf * SLOTS : (self.leaf + 1) * SLOTS]

    def press(self, seat: int, button: int) -> None:
        if seat != self.facing:
            self.touch(seat, TURN)
        super().press(seat, button)

    def touch(self, seat: int, gesture: int) -> None:
        if gesture == TURN:
            self.navigator.driver = self.facing = seat
        self._choices = ()  # which may show the mute, or be for whoever it faces
        self.redraw()

    def arrow(self, seat: int, button: int) -> None:
        if self.leaves() > 1:
            self.context.cues.send(cues.CURSOR)
            self.turn_leaf(1 if button == RIGHT else -1)

    def turn_leaf(self, by: int = 1) -> None:
        self.leaf = (self.leaf + by) % self.leaves()
        self.redraw()

    def choose(self, choice: Choice) -> None:
        super().choose(choice)
        self._choices = ()

    def refresh(self) -> None:
        """Something other than a choice has changed what is offered."""
        self._choices = ()
        self.redraw()

    def _readers(self) -> "list[tuple[int, int]]":
        if self.mode and self.match:
            return [(seat, self.mode.fixture.sitters[seat]) for seat in self.mode.people()]
        return [(seat, self.saved.lone_child(seat)) for seat in (0, 1)]

    def compose(self, layout: "Layout") -> None:
        seat, notice = self.facing, self.context.status.notice
        offered = self.offered(seat)
        layout.choices(seat, offered)
        if self.context.painter.input == FINGERS:  # a button turns the page as it is pressed
            layout.scene.turns = [each for each in self._readers() if each[0] != seat]
        if notice:  # it takes the heading's place, where nothing else is in its way
            layout.cells(seat, [cell(_HEADING, [[picture(notice[0]), notice[1]]])])
        else:
            layout.heading(seat, self.heading(), self.leaves() > 1)
        layout.cells(seat, self.body())
        last = offered[-1] if offered else None
        if self._back_choice and not (last and last.image == self._back_choice.image):
            layout.way_back(seat)
