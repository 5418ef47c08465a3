"""A family's own recordings: a folder with one ordinary sound file for each phrase."""

import dataclasses
import difflib
import re
import unicodedata
from pathlib import Path

from speedbox.saved import names
from speedbox_sim.build.sounds import phrases
from speedbox_sim.formats.phrasebook import Clip
from speedbox_sim.support.errors import InputError

NAMES_FOLDER = "names"  # a file here is called what the child is called
_SHORT_WORDS = 4
_ENDINGS = re.compile(
    r"(\.(wav|mp3|m4a|aac|ogg|oga|opus|flac|aiff?|caf|wma|amr|3gp|webm|mp4))+$", re.I
)


@dataclasses.dataclass
class Converted:
    clips: list[Clip] = dataclasses.field(default_factory=list)
    problems: list[str] = dataclasses.field(default_factory=list)
    passed_over: list[Path] = dataclasses.field(default_factory=list)


def script(language: str) -> dict[str, list[str]]:
    """The phrases by their files' names, which are as few of their first words as are unlike."""
    wanted = phrases.phrases(language)
    spelt = {words: _plain(words).split("-") for words in wanted}
    found: dict[str, list[str]] = {}
    for words, own in spelt.items():
        count = _SHORT_WORDS
        while count < len(own) and any(
            own != x and own[:count] == x[:count] for x in spelt.values()
        ):
            count += 1
        found.setdefault("-".join(own[:count]), []).append(words)
    return {name: sorted(alike, key=len) for name, alike in found.items()}


def convert(folder: Path, language: str) -> Converted:
    try:
        from speedbox_sim.build.sounds import clips
    except ImportError:
        raise InputError('converting needs PyAV: run pip install ".[voice]"') from None
    if not folder.is_dir():
        raise InputError(f"{folder}: {'is not a folder' if folder.exists() else 'no such folder'}")
    listed = script(language)
    known = {_plain(each[0]): each for each in listed.values()} | listed  # or by all of its words
    done, sources = Converted(), dict[str, Path]()
    for path, is_a_name in _files(folder):
        stem = unicodedata.normalize("NFC", _ENDINGS.sub("", path.name)).strip()
        if not path.is_file() or (stem == path.name and _plain(stem) not in known):
            done.passed_over.append(path)
            continue
        try:
            said = [_name(stem)] if is_a_name else _phrases(stem, known, listed)
            earlier = sources.setdefault(said[0].casefold(), path)
            if earlier != path:
                raise InputError(f"is for the same words as {earlier.name}: remove one of them")
            with path.open("rb") as file:
                clip = clips.clip(said[0], clips.read(file))
            done.clips += [clip._replace(words=words) for words in said]
        except InputError as error:
            done.problems.append(f"{path}: {error}")
    return done


def _files(folder: Path) -> list[tuple[Path, bool]]:
    found = []
    for path in sorted(folder.glob("[!.]*")):
        if path.is_dir() and path.name.lower() == NAMES_FOLDER:
            found += [(each, True) for each in sorted(path.glob("[!.]*"))]
        else:
            found.append((path, False))
    return found


def _phrases(stem: str, known: dict[str, list[str]], listed: dict[str, list[str]]) -> list[str]:
    if _plain(stem) in known:
        return known[_plain(stem)]
    nearest = difflib.get_close_matches(_plain(stem), listed, n=1, cutoff=0.7)
    advice = f"did you mean {nearest[0]}?" if nearest else "see --language, and speedbox voice list"
    raise InputError(f"is not named for a phrase: {advice} (people's go in {NAMES_FOLDER}/)")


def _name(stem: str) -> str:
    name = " ".join(stem.split())
    if problem := names.problem(name):
        raise InputError(f"nobody can be called that: {problem.lower()}")
    return name


def _plain(words: str) -> str:
    """Whatever the case, accents, spacing and punctuation."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", words.casefold()))
    return "-".join(re.findall(r"[^\W_]+", letters))
