"""Swaps the firmware's names for names that CircuitPython holds in flash, and so are free.

They come from the built-in modules that the firmware does not use. The swap is one to one and made
everywhere, so two names that differed still differ, whatever objects they belong to.
"""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain

from speedbox_sim.build.shrink import mentions, natives
from speedbox_sim.support.errors import InputError

_BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_SHORTENED = re.compile("_[a-zA-Z]")
# The stubs have these, and a Pico does not.
_NOT_IN_FLASH = {"FontProtocol", "arrays", "factor1", "factor2", "func", "lgamma", "m1"}
_KEYWORDS_ARE_TEXT = ("dict", "format", "update")
# Objects of these modules can be reached without importing them.
_ALWAYS_IN_USE = {"board", "busio", "digitalio", "displayio", "microcontroller", "nvm", "watchdog"}


class BorrowedNames:
    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        """Changes the trees. Names that any module outside `speedbox` mentions are left alone,
        unless they have been shortened already.
        """
        nodes = {name: list(ast.walk(tree)) for name, tree in trees.items()}
        ours = [n for name, each in nodes.items() if name.startswith("speedbox") for n in each]
        every = [node for each in nodes.values() for node in each]
        in_use = (_modules_imported(every) | _ALWAYS_IN_USE) - {
            name.split(".")[0] for name in trees
        }
        self._lenders = set(natives.modules()) - in_use

        fixed = natives.of_the_language() | _words(_reflective(nodes))
        fixed |= natives.of_modules(in_use) | natives.arguments_in(in_use)
        fixed |= {part for name in trees for part in name.split(".")} | {"self", "cls"}
        named = {name for node in {*every} - {*ours} for name in mentions.names_in(node)}
        fixed |= {name for name in named if not _SHORTENED.fullmatch(name)}
        fixed |= {name for node in ours for name in _outside_names(node, in_use)}
        mentioned = {name for node in every for name in mentions.names_in(node)}
        in_flash = natives.of_modules(self._lenders) | natives.keywords_in(self._lenders)
        spare = in_flash - fixed - mentioned - {*keyword.kwlist} - _NOT_IN_FLASH
        costly = {name for name in _stored_names(ours) - fixed - in_flash if name[:2] != "__"}
        # Each module spells out the names that it uses, so the commonest get the shortest.
        uses = Counter(
            name for each in nodes.values() for name in {*chain(*map(mentions.names_in, each))}
        )
        commonest_first = sorted(costly, key=lambda name: (-uses[name], -len(name), name))
        shortest_first = sorted(spare, key=lambda name: (len(name), name))
        self.borrowed = dict(zip(commonest_first, shortest_first, strict=False))
        for node in every:
            mentions.rename(node, self.borrowed)

    def rename_extra(self, tree: ast.Module, modules: Collection[str]) -> None:
        """Make the same swap, both ways, in a module that is one of `modules`."""
        nodes = list(ast.walk(tree))
        if lenders := self._lenders & _modules_imported(nodes):
            raise InputError(f"cannot use {min(lenders)}, whose names the firmware has borrowed")
        swap = self.borrowed | {lent: name for name, lent in self.borrowed.items()}
        done: set[ast.AST] = set()
        for node in nodes:
            match node:
                case ast.Call(ast.Name(function), [_, ast.Constant(str(name)) as text, *_]):
                    text.value = swap.get(name, name) if function in _BY_NAME else name
                case ast.Call() if mentions.last_name(node.func) in _KEYWORDS_ARE_TEXT:
                    done.update(node.keywords)
                case ast.Import() | ast.ImportFrom():
                    for alias in node.names:  # a module keeps the name of its file
                        package = getattr(node, "module", None)
                        if not package or f"{package}.{alias.name}" in modules:
                            alias.asname = swap.get(alias.asname or alias.name, alias.asname)
                            done.add(alias)
            if node not in done:
                mentions.rename(node, swap)


def _modules_imported(nodes: list[ast.AST]) -> set[str]:
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


def _reflective(nodes: Mapping[str, list[ast.AST]]) -> list[ast.AST]:
    """All that could spell a name for `getattr`: the modules that call it, and what they import."""
    found = {
        name
        for name, each in nodes.items()
        if any(isinstance(node, ast.Name) and node.id in _BY_NAME for node in each)
    }
    waiting = list(found)
    while waiting:
        for node in nodes[waiting.pop()]:
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = getattr(node, "module", None)
                named = {f"{package}.{each.name}" if package else each.name for each in node.names}
                more = (named | {str(package)}) & nodes.keys() - found
                found |= more
                waiting += more
    return [node for name in found for node in nodes[name]]


def _words(nodes: list[ast.AST]) -> set[str]:
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _outside_names(node: ast.AST, built_in: set[str]) -> list[str]:
    """Names that must be spelt as something outside the firmware expects them."""
    match node:
        case ast.keyword(str(name)):
            return [name]
        case ast.Attribute(ast.Name(module), name) if module in built_in:
            return [name]
        case ast.ImportFrom(module, aliases) if module in built_in:
            return [alias.name for alias in aliases]
        case ast.ClassDef(name) if name.endswith("Error"):  # the crash page shows it
            return [name]
    return []


def _stored_names(nodes: list[ast.AST]) -> set[str]:
    """What the compiled code spells out. That is all but a function's variables."""
    scopes = (node for node in nodes if isinstance(node, ast.Module | ast.ClassDef))
    defining = [each for scope in scopes for each in mentions.own_nodes(scope)]
    defining = [node for node in defining if not isinstance(node, ast.alias) or node.asname]
    defining += [node for node in nodes if isinstance(node, ast.FunctionDef | ast.arg)]
    return mentions.attributes(nodes, ast.Store) | {*filter(None, map(mentions.bound_by, defining))}
