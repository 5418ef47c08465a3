"""How the latest linked matches stood after a round, as each box keeps them.

A cable can be pulled between any two messages, so one box may know a result that the other does
not. A result is therefore kept as unsettled until the other box is known to have it too: at once,
as a rule, or else when the two next meet. Only then does it count, and replace the one before.
"""

import struct

from micropython import const

from speedbox.catalog.games import NAMES as GAMES
from speedbox.catalog.rules import MAX_HANDICAP
from speedbox.engine.game import MEMORY_BYTES
from speedbox.saved import children, rules
from speedbox.saved.fields import LINKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.engine.match import Match
    from speedbox.saved.store import Store

# Its length, its flags, its mark and the end of the last round's, the child, the handicap rule, the
# handicap, two scores and the length of the checkpoint. That follows, and then the rules.
_HEAD = "<BBIHBbbBBB"
_HEAD_BYTES = const(14)
_SETTLED = const(1)  # the other flags are whether the child won, their seat, and the game
_AUTO = const(127)
_CHECKPOINT_BYTES = MEMORY_BYTES + 2  # with its leading zeros, which are not kept
_KEPT = const(5)
_ROOM_BYTES = const(104)  # all that the sector can spare: two have room under any rules


class Standing:
    def __init__(self, kept: bytes) -> None:
        self.kept = kept = (kept + bytes(_HEAD_BYTES))[: max(_HEAD_BYTES, kept[0])]
        head = struct.unpack_from(_HEAD, kept)
        self.is_settled: int = head[1] & _SETTLED
        self.has_won: int = head[1] >> 1 & 1
        self.seat: int = head[1] >> 2 & 1
        self.mark: int = head[2]  # the same on both boxes, and for no other round
        self.follows: int = head[3]
        self.child: int = head[4]
        self.handicap: int = head[6]
        self.scores = bytes(head[7:9])
        end = _HEAD_BYTES + head[9]
        self.checkpoint = (bytes(_CHECKPOINT_BYTES) + kept[_HEAD_BYTES:end])[-_CHECKPOINT_BYTES:]
        self.waits = any(self.checkpoint)  # to be resumed
        self.settings = rules.unpack(kept[end:], GAMES[(head[1] >> 3) % len(GAMES)])
        if head[5]:
            rule = head[5] if abs(head[5]) <= MAX_HANDICAP else "auto"
            self.settings = self.settings.changed("handicap", rule)


def latest(store: "Store") -> "list[Standing]":
    """The oldest first."""
    found: list[Standing] = []
    kept = store.get(LINKED)
    while kept and len(found) < _KEPT:
        found.append(Standing(kept))
        kept = kept[len(found[-1].kept) :]
    return found


def keep(store: "Store", mark: int, follows: int, match: "Match", seat: int, child: int) -> None:
    """To make room, matches that are over are forgotten first, and then the oldest."""
    settings, checkpoint = match.settings, match.checkpoint().lstrip(b"\0")
    tail = checkpoint + rules.pack(settings)
    flags = (seat == match.champion) << 1 | seat << 2 | GAMES.index(settings.game) << 3
    facts = [_HEAD_BYTES + len(tail), flags, mark, follows & 0xFFFF, child]
    facts += [_AUTO if settings.handicap == "auto" else int(settings.handicap), match.handicap]
    facts += [min(255, score) for score in match.scores] + [len(checkpoint)]
    others = latest(store)
    while len(others) == _KEPT or len(_joined(others)) + facts[0] > _ROOM_BYTES:
        spare = [each for each in others if each.mark != follows] or others
        others.remove(([each for each in spare if not each.waits] or spare)[0])
    store.put(LINKED, _joined(others) + struct.pack(_HEAD, *facts) + tail)
    store.save()


def settle(store: "Store", mark: int) -> None:
    """The other box has this result too."""
    found = latest(store)
    for new in found:
        if new.mark == mark and not new.is_settled:
            if new.has_won:
                children.add_win(store, new.child)
            new.kept = bytes((new.kept[0], new.kept[1] | _SETTLED)) + new.kept[2:]
            others = [each for each in found if each is new or each.mark & 0xFFFF != new.follows]
            store.put(LINKED, _joined(others))
    store.save()


def _joined(standings: "list[Standing]") -> bytes:
    return b"".join([each.kept for each in standings])
