"""How a screen asks for the next. The main loop makes the change, at the top of its next pass."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Clock
    from speedbox.ui.parts import Action


class Route:
    """The way to one screen. `routes` makes them."""

    def __init__(self, module: str, opener: str, *arguments: object) -> None:
        """`opener` is a class or function there. It is given a context, and these arguments."""
        self.module = module
        self.opener = opener
        self.arguments = arguments


class Navigator:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.next: Route | None = None
        self.driver = 0  # the seat that last chose something, which pages turn to face
        self.handed_on: list[int] = []

    def go(self, route: Route) -> None:
        self.next = route
        self._clock.now = 0

    def hand_on(self, late_ms: int, keys: "list[int]") -> None:
        """The next screen opens as if it had been up this long, and is given these presses."""
        self._clock.now = late_ms
        self.handed_on = keys

    def take(self, action: "Action") -> None:
        """Follow a route, or call a function."""
        if isinstance(action, Route):
            self.go(action)
        else:
            action()
