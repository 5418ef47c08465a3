"""Everything that goes on the CIRCUITPY drive."""

import enum
import functools
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from speedbox_sim.build import compiler, programs
from speedbox_sim.build.shrink import Shrunk, strings
from speedbox_sim.formats import options
from speedbox_sim.support.paths import FIRMWARE

_STARTED_AS_SOURCE = ("code.py", "boot.py", "safemode.py")
_FOR_POINTING = "places.json"  # where the cards are, for a mouse or a finger
_QUICK_IMPORT = Path(__file__).parent / "on_pico" / "quick_import.py"
_COMES_AND_GOES = re.compile("lib/(speedbox/(engine|games|kit|menus|party|play)/|.*_layout/)")
_WORDY = re.compile(
    "lib/speedbox/(menus/|party/|play/pages/|.*lesson.py|kit/(confirm|ring)|drivers/con)"
)
# A module with no constants points at the block after its own, and so keeps a stranger alive.
_A_CONSTANT = b'\nlen(b"")\n'


class Form(enum.Enum):
    """How the programs are stored. A compiled form's value is the first byte of each .mpy."""

    CIRCUITPYTHON = compiler.CIRCUITPYTHON_MARK
    MICROPYTHON = compiler.MICROPYTHON_MARK  # for the browser, whose host uses public names
    SOURCE = b""  # stripped, with every name as it was written


CIRCUITPYTHON, MICROPYTHON, SOURCE = Form


def build(board: str, form: Form = CIRCUITPYTHON, mpy_cross: str | None = None) -> dict[str, bytes]:
    """The drive's files for `board`, by path. `mpy_cross` names a compiler in place of ours."""
    art = FIRMWARE.glob(f"art/{options.board_module(board).ART}/[!.]*")
    sources = programs.for_all_boards() if form is SOURCE else shrunk(form).sources
    sources = {path: sources[path] for path in programs.paths_for(board)}
    if form is CIRCUITPYTHON:
        sources = _for_a_pico(sources)
    files = _in_form(sources, form, mpy_cross)
    for path in (FIRMWARE / "settings.toml", FIRMWARE / "licence.txt", *art):
        if form is not CIRCUITPYTHON or path.name != _FOR_POINTING:
            files[path.relative_to(FIRMWARE).as_posix()] = path.read_bytes()
    files["board.txt"] = board.encode()
    files = dict(sorted(files.items()))
    stamp = hashlib.sha256()
    for name, content in files.items():
        stamp.update(f"{name} {len(content)}\n".encode() + content)
    files["build.txt"] = stamp.hexdigest()[:16].encode()
    return files


def extra(sources: Mapping[str, bytes], form: Form = CIRCUITPYTHON) -> dict[str, bytes]:
    """Files to add to a bundle of the same form, from modules such as a probe.

    They may use the firmware's constants and attributes, and must pass it arguments by position
    unless the firmware itself names them.
    """
    sources = {path: programs.stripped(source, path) for path, source in sources.items()}
    if form is not SOURCE:
        sources = shrunk(form).extra(sources)
    return _in_form(sources, form)


def form_of(files: Mapping[str, bytes]) -> Form:
    """Of a bundle for a Pico."""
    return CIRCUITPYTHON if any(name.endswith(".mpy") for name in files) else SOURCE


@functools.cache
def shrunk(form: Form) -> Shrunk:
    """All boards are shrunk as one, so that they run the very same code."""
    sources = dict(programs.for_all_boards())
    if form is CIRCUITPYTHON:
        sources["lib/speedbox/__init__.py"] += programs.stripped(_QUICK_IMPORT.read_bytes(), "")
    return Shrunk(sources, borrow=form is CIRCUITPYTHON)


def _for_a_pico(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Code that comes and goes loads quickly, and pages take their words with them."""
    changed = {}
    for path, source in sources.items():
        if _WORDY.match(path):
            source = strings.loosened(source)
        if source.strip():
            source += _A_CONSTANT
        if _COMES_AND_GOES.match(path):
            source += b"finish_import(__name__)\n"
        changed[path] = source
    return changed


def _in_form(
    sources: Mapping[str, bytes], form: Form, mpy_cross: str | None = None
) -> dict[str, bytes]:
    files = {}
    for path, source in sources.items():
        if form is SOURCE or path in _STARTED_AS_SOURCE:
            files[path] = source
        elif source.strip() or not path.endswith("__init__.py"):  # a bare folder is a package too
            code = compiler.compiled(path, source, mpy_cross)
            files[path.removesuffix(".py") + ".mpy"] = form.value + code
    return files
