"""Finds the Python that belongs on a drive: the firmware's, and the libraries that it imports."""

import functools
import importlib.util
import re
from collections.abc import Iterator
from pathlib import Path

from speedbox_sim.build import constants
from speedbox_sim.build.strip import strip
from speedbox_sim.support.errors import InputError
from speedbox_sim.support.paths import FIRMWARE

FOR_OWNERS = ("lib/speedbox/games/", "lib/speedbox/catalog/rules.py")  # to edit on the drive

_BOARDS = "lib/speedbox/boards/"
_DESKTOP_ONLY = ("art.py", "position.py")  # in a game's folder
_LIBRARY_IMPORT = re.compile(
    rb"^ *(?:import (adafruit_[\w.]+)|from (adafruit_[\w.]+) import (\([^)]*\)|.*))", re.MULTILINE
)


@functools.cache
def for_all_boards() -> dict[str, bytes]:
    """Sources, by their paths on the drive."""
    own = {*FIRMWARE.glob("*.py"), *FIRMWARE.glob("lib/**/*.py")}
    own -= {
        path for name in _DESKTOP_ONLY for path in FIRMWARE.glob(f"lib/speedbox/games/*/{name}")
    }
    waiting = [(path.relative_to(FIRMWARE).as_posix(), path) for path in own]
    programs: dict[str, bytes] = {}
    while waiting:
        name, path = waiting.pop()
        if name not in programs:
            source = path.read_bytes().replace(b"\r\n", b"\n")
            as_run = stripped(source, str(path))
            programs[name] = source if path in own else as_run
            waiting += _libraries_imported_by(as_run)
    return dict(sorted(programs.items()))


def paths_for(board: str) -> list[str]:
    """All but the other boards' files, unless this board's builds on one."""
    sources = for_all_boards()
    wanted = ["__init__", board]
    for name in wanted:
        source = stripped(sources[f"{_BOARDS}{name}.py"], name).decode()
        imported = re.findall(r"speedbox\.boards(?:\.| import )(\w+)", source)
        wanted += {each for each in imported if f"{_BOARDS}{each}.py" in sources} - {*wanted}
    return [path for path in sources if not path.startswith(_BOARDS) or Path(path).stem in wanted]


def stripped(source: bytes, filename: str) -> bytes:
    try:
        return strip(source, filename)
    except SyntaxError as error:
        raise InputError(f"{filename}: line {error.lineno}: {error.msg}") from None


@functools.cache
def as_compiled(source: bytes, filename: str) -> bytes:
    as_run = stripped(source, filename)
    return as_run if "adafruit_" in filename else constants.folded(as_run, _constants())


@functools.cache
def _constants() -> constants.Known:
    """All but those that an owner may change."""
    known: dict[str, int] = {}
    for path, source in for_all_boards().items():
        if path.startswith("lib/speedbox/") and not path.startswith(FOR_OWNERS):
            known |= constants.defined_in(path[len("lib/") : -len(".py")].replace("/", "."), source)
    return known


def _libraries_imported_by(source: bytes) -> Iterator[tuple[str, Path]]:
    for plain, package, members in _LIBRARY_IMPORT.findall(source):
        parts = (plain or package).decode().split(".")
        root = _site_of(parts[0])
        # A bare folder serves for each package on the way, so only what is named is taken.
        modules = [parts] + [[*parts, member] for member in re.findall(r"\w+", members.decode())]
        for module in modules:
            stem = "/".join(module)
            for name in (f"{stem}.py", f"{stem}/__init__.py"):
                # Listing the folder matches letter case, which `is_file` does not everywhere.
                if (root / name).is_file() and root / name in (root / name).parent.iterdir():
                    yield f"lib/{name}", root / name


def _site_of(library: str) -> Path:
    """The folder that holds an installed library. Importing it would look for hardware."""
    spec = importlib.util.find_spec(library)
    if spec is None or spec.origin is None:
        raise InputError(f"the firmware imports {library}, which is not installed")
    return Path(spec.origin).parents[1 if spec.submodule_search_locations else 0]
