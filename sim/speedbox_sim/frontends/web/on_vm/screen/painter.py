"""Measures a page for the firmware's layout, and keeps its scene for page/page.js to draw.

Its units are about the large panel's pixels, and the screen's shape decides how many there are.
"""

import json

from speedbox.base import words
from speedbox.ui.scene import BIG, PICTURE, TEXT, Scene
from speedbox_sim.frontends.web.on_vm.screen.rewording import for_input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from speedbox_sim.frontends.web.on_vm.screen.felt import Felt

    class Room(TypedDict):
        """See page/box.js."""

        width: float
        height: float
        input: int
        standing: bool
        language: str


# The fewest units along a view's longer side, down a wide one, and across a tall one.
_LONG, _DOWN, _ACROSS = 480, 320, 380
_TALL, _TOO_TALL = 1.27, 1.7  # heights, in widths
_TEXT_SIZE, _TEXT_HEIGHT, _BIG_SIZE, _BIG_HEIGHT = 15, 19, 25, 32  # as in page/page.css
_PILL_ENDS = 16
_FRAME_WIDTH, _FRAME_GAP, _FRAME_HEIGHT, _PICTURE_MIDDLE = 84, 4, 73, 32
_OTHER_LETTER = 700  # thousandths of the type's size, for one that the font lacks


class Painter:
    sleeps = False  # a tablet has its own way to rest

    def __init__(self, room: "Room") -> None:
        with open("/measures.json") as file:
            self._pictures, self._letters, self._capitals = json.load(file)
        self._room = room
        self._readers = 1
        self._shown: Scene | None = None
        self._sizes: list[tuple[int, int]] = []
        self.last_felt: Felt | None = None
        self.brightness = 100
        self.refit()

    @property
    def felt(self) -> "Felt":
        from speedbox_sim.frontends.web.on_vm.screen.felt import Felt  # comes after the title

        self.last_felt = Felt()
        return self.last_felt

    def refit(self) -> None:
        self.input: int = self._room["input"]
        words.reworded = for_input(self.input)

    def share(self, readers: int) -> bool:
        self._readers = readers
        return self._room["standing"]

    def size(self, facing: int) -> tuple[int, int]:
        width, height = self._room["width"], self._room["height"]
        if self._readers > 1 and self._room["standing"]:
            width, height = width / 2, height / ((self._readers + 1) // 2)
        elif facing % 2 and not self._room["standing"]:
            width, height = height, width
        if self._readers == 1 and height > _TOO_TALL * width:
            height = _TALL * width  # page/page.js spreads the choices over the rest
        scale = min(
            max(width, height) / _LONG,
            height / _DOWN,
            width / (_DOWN if facing % 2 else _ACROSS),
        )
        return round(width / scale), round(height / scale)

    def measure(self, kind: int, what: str) -> tuple[int, int]:
        if kind == PICTURE:
            if what not in self._pictures:
                raise ValueError("there is no picture called " + what)
            width, height = self._pictures[what]
            return width, height
        advance = (self._letters if kind == TEXT else self._capitals).get
        width = sum([advance(letter, _OTHER_LETTER) for letter in what])
        if kind == TEXT:
            return (width * _TEXT_SIZE + 999) // 1000, _TEXT_HEIGHT
        return (width * _BIG_SIZE + 999) // 1000 + _PILL_ENDS * (kind == BIG), _BIG_HEIGHT

    def frame_size(self, room: int) -> tuple[int, int, int]:
        return min(_FRAME_WIDTH, room - _FRAME_GAP), _FRAME_HEIGHT, _PICTURE_MIDDLE

    def has_picture(self, name: str) -> bool:
        return name in self._pictures

    def show(self, scene: Scene) -> None:
        self._shown, self._sizes = scene, [self.size(facing) for facing in (0, 1)]
        self._readers = 1

    def take(self) -> tuple[Scene | None, list[tuple[int, int]]]:
        """The scene, if it is new since the last call, and its sizes for even and odd facings."""
        shown, self._shown = self._shown, None
        return shown, self._sizes

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent

    def sleep(self) -> None:
        pass

    def wake(self) -> bool:
        return True
