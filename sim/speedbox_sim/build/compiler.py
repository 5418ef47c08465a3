"""Compiles a module to .mpy with PyPI's mpy-cross, or with a program that the user names.

MicroPython 1.27's compiler and CircuitPython 10's write the same bytes, apart from the first.
They differ on `async`, which the firmware does not use.
"""

import functools
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from speedbox_sim.support.errors import InputError

CIRCUITPYTHON_MARK = b"C"
MICROPYTHON_MARK = b"M"
_FORMAT = 6  # the second byte


@functools.cache
def compiled(path: str, source: bytes, program: str | None = None) -> bytes:
    """All of the .mpy but its first byte. `path` is the source's, on the drive."""
    # For tracebacks. It is the module's `__file__` too, so the heap holds one name and not two.
    shown = "/" + path.removesuffix(".py") + ".mpy"
    if program is None:
        mpy_cross.fix_perms()
    with tempfile.TemporaryDirectory() as scratch:
        given, output = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        given.write_bytes(source)
        command = [program or mpy_cross.mpy_cross, "-s", shown, "-o", str(output), str(given)]
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        except OSError as error:
            raise InputError(f"{command[0]}: {error.strerror}") from None
        if done.returncode or not output.exists():
            place_and_cause = done.stderr.replace(str(given), path).strip().splitlines()[-2:]
            reason = ": ".join(map(str.strip, place_and_cause)) or "it wrote nothing"
            raise InputError(f"{program or 'mpy-cross'} could not compile {path}: {reason}")
        code = output.read_bytes()
    if program and not code.startswith(CIRCUITPYTHON_MARK + bytes([_FORMAT])):
        raise InputError(
            f"{program}: is not CircuitPython 10's mpy-cross: leave out --mpy-cross to use our own"
        )
    return code[1:]
