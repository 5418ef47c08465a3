"""Finds its way to every page by trying every choice, so a new page needs no new script.

The benchmark's tour and the tests under MicroPython share it, so it is plain MicroPython.
"""

from speedbox.base.keys import KEYS_PER_SEAT, MENU, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Place = tuple[str, ...]  # a screen's name, what it is about, and its moves

PLAY = -1  # in place of a key: play on the felt until a page comes up
WAIT = -2  # the page moves on by itself

_CHANGES_THE_BUTTONS = "access"  # after which nobody here could play a round
FAMILY_NAME = "Émilie"  # and a number, for everyone in the benchmark's family
_QUESTIONS = ("confirm", "pick")  # each is many pages, told apart by the choice that led there
_LEAVING = ("Back", "Home", "No", "menu")
_IN_A_MATCH = ("table", "pause", "result", "help", "confirm")


class Explorer:
    def __init__(self, screens: "Sequence[str]") -> None:
        """Each is a route's module and opener. Its user calls `note` as each is opened."""
        self.unopened = set(screens)
        self._screens = screens
        self._sweeps = 0
        self._tries: dict[tuple[str, ...], int] = {}
        self._leads_to: dict[Place, dict[str, Place]] = {}
        self._last: tuple[Place, str] | None = None
        self._dealt_from = ""

    def note(self, screen: str) -> None:
        self.unopened.discard(screen)

    def choose(
        self, screen: str, labels: "Sequence[Sequence[str | None]]", leaves: int, awaited: int
    ) -> "tuple[str, int] | None":
        """The next move's name and key, or None when all is seen. `labels` are each seat's."""
        moves = _moves(screen, labels, leaves, awaited)
        place = (screen, self._subject(screen)) + tuple(sorted(moves))
        self._leads_to.setdefault(place, {})
        if self._last:
            self._leads_to[self._last[0]][self._last[1]] = place
        move = self._way_from(place, False) or self._way_from(place, True)
        if not move and not self.unopened:
            return None
        if not move:
            self._sweep_again()
            move = self._way_from(place, True)
        move = move or min([(self._tried(place, each), each) for each in moves])[1]
        self._tries[_trial(place, move)] = self._tried(place, move) + 1
        self._last = place, move
        return move, moves[move]

    def _sweep_again(self) -> None:
        """A page may need its neighbours' choices in another order: a podium needs a result."""
        self._sweeps += 1
        packages = [each.rsplit(".", 2)[0] for each in self.unopened]
        parts = [each.lower().rsplit(".", 2) for each in self._screens]
        near = [name for package, _, name in parts if package in packages]
        for trial in list(self._tries):
            if trial[0].replace("_", "") in near or trial[1].partition(" ")[0] in near:
                del self._tries[trial]

    def _order(self, move: str) -> "tuple[int, int, str]":
        """A page may be hard to come back to, so first turn its leaves, and follow its signs."""
        is_a_sign = any(each.endswith("." + move) for each in self.unopened)
        turn = 0 if is_a_sign else 1 if move == "right" else 3 if move in _LEAVING else 2
        return turn, sum(move.encode()) * (1 + 17 * self._sweeps) % 101, move

    def _subject(self, screen: str) -> str:
        if screen not in _IN_A_MATCH:
            self._dealt_from = screen
        if screen in _QUESTIONS and self._last:
            before, move = self._last
            return before[1] if before[0] == screen else before[0] + " " + move
        return self._dealt_from if screen == "table" else ""

    def _tried(self, place: "Place", move: str) -> int:
        return self._tries.get(_trial(place, move), 0)

    def _way_from(self, start: "Place", may_play: bool) -> str:
        """The first step of the shortest way to a move that is yet to be tried."""
        queue, seen = [(start, "")], {start}
        for place, first in queue:
            for move in sorted(place[2:], key=self._order):
                if not self._tried(place, move):
                    return first or move
                onward = self._leads_to[place].get(move)
                if onward and onward not in seen and (may_play or move != "play"):
                    seen.add(onward)
                    queue.append((onward, first or move))
        return ""


def _moves(
    screen: str, labels: "Sequence[Sequence[str | None]]", leaves: int, awaited: int
) -> "dict[str, int]":
    if screen == "table":
        return {"menu": MENU, "play": PLAY}
    seat = min([seat for seat in range(len(labels)) if awaited >> seat & 1] or [0])
    moves = {"menu": MENU}
    for slot, label in enumerate(labels[seat]):
        if label and (
            screen != _CHANGES_THE_BUTTONS or label == "Back"
        ):  # names and letters are all alike
            name = "a name" if label.isupper() or label.startswith(FAMILY_NAME) else label
            moves.setdefault(
                f"{name} (seat {seat + 1})" if seat else name, seat * KEYS_PER_SEAT + slot
            )
    if not any(labels[seat]):
        return {"wait": WAIT}
    if leaves > 1:
        moves["right"] = seat * KEYS_PER_SEAT + RIGHT
    return moves


def _trial(place: "Place", move: str) -> "tuple[str, ...]":
    """A choice is tried once on a page, and the arrow once on each of its leaves."""
    if move == "right":
        return place + (move,)
    if move in _LEAVING and place[0] != "table":
        return place[0], "", "menu"
    return (place[0], "", move) if move.startswith("No ") else place[:2] + (move,)
