"""The link's pages: before a match, while it is stopped, and after each round."""

from speedbox.base.keys import SLOTS
from speedbox.base.sitters import CHILDREN
from speedbox.base.words import _
from speedbox.catalog.games import entry
from speedbox.engine import phases
from speedbox.link.lockstep import GO_ON
from speedbox.link.meeting import for_two_screens
from speedbox.link.session import Session
from speedbox.menus.lineup import handicap_note, resume_words, rule_words
from speedbox.play.result import Outcome
from speedbox.ui import routes
from speedbox.ui.page import Menu, middle
from speedbox.ui.parts import Choice, cell, face, given, picture, sitter_choice, tick, wrapped
from speedbox.ui.screen import RESULT_OPEN_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.ui.context import Context
    from speedbox.ui.layout import Layout
    from speedbox.ui.parts import Cell, Rows


_BETWEEN_CHOICES = (2, 17, 6, 7)


class LinkPage(Menu):
    """What the link's pages share: one reader, at seat 1's buttons, and news from the other box."""

    nap_s = 0.001  # a longer one would make the other box's clock seem late

    def __init__(self, context: "Context", session: "Session") -> None:
        context.navigator.driver = 0
        super().__init__(context)
        self.session = session
        self._shown: object = None

    def state(self) -> object:
        """The page is drawn again whenever this changes."""
        session, lockstep = self.session, self.session.lockstep
        votes = lockstep and (lockstep.wish, lockstep.their_vote, lockstep.is_held)
        return session.mode, session.agreed_to, session.is_lost(), session.is_over, votes

    def lost_words(self) -> str:
        return _("The link is lost. Waiting for {name}").format(name=self.session.other_name())

    def vote_words(self) -> str:
        """Who is ready to go on, if only one is."""
        lockstep, name = self.session.lockstep, self.session.other_name()
        if lockstep and lockstep.wish:
            return _("Waiting for {name}").format(name=name)
        return _("{name} is ready").format(name=name) if lockstep and lockstep.their_vote else ""

    def press(self, seat: int, button: int) -> None:
        if seat == 0:
            super().press(seat, button)

    def touch(self, seat: int, gesture: int) -> None:
        """It never turns round."""

    def _readers(self) -> "list[tuple[int, int]]":
        return []

    def tick(self) -> bool:
        if self.state() != self._shown:
            self._shown = self.state()
            self.refresh()
        return super().tick()


class Lobby(LinkPage):
    """Either child picks the game and rules, and both agree to deal."""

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


class LinkPause(LinkPage):
    """Covers the cards: for a pause, while the link is lost, or if the tables differ."""

    name = "pause"
    deaf_ms = 800  # it comes unasked, to a child who is pressing cards

    def __init__(self, context: "Context", session: "Session") -> None:
        super().__init__(context, session)
        assert session.lockstep
        self._lockstep = session.lockstep
        self.mode, self.match = session.mode, session.lockstep.match

    def state(self) -> object:
        return super().state(), self._lockstep.has_differed

    def heading(self) -> str:
        return _("Stopped") if self._lockstep.has_differed else _("Paused")

    def choices(self) -> "list[Choice | None]":
        lockstep, home = self._lockstep, Choice("home", "Home", self.session.leave)
        if lockstep.has_differed:
            return [Choice("linked", "Link", self.session.start_again), None, None, None, home]
        play_on = Choice("play", "Play on", self.back) if lockstep.is_held else None
        if play_on and lockstep.wish:
            play_on.marked(tick(True))
        volume, muted, _light = self.saved.comfort()
        is_heard = volume and not muted
        sound = Choice("volume" if is_heard else "mute", "Sound", self.context.status.toggle_sound)
        assert self.match
        help = routes.help(self.session.mode, self.match, routes.link_pause(self.session))
        return [
            play_on,
            Choice("learn", "Help", help) if not lockstep.wish else None,
            sound.marked(tick(is_heard)),
            None,
            home,
        ]

    def back(self) -> None:
        self._lockstep.wish = GO_ON

    def body(self) -> "list[Cell]":
        if self._lockstep.has_differed:
            words = _("The two tables differ, so this round does not count")
            return middle([[picture("warning")]], words)
        if self.session.is_lost():
            return middle([[picture("unlinked")]], self.lost_words())
        return middle([[picture("linked")]], self.vote_words() or _("Both choose Play on"))

    def tick(self) -> bool:
        if self._lockstep.is_confirmed and not self._lockstep.has_differed:
            self.navigator.go(routes.link_result(self.session))
            return True
        return super().tick()


class LinkResult(LinkPage):
    """The end of a linked round or match, which both boxes are known to have reached."""

    name = "result"
    deaf_ms = RESULT_OPEN_MS
    match: "Match"
    _wants_out = False

    def __init__(self, context: "Context", session: "Session") -> None:
        super().__init__(context, session)
        assert session.lockstep and session.lockstep.match
        self._lockstep = session.lockstep
        self.mode, self.match = session.mode, session.lockstep.match

    def start(self) -> None:
        match, say = self.match, self.context.cues.say
        if match.champion == self.session.mode.own_seat:
            say(_("You win!"))
        elif match.champion < 0 and match.gainer == self.session.mode.own_seat:
            say(_("Your round!"))

    def choices(self) -> "list[Choice | None]":
        first: Choice | None = None
        if self.session.is_over:
            first = Choice("linked", "Link", self.session.start_again)
        elif not self._lockstep.wish and self.match.phase == phases.OVER:
            first = Choice("restart", "Again", self._go_on)
        elif not self._lockstep.wish:
            first = Choice("play", "Next", self._go_on)
        home = Choice("home", "Home", self.session.leave) if self._may_leave() else None
        return [first, None, None, None, home]

    def press(self, seat: int, button: int) -> None:
        """Any button that has no picture over it does what the first one does."""
        super().press(seat, button if button < SLOTS and self.labels(0)[button] else 0)

    def _go_on(self) -> None:
        self._lockstep.wish = GO_ON

    def _may_leave(self) -> bool:
        return self._wants_out or self.match.phase == phases.OVER or self.session.is_lost()

    def back(self) -> None:
        """In the middle of a match, the first press only offers Home."""
        if self._may_leave():
            self.session.leave()
        self._wants_out = True
        self.refresh()

    def compose(self, layout: "Layout") -> None:
        session = self.session
        outcome = Outcome(session.mode, self.match, 0, self.context.status.notice)
        note = self.lost_words() if session.is_lost() else self.vote_words()
        words = wrapped(session.news if session.is_over else note)
        layout.choices(0, self.offered(0))
        layout.cells(
            0, outcome.whole(session.mode.own_seat, False) + [cell(_BETWEEN_CHOICES, [words])]
        )
