"""Who sits where: a child of the house, or a robot."""

from speedbox.base.sitters import CHILDREN, ROBOT, level
from speedbox.catalog.robots import BUDDY, LADDER
from speedbox.catalog.rules import rule
from speedbox.catalog.settings import applies
from speedbox.kit.parts import Choice, face, picture
from speedbox.menus.lineup import side
from speedbox.menus.ready import seated
from speedbox.menus.rules import Rules
from speedbox.saved import children
from speedbox.saved.fields import PROGRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from speedbox.catalog.settings import Settings
    from speedbox.kit.parts import Cell


class Seats(Rules):
    heading = "Who's playing?"

    def __init__(self, app: "Any") -> None:
        super().__init__(app, app.saved.settings, self._keep_seats, ("ready",))

    def _keep_seats(self, settings: "Settings") -> None:
        self.saved.settings = settings
        self.settings = self.saved.settings  # two seats bring their handicap back

    def _where(self, seat: int) -> str:
        return side(seat, self.facing) if seat < self.app.board.SEATS else "extra"

    def choices(self) -> "list[Choice | None]":
        choices: list[Choice | None] = [None] * 4
        for seat, sitter in enumerate(seated(self.app, self.settings.seats)):
            where = self._where(seat)
            choice = Choice(face(sitter), where[:1].upper() + where[1:], self._ask, seat, sitter)
            choices[seat] = choice.marked(self.saved.name(sitter))
        if applies("seats", self.settings.game):
            choices.insert(3 if self.settings.seats < 4 else 4, self.rule_choice(rule("seats")))
        return self.with_back(choices[: 4 + (self.settings.seats == 4)])

    def step(self, rule: "Any") -> None:
        """A handicap is a pair's own, so it is no bar to a third seat."""
        self.settings = self.saved.rules(self.settings.game)
        super().step(rule)

    def body(self) -> "list[Cell]":
        return self.middle([[picture("players")]], "Press a face to change it")

    def _ask(self, seat: int, sitter: int) -> None:
        saved = self.saved
        sitters = seated(self.app, self.settings.seats)
        child = min(sitters[:seat] + sitters[seat + 1 :])
        offered = list(range(CHILDREN if seat < self.app.board.SEATS else 0))
        if child < CHILDREN:  # somebody must be left to press the buttons
            levels = [each for each in LADDER if children.is_open(saved, child, saved.game(), each)]
            robots = [ROBOT + each for each in levels + [BUDDY]]
            offered = robots + offered if level(sitter) else offered + robots
        choices = [Choice(face(one), saved.name(one), self._seat, seat, one) for one in offered]
        about = [[face(sitter)], [picture(self._where(seat)), saved.name(sitter)]]
        self.app.go("pick", "Who sits here?", about, choices, ("seats",))

    def _seat(self, seat: int, sitter: int) -> None:
        saved, lone_seat = self.saved, self.saved.lone_seat
        if seat == lone_seat:
            saved.set_lone_child(seat, sitter)
        elif sitter < CHILDREN or (seat >= 2 and lone_seat < 0):
            if lone_seat >= 0:  # a friend takes a robot's place
                saved.seat(lone_seat, saved.lone_child(lone_seat))
                saved.lone_seat = -1
            saved.seat(seat, sitter)
        else:
            if lone_seat < 0:  # a robot takes a friend's place
                saved.lone_seat = lone_seat = 1 - seat
                saved.set_lone_child(lone_seat, saved.seating()[lone_seat])
            saved.write(PROGRESS + saved.lone_child(lone_seat), children.ROBOT_LEVEL, level(sitter))


open_screen = Seats
