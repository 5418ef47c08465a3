"""The kinds of play that count for nothing."""

from speedbox.ui import routes
from speedbox.ui.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.navigator import Route


class Demonstration(Mode):
    """Robots play on an idle title, until any button is pressed."""

    NAME = "demo"
    watched = True

    def home(self) -> "Route":
        return routes.title()


class LessonStep(Mode):
    """It is `watched` first, and then tried."""

    NAME = "lesson"
