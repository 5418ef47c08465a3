"""Shrinking must change nothing that a program can see, so each case is run both ways."""

import ast
import builtins
import random
import subprocess
import textwrap
from types import SimpleNamespace

import mpy_cross
import pytest

from speedbox.base import keys
from speedbox_sim import InputError
from speedbox_sim.build import bundle, compiler, programs
from speedbox_sim.build.shrink import Shrunk, module_name, strings
from speedbox_sim.build.shrink.lines import unparse_on_lines
from speedbox_sim.virtual import editions
from speedbox_sim.virtual.standins.interpreter import Importer

CONST = "from micropython import const\n"
KEYS = CONST + "SLOTS = const(5)\nMENU = const(SLOTS + 2)\nNOWHERE = const(-1)\nNAMES = 'ab'\n"
BASE = """
class Base:
    def __init__(self):
        self._count = 1
    def _hook(self):
        return "base"
    def show(self):
        return self._count, self._hook()
"""


def sources_of(modules):
    return {f"lib/{name}.py": textwrap.dedent(text).encode() for name, text in modules.items()}


def result_of(sources):
    def find(name):
        return (compile(by_name[name], name, "exec"), False) if name in by_name else None

    by_name = {module_name(path): source for path, source in sources.items()}
    natives = {"micropython": SimpleNamespace(const=lambda value: value)}
    natives["pwmio"] = SimpleNamespace(PWMOut=SimpleNamespace)
    return Importer(find, natives.get, vars(builtins)).load("main").result


def shrink(**modules):
    """The text of all the modules, once they have been seen to give the same result."""
    sources = sources_of(modules)
    shrunk = Shrunk(sources).sources
    assert result_of(shrunk) == result_of(sources)
    return b"".join(shrunk.values()).decode()


@pytest.mark.parametrize(
    "main",
    [
        "from keys import MENU, NOWHERE\nresult = MENU, NOWHERE ** 2, 3 - NOWHERE",
        "from keys import MENU as LAST\nresult = f'{LAST}', LAST.bit_length()",
        "import keys\nresult = keys.MENU, keys.NAMES, keys.MENU.bit_length()",
        "import keys as k\ndef f(x=k.MENU): return x\nresult = f()",
        "def f():\n  from keys import MENU\n  return MENU\nresult = f()",
        "from relay import MENU\nresult = MENU",
        CONST + "import keys\nTOP = const(keys.MENU << 1)\nresult = [TOP for _ in 'ab']",
    ],
)
def test_constants_are_folded_away(main):
    text = shrink(main=main, keys=KEYS, relay="from keys import MENU")
    assert not [word for word in ("MENU", "SLOTS", "NOWHERE", "TOP", "const") if word in text]


@pytest.mark.parametrize(
    "main",
    [
        "from keys import MENU\ndef f(MENU): return MENU\nresult = f(1), MENU",
        "import keys\ndef f(keys): return keys.MENU\nclass K: MENU = 1\nresult = f(K), keys.MENU",
        "from keys import MENU\nresult = [MENU for MENU in range(MENU)]",
        "from keys import MENU\nclass K:\n  MENU = MENU + 1\n  def f(self): return MENU\n"
        "result = K.MENU, K().f()",
        "from keys import MENU\ndef f():\n  global MENU\n  MENU = 1\nf()\nresult = MENU",
        "from keys import MENU\nMENU += 1\nresult = MENU",
        "import keys\nkeys.MENU = 1\nresult = keys.MENU",
        "import keys\nresult = getattr(keys, 'menu'.upper())",
        "result = __import__('keys').MENU",
        "result = __import__('relay').LAST",
        "result = getattr(__import__('keys'), 'MENU')",
        "from keys import *\nresult = MENU",
        "from relay import *\nresult = LAST",
        "from relay import keys\nresult = keys.NAMES",
        "import relay\nresult = relay.keys.NAMES",
        "import log, noisy\nresult = log.lines",
        CONST + "WORD = const('a')\nFLAG = const(True)\nresult = WORD, repr(FLAG)",
    ],
)
def test_what_is_not_certainly_a_constant_is_left_to_work(main):
    relay = "import keys\nfrom keys import MENU as LAST\nFIRST = keys.SLOTS"
    noisy = "import log\nlog.lines.append(1)"
    shrink(main=main, keys=KEYS, relay=relay, log="lines = []", noisy=noisy)


def test_private_names_are_shared_out_but_never_within_a_family():
    middle = """
        from base import Base
        class Middle(Base):
            def _hook(self):
                self._middle = 2
                return super()._hook(), self._middle
    """
    main = """
        import middle, other
        _LIMIT = 9
        class Leaf(middle.Middle):
            def __init__(self):
                super().__init__()
                self._first, self._second, self._third = 3, 4, _LIMIT
        result = Leaf().show(), len(Leaf().__dict__), other.twice(2)
    """
    other = "def _add(left, right): return left + right\ndef twice(one): return _add(one, one)"
    text = shrink(main=main, middle=middle, base=BASE, other=other)
    assert not [word for word in ("count", "hook", "LIMIT", "add", "left", "one") if word in text]
    assert "_g" in text and "_h" not in text  # the seven that meet in Leaf, and no more


@pytest.mark.parametrize(
    "main",
    [
        "from base import Base\nb = Base()\nb._extra = 5\nresult = b.show(), b._extra",
        "from base import Base\nresult = getattr(Base(), '_count'), '{0._count}'.format(Base())",
        "import base\nParent = base.Base\nclass K(Parent):\n  def go(self):\n"
        "    self._x = self._y = 7\n    return self.show()\nresult = K().go()",
        "from base import Base as Parent\nclass K(Parent):\n  def go(self):\n"
        "    self._x = self._y = 7\n    return self.show()\nresult = K().go()",
        "import base\nclass K([base.Base][0]):\n  def go(self):\n"
        "    self._x = self._y = 7\n    return self.show()\nresult = K().go()",
        "class K:\n  def __getattr__(self, name): return name\n  def go(self): return self._x\n"
        "_x = 1\nresult = K().go()",
        "from base import Base\nclass K(Base):\n  def go(self):\n    self._a = self._b = 7\n"
        "    return self.show(), self._a\nk = K()\nresult = k.go(), k._b",
        "def f(first, second=2): return first - second\nresult = f(second=1, first=5)",
        "def f(first): return first\nresult = f(**{'FIRST'.lower(): 1})",
        "def f(one):\n  def g(two): return lambda one: (one, two)\n  return g(one + 1)\n"
        "result = f(1)(5)",
        "one = 4\ndef f(one=one):\n  class K: one = 2\n  return one, K.one\nresult = f()",
        "_big = 1\ndef f(one, two):\n  global _big\n  _big += one\n  return _big, two\n"
        "result = f(2, 3)",
        "_big = 1\ndef f(one, two): return [_big + one for one in two], one\nresult = f(2, [3])",
    ],
)
def test_a_name_that_may_be_reached_some_other_way_still_works(main):
    shrink(main=main, base=BASE)


def test_an_extra_module_can_use_constants_and_subclass():
    shrunk = Shrunk(sources_of({"keys": KEYS, "base": BASE}))
    main = b"""if True:
        import keys
        from base import Base
        class Probe(Base):
            def _hook(self):
                self._mine = keys.MENU
                return self._mine
        result = Probe().show(), Base()._count
    """
    assert result_of(shrunk.sources | shrunk.extra({"main.py": main})) == ((1, 7), 1)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nadd(left=1)", "line 2: pass left by position"),
        ("\n\nprint(load('keys').MENU)", "line 3: MENU is folded away"),
        ("class K(Base):\n def _a(self): pass", "line 2: the firmware has a _a too"),
        ("class K:\n def f(self, b): self._count = b._count", "line 2: the firmware has a _count"),
    ],
)
def test_an_extra_module_that_would_break_is_refused(source, cause):
    shrunk = Shrunk(sources_of({"keys": KEYS, "base": BASE, "sums": "def add(left): pass"}))
    with pytest.raises(InputError, match=f"probe.py: {cause}"):
        shrunk.extra({"probe.py": source.encode()})


BOX = """
import pwmio
from pwmio import PWMOut
class JamError(Exception): pass
class Buzzer:
    def __init__(self, loudness):
        self.loudness, self.frequency, self.spelt = loudness, 1, 2
        self.output = PWMOut(variable_frequency=True)
    def beep(self, pitch=0):
        self.output.frequency = self.frequency + pitch
        return self.output.frequency, getattr(self, "spelt as".split()[0]), self.append([])
    def append(self, notes):
        notes.append(self.loudness)
        return notes, JamError.__name__
def make_buzzer(): return Buzzer(3).beep(pitch=4), Buzzer(5)
"""


def test_public_names_are_swapped_unless_something_outside_needs_them():
    sources = sources_of({"speedbox_box": BOX, "main": "from speedbox_box import make_buzzer"})
    sources["lib/main.py"] += b"\nresult = make_buzzer()[0]"
    shrunk = Shrunk(sources, borrow=True).sources
    assert result_of(shrunk) == result_of(sources) == (5, 2, ([3], "JamError"))
    text = shrunk["lib/speedbox_box.py"].decode()
    assert not [word for word in ("Buzzer", "loudness", "beep") if word in text]


def test_an_extra_module_follows_the_swap_even_if_it_has_the_borrowed_names_itself():
    shrunk = Shrunk(sources_of({"speedbox_box": BOX}), borrow=True)
    lent = ast.parse(shrunk.sources["lib/speedbox_box.py"]).body[-1].name
    main = f"""if True:
        import beep
        from speedbox_box import make_buzzer
        {lent} = beep.loudness
        _, box = make_buzzer()
        result = getattr(box, "loudness"), box.beep()[0], {lent}, dict(beep=1)
    """
    extra = shrunk.extra({"main.py": main.encode(), "beep.py": b"loudness = 9"})
    assert result_of(shrunk.sources | extra) == (5, 1, 9, {"beep": 1})
    with pytest.raises(InputError, match="probe.py: cannot use synthio"):
        shrunk.extra({"probe.py": b"import synthio"})


def test_loosened_strings_mean_the_same_and_are_not_stored_as_names():
    source = b"result = {'key': len('word')}, ('in', 'tuple'), f'{1}a', 'x' 'y'.upper(), ''"
    loose = strings.loosened(source)
    assert result_of({"main.py": loose}) == result_of({"main.py": source})
    as_a_name = bytes([2 * len("word")]) + b"word\0"
    assert as_a_name in compiler.compiled("main.py", source)
    assert as_a_name not in compiler.compiled("main.py", loose)


AWKWARD = b"""
@first
@second(1,
        2)
class K: pass
if a: b; c
elif d:
    e
else:
    if f: g

    else: h
try: i
except J as k:
    l
else: m
finally:
    while n: o
    else: p
"""


def test_every_statement_keeps_its_meaning_and_its_line():
    def places(tree):
        return [(type(n), n.lineno) for n in ast.walk(tree) if isinstance(n, ast.stmt)]

    for path, source in (programs.for_all_boards() | {"awkward": AWKWARD}).items():
        before = ast.parse(source)
        after = ast.parse(unparse_on_lines(before))
        assert ast.dump(after) == ast.dump(before), path
        assert places(after) == places(before), path


def test_writing_the_source_out_again_does_not_change_its_bytecode(tmp_path):
    def bytecode(source):
        (tmp_path / "in.py").write_bytes(source)
        without_lines = [mpy_cross.mpy_cross, "-O3", "in.py"]
        subprocess.run(without_lines, cwd=tmp_path, check=True)
        return (tmp_path / "in.mpy").read_bytes()

    swap = b"def f(a, b):\n a, b = b, -a"
    for path, source in (programs.for_all_boards() | {"swap": swap}).items():
        assert bytecode(unparse_on_lines(ast.parse(source))) == bytecode(source), path


@pytest.mark.parametrize("board", ["handheld", "table"])
def test_the_shrunk_firmware_shows_and_saves_the_same_under_random_presses(make_device, board):
    plain = make_device(board=board, seed=3)
    shipped = bundle.shrunk(bundle.CIRCUITPYTHON)
    sources = {path: strings.loosened(shipped.sources[path]) for path in programs.paths_for(board)}
    sources["lib/speedbox/__init__.py"] = b""  # the Pico's importer has a test of its own
    sources |= shipped.extra(editions.probe_files(bundle.SOURCE))
    shrunk = make_device(board=board, seed=3, files=sources)
    dice = random.Random(board)
    for _ in range(60):
        seat, button = dice.randint(1, 2), dice.choice(keys.NAMES[: keys.MENU])
        for device in (plain, shrunk):
            device.tap(seat, button)
        assert shrunk.screenshot() == plain.screenshot()
    assert shrunk.events == plain.events and shrunk.saved == plain.saved


def test_a_word_keeps_its_name_only_where_getattr_could_reach_it():
    modules = {
        "speedbox_names": "WANTED = 'volume'",
        "speedbox_box": """
            from speedbox_names import WANTED
            class Box: volume, cheer = 3, 4
            def read(): return getattr(Box, WANTED), Box.cheer
        """,
        "speedbox_page": "from speedbox_box import read\nresult = read(), 'Three cheer'",
        "main": "from speedbox_page import result",
    }
    shrunk = Shrunk(sources_of(modules), borrow=True).sources
    assert result_of(shrunk) == ((3, 4), "Three cheer")
    assert b"cheer" not in shrunk["lib/speedbox_box.py"]
