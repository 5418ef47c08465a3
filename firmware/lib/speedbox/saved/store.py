"""Numbered fields of bytes. Change any of them, then `save` them all as one record."""

from micropython import const

from speedbox.saved.fields import FAULTS
from speedbox.saved.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.saved.log import SecondCopy, Sector


_MOST_RESTARTS = const(3)  # since a round was last played to its end


class Store:
    def __init__(self, nvm: "Sector", spare: "SecondCopy | None" = None) -> None:
        self.log = Log(nvm, spare)
        self.failed = False  # the last save did, and its changes wait in memory
        self.unsaved: dict[int, bytes] = {}

    def get(self, field: int) -> bytes:
        return self.unsaved[field] if field in self.unsaved else self.log.fields.get(field, b"")

    def put(self, field: int, value: bytes) -> None:
        """At most 255 bytes."""
        self.unsaved[field] = bytes(value)
        if value == self.log.fields.get(field, b""):
            del self.unsaved[field]

    def read(self, field: int, at: int, size: int = 1) -> int:
        """A number of `size` bytes, which is 0 until it has been written."""
        return int.from_bytes(self.get(field)[at : at + size], "little")

    def write(self, field: int, at: int, number: int, size: int = 1) -> None:
        """A number too large to fit is kept as the largest that does."""
        if number != self.read(field, at, size):
            old = self.get(field)
            value = min(int(number), (1 << 8 * size) - 1).to_bytes(size, "little")
            self.put(field, (old + bytes(at))[:at] + value + old[at + size :])

    def save(self, at_risk: bool = False) -> None:
        """It makes room if it must. Without a second copy, that is done only `at_risk`."""
        changes = self.unsaved
        if changes and (self.log.append(changes) or self.log.compact(changes, at_risk)):
            self.unsaved = {}
        self.failed = bool(self.unsaved)


def may_restart(store: Store) -> bool:
    """Count one more fault, so that one which repeats does not restart the box for ever.

    A fault that cannot be counted is taken to be a repeat.
    """
    count = store.read(FAULTS, 0)
    if count >= _MOST_RESTARTS:
        return False
    store.write(FAULTS, 0, count + 1)
    store.save()
    return not store.unsaved
