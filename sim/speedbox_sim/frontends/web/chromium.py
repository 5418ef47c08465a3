"""Drives the site in Chromium through Playwright, for the tests and the benchmark."""

import contextlib
import shutil
import threading
from collections.abc import Iterator, Sequence
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from speedbox.ui.screen import DOUBLE_TAP_MS
from speedbox_sim.formats.scenario import from_document
from speedbox_sim.frontends.web import server
from speedbox_sim.virtual import orders

Point = tuple[float, float]

SEEDED = "crypto.getRandomValues = (numbers) => numbers.fill(1)"  # for `add_init_script`
# With this too, time passes only in `Tab.wait_ms`.
STOPPED_CLOCK = """
    window.stoppedAt = 0;
    performance.now = () => stoppedAt;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => stoppedAt });"""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SITTING = "import(document.querySelector('[type=module]').src).then(main => main.started)"
_SKIP = """
    sitting.step();
    for (let left = argument; left > 0; left -= 100) {
        if ("stoppedAt" in window) window.stoppedAt += Math.min(left, 100);
        else sitting.origin -= Math.min(left, 100);
        sitting.step();
    }"""
_TAP_MS = 150
_HOST = "from speedbox_sim.frontends.web.on_vm.host import host"


def device(width: int, height: int, touch: bool) -> dict[str, Any]:
    """Options for `Browser.new_context`."""
    size = {"width": width, "height": height}
    return {"viewport": size, "screen": size, "has_touch": touch, "is_mobile": touch}


PHONE, TABLET, LAPTOP = device(390, 844, True), device(1180, 820, True), device(1366, 768, False)


def find() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextlib.contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find())


@contextlib.contextmanager
def served(files: dict[str, bytes]) -> Iterator[server.Server]:
    with server.Server(files, server.THIS_COMPUTER, 0) as serving:
        threading.Thread(target=serving.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield serving
        finally:
            serving.shutdown()


def middle(drawn: Locator) -> Point:
    area = drawn.bounding_box() or drawn.bounding_box()  # a redrawing may replace it meanwhile
    assert area, f"{drawn} is not on show"
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


class Tab:
    """A page that shows the site."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def wait_for(self, screen: str) -> None:
        self.page.wait_for_selector(f"main[data-screen={screen}]")

    def script(self, body: str, argument: Any = None) -> Any:
        """Run a function body that sees `sitting` (page/sitting.js) and `argument`."""
        function = f"async argument => {{ const sitting = await {SITTING}; {body} }}"
        return self.page.evaluate(function, argument)

    def python(self, expression: str) -> Any:
        """Evaluate in the page's MicroPython, where `app` is the firmware's and `host` runs it."""
        code = f"{_HOST}\nimport json\napp = host.machine.app\nanswer = json.dumps({expression})"
        return self.script(
            "const { vm } = sitting.box; vm.runPython(argument);"
            "return JSON.parse(vm.globals.get('answer'));",
            code,
        )

    def wait_ms(self, ms: int) -> None:
        """Let this much of the box's time pass, without waiting for it."""
        self.script(_SKIP, ms)

    def stage(self, **scenario: object) -> None:
        """Go straight to the felt, as `Device` does with a `table`, `players` or `settings`."""
        match = orders.of(from_document({"board": "table"} | scenario))["match"]
        self.python(f"__import__('probe').start.play(app, {match!r})")
        self.wait_ms(10)
        self.wait_for("table")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, *labels: str) -> None:
        """Touch or click each in turn, turning the page's leaves to find it."""
        for label in labels:
            self.wait_ms(DOUBLE_TAP_MS)
            for _ in range(self.python("app.screen.leaves()") - 1):
                if not self.page.locator(f'#page [aria-label="{label}"]').count():
                    self.press(self.page.locator(".turn_right"))
            self.press(
                self.page.locator("#page").get_by_role("button", name=label, exact=True).first
            )

    def press(self, drawn: Locator) -> None:
        if self.page.evaluate("navigator.maxTouchPoints"):
            self.tap(middle(drawn))
        else:
            self.page.mouse.click(*middle(drawn))
        self.wait_ms(_TAP_MS)

    def fingers(self, change: str, points: Sequence[Point], seconds: float | None = None) -> None:
        """`change` is Start, Move or End. `seconds` since 1970 is the events' own timestamp."""
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": f"touch{change}", "touchPoints": touches}
        self.devtools.send(
            "Input.dispatchTouchEvent", event | ({"timestamp": seconds} if seconds else {})
        )

    def tap(self, *points: Point) -> None:
        """Touch these points of the screen at once."""
        if points:
            self.fingers("Start", points)
            self.fingers("End", [])
