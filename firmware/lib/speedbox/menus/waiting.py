"""The matches that were left unfinished, one at a time, whatever has been chosen since."""

from speedbox.base.sitters import PEOPLE
from speedbox.base.words import _
from speedbox.menus.lineup import Lineup, resume_words
from speedbox.menus.ready import family_match
from speedbox.modes.family import Ladder
from speedbox.saved import unfinished
from speedbox.ui import routes
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.base.fixture import Fixture
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell


class _Place:
    """One match's place in the list, and the ways on from it."""

    def __init__(self, context: "Context", found: "list[unfinished.Waiting]", at: int) -> None:
        self._context = context
        self._at, self._count = at, len(found)
        self.match = found[at]

    def heading(self) -> str:
        return _("Waiting: {number} of {count}").format(number=self._at + 1, count=self._count)

    def choices(self, people: "Sequence[int]") -> "list[Choice | None]":
        about, here = (picture("mini_erase"),), routes.waiting(self._at)
        ask = routes.confirm(about, _("Forget it?"), self._forget, here, people)
        onward = Choice("skip", "Next", routes.waiting(self._at + 1))
        return [onward if self._count > 1 else None, Choice("erase", "Forget", ask)]

    def _forget(self) -> None:
        self._context.saved.put(self.match.field, b"")
        self._context.navigator.go(routes.waiting(self._at))


class Resumable(Lineup):
    def __init__(self, context: "Context", place: _Place, fixture: "Fixture") -> None:
        saved, sitters = context.saved, fixture.sitters
        settings = saved.with_handicap(fixture.settings, sitters)
        mode = family_match(saved, settings, sitters, fixture.mode == Ladder.NAME)
        super().__init__(context, mode, routes.ready())
        self._place = place

    def heading(self) -> str:
        return self._place.heading()

    def choices(self) -> "list[Choice | None]":
        others = self._place.choices(self.mode.people() or (self.facing,))
        return self.with_back([self.deal_choice()] + others)


class Unplaced(Menu):
    """It is not known who was playing, or this box has too few seats for them."""

    def __init__(self, context: "Context", place: _Place) -> None:
        super().__init__(context, routes.ready())
        self._place = place

    def heading(self) -> str:
        return self._place.heading()

    def choices(self) -> "list[Choice | None]":
        return self.with_back([None] + self._place.choices((0, 1)))

    def body(self) -> "list[Cell]":
        rows = (picture("resume"),), (resume_words(self._place.match.scores),)
        return middle(rows, _("Choose its players and rules again to go on"))


def waiting(context: "Context", at: int) -> "Menu | None":
    found = unfinished.waiting(context.saved)
    if not found:
        context.navigator.go(routes.ready())
        return None
    place = _Place(context, found, at % len(found))
    fixture = place.match.fixture()
    if not fixture or any([one < PEOPLE for one in fixture.sitters[context.status.seats :]]):
        return Unplaced(context, place)
    return Resumable(context, place, fixture)
