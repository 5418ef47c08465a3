"""The names that CircuitPython's built-in modules and types have, read from its type stubs."""

import array
import builtins
import collections
import functools
import importlib.metadata
import io
import re
from collections.abc import Collection
from pathlib import Path

_BOARD = "board_definitions/raspberry_pi_pico/__init__.pyi"
_TYPES = (
    bytearray, bytes, dict, float, int, list, memoryview, property, range, set, slice, str, tuple,
    OSError, StopIteration, array.array, collections.deque, collections.OrderedDict, io.BytesIO,
    io.StringIO, re.Match, re.Pattern,
)  # fmt: skip
# A line that ends in a comma is an argument, which CircuitPython may know only by its position.
_MEMBER = re.compile(r"(?m)^ *(?:def |class )?([A-Za-z]\w*)(?:\(|:(?!.*,$))")
_OF_THE_CORE = ("default", "end", "file", "key", "name", "reverse", "sep", "signed", "version")


@functools.cache
def modules() -> list[str]:
    """Those that a Pico has, apart from Python's own."""
    listed = re.findall(r"Included modules: (.*)", (_stubs() / _BOARD).read_text("utf-8"))[0]
    return [name for name in listed.split(", ") if _code(name)]


def of_the_language() -> set[str]:
    return {*vars(builtins), *_OF_THE_CORE}.union(*map(dir, _TYPES))


def of_modules(names: Collection[str]) -> set[str]:
    """The modules, and their classes, functions and attributes."""
    return {*names, *_MEMBER.findall("\n".join(map(_code, names)))}


def arguments_in(names: Collection[str]) -> set[str]:
    return set(re.findall(r"[(,]\s*(\w+):", "\n".join(map(_code, names))))


def keywords_in(names: Collection[str]) -> set[str]:
    """The arguments that have defaults, and so are read by name."""
    return set(re.findall(r"[(,]\s*([a-z]\w+): [\w.\[\]]+ =", "\n".join(map(_code, names))))


@functools.cache
def _code(module: str) -> str:
    paths = _stubs().glob(_BOARD if module == "board" else f"{module}-stubs/**/*.pyi")
    stubs = (path.read_text("utf-8") for path in paths)
    return re.sub(r'(?s:""".*?""")|#.*', "", "\n".join(stubs))


@functools.cache
def _stubs() -> Path:
    return Path(str(importlib.metadata.distribution("circuitpython-stubs").locate_file("")))
