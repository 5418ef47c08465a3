"""Lets a module's short strings leave memory when it does.

The compiler stores a short string as it does a name, and so for good, unless it is in a tuple.
"""

import ast

from speedbox_sim.build.shrink.lines import unparse_on_lines

_LONGEST_INTERNED = 10


def loosened(source: bytes) -> bytes:
    """With each short `"word"` written as `("word",)[0]`."""
    return unparse_on_lines(_Loosener().visit(ast.parse(source)))


class _Loosener(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, str) or not 0 < len(node.value) <= _LONGEST_INTERNED:
            return node
        return ast.copy_location(ast.parse(f"({node.value!r},)[0]", mode="eval").body, node)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_constant = all(
            isinstance(each, ast.Tuple | ast.Constant | ast.Load) for each in ast.walk(node)
        )
        return node if is_constant else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """The compiler would make this same call to `format`, on a string kept for good."""
        fields = [each for each in node.values if isinstance(each, ast.FormattedValue)]
        if any(field.conversion >= 0 or field.format_spec for field in fields):
            return node
        template = "".join(
            str(each.value).replace("{", "{{").replace("}", "}}")
            if isinstance(each, ast.Constant)
            else "{}"
            for each in node.values
        )
        method = ast.Attribute(ast.Constant(template), "format", ast.Load())
        call = ast.Call(method, [field.value for field in fields], [])
        return self.generic_visit(ast.fix_missing_locations(ast.copy_location(call, node)))
