"""While a page is idle, loads the code that the next one may need.

The heap cannot hold all of the code at once. When it is short, the pages and lessons that are out
of reach are forgotten. A game's rules stay, since compiling them is slow.
"""

import gc
import sys

from micropython import const

from speedbox.saved.fields import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.app.screens import Screens
    from speedbox.ui.context import Context
    from speedbox.ui.navigator import Route

# A need is a screen's or a game's code; with a plus, also that of the screens that it leads to.
# The bundler lists each one's modules in the order to load them: see its `load_order`.
_LISTING = "/lib/speedbox/load_order.txt"
_INDEX_BYTES = const(1280)
_TOP = "speedbox."
_FORGETTABLE = tuple(b"menus party link modes play migrations drivers.controllers".split())
_CONTESTS = ("party.stays", "party.knockout", "party.league")  # by the journal's third byte
_SHORT_BYTES = const(85_500)  # about 30 KB of what is free is in holes too small for a picture
_MODULE_BYTES = const(3000)  # about
_FELT_BYTES = const(22_000)
_MODULES_FOR_2000_NAMES = const(100)
_SPARE_NAMES = const(600)
_NAMES_A_STEP = const(150)


class Ahead:
    def __init__(self, context: "Context", screens: "Screens") -> None:
        self._context = context
        self._screens = screens
        self._listing = open(_LISTING, "rb")
        self._index = self._listing.read(_INDEX_BYTES).rstrip() + b"\n"
        self._scene: object = None
        self._needs: list[str] = []
        self._met: set[str] = set()
        self._need = ""  # the one in hand, and its modules that are still to load
        self._queue: list[bytes] = []
        self._may_forget = False  # whether the needs have changed since the last time
        self._spare_names = _SPARE_NAMES
        self._is_done = False
        self.free = 3 * _SHORT_BYTES  # of heap, as last weighed; it is about this at the title
        self._weighed_with = len(sys.modules)

    def has_work(self) -> bool:
        return not self._is_done or self._scene is not getattr(self._screens.current, "scene", None)

    def step(self) -> None:
        """One short piece of it. It allocates."""
        scene = getattr(self._screens.current, "scene", None)
        if scene is not self._scene:
            self._scene, self._is_done = scene, False
            self._take_stock()
        elif not (self._fill_names() or self._load_one()):
            gc.collect()  # or drawing the next page would have to
            self._weigh()
            self._is_done = not (self._is_short(0) and self._forget())

    def make_room(self, route: "Route") -> None:
        """Before a screen opens: the last may not have been idle at all."""
        self._scene = None
        while self._fill_names():
            pass
        is_new = _TOP + route.module not in sys.modules
        more = _FELT_BYTES if "Table" in route.opener else _MODULE_BYTES * is_new
        if more and self._is_short(more):
            self._take_stock()
            self._forget()

    def _weigh(self) -> None:
        """Just after a collection."""
        self.free = gc.mem_free()  # type: ignore[attr-defined]
        self._weighed_with = len(sys.modules)

    def _is_short(self, more: int) -> bool:
        """Weighing takes 8 ms, so what has come or gone since is guessed."""
        loaded = len(sys.modules) - self._weighed_with
        return self.free - loaded * _MODULE_BYTES - more < _SHORT_BYTES

    def _take_stock(self) -> None:
        context, screens, saved = self._context, self._screens, self._context.saved
        game = screens.mode.fixture.settings.game if screens.mode else saved.game()
        game = getattr(screens.current, "game", game)  # a lesson's
        game = "games." + (context.link.settings.game if context.link else game)
        trail, mode = screens.trail, screens.mode
        needs = ["engine", game + ".rules", "deal"]
        at_party = mode and mode.NAME == "party" or any(["party" in each for each in trail])
        if not at_party:
            needs += ["menus.ready", "menus.title"]
        if saved.get(JOURNAL) and (at_party or trail[0] == "menus.title"):
            needs += ["menus.party.next_up", _CONTESTS[saved.read(JOURNAL, 2) % len(_CONTESTS)]]
        may_link = context.cable and context.cable.has_company() and "menus.ready" in trail
        if context.link or may_link:
            needs.append("link")
        hopes = [each + "+" for each in trail[: 1 + screens.current.is_aside]]
        if "party.knockout" in needs:
            hopes.append("party.knockout+")
        if trail[0] == "play.pause" or "play.lesson" in trail:
            needs.append(game + ".lesson")
        needs += ["round"] + trail + hopes
        self._may_forget |= needs != self._needs
        self._needs = needs
        if self._need not in self._needs:
            self._need, self._queue = "", []

    def _load_one(self) -> bool:
        """Returns False if there was nothing left to load."""
        while self._queue:
            name = _TOP + self._queue.pop().decode()
            if name not in sys.modules:
                if self._is_short(_MODULE_BYTES):
                    self._forget()
                if self._is_short(_MODULE_BYTES) and self._need.endswith("+"):
                    return False
                try:
                    __import__(name)
                except Exception:
                    pass  # an owner's mistake, which is shown when that game is played
                if self._is_short(_MODULE_BYTES):
                    self._weigh()  # an import ends with a collection
                return True
        self._met.add(self._need)
        for need in self._needs:
            if need not in self._met:
                self._need, self._queue = need, self._modules(need)[::-1]
                return True
        return False

    def _fill_names(self) -> bool:
        """CircuitPython's table of names takes 15 KB more, in one piece, at its 2,541st name.

        A used heap has no such gap, so spare names bring that moment forward to the first few
        seconds, when half of the heap is still untouched.
        """
        if not self._spare_names or len(sys.modules) < _MODULES_FOR_2000_NAMES:
            return False
        for number in range(self._spare_names)[-_NAMES_A_STEP:]:
            self._spare_names -= 1
            hasattr(self, "%x" % number)
        return True

    def _forget(self) -> bool:
        """Returns False if that has been done already."""
        if not self._may_forget:
            return False
        self._may_forget = False
        spare = {name.encode()[len(_TOP) :]: name for name in sys.modules if name.startswith(_TOP)}
        for need in self._needs:
            for spelt in self._modules(need):
                spare.pop(spelt, "")
        for spelt, name in spare.items():
            is_forgettable = spelt.startswith(_FORGETTABLE) or spelt.endswith(b"lesson")
            if is_forgettable and not hasattr(sys.modules[name], "__path__"):
                package, _, leaf = name.rpartition(".")
                del sys.modules[name]
                delattr(sys.modules[package], leaf)
        self._met &= set(self._needs)
        return True

    def _modules(self, need: str) -> "list[bytes]":
        """Their names. A game that its owner has added is not listed."""
        index, key = self._index, b"\n" + need.rstrip("+").encode() + b":"
        at = index.find(key) + len(key)
        if at < len(key):
            return [key[1:-1]]
        start, own, whole = index[at : index.find(b"\n", at)].split()
        self._listing.seek(_INDEX_BYTES + int(start))
        return self._listing.read(int(whole if need.endswith("+") else own)).split()
