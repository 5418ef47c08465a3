"""Two linked boxes with scripted fingers: how soon a card shows on both, and who wins a race."""

import dataclasses
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Protocol

from speedbox.base import keys
from speedbox.engine import cards, events, phases
from speedbox_sim.bench.box import Box
from speedbox_sim.bench.visitor import Visitor
from speedbox_sim.support.errors import FirmwareError
from speedbox_sim.virtual.cable import Quality
from speedbox_sim.virtual.device import Device

WI_FI = Quality(delay_ms=20, jitter_ms=15)

# Long rounds, in which both seats can often play.
_SETTINGS = {"decks": 2, "doubles": True, "jokers": "wild", "slap": "off", "wins": 9}
_BETWEEN_PLAYS_MS = (125, 150)

# Each seat has a run of three for its own pile, so that the quicker wins, and often only just.
_RUN = 3
_ENDING = {
    "centre": [[cards.make(5, seat)] for seat in range(2)],
    "slots": [[[cards.make(6 + slot, seat)] for slot in range(_RUN)] for seat in range(2)],
}
_THINKING_MS = (110, 130)


@dataclasses.dataclass
class Figures:
    latencies: list[float] = dataclasses.field(default_factory=list)
    leader_won: list[bool] = dataclasses.field(default_factory=list)
    seat_1_won: list[bool] = dataclasses.field(default_factory=list)  # each tie
    allocated: list[int] = dataclasses.field(default_factory=list)


class Boxes(Protocol):
    """Each is known by its seat."""

    def screen(self, seat: int) -> str | None: ...

    def playable(self, seat: int) -> int:
        """A bit for each slot."""

    def press(self, seat: int, button: int, in_ms: float) -> None: ...

    def run(self, ms: float) -> list[list[tuple[int, float]]]:
        """Each box's plays: the seat, and the ms from the call until its card was on show."""


def race(boxes: Boxes, rng: Random, lead_ms: int, races: int, figures: Figures) -> None:
    """Whenever both can play they race: one with a lead, and then level, in turn.

    The winner is the seat whose card lands first. A play that has no rival is timed.
    """
    count = 0
    while count < 2 * races:
        able = [seat for seat in rng.sample((0, 1), 2) if boxes.playable(seat)]
        lead, first = lead_ms * (count % 2), 1 + rng.random()
        for seat, in_ms in zip(able, (first, first + lead), strict=False):
            slots = [slot for slot in range(keys.SLOTS) if boxes.playable(seat) >> slot & 1]
            boxes.press(seat, rng.choice(slots), in_ms)
        for seat in range(2):
            if boxes.screen(seat) == "result":
                boxes.press(seat, 0, first)
        plays = boxes.run(rng.uniform(*_BETWEEN_PLAYS_MS) + 3 * lead_ms)
        if len(able) == 1 and all(plays):
            figures.latencies.append(max(each[0][1] for each in plays) - first)
        elif len(able) == 2 and all(plays):
            count += 1
            winner = plays[0][0][0]
            if lead:
                figures.leader_won.append(winner == able[0])
            else:
                figures.seat_1_won.append(winner == 0)


class _Emulated:
    def __init__(self, boxes: list[Box]) -> None:
        self.boxes = boxes

    def screen(self, seat: int) -> str:
        return self.boxes[seat].screen

    def playable(self, seat: int) -> int:
        return self.boxes[seat].choices[seat].plays if self.screen(seat) == "table" else 0

    def press(self, seat: int, button: int, in_ms: float) -> None:
        machine = self.boxes[seat].machine
        machine.press(button, at=machine.now + in_ms)

    def run(self, ms: float) -> list[list[tuple[int, float]]]:
        start = self.boxes[0].machine.now
        for box, lasting in zip(self.boxes, (ms, 0), strict=True):  # running one runs both
            box.events.clear()
            box.run(lasting)
        plays = ([each for each in box.events if each.event == events.PLAY] for box in self.boxes)
        return [[(play.seat, play.last_pixel - start) for play in each] for each in plays]


@contextmanager
def _emulated(
    uf2: Path, meeting: int, meetings: int, probe: str = "bench_probe", **start: object
) -> Iterator[_Emulated]:
    """Real crystals drift, and emulated ones do not. So the two clocks' ticks are a different
    part of a millisecond apart at each meeting."""
    with ExitStack() as stack:
        switch_on = partial(Box, uf2, "handheld", start, probe)
        first = stack.enter_context(switch_on(entropy=1 + 2 * meeting))
        first.run(20 + (meeting + 0.25) / meetings)
        second = stack.enter_context(switch_on(entropy=2 + 2 * meeting, linked_to=first))
        second.run_until(lambda: second.screen == "title")
        visitors = Visitor(first), Visitor(second)
        for labels in (("Friends", "Link"), ("Deal!",)):
            for visitor, box in zip(visitors, (first, second), strict=True):
                box.run(300)
                for label in labels:
                    visitor.choose(label)
        yield _Emulated([first, second])


def by_cable(uf2: Path, lead_ms: int, races: int, meetings: int) -> Figures:
    figures = Figures()
    for meeting in range(meetings):
        rng = Random(1 + meeting)
        with _emulated(uf2, meeting, meetings, settings=_SETTINGS) as pair:
            race(pair, rng, lead_ms, races // meetings, figures)
            while not figures.allocated and not all(box.allocated for box in pair.boxes):
                race(pair, rng, lead_ms, 1, figures)
            figures.allocated += [each for box in pair.boxes for each in box.allocated]
    return figures


def endings_won_by_seat_1(uf2: Path, rounds: int, meetings: int) -> list[bool]:
    """Short rounds from equal hands. The players' times are drawn afresh for every second round,
    and swapped for the next, so that luck cancels and what is left is the link's."""
    wins = []
    settings = {"slap": "off", "wins": 9}
    for meeting in range(meetings):
        rng = Random(1 + meeting)
        with _emulated(
            uf2, meeting, meetings, "ending_probe", settings=settings, position=_ENDING
        ) as pair:
            for _ in range(rounds // meetings // 2):
                times = [[rng.uniform(*_THINKING_MS) for _ in range(_RUN)] for _ in range(2)]
                wins += [_ending(pair, each) == 0 for each in (times, times[::-1])]
    return wins


def _ending(pair: _Emulated, times: list[list[float]]) -> int:
    """Returns the winner."""
    while any(pair.screen(seat) != "table" for seat in range(2)):
        for seat in range(2):
            if pair.screen(seat) == "result":
                pair.press(seat, 0, 1)
        pair.run(100)
    pair.run(200)
    for seat in range(2):
        for slot, in_ms in enumerate(accumulate(times[seat])):
            pair.press(seat, slot, in_ms)
    pair.run(_RUN * _THINKING_MS[1] + 100)
    winners = [each.seat for box in pair.boxes for each in box.events if each.event == events.ROUND]
    if winners not in ([0, 0], [1, 1]):
        raise FirmwareError(f"the two boxes' winners were {winners}")
    while "table" in map(pair.screen, range(2)):
        pair.run(100)
    return winners[0]


class _Simulated:
    def __init__(self, devices: list[Device]) -> None:
        self._devices = devices
        self._presses: list[tuple[int, int, int]] = []  # in so many ms, the seat and the button

    def screen(self, seat: int) -> str | None:
        return self._devices[seat].screen

    def playable(self, seat: int) -> int:
        match = self._devices[seat].app.match
        if self.screen(seat) != "table" or match.phase != phases.PLAY:
            return 0
        return sum((match.game.aim(seat, slot, False) >= 0) << slot for slot in range(keys.SLOTS))

    def press(self, seat: int, button: int, in_ms: float) -> None:
        self._presses.append((int(in_ms) + 1, seat, button))  # at the keypad's next scan

    def run(self, ms: float) -> list[list[tuple[int, float]]]:
        plays: list[list[tuple[int, float]]] = [[], []]
        for now in range(1, round(ms)):
            for due, seat, button in self._presses:
                if due == now:
                    self._devices[seat].press(1, keys.NAMES[button])
            self._devices[0].advance(1)
            for device, seen in zip(self._devices, plays, strict=True):
                seen += [(e["seat"] - 1, now) for e in device.events if e["event"] == "play"]
                device.events.clear()
        self._presses.clear()
        return plays


def by_wi_fi(lead_ms: int, races: int, meetings: int) -> Figures:
    figures, rng = Figures(), Random(1)
    for meeting in range(meetings):
        with Device(settings=_SETTINGS, seed=meeting) as first, Device() as second:
            first.link(second, WI_FI.delay_ms, WI_FI.jitter_ms)
            for labels in (("Friends", "Link"), ("Deal!",)):
                for device in (first, second):
                    device.choose(*labels)
                    device.advance(300)
            race(_Simulated([first, second]), rng, lead_ms, races // meetings, figures)
    return figures
