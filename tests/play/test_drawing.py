"""What goes down the wire."""

import pytest
from PIL import ImageChops
from tables import SPEED, flier, start

from speedbox.base.colours import SLOT
from speedbox.base.sitters import ROBOT
from speedbox.catalog import access, robots
from speedbox.engine import cards, events
from speedbox_sim.build.art.felt.places import places
from speedbox_sim.build.art.paint import rgb

SET_ROWS = 0x2B


def record_sends(device):
    sends, command = [], device.machine.panel.command

    def spy(byte, data=b""):
        sends.append((byte, bytes(data)))
        command(byte, data)

    device.machine.panel.command = spy
    return sends


def box_of(kind, seat=0, slot=0):
    place = next(p for p in places("small", "hands2") if p[:3] == (kind, seat, slot))
    return place.x, place.y, place.x + place.width, place.y + place.height


@pytest.mark.parametrize("draw", ["KD 8S 7S", ""])
def test_the_pile_and_then_the_slot_are_sent_first_in_under_5_kb(make_device, draw):
    device = make_device(table=SPEED | {"draw": [draw, "JD"]})
    device.advance(1000)
    sends, urgent, pictures = record_sends(device), [], []

    def observer(match, event, seat):
        if event == events.PLAY:
            urgent.extend(sends)
            pictures.append(device.screenshot())

    device.machine.probe.on_event = observer
    device.tap(1, "card1")
    device.advance(300)
    assert 0 < sum(1 + len(data) for _, data in urgent) <= 5000
    tops = [int.from_bytes(data[:2]) for byte, data in urgent if byte == SET_ROWS]
    assert tops[0] < 160 < tops[-1]  # rows of the centre, then of the hand
    for left, top, _, _ in (box_of("pile"), box_of("rank")):
        index = left, top, left + 17, top + 40
        assert pictures[0].crop(index) == device.screenshot().crop(index)


def test_a_still_table_sends_nothing(make_device):
    device = make_device(table=SPEED)
    device.advance(1000)
    sends = record_sends(device)
    device.advance(2500)
    assert sends == []


def redraw_afresh(device):
    painter = device.app.context.painter
    painter._brush.filled_with = -1  # they share a buffer
    painter._brush.fill(0, 0, 0, *painter.size(0), 0xFF00FF)
    device.app.screen.view._painter.open(device.app.screen.view.scene)


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("handheld", {"game": "spit"}),
        ("table", {"game": "california"}),
        ("table", {"game": "redblack"}),
        ("handheld", {"jokers": "called", "stacking": True, "draw": "manual"}),
        ("handheld", {"seats": 3, "slap": "both"}),
        ("table", {"seats": 4, "jokers": "strict"}),
    ],
    ids=str,
)
def test_changes_and_flights_leave_what_a_full_redraw_would(make_device, board, settings):
    seats = range(1, settings.get("seats", 2) + 1)
    players = ["masher", "expert", "hard", "normal"][: len(seats)]
    device = make_device(board=board, settings=settings, players=players, step_ms=30)
    checks = 0
    while device.screen == "table":
        if not any(flier(device, seat) for seat in range(1, 5)):
            before = device.screenshot()
            redraw_afresh(device)
            assert device.screenshot() == before, device.now
            checks += 1
        device.advance(300)
    assert checks > 4


def test_large_print_leaves_no_trace_of_a_back_or_a_flight(make_device):
    device = make_device(table=SPEED, step_ms=30)
    start(device, [0, ROBOT + robots.EXPERT], access=[access.LARGE_PRINT, 0])
    for _ in range(20):
        device.advance(300)
        if not any(flier(device, seat) for seat in range(1, 5)):
            before = device.screenshot()
            redraw_afresh(device)
            assert device.screenshot() == before, device.now


def test_each_seat_sees_the_same_table(make_device):
    swapped = {key: piles[::-1] for key, piles in SPEED.items()}
    one, other = (make_device(table=table).screenshot() for table in (SPEED, swapped))
    difference = ImageChops.difference(one, other.rotate(180))
    for seat in (0, 1):  # apart from the plaques
        left, top, right, bottom = box_of("seat", seat)
        difference.paste(0, (left - 30, top - 16, right + 30, bottom + 16))
    assert difference.getbbox() is None


@pytest.mark.parametrize(("seat", "button", "card"), [(1, "card3", "10H"), (2, "card1", "6D")])
def test_a_play_flies_from_its_slot_towards_its_pile(make_device, seat, button, card):
    device = make_device(table=SPEED)
    device.press(seat, button)
    seen = []
    for _ in range(30):
        device.advance(10)
        seen.append(flier(device, seat))
    steps = [step for step in dict.fromkeys(seen) if step]
    flown, lefts, tops = zip(*steps, strict=True)
    assert set(map(cards.name, flown)) == {card} and len(steps) == 6 and seen[-1] is None
    # Both cards fit the other seat's pile, which is up and to the right as their own seat sees it.
    assert list(lefts) == sorted(lefts, reverse=seat == 2)
    assert list(tops) == sorted(tops, reverse=seat == 1)


def test_a_card_is_not_seen_landing_on_a_later_one(make_device):
    device = make_device(
        table=SPEED | {"slots": [SPEED["slots"][0], ["7D", "", "", "", ""]], "draw": ["KD", ""]}
    )
    device.press(1, "card1")
    device.advance(50)
    device.press(2, "card1")
    device.advance(10)
    assert (flier(device, 1), flier(device, 2)[0]) == (None, cards.make(7, 2))


def test_a_panel_with_an_offset_gets_the_whole_picture_moved(make_device):
    plain = make_device(table=SPEED).screenshot()
    moved = make_device(table=SPEED, files={"settings.toml": "SPEEDBOX_OFFSET_X = 2"}).screenshot()
    assert moved.crop((8, 0, 258, 240)) == plain.crop((6, 0, 256, 240))  # the rest may run off


@pytest.mark.parametrize(("rival", "far_colours"), [("easy", SLOT), ("person", SLOT[::-1])])
def test_californias_far_row_has_a_lone_childs_colours(make_device, rival, far_colours):
    device = make_device(settings={"game": "california"}, players=["person", rival])
    device.advance(2000)
    far_row = sorted(
        (p.x, p.y + p.height // 2) for p in places("small", "rows2") if p[:2] == ("slot", 1)
    )
    for (x, y), colour in zip(far_row[:4], far_colours, strict=False):
        if colour != SLOT[-1]:  # white's edge is a little grey
            assert device.screenshot().getpixel((x + 1, y)) == pytest.approx(rgb(colour), abs=8)
