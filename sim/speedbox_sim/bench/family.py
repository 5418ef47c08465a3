"""The saved data that the benchmark's boxes start with."""

import functools
import itertools

from speedbox.base.rng import Rng
from speedbox.base.sitters import CHILDREN, PEOPLE, ROBOT
from speedbox.catalog import games, robots
from speedbox.catalog.settings import Settings
from speedbox.engine.match import Match
from speedbox.modes.family import AgainstTheClock, Friends, Ladder
from speedbox.party.journal import Journal
from speedbox.party.party import GUESTS, Party
from speedbox.party.steps import MOST_GUESTS, STAYS
from speedbox.saved import names
from speedbox.saved.state import Saved
from speedbox_sim.bench.autoplay import Sitting
from speedbox_sim.bench.explorer import FAMILY_NAME
from speedbox_sim.support.pico import NVM_BYTES

_FAR_GOAL = 200
_WAITING_MATCHES = 12
_LOG_ROOM_BYTES = 600  # a little more than the firmware lets its log fall to


@functools.cache
def after_a_year() -> bytes:
    """Every child has played every game against every robot, every sibling and the clock."""
    nvm = bytearray(b"\xff" * NVM_BYTES)
    saved = Saved(nvm)
    for person in range(PEOPLE):
        names.rename(saved, person, f"{FAMILY_NAME}{person}")
    pairs = [list(pair) for pair in itertools.combinations(range(CHILDREN), 2)]
    for game in games.NAMES:
        settings = Settings(game=game)
        match = _won_by_seat_1(settings)
        for child in range(CHILDREN):
            AgainstTheClock(saved, settings, [child, ROBOT + robots.ABSENT]).count_round(match)
            for level in robots.LADDER:
                Ladder(saved, settings, [child, ROBOT + level]).count_round(match)
        for pair in pairs:
            Friends(saved, settings, pair).count_round(match)
        saved.save(at_risk=True)
    begun = Sitting(Settings(), ["expert", "easy"], 1)
    begun.play_round()
    for pair in pairs[-_WAITING_MATCHES:]:
        Friends(saved, Settings(), pair).count_round(begun.match)
    saved.log.compact(saved.unsaved, at_risk=True)
    return _in_many_records(nvm)


@functools.cache
def in_a_party(kind: int, matches: int) -> bytes:
    """The same family has sixteen guests, and the party has had this many matches."""
    nvm = bytearray(after_a_year())
    party, rng = Party(Saved(nvm), 2), Rng(1)
    party.invite(range(CHILDREN, CHILDREN + MOST_GUESTS))
    party.begin(rng, kind)
    if kind == STAYS:  # with a goal that nobody reaches
        party.journal = Journal()
        party.journal.begin(kind, 2, _FAR_GOAL, party.listed(GUESTS))
    for _ in range(matches):
        heat = party.contest.next_heat()
        party.record([[heat.pop(rng.below(2))], heat])
    party.saved.save(at_risk=True)
    return _in_many_records(nvm)


def _won_by_seat_1(settings: Settings) -> Match:
    sitting = Sitting(settings, ["expert", "snail"], 1)
    sitting.play_match()
    return sitting.match


def _in_many_records(nvm: bytearray) -> bytes:
    """As many as the log can have, which is the slowest to read."""
    saved = Saved(nvm)
    while saved.log.room() > _LOG_ROOM_BYTES:
        volume, muted, brightness = saved.comfort()[:3]
        saved.set_comfort(volume, muted, 180 - brightness)
        saved.save()
    return bytes(nvm)
