"""Whether a scores file, from any release, is whole. Ask before it replaces anything."""

from micropython import const

from speedbox.migrations import old_fields, old_log
from speedbox.saved import fields, log

_SECTOR_BYTES = const(4096)
_SHORTEST_SAVE = const(5)  # bytes that are not blank. Fewer strays than this held nothing.

# What the fields hold, each from its first number on.
_CONTENTS = (
    (0, "settings"),
    (old_fields.PARTY_RESULT, "the party"),
    (fields.RECORDS, "records"),
    (fields.LINEUP, "settings"),
    (old_fields.OLD_UNFINISHED, "waiting matches"),
    (fields.PROGRESS, "players' progress"),
    (fields.RULES, "house rules"),
    (fields.PAIRS, "scores between players"),
    (fields.NAMES, "names"),
    (fields.RESULTS, "medals and best times"),
    (fields.UNFINISHED, "waiting matches"),
    (fields.LINKED, "a linked match"),
)


def damage(data: bytes) -> str:
    """A sentence that says what is damaged, or nothing. A file saved before any play is whole.

    Raises ValueError if it cannot be loaded at all.
    """
    if len(data) != _SECTOR_BYTES:
        raise ValueError(f"This is not a Speedbox scores file: it has {len(data)} bytes, not 4096.")
    footers = {version: log.checksum for version in range(256)}
    footers.update(old_log.FOOTERS)
    whole, broken, at = 0, [], 0
    for start, record, end in log.records(data, footers):
        if record[1] > log.VERSION:
            raise ValueError("These scores were saved by a newer Speedbox.")
        broken.append(data[at:start])
        whole, at = whole + 1, end
    broken = [each for each in broken + [data[at:]] if _held_a_save(each)]
    if not broken:
        return ""
    if not whole and data[:1] != log.MARK:
        raise ValueError("This is not a Speedbox scores file: no save in it can be read.")
    lost = sorted({_content(field) for each in broken for field in _fields_in(each)})
    count = f"{len(broken)} of the {whole + len(broken)} saves in this file cannot be read"
    return f"Damaged: {count}. What may be missing: {', '.join(lost) or 'anything'}."


def _held_a_save(stray: bytes) -> bool:
    return len([byte for byte in stray if byte != 0xFF]) >= _SHORTEST_SAVE


def _fields_in(stray: bytes) -> "list[int]":
    record = old_log.with_offsets(stray.rstrip(log.BLANK)[: -5 if stray[1] == 1 else -3])
    return [field for field, _, _ in log.patches(record)]


def _content(field: int) -> str:
    return [words for first, words in _CONTENTS if first <= field][-1]
