"""What every page before a deal shares: who sits where, the rules in force, and the deal itself."""

from micropython import const

from speedbox.base.fixture import Fixture
from speedbox.base.sitters import PEOPLE
from speedbox.catalog.games import entry
from speedbox.catalog.rules import split_handicap
from speedbox.kit.menu import Menu
from speedbox.kit.parts import Choice, face, picture
from speedbox.saved import children, rules, unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.catalog.settings import Settings
    from speedbox.kit.parts import Cell, Part

SHOWN_MS = const(700)  # an early press waits this long, so that mashing cannot skip the rules
_MOST_LINES = const(3)
# Where each seat is, as each seat sees it.
_SIDES = ("here", "across", "left", "right")
_SEEN_FROM = b"\0\1\2\3\1\0\3\2\3\2\0\1\2\3\1\0"


def side(seat: int, seen_from: int) -> str:
    return _SIDES[_SEEN_FROM[4 * seen_from + seat]]


def _rule_words(fixture: Fixture) -> str:
    """The length of the match, and every house rule that is not at its default."""
    settings = fixture.settings
    words = [f"First to {settings.wins}" if entry(settings.game).has_wins else "One game"]
    if fixture.mode == "clock":
        words = ["One round"]
    for word in rules.spell(settings).decode().split(","):
        if word and word.partition("=")[0] not in ("wins", "seats"):
            words.append(word.replace("=true", "").replace("=", " ").replace("_", " "))
    return ", ".join(words if len(words) > 1 else words + ["usual rules"])


class Lineup(Menu):
    """Subclasses call `prepare`, put `deal_choice` first, and may add a `note` under the rules."""

    fixture: Fixture

    def prepare(self, settings: "Settings", sitters: "list[int]", mode: str) -> Fixture:
        """Make the fixture. If that match was left unfinished, it goes on from there."""
        saved = self.saved
        self.fixture = fixture = Fixture(settings, sitters, mode)
        for seat, sitter in enumerate(sitters):
            fixture.hints |= (sitter < PEOPLE and children.wants_hints(saved, sitter)) << seat
            fixture.prizes[seat] = children.best_medal(saved, sitter)
        self.leads_to = ("outcome",) if len(sitters) > 2 else ()
        self.scores = unfinished.recall(saved, fixture)
        return fixture

    def deal_choice(self) -> Choice:
        if self.scores:
            return Choice("resume", "Resume", self._deal)
        return Choice("play", "Deal!", self._deal)

    def afresh_choice(self, *otherwise: "Any") -> Choice:
        """Beside Resume. It needs everyone's agreement, or a loser could start again at will."""
        people = [seat for seat, level in enumerate(self.fixture.levels) if not level]
        if len(people) < 2:
            return Choice("restart", "Deal!", self._deal_afresh)
        question = ((picture("restart"),), "Start again?", self._deal_afresh)
        return Choice("restart", "Deal!", "confirm", *(question + (otherwise, people)))

    def _deal_afresh(self) -> None:
        unfinished.drop(self.saved, self.fixture)
        self.app.play(self.fixture)

    def _deal(self) -> None:
        self.busy = True

    def press(self, seat: int, button: int) -> None:
        if not self.busy:
            super().press(seat, button)

    def tick(self) -> None:
        if self.busy and self.app.now >= SHOWN_MS and self.app.care.may_deal():
            self.app.play(self.fixture)
        else:
            super().tick()

    def note(self) -> str:
        fixture = self.fixture
        if self.scores:
            return "Resume at " + " to ".join([str(score) for score in self.scores])
        rule = fixture.settings.handicap
        steps = fixture.handicap if rule == "auto" else rule
        if not steps:
            return "Handicap: even for now" if rule else ""
        slower = self.saved.name(fixture.sitters[steps < 0])
        quicker = self.saved.name(fixture.sitters[steps > 0])
        cards, level = split_handicap(fixture.settings.game, steps)
        gift = f"{slower} gives {quicker} {abs(cards)} card{'s' if abs(cards) > 1 else ''}"
        bolts = f"{quicker} plays on lightning"
        return gift + ", and " + bolts if cards and level else gift if cards else bolts

    def beside(self, seat: int) -> "list[Part]":
        """What stands by a seat's name."""
        prize = self.fixture.prizes[seat]
        if self.scores:
            score, starred = self.scores[seat], entry(self.fixture.settings.game).has_wins
            return [picture("heap2" if not starred else "star" if score else "no_star"), str(score)]
        return [picture(f"mini_medal{prize}")] if prize else []

    def body(self) -> "list[Cell]":
        fixture = self.fixture
        count = len(fixture.sitters)
        first, step, width = ((1, 5, 3), (1, 3, 2), (1, 2, 2))[count - 2]
        cells = [self.cell(4, 4, 2, 6, [[picture(fixture.settings.game)]])] if count == 2 else []
        for seat, sitter in enumerate(fixture.sitters):
            name: list[Part] = [self.saved.name(sitter)]
            if sitter < PEOPLE:
                name.insert(0, picture(side(seat, self.facing)))
            portrait = [face(sitter)] + (self.beside(seat) if count == 2 else [])
            cells.append(self.cell(first + seat * step, 4, width, 6, [portrait, name]))
        wrap, note = self.app.stage.wrap, self.note()
        notes = wrap(note, self.facing)[:2] if note else []
        lines = wrap(_rule_words(fixture), self.facing)
        if len(lines + notes) > _MOST_LINES:
            lines = lines[: _MOST_LINES - len(notes)]
            lines[-1] = (lines[-1][0].rpartition(" ")[0] + " ...",)
        return cells + [self.cell(0, 10, 10, 6 if len(lines + notes) > 2 else 4, lines + notes)]
