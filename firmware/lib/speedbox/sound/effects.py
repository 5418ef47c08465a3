"""Plays a sound effect for each cue. The simulator's `build.sounds` makes them."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from speedbox.base import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from audiocore import WaveFile

    from speedbox.drivers.speaker import Speaker

FOLDER = "/sounds"

# An effect cuts off the one before on its channel, and sounds along with the other channel's.
_CARDS = const(0)
_NOTES = const(1)

# For each channel, the effect of each cue.
_EFFECTS = (
    {
        cues.DEAL: "deal",
        cues.FLIP: "flip",
        cues.MOVE: "move",
        cues.STUCK: "stuck",
        cues.SLAP: "slap",
    },
    {
        cues.CURSOR: "cursor",
        cues.CHOOSE: "choose",
        cues.REFUSE: "wrong",
        cues.PRIZE: "prize",
        cues.COUNT: "count",
        cues.GO: "go",
        cues.FLIP: "go",
        cues.MISPLAY: "wrong",
        cues.PASS: "pass",
        cues.SLAP_NOW: "slapnow",
        cues.WIN: "win",
        cues.GOOD_TRY: "goodtry",
    },
)
_LANDINGS = ("land1", "land2", "land3", "land4")  # by seat
_RUN = ("run1", "run2", "run3", "run4", "run5", "run6")
_RUN_MS = const(2500)  # a seat's next card this soon, with nobody's in between, makes a run


def names(channel: int) -> "tuple[str, ...]":
    return tuple(_EFFECTS[channel].values()) + (_RUN if channel else _LANDINGS)


class Effects(cues.Listener):
    def __init__(self, speaker: "Speaker") -> None:
        self._speaker = speaker
        self._opened: dict[str, WaveFile] = {}
        self._in_round = False  # where opening a file would allocate
        self._runner = -1
        self._run = self._played_at = 0

    def prepare(self, phrases: "Sequence[str]") -> None:
        for channel in (_CARDS, _NOTES):
            for name in names(channel):
                self._open(channel, name)
        self._in_round = True

    def on_cue(self, cue: int, seat: int) -> None:
        if cue == cues.SCREEN and self._in_round:
            self._in_round, self._opened = False, {}  # they take 5 KB, which the pages need
        if not self._speaker.has_effects:
            return
        if cue == cues.PLAY:
            self._play(_CARDS, _LANDINGS[seat])
            return self._climb(seat)
        if cue == cues.MISPLAY and seat == self._runner or cue == cues.FLIP:
            self._runner = -1
        for channel in (_CARDS, _NOTES):
            if cue in _EFFECTS[channel]:
                self._play(channel, _EFFECTS[channel][cue])

    def _climb(self, seat: int) -> None:
        ticks = ticks_ms()
        if seat == self._runner and 0 <= ticks_diff(ticks, self._played_at) <= _RUN_MS:
            self._play(_NOTES, _RUN[self._run])
            self._run = min(self._run + 1, len(_RUN) - 1)
        else:
            self._run = 0
        self._runner, self._played_at = seat, ticks

    def _play(self, channel: int, name: str) -> None:
        if not self._in_round:
            self._open(channel, name)
        if name in self._opened:
            self._speaker.play(channel, self._opened[name])

    def _open(self, channel: int, name: str) -> None:
        """An effect that is missing, or that its owner has saved in another format, is silent."""
        if name not in self._opened:
            try:
                self._opened[name] = self._speaker.open_effect(channel, f"{FOLDER}/{name}.wav")
            except (OSError, ValueError):
                pass
