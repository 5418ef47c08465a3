"""The steps that games played round the ring share. `play.steps` says how a step is written."""

from speedbox.base.words import N_

UP_OR_DOWN = (
    "4 / 3 tick gap 5 tick gap 8 cross",
    N_("Up or down"),
    N_("Press the button under a card that is one more or one less than a middle card."),
    ("3 A T 7 A", "T T A T A", "4 8", "2 2", ""),
    "**",
)
NO_TURNS = (
    "friends gap bolt bolt bolt",
    N_("No turns!"),
    N_("Nobody waits for a turn. You both play at once, as fast as you can."),
    ("4 A 5 A 8", "6 T 7 T T", "3 3", "2 2", ""),
    "**tt*",
)
RING = (
    "ring",
    N_("Round the ring"),
    N_("After the last card, the ring starts again."),
    ("7 A 5 2 7", "6 8 8 4 6", "L L", "6 6", ""),
    "**",
)
STUCK = (
    "flip gap card_back onto 4",
    N_("Stuck?"),
    N_("When nobody can play, wait. New cards flip over, and you go on."),
    ("8 8 A 2 9", "7 7 A 8 9", "5 5", "4 3", ""),
    "*",
)

TIPS = (
    (
        "7 gap 9 / right_key 8",
        N_("Aim"),
        N_("The 8 fits both piles. Hold the right arrow as you press it, to use the right pile."),
        ("2 A 8 4 5", "6 3 3 A 2", "7 9", "", ""),
        "o",
    ),
    (
        "3 gap gap 8 / cross gap gap 9 tick",
        N_("Both piles"),
        N_("Keep an eye on both piles. Nothing fits the 3, but the 9 fits the 8."),
        ("6 A 9 5 6", "5 5 A A 6", "3 8", "7 7", ""),
        "o",
    ),
    (
        "5 onto 6 onto 7 onto 8",
        N_("Runs"),
        N_("Look for cards in a row, and play them quickly: 6, 7, 8."),
        ("7 3 6 8 3", "2 2 T 2 3", "5 A", "", ""),
        "mmm",
    ),
    (
        "5 onto 6 gap 4 cross",
        N_("Block"),
        N_("They want to put a 4 on the 5. Cover it first, and they cannot."),
        ("2 2 6 A 3", "4 4 2 2 A", "5 9", "", ""),
        "m",
    ),
)
