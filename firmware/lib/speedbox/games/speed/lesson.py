"""The lessons for Speed. `play.steps` says how a step is written."""

from speedbox.base.words import N_
from speedbox.games import ring_lesson

STEPS = (
    ring_lesson.UP_OR_DOWN,
    (
        "card_back onto no_card hand cup",
        N_("Win"),
        N_("Be first to get rid of all your cards. Then slap an arrow button, and shout SPEED!"),
        ("- 9 - T -", "3 2 - 5 -", "8 7", "", ""),
        "**",
    ),
    ring_lesson.NO_TURNS,
    ring_lesson.RING,
    ring_lesson.STUCK,
)

TIPS = ring_lesson.TIPS + (
    (
        "9 tick gap * watch",
        N_("Save a joker"),
        N_("A joker goes on anything. Play your 9 first, and keep the joker until you are stuck."),
        ("* 6 9 6 5", "5 5 A A 6", "3 8", "", ""),
        "om",
    ),
)
