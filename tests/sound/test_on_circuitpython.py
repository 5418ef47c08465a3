"""What comes out of the emulated Pico's pin."""

import io
import os
from pathlib import Path

import numpy as np
import pytest

from speedbox_sim.bench import sound
from speedbox_sim.bench.box import Box
from speedbox_sim.bench.visitor import Visitor
from speedbox_sim.build.sounds import clips
from speedbox_sim.formats import phrasebook
from speedbox_sim.support.paths import FIRMWARE

UF2 = Path(os.environ.get("CIRCUITPYTHON_UF2", ""))
pytestmark = pytest.mark.skipif(not UF2.name, reason="CIRCUITPYTHON_UF2 is not set")


@pytest.mark.parametrize(("board", "silence"), [("handheld", 512), ("kit", 0)])
def test_a_clip_is_played_whole_and_no_more_and_then_the_pin_rests(board, silence):
    book = phrasebook.unpack((FIRMWARE / "sounds/en.bin").read_bytes())
    (clip,) = [each for each in book if each.words == "Which game?"]
    meant = clips.read(io.BytesIO(clip.mp3))
    with Box(UF2, board, {}, listen=True) as box:
        box.run_until(lambda: box.screen == "title")
        Visitor(box).choose("Friends")
        sound.wait_for_quiet(box)
        Visitor(box).choose("Game")
        box.run(clip.ms + 900)  # the voice waits for code that is loading
        levels = np.array([level for _, level in box.machine.sound], float)
    size = len(levels) + len(meant)
    alike = np.fft.irfft(np.fft.rfft(levels - 512, size) * np.fft.rfft(meant, size).conj(), size)
    heard = levels[alike.argmax() :]
    assert np.corrcoef(heard[3000 : len(meant) - 1500], meant[3000:-1500])[0, 1] > 0.99
    assert set(heard[len(meant) + 1500 :]) == {silence}
