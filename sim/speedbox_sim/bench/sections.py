"""The benchmark's parts. Most of their work is in Node, so threads can run them side by side."""

import functools
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from speedbox.catalog.games import NAMES as GAMES
from speedbox.catalog.games import entry
from speedbox.catalog.robots import EXPERT, NORMAL, PERSON
from speedbox_sim.bench import (
    baselines,
    buttons,
    counts,
    link,
    link_ends,
    plays,
    report,
    sound,
    startup,
    tour,
)
from speedbox_sim.bench.report import Row
from speedbox_sim.formats import options
from speedbox_sim.support.errors import FirmwareError
from speedbox_sim.virtual.cable import Quality

NAMES = (
    "baselines",
    *GAMES,
    "builds",
    "sound",
    "buttons",
    "startup",
    "tour",
    "party",
    "trips",
    "counts",
    "cable",
    "wifi",
)
WITHOUT_A_PICO = ("counts", "wifi")
_SLOWEST_FIRST = ("cable", "tour", "buttons", "trips")

_Job = Callable[[], Iterable[Row]]


class Bench:
    def __init__(self, uf2: Path, boards: Sequence[str], quick: bool, every_wait: bool) -> None:
        self._uf2 = uf2
        self._boards = boards
        self._quick = quick
        self._every_wait = every_wait
        self._plays = 25 if quick else 100

    def run(self, names: Sequence[str], jobs_at_once: int, say: Callable[[str], None]) -> list[Row]:
        """`say` is told as each part ends."""

        def attempt(title: str, job: _Job) -> list[Row]:
            try:
                rows = list(job())
            except FirmwareError as error:
                say(f"{title}: {error}")
                return [Row(title, "failed", "", False)]
            say(f"{title}: done")
            return rows

        jobs = [(name, title, job) for name in names for title, job in self._jobs(name)]
        pool = ThreadPoolExecutor(jobs_at_once)
        try:
            queue = sorted(jobs, key=lambda each: each[0] not in _SLOWEST_FIRST)
            futures = {each: pool.submit(attempt, *each[1:]) for each in queue}
            return [row for each in jobs for row in futures[each].result()]
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _jobs(self, name: str) -> Iterator[tuple[str, _Job]]:
        whole: dict[str, _Job] = {game: functools.partial(self._game, game) for game in GAMES}
        whole |= {"baselines": self._baselines, "trips": self._trips, "counts": self._counts}
        whole |= {"cable": self._cable, "wifi": self._wi_fi}
        if name in whole:
            yield name, whole[name]
            return
        both_wirings = [each for each in self._boards if each in ("handheld", "table")]
        part, boards = {
            "builds": (self._build, [each for each in self._boards if each != "handheld"]),
            "sound": (
                self._sound,
                [each for each in self._boards if each in ("handheld", "pocket")],
            ),
            "buttons": (self._buttons, both_wirings),
            "startup": (self._startup, self._boards),
            "tour": (self._tour, self._boards),
            "party": (self._party, both_wirings),
        }[name]
        for board in boards:
            yield f"{name}, {board}", functools.partial(part, board)

    def _baselines(self) -> Iterator[Row]:
        for design in ("tutorial", "bare"):
            yield report.baseline(design, baselines.latencies(self._uf2, design, self._plays))

    def _game(self, name: str) -> list[Row]:
        alone = plays.measure(self._uf2, "handheld", name, [PERSON, EXPERT], self._plays)
        together = plays.measure(self._uf2, "handheld", name, [PERSON, PERSON], self._plays // 2)
        bare_ms = statistics.median(baselines.latencies(self._uf2, "bare", self._plays))
        return report.game(entry(name).label, alone, together, bare_ms)

    def _build(self, board: str) -> list[Row]:
        seated = [PERSON, EXPERT, NORMAL, NORMAL][: options.board_module(board).SEATS]
        figures = plays.measure(self._uf2, board, "speed", seated, self._plays)
        return report.build(board, len(seated), figures)

    def _sound(self, board: str) -> Iterator[Row]:
        for press, measure in (("a card", sound.on_the_felt), ("a choice", sound.on_pages)):
            yield report.sound(f"{board}, {press}", *measure(self._uf2, board, self._plays // 4))

    def _buttons(self, board: str) -> list[Row]:
        sizes = (50, 50, 500) if self._quick else (300, 200, 5000)
        return report.presses(board, buttons.measure(self._uf2, board, *sizes))

    def _startup(self, board: str) -> list[Row]:
        return report.start(board, startup.measure(self._uf2, board))

    def _tour(self, board: str) -> Iterator[Row]:
        return self._sitting(f"{board}, tour", board, tour.everywhere(self._uf2, board))

    def _party(self, board: str) -> Iterator[Row]:
        return self._sitting(f"{board}, long party", board, tour.long_party(self._uf2, board))

    def _sitting(self, name: str, board: str, figures: tour.Figures) -> Iterator[Row]:
        yield from report.toured(name, board, figures)
        if self._every_wait:
            yield from report.every_wait(name, board, figures)

    def _trips(self) -> Iterator[Row]:
        return report.trips(tour.trips(self._uf2, 6 if self._quick else 11))

    def _counts(self) -> Iterator[Row]:
        for game in GAMES:
            sent = counts.bytes_per_play("handheld", game, self._plays)
            yield report.wire(entry(game).label, sent)
        for board in self._boards:
            yield report.drive(board, counts.drive_bytes(board))

    def _cable(self) -> Iterator[Row]:
        figures = link.by_cable(self._uf2, 3, *((20, 2) if self._quick else (100, 4)))
        yield from report.linked("Cable", figures, 15, 3)
        wins = link.endings_won_by_seat_1(self._uf2, *((8, 2) if self._quick else (40, 4)))
        yield report.even("Cable: short rounds between equal players won by seat 1", wins)
        yield self._equal_players("Simulated cable", Quality())

    def _wi_fi(self) -> Iterator[Row]:
        figures = link.by_wi_fi(20, *((40, 2) if self._quick else (200, 4)))
        yield from report.linked("Simulated Wi-Fi", figures, 80, 20)
        yield self._equal_players("Simulated Wi-Fi", link.WI_FI)

    def _equal_players(self, name: str, quality: Quality) -> Row:
        wins = link_ends.rounds_won_by_seat_1(quality, 40 if self._quick else 1000)
        return report.even(f"{name}: rounds between equal players won by seat 1", wins)
