"""What `speedbox image` and `speedbox deploy` write, under real CircuitPython."""

import struct

import pytest

from speedbox import boards
from speedbox_sim import FirmwareError, cli
from speedbox_sim.build import bundle
from speedbox_sim.build import uf2 as uf2_file
from speedbox_sim.build.circuitpython import FLASH_BYTES, PICO_2
from speedbox_sim.build.deploy import settings
from speedbox_sim.emulator.machine import Machine

SCORES = b"what an earlier game saved"


@pytest.mark.parametrize("board", boards.NAMES)
def test_an_image_boots_on_a_used_pico(uf2, tmp_path, board):
    assert cli.main(["image", "--uf2", str(uf2), "--board", board, str(tmp_path / "all.uf2")]) == 0
    flash = bytearray(b"\x5a" * FLASH_BYTES)
    flash[PICO_2.nvm_offset : PICO_2.drive_offset] = SCORES.ljust(4096, b"\xff")
    for address, page in struct.iter_unpack(
        "<12xI16x256s224x", (tmp_path / "all.uf2").read_bytes()
    ):
        offset = address - uf2_file.FLASH_START
        flash[offset : offset + len(page)] = page
    with Machine(bytes(flash), board=board) as pico:
        pico.run(1500)
        assert pico.nvm.startswith(SCORES)  # before an idle box tidies away what it cannot read
        pico.run(2000)
        pico.check()
        title = pico.image()
        pico.press(0)
        pico.run(1500)
        pico.check()
        assert pico.image() != title and not pico.resets


@pytest.mark.parametrize(
    "text",
    ["[wifi]\r\nCIRCUITPY_HEAP_START_SIZE = 150000".encode("utf-16"), b"\xef\xbb\xbfA = 1\rB"],
)
def test_circuitpython_finds_the_heap_line_in_a_mended_file(run_program, text):
    program = "import os\nprint('heap', os.getenv('CIRCUITPY_HEAP_START_SIZE'), 'bytes')"
    pico = run_program(program, {"settings.toml": settings.with_heap_line(text)})
    pico.wait_for("bytes")
    assert "heap 262144 bytes" in pico.console.text


def test_a_traceback_from_the_compiled_bundle_names_the_file_and_the_line(run_program):
    files = bundle.build("handheld")
    files |= bundle.extra({"fault.py": b"from speedbox.base import sitters\nsitters.animal(None)"})
    del files["code.py"]
    pico = run_program("import fault", files)
    with pytest.raises(FirmwareError) as caught:
        pico.wait_for("never")
    source = bundle.build("handheld", bundle.SOURCE)["lib/speedbox/base/sitters.py"].splitlines()
    line = next(number for number, text in enumerate(source, 1) if b"return _ANIMALS[" in text)
    assert f'File "/lib/speedbox/base/sitters.mpy", line {line}, in animal' in str(caught.value)
