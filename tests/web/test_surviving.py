"""No feature that a browser lacks, and no habit of a host, stops play or goes unexplained."""

from http import HTTPStatus

import pytest
from visiting import deal_and_play_a_card, lay_out, notice, set_hidden

from speedbox_sim.frontends.web import server

WITHHELD = """
    for (const name of ["serviceWorker", "wakeLock", "keyboard", "storage"])
        delete Navigator.prototype[name];
    window.AudioContext = function () { throw new DOMException("no device"); };"""
WATCH_POWER = """
    window.locks = 0; window.pads = []; navigator.getGamepads = () => pads;
    WakeLock.prototype.request = async () => {
        locks++; return Object.assign(new EventTarget(), { release: async () => locks-- });
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
    const usual = setTimeout;
    window.setTimeout = (act, ms) => ms < 60e3 ? usual(act, ms) : (window.idle = act, 0);"""
# The page steps forward again. A browser drops a second Back that comes before it has.
GO_BACK = """new Promise((done) => {
    addEventListener("popstate", ({ state }) => state && done());
    history.back();
})"""


@pytest.fixture
def habit(monkeypatch):
    """Gives the test's own server a habit: a status or headers for the paths that end so."""
    habits = {}
    usual = server.respond

    def respond(files, path):
        status, headers, content = usual(files, path)
        for end, (other_status, other_headers) in habits.items():
            if path.endswith(end):
                status, headers = other_status or status, headers | other_headers
        return status, headers, content

    monkeypatch.setattr(server, "respond", respond)
    return lambda end, status=None, headers=None: habits.update({end: (status, headers or {})})


def test_it_plays_without_optional_features_and_says_that_offline_is_one(visit, habit):
    habit("/", headers={"Permissions-Policy": "gamepad=(), fullscreen=(), autoplay=()"})
    tab = visit(script=WITHHELD, stores=True)
    notice(tab, "will not work offline")
    deal_and_play_a_card(tab)


def test_a_failure_to_start_names_its_cause(visit, habit):
    habit("sitting.js", headers={"Content-Type": "text/plain"})
    tab = visit(wait=False)
    notice(tab, "sent sitting.js as text/plain")
    habit("sitting.js")
    for name in ("box.js", "micropython.wasm"):
        habit(name, HTTPStatus.SERVICE_UNAVAILABLE)
        tab.page.reload()
        notice(tab, f"answered 503 for {name}")
        habit(name)
    tab.faults.clear()  # MicroPython's loader throws as well
    tab.page.add_init_script("delete window.WebAssembly")
    tab.page.reload()
    notice(tab, "cannot run in this browser")


def test_it_works_offline_from_a_host_that_adds_to_pages_or_says_that_it_will_not(
    visit, serve, site_files, habit
):
    habit("", headers={"Vary": "*"})
    files = site_files | {"index.html": site_files["index.html"] + b"<!-- served by a host -->"}
    licences = next(name for name in files if name.endswith("licences.txt"))
    tab = visit(serving=serve(files | {licences: b"rewritten"}, under="games/speed/"), stores=True)
    notice(tab, "will not work offline")
    tab.serving.files[f"games/speed/{licences}"] = files[licences]
    tab.page.reload()
    tab.page.wait_for_selector("#offline:has-text('works offline')", state="attached")
    tab.serving.files = {}
    tab.page.context.set_offline(True)
    tab.page.reload()
    tab.wait_for("title")


def test_back_hiding_and_idleness_pause_and_a_gamepad_wakes_the_sound(visit):
    tab = visit(script=WATCH_POWER)
    buttons = [{"pressed": each == 14} for each in range(16)]
    pad = {"index": 0, "mapping": "standard", "buttons": buttons}
    tab.page.evaluate("pad => pads.push({ ...pad, timestamp: performance.now() })", pad)
    tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    tab.wait_for("ready")
    assert tab.page.evaluate("[locks, 'audio' in window]") == [1, True]
    tab.page.evaluate(GO_BACK)
    tab.wait_for("title")
    for leave in (GO_BACK, "idle()"):
        lay_out(tab)
        tab.page.evaluate(leave)
        tab.wait_for("pause")
    assert tab.page.evaluate("[locks, audio.state]") == [0, "suspended"]
    lay_out(tab)
    set_hidden(tab, True)
    assert tab.python("app.screen.name") == "pause"


def test_a_crash_shows_its_page_and_restarts(visit):
    tab = visit()
    for _ in range(4):  # the last is one too many, and waits for a touch
        tab.python("setattr(app.screen, 'tick', None)")
        tab.wait_for("crash")
        tab.wait_ms(3500)
    assert tab.python("app") is None
    tab.tap((500, 400))
    tab.wait_for("title")
    deal_and_play_a_card(tab)
