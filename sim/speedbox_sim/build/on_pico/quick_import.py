"""Runs on the Pico as `speedbox/__init__`, and takes two slow steps out of each import.

CircuitPython collects after every module that it loads, which takes longer than the loading. It
does not if the module raises. So the bundler ends each module with a call to `finish_import`,
which raises, and the importer here catches that and registers the module itself.

It also searches all its names twice for each part of a module's name, and the drive for some
built-in modules, even when they are loaded already. The importer here looks in a dict first.
"""

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Loaded(BaseException):
    pass


_usual_import = __import__
_depth = 0  # the import that loads this file began without the importer below, and cannot catch


def _import(*arguments: "Any") -> "Any":
    global _depth
    _depth += 1
    try:
        while True:  # asking again finds the module, and goes on to any that is inside it
            try:
                return _already_loaded(*arguments) or _remembered(_usual_import(*arguments))
            except _Loaded as loaded:
                _register(*loaded.args)
    finally:
        _depth -= 1


def _already_loaded(
    name: str, _scope: "Any" = None, _local: "Any" = None, members: "Any" = (), up: int = 0
) -> "Any":
    if up or (not members and "." in name):  # these give some other module than `name`
        return None
    module = sys.modules.get(name)
    if members and hasattr(module, "__path__"):
        for member in members:
            if not hasattr(module, member):
                return None
    return module


def _remembered(module: "Any") -> "Any":
    """CircuitPython lists no built-in module in `sys.modules`."""
    sys.modules[module.__name__] = module
    return module


def _register(name: str, module: "Any") -> None:
    package, _, leaf = name.rpartition(".")
    sys.modules[name] = module
    setattr(sys.modules[package], leaf, module)


def _finish_import(name: str) -> None:
    if _depth:
        raise _Loaded(name, sys.modules[name])


builtins.__import__ = _import  # type: ignore[assignment]
setattr(builtins, "finish_import", _finish_import)  # noqa: B010  (spelt out, so never renamed)
