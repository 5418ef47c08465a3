"""Turns a drawing into a few paths with no transforms, which a browser draws much sooner."""

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from fontTools.misc.arrayTools import calcBounds, insetRect, sectRect
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import SVGPath

from speedbox_sim.build.art.svg import Group, Shape, numbers

_Points = tuple[tuple[float, float], ...]
_COMMANDS = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C", "closePath": "Z"}


class _Piece(NamedTuple):
    outline: str
    paint: tuple[str, str, float]
    bounds: tuple[float, float, float, float]


@functools.cache
def flattened(drawing: Group) -> Group:
    """A shape joins an earlier path of its paint, if it is clear of that and of all above it."""
    paths: list[list[_Piece]] = []
    for piece in _pieces(drawing, Identity):
        home: list[_Piece] = []
        for path in reversed(paths):
            if any(sectRect(piece.bounds, other.bounds)[0] for other in path):
                break
            if path[0].paint == piece.paint:
                home = path
        if not home:
            paths.append(home)
        home.append(piece)
    outlines = ("".join(piece.outline for piece in path) for path in paths)
    shapes = zip(outlines, paths, strict=True)
    return Group(tuple(Shape(f'path d="{outline}"', *path[0].paint) for outline, path in shapes))


def _pieces(mark: Shape | Group, outer: Transform) -> Iterator[_Piece]:
    if isinstance(mark, Shape):
        yield _piece(mark, outer)
        return
    moved = outer.translate(mark.x, mark.y).rotate(math.radians(-mark.turn))
    for inner in mark.marks:
        yield from _pieces(inner, moved.scale(mark.wide, mark.tall))


@functools.cache
def _piece(shape: Shape, by: Transform) -> _Piece:
    steps = [(command, by.transformPoints(points)) for command, points in _steps(shape.element)]
    outline = "".join(command + numbers(*sum(points, ())) for command, points in steps)
    width = round(shape.width * math.sqrt(abs(by.xx * by.yy - by.xy * by.yx)), 2)
    bounds = calcBounds([point for _, points in steps for point in points])
    return _Piece(outline, (shape.fill, shape.edge, width), insetRect(bounds, -width, -width))


@functools.cache
def _steps(element: str) -> list[tuple[str, _Points]]:
    SVGPath.fromstring(f"<svg><{element}/></svg>").draw(pen := RecordingPen())
    return [(_COMMANDS[name], points) for name, points in pen.value if name != "endPath"]
