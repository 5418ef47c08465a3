"""The site's sound: the box's own clips, and the device's voices for other languages."""

import pytest

from speedbox.base.words import _
from speedbox_sim.build.sounds import phrases
from speedbox_sim.formats import languages, phrasebook
from speedbox_sim.frontends.web.chromium import TABLET

LISTEN = """
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        played.push(Math.round(this.buffer.duration * 1000));
        start.call(this);
    };
    const get = fetch;
    window.fetch = (address) => {
        if (`${address}`.endsWith("sounds.bin"))
            window.askedOn = document.querySelector("main").dataset.screen;
        return get(address);
    };
    window.read = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text, voice }) => read.push([voice.name, text]);
    speechSynthesis.getVoices = () => [
        { name: "English", lang: "en-GB", localService: true, default: true },
        { name: "Server's German", lang: "de-DE", localService: false },
        { name: "German", lang: "de_AT", localService: true },
        { name: "Server's French", lang: "fr-FR", localService: false },
    ];
"""
HAS_SOUNDS = "return sitting.sound.load(sitting.box)"


def test_the_clips_come_after_the_title_and_play_offline(visit):
    tab = visit(script=LISTEN, stores=True)
    assert tab.page.wait_for_function("() => window.askedOn").json_value() == "title"
    tab.page.wait_for_selector("#offline:has-text('works offline')", state="attached")
    tab.page.context.set_offline(True)
    tab.page.reload()
    tab.wait_for("title")
    tab.script(HAS_SOUNDS)
    tab.choose("Learn", "Speed")
    book = phrasebook.unpack(phrases.REWORDED_BOOK.read_bytes())
    (step,) = [clip for clip in book if clip.words.startswith("Tap a card that is one more")]
    tab.page.wait_for_function(f"() => played.some((ms) => Math.abs(ms - {step.ms}) < 80)")
    assert tab.page.evaluate("[played[0], read]") == [110, []]  # the chime of a choice


@pytest.mark.parametrize(("language", "voices"), [("de", ["German"]), ("fr", [])])
def test_another_language_is_read_only_by_its_own_voice_on_the_device(visit, language, voices):
    tab = visit(TABLET | {"locale": language}, script=LISTEN)
    tab.script(HAS_SOUNDS)
    tab.stage(players=["person", "person"])
    tab.wait_ms(2500)
    with languages.speaking(language):
        words = [_(each) for each in ("Three", "Two", "One", "Go!")]
    assert tab.page.evaluate("read") == [[voice, each] for voice in voices for each in words]
    assert tab.python("host.machine.wiring.spoken") == []
