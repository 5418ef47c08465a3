"""A match: button events and the time go in, and events come out.

`Timeline` keeps its time, `Round` plays a round and `Gestures` reads the players. This adds what
lasts from one round to the next, and what the screens ask about a seat.
"""

from micropython import const

from speedbox.catalog import robots
from speedbox.catalog.rules import card_steps, split_handicap
from speedbox.engine import events, phases, position, prompts
from speedbox.engine.game import MEMORY_BYTES
from speedbox.engine.gestures import Gestures
from speedbox.engine.handicap import Scales
from speedbox.engine.phases import NEVER, NOBODY
from speedbox.engine.robot import QUIRKY, Buddy, Quirky, Robot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from speedbox.base.fixture import Fixture
    from speedbox.base.rng import Rng
    from speedbox.catalog.settings import Settings

DEAL_MS = const(2100)


class Match(Gestures):
    def __init__(
        self, settings: "Settings", players: "Sequence[int]", rng: "Rng", handicap: int = 0
    ) -> None:
        """`players` are levels from `catalog.robots`. `handicap` is where "auto" starts."""
        game = __import__("speedbox.games." + settings.game + ".rules", None, None, ("Rules",))
        super().__init__(settings, players, game.Rules, rng)
        self.listener: Callable[[Match, int, int], None] | None = None  # match, event, seat
        self.handicap = settings.handicap if isinstance(settings.handicap, int) else handicap
        self._scales = Scales(card_steps(settings.game), self.referee)
        self.winner = self.champion = NOBODY
        self._opener = 0
        self._position: position.Position | None = None
        for seat, level in enumerate(players):
            if robots.PERSON < level < robots.ABSENT:
                kind = Buddy if level == robots.BUDDY else Quirky if level in QUIRKY else Robot
                self.computers.append(kind(self, seat, level, rng.fork()))

    @staticmethod
    def from_fixture(fixture: "Fixture", rng: "Rng") -> "Match":
        """Call `deal` next."""
        match = Match(fixture.settings, fixture.levels, rng, fixture.handicap)
        match.pace_ms = fixture.pace_ms
        match.head_start = fixture.head_start
        match._opener = fixture.first_seat
        match.access = fixture.access
        match._position = fixture.position
        saved = fixture.checkpoint
        if saved:
            match.game.memory[:] = saved[:MEMORY_BYTES]
            match.wins[:] = list(saved[MEMORY_BYTES:])
        return match

    def checkpoint(self) -> bytes:
        """After a result: what a fixture needs to go on from the next deal. Empty if it is over."""
        if self.phase == phases.OVER:
            return b""
        return bytes(self.game.memory) + bytes([min(wins, 255) for wins in self.wins])

    def checksum(self) -> int:
        """Sixteen bits that two copies of a match share for as long as they agree."""
        rng = self.game.rng
        total = self.phase + (self.passed << 4) + (self.deadline & 0xFFFF) + rng.a + rng.counter
        table = self.table
        for seat in range(table.seats):
            total = total * 31 + (self.referee.free_at[seat] & 0xFFFF) + self.wins[seat] & 0xFFFF
            total = table.draw[seat].mix(table.side[seat].mix(table.centre[seat].mix(total)))
            for slot in table.slots[seat]:
                total = slot.mix(total)
        return total

    def announce(self, event: int, seat: int) -> None:
        if self.listener:
            self.listener(self, event, seat)
        for computer in self.computers:
            computer.notice(event, seat)
        self.schedule()

    # From round to round

    def deal(self) -> None:
        """Start the next round, or a rematch once the match is over."""
        if self._position:
            position.load(self.table, self._position)
            self._position = None
            self.begin()
            return
        if self.phase == phases.OVER:
            self.game.memory[:] = bytes(MEMORY_BYTES)
            self.wins[:] = [0] * len(self.wins)
        self._take_handicap()
        self.game.on_deal()
        self._new_round(DEAL_MS)
        self.enter(phases.DEAL, DEAL_MS, events.DEAL, NOBODY)

    def begin(self) -> None:
        """Open play on the piles as they stand, with no deal."""
        self._take_handicap()
        self._new_round(0)
        self.open_play(events.OPEN)

    def _take_handicap(self) -> None:
        burden = 0 if self.alone else self.handicap
        self.extra_cards, level = split_handicap(self.settings.game, burden)
        self.recharge.new_round(1 if burden > 0 else 0, level)
        self.stats.helped = 0b01 if burden > 0 else 0b10 if burden < 0 else 0
        for seat, cards in enumerate(self.head_start):
            self.stats.helped |= (cards > 0) << seat

    def _new_round(self, opens_at: int) -> None:
        self.winner = self.champion = NOBODY
        self.first_seat = (self._opener + sum(self.wins)) % len(self.wins)
        self.reset(opens_at)

    def end_round(self, winner: int) -> None:
        if self.alone and self.first_out == NOBODY:
            winner = NOBODY  # a dead round sets no time
        self.winner = self.gainer = winner
        self.stats.note_end(self.now)
        if winner != NOBODY:
            self.wins[winner] += 1
            if self.settings.handicap == "auto" and not self.alone:
                margin = 100 - self.progress(1 - winner)
                self.handicap = self._scales.moved(
                    self.handicap, winner, margin, self.stats, self.recharge
                )
        self.champion = winner if self.alone else self.game.on_round_end(winner)
        self.enter(phases.RESULT, 0, events.ROUND, winner)
        if self.champion != NOBODY or self.alone:
            self.enter(phases.OVER, 0, events.MATCH, self.champion)

    # What to show a seat

    @property
    def real_ms(self) -> int:
        """`now` on a clock that has not hurried."""
        return self.now - self.hurried_ms

    @property
    def hurrying(self) -> bool:
        """Whether the clock is running fast, because no person has anything to do."""
        return self.hurried_ms > 0 and self.now >= self.hurry_from and self.phase == phases.PLAY

    def bolts(self, seat: int) -> int:
        """How many cards the handicap lets the seat play at once, or -1 if it sets no limit."""
        return self.recharge.count(self.now) if seat == self.recharge.seat else -1

    def prompt(self, seat: int) -> int:
        phase = self.phase
        if not self.present >> seat & 1:
            return prompts.QUIET
        if phase >= phases.RESULT:
            return prompts.NO_MOVES if self.first_out == NOBODY else prompts.QUIET
        if phase == phases.DEAL or phase >= phases.PAUSED:
            return prompts.READY
        if phase == phases.PLAY and self.now < self.referee.locked_until[seat]:
            return prompts.PENALTY if self.penalised >> seat & 1 else prompts.LOCKED
        return self.game.prompt(seat) or self._plain_prompt(seat)

    def _plain_prompt(self, seat: int) -> int:
        able = self.able & 1 << seat if self.settings.hands == "hidden" else self.able
        if self.phase == phases.FLIP:
            return prompts.NEW_CARDS if able else prompts.STUCK
        if self.passed >> seat & 1:
            return prompts.PASSED
        if not able and self.first_out == NOBODY and self.settings.flip == "call":
            return prompts.ASK_TO_PASS
        if not self.bolts(seat):
            return prompts.RESTING
        return prompts.NAPPING if self.now < self.naps_until[seat] else prompts.QUIET

    def changes_at(self, seat: int) -> int:
        """When the seat's prompt or bolts will next change with no event, or NEVER."""
        return min(
            self._ahead(self.referee.locked_until[seat]),
            self._ahead(self.referee.slap_locked_until[seat]),
            self._ahead(self.game.slap_from[seat]),
            self._ahead(self.naps_until[seat]),
            self.recharge.next_at(self.now) if seat == self.recharge.seat else NEVER,
        )

    def _ahead(self, time: int) -> int:
        return time if time > self.now else NEVER
