"""The log in flash: what it writes, and what is left after a power cut at any byte."""

import random
import tracemalloc
import zlib

import pytest

from speedbox.saved import log
from speedbox.saved.store import Store, may_restart
from speedbox_sim.virtual.standins.clock import PowerCut
from speedbox_sim.virtual.standins.nvm import BLANK, SIZE, Nvm


def restarted(nvm):
    return Store(Nvm(bytes(nvm)))


def change_at_random(store, dice):
    for field in dice.sample(range(1, 12), 3):
        value = bytearray(store.get(field))
        at = dice.randrange(len(value) + 1)
        value[at : at + dice.randrange(4)] = dice.choices(b"\0\xff\xb5ab", k=dice.randrange(5))
        store.put(field, bytes(value))


def test_any_changes_come_back():
    dice, nvm = random.Random(1), Nvm()
    store = Store(nvm)
    for _ in range(1000):
        change_at_random(store, dice)
        expected = {field: store.get(field) for field in range(1, 12) if store.get(field)}
        if store.log.room() < 600:
            store.log.compact({}, at_risk=True)
        store.save()
        assert restarted(nvm).log.fields == store.log.fields == expected
    assert nvm.erases > 3


def test_only_the_bytes_that_change_are_written():
    nvm = Nvm()
    store = Store(nvm)
    store.put(9, b"")
    store.write(9, 4, 0)
    store.save()
    assert bytes(nvm) == BLANK
    store.put(9, bytes(100))
    store.save()
    room = store.log.room()
    store.write(9, 50, 7)
    store.save()
    assert (room - store.log.room(), nvm.writes) == (11, 2)


def test_a_number_too_large_for_its_place_stays_the_largest():
    store = Store(Nvm())
    store.write(9, 1, 70_000, 2)
    assert store.get(9) == b"\0\xff\xff"


def test_a_power_cut_at_any_byte_leaves_the_old_or_the_new_state():
    start = Nvm(log.encode({1: b"old value", 2: b"kept", 3: b"dropped"}, {}))
    old = Store(start).log.fields
    new = {1: b"old vulture", 2: b"kept", 4: bytes(range(200, 256))}
    for cut in range(100):
        nvm = Nvm(bytes(start))
        store = Store(nvm)
        for field in range(1, 5):
            store.put(field, new.get(field, b""))
        nvm.cut_power_after(cut)
        try:
            store.save()
            break
        except PowerCut:
            nvm = Nvm(bytes(nvm))
        recovered = Store(nvm)
        assert recovered.log.fields == old
        recovered.put(2, b"kelp")  # goes after the torn record, without erasing or reviving it
        recovered.save()
        assert (restarted(nvm).log.fields, nvm.erases) == (old | {2: b"kelp"}, 0)
    assert cut > 70 and restarted(nvm).log.fields == new


def test_a_torn_write_that_leaves_bits_half_set_is_skipped():
    dice = random.Random(1)
    first, second = log.encode({2: b"\1\0\x28"}, {}), log.encode({2: b"\2\0\x3c"}, {})
    for _ in range(2000):
        torn = bytes(byte | dice.getrandbits(8) & dice.getrandbits(8) for byte in second)
        assert Store(Nvm(first + torn)).get(2) == b"\1\0\x28"


def test_with_no_second_copy_what_does_not_fit_waits_until_the_risk_is_accepted():
    nvm = Nvm(bytes(SIZE - 5))
    store = Store(nvm)
    store.put(9, b"waiting")
    store.save()
    assert (store.get(9), nvm.writes, store.failed) == (b"waiting", 0, True)
    store.save(at_risk=True)
    assert (restarted(nvm).get(9), store.failed) == (b"waiting", False)


def test_more_than_the_sector_holds_fails_and_keeps_what_was_saved():
    nvm = Nvm(log.encode({2: b"kept"}, {}))
    store = Store(nvm)
    for field in range(10, 27):
        store.put(field, bytes(250))
    store.save(at_risk=True)
    assert store.failed and restarted(nvm).log.fields == {2: b"kept"}


def test_a_write_that_does_not_stick_is_noticed():
    nvm = Nvm()
    nvm.freeze(True)
    store = Store(nvm)
    store.put(9, b"lost")
    store.save()
    assert store.failed
    nvm.freeze(False)
    store.save(at_risk=True)
    assert (restarted(nvm).get(9), store.failed) == (b"lost", False)


@pytest.mark.parametrize("live_bytes", [20, 3900])
def test_a_log_is_untidy_when_nearly_full_and_never_just_after_compaction(live_bytes):
    store = Store(Nvm())
    for field in range(20):
        store.put(field, bytes(live_bytes // 20))
    while not store.log.is_untidy():
        store.write(30, 0, store.read(30, 0) ^ 1)
        store.save()
    assert 40 < store.log.room() < 512 and not store.failed
    assert store.log.compact({}, at_risk=True) and not store.log.is_untidy()


def test_a_newer_record_is_passed_over_and_an_unknown_field_is_kept():
    newer = b"\xb5\4\4\0\2\0\1x"
    newer += (zlib.crc32(newer) & 0x7FFFFF).to_bytes(3, "little")
    nvm = Nvm(log.encode({2: b"a", 200: b"later"}, {}) + newer)
    Store(nvm).log.compact({}, at_risk=True)
    assert restarted(nvm).log.fields == {2: b"a", 200: b"later"}


@pytest.mark.parametrize("filler", [b"\x00", b"\xb5", b"\xb5\x01\x00\x04", b"another program"])
def test_a_sector_full_of_something_else_reads_as_blank(filler):
    assert Store(Nvm((filler * SIZE)[:SIZE])).log.fields == {}


def test_restarts_stop_when_a_fault_repeats_or_cannot_be_counted():
    nvm = Nvm()
    assert [may_restart(Store(nvm)) for _ in range(5)] == [True] * 3 + [False] * 2
    assert not may_restart(Store(Nvm(bytes(SIZE))))


def test_a_record_that_was_written_wrongly_is_not_written_over():
    class Worn(Nvm):
        def __setitem__(self, span, value):
            super().__setitem__(span, value[:-1] + b"\0")

    nvm = Worn()
    store = Store(nvm)
    store.put(9, b"lost")
    store.save()
    store.save()
    assert store.failed and not nvm.erases


def test_compaction_asks_for_no_large_block_of_memory():
    """A box's heap is never compacted, and after a few matches has no gap of 4 KB."""
    nvm = bytearray(b"\xff" * 4096)
    full = log.Log(nvm)
    fields = {field: bytes([field]) * 250 for field in range(1, 16)}
    assert full.append(fields)
    tracemalloc.start()
    is_done = full.compact({1: b"new"}, at_risk=True)
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert is_done and most_bytes < 2048
    assert log.Log(nvm).fields == full.fields == fields | {1: b"new"}
