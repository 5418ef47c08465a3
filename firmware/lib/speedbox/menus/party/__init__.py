"""A party's pages. They hand one `Evening` from page to page, so that it is read only once."""

from speedbox.party.steps import PLAYED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def foresee(app: "Any") -> "Any":
    from speedbox.menus.party.evening import Evening

    evening = Evening(app)
    if evening.story.candidates(PLAYED):
        evening.next_match()  # whose settings are then at hand
    return evening


def open_screen(app: "Any", evening: "Any" = None) -> None:
    """Passes on to whichever page the party has come to."""
    if not evening:
        from speedbox.menus.party.evening import Evening

        evening = app.foreseen or Evening(app)
        evening.take_up()
        if evening.story.steps and app.driver >= 2:
            app.driver = 0  # a crowd reads a page better along the box than across it
    if not evening.story.steps:
        app.go("party.guests", evening)
    else:
        app.go("party.podium" if evening.story.contest.is_over() else "party.next_up", evening)
