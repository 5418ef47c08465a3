"""`speedbox voice`: lists what the box says, and puts a family's own recordings on it."""

import argparse
import contextlib
from pathlib import Path

from speedbox.base.words import ENGLISH
from speedbox.sound.voice import FAMILY
from speedbox_sim.build.deploy import drives
from speedbox_sim.build.sounds import family
from speedbox_sim.cli.status import report
from speedbox_sim.formats import languages, phrasebook
from speedbox_sim.support import outputs
from speedbox_sim.support.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Record each phrase as a file of the name that is listed, in WAV, MP3, M4A, Ogg or FLAC."
        f" A child's name goes in a folder called {family.NAMES_FOLDER}, as in"
        f" {family.NAMES_FOLDER}/Zoë.m4a."
    )
    add = parser.add_argument
    add("action", choices=("list", "convert"), help="list the phrases, or convert recordings")
    add("folder", type=Path, metavar="FOLDER", nargs="?", help="the recordings")
    add("drive", metavar="DRIVE", nargs="?", help="the CIRCUITPY drive (default: look for it)")
    add("--language", choices=languages.codes(), default=ENGLISH, help="of the phrases")
    add("--check", action="store_true", help="only check the recordings, which needs no box")


def run(args: argparse.Namespace) -> int:
    script = family.script(args.language)
    if args.action == "list":
        width = max(map(len, script))
        print("\n".join(f"{name:{width}}  {words[0].strip()}" for name, words in script.items()))
        return 0
    if not args.folder:
        raise InputError("name the FOLDER that holds the recordings")
    drive = None if args.check else _drive(args.drive)
    converted = family.convert(args.folder, args.language)
    for path in converted.passed_over:
        print(f"{path}: is not a sound file, and is left out")
    for problem in converted.problems:
        report(InputError(problem))
    if converted.problems or not converted.clips:
        cause = "mend those files" if converted.problems else "holds no recordings"
        raise InputError(f"{args.folder}: {cause}. Nothing was written.")

    clips = converted.clips
    for clip in clips:
        print(f"{clip.ms / 1000:4.1f} s  {clip.words.strip()}")
    if drive:
        clips = _write(drive, args.language, clips)
    recorded = {clip.words for clip in clips}
    count = sum(words[0] in recorded for words in script.values())
    rest = "keep the built-in voice" if args.language == ENGLISH else "stay silent"
    print(f"{count} of {len(script)} phrases are recorded.", end="")
    print(f" The rest {rest}." if count < len(script) else "")
    if drive:
        print(f"{drive}: has the recordings. Eject it, and switch the box off and on.")
    return 0


def _drive(name: str | None) -> Path:
    drive = drives.choose(name)
    drives.identify(drive)
    drives.check_writable(drive)
    return drive


def _write(drive: Path, language: str, clips: list[phrasebook.Clip]) -> list[phrasebook.Clip]:
    """Earlier recordings of other phrases stay. Returns all that are now there."""
    path = drive / FAMILY.format(language).lstrip("/")
    fresh = {clip.words.casefold() for clip in clips}
    with contextlib.suppress(ValueError):  # the box can make nothing of that file either
        earlier = phrasebook.unpack(drives.content(path) or b"")
        clips = clips + [clip for clip in earlier if clip.words.casefold() not in fresh]
    content, space = phrasebook.pack(clips), drives.space(drive)
    if len(content) + 2 * space.cluster > space.free:
        sizes = f"{len(content) // 1024 + 1} KB, and {space.free // 1024} KB are free"
        raise InputError(f"{drive}: the recordings need {sizes}. Nothing was written.")
    path.parent.mkdir(exist_ok=True)
    outputs.write_whole(path, content)
    return clips
