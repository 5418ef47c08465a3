"""The page before a linked match. Either child picks the game and rules, and both agree to deal."""

from speedbox.base.sitters import CHILDREN
from speedbox.base.words import _
from speedbox.catalog.games import entry
from speedbox.link.meeting import for_two_screens
from speedbox.link.page import LinkPage
from speedbox.link.session import Session
from speedbox.menus.lineup import handicap_note, resume_words, rule_words
from speedbox.ui import routes
from speedbox.ui.parts import Choice, cell, face, given, picture, sitter_choice, tick, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.ui.context import Context
    from speedbox.ui.parts import Cell, Rows


class Lobby(LinkPage):
    name = "link"

    def __init__(self, context: "Context", session: "Session | None") -> None:
        assert context.cable
        session = session or Session(
            context, context.cable, for_two_screens(context.saved.settings)
        )
        super().__init__(context, session)
        self._meeting = session.meeting

    def heading(self) -> str:
        return _(entry(self._meeting.settings.game).label)

    def choices(self) -> "list[Choice | None]":
        meeting, agree, here = self._meeting, self.session.agree, routes.link(self.session)
        rules = routes.rules(meeting.settings, meeting.offer, here, (), self.session.mode)
        choices: list[Choice | None] = [
            Choice("play", "Deal!", given(agree, False)),
            Choice(meeting.settings.game, "Game", routes.games(self._pick_game, here)),
            Choice(face(meeting.mine.child), "Me", self._ask_who),
            Choice("rules", "Rules", rules),
        ]
        if meeting.problem():
            choices[0] = None
        elif meeting.to_resume():
            choices[0] = Choice("restart", "Deal!", given(agree, False))
            choices.insert(0, Choice("resume", "Resume", given(agree, True)))
        return self.with_back(choices)

    def back(self) -> None:
        self.session.leave()

    def _pick_game(self, game: str) -> None:
        if game != self._meeting.settings.game:
            self._meeting.offer(for_two_screens(self.saved.rules(game)))

    def _ask_who(self) -> None:
        among = [
            sitter_choice(self.saved, child, given(self._seat, child)) for child in range(CHILDREN)
        ]
        about, here = [[face(self._meeting.mine.child)]], routes.link(self.session)
        self.navigator.go(routes.pick(_("Who sits here?"), about, among, here))

    def _seat(self, child: int) -> None:
        self.saved.set_lone_child(0, child)
        self._meeting.seat_child(child)

    def body(self) -> "list[Cell]":
        session, problem = self.session, self._meeting.problem()
        seat, lockstep = session.mode.own_seat, session.lockstep
        other: Rows = [[picture("watch")]]
        if lockstep and not session.is_lost():
            other = self._portrait(1 - seat, lockstep.their_vote == session.mode.vote)
        lines = [wrapped(rule_words(session.mode), True), wrapped(self._note())]
        return [
            cell((1, 4, 3, 6), self._portrait(seat, session.agreed_to is not None)),
            cell((4, 4, 2, 6), [[picture("warning" if problem else "linked")]]),
            cell((6, 4, 3, 6), other),
            cell((0, 10, 10, 6), [wrapped(problem)] if problem else lines),
        ]

    def _portrait(self, seat: int, has_agreed: bool) -> "Rows":
        mode = self.session.mode
        shown = face(mode.fixture.sitters[seat], "happy" if has_agreed else "face")
        return [[shown, tick(True)] if has_agreed else [shown], [mode.name(seat)]]

    def _note(self) -> str:
        session, mode, meeting = self.session, self.session.mode, self._meeting
        if not session.lockstep:
            return session.news or _("Choose Link on the other box too")
        if session.is_lost():
            return self.lost_words()
        last = meeting.to_resume()
        if last and session.lockstep.their_vote not in (0, mode.vote):
            words = _("{name} wants to resume")
            if mode.fixture.checkpoint:
                words = _("{name} wants to start again")
            return words.format(name=session.other_name())
        if last and mode.fixture.checkpoint:
            scores = last.scores
            return resume_words(bytes((scores[mode.own_seat], scores[1 - mode.own_seat])))
        return handicap_note(mode) or self.vote_words()
