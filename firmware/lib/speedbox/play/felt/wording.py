"""The felt's messages as pictures and words, and its cards by name.

The pictures must be plain to a child who cannot read. A box never loads this: its art has both.
"""

from speedbox.base.keys import NAMES
from speedbox.base.words import N_, _
from speedbox.engine import prompts
from speedbox.engine.cards import JOKER
from speedbox.play.felt import places, shows
from speedbox.play.felt.scene import courts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.play.felt.scene import Scene

OPEN = "?"  # the scene says which tile goes here

MESSAGES = {
    prompts.STUCK: ("no_card turn_over ?", N_("Stuck!")),
    prompts.NEW_CARDS: ("back turn_over ?", N_("New cards")),
    prompts.PICK_PILE: ("left right ?", N_("Pick")),
    prompts.PICK_CARD: ("point turn_over ?", N_("Pick")),
    prompts.PICK_RANK: ("left rank0 right", N_("Pick")),
    prompts.LOCKED: ("cross padlock hourglass", N_("Oops!")),
    prompts.PENALTY: ("cross padlock more_cards", N_("Oops!")),
    prompts.RESTING: ("bolt hourglass bolt", N_("Wait")),
    prompts.PASSED: ("no_card tick hourglass", N_("Pass")),
    prompts.ASK_TO_PASS: ("left plus right", N_("Pass")),
    prompts.WAIT: ("hourglass slap hourglass", N_("Wait")),
    prompts.TOO_SOON: ("cross slap padlock", N_("Wait")),
    prompts.SLAP_ANY: ("left slap right", N_("Slap!")),
    prompts.SLAP_BOTH: ("left plus right", N_("Both!")),
    prompts.SLAP_SMALLER: ("left small_pile right", N_("Smaller!")),
    prompts.HANDED_BACK: ("rank0 cross more_cards", N_("Oops!")),
    prompts.NO_MOVES: ("no_card no_card no_card", N_("Stuck!")),
    prompts.DRAW: ("point gap back", N_("Press")),
    prompts.NAPPING: ("snore snore snore", ""),
    shows.LAMPS + 3: ("lamp_on lamp_off lamp_off", N_("Ready")),
    shows.LAMPS + 2: ("lamp_on lamp_on lamp_off", N_("Ready")),
    shows.LAMPS + 1: ("lamp_on lamp_on lamp_on", N_("Ready")),
    shows.LAMPS: ("lamp_go lamp_go lamp_go", N_("Go!")),
    shows.HIGHER: ("? up ?", N_("Up")),
    shows.LOWER: ("? down ?", N_("Down")),
    shows.SAME_RANK: ("? equals ?", N_("Same")),
    shows.ANY_RANK: ("? tick ?", N_("Yes!")),
    shows.WOULD_FIT: ("? glint ?", N_("These fit")),
    shows.PRESS: ("point ? point", N_("Press")),
    shows.AIM_FAR: ("right plus ?", N_("Both!")),
    shows.WELL_DONE: ("tick tick tick", N_("Yes!")),
    shows.WON: ("star star star", N_("Yes!")),
    shows.SLAPPED_FIRST: ("bolt slap bolt", N_("First!")),
    shows.GOOD_TRY: ("heart heart heart", N_("Good try")),
    shows.OUTSLAPPED: ("slap more_cards heart", N_("Good try")),
    shows.JAMMED: ("warning ? padlock", N_("Stuck!")),
    shows.BATTERY_LOW: ("warning battery warning", ""),
    shows.DEMO: ("television point card1", N_("Demo")),
    shows.WATCH: ("blank television blank", N_("Demo")),
    shows.CALL_A_ROBOT: ("robot point menu", N_("Press")),
    shows.CLOCK: ("? ? ?", ""),
    shows.NOTHING_YET: ("no_card hourglass blank", N_("Not yet")),
    shows.HURRYING: ("hurry hurry hurry", ""),
    shows.AIMING_FAR: ("right plus point", N_("Pick")),
    shows.YOUR_TURN: ("point back point", N_("Go!")),
}
# A finger has no buttons to press.
BY_TOUCH = {
    prompts.PICK_PILE: ("point back ?", N_("Pick")),
    prompts.PICK_RANK: ("point rank0 point", N_("Pick")),
    prompts.ASK_TO_PASS: ("no_card point tick", N_("Pass")),
    prompts.SLAP_ANY: ("point slap point", N_("Slap!")),
    prompts.SLAP_BOTH: ("point slap point", N_("Slap!")),
    prompts.SLAP_SMALLER: ("slap small_pile slap", N_("Smaller!")),
    prompts.DRAW: ("point gap back", N_("Tap")),
    shows.PRESS: ("blank point blank", N_("Tap")),
    shows.AIM_FAR: ("point up back", N_("Drag")),
    shows.DEMO: ("television point blank", N_("Demo")),
    shows.CALL_A_ROBOT: ("robot point menu", N_("Tap")),
}
TILES = [f"rank{rank}" for rank in range(shows.KEY)] + list(NAMES)
TILES += ["dial1", "dial2", "dial3", "blank"]

_SUITS = (
    N_("{rank} of spades"),
    N_("{rank} of hearts"),
    N_("{rank} of diamonds"),
    N_("{rank} of clubs"),
)
_RANKS = {0: N_("joker"), 1: N_("ace"), 11: N_("jack"), 12: N_("queen"), 13: N_("king")}


def rank_letters(letters: str = "") -> "list[str]":
    """What is printed for each rank, from the joker's nothing to `shows.ONE`."""
    ace, jack, queen, king = (letters or courts()).split()
    return ["", ace] + [str(rank) for rank in range(2, 11)] + [jack, queen, king, "1"]


def banner_words(scene: "Scene", seat: int) -> str:
    banner = scene.values[seat * places.PER_SEAT + places.BANNER]
    return "" if banner == shows.GONE else scene.banners[banner]


def told(scene: "Scene", seat: int, by_touch: bool = False) -> "tuple[list[str], str]":
    """The names of the tiles in a seat's message, and its words. Both are empty if it has none."""
    first = seat * places.PER_SEAT
    message = scene.values[first + places.MESSAGE]
    if message == shows.GONE:
        return [], ""
    if by_touch and message == shows.AIM_FAR and scene.layout == "rows":
        message = shows.PRESS  # a finger goes straight to the far row
    tiles, words = (by_touch and BY_TOUCH.get(message)) or MESSAGES[message]
    names = [
        TILES[scene.values[first + places.TILE + number]] if name == OPEN else name
        for number, name in enumerate(tiles.split())
    ]
    return names, scene.go if message == shows.LAMPS else words and _(words)


def written(scene: "Scene") -> "list[str]":
    found = []
    for seat in range(scene.seats):
        found += [told(scene, seat)[1], banner_words(scene, seat)]
    return [words for words in found if words]


def rank_name(rank: int) -> str:
    return _(_RANKS[rank]) if rank in _RANKS else str(1 if rank == shows.ONE else rank)


def card_name(card: int) -> str:
    """For a card as the scene shows it."""
    if card == JOKER:
        return rank_name(0)
    if card == shows.EMPTY:
        return _("empty")
    if card == shows.SLAPPED or card >= shows.BACK:
        return _("face down")
    if card > shows.CALLED:
        return _("joker as {rank}").format(rank=rank_name(card - shows.CALLED))
    return _(_SUITS[card & 3]).format(rank=rank_name(card >> 2))
