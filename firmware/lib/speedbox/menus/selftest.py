"""Shows a builder whether the panel, the buttons, the speaker and the battery are wired right.

It opens when `menu` is down at power-on, and goes on to the title if that is let go too soon.
"""

from micropython import const

from speedbox.base import colours, cues, keys
from speedbox.base.words import N_, _
from speedbox.ui import routes
from speedbox.ui.page import Page
from speedbox.ui.parts import BOTTOM, WHOLE, cell, swatch, wrapped
from speedbox.ui.status import BUTTON_WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.layout import Layout
    from speedbox.ui.parts import Part

_HOLD_MS = const(3000)
_READ_BATTERY_MS = const(1000)
_BARS = ((N_("Red"), 0xFF0000), (N_("Green"), 0x00FF00), (N_("Blue"), 0x0000FF), (N_("Black"), 0))
_UNTRIED = const(0x404858)
_TRIED = const(0xA0A8B8)
_ACROSS = (keys.LEFT, 0, 1, 2, 3, 4, keys.RIGHT)  # a seat's lamps, from its left


class SelfTest(Page):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self._status = context.status
        self._begun = self._leaving = False
        self._read_at = 0
        self._last = _("Press every button")
        self._tried = bytearray(len(context.status.buttons.down))

    def compose(self, layout: "Layout") -> None:
        if not self._begun:
            waiting = wrapped(_("Keep holding menu for the self-test"))
            return layout.cells(0, [cell(WHOLE, [waiting])])
        # Each corner mark hugs the edges, so that any offset shows.
        corners = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0))
        across, down = [swatch(0, 14, 1)], [swatch(0, 1, 14)]
        cells = [cell(WHOLE, [down, across] if at[1] else [across, down], at) for at in corners]
        for index, (name, colour) in enumerate(_BARS):
            cells.append(cell((1 + 2 * index, 5, 2, 6), [[swatch(colour, 42, 24)], [_(name)]]))
        tenths = (self._status.power.millivolts + 50) // 100
        supply = _("Battery {whole}.{tenths} V").format(whole=tenths // 10, tenths=tenths % 10)
        leave = _("Menu again to leave") if self._leaving else _("Menu twice to leave")
        lines = [[self._last], [supply if tenths else _("USB power")], [leave]]
        cells += [cell((0, 12, 10, 7), lines), cell((0, 21, 2, 3), [[self._lamp(keys.MENU)]])]
        layout.cells(0, cells)
        for seat in range(self._status.seats):
            lamps = [self._lamp(seat * keys.KEYS_PER_SEAT + button) for button in _ACROSS]
            name = _("Seat {seat}").format(seat=seat + 1)
            layout.cells(seat, [cell(WHOLE, [[name], lamps], BOTTOM)])

    def _lamp(self, key: int) -> "Part":
        colour = _TRIED if self._tried[key] else _UNTRIED
        if self._status.buttons.down[key]:
            button = key % keys.KEYS_PER_SEAT
            colour = colours.SLOT[button] if button < keys.SLOTS else colours.SEAT[0]
        return swatch(colour, 16, 16)

    def edge(self, key: int, pressed: bool) -> None:
        self.redraw()
        if not self._begun or (pressed and key == keys.MENU and self._leaving):
            return self.navigator.go(routes.title())
        if not pressed:
            return
        self._leaving = key == keys.MENU
        self._tried[key] = True
        seat, button = divmod(key, keys.KEYS_PER_SEAT)
        self._last = _("Menu")
        if not self._leaving:
            words = _("Seat {seat}, {button}")
            self._last = words.format(seat=seat + 1, button=_(BUTTON_WORDS[button]))
        self.context.cues.send(cues.CHOOSE)

    def tick(self) -> bool:
        if self._status.buttons.jammed_key == keys.MENU:  # nobody asked for it, or can leave it
            self.navigator.go(routes.title())
        elif not self._begun and self.clock.now >= _HOLD_MS:
            self._begun = True
            self.context.speaker.set_volume(3)  # even if the box is muted
            self.context.cues.send(cues.WIN)
        if self.clock.now >= self._read_at:
            self._read_at += _READ_BATTERY_MS
            self.redraw()
        return super().tick()

    def close(self) -> None:
        self._status.apply_comfort()
