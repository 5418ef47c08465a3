"""Shows a builder whether the panel, the buttons, the speaker and the battery are wired right.

It opens when `menu` is down at power-on, and goes on to the title if that is let go too soon.
"""

from micropython import const

from speedbox.base import colours, keys, sounds
from speedbox.kit.page import Page
from speedbox.kit.parts import FILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.kit.sheet import Sheet

_HOLD_MS = const(3000)
_READ_BATTERY_MS = const(1000)
_BARS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("Black", 0x000000))
_UNTRIED = const(0x404858)
_TRIED = const(0xA0A8B8)
_LAMP = const(14)
_LAMP_PITCH = const(22)
_CORNER = const(14)
_ACROSS = (keys.LEFT, 0, 1, 2, 3, 4, keys.RIGHT)  # a seat's lamps, from its left


class SelfTest(Page):
    def __init__(self, app: "Any") -> None:
        super().__init__(app)
        self._begun = self._leaving = False
        self._read_at = 0
        self._last = "Press every button"
        self._tried = bytearray(len(app.buttons.down))

    def compose(self, sheet: "Sheet") -> None:
        if not self._begun:
            return sheet.cells([((0, 0, 10, 24, 0), [["Keep holding menu for the self-test"]])])
        width, height = self.app.board.WIDTH, self.app.board.HEIGHT
        for right in (0, 1):  # each corner mark hugs the edges, so that any offset shows
            for low in (0, 1):
                x, y = right * (width - _CORNER), low * (height - 1)
                sheet.marks.append((0, x, y, _CORNER, 1, FILL, 0))
                x, y = right * (width - 1), low * (height - _CORNER - 2) + 1
                sheet.marks.append((0, x, y, 1, _CORNER, FILL, 0))
        for index, (name, colour) in enumerate(_BARS):
            x = width * (5 + 3 * index) // 22
            sheet.marks.append((0, x, height // 4, width * 3 // 22 - 1, 24, FILL, colour))
            sheet.put(0, x + width * 3 // 44, height // 4 + 46, name)
        tenths = (self.app.power.millivolts + 50) // 100
        supply = f"Battery {tenths // 10}.{tenths % 10} V" if tenths else "USB power"
        leave = "Menu again to leave" if self._leaving else "Menu twice to leave"
        sheet.cells([((0, 12, 10, 7, 0), [[self._last], [supply], [leave]])])
        self._lamp(sheet, keys.MENU, 0, 24)
        for seat in range(self.app.board.SEATS):
            across, down = self.app.stage.painter.size(keys.FACINGS[seat])
            sheet.put(seat, across // 2, down - _LAMP_PITCH, f"Seat {seat + 1}")
            for place, button in enumerate(_ACROSS):
                x = (across - _LAMP) // 2 + (place - 3) * _LAMP_PITCH
                self._lamp(sheet, seat * keys.KEYS_PER_SEAT + button, keys.FACINGS[seat], x)

    def _lamp(self, sheet: "Sheet", key: int, facing: int, x: int) -> None:
        colour = _TRIED if self._tried[key] else _UNTRIED
        if self.app.buttons.down[key]:
            button = key % keys.KEYS_PER_SEAT
            colour = colours.SLOT[button] if button < keys.SLOTS else colours.SEAT[0]
        y = self.app.stage.painter.size(facing)[1] - _LAMP - 4
        sheet.marks.append((facing, x, y, _LAMP, _LAMP, FILL, colour))

    def edge(self, key: int, pressed: bool) -> None:
        self.stale = True
        if not self._begun:
            return self.app.go("title")
        if not pressed:
            return
        if key == keys.MENU and self._leaving:
            return self.app.go("title")
        self._leaving = key == keys.MENU
        self._tried[key] = True
        seat, button = divmod(key, keys.KEYS_PER_SEAT)
        name = colours.SLOT_NAMES[button] if button < keys.SLOTS else keys.NAMES[button]
        self._last = "Menu" if self._leaving else f"Seat {seat + 1}, {name}"
        self.app.speaker.play(sounds.CHOOSE)

    def tick(self) -> None:
        app = self.app
        if app.buttons.jammed_key == keys.MENU:  # nobody asked for the test, or can leave it
            return app.go("title")
        if not self._begun and app.now >= _HOLD_MS:
            self._begun = True
            app.speaker.set_volume(3)  # even if the box is muted
            app.speaker.play(sounds.WIN)
        if app.now >= self._read_at:
            self._read_at += _READ_BATTERY_MS
            self.stale = True
        super().tick()

    def close(self) -> "tuple[object, ...]":
        self.app.care.apply_comfort()
        return ()


open_screen = SelfTest
