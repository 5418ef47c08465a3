"""The LCD and its backlight. Everything is drawn by sending commands and pixels with `send`."""

import time

import board
import busio
import displayio
import fourwire
import pwmio
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from speedbox.base.bands import BAND_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.boards import Board
    from speedbox.drivers.config import Config


# The data sheets' two waits, each with 2 ms more for the clock's rounding.
_SETTLE_MS = const(122)  # between a reset, Sleep In and Sleep Out
_DEAF_MS = const(7)  # from one of those to any other command

_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_INVERSION_OFF = const(0x20)  # one more turns it on
_DISPLAY_ON = const(0x29)
_PIXEL_FORMAT = const(0x3A)
_ADDRESS_MODE = const(0x36)

_BACKLIGHT_HZ = const(800)  # some backlight drivers go dark when dimmed above 1 kHz
_RESET = const(0x01)
_RESET_S = 0.006  # a controller is deaf for 5 ms after a reset

# The bits of the address mode, MADCTL.
_MIRROR_ROWS = const(0x80)
_MIRROR_COLUMNS = const(0x40)
_SWAP_AXES = const(0x20)
_BLUE_FIRST = const(0x08)

# What to flip in the upright address mode for each quarter turn clockwise.
_TURNS = (
    0,
    _SWAP_AXES | _MIRROR_ROWS,
    _MIRROR_ROWS | _MIRROR_COLUMNS,
    _SWAP_AXES | _MIRROR_COLUMNS,
)


class Panel:
    """It can be drawn on at once, while the controller is still starting.

    The first light waits for what is left of that start. Nothing waits afterwards.
    """

    def __init__(self, config: "Config") -> None:
        self.buffer = bytearray(BAND_BYTES)
        pins = config.board
        self.width: int = pins.WIDTH
        self.height: int = pins.HEIGHT
        self.art: str = pins.ART
        self.offset_x = config.offset_x
        self.offset_y = config.offset_y
        self._backlight = backlight(pins)
        # FourWire lives outside the heap, so only this reference saves the bus from the collector.
        self._spi, bus = connect(pins, config.spi_hz)
        self.send = bus.send  # bound once: taking a method as a value allocates

        from speedbox.drivers.controllers import PANELS  # here, so that it can be forgotten

        upright, inverted, steps = PANELS[config.panel]
        self._modes = address_modes(upright, config)
        self.facing = 0
        time.sleep(_DEAF_MS / 1000)
        tune(self.send, steps)
        self._changed_at = ticks_ms()
        self._asleep = True
        self._shown = False
        self.send(_PIXEL_FORMAT, b"\x55")  # RGB565
        self.send(_INVERSION_OFF + (inverted != config.invert), b"")
        self.face(0)

    def face(self, quarter_turns: int) -> None:
        """Turn whatever is drawn next. The panel does the turning, so it costs no time."""
        self.facing = quarter_turns
        self.send(_ADDRESS_MODE, self._modes[quarter_turns])

    def set_brightness(self, percent: int) -> None:
        if percent and not self._shown:
            self._show()
        self._backlight.duty_cycle = percent * percent * 0xFFFF // 10_000  # squared, for the eye

    def sleep(self) -> None:
        """Go dark, and keep the picture. Send nothing more until `wake` has returned True."""
        self.set_brightness(0)
        if not self._asleep:
            self._change_state(_SLEEP_IN)  # if it has only just woken, dark is enough

    def wake(self) -> bool:
        """Whether the panel is ready to be drawn on. Call this on each pass until it is."""
        if self._asleep:
            self._change_state(_SLEEP_OUT)
            return False
        return self._has_waited(_DEAF_MS)

    def _show(self) -> None:
        if self._asleep:
            time.sleep(max(0, _SETTLE_MS - ticks_diff(ticks_ms(), self._changed_at)) / 1000)
            self.send(_SLEEP_OUT, b"")
            self._changed_at = ticks_ms()
            time.sleep(_DEAF_MS / 1000)
        self.send(_DISPLAY_ON, b"")
        self._asleep = False
        self._shown = True

    def _change_state(self, command: int) -> None:
        if self._has_waited(_SETTLE_MS):
            self.send(command, b"")
            self._asleep = command == _SLEEP_IN
            self._changed_at = ticks_ms()

    def _has_waited(self, ms: int) -> bool:
        # After three days the ticks have wrapped, and the difference is negative.
        return not 0 <= ticks_diff(ticks_ms(), self._changed_at) < ms


def backlight(pins: "Board") -> pwmio.PWMOut:
    return pwmio.PWMOut(getattr(board, pins.BACKLIGHT), frequency=_BACKLIGHT_HZ)


def connect(pins: "Board", hertz: int) -> "tuple[busio.SPI, fourwire.FourWire]":
    """Take the pins, and reset the controller."""
    displayio.release_displays()  # the bus outlives a reload
    spi = busio.SPI(getattr(board, pins.PANEL_CLOCK), getattr(board, pins.PANEL_DATA))
    bus = fourwire.FourWire(
        spi,
        command=getattr(board, pins.PANEL_COMMAND),
        chip_select=getattr(board, pins.PANEL_SELECT),
        reset=getattr(board, pins.PANEL_RESET),
        baudrate=hertz,
    )
    # A kit that was built to release 2's guide has nothing on its reset pin.
    time.sleep(_RESET_S)
    bus.send(_RESET, b"")
    return spi, bus


def address_modes(upright: int, config: "Config") -> "list[bytes]":
    """For each quarter turn."""
    if config.rotation:
        upright ^= _TURNS[2]
    if config.mirror:
        upright ^= _MIRROR_ROWS
    if config.swap_colours:
        upright ^= _BLUE_FIRST
    return [bytes((upright ^ turn,)) for turn in _TURNS]


def tune(send: "Callable[[int, bytes], None]", steps: "tuple[bytes | int, ...]") -> None:
    for step in steps:
        if isinstance(step, int):
            time.sleep(step / 1000)
        else:
            send(step[0], step[1:])
