"""The synthetic voice. docs/sound.md installs its tools, which are never dependencies."""

import functools
import io
import re
import wave

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

from speedbox_sim.build.sounds import clips
from speedbox_sim.build.sounds.effects import RATE_HZ, Samples
from speedbox_sim.formats.phrasebook import Clip

_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_STYLE = SynthesisConfig(length_scale=1.05, noise_scale=0.5, noise_w_scale=0.6)
_BETWEEN_SENTENCES_S = 0.2
_FEW_WORDS = 3
_RUN_UP = "She said, at last."
_SPELLINGS = {"9s": "nines"}
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]

_JUDGE = "facebook/wav2vec2-base-960h"  # not the recogniser that the result is measured by
_MOST_TAKES = 4
_CLEAR = 0.15


def say(words: str) -> Clip:
    """No two takes are the same, and a word or two on their own often come out slurred."""
    if len(words.split()) > _FEW_WORDS:
        return _take(words)
    takes = [_take(words)]
    while len(takes) < _MOST_TAKES and _doubt(takes[-1]) > _CLEAR:
        takes.append(_take(words))
    return min(takes, key=_doubt)


@functools.cache
def _doubt(clip: Clip) -> float:
    """How unlike its words it sounds, for each letter, to a small recogniser."""
    processor, model = _judge()
    spoken = re.sub(r"\d+", lambda number: _NUMBERS[int(number[0]) - 1], _as_read(clip.words))
    letters = re.sub("[^A-Z' ]", "", spoken.upper()) + "|"  # it ends every word so
    sound = np.pad(clips.read(io.BytesIO(clip.mp3)), RATE_HZ // 8)
    heard = processor(audio=sound, text=letters, sampling_rate=RATE_HZ, return_tensors="pt")
    with torch.no_grad():
        return float(model(**heard).loss) / len(letters)


def _take(words: str) -> Clip:
    voice, content = _voice(), io.BytesIO()
    rate = voice.config.sample_rate
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        for phonemes in voice.phonemize(_as_read(words)):
            sentence = np.pad(_sentence(phonemes), (0, int(rate * _BETWEEN_SENTENCES_S)))
            file.writeframes((sentence / np.abs(sentence).max() * 32767).astype("<i2").tobytes())
    content.seek(0)
    return clips.clip(words, clips.read(content))


def _sentence(phonemes: list[str]) -> Samples:
    """The model has learnt few short sentences, so one gets a run-up, which is then cut off."""
    voice = _voice()
    run_up = [*voice.phonemize(_RUN_UP)[0], " "] if phonemes.count(" ") < _FEW_WORDS else []
    ids = voice.phonemes_to_ids(run_up + phonemes)
    sound, lengths = voice.phoneme_ids_to_audio(ids, _STYLE, include_alignments=True)
    cut = len(voice.phonemes_to_ids(run_up[:-1])) - 1 if run_up else 0  # in the pause
    return np.asarray(sound[lengths[:cut].sum() :], float)


def _as_read(words: str) -> str:
    """Capitals would be spelt out, and a phrase with no stop trails off."""
    text = re.sub(r"\b[A-Z]{2,}\b", lambda word: word[0].lower(), words).strip(" ,:")
    text = text.removeprefix("'s ")  # it cannot be said apart from the name before it
    text = re.sub(r"\w+", lambda word: _SPELLINGS.get(word[0], word[0]), text)
    return text if text[-1] in ".!?" else text + ("," if words.endswith(" ") else ".")


@functools.cache
def _judge() -> tuple[Wav2Vec2Processor, Wav2Vec2ForCTC]:
    return Wav2Vec2Processor.from_pretrained(_JUDGE), Wav2Vec2ForCTC.from_pretrained(_JUDGE)


@functools.cache
def _voice() -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", _VOICE + end) for end in ("", ".json"))
    return PiperVoice.load(model, config, include_alignments=True)
