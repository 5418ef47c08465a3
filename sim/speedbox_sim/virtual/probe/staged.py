"""This loads the whole engine, which a title page does without."""

from speedbox.catalog import robots
from speedbox.modes.family import Friends


class Staged(Friends):
    """A match that a scenario has started, passing by the menus."""

    HURRIES = False  # its presses are written for the robots' own timing

    players_named: "list[str]"
    names: "list[str]"

    def has_test_players(self) -> bool:
        return any(name not in robots.NAMES for name in self.players_named)
