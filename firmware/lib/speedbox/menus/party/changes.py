"""Putting things right. Whatever changes who plays, or who has won, needs both sides' agreement."""

from speedbox.base.sitters import CHILDREN
from speedbox.base.words import N_, _
from speedbox.menus.party.host import HostPage
from speedbox.party.steps import ENDED, ENTERED, FORFEITED, JOINED, PLAYED, SKIPPED
from speedbox.ui import routes
from speedbox.ui.page import middle
from speedbox.ui.parts import Choice, face, given, picture, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from speedbox.party.party import Party
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell, Part

# For each step: its picture, and how it is undone.
_STEPS = {
    PLAYED: ("winner", N_("Undo {name}'s win?")),
    ENTERED: ("winner", N_("Undo {name}'s win?")),
    JOINED: ("join", N_("Undo {name} join?")),
    SKIPPED: ("skip", N_("Undo {name} skip?")),
    FORFEITED: ("forfeit", N_("Undo {name} out?")),
    ENDED: ("end", N_("Undo the end?")),
}
# For those that are about one guest: the label, who is asked for, and the question.
_CHANGES = (
    (JOINED, N_("Join"), N_("Who joins?"), N_("{name} joins?")),
    (SKIPPED, N_("Skip"), N_("Who skips?"), N_("{name} skips?")),
    (FORFEITED, N_("Forfeit"), N_("Who is out?"), N_("{name} is out?")),
    (ENTERED, N_("Winner"), N_("Who won?"), N_("{name} wins?")),
)
_WHY_CLOSED = (  # by the kind of party
    N_("Too late to join: the goal is reached"),
    N_("Too late to join the first stage"),
    N_("Too late to join and catch up"),
)


def _sign(what: int) -> "Part":
    return picture("star" if what <= ENTERED else "mini_" + _STEPS[what][0])


class Changes(HostPage):
    def __init__(self, context: "Context", party: "Party") -> None:
        super().__init__(context, party)
        self._is_underway = party.is_underway()
        self._rules_are_fixed = party.has_rounds_waiting()

    def tick(self) -> bool:
        if super().tick():
            return True
        self.party.journal.prepare_undo()
        return False

    def heading(self) -> str:
        return _("Party changes")

    def choices(self) -> "list[Choice | None]":
        party, here = self.party, routes.changes(self.party)
        undo = Choice("undo", "Undo", self._ask_undo) if party.journal.last() else None
        names = self.names_choice(here)
        if party.contest.is_over():
            return self.with_back([undo, None, names])
        choices: list[Choice | None] = []
        for change in _CHANGES:
            choice = Choice(_STEPS[change[0]][0], change[1], given(self._pick, change))
            choices.append(choice if self._candidates(change[0]) else None)
        choices.append(undo)
        if not self._rules_are_fixed:
            choices += self.match_options(here)
        return self.with_back(choices + [Choice("end", "End", self._ask_end), names])

    def body(self) -> "list[Cell]":
        last, reasons = self.party.journal.last(), self._reasons()
        row = [picture("party")]
        if last and reasons:
            row = [_("Last:"), face(last[1], "mini"), _sign(last[0])]
        elif last:
            row = [_("Last:"), face(last[1]), picture(_STEPS[last[0]][0])]
        return middle([row] + [wrapped(each) for each in reasons])

    def _reasons(self) -> "list[str]":
        """For the choices that this leaf cannot offer now."""
        contest, offered, reasons = self.party.contest, self.offered(self.facing), []
        if self.leaf or contest.is_over():
            return [_("The rules are fixed during a match")] * self._rules_are_fixed
        if not offered[0]:
            is_full, closed = contest.is_full(), _WHY_CLOSED[contest.KIND]
            reasons.append(_("Nobody can join: the party is full") if is_full else _(closed))
        if not offered[1]:
            reasons.append(_("No skipping: nobody else is ready"))
        return reasons

    def _candidates(self, what: int) -> "list[int]":
        return self.party.journal.candidates(what, self._is_underway)

    def _pick(self, change: "tuple[int, str, str, str]") -> None:
        what, _label, who_is, question = change
        sitters = sorted(self._candidates(what))
        if what == JOINED:  # a latecomer is most likely a guest
            sitters.sort(key=lambda sitter: (sitter < CHILDREN, sitter))

        def ask(who: int) -> None:
            about = [face(who, "mini"), _sign(what)]
            self._ask(about, _(question), who, lambda: self.party.change(what, who))

        about = [[picture(_STEPS[what][0])]]
        self.navigator.go(routes.pick(_(who_is), about, self.roll(sitters, [], ask), self.way_back))

    def _ask_undo(self) -> None:
        what, who = self.party.journal.last() or (ENDED, 0)
        about = [picture("mini_undo"), face(who, "mini"), _sign(what)]
        self._ask(about, _(_STEPS[what][1]), who, self.party.undo)

    def _ask_end(self) -> None:
        party = self.party
        leaders = party.contest.leaders()
        if not any(party.contest.points):
            about = (picture("mini_erase"),)
            self.navigator.go(routes.confirm(about, _("End party?"), self._drop, self.way_back))
            return
        question = _("End? {name} wins")
        if len(leaders) > 1:
            question = _("End? {count} share the win").format(count=len(leaders))
        faces = [face(one, "mini") for one in leaders] if len(leaders) < 3 else []
        self._ask(
            faces + [_sign(ENDED)], question, leaders[0], lambda: party.change(ENDED, leaders[0])
        )

    def _drop(self) -> None:
        self.party.forget()
        self.navigator.go(routes.title())

    def _ask(
        self, about: "list[Part]", question: str, who: int, action: "Callable[[], None]"
    ) -> None:
        navigator, host = self.navigator, self.facing

        def agreed() -> None:
            navigator.driver = host  # or the next page would face whoever said yes last
            action()
            navigator.go(self.way_back)

        # Two sides are asked even in heats of four: the players at the ends may be the ones gone.
        navigator.go(routes.confirm(about, question, agreed, self.way_back, named=(who,)))
