"""Everything that the voice can be asked to say, found in the firmware's own source."""

import ast
import functools
import importlib
import re
import runpy
from collections.abc import Iterator
from pathlib import Path

from speedbox.base import sitters
from speedbox.base.words import _
from speedbox.catalog import games
from speedbox.catalog.robots import ABSENT
from speedbox.play.steps import steps_of
from speedbox.saved.state import Saved
from speedbox.sound.voice import pieces
from speedbox_sim.formats import languages
from speedbox_sim.support.paths import FIRMWARE
from speedbox_sim.support.pico import NVM_BYTES

_ALL_SPOKEN = "commentary.py"
_QUESTION = re.compile(r"([^{]|\{name\})*\?( \{name\} wins)?")
_WEB = Path(__file__).parents[2] / "frontends/web"
REWORDED_BOOK = _WEB / "reworded.bin"  # the site has these clips, and the box has no use for them


def phrases(language: str) -> list[str]:
    """One for each clip. A sentence with names in it has one for each part between them."""
    with languages.speaking(language):
        parts = [part for sentence in sentences() for part in pieces(_(sentence)) if part]
        return list(dict.fromkeys(parts + _names()))


def reworded() -> list[str]:
    """What the site says in English in place of some of those, of keys and of fingers."""
    table = runpy.run_path(str(_WEB / "on_vm/screen/rewording.py"))["SENTENCES"]
    ways = (way for usual in sentences() for way in table.get(usual, ()) if way)
    return list(dict.fromkeys(ways))


@functools.cache
def sentences() -> tuple[str, ...]:
    """In English: lessons, shouts, what `say` is given, and every question."""
    found: list[str] = []
    for game in games.NAMES:
        for step in steps_of(game, False) + steps_of(game, True):
            found += step[1:3]
        found.append(importlib.import_module(f"speedbox.games.{game}.rules").Rules.SHOUT)
    for path in sorted(FIRMWARE.glob("lib/speedbox/**/*.py")):
        tree = ast.parse(path.read_bytes())
        for message in _messages(tree):
            if path.name == _ALL_SPOKEN or _QUESTION.fullmatch(message):
                found.append(message)
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "say":
                found += _messages(node)
    return tuple(dict.fromkeys(found))


def _messages(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_"):
            for each in ast.walk(node):
                if isinstance(each, ast.Constant) and isinstance(each.value, str):
                    yield each.value


def _names() -> list[str]:
    fresh = Saved(bytearray(b"\xff" * NVM_BYTES))
    return [fresh.name(sitter) for sitter in range(sitters.ROBOT + ABSENT)]
