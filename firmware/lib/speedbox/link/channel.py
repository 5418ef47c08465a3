"""From a stream of bytes to what two boxes agree on: one clock, and what each has said and when."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Port(Protocol):
        """All that the link asks of a cable or a network. Neither call waits."""

        def read(self, buffer: bytearray) -> int: ...
        def write(self, buffer: bytearray, count: int) -> None: ...


KEYS = const(1_999_993)  # a prime of three digits
NO_FRAME = const(-1)

_MOST_DIGITS = const(200)
_CHECK_DIGITS = const(3)
_END = const(0xFF)
_CHUNK_BYTES = const(256)

_UNKNOWN = const(0x7FF_FFFF)  # lag
_WINDOW = const(128)  # messages; the least lag is that of this window and the one before

BREAK = const(0x3FFF)  # the channel's own word: its side has stopped hearing the other
LOST_MS = const(700)
TIE_MS = const(1)  # by which the two clocks may stamp one moment differently

_BEAT_MS = const(10)
_LONGEST_MS = const(0x7FF_FFFF)  # 37 hours, so that a lag fits in four digits
_ROOM = const(64)  # in each queue; under 128, as a place in it is sent as one digit
_WORDS_A_FRAME = const(4)
_HEAD_DIGITS = const(14)
_WORD_DIGITS = const(6)


class Wire:
    """Cuts a stream of bytes into checked frames, and allocates nothing.

    A frame is digits of seven bits, ended by any byte with its top bit set, so the frame after
    noise is read whole. Its last three digits make the remainder of the whole number equal a key.
    One comparison then tells its kind, that it belongs to this meeting, and that it is undamaged.
    """

    def __init__(self, port: "Port") -> None:
        self._port = port
        self._out = bytearray(_MOST_DIGITS + _CHECK_DIGITS + 1)
        self._out_count = 0
        self._out_remainder = 1  # and not 0, or leading zeros could be lost unnoticed
        self._chunk = bytearray(_CHUNK_BYTES)
        self._chunk_at = self._chunk_count = 0
        self._in = bytearray(_MOST_DIGITS + _CHECK_DIGITS)
        self._in_count = self._in_at = 0
        self._in_remainder = 1
        self.left = 0  # digits of the frame in hand that `take` has yet to give

    def put(self, number: int, digits: int) -> None:
        """Add the lowest digits of a number to the frame that is being made."""
        out, count, remainder = self._out, self._out_count, self._out_remainder
        while digits:
            digits -= 1
            out[count] = digit = number >> 7 * digits & 127
            remainder = (remainder << 7 | digit) % KEYS
            count += 1
        self._out_count, self._out_remainder = count, remainder

    def send(self, key: int) -> None:
        remainder = self._out_remainder
        for _ in range(_CHECK_DIGITS):
            remainder = (remainder << 7) % KEYS
        self.put((key - remainder) % KEYS, _CHECK_DIGITS)
        self._out[self._out_count] = _END
        self._port.write(self._out, self._out_count + 1)
        self._out_count, self._out_remainder = 0, 1

    def listen(self) -> None:
        """Fetch what has come, for `receive`: only so much, so that a flood holds nothing up."""
        self._chunk_at, self._chunk_count = 0, self._port.read(self._chunk)

    def receive(self) -> int:
        """The key of the next frame, or NO_FRAME. That of a damaged frame means nothing."""
        at, end = self._chunk_at, self._chunk_count
        if at == end:
            return NO_FRAME
        chunk, frame = self._chunk, self._in
        count, remainder, key = self._in_count, self._in_remainder, NO_FRAME
        while at < end and key == NO_FRAME:
            byte = chunk[at]
            at += 1
            if byte > 127 or count == _MOST_DIGITS + _CHECK_DIGITS:
                if byte > 127 and count > _CHECK_DIGITS:
                    key, self.left, self._in_at = remainder, count - _CHECK_DIGITS, 0
                count, remainder = 0, 1
            else:
                frame[count] = byte
                remainder = (remainder << 7 | byte) % KEYS
                count += 1
        self._chunk_at, self._in_count, self._in_remainder = at, count, remainder
        return key

    def take(self, digits: int) -> int:
        """The next number of the frame in hand, which must have that many digits `left`."""
        number, at = 0, self._in_at
        self._in_at = end = at + digits
        self.left -= digits
        while at < end:
            number = number << 7 | self._in[at]
            at += 1
        return number


class Skew:
    """How far this box's clock is behind the other's. The one that is behind adds the difference.

    A message's lag is the receiver's clock less the sender's: its delay, plus the difference
    between the clocks. The least recent lag each way has the same delay in it, which cancels.
    """

    def __init__(self) -> None:
        self.behind_ms = 0
        self.lag = _UNKNOWN  # to tell the other side
        self._lag_in_window = _UNKNOWN
        self._count = 0

    def note(self, lag: int, their_lag: int) -> None:
        self._count += 1
        if self._count == _WINDOW:
            self.lag, self._lag_in_window, self._count = self._lag_in_window, _UNKNOWN, 0
        if lag < self._lag_in_window:
            self._lag_in_window = lag
            self.lag = min(self.lag, lag)
        if their_lag != _UNKNOWN:
            self.behind_ms = max(0, (their_lag - self.lag) // 2)


class Queue:
    """One side's words, numbered from the start. Those from `first` up to `end` are waiting."""

    def __init__(self) -> None:
        self.times = [0] * _ROOM
        self.words = [0] * _ROOM
        self.first = self.end = 0
        self.latest = 0  # the time of the last

    def push(self, time: int, word: int) -> None:
        self.times[self.end % _ROOM] = self.latest = time
        self.words[self.end % _ROOM] = word
        self.end += 1

    def next_time(self) -> int:
        return self.times[self.first % _ROOM] if self.first < self.end else _LONGEST_MS

    def pop(self) -> int:
        self.first += 1
        return self.words[(self.first - 1) % _ROOM]


class Channel:
    """Each frame repeats all that has not been acknowledged, and promises that nothing more will
    be said up to some time. What was said up to the earlier of the two promises is `agreed`, and
    never changes."""

    def __init__(self, wire: "Wire", key: int, their_key: int) -> None:
        self._wire = wire
        self._key, self.their_key = key, their_key
        self.mine, self.theirs = Queue(), Queue()
        self.now = 1  # the shared clock, in ms; nothing more is said before it
        self.is_lost = False
        self.is_spent = False  # it can carry no more, and a new one is needed
        self._skew = Skew()
        self._own_ms = 1
        self._their_ms = self._their_promise = self._promised = 0
        self._sent_at = -_BEAT_MS
        self._acknowledged = 0

    def agreed(self) -> int:
        return min(self.now - 1, self._their_promise)

    def room(self) -> int:
        return _ROOM - self.mine.end + min(self.mine.first, self._acknowledged)

    def say(self, word: int) -> None:
        """A word has fourteen bits."""
        if self.room():
            self.mine.push(self.now, word)
        else:
            self.is_spent = True

    def pass_time(self, ms: int) -> None:
        self._own_ms += ms
        now = max(self.now, self._own_ms + self._skew.behind_ms)
        if now >= _LONGEST_MS:
            self._own_ms -= ms
            self.is_spent = True
            return
        is_lost = now - self._their_promise > LOST_MS
        if (is_lost and not self.is_lost) or now - self.now > LOST_MS:
            self.say(BREAK)  # before the clock moves, so that a frozen side misses no play
        self.now, self.is_lost = now, is_lost

    def send(self) -> None:
        """At each beat, and as soon as a new promise would let a word take effect."""
        wire, mine, promise = self._wire, self.mine, self.now - 1
        is_awaited = self._promised < mine.latest + TIE_MS <= promise
        is_awaited = is_awaited or self._promised < self.theirs.latest + TIE_MS <= promise
        if not is_awaited and self._own_ms - self._sent_at < _BEAT_MS:
            return
        self._sent_at, self._promised = self._own_ms, promise
        end = min(mine.end, self._acknowledged + _WORDS_A_FRAME)
        if end < mine.end:
            promise = min(promise, mine.times[end % _ROOM] - 1)
        wire.put(self._own_ms, 4)
        wire.put(self._skew.lag + _UNKNOWN, 4)
        wire.put(promise, 4)
        wire.put(self.theirs.end, 1)
        wire.put(self._acknowledged, 1)
        for number in range(self._acknowledged, end):
            wire.put(mine.times[number % _ROOM], 4)
            wire.put(mine.words[number % _ROOM], 2)
        wire.send(self._key)

    def receive(self, owed_ms: int = 0) -> None:
        """Take in the wire's frame, which has `their_key`. `pass_time` has yet to get `owed_ms`."""
        wire, theirs = self._wire, self.theirs
        if wire.left < _HEAD_DIGITS or (wire.left - _HEAD_DIGITS) % _WORD_DIGITS:
            return
        their_ms = wire.take(4)
        if their_ms < self._their_ms:
            return  # it has been overtaken
        self._their_ms = their_ms
        self._skew.note(self._own_ms + owed_ms - their_ms, wire.take(4) - _UNKNOWN)
        promise = wire.take(4)
        acknowledged = self._acknowledged + (wire.take(1) - self._acknowledged) % 128
        if acknowledged <= self.mine.end:
            self._acknowledged = acknowledged
        number = theirs.end - (theirs.end - wire.take(1)) % 128
        while wire.left:
            time, word = wire.take(4), wire.take(2)
            if number == theirs.end:
                if theirs.end - theirs.first == _ROOM:
                    return
                theirs.push(max(time, theirs.latest, self._their_promise + 1), word)
            number += 1
        self._their_promise = max(self._their_promise, promise)
