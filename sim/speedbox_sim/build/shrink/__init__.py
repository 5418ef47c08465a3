"""Takes names out of the firmware, because CircuitPython keeps every name that it loads for good.

Integer constants are folded into the code that uses them. Private names and arguments are given
short ones from a shared pool. For a Pico, names are then swapped for some that it has in flash.
Whatever cannot be shown to be safe is left as it is. Every statement stays on its line, so a
traceback still leads to the source.
"""

import ast
from collections.abc import Mapping

from speedbox_sim.build.shrink.arguments import ShortArguments
from speedbox_sim.build.shrink.borrowed import BorrowedNames
from speedbox_sim.build.shrink.constants import Constants
from speedbox_sim.build.shrink.lines import unparse_on_lines
from speedbox_sim.build.shrink.privates import ShortPrivates
from speedbox_sim.support.errors import within


class Shrunk:
    """A whole program, shrunk. Sources go by their paths on the drive, and are already stripped."""

    def __init__(self, sources: Mapping[str, bytes], borrow: bool = False) -> None:
        trees = {module_name(path): ast.parse(source) for path, source in sources.items()}
        self._constants = Constants(trees)
        self._privates = ShortPrivates(trees)
        self._arguments = ShortArguments(trees)
        self._borrowed = BorrowedNames(trees) if borrow else None
        self.sources = {path: unparse_on_lines(trees[module_name(path)]) for path in sources}

    def extra(self, sources: Mapping[str, bytes]) -> dict[str, bytes]:
        """Modules that will run beside the program, changed only so that they fit it."""
        fitted = {}
        for path, source in sources.items():
            tree = ast.parse(source)
            with within(path):
                self._constants.fold_extra(tree)
                self._privates.rename_extra(tree)
                self._arguments.check_extra(tree)
                if self._borrowed:
                    self._borrowed.rename_extra(tree, [*map(module_name, sources)])
            fitted[path] = unparse_on_lines(tree)
        return fitted


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")
