"""How everyone stands: while the party is on, and on the podium at its end."""

from micropython import const

from speedbox.base import cues
from speedbox.base.keys import FACINGS, SLOTS
from speedbox.base.words import N_, _
from speedbox.menus.party.host import HostPage, crowd
from speedbox.party.steps import KNOCKOUT, STAYS, everyone_in
from speedbox.ui import routes
from speedbox.ui.parts import BOTTOM, TOP, Choice, cell, face, picture
from speedbox.ui.scene import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.party.contest import Contest
    from speedbox.party.party import Party
    from speedbox.ui.context import Context
    from speedbox.ui.layout import Layout
    from speedbox.ui.parts import Cell, Part
    from speedbox.ui.scene import Mark


_MOST_STARS = const(5)  # higher scores are scaled down to this many
_BANDS = N_("Out"), N_("Last chance"), N_("Unbeaten")  # by hearts

_BRACKET, _TO_COME = N_("Bracket"), N_("To come")
_BEST, _THE_REST = N_("Scores"), N_("More scores")
_ROWS = const(8)
_FEW = const(4)  # this many have room for large faces
_GAP = const(8)
_BAND_PX = const(40)  # for a face among others, with its share of the signs between them

_COLUMNS = ((3, 4), (1, 2), (7, 2))  # of each step, and how many it spans
_MOST_ON_A_STEP = const(8)  # more than this are simply everyone else


def _score(contest: "Contest", one: int, has_room: bool) -> "list[Part]":
    """A number, which may be empty, and pictures. In winner stays, hollow stars show the goal."""
    points = contest.points[one]
    number = "" if contest.KIND == KNOCKOUT else str(points)
    if one in contest.gone:
        return [number, picture("mini_forfeit")]
    if contest.KIND == KNOCKOUT:
        return [number, picture(f"hearts{contest.hearts(one)}")]
    if contest.KIND == STAYS and has_room:
        count = min(contest.goal, _MOST_STARS)
        won = points * count // contest.goal
        return [number] + [picture("star" if star < won else "no_star") for star in range(count)]
    stars = -(-points * _MOST_STARS // max(_MOST_STARS, max(contest.points)))
    return [number, picture(f"stars{stars}")] if stars else [number]


def _together(heat: "list[int]", sign: str = "versus") -> "list[Part]":
    return [part for one in heat for part in (picture(sign), face(one, "mini"))][1:]


def _by_hearts(knockout: "Contest", faces_a_row: int) -> "list[list[Part]]":
    """Two lives make no tree. Each number of hearts has its matches, and then the rest."""
    heats = knockout.heats()
    drawn = everyone_in(heats)
    groups = heats + [[one] for one in knockout.players if one not in drawn]
    rows: list[list[Part]] = []
    for hearts in (2, 1, 0):
        band = [group for group in groups if knockout.hearts(group[0]) == hearts]
        if band:
            rows.append([picture(f"hearts{hearts}"), _(_BANDS[hearts])])
        left = 0
        for group in band:
            if len(group) > left:
                rows.append([])
                left = faces_a_row
            rows[-1] += _together(group, "versus_next" if [group] == heats[:1] else "versus")
            rows[-1] += [" "] * (len(group) > 1)
            left -= len(group)
    return rows


class Scores(HostPage):
    """Leaves for a knockout's bracket, for how everyone stands, and for the matches to come."""

    def __init__(self, context: "Context", party: "Party") -> None:
        super().__init__(context, party)
        self._contest = contest = party.contest
        self._leaves = [_BRACKET] * (contest.KIND == KNOCKOUT) + [_BEST]
        self._leaves += [_THE_REST] * (len(contest.players) > _ROWS)
        self._leaves += [_TO_COME] * bool(contest.queue)

    def choices(self) -> "list[Choice | None]":
        return self.with_back(()) * len(self._leaves)

    def heading(self) -> str:
        contest, leaf = self._contest, self._leaves[self.leaf]
        if leaf == _BEST and contest.KIND == STAYS:
            return _("First to {wins}").format(wins=contest.goal)
        return _(leaf)

    def body(self) -> "list[Cell]":
        contest = self._contest
        if self.leaf or contest.KIND != KNOCKOUT or contest.goal == 1:
            return []
        _left, _top, width, height = self._area()
        rows = _by_hearts(contest, width // _BAND_PX)
        return [cell((0, 4, 10 if width < height else 8, 20), rows, TOP)]

    def compose(self, layout: "Layout") -> None:
        super().compose(layout)
        contest, leaf = self._contest, self._leaves[self.leaf]
        if leaf == _TO_COME:
            layout.scene.marks += self._table(self._matches())
        elif leaf != _BRACKET:
            layout.scene.marks += self._table(self._standings(0 if leaf == _BEST else _ROWS))
        elif contest.goal == 1:  # no other party waits for this code to load
            from speedbox.menus.party.bracket import BracketDrawing
            from speedbox.party.knockout import whole_bracket

            painter, facing, name = self.context.painter, FACINGS[self.facing], self.saved.name
            drawing = BracketDrawing(painter, facing, self._area(), whole_bracket(contest), name)
            layout.scene.marks += drawing.marks

    def _area(self) -> "tuple[int, int, int, int]":
        """Under the heading. Back stands beside it on a wide page, and under it on a tall one."""
        width, height = self.context.painter.size(FACINGS[self.facing])
        top = min(width, height) // 6
        if width < height:
            return 0, top, width, height * 4 // 5 - top
        return 0, top, width - width // SLOTS, height - top

    def _standings(self, first: int) -> "list[list[Part]]":
        contest, rows = self._contest, []
        places, are_few = contest.places(), len(contest.players) <= _FEW
        for one in everyone_in(places)[first : first + _ROWS]:
            score = _score(contest, one, are_few)
            if one in places[0] and contest.is_over():
                score[1:] = [picture("mini_crown")]
            rows.append([face(one, "face" if are_few else "mini"), self.saved.name(one)] + score)
        return rows

    def _matches(self) -> "list[list[Part]]":
        heats, name = self._contest.heats()[:_ROWS], self.saved.name
        if self._contest.size > 2:
            return [_together(heat) for heat in heats]
        return [
            [part for one in heat for part in (picture("versus"), face(one, "mini"), name(one))][1:]
            for heat in heats
        ]

    def _table(self, rows: "list[list[Part]]") -> "list[Mark]":
        """In columns as wide as their widest parts, which a page's even grid cannot give."""
        measure, facing = self.context.painter.measure, FACINGS[self.facing]
        parts = [[(TEXT, p) if isinstance(p, str) else p[:2] for p in row] for row in rows]
        sizes = [[measure(*part) for part in row] for row in parts]
        widths = [0] * max([len(row) for row in rows])
        for row in sizes:
            for at, size in enumerate(row):
                widths[at] = max(widths[at], size[0])
        _left, y, room, _height = self._area()
        while sum(widths) > room:  # the last stars give way to a long name
            widths.pop()
        gap = min(_GAP, (room - sum(widths)) // len(widths))
        left, marks = (room - sum(widths) - gap * (len(widths) - 1)) // 2, []
        for row_parts, row in zip(parts, sizes):
            x, tall = left, max([size[1] for size in row])
            for (kind, what), (width, height), column in zip(row_parts, row, widths):
                if what:
                    marks.append((facing, x, y + (tall - height) // 2, width, height, kind, what))
                x += column + gap
            y += tall
        return marks


class Podium(HostPage):
    """The champion, and those who came next. Those who are level share a step."""

    deaf_ms = 1500  # the finalists may still be hitting buttons

    def __init__(self, context: "Context", party: "Party") -> None:
        super().__init__(context, party, routes.title())
        self._places = party.contest.places()

    def start(self) -> None:
        if self.party.has_just_ended and self.context.observer:
            for champion in self._places[0]:
                self.context.observer.on_champion(champion)
        self.party.has_just_ended = False
        self.context.cues.send(cues.WIN)
        for champion in self._places[0]:
            if len(self._places[0]) > 1:
                self.context.cues.say(_("{name} shares the crown!"), (champion,))
            else:
                self.context.cues.say(_("{name} is the champion!"), (champion,))

    def choices(self) -> "list[Choice | None]":
        party = self.party
        return [
            None,  # the button that the finalists have been pressing to go on
            Choice("standings", "Scores", routes.scores(party)),
            Choice("setup", "Change", routes.changes(party)),
            Choice("party", "New", routes.guests(party)),
            Choice("home", "Home", routes.title()),
        ]

    def heading(self) -> str:
        champions = self._places[0]
        if len(champions) > 1:
            return _("Joint champions!")
        return _("Champion {name}!").format(name=self.saved.name(champions[0]))

    def body(self) -> "list[Cell]":
        played, place = self.party.contest.played, 0
        cells: list[Cell] = []
        confetti = [cell((at, 4, 1, 4), [[picture("confetti")]], TOP) for at in (0, 9)]
        for level in self._places:
            shown = [one for one in level if played[one] or not place]
            if shown and place < len(_COLUMNS) and (len(shown) <= _MOST_ON_A_STEP or not place):
                column, span = _COLUMNS[place]
                cells.append(cell((column, 4, span, 12), self._step(place, shown), BOTTOM))
                if place and len(shown) > 1:
                    confetti = []  # they need its room
            place += len(shown)
        return cells + confetti

    def _step(self, place: int, level: "list[int]") -> "list[list[Part]]":
        rows = [[face(one, "face" if place else "happy") for one in level]]
        if len(level) > 2:
            rows = crowd(level, 3 if place else 4)
        if not place and len(rows) < 3:
            rows.insert(0, [picture("mini_crown")])
        names = " ".join([self.saved.name(one) for one in level])
        return rows + [[picture(f"step{place}")], [names if len(names) <= 8 else " "]]
