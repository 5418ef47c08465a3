"""Sittings on a well-used box: one that tries every choice, and one at the end of a long party."""

import dataclasses
from pathlib import Path
from typing import Self

from speedbox.base import keys
from speedbox.catalog.games import GAMES
from speedbox.party.steps import LEAGUE, STAYS
from speedbox_sim.bench import family
from speedbox_sim.bench.box import Box
from speedbox_sim.bench.explorer import PLAY, WAIT, Explorer
from speedbox_sim.bench.startup import SETTLED_MS
from speedbox_sim.bench.visitor import Visitor, Wait
from speedbox_sim.build import load_order, programs

_MOST_MOVES = 1000
_PARTIES = ((STAYS, 99), (LEAGUE, 15))  # the kind, and its matches so far


@dataclasses.dataclass
class Figures:
    waits: list[Wait]
    loads: list[float]
    weighings: list[tuple[int, str]]
    allocated: list[int]
    unopened: list[str] = dataclasses.field(default_factory=list)

    @classmethod
    def of(cls, visitor: Visitor) -> Self:
        box = visitor.box
        return cls(visitor.waits, box.loads, box.weighings, box.allocated)


def everywhere(uf2: Path, board: str) -> Figures:
    explorer = Explorer(load_order.screens(programs.for_all_boards()))
    explorer.note("menus.selftest.SelfTest")  # which only a button held at power-on opens
    with Box(uf2, board, {}, saved=family.after_a_year()) as box:
        visitor = _at_the_title(box)
        for _ in range(_MOST_MOVES):
            for screen in box.opened:
                explorer.note(screen)
            shown = box.shown
            chosen = explorer.choose(shown.name, shown.labels, shown.leaves, shown.awaited)
            if not chosen:
                break
            if chosen[1] == PLAY:
                visitor.play()
            elif chosen[1] == WAIT:
                visitor.wait()
            else:
                visitor.press(chosen[1], chosen[0])
        return dataclasses.replace(Figures.of(visitor), unopened=sorted(explorer.unopened))


def long_party(uf2: Path, board: str) -> Figures:
    """Winner stays on reaches its hundredth match, and a league has to draw its last round."""
    first, second = (_host(uf2, board, family.in_a_party(*party)) for party in _PARTIES)
    return Figures(*(value + getattr(second, name) for name, value in vars(first).items()))


def _host(uf2: Path, board: str, saved: bytes) -> Figures:
    """One match is played and taken back, and then the party is ended."""
    with Box(uf2, board, {}, saved=saved) as box:
        visitor = _at_the_title(box)
        visitor.choose("Party", "Deal!")
        while box.screen == "table":
            visitor.play()
            visitor.everyone_chooses("Next")
        visitor.choose("Scores")
        for _ in range(box.shown.leaves - 1):
            visitor.press(keys.RIGHT, "right")
        visitor.choose("Back", "Change", "Undo")
        visitor.everyone_chooses("Yes")
        visitor.choose("Change", "End")
        visitor.everyone_chooses("Yes")
        visitor.stay(SETTLED_MS)
        return Figures.of(visitor)


def trips(uf2: Path, count: int) -> dict[str, list[int]]:
    """For each game, the free heap in play on each trip. One box visits the games in turn."""
    free: dict[str, list[int]] = {game.label: [] for game in GAMES}
    with Box(uf2, "handheld", {}) as box:
        visitor = _at_the_title(box)
        for game in list(free) * count:
            visitor.choose("Robot", "Game", game, "Deal!")
            visitor.press(keys.MENU, "menu")
            visitor.choose("Quit", "Yes")
            free[game].append(box.free[-1])
    return free


def _at_the_title(box: Box) -> Visitor:
    visitor = Visitor(box)
    box.run_until(lambda: box.screen == "title")
    visitor.stay(SETTLED_MS)
    return visitor
