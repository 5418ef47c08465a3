"""An append-only log of checksummed records in `nvm`.

Writing to blank (0xFF) bytes erases nothing, so a power cut can only tear the record being
written, and the reader skips it. Writing to any other byte erases the whole sector first. Only
`compact` and `rewrite` do that, while the spare holds a copy.
"""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Protocol

    class Sector(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, span: slice) -> bytearray: ...
        def __setitem__(self, span: slice, value: bytes | bytearray) -> None: ...

    class SecondCopy(Protocol):
        works: bool

        def held(self) -> bytes: ...
        def hold(self, sector: bytes | bytearray) -> bool: ...
        def release(self) -> None: ...


VERSION = const(3)
MARK = b"\xb5"
BLANK = b"\xff"
HEADER_BYTES = const(4)  # mark, version, two bytes of length
_WHOLE = const(255)  # in place of an offset: the bytes replace the whole field
_LOW_BYTES = const(512)
_CHECKSUM_BYTES = const(3)
_PIECE_BYTES = const(256)


def checksum(record: "bytes | memoryview") -> bytes:
    """It never ends in a byte that looks blank."""
    return (crc32(record) & 0x7FFFFF).to_bytes(_CHECKSUM_BYTES, "little")


def records(
    data: bytes, footers: "Mapping[int, Callable[[bytes], bytes]]"
) -> "Iterator[tuple[int, bytes, int]]":
    """Each whole record's start, header and body, and end. `footers` checks each version."""
    start = data.find(MARK)
    while 0 <= start < len(data) - HEADER_BYTES:
        after = start + 1
        end = start + HEADER_BYTES + (data[start + 2] | data[start + 3] << 8)
        if end < len(data) and data[start + 1] in footers:
            record = data[start:end]
            footer = footers[record[1]](record)
            if data[end : end + len(footer)] == footer:
                after = end + len(footer)
                yield start, record, after
        start = data.find(MARK, after)


def patches(record: bytes) -> "Iterator[tuple[int, int, bytes]]":
    """Each one's field, offset and bytes."""
    at = HEADER_BYTES
    while at + 3 <= len(record):
        end = at + 3 + record[at + 2]
        yield record[at], record[at + 1], record[at + 3 : end]
        at = end


def apply(record: bytes, fields: "dict[int, bytes]") -> None:
    for field, offset, value in patches(record):
        old = fields.pop(field, b"")
        if offset != _WHOLE and (offset or old):
            before = old[:offset] if offset <= len(old) else old + bytes(offset - len(old))
            value = before + value + old[offset + len(value) :]
        if value:
            fields[field] = value[:255]


def _patch(field: int, old: bytes, new: bytes) -> bytes:
    """Only the bytes that differ, so that the log fills slowly."""
    if len(new) < len(old):
        return bytes((field, _WHOLE, len(new))) + new
    start, end = 0, len(new)
    while start < len(old) and old[start] == new[start]:
        start += 1
    while start < end <= len(old) and old[end - 1] == new[end - 1]:
        end -= 1
    return bytes((field, start, end - start)) + new[start:end]


def _header(length: int) -> bytes:
    return MARK + bytes((VERSION, length & 255, length >> 8))


def encode(changes: "dict[int, bytes]", before: "dict[int, bytes]") -> bytes:
    """One record, which turns the fields `before` into their `changes`."""
    body = b"".join(
        [_patch(each, before.get(each, b""), changes[each]) for each in sorted(changes)]
    )
    record = _header(len(body)) + body
    return record + checksum(record)


class Log:
    """`fields` holds what the sector says. A field that is empty is left out."""

    def __init__(self, nvm: "Sector", spare: "SecondCopy | None" = None) -> None:
        """Finishes a `rewrite` that a power cut interrupted."""
        self._nvm = nvm
        self._spare = spare
        self._sector = bytearray(len(nvm))  # for `compact`: a used heap may have no gap this large
        sector = bytes(nvm[:])
        copy = spare.held() if spare else b""
        if copy and not sector.startswith(copy.rstrip(BLANK)):
            self._read(copy)
            self._replace(copy)
            return
        if copy and spare:
            spare.release()
        self._read(sector)

    def _read(self, sector: bytes) -> None:
        self.fields: dict[int, bytes] = {}
        data = sector.rstrip(BLANK)
        self._used = self.unread_bytes = len(data)  # torn, or of another version
        self._first_ends = 0
        for start, record, end in records(data, {VERSION: checksum}):
            apply(record, self.fields)
            self.unread_bytes -= end - start
            if not start:
                self._first_ends = end

    def is_guarded(self) -> bool:
        """Whether there is a second copy to be had."""
        return self._spare is not None and self._spare.works

    def room(self) -> int:
        return len(self._nvm) - self._used

    def is_untidy(self) -> bool:
        """Whether to `compact` at an idle moment, so that no result has to wait for it."""
        gain = self._used - self._first_ends
        return self.unread_bytes > 0 or self.room() < min(_LOW_BYTES, gain)

    def append(self, changes: "dict[int, bytes]") -> bool:
        """Write the changes as one record. Returns whether it fitted, and reads back."""
        record = encode(changes, self.fields)
        if len(record) > self.room() or not self._write(self._used, record):
            return False
        self._used += len(record)
        apply(record[:-_CHECKSUM_BYTES], self.fields)
        return True

    def compact(self, changes: "dict[int, bytes]", at_risk: bool = False) -> bool:
        """Start the log again, with one record of every field and these changes."""
        sector, end = self._sector, HEADER_BYTES
        for field in range(256):
            value = changes.get(field, self.fields.get(field))
            if value:
                patch = _patch(field, b"", value)
                if end + len(patch) + _CHECKSUM_BYTES > len(sector):
                    return False
                sector[end : end + len(patch)] = patch
                end += len(patch)
        sector[:HEADER_BYTES] = _header(end - HEADER_BYTES)
        sector[end : end + _CHECKSUM_BYTES] = checksum(memoryview(sector)[:end])
        end += _CHECKSUM_BYTES
        for at in range(end, len(sector)):
            sector[at] = 255
        if not (self._hold(sector) or at_risk):
            return False
        for field, value in changes.items():
            self.fields[field] = value
            if not value:
                del self.fields[field]
        self._used = self._first_ends = end
        self.unread_bytes = 0
        return self._replace(sector)

    def rewrite(self, data: bytes, at_risk: bool = False) -> bool:
        """Replace the sector. With no second copy to be had, that is done only `at_risk`."""
        sector = data + BLANK * (len(self._nvm) - len(data))
        if not (self._hold(sector) or at_risk):
            return False
        self._read(sector)
        return self._replace(sector)

    def _hold(self, sector: "bytes | bytearray") -> bool:
        return self._spare is not None and self._spare.hold(sector)

    def _replace(self, sector: "bytes | bytearray") -> bool:
        if not self._write(0, sector):  # one assignment is one erase
            return False  # and the spare keeps it for the next start
        if self._spare:
            self._spare.release()
        return True

    def _write(self, start: int, data: "bytes | bytearray") -> bool:
        nvm = self._nvm
        nvm[start : start + len(data)] = data
        for at in range(0, len(data), _PIECE_BYTES):
            piece = data[at : at + _PIECE_BYTES]
            if nvm[start + at : start + at + len(piece)] != piece:
                self._used = len(nvm)  # worn flash: append nothing until it has been rewritten
                return False
        return True
