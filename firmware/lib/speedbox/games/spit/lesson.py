"""The lessons for Spit. `play.steps` says how a step is written."""

from speedbox.base.words import N_
from speedbox.games import ring_lesson

STEPS = (
    ring_lesson.UP_OR_DOWN,
    (
        "no_card onto hand heap1 tick heap4 cross",
        N_("Slap!"),
        N_("Clear your stacks, then slap the smaller pile. Whoever ends with no cards wins."),
        ("- - 9 - -", "3 2 - 5 -", "2345678 7", "T T", ""),
        "m",
    ),
    ring_lesson.NO_TURNS,
    ring_lesson.RING,
    (
        "9 onto no_card",
        N_("Fill a gap"),
        N_("The 9 fits nowhere. Press it to move it to the gap, and play the card beneath."),
        ("69 - A 7 7", "A 8 8 7 A", "5 3", "", ""),
        "m",
    ),
    ring_lesson.STUCK,
)

TIPS = ring_lesson.TIPS
