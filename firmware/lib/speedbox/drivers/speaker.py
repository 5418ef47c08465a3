"""Mixes two sound effects and a voice onto one pin. DMA does the work, so nothing here blocks."""

from array import array

import audiocore
import audiomixer
import audiomp3
import audiopwmio
import board
import digitalio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from speedbox.boards import Board

    Clip = tuple[BinaryIO, int]  # a file of MP3 clips, and where one of them starts

RATE_HZ = const(16_000)
# Two blocks of 10 ms. A sound waits for one or two, so any more would make it late.
_BUFFER_BYTES = const(640)

# The mixer's channels. Effects have 0 and 1.
_SPEECH = const(2)
_HOLD = const(3)
_SLOPE = const(4)

_LEVELS = (0.0, 0.15, 0.35, 0.65, 1.0)
_MOST_WAITING = const(32)
_LOW = const(-32768)
_SLOPE_SAMPLES = const(128)


class Speaker:
    def __init__(self, pins: "Board") -> None:
        self._output = audiopwmio.PWMAudioOut(getattr(board, pins.SPEAKER), quiescent_value=0)
        self._mixer = audiomixer.Mixer(
            voice_count=_SLOPE + 1, buffer_size=_BUFFER_BYTES, channel_count=1, sample_rate=RATE_HZ
        )
        self._channels = self._mixer.voice
        self._buffers = (bytearray(512), bytearray(512))
        self._decoder: audiomp3.MP3Decoder | None = None
        self._waiting: list[Clip | None] = [None] * _MOST_WAITING
        self._said = self._queued = 0

        has_buzzer = getattr(pins, "MAY_HAVE_BUZZER", False)
        self._amplifier = None
        enable = getattr(pins, "AMPLIFIER_ENABLE", None)
        if enable:
            self._amplifier = digitalio.DigitalInOut(getattr(board, enable))
            if has_buzzer:  # a board that has the amplifier pulls this pin down
                self._amplifier.switch_to_input(digitalio.Pull.UP)
                has_buzzer = self._amplifier.value
            self._amplifier.switch_to_output(False)
        self._rest = _Rest(self._mixer) if has_buzzer else None

        self.level = 0.0
        self.has_effects = self.has_voice = False
        self.playing = False  # whether `update` has work to do

    def set_volume(self, volume: int, effects: bool = True, voice: bool = True) -> None:
        """From 0, which leaves the pin low and the amplifier off, to 4."""
        self.has_effects, self.has_voice = effects and volume > 0, voice and volume > 0
        is_on = self.has_effects or self.has_voice
        self.level = _LEVELS[volume]
        for channel in range(_SPEECH + 1):
            self._channels[channel].level = self.level
            if not (self.has_voice if channel == _SPEECH else self.has_effects):
                self._channels[channel].stop()
        if not self.has_voice:
            self.stop_speaking()
        if not is_on:
            self._output.stop()
        elif not self._output.playing:
            self._output.play(self._mixer)
            self.playing = True
        if self._amplifier:
            self._amplifier.value = is_on

    def open_effect(self, channel: int, path: str) -> "audiocore.WaveFile":
        effect = audiocore.WaveFile(path, self._buffers[channel])
        if (effect.sample_rate, effect.channel_count, effect.bits_per_sample) != (RATE_HZ, 1, 16):
            raise ValueError("the mixer takes one format")
        return effect

    def play(self, channel: int, sample: "audiocore.WaveFile | audiomp3.MP3Decoder") -> None:
        """In place of whatever that channel is playing."""
        if self._rest:
            self._rest.end()
        self._channels[channel].play(sample)
        self.playing = True

    def make_ready(self, clip: "Clip") -> None:
        """Call it before `speak`, where allocating is allowed: the decoder takes 35 KB."""
        if not self._decoder:
            clip[0].seek(clip[1])
            self._decoder = audiomp3.MP3Decoder(clip[0])  # type: ignore[call-arg]

    def speak(self, clip: "Clip") -> None:
        """After any others, and not before the next `update`, so that no press waits for it."""
        if self._queued < _MOST_WAITING:
            self._waiting[self._queued] = clip
            self._queued += 1
            self.playing = True

    def stop_speaking(self) -> None:
        self._said = self._queued = 0
        self._channels[_SPEECH].stop()

    def is_sounding(self) -> bool:
        """If so, slow work would leave a gap in the sound."""
        channels = self._channels
        return channels[0].playing or channels[1].playing or channels[_SPEECH].playing

    def update(self, may_speak: bool) -> None:
        if self._said < self._queued:
            if (may_speak or self._said) and not self._channels[_SPEECH].playing:
                self._speak_next()
        elif not self.is_sounding():
            self._said = self._queued = 0
            self.playing = False
            if self._rest and self._output.playing:
                self._rest.begin()

    def _speak_next(self) -> None:
        clip, decoder = self._waiting[self._said], self._decoder
        self._said += 1
        if clip and decoder:
            try:
                clip[0].seek(clip[1])
                decoder.file = clip[0]
                self.play(_SPEECH, decoder)
            except (OSError, RuntimeError, ValueError):
                pass  # a computer is replacing the file


class _Rest:
    """A mixer's silence is a pin that is high half the time, which a piezo or a sounder draws
    current from. This holds it low, and goes there and back on a slope that does not click."""

    def __init__(self, mixer: "audiomixer.Mixer") -> None:
        self._hold, self._slope = mixer.voice[_HOLD], mixer.voice[_SLOPE]
        rise = [_LOW - _LOW * step // _SLOPE_SAMPLES for step in range(_SLOPE_SAMPLES)]
        self._low = _sample([_LOW] * _SLOPE_SAMPLES)
        self._rise = _sample(rise)
        self._fall = _sample([-1 - level for level in rise])  # on top of the low

    def begin(self) -> None:
        if not self._hold.playing:
            self._hold.play(self._low, loop=True)
            self._slope.play(self._fall)

    def end(self) -> None:
        if self._hold.playing:
            self._hold.stop()
            self._slope.play(self._rise)


def _sample(levels: "list[int]") -> "audiocore.RawSample":
    return audiocore.RawSample(array("h", levels), sample_rate=RATE_HZ)
