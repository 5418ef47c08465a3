"""The numbers of the fields. A byte that was never written reads as 0, which is its default.

Those in `migrations/old_fields.py` are taken too.
"""

from micropython import const

MIGRATED = const(0)  # so that the records of an earlier release are read only once
COMFORT = const(2)
FAULTS = const(5)
PARTY = const(7)  # 8 to 15 are the party's too
JOURNAL = const(10)  # the party's, and the field after it
RECORDS = const(16)  # + a child
LINEUP = const(24)
SPEECH = const(25)  # voice off, effects off, and then the language's code
PROGRESS = const(32)  # + a child
RULES = const(40)  # + a game's place in the catalog
PAIRS = const(64)  # + see `pairs`
NAMES = const(144)  # + a person
RESULTS = const(168)  # + a child
UNFINISHED = const(176)  # + one of sixteen slots
LINKED = const(192)  # see `link.standing`
