"""The one file that loads and unloads code. A Pico cannot hold the menus and a match at once.

A folder is a lifetime: opening a screen drops the folders of every other lifetime.
"""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Each of these begins the names of modules.
_START_UP = (
    "speedbox.drivers.config", "speedbox.drivers.controllers", "speedbox.drivers.panel_start",
    "speedbox.saved.upgrade", "speedbox.saved.faults", "speedbox.base.colours",
)  # fmt: skip
_MENUS = ("speedbox.menus", "speedbox.party")
_MATCH = ("speedbox.engine", "speedbox.games", "speedbox.play")
_PAGES = ("speedbox.play.pages.", "speedbox.kit.confirm")
_GRID = ("speedbox.kit.grid", "adafruit_displayio_layout.layouts.")
_FELT = ("speedbox.play.felt", "speedbox.play.table_screen", "speedbox.play.lesson_table")
_SKETCHES = ("speedbox.play.lesson", "speedbox.kit.ring")

_SPARE_BYTES = const(8000)
_ROOMY_BYTES = const(37_000)  # with less than this free, menus that are not on show are dropped
_ROOM_TO_LOOK_AHEAD_BYTES = const(40_000)  # a party takes up to 13 KB


def load(name: str) -> "Any":
    return __import__("speedbox." + name, None, None, ("",))


def drop_everything() -> None:
    _drop(_named(_MENUS + _MATCH))


class Memory:
    def __init__(self) -> None:
        self._in_match = True  # so that the first menu drops what start-up has left
        self._spare: list[None] | None = None

    def load_screen(self, name: str, seats: int) -> "Any":
        """The module of a screen. The screen before it must have been closed.

        Within a match, the felt and the pages displace each other.
        """
        if name.startswith("play"):
            self.free_spare()
        if name == "play.table_screen":
            crowded_out = _GRID if seats > 2 else ()
            _drop(_named(_START_UP + _MENUS + _PAGES + _SKETCHES + crowded_out) + _lessons())
        elif name == "play.lesson_table":  # its page has been laid out, and comes straight back
            _drop(_named(_MENUS + _PAGES + _GRID) + _lessons())
        elif name.startswith("play"):
            if name == "play.pages.result" and seats > 2:  # that felt has the last 10 KB already
                self._set_aside(_SPARE_BYTES // 2)
            _drop(_named(_MENUS + _FELT))
        elif name.startswith("menus") and self._in_match:
            _drop(_named(_START_UP + _MATCH))
        if not name.startswith("kit"):  # which serves either lifetime
            self._in_match = name.startswith("play")
        return self.with_room(load, name)

    def tidy(self) -> None:
        """Make room for the next page, while nobody is waiting for a picture."""
        gc.collect()
        if not self._in_match and _free() < _ROOMY_BYTES:
            _drop([each for each in _named(_MENUS) if _is_page(each)], False)

    def keep_spare(self) -> None:
        """Set a large block aside until the next menu is drawn, for unpacking its pictures.

        A Pico's last 10 KB are handed out only after a collection, which is best done now.
        """
        if not self._in_match and _free() >= _ROOMY_BYTES:
            self._set_aside(_SPARE_BYTES)

    def _set_aside(self, size: int) -> None:
        try:
            self._spare = [None] * (size // 4)
        except MemoryError:
            self._spare = None

    def free_spare(self) -> None:
        if self._spare:
            self._spare.clear()  # which frees all but its first block now
            # That must go too: CircuitPython takes an area with only its first block for empty.
            self._spare = None

    def load_ahead(self, name: str) -> "Any":
        """The module of a screen that is likely to be next, or None if there is no room for it."""
        return self.with_room(load, name) if _free() >= _ROOM_TO_LOOK_AHEAD_BYTES else None

    def with_room(self, work: "Callable[..., Any]", *arguments: object) -> "Any":
        """Do work that needs the heap. If the room was there only in scraps, make more first."""
        try:
            return work(*arguments)
        except MemoryError:
            self.free_spare()
        _drop(_named(_MENUS + _PAGES) + _lessons(), False)
        return work(*arguments)

    def release(self, *things: object) -> None:
        """Cut every link from objects that are finished with.

        The collector takes any stale word on the C stack for a reference. Such a word now pins
        one small object, and not a whole match.
        """
        cut = setattr
        for thing in things:
            for name in thing.__dict__:
                cut(thing, name, None)
        max(*bytes(80))  # overwrites the Python stack above the caller, which holds such words too


def _free() -> int:
    return gc.mem_free()  # type: ignore[attr-defined]  # the desktop's gc lacks it


def _named(beginnings: "tuple[str, ...]") -> "list[str]":
    """The modules in memory whose names begin so."""
    return [name for name in sys.modules if name.startswith(beginnings)]


def _lessons() -> "list[str]":
    """They are only words, which only the pages need."""
    return [name for name in _named(("speedbox.games.",)) if name.endswith("lesson")]


def _is_page(name: str) -> bool:
    return hasattr(sys.modules[name], "open_screen") and not hasattr(sys.modules[name], "__path__")


def _empty_classes(module: "Any") -> None:
    """Or one stale reference to a closed page would pin the code of all its base classes."""
    for value in module.__dict__.values():
        if isinstance(value, type) and getattr(value, "__module__", "") == module.__name__:
            for name in list(value.__dict__):
                if not name.startswith("__"):
                    delattr(value, name)


def _drop(names: "list[str]", for_good: bool = True) -> None:
    """`for_good` also empties the modules, which is safe only if none of their code is in use."""
    if not names:
        return
    going = tuple([name + "." for name in names if hasattr(sys.modules[name], "__path__")])
    for name in names:
        module = sys.modules.pop(name)
        if not name.startswith(going):  # its package stays, and would keep it alive
            parent, _, leaf = name.rpartition(".")
            if hasattr(sys.modules.get(parent), leaf):
                delattr(sys.modules[parent], leaf)
        if for_good:
            if name.startswith(_MENUS):
                _empty_classes(module)
            module.__dict__.clear()
    gc.collect()
