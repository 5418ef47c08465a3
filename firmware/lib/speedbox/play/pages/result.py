"""The end of a round or a match. Each seat gets its own side of it, and every person must press."""

from micropython import const

from speedbox.base.keys import MENU, SLOTS
from speedbox.base.screen import PARTY_HOME, RESULT_OPEN_MS
from speedbox.base.sitters import ROBOT
from speedbox.catalog.robots import BUDDY
from speedbox.engine import phases
from speedbox.kit.page import Page
from speedbox.kit.parts import Choice, yes_or_no
from speedbox.play.pages.outcome import Outcome
from speedbox.saved.pairs import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from speedbox.kit.sheet import Sheet

_ROBOTS_WAIT_MS = const(3000)  # before robots with no person to wait for go on
_LOSSES_FOR_OFFER = const(2)


class Result(Page):
    deaf_ms = RESULT_OPEN_MS

    def __init__(self, app: "Any") -> None:
        super().__init__(app)
        self._match = match = app.match
        self._sitters = app.fixture.sitters
        self._mode = app.fixture.mode
        self._over = match.phase == phases.OVER
        self._people = [seat for seat, level in enumerate(app.fixture.levels) if not level]
        self.facing = self._people[0] if len(self._people) == 1 else 0
        self.awaited = sum([1 << seat for seat in self._people])
        self._evened = 0  # the handicap that has just been accepted
        if self._over and self._mode == "party":
            self.leads_to = PARTY_HOME

    def _is_offered_a_handicap(self, seat: int) -> bool:
        if self._mode not in ("match", "ladder") or ROBOT + BUDDY in self._sitters:
            return False
        is_losing = self.app.tally.losses[seat] >= _LOSSES_FOR_OFFER
        return is_losing and len(self._sitters) == 2 and not self._match.settings.handicap

    def offered(self, seat: int) -> "Sequence[Choice | None]":
        if not self.awaited >> seat & 1:
            return ()
        if self._is_offered_a_handicap(seat):
            return yes_or_no(lambda: self._even_up(seat), lambda: self._decline(seat))
        choices: list[Choice | None] = [None] * SLOTS
        choices[0] = Choice("play", "Next", self._ready, seat)
        if self._over and self._mode != "party":
            if seat < 2:  # at the ends it would touch a neighbour's picture
                choices[-1] = Choice("home", "Home", "title")
            if not self.app.tally.medal:
                choices[0] = Choice("restart", "Again", self._ready, seat)
        elif self._mode == "match" and seat < 2 and len(self._people) > 1:
            if self.app.present == 1 << seat:  # nobody else has played
                choices[-1] = Choice("robot", "Robot", "ready", seat)
        return choices

    def press(self, seat: int, button: int) -> None:
        """Any button that has no picture over it does what the first one does."""
        if self.app.now >= self.deaf_ms:
            has_picture = button == MENU or (button < SLOTS and self.labels(seat)[button])
            super().press(seat, button if has_picture else 0)

    def _ready(self, seat: int) -> None:
        self.awaited &= ~(1 << seat)

    def _decline(self, seat: int) -> None:
        self.app.tally.losses[seat] = 0  # or it would be asked after every round
        self._ready(seat)

    def _even_up(self, loser: int) -> None:
        """Start "auto" where it would be had it been on for those losses."""
        self._evened = -_LOSSES_FOR_OFFER if loser else _LOSSES_FOR_OFFER
        self._ready(loser)

    def back(self) -> None:
        if not self._over:
            self.app.go("pause")
        else:
            self.app.go("party" if self._mode == "party" else "title")

    def tick(self) -> None:
        app = self.app
        if self.awaited or (not self._people and app.now < _ROBOTS_WAIT_MS):
            super().tick()
        elif self._over and app.tally.medal:
            app.go("ready", self._people[0])  # to meet the next robot
        elif self._over and (self._mode == "party" or not self._people):
            self.back()  # robots alone get no rematch, or the box would never sleep
        elif not app.care.may_deal():
            super().tick()
        elif self._evened:
            self._go_on_evened()
        else:
            app.next_round()

    def _go_on_evened(self) -> None:
        fixture = self.app.fixture
        fixture.settings = fixture.settings.changed("handicap", "auto")
        fixture.handicap = self._evened
        fixture.checkpoint = self._match.checkpoint()
        fixture.position = None
        pair = Pair(self.saved, fixture.sitters, fixture.settings.game)
        pair.set_rule("auto")
        pair.set_evened(self._evened)
        self.app.play(fixture)

    def compose(self, sheet: "Sheet") -> None:
        crowded = len(self._people) > 1 and self._people[-1] >= 2
        outcome = Outcome(self.app, self.awaited)
        for seat in self._people or (0,):
            sheet.choices(seat, self.offered(seat), crowded)
            asked = self.awaited >> seat & 1 == 1 and self._is_offered_a_handicap(seat)
            if len(self._people) <= 1:
                sheet.cells(outcome.whole(seat, asked))
            else:
                sheet.cells(outcome.edge(seat) if crowded else outcome.half(seat, asked))


open_screen = Result
