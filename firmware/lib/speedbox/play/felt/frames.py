"""Which frame is which on each sheet. The art generator reads this file too."""

from micropython import const

HIDDEN = const(255)  # on any sheet: show what lies beneath

# Paper
EMPTY = const(0)
FACE_UP = const(1)
FACE_DOWN = const(2)

# Ranks: the joker is 0, black ranks are 1 to 13, and then
RED = const(14)  # + a black rank
ONE = const(14)  # the ace of the numbers-only deck
SLAP = const(29)  # a flat hand

# Suits are 0 to 3, and then
JOKER_MARK = const(4)
GLINT = const(5)  # on a card that a hint means
CROSS = const(6)  # on a wrong card

# A slot's edge and foot are its button's, 0 to 4, or
LOCKED = const(5)
PRESS_HERE = const(6)  # the foot only

# A pile's edge is the colour of a seat, 0 to 3, or
PLAIN = const(4)
MARKED = const(5)

THICKEST = const(30)  # cards that a pile's thickness can show
DEEPEST = const(4)  # and a slot's depth
BAR_STEPS = const(30)  # frame 0 is a full bar
MOST_STARS = const(3)  # their frames go by the wins needed, then the wins, PIPS apart
PIPS = const(9)  # the most wins
NO_PIPS = const(90)  # less the wins, in a match that is too long for stars
EXTRA_CARDS = const(4)  # after 0 to 3 bolts
FLIER_EDGE_PX = const(4)  # a flier is the colour of a seat, 0 to 3
SPARKLE_FRAMES = const(3)
SLAP_BANNER = const(0)  # the games' shouts follow

# Tiles: the ranks as above, and then
BLANK = const(30)
BUTTON = const(31)  # + a button
DIAL = const(39)  # + 0 to 2, for one to three thirds
DIAL_FRAMES = const(3)
BACK = const(42)
STAR = const(43)  # only the table of messages names the rest

# A message is three tiles and a word. Those of `engine.prompts` come first, and then
MESSAGE_BYTES = const(4)
LAMPS = const(32)  # + the beats left of a countdown; none left is "Go!"
ONE_UP = const(36)
ONE_DOWN = const(37)
SAME_RANK = const(38)
ANY_RANK = const(39)
WOULD_FIT = const(40)
PRESS = const(41)
HOLD_RIGHT = const(42)
WELL_DONE = const(43)
WON = const(44)
SLAPPED_FIRST = const(45)
GOOD_TRY = const(46)
JAMMED = const(47)
BATTERY_LOW = const(48)
DEMO = const(49)
CLOCK = const(50)
CALL_A_ROBOT = const(51)
OUTSLAPPED = const(52)
MESSAGES = const(53)
