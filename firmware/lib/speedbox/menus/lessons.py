"""Chooses a game to learn."""

from speedbox.menus.games import Games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_screen(app: "Any") -> Games:
    page = Games(app, lambda game: app.go("lesson", game, False), ("title",))
    page.heading, page.sign = "Learn to play", "learn"
    page.leads_to = ("lesson",)
    return page
