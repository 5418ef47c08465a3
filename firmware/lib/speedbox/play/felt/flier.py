"""One seat's flying card. Its routes, and the cells that it hides on the way, are in the file."""

from micropython import const

from speedbox.engine.phases import NEVER
from speedbox.play.felt import cells, frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.play.felt.canvas import Canvas

_NOT_SHOWN = const(-1)
_NO_ROUTE = const(-1)


class Flier:
    def __init__(self, canvas: "Canvas", seat: int, cell: int, routes_at: int) -> None:
        self._canvas = canvas
        self._seat = seat
        self._cell = cell
        self._offsets_at = canvas.file.tell()  # two bytes for each route, and 0 for none
        canvas.file.seek(self._offsets_at + 2 * cells.STARTS * cells.GOALS)
        self._routes_at = routes_at
        self._steps = bytearray(cells.ROUTE_BYTES)
        self._shown_at = _NOT_SHOWN  # where in them the step on show is
        self._backwards = False
        self._route = _NO_ROUTE
        self._tile = self._step_ms = self.goal = 0
        self._left_at = self.due = NEVER

    def fly(self, start: int, goal: int, tile: int, at: int, ms: int) -> None:
        """Take off at `at`, and land `ms` later; a negative `ms` flies the route backwards.

        Asking again for a flight that has begun changes nothing.
        """
        if at == self._left_at and goal == self.goal:
            return
        self._route = start * cells.GOALS + goal
        self.goal = goal
        self._tile = tile
        self._left_at = self.due = at
        self._step_ms = abs(ms) // cells.STEPS
        self._backwards = ms < 0

    def stop(self) -> None:
        self._route = _NO_ROUTE
        self.due = -NEVER

    def step(self, now: int) -> None:
        """Rub the card out; or, once what it hid is drawn again, put it where it is by now."""
        canvas = self._canvas
        steps = self._steps
        if self._shown_at != _NOT_SHOWN:
            canvas.lift(self._cell, steps, self._shown_at)
            self._shown_at = _NOT_SHOWN
            return
        offset = self._offset()
        step = (now - self._left_at) // self._step_ms if offset else cells.STEPS
        if step >= cells.STEPS:
            self.due = NEVER
            return
        self.due = self._left_at + (step + 1) * self._step_ms
        if self._backwards:
            step = cells.STEPS - 1 - step
        canvas.file.seek(self._routes_at + offset)
        canvas.file.readinto(steps)
        at = 0
        for _ in range(step):
            at += cells.STEP_HEADER + steps[at + 2]
        x = 2 * steps[at]
        y = 2 * steps[at + 1]
        canvas.move(self._cell, x, y)
        canvas.move(self._cell + 1, x + frames.FLIER_EDGE_PX, y + frames.FLIER_EDGE_PX)
        canvas.show(self._cell, self._seat)
        canvas.show(self._cell + 1, self._tile)
        self._shown_at = at

    def _offset(self) -> int:
        """Where the route's steps are, after `routes_at`."""
        if self._route == _NO_ROUTE:
            return 0
        file, pair = self._canvas.file, self._steps
        file.seek(self._offsets_at + 2 * self._route)
        file.readinto(pair)
        return pair[0] | pair[1] << 8
