"""What a seat can be told: three tiles, which must be plain by themselves, and a word or two."""

from functools import cache

from speedbox.base.bands import BAND_BYTES
from speedbox.base.colours import FELT
from speedbox.engine import prompts
from speedbox.play.felt import cells, frames
from speedbox_sim.build.art.felt import tiles
from speedbox_sim.build.art.felt.palette import INK, PAPER
from speedbox_sim.build.art.felt.sheet import Sheet
from speedbox_sim.build.art.paint import Sketch

MARGIN = 3
STRIP = (cells.TILES * tiles.WIDTH + 2 * MARGIN, tiles.HEIGHT + 2)
_WORD_SIZE = (48, 12)

# The firmware fills in what varies: a countdown's dial, a rank, or a button.
MESSAGES = {
    prompts.STUCK: ("no-card turn-over blank", "Stuck!"),
    prompts.NEW_CARDS: ("back turn-over blank", "Flip"),
    prompts.PICK_PILE: ("< > blank", "Pick"),
    prompts.PICK_CARD: ("point turn-over blank", "Pick"),
    prompts.PICK_RANK: ("< joker >", "Pick"),
    prompts.LOCKED: ("cross padlock hourglass", "Oops!"),
    prompts.PENALTY: ("cross padlock more-cards", "Oops!"),
    prompts.RESTING: ("bolt hourglass bolt", "Wait"),
    prompts.PASSED: ("no-card tick hourglass", "Pass"),
    prompts.ASK_TO_PASS: ("< + >", "Pass"),
    prompts.WAIT: ("hourglass slap hourglass", "Wait"),
    prompts.TOO_SOON: ("cross slap padlock", "Wait"),
    prompts.SLAP_ANY: ("< slap >", ""),
    prompts.SLAP_BOTH: ("< + >", "Both!"),
    prompts.SLAP_SMALLER: ("< small-pile >", ""),
    prompts.HANDED_BACK: ("joker cross more-cards", "Oops!"),
    prompts.NO_MOVES: ("no-card no-card no-card", "Stuck!"),
    prompts.DRAW: ("point gap back", "Press"),
    prompts.NAPPING: ("snore snore snore", ""),
    frames.LAMPS + 3: ("on off off", "Ready"),
    frames.LAMPS + 2: ("on on off", "Ready"),
    frames.LAMPS + 1: ("on on on", "Ready"),
    frames.LAMPS: ("go go go", "GO!"),
    frames.ONE_UP: ("blank up blank", "Up"),
    frames.ONE_DOWN: ("blank down blank", "Down"),
    frames.SAME_RANK: ("blank = blank", ""),
    frames.ANY_RANK: ("blank tick blank", "Yes!"),
    frames.WOULD_FIT: ("glint blank blank", ""),
    frames.PRESS: ("point blank point", "Press"),
    frames.HOLD_RIGHT: ("> + point", ""),
    frames.WELL_DONE: ("tick tick tick", "Yes!"),
    frames.WON: ("star star star", "Yes!"),
    frames.SLAPPED_FIRST: ("bolt slap bolt", "First!"),
    frames.GOOD_TRY: ("heart heart heart", "Good try"),
    frames.OUTSLAPPED: ("slap more-cards heart", "Good try"),
    frames.JAMMED: ("warning blank padlock", ""),
    frames.BATTERY_LOW: ("warning battery blank", ""),
    frames.DEMO: ("television point 1", "Demo"),
    frames.CALL_A_ROBOT: ("robot point m", "Press"),
    frames.CLOCK: ("blank blank blank", ""),
}
_WORDS = list(dict.fromkeys(words for _, words in MESSAGES.values() if words))


def table() -> bytes:
    """For each message, the frames of its tiles and of its words."""
    rows = [[frames.HIDDEN] * frames.MESSAGE_BYTES for _ in range(frames.MESSAGES)]
    for message, (names, words) in MESSAGES.items():
        rows[message][:3] = [tiles.NUMBERS[name] for name in names.split()]
        if words:
            rows[message][3] = _WORDS.index(words)
    return bytes(frame for row in rows for frame in row)


@cache
def words() -> Sheet:
    width, height = _WORD_SIZE
    sketches = [Sketch(width, height, PAPER) for _ in _WORDS]
    for text, sketch in zip(_WORDS, sketches, strict=True):
        sketch.text(text, width / 2, 4.9, 9.4, INK, width)
    return Sheet.of(sketches)


@cache
def half_strip() -> Sheet:
    """The other half is the same picture, turned."""
    width, height = STRIP
    sketch = Sketch(width // 2, height, FELT)
    sketch.box((0, 0, width, height), PAPER, 5)
    return Sheet([sketch.finish()], height, height, most_bytes=BAND_BYTES // 2)
