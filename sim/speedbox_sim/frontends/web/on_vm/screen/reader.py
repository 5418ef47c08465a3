"""Puts the felt's cues, and whose turn it is at a party, into words, for a screen reader."""

from speedbox.base import cues
from speedbox.base.words import N_, _
from speedbox_sim.frontends.web.on_vm.hearing import with_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from speedbox.app.loop import App
    from speedbox.play.table import TableScreen

_LINES = {
    cues.PLAY: N_("{name} plays {card}."),
    cues.MISPLAY: N_("{name} slips."),
    cues.PASS: N_("{name} passes."),
    cues.SLAP: N_("{name} slaps."),
}


class Reader(cues.Listener):
    def __init__(self, app: "App") -> None:
        self._app = app
        self.lines: list[str] = []

    def on_words(self, words: str, sitters: "Sequence[int]") -> None:
        if self._app.screen.name == "next_up":
            self.lines.append(with_names(words, sitters, self._app.saved))

    def on_cue(self, cue: int, seat: int) -> None:
        screen: TableScreen = self._app.screen  # type: ignore[assignment]
        if screen.name != "table" or not (cue in _LINES or cue in (cues.GO, cues.FLIP)):
            return
        from speedbox.play.felt.wording import card_name

        game, top = screen.match.game, screen.view.recall.top
        if cue not in _LINES:
            cards = ", ".join([card_name(top(pile)) for pile in game.targets if pile.count])
            self.lines.append(_("In the middle: {cards}.").format(cards=cards))
        elif seat >= 0:
            name = screen.mode.name(seat)
            card = card_name(top(game.played_on)) if cue == cues.PLAY else ""
            self.lines.append(_(_LINES[cue]).format(name=name, card=card))
