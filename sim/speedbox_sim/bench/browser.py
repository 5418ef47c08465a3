"""Measures the site in headless Chromium, as a tablet with a screen of twice the density.

Usage: python -m speedbox_sim.bench.browser [FOLDER]

FOLDER is release 2's site, as its `speedbox web FOLDER` writes it. Times vary with the machine, so
the targets for them are shares of that site's, in the same run.
"""

import argparse
import contextlib
import gzip
import json
import statistics
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from speedbox.engine import phases
from speedbox_sim.bench import report
from speedbox_sim.bench.report import Row
from speedbox_sim.frontends.web import chromium, site
from speedbox_sim.frontends.web.chromium import Point, Tab

_WATCH = (Path(__file__).parent / "in_browser" / "watch.js").read_text()
_SLOWDOWN = 4
_LOADS = 5
_PLAYS = 200
_MOTION_MS = 10_000
_MINUTES, _WARM_UP_MINUTES, _MATCH_EVERY_MINUTES = 60, 10, 5
_DOWNLOAD_KB = 500
_TITLE_SHARE = 0.8
_FLAT = 1.05  # the most that memory may grow, from the end of the warm-up to the end of the hour

# Each seat and slot whose card fits, and whether it fits only one pile. With none: slap, or wait.
_FITS = f"""[
    [seat, slot, aim(seat, slot, False) == aim(seat, slot, True)]
    for aim in [app.match.game.aim] for seat in (0, 1) for slot in range(5)
    if app.match.phase == {phases.PLAY} and aim(seat, slot, False) >= 0
] if app.match and app.screen.__class__.__name__ == "TableScreen" else None"""
_GO_ON = "for (const action of ['go_on', 'lift']) sitting.inputs.add(performance.now(), action, 0)"
_ON_THE_PANEL = """[
    each.middle for each in host._pointing._places[app.screen.view.layout]
    if (each.kind, each.seat, each.slot) == ("slot", {seat}, {slot})
][0]"""


class _Site:
    def __init__(self, browser: Browser, files: dict[str, bytes], port: int) -> None:
        self.browser, self.files, self._port = browser, files, port

    @contextlib.contextmanager
    def visit(self, slowdown: int = 1) -> Iterator[Tab]:
        with self.browser.new_context(**chromium.TABLET, device_scale_factor=2) as context:
            tab = Tab(context.new_page())
            tab.page.set_default_timeout(120_000)
            tab.page.add_init_script(f"{chromium.SEEDED};\n{_WATCH}")
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            tab.page.goto(f"http://127.0.0.1:{self._port}/")
            tab.wait_for("title")
            yield tab


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args(arguments).folder
    if folder and not (folder / "index.html").is_file():
        parser.error(f"{folder} is not a site: it has no index.html")
    if not chromium.find():
        print("The browser's benchmark was skipped: there is no Chromium or Chrome on the PATH.")
        return 0
    with contextlib.ExitStack() as stack:
        browser = stack.enter_context(chromium.launched())
        sites = [
            _Site(browser, files, stack.enter_context(chromium.served(files)).server_port)
            for files in [site.build(), *([_files_in(folder)] if folder else [])]
        ]
        rows = [*_start(sites), *_touches(sites), _motion(sites[0]), _memory(sites[0])]
        print(f"Chromium {browser.version}\n\n{report.markdown(rows)}")
    return int(any(row.met is False for row in rows))


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _compared(what: str, ms: Sequence[float], share: float) -> Row:
    if len(ms) == 1:
        return Row(what, f"{ms[0]:.3g} ms")
    target = f"{share:g} times the other site's {ms[1]:.4g} ms"
    return Row(what, f"{ms[0]:.4g} ms", target, ms[0] <= share * ms[1])


@contextlib.contextmanager
def _timing(browser: Browser) -> Iterator[list[float]]:
    """The main thread's own time between each two marks, which other programs do not add to."""
    spans: list[float] = []
    browser.start_tracing(categories=["devtools.timeline"])
    yield spans
    events = json.loads(browser.stop_tracing())["traceEvents"]
    marks = sorted((each for each in events if each["name"] == "TimeStamp"), key=lambda e: e["ts"])
    for began, ended in zip(marks, marks[1:], strict=False):
        if ended["args"]["data"]["message"] == "ended":
            spans.append((ended["tts"] - began["tts"]) / 1000)


def _start(sites: Sequence[_Site]) -> Iterator[Row]:
    """The sites take turns, and each has the median of its loads."""
    with contextlib.ExitStack() as open_tabs, _timing(sites[0].browser) as spans:
        for each in list(reversed(sites)) * _LOADS:
            tab = open_tabs.enter_context(each.visit(_SLOWDOWN))
            fetched = tab.page.evaluate("watch.fetchedForTitle()")
            # Closing it would lose its part of the trace, so it only stops.
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            tab.script("window.requestAnimationFrame = () => {}")
    times = [spans[number :: len(sites)] for number in reversed(range(len(sites)))]
    contents = [sites[0].files[path] for path in {"index.html", *fetched}]
    size = sum(min(len(each), len(gzip.compress(each))) for each in contents) / report.KB
    what = "Download before the title, gzipped"
    yield Row(what, f"{size:.0f} KB", f"{_DOWNLOAD_KB} KB", size <= _DOWNLOAD_KB)
    what = f"Title, main-thread time, CPU throttled {_SLOWDOWN}×"
    yield _compared(what, [statistics.median(each) for each in times], _TITLE_SHARE)


def _card_at(tab: Tab, seat: int, slot: int) -> Point:
    canvas = tab.page.locator("canvas").first
    area = canvas.bounding_box() if canvas.count() else None
    if not area:
        return chromium.middle(tab.page.locator(".slot").nth(5 * seat + slot))
    x, y = tab.python(_ON_THE_PANEL.format(seat=seat, slot=slot))
    scale = area["width"] / canvas.evaluate("canvas => canvas.width")
    return area["x"] + x * scale, area["y"] + y * scale


def _play(tab: Tab) -> list[bool]:
    """Times the cards that fit one pile: any other waits to see whether it is aimed."""
    shown: list[bool] = []
    places: dict[tuple[int, int], Point] = {}
    while len(shown) < _PLAYS:
        fits = tab.python(_FITS)
        if fits is None:
            tab.script(_GO_ON)
        for seat, slot, is_plain in (fits or [])[:1]:
            point = places.get((seat, slot)) or places.setdefault(
                (seat, slot), _card_at(tab, seat, slot)
            )
            if is_plain:
                tab.page.evaluate("watch.time('pointerdown')")
            tab.fingers("Start", [point])
            if is_plain:
                shown.append(tab.page.evaluate("watch.changed"))
            tab.fingers("End", [])
        tab.wait_ms(300 if fits else 1000)
    return shown


def _touches(sites: Sequence[_Site]) -> Iterator[Row]:
    times = []
    for each in sites:
        with each.visit() as tab, _timing(each.browser) as spans:
            shown = _play(tab)
        times.append(spans[-_PLAYS:])
        if each is sites[0]:
            count = f"{sum(shown)} of {len(shown)} plays"
            yield Row("Touch to pixel: in the next frame", count, "all", all(shown))
    yield _compared("Touch to pixel: work, median", [statistics.median(each) for each in times], 1)
    worst = [report.percentile_99(each) for each in times]
    yield _compared("Touch to pixel: work, 99th percentile", worst, 1)


def _motion(ours: _Site) -> Row:
    with ours.visit(_SLOWDOWN) as tab:
        tab.stage(settings={"seats": 4}, players=["person"] * 4)
        rate = tab.script("return watch.frameRate(sitting, argument)", _MOTION_MS)
    what = f"Motion: a deal and four players, CPU throttled {_SLOWDOWN}×"
    return Row(what, f"{rate:.1f} frames a second", "60", round(rate) >= 60)


def _memory(ours: _Site) -> Row:
    """The page's own heap and WebAssembly's memory, which never shrinks."""
    sizes = []
    with ours.visit() as tab:
        for minute in range(1, _MINUTES + 1):
            if minute % _MATCH_EVERY_MINUTES == 1:  # or the touches may stay among the menus
                tab.stage(players=["person", "snail"])
            wasm_bytes = tab.script("return watch.drum(sitting, 60_000)")
            if minute in (_WARM_UP_MINUTES, _MINUTES):
                tab.devtools.send("HeapProfiler.collectGarbage")
                heap_bytes = tab.devtools.send("Runtime.getHeapUsage")["usedSize"]
                sizes.append((wasm_bytes + heap_bytes) / report.KB**2)
    what = f"Memory after {_WARM_UP_MINUTES} and {_MINUTES} minutes of random touches"
    return Row(what, f"{sizes[0]:.1f} MB, {sizes[1]:.1f} MB", "flat", sizes[1] <= _FLAT * sizes[0])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
