"""Choosing the kind of party starts it. Each kind shows about how long it will take."""

from speedbox.base.words import N_, _
from speedbox.catalog.games import entry
from speedbox.menus.party.host import HostPage
from speedbox.party.knockout import Knockout
from speedbox.party.league import League
from speedbox.party.party import GOAL, PAIRS
from speedbox.party.stays import Stays
from speedbox.ui import routes
from speedbox.ui.page import middle
from speedbox.ui.parts import LEFT_SIDE, Choice, cell, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.party.contest import Contest
    from speedbox.party.party import Party
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell


class Kinds(HostPage):
    def __init__(self, context: "Context", party: "Party") -> None:
        super().__init__(context, party, routes.guests(party))

    def heading(self) -> str:
        return _("What kind?")

    def choices(self) -> "list[Choice | None]":
        party, here = self.party, routes.kinds(self.party)
        choices = [
            self._kind_choice(image, label, kind, hearts)
            for image, label, kind, hearts in (
                ("stays", N_("Winner"), Stays, 1),
                ("knockout", N_("Knock"), Knockout, 1),
                ("hearts", N_("2 lives"), Knockout, 2),
                ("league", N_("League"), League, 1),
            )
        ]
        choices.append(Choice(party.game(), "Game", routes.games(party.choose_game, here)))
        choices += self.match_options(here)
        choices.append(self.option("stays", N_("Goal"), GOAL, party.goal()))
        if party.four_can_play():
            size = _("of {count}").format(count=party.heat_size())
            choices.append(self.option("seats", N_("Heats"), PAIRS, size, 2))
        return self.with_back(choices + [self.names_choice(here)])

    def _kind_choice(self, image: str, label: str, kind: "type[Contest]", hearts: int) -> Choice:
        def begin() -> None:
            self.party.begin(self.context.rng, kind.KIND, hearts)
            self.navigator.go(routes.party(self.party))

        return Choice(image, label, begin).marked(self.party.estimate(kind, hearts))

    def body(self) -> "list[Cell]":
        party = self.party
        if self.leaf:
            game = party.game()
            words = _("Wins and Final count rounds. Goal counts matches, for winner stays.")
            return middle([[picture(game), _(entry(game).label)]], words)
        lines = (
            _("Winner stays on, first to {wins}").format(wins=party.goal()),
            _("Knockout: lose once and you are out"),
            _("Knockout with a second chance"),
            _("League: all play alike, then a final"),
        )
        rows = [[picture(f"key{slot}"), lines[slot]] for slot in range(len(lines))]
        return [cell((1, 4, 9, 10), rows, LEFT_SIDE)]
