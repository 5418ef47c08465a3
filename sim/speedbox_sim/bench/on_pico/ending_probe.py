"""The benchmark's probe, starting each round from `position` in its orders, with no countdown."""

import bench_probe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.ui.mode import Mode


class Probe(bench_probe.Probe):
    def before_match(self, mode: "Mode") -> None:
        super().before_match(mode)
        mode.fixture.position = self._start["position"]

    def on_event(self, match: "Match", event: int, seat: int) -> None:
        super().on_event(match, event, seat)
        match._position = self._start["position"]
