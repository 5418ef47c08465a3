"""The lessons for California Speed. `play.steps` says how a step is written."""

from speedbox.base.words import N_

STEPS = (
    (
        "7 7 tick gap 7 2 cross",
        N_("Pairs"),
        N_("Find two cards with the same number. Press the button under each one to cover it."),
        ("7 2 5 7 9", "T 4 A 3 6", "", "", "588 36"),
        "**",
    ),
    (
        "heap2 onto heap0 cup",
        N_("Win"),
        N_("Be first to use up all your cards. Cover this pair, and shout SPEED!"),
        ("8 3 9 3 7", "T 4 2 5 A", "", "", "66 562"),
        "**",
    ),
    (
        "friends gap bolt bolt bolt",
        N_("No turns!"),
        N_("Nobody waits for a turn. Either of you may cover a pair, in either row."),
        ("8 2 5 7 9", "T 4 A 4 3", "", "", "366 38"),
        "t**",
    ),
    (
        "flip gap card_back onto 4",
        N_("Stuck?"),
        N_("With no pair, wait. The rows are dealt again: find a new pair."),
        ("8 2 9 7 3", "6 4 5 T A", "", "", "888222999777 666444555TTT"),
        "*",
    ),
)

TIPS = (
    (
        "9 tick right_key / 9 gap gap gap",
        N_("Aim"),
        N_("Both 9s are in one column. Hold the right arrow as you press, to cover the far one."),
        ("8 2 9 7 3", "6 4 9 T A", "", "", "55 55"),
        "o",
    ),
    (
        "4 4 4 tick",
        N_("Both rows"),
        N_("Watch both rows. Three of a kind can all be covered."),
        ("4 2 5 7 9", "T 4 A 4 3", "", "", "3688 36"),
        "***",
    ),
)
