"""Every sound effect, synthesised from noise and sine waves.

Each has some energy between 1 and 4 kHz, which is all that a piezo or a tiny speaker gives out.
"""

import io
import wave
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 16_000
Samples = NDArray[np.float64]

_A4_HZ = 440
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def files() -> dict[str, bytes]:
    """By their names in firmware/sounds."""
    effects = {
        "cursor": (_chime("A6", 25), 0.3),
        "choose": (_tune("G5 D6", 40, 70), 0.45),
        "wrong": (_mix([(0, _buzz(233, 80)), (95, _buzz(175, 130))]), 0.45),
        "prize": (_tune("G6 C7 E7", 60, 170), 0.5),
        "deal": (_shuffle_and_deal(), 0.6),
        "count": (_chime("E6", 70), 0.3),
        "go": (_chime("E7", 160) + _chime("E6", 160), 0.4),
        "flip": (_mix([(0, _swish(80, 1)), (70, _snap(45, 2200, 2))]), 0.8),
        "move": (_swish(80, 3), 0.45),
        "pass": (_tune("B5 G5", 55, 80), 0.4),
        "stuck": (_tune("A5 G5 E5", 75, 100), 0.4),
        "slapnow": (_tune("G6 G6 C7", 65, 90), 0.5),
        "slap": (_slap(), 1.0),
        "win": (_tune("C6 E6 G6 C7 - G6 C7", 75, 210), 0.55),
        "goodtry": (_tune("C6 A5 C6 E6", 95, 170), 0.35),  # soft, and it ends going up
    }
    for seat, hz in enumerate((1100, 2300, 1500, 3000), 1):
        effects[f"land{seat}"] = (_snap(60, hz, seat) + 0.5 * _ring(hz / 4, 60), 0.75)
    for step, note in enumerate(("C6", "D6", "E6", "G6", "A6", "C7"), 1):
        effects[f"run{step}"] = (_chime(note, 90), 0.35)
    return {f"{name}.wav": _wav(samples, peak) for name, (samples, peak) in effects.items()}


def _seconds(ms: float) -> Samples:
    return np.arange(round(ms * RATE_HZ / 1000)) / RATE_HZ


def _struck(ms: float, decay: float) -> Samples:
    """The loudness of something hit: up in a millisecond, and down to nothing at the end."""
    time = _seconds(ms)
    gone = time * 1000 / ms
    return np.minimum(1, time * 1000) * np.exp(-decay * gone) * (1 - gone**4)


def _ring(hz: float, ms: float, decay: float = 5) -> Samples:
    return np.sin(2 * np.pi * hz * _seconds(ms)) * _struck(ms, decay)


def _noise(ms: float, middle_hz: float, octaves: float, seed: int) -> Samples:
    white = np.random.RandomState(seed).standard_normal(len(_seconds(ms)))
    hz = np.maximum(1, np.fft.rfftfreq(len(white), 1 / RATE_HZ))
    band = np.exp(-((np.log2(hz / middle_hz) / octaves) ** 2))
    noise = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return noise / np.abs(noise).max()


def _snap(ms: float, hz: float, seed: int) -> Samples:
    """A card's edge hits the table."""
    return _noise(ms, 1.4 * hz, 1.3, seed) * _struck(ms, 6) + 0.35 * _ring(hz, ms, 8)


def _swish(ms: float, seed: int) -> Samples:
    """One card slides over another."""
    swell = np.sin(np.pi * (_seconds(ms) * 1000 / ms) ** 1.5) ** 2
    return 0.5 * _noise(ms, 3200, 1.0, seed) * swell


def _slap() -> Samples:
    palm = _noise(130, 1300, 1.8, 5) * _struck(130, 7)
    return np.tanh(3 * palm + _ring(170, 130))


def _shuffle_and_deal() -> Samples:
    """A riffle that gathers speed, the deck squared up, and a flurry of cards."""
    riffle = [
        (330 * (card / 30) ** 0.75, (0.3 + card / 90) * _snap(14, 2600 + 370 * (card % 4), card))
        for card in range(30)
    ]
    dealt = [
        (450 + 85 * card, _mix([(0, _swish(45, card)), (35, 0.7 * _snap(30, 1800, card))]))
        for card in range(4)
    ]
    return _mix([*riffle, (360, _snap(50, 800, 40)), *dealt])


def _chime(note: str, ms: float) -> Samples:
    hz = _A4_HZ * 2 ** (int(note[1]) - 4 + _SEMITONES[note[0]] / 12)
    overtone = 0.3 * _ring(2 * hz, ms, 6) if 2 * hz < RATE_HZ / 2 else 0
    return _ring(hz, ms, 2.5) + overtone


def _buzz(hz: float, ms: float) -> Samples:
    return np.sum([_ring(hz * odd, ms, 1) / odd**0.5 for odd in range(1, 12, 2)], axis=0)


def _tune(notes: str, beat_ms: float, last_ms: float) -> Samples:
    """A dash is a rest."""
    names = notes.split()
    return _mix(
        (beat * beat_ms, _chime(note, last_ms if beat == len(names) - 1 else 1.4 * beat_ms))
        for beat, note in enumerate(names)
        if note != "-"
    )


def _mix(sounds: Iterable[tuple[float, Samples]]) -> Samples:
    """Each starts after so many milliseconds."""
    delayed = [np.pad(samples, (len(_seconds(ms)), 0)) for ms, samples in sounds]
    longest = max(map(len, delayed))
    return np.sum([np.pad(each, (0, longest - len(each))) for each in delayed], axis=0)


def _wav(samples: Samples, peak: float) -> bytes:
    levels = np.round(samples * peak * 32767 / np.abs(samples).max()).astype("<i2")
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        file.writeframes(levels[: len(levels) // 2 * 2].tobytes())  # the mixer takes them in pairs
    return content.getvalue()
