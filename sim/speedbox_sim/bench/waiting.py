"""How long a child has nothing to play. The child lives on the real clock, as a real one does."""

import random
from dataclasses import dataclass

from speedbox.base.keys import MENU
from speedbox.catalog.settings import Settings
from speedbox.engine import events, phases
from speedbox.engine.match import DEAL_MS, Match
from speedbox.engine.phases import NEVER
from speedbox.engine.timeline import match_time
from speedbox_sim.bench.autoplay import new_match

_TOO_LATE_TO_STOP_MS = 700  # a card that was covered this lately is pressed all the same
_SLAP_MS = 600
_GLANCE_MS = 400  # shorter than any thought, so that none ends unseen


@dataclass
class Outcome:
    winner: int
    misplays: int
    round_ms: int
    waits_ms: list[int]


class _Child:
    """Sits at seat 1, and takes from 60% to 140% of its pace over each card."""

    def __init__(self, match: Match, pace_ms: int, seed: int) -> None:
        self._match = match
        self._pace_ms = pace_ms
        self._dice = random.Random(seed)
        self._buttons = 0
        self._waiting_since: int | None = DEAL_MS
        self.press_at = NEVER
        self.waits_ms: list[int] = []
        match.listener = self._notice

    def _notice(self, match: Match, event: int, seat: int) -> None:
        real = match.real_ms
        slaps = match.game.slap_from[0] != NEVER
        able = match.phase == phases.PLAY and match.game.able_seats() & 1
        if able or slaps or match.phase in (phases.CUE, phases.RESULT):
            if self._waiting_since is not None:
                self.waits_ms.append(real - self._waiting_since)
            self._waiting_since = None
        elif self._waiting_since is None and match.phase < phases.RESULT:
            self._waiting_since = real
        if able or slaps:
            self._buttons = match.game.best_press(0)
            if self.press_at == NEVER:
                thought_ms = round(self._pace_ms * self._dice.triangular(0.6, 1.4))
                self.press_at = real + (_SLAP_MS if slaps else thought_ms)
        elif self.press_at - real > _TOO_LATE_TO_STOP_MS or event == events.FLIP:
            self.press_at = NEVER

    def press(self, at: int) -> None:
        match = self._match
        self.press_at = NEVER
        buttons = [button for button in range(MENU) if self._buttons >> button & 1]
        for down in (True, False):
            for button in buttons:
                match.button(button, down, at)
            match.advance(at)
        self._notice(match, events.CHOICE, 0)  # even if the press came to nothing


def play_round(game: str, robot: str, pace_ms: int, seed: int, hurried: bool) -> Outcome:
    match = new_match(Settings(game=game), ["person", robot], seed)
    child = _Child(match, pace_ms, seed)
    match.deal()
    real = 0
    while match.phase < phases.RESULT:
        real = min(child.press_at, real + _GLANCE_MS)
        time = match_time(match, real) if hurried else real
        match.advance(time - 1)
        if real == child.press_at:
            child.press(time)
        match.advance(time)
    round_ms = match.stats.round_ms - match.hurried_ms
    return Outcome(match.winner, match.referee.misplays[0], round_ms, child.waits_ms)
