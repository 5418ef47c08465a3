"""All that the page shows of one run of the firmware."""

from speedbox.base import words
from speedbox.ui import languages
from speedbox.ui.scene import FINGERS
from speedbox_sim.frontends.web.on_vm.screen.painter import Painter
from speedbox_sim.frontends.web.on_vm.screen.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.app.loop import App
    from speedbox_sim.frontends.web.on_vm.screen.painter import Room

_STATUS = ("screen", "language", "brightness", "muted", "typed")  # see page/box.js


class Screen:
    def __init__(self, room: "Room") -> None:
        self.painter = Painter(room)
        self._room = room
        self._status: tuple[object, ...] = ()

    def attach(self, app: "App") -> None:
        """Before its first page. Until a family chooses a language, the browser's is used."""
        self._reader = Reader(app)
        app.context.cues.listeners.append(self._reader)
        if not languages.chosen(app.saved):
            languages.use(self._room["language"])

    def refit(self, app: "App | None") -> None:
        """The room has changed."""
        self.painter.refit()
        if self.painter.last_felt:
            self.painter.last_felt.is_stale = True
        if app:
            app.screen.redraw()

    def changes(self, app: "App | None") -> dict[str, object]:
        changes: dict[str, object] = {}
        name, typed = (app.screen.name, app.screen.typed) if app else ("crash", None)
        status = name, words.language(), self.painter.brightness, _is_muted(app), typed
        if status != self._status:
            self._status = status
            changes["status"] = dict(zip(_STATUS, status))  # noqa: B905
        scene, sizes = self.painter.take()
        if scene:
            changes["page"] = {
                "marks": scene.marks,
                "targets": scene.targets,
                "sizes": sizes,
                "turns": [(seat, each, app.saved.name(each)) for seat, each in scene.turns if app],
            }
        felt = self.painter.last_felt
        if app and self._reader.lines and not (felt and felt.is_rushing):
            changes["lines"], self._reader.lines = self._reader.lines, []
        report = app and felt and felt.take(app.screen, self.painter.input == FINGERS)  # type: ignore[arg-type]
        if report:
            changes["felt"] = report
        return changes


def _is_muted(app: "App | None") -> bool:
    return app is not None and not app.speaker.level
