"""Dimensions and ratings of bought parts, read from facts.csv, where each has its source."""

import csv
import math
from functools import cache
from pathlib import Path

from speedbox_sim.support.errors import InputError

HARDWARE = Path(__file__).resolve().parent.parent
FACTS_FILE = HARDWARE / "facts.csv"


def read_facts(path: Path) -> dict[str, float]:
    """Builders edit this file, perhaps in a spreadsheet, so its faults get a plain message."""
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    separator = max(",;\t", key="".join(lines[:1]).count)
    rows = csv.DictReader(lines, restval="", delimiter=separator, skipinitialspace=True)
    rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
    if not {"name", "value"} <= set(rows.fieldnames):
        raise InputError(f"{path}: its first line must have columns called name and value")
    facts: dict[str, float] = {}
    for row in rows:
        name = row["name"].strip()
        if not name:
            continue
        try:
            # A spreadsheet that separates with semicolons writes its decimals with commas.
            value = float(row["value"].replace(",", ".") if separator == ";" else row["value"])
        except ValueError:
            value = math.nan
        if not 0 < value < math.inf:
            raise InputError(f"{path}: {name} must be a number above 0, not {row['value']!r}")
        if name in facts:
            raise InputError(f"{path}: {name} is listed twice")
        facts[name] = value
    return facts


facts_in = cache(read_facts)


def fact(name: str, path: Path = FACTS_FILE) -> float:
    if name not in facts_in(path):
        raise InputError(f"{path}: {name} is missing")
    return facts_in(path)[name]
