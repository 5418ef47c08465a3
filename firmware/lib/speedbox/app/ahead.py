"""While a page is idle, loads the code that the next one may need.

The heap cannot hold all of the code at once. When it is short, the pages, games and lessons that
are out of reach are forgotten.
"""

import gc
import sys

from micropython import const

from speedbox.saved.fields import PARTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.app.screens import Screens
    from speedbox.ui.context import Context

# A need is a screen's or a game's code; with a plus, also that of the screens that it leads to.
# The bundler lists each one's modules in the order to load them: see its `load_order`.
_LISTING = "/lib/speedbox/load_order.txt"
_INDEX_BYTES = const(2048)
_TOP = "speedbox."
_FORGETTABLE = tuple(
    [
        _TOP + each
        for each in (
            "menus",
            "party",
            "link",
            "games",
            "modes",
            "play",
            "migrations",
            "drivers.con",
        )
    ]
)
_RESERVE_BYTES = const(92_000)  # for drawing a page: with less, it has to stop and collect
_SHORT_BYTES = const(110_000)
_FELT_NEEDS_BYTES = const(110_000)
# These stay until the title: they make objects that live that long, or every change leads to them.
_MAKERS = ("menus.party.host", "menus.party.next_up", "link.pages")


class Ahead:
    def __init__(self, context: "Context", screens: "Screens") -> None:
        self._context = context
        self._screens = screens
        # Both are kept, since a well-used heap may have no gap for either.
        self._listing = open(_LISTING, "rb")
        self._index = self._listing.read(_INDEX_BYTES).rstrip() + b"\n"
        self._scene: object = None
        self._needs: list[str] = []
        self._met: set[str] = set()
        self._need = ""  # the one in hand, and its modules that are still to load
        self._queue: list[bytes] = []
        self._may_forget = False
        self._is_done = False
        self.free = _SHORT_BYTES  # bytes of heap, as last seen with no garbage in it

    def has_work(self) -> bool:
        return not self._is_done or self._scene is not getattr(self._screens.current, "scene", None)

    def step(self) -> None:
        """One short piece of it. It allocates."""
        scene = getattr(self._screens.current, "scene", None)
        if scene is not self._scene:
            self._scene, self._is_done = scene, False
            self._take_stock()
            gc.collect()  # what drawing the page left, or the next would have to
        elif self._may_forget and self.free < _SHORT_BYTES:
            self._forget()
            gc.collect()
        elif not self._load_one():
            self._is_done = True
        if not self._queue or self._need.endswith("+"):  # asking takes 8 ms
            self.free = gc.mem_free()  # type: ignore[attr-defined]

    def make_room(self) -> None:
        """Before the felt opens."""
        self._scene = None
        if self.free < _FELT_NEEDS_BYTES:
            self._take_stock()
            self._forget()

    def _take_stock(self) -> None:
        context, screens = self._context, self._screens
        game = screens.mode.fixture.settings.game if screens.mode else context.saved.game()
        game = getattr(screens.current, "game", game)  # a lesson's
        game = "games." + (context.link.settings.game if context.link else game)
        trail = screens.trail[::-1]
        near = trail[:3] + [each for each in trail if each in _MAKERS]
        if not screens.match and "table" not in trail[0]:
            near = [each + "+" for each in trail[: 1 + screens.current.is_aside]] + near
        if context.cable and context.cable.has_company() and trail[0] == "menus.ready":
            near.insert(0, "link.pages")
        first = ["menus.ready"] if trail[0] == "menus.title" else []
        if first and context.saved.get(PARTY):
            first += ["menus.party.host", "menus.party.next_up"]
        needs = ["engine", game + ".rules", "deal"] + first + ["round"] + near + [game + ".lesson"]
        self._may_forget |= any([need not in needs for need in self._needs])
        self._needs = needs
        if self._need not in needs:
            self._need, self._queue = "", []

    def _load_one(self) -> bool:
        """Returns False if there was nothing left to load."""
        if self._need.endswith("+") and self.free < _RESERVE_BYTES:
            self._queue = []
        while self._queue:
            name = _TOP + self._queue.pop().decode()
            if name not in sys.modules:
                try:
                    __import__(name)
                except Exception:
                    pass  # an owner's mistake, which is shown when that game is played
                return True
        self._met.add(self._need)
        for need in self._needs:
            if need not in self._met:
                self._need, self._queue = need, self._modules(need).split()[::-1]
                return True
        return False

    def _forget(self) -> None:
        self._may_forget = False
        kept = [self._modules(need) for need in self._needs]
        for name in [name for name in sys.modules if name.startswith(_FORGETTABLE)]:
            is_package = hasattr(sys.modules[name], "__path__")
            spelt = b" " + name.encode()[len(_TOP) :] + b" "
            if not is_package and not any([spelt in each for each in kept]):
                package, _, leaf = name.rpartition(".")
                del sys.modules[name]
                delattr(sys.modules[package], leaf)
        self._met = {need for need in self._needs if need in self._met and need[-1] != "+"}

    def _modules(self, need: str) -> bytes:
        """Their names, between spaces. A game that its owner has added is not listed."""
        index, key = self._index, b"\n" + need.rstrip("+").encode() + b":"
        at = index.find(key) + len(key)
        if at < len(key):
            return b" " + key[1:-1] + b" "
        start, own, whole = index[at : index.find(b"\n", at)].split()
        self._listing.seek(_INDEX_BYTES + int(start))
        return b" " + self._listing.read(int(whole if need.endswith("+") else own))
