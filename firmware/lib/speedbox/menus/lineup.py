"""What every page before a deal shares: who sits where, the rules in force, and the deal itself."""

from micropython import const

from speedbox.base.keys import FACINGS
from speedbox.base.sitters import PEOPLE
from speedbox.base.words import _, ngettext
from speedbox.catalog.games import entry
from speedbox.catalog.rules import rule, split_handicap
from speedbox.saved import children, results, unfinished
from speedbox.ui import routes
from speedbox.ui.page import Menu
from speedbox.ui.parts import Choice, cell, face, picture, shortened, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.base.fixture import Fixture
    from speedbox.ui.context import Context
    from speedbox.ui.mode import Mode
    from speedbox.ui.navigator import Route
    from speedbox.ui.parts import Cell, Part, Rows

SHOWN_MS = const(700)  # an early press waits this long, so that mashing cannot skip the rules
# Where each seat is, as each seat sees it.
_SIDES = ("here", "across", "left", "right")
_SEEN_FROM = b"\0\1\2\3\1\0\3\2\3\2\0\1\2\3\1\0"


def side(seat: int, seen_from: int) -> str:
    return _SIDES[_SEEN_FROM[4 * seen_from + seat]]


def resume_words(scores: bytes) -> str:
    if len(scores) == 2:
        return _("Resume at {one} to {other}").format(one=scores[0], other=scores[1])
    return _("Resume at {scores}").format(scores=", ".join([str(score) for score in scores]))


def handicap_words(mode: "Mode", game: str, steps: int) -> str:
    cards, level = split_handicap(game, steps)
    words = ngettext(
        "{slower} gives {quicker} {count} card",
        "{slower} gives {quicker} {count} cards",
        abs(cards),
    )
    if level and cards:
        words = _("{slower} gives {quicker} {count} cards, and {quicker} plays on lightning")
    elif level:
        words = _("{quicker} plays on lightning")
    slower, quicker = [mode.name(at) for at in (steps < 0, steps > 0)]
    return words.format(slower=slower, quicker=quicker, count=abs(cards))


def handicap_steps(fixture: "Fixture") -> int:
    setting = fixture.settings.handicap
    return setting if isinstance(setting, int) else fixture.handicap


def handicap_note(mode: "Mode") -> str:
    settings, steps = mode.fixture.settings, handicap_steps(mode.fixture)
    if not steps:
        return _("Handicap: even for now") if settings.handicap else ""
    return handicap_words(mode, settings.game, steps)


def rule_words(mode: "Mode") -> str:
    """The length of the match, and every house rule that is not at its default."""
    settings = mode.fixture.settings
    words = [_("First to {wins}").format(wins=settings.wins)]
    if mode.TIMED or not entry(settings.game).has_wins:
        words = [_("One round") if mode.TIMED else _("One game")]
    for name in settings.unusual():
        if name == "ranks":
            words.append(_("numbers only"))
        elif name not in ("wins", "seats", "handicap"):
            label, value = _(rule(name).label).lower(), getattr(settings, name)
            words.append(label if value is True else label + " " + _(str(value)))
    return ", ".join(words if len(words) > 1 else words + [_("usual rules")])


class Lineup(Menu):
    """Subclasses put `deal_choice` first, and may add a `note` under the rules."""

    mode: "Mode"

    def __init__(self, context: "Context", mode: "Mode", back: "Route | None" = None) -> None:
        """If this match was left unfinished, it goes on from there."""
        super().__init__(context, back)
        self.mode = mode
        self.fixture = fixture = mode.fixture
        for seat, sitter in enumerate(fixture.sitters):
            fixture.hints |= (sitter < PEOPLE and children.wants_hints(self.saved, sitter)) << seat
            fixture.prizes[seat] = results.best_medal(self.saved, sitter)
        self.scores = unfinished.recall(self.saved, fixture)

    def deal_choice(self) -> Choice:
        if self.scores:
            return Choice("resume", "Resume", self._deal)
        return Choice("play", "Deal!", self._deal)

    def afresh_choice(self, here: "Route") -> Choice:
        """Beside Resume. It needs everyone's agreement, or a loser could start again at will."""
        people = self.mode.people()
        if len(people) < 2:
            return Choice("restart", "Deal!", self._deal_afresh)
        about = (picture("restart"),)
        ask = routes.confirm(about, _("Start again?"), self._deal_afresh, here, people)
        return Choice("restart", "Deal!", ask)

    def _deal_afresh(self) -> None:
        unfinished.drop(self.saved, self.fixture)
        self.navigator.go(routes.table(self.mode))

    def _deal(self) -> None:
        self.busy = True

    def press(self, seat: int, button: int) -> None:
        if not self.busy:
            super().press(seat, button)

    def tick(self) -> bool:
        if self.busy and self.clock.now >= SHOWN_MS:
            self.navigator.go(routes.table(self.mode))
            return True
        return super().tick()

    def note(self) -> str:
        return resume_words(self.scores) if self.scores else handicap_note(self.mode)

    def _warning(self) -> str:
        """Which waiting match this one would push out, if it were left unfinished too."""
        settings = self.fixture.settings
        is_one_round = self.mode.TIMED or (settings.wins == 1 and entry(settings.game).has_wins)
        oldest = (
            None
            if self.scores or is_one_round
            else unfinished.displaced_by(self.saved, self.fixture)
        )
        if not oldest:
            return ""
        fixture = oldest.fixture()
        if not fixture:
            return _("Too many wait: the oldest match will go")
        one, other = [self.saved.name(sitter) for sitter in fixture.sitters[:2]]
        return _("Too many wait: {one} v {other} will go").format(one=one, other=other)

    def beside(self, seat: int) -> "list[Part]":
        """What stands by a seat's face."""
        prize = self.fixture.prizes[seat]
        if self.scores:
            score, starred = self.scores[seat], entry(self.fixture.settings.game).has_wins
            return [picture("heap2" if not starred else "star" if score else "no_star"), str(score)]
        return [picture(f"mini_medal{prize}")] if prize else []

    def lines(self) -> "Rows":
        """What is said under the faces."""
        return [wrapped(rule_words(self.mode), True), wrapped(self._warning() or self.note())]

    def body(self) -> "list[Cell]":
        fixture = self.fixture
        count = len(fixture.sitters)
        first, step, width = ((1, 5, 3), (1, 3, 2), (1, 2, 2))[count - 2]
        cells = [cell((4, 4, 2, 6), [[picture(fixture.settings.game)]])] if count == 2 else []
        painter = self.context.painter
        room = painter.size(FACINGS[self.facing])[0] * step // 10
        for seat, sitter in enumerate(fixture.sitters):
            name = self.saved.name(sitter)
            arrow = [picture(side(seat, self.facing))] if sitter < PEOPLE else []
            rows: Rows = [arrow + [face(sitter)], [shortened(painter, name, room)]]
            if count == 2:
                rows = [[face(sitter)] + self.beside(seat), arrow + [name]]
            elif self.facing >= 2:  # for whom the page is tall and narrow
                rows = [[face(sitter)], [shortened(painter, name, room)], arrow]
            cells.append(cell((first + seat * step, 4, width, 6), rows))
        return cells + [cell((0, 10, 10, 6), self.lines())]
