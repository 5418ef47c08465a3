"""What page/sound.js is to play: the mixer's clips, and words in a language that has none."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a restart loads the firmware afresh, so none of it is kept here
    from collections.abc import Sequence

    from speedbox.app.loop import App
    from speedbox.saved.state import Saved
    from speedbox_sim.virtual.standins.pins import Wiring

_HUSH: "list[object]" = ["hush"]


def with_names(words: str, sitters: "Sequence[int]", saved: "Saved") -> str:
    said, *rest = words.split("{")
    for at, part in enumerate(rest):
        said += (saved.name(sitters[at]) if at < len(sitters) else "") + part.partition("}")[2]
    return said


class Hearing:
    """One of the firmware's listeners to cues."""

    def __init__(self) -> None:
        self._app: App | None = None
        self._orders: list[list[object]] = []
        self._is_reading = False

    def take(self, app: "App | None", wiring: "Wiring") -> "list[list[object]]":
        """The `Order`s of page/sound.js since the last call."""
        if app is not self._app:
            self._app = app
            if app:
                app.context.cues.listeners.append(self)  # type: ignore[arg-type]
        if not (app and app.speaker.has_voice):
            self._hush()
        orders, self._orders = self._orders, []
        while wiring.sounds:
            _ms, channel, name, level, data = wiring.sounds.popleft()
            if name.endswith(".wav"):
                orders.append(["effect", channel, level, name])
            elif name:
                orders.append(["clip", channel, level, data.hex()])  # base 64 takes 50 ms here
            else:
                orders.append(["stop", channel])
        return orders

    def prepare(self, phrases: "Sequence[str]") -> None:
        pass

    def on_cue(self, cue: int, seat: int) -> None:
        from speedbox.base import cues

        if cue in (cues.SCREEN, cues.HUSH):
            self._hush()

    def on_words(self, words: str, sitters: "Sequence[int]") -> None:
        from speedbox.base.words import ENGLISH, language

        app = self._app
        if app and app.speaker.has_voice and language() != ENGLISH:
            said = with_names(words, sitters, app.saved)
            self._orders.append(["read", language(), app.speaker.level, said])
            self._is_reading = True

    def _hush(self) -> None:
        if self._is_reading:
            self._is_reading = False
            self._orders.append(_HUSH)
