"""Whole rounds with scripted fingers: press-to-pixel times and allocation."""

import dataclasses
from pathlib import Path
from random import Random

from speedbox.base import keys
from speedbox.catalog import robots
from speedbox.engine import events
from speedbox_sim.bench.box import Box
from speedbox_sim.bench.fingers import bouncing_press
from speedbox_sim.support.errors import FirmwareError

TOGETHER_MS = 5
_BETWEEN_PLAYS_MS = (110, 250)  # over "one card at a time", and both inside and after a landing
_PRESS_MS = 60
_VERY_LATE_MS = 300
_LONGEST_MS_A_PLAY = 10_000


@dataclasses.dataclass
class Figures:
    latencies: list[float]
    allocated: list[int]
    piles: list[float]  # until all of the played card has been sent, where one person plays
    slots: list[float]  # and all of the card that takes its place


def measure(uf2: Path, board: str, game: str, seated: list[int], plays: int) -> Figures:
    """Play until `plays` presses are timed and a round has ended.

    With several people, two press within `TOGETHER_MS` whenever two can, and only those count.
    """
    settings = {"game": game, "seats": len(seated)} | ({} if game == "spit" else {"wins": 9})
    people = [seat for seat, player in enumerate(seated) if player == robots.PERSON]
    rng = Random(1)
    probe = "card_probe" if len(people) == 1 else "bench_probe"
    with Box(uf2, board, {"settings": settings, "players": seated}, probe) as box:
        figures = Figures([], box.allocated, [], [])
        box.run_until(lambda: box.screen == "table")
        while len(figures.latencies) < plays or not box.allocated:
            if box.machine.now > (plays + 50) * _LONGEST_MS_A_PLAY:
                raise FirmwareError(f"{game}: the presses are not being played")
            box.run(rng.uniform(*_BETWEEN_PLAYS_MS) - _PRESS_MS)
            able = [seat for seat in people if box.choices[seat].plays]
            if able and box.screen == "table":
                seats = rng.sample(able, min(2, len(able)))
                times = _play(box, rng, seats, figures)
                figures.latencies += times if len(seats) == min(2, len(people)) else []
            else:
                _move_on(box, rng, people)
        return figures


def _play(box: Box, rng: Random, seats: list[int], figures: Figures) -> list[float]:
    """Press a card for each seat, and return the latencies of those that lost no race."""
    first = box.machine.now + rng.uniform(0, 1)
    pressed = dict(zip(seats, (first, first + rng.uniform(0, TOGETHER_MS)), strict=False))
    for seat, at in pressed.items():
        bouncing_press(box.machine, rng, _key(rng, seat, box.choices[seat].plays), at)
    box.events.clear()
    box.wholes.clear()
    box.run(_PRESS_MS)
    if set(pressed) - {each.seat for each in box.events if each.event == events.PLAY}:
        box.run(_VERY_LATE_MS)  # it has lost a race, or else is late and must be counted
    figures.piles += [time - first for time, is_pile, _ in box.wholes if is_pile][:1]
    figures.slots += [time - first for time, _, is_last in box.wholes if is_last][:1]
    latencies = []
    for event, seat, _, last_pixel in box.events:
        if event == events.PLAY and seat in pressed:
            if last_pixel <= pressed[seat]:
                raise FirmwareError("a play was announced before it was drawn")
            latencies.append(last_pixel - pressed[seat])
    return latencies


def _move_on(box: Box, rng: Random, people: list[int]) -> None:
    """Whatever is not a play: fill a gap, slap, pass, or accept a result."""
    for seat in people:
        choices = box.choices[seat]
        if box.screen == "result":
            box.machine.press(seat * keys.KEYS_PER_SEAT)
        elif choices.otherwise:
            box.press_all(seat, choices.otherwise)
        elif choices.moves:
            box.machine.press(_key(rng, seat, choices.moves))
    box.run(_PRESS_MS)


def _key(rng: Random, seat: int, slots: int) -> int:
    slot = rng.choice([slot for slot in range(keys.SLOTS) if slots >> slot & 1])
    return seat * keys.KEYS_PER_SEAT + slot
