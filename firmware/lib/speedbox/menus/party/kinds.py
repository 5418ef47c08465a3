"""Choosing the kind of party starts it. Each kind shows about how long it will take."""

from speedbox.catalog.games import entry
from speedbox.kit.parts import Choice, picture
from speedbox.menus.party.host import HostPage
from speedbox.menus.party.plan import GOAL, PAIRS
from speedbox.party.steps import KNOCKOUT, LEAGUE, STAYS
from speedbox.party.story import contest_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.kit.parts import Cell
    from speedbox.menus.party.evening import Evening


class Kinds(HostPage):
    heading = "What kind?"
    leads_to = ("party.next_up",)

    def choices(self) -> "list[Choice | None]":
        evening, here = self.evening, ("party.kinds", self.evening)
        choices = [
            Choice(image, label, evening.begin, kind, hearts).marked(evening.estimate(kind, hearts))
            for image, label, kind, hearts in (
                ("stays", "Winner", STAYS, 1),
                ("knockout", "Knock", KNOCKOUT, 1),
                ("hearts", "2 lives", KNOCKOUT, 2),
                ("league", "League", LEAGUE, 1),
            )
        ]
        choices.append(Choice(evening.game(), "Game", "games", evening.choose_game, here))
        choices += self.match_options(here[0])
        choices.append(self.option("stays", "Goal", GOAL, evening.goal()))
        if evening.four_can_play():
            choices.append(self.option("seats", "Heats", PAIRS, f"of {evening.heat_size()}", 2))
        return self.with_back(choices + [Choice("letter", "Names", "family", here)])

    def body(self) -> "list[Cell]":
        evening = self.evening
        if self.leaf:
            game = evening.game()
            words = "Wins and Final count rounds. Goal counts matches, for winner stays."
            return self.middle([[picture(game), entry(game).label]], words)
        lines = (
            f"Winner stays on, first to {evening.goal()}",
            "Knockout: lose once and you are out",
            "Knockout with a second chance",
            "League: all play alike, then a final",
        )
        return self.middle([[picture(f"key{slot}"), lines[slot]] for slot in range(len(lines))])


def foresee(app: "Any") -> None:
    for kind in (STAYS, KNOCKOUT, LEAGUE):
        contest_of(kind)


def open_screen(app: "Any", evening: "Evening") -> Kinds:
    evening.forget()  # the last party, which could not be undone into another game
    return Kinds(app, evening, "party.guests")
