"""Makes `const()` work across modules, as the compiler does within one.

Each use of another module's constant becomes its number, and an import that is then unused goes.
That saves heap and a look-up. Every name that is defined stays, and every line keeps its place.
"""

import ast
from collections.abc import Mapping

Known = Mapping[str, int]  # by their whole names, such as "speedbox.base.keys.SLOTS"


def defined_in(module: str, source: bytes) -> dict[str, int]:
    values: dict[str, int] = {}
    for statement in ast.parse(source).body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                values[name] = eval(ast.unparse(value), {}, values)
    return {f"{module}.{name}": value for name, value in values.items()}


def folded(source: bytes, known: Known) -> bytes:
    tree, lines = ast.parse(source), source.splitlines(keepends=True)
    imports = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
    bound = {each.arg for each in ast.walk(tree) if isinstance(each, ast.arg)}
    used = [each for each in ast.walk(tree) if isinstance(each, ast.Name)]
    bound |= {each.id for each in used if not isinstance(each.ctx, ast.Load)}
    meanings = {
        name.name: f"{each.module}.{name.name}"
        for each in imports
        for name in each.names
        if not name.asname and name.name not in bound  # `as` is how a module passes a name on
    }
    uses = _Uses(meanings, known)
    uses.visit(tree)
    for node, value in sorted(uses.constants, key=lambda use: -use[0].col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = (
            line[: node.col_offset] + b"(%d)" % value + line[node.end_col_offset :]
        )
    for each in imports:
        names = [name for name in each.names if name.name not in uses.folded - uses.left]
        kept = ast.unparse(ast.ImportFrom(each.module, names, each.level)) if names else ""
        first, end = each.lineno - 1, each.end_lineno or each.lineno
        lines[first:end] = [kept.encode() + b"\n"] + [b"\n"] * (end - first - 1)
    return b"".join(lines)


class _Uses(ast.NodeVisitor):
    def __init__(self, meanings: Mapping[str, str], known: Known) -> None:
        self._meanings, self._known = meanings, known
        self.constants: list[tuple[ast.expr, int]] = []
        self.folded = {"const"}  # which the compiler knows without an import
        self.left: set[str] = set()  # the names that are still needed as the module runs

    def visit_Name(self, node: ast.Name) -> None:
        if not self._fold(node, node.id, "") and node.id != "const":
            self.left.add(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        owner = node.value
        if not (isinstance(owner, ast.Name) and self._fold(node, owner.id, "." + node.attr)):
            self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        """Before Python 3.12, what is inside an f-string does not know its place."""
        self.left |= {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}

    def _fold(self, node: ast.expr, name: str, rest: str) -> bool:
        value = self._known.get(self._meanings.get(name, "") + rest)
        if value is not None:
            self.constants.append((node, value))
            self.folded.add(name)
        return value is not None
