"""Carries out a host's orders, before the first screen."""

from binascii import a2b_base64

from speedbox.base.rng import Rng
from speedbox.base.sitters import CHILDREN, ROBOT
from speedbox.catalog.settings import Settings
from speedbox.saved import children
from speedbox.ui import languages, routes
from speedbox.ui.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Required, TypedDict

    from speedbox.app.loop import App
    from speedbox.engine.position import Position
    from speedbox.ui.context import Context

    from . import Probe

    class MatchOrder(TypedDict, total=False):
        players: Required[list[str]]
        levels: Required[list[int]]
        names: list[str]
        settings: dict[str, object]
        position: Position | None
        handicap: int
        head_start: list[int]
        access: list[int]
        pace_ms: int
        checkpoint: str
        hints: int
        generator: list[int]

    class PartyOrder(TypedDict):
        kind: str
        guests: int

    class Orders(TypedDict, total=False):
        seed: int
        language: str
        settings: dict[str, object]
        match: MatchOrder
        party: PartyOrder
        awake: bool
        unhurried: bool
        record: bool
        playback: bool


def obey(probe: "Probe", orders: "Orders") -> None:
    app = probe.app
    if "seed" in orders:
        app.context.rng = Rng(orders["seed"])
    if "awake" in orders:  # as the web page is, where no press is spent on waking
        app.context.painter.sleeps = False
    if "language" in orders:
        languages.choose(app.saved, orders["language"])
    if "settings" in orders:
        app.saved.settings = Settings(**orders["settings"])
    if "unhurried" in orders:
        Mode.HURRIES = False
    if "record" in orders:
        from .recorder import Recorder

        probe.recorder = Recorder()
    if "playback" in orders:
        from .playback import Playback

        probe.playback = Playback(app, play)
    elif "match" in orders:
        play(app, orders["match"])
    elif "party" in orders:
        wins = app.saved.settings.wins if "wins" in orders.get("settings", {}) else 1
        _hold_party(app.context, orders["party"]["kind"], orders["party"]["guests"], wins)


def _hold_party(context: "Context", kind: str, guests: int, wins: int) -> None:
    """At the family's game and rules."""
    from speedbox.party.party import MORE_WINS, Party

    party = Party(context.saved, context.status.seats)
    party.invite(range(CHILDREN, CHILDREN + guests))
    party.keep_rules(context.saved.settings)
    party.set_option(MORE_WINS, wins - 1)
    party.begin(context.rng, ("stays", "knockout", "league").index(kind))
    context.saved.save()
    context.navigator.go(routes.party(party))


def play(app: "App", match: "MatchOrder") -> None:
    settings = Settings(**match["settings"]) if "settings" in match else app.saved.settings
    if settings.seats != len(match["levels"]):  # the saved rules are for another number
        settings = Settings()
    from .staged import Staged

    mode = Staged(app.saved, settings, _sitters(app, match["levels"]))
    fixture = mode.fixture
    fixture.position = match.get("position")
    fixture.handicap = match.get("handicap", 0)
    fixture.head_start = bytes(match.get("head_start", ()))
    fixture.access = match.get("access") or fixture.access
    fixture.pace_ms = match.get("pace_ms", 0)
    fixture.checkpoint = a2b_base64(match.get("checkpoint", ""))
    fixture.hints = match["hints"] if "hints" in match else _hints(app, fixture.sitters)
    mode.players_named, mode.names = match["players"], match.get("names", [])
    if "generator" in match:
        rng = app.context.rng
        rng.a, rng.b, rng.c, rng.counter = match["generator"]
    app.navigator.go(routes.table(mode))


def _sitters(app: "App", levels: "list[int]") -> "list[int]":
    """People keep their usual seats, and a seat that is usually a robot's gets another child."""
    usual = app.saved.seating()
    others = [child for child in range(CHILDREN) if child not in usual]
    people = [sitter if sitter < CHILDREN else others.pop(0) for sitter in usual]
    return [ROBOT + level if level else people[seat] for seat, level in enumerate(levels)]


def _hints(app: "App", sitters: "list[int]") -> int:
    wanted = [sitter < CHILDREN and children.wants_hints(app.saved, sitter) for sitter in sitters]
    return sum([1 << seat for seat, wants in enumerate(wanted) if wants])
