"""The sizes and ratings of the parts that only the pocket uses."""

from ..facts import HARDWARE, fact

FOLDER = HARDWARE / "pocket"
FACTS_FILE = FOLDER / "facts.csv"


def pocket_fact(name: str) -> float:
    return fact(name, FACTS_FILE)
