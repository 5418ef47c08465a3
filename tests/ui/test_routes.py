"""The table of screens agrees with the screens, and an idle box loads them a little at a time."""

import ast

import pytest

from speedbox_sim.support.paths import FIRMWARE

PACKAGE = FIRMWARE / "lib/speedbox"
ROUTES = [
    each
    for each in ast.parse((PACKAGE / "ui/routes.py").read_text()).body
    if isinstance(each, ast.FunctionDef)
]


def load(box, name):
    return box.machine.modules["speedbox.ui.routes"].__builtins__["__import__"](name, {}, {}, ())


def has_code(module):
    """Not a package, nor only constants, which a compiled module does not import."""
    return any(getattr(each, "__module__", "") == module.__name__ for each in vars(module).values())


def types_of(annotations):
    return [str(each).replace("'", "").replace('"', "") for each in annotations]


def test_each_route_gives_its_screen_the_types_that_it_takes(make_device):
    """A route names its module in a string, so no type checker can see this."""
    box = make_device()
    for route in ROUTES:
        module, name, *passed = route.body[-1].value.args
        opener = getattr(load(box, "speedbox." + module.value), name.value)
        taken = (opener.__init__ if isinstance(opener, type) else opener).__annotations__
        wanted = types_of(kind for name, kind in taken.items() if name not in ("context", "return"))
        given = {each.arg: ast.unparse(each.annotation) for each in route.args.args}
        offered = types_of(given[each.id] for each in passed)
        assert len(offered) == len(wanted) or wanted[len(offered) :] == ["Route | None"], route.name
        for one, other in zip(offered, wanted, strict=False):
            assert other in (one, one + " | None"), route.name


def test_an_idle_title_loads_a_match_one_module_at_a_time(make_device):
    box = make_device()
    modules, counts = box.machine.modules, []
    assert "speedbox.play.table" not in modules
    for _ in range(1000):
        counts.append(sum(map(has_code, modules.values())))
        box.advance(5)
    assert max(after - before for before, after in zip(counts, counts[1:], strict=False)) <= 2
    loaded = set(modules)
    box.choose("Robot", "Deal!")
    box.advance(200)
    assert box.screen == "table"
    assert all(
        name.startswith(("speedbox.menus.", "speedbox.modes.")) for name in set(modules) - loaded
    )


@pytest.mark.parametrize("free", [50_000, 500_000])
def test_only_a_short_heap_forgets_code_and_never_a_party_that_is_on(make_device, free):
    box = make_device(party={"kind": "league", "guests": 4})
    modules = box.machine.modules
    modules["speedbox.app.ahead"].gc.mem_free = lambda: free
    party = modules["speedbox.party.party"]
    box.choose("Change", "Rules", "Back", "Young", "Back", "Back", "Deal!")
    box.advance(1000)
    box.tap(0, "menu")
    box.choose("Help", "Back")
    assert modules["speedbox.party.party"] is party
    assert ("speedbox.menus.rules" in modules) == (free > 100_000)
    box.choose("Quit", "Yes")
    box.choose("Yes", seat=2)
    box.choose("Home", "Friends")
    box.advance(1000)
    assert ("speedbox.party.party" in modules) == (free > 100_000)
    box.choose("Back", "Party")
    assert box.screen == "next_up"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [("    self.nonsense(", "SyntaxError"), ("Rules.on_deal = lambda self: nonsense", "NameError")],
)
def test_an_owners_mistake_shows_its_file_and_line_and_spares_the_other_games(
    make_device, mistake, cause
):
    path = "lib/speedbox/games/spit/rules.py"
    source = (FIRMWARE / path).read_text()
    box = make_device(files={path: source + mistake}, allow_crashes=True)
    box.advance(5000)
    assert box.screen == "title" and not box.crashes
    shown = []
    painter = box.app.context.painter
    box.choose("Friends", "Game", "Spit")
    painter.show = lambda scene: shown.extend(scene.words())
    box.tap(1, "card1")
    box.advance(20_000)
    line = source.count("\n") + 1
    assert f"games/spit/rules.py, line {line}" in shown
    assert any(each.startswith(("Indentation", cause)) for each in shown)
