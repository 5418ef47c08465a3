"""What the panel really shows of the cards, read back from its pixels."""

import numpy as np
import pytest
from tables import LAST_CARDS, SPEED, message, shown, start

from speedbox.base.colours import FELTS
from speedbox.base.keys import FACINGS, SLOTS
from speedbox.base.sitters import ROBOT
from speedbox.catalog import access, games, robots
from speedbox.engine import cards
from speedbox.play.felt import places, shows, wording
from speedbox.play.felt.scene import COURTS, slot_at
from speedbox_sim.build.art.felt import card_cells, furniture, layouts
from speedbox_sim.build.art.paint import rgb
from speedbox_sim.formats import languages

SNAIL, NOBODY_THERE = ROBOT + robots.SNAIL, ROBOT + robots.ABSENT
FRIENDS, CLOCK = "family.Friends", "family.AgainstTheClock"
SEATINGS = [
    *(([0, 1], FRIENDS), ([0, SNAIL], FRIENDS), ([SNAIL, 1], FRIENDS)),
    *(([0, NOBODY_THERE], CLOCK), ([NOBODY_THERE, 1], CLOCK)),
    ([SNAIL, SNAIL], "uncounted.Demonstration"),
]


def area_of(device, index):
    return layouts.for_panel(device.board.ART)[device.app.screen.view.scene.name()].areas[index]


def shows_card(device, index, card, inks=0, letters=COURTS):
    """Whether the panel has that card's top, or as much of it as the layout has room for."""
    area = area_of(device, index)
    x, y, width, height = area.glass
    seen = device.screenshot().crop((x, y, x + width, y + height))
    seen = np.asarray(seen.rotate(90 * area.facing, expand=True), int)
    deck = card_cells.LARGE if area.rect.width == card_cells.LARGE.width else card_cells.SMALL
    seen = seen[: deck.half]
    drawn = np.asarray(card_cells._print(card, inks, letters, deck, False), int)
    if area.rect[2:] == furniture.CHIP:
        drawn = np.asarray(card_cells._chip(card, inks, letters, furniture.CHIP), int)
    return np.abs(drawn[: seen.shape[0], : seen.shape[1]] - seen).max() < 40


def assert_every_card_in_play_shows(device):
    match = device.app.match
    piles = {}
    for seat in range(match.table.seats):
        if match.present >> seat & 1:
            piles |= {slot_at(seat, n): pile for n, pile in enumerate(match.table.slots[seat])}
    for number, pile in enumerate(match.game.targets):
        in_rows = match.game.ROWS_ARE_CENTRE
        piles[slot_at(*divmod(number, SLOTS)) if in_rows else slot_at(number, SLOTS)] = pile
    in_play = {index: pile.top for index, pile in piles.items() if pile.count}
    assert len(in_play) >= 6
    assert [index for index, card in in_play.items() if not shows_card(device, index, card)] == []


def deal(device, sitters, mode=FRIENDS, settings=None, **fields):
    """To the first moment of play, before any robot moves."""
    start(device, sitters, mode, settings, **fields)
    device.advance(2150)


@pytest.mark.parametrize("board", ["handheld", "table"])
@pytest.mark.parametrize("game", games.NAMES)
def test_every_card_in_play_is_on_show_in_every_mode(make_device, board, game):
    device = make_device(board=board, table=SPEED, seed=5, step_ms=100)
    for sitters, mode in SEATINGS:
        deal(device, sitters, mode, {"game": game, "flip": "call"})
        assert_every_card_in_play_shows(device)


@pytest.mark.parametrize(
    ("board", "people"),
    [("handheld", [0, 1]), ("handheld", [1]), ("table", [0, 1, 2, 3]), ("table", [2])],
)
@pytest.mark.parametrize("seats", [3, 4])
def test_every_card_in_play_is_on_show_with_more_seats(make_device, board, people, seats):
    device = make_device(board=board, table=SPEED, seed=5, step_ms=100)
    sitters = [seat if seat in people else SNAIL for seat in range(seats)]
    deal(device, sitters, settings={"seats": seats, "flip": "call"})
    assert_every_card_in_play_shows(device)


@pytest.mark.parametrize(("sitters", "facing"), [([0, SNAIL], 0), ([SNAIL, 1], 2)])
def test_for_a_child_alone_everything_is_upright(make_device, sitters, facing):
    device = make_device(table=SPEED, step_ms=100)
    deal(device, sitters)
    for place in (places.CARD, places.PILE, places.FACE, places.MESSAGE):
        seen = {area_of(device, seat * places.PER_SEAT + place).facing for seat in (0, 1)}
        assert seen == {facing}


def test_a_lessons_child_is_alone_too(make_device):
    device = make_device(step_ms=20)
    device.choose("Learn", "Speed", "Watch", seat=2)
    assert device.app.screen.view.scene.viewer == 1


def test_a_hidden_hand_shows_only_its_backs(make_device):
    device = make_device(table=SPEED, step_ms=100)
    deal(device, [0, SNAIL], settings={"hands": "hidden", "flip": "call"}, backs=[2, 0])
    assert all(shows_card(device, slot_at(1, slot), shows.BACK) for slot in range(SLOTS))
    assert shows_card(device, slot_at(0, 0), device.app.match.table.slots[0][0].top)


def test_a_childs_four_colours_are_on_their_own_cards_and_on_the_piles(make_device):
    device = make_device(table=SPEED)
    position = device.app.screens.mode.fixture.position
    start(device, [0, 1], position=position, access=[0, access.FOUR_COLOURS])
    diamond = cards.make(6, 2)
    assert shows_card(device, slot_at(1, 0), diamond, shows.FOUR_COLOURS)
    assert not shows_card(device, slot_at(1, 0), diamond)
    assert shows_card(device, slot_at(0, 1), cards.make(9, 2))
    assert shows_card(device, slot_at(0, SLOTS), cards.make(5, 1), shows.FOUR_COLOURS)


@pytest.mark.parametrize(
    ("board", "sitters", "reader", "game", "language"),
    [
        ("handheld", [0, 1], 1, "speed", "en"),
        ("handheld", [0, SNAIL], 0, "california", "de"),
        ("pocket", [SNAIL, 1], 1, "spit", "fr"),
        ("table", [0, 1], 0, "redblack", "es"),
        ("table", [0, 1, 2, 3], 2, "speed", "en"),
    ],
)
def test_large_print_fills_a_childs_cards_and_the_piles_upright_for_them(
    make_device, board, sitters, reader, game, language
):
    device = make_device(board=board, language=language, table=SPEED, seed=5, step_ms=100)
    needs = [access.LARGE_PRINT * (seat == reader) for seat in range(len(sitters))]
    deal(device, sitters, settings={"game": game, "seats": len(sitters)}, access=needs)
    view, match = device.app.screen.view, device.app.match
    piles = dict(zip(view.recall.targets, match.game.targets, strict=True))
    piles |= {slot_at(reader, n): pile for n, pile in enumerate(match.table.slots[reader])}
    letters = wording.rank_letters(view.scene.courts)
    for index, pile in piles.items():
        x, y, width, height = area_of(device, index).glass
        seen = device.screenshot().crop((x, y, x + width, y + height))
        seen = np.asarray(seen.rotate(90 * FACINGS[reader], expand=True)).max(2) == 0
        if pile.count:
            side = 16 if max(width, height) > 80 or 77 in (width, height) else 12
            rank = card_cells._large_letter(letters[pile.top >> 2], seen.shape[1] - side, len(seen))
            assert (seen[:, side:] == (np.asarray(rank).max(2) == 0)).all()
            assert np.ptp(np.flatnonzero(seen.any(1))) + 1 >= 0.9 * len(seen)
    if len(sitters) > 2:
        assert shows_card(device, slot_at(0, 0), match.table.slots[0][0].top)


def test_each_side_has_its_own_childs_felt_and_back(make_device):
    device = make_device(table=SPEED, step_ms=100)
    start(device, [0, 1], felts=[1, 2], backs=[3, 4])
    device.advance(1000)
    for y, felt in ((170, 1), (70, 2)):
        assert device.screenshot().getpixel((160, y)) == pytest.approx(rgb(FELTS[felt]), abs=8)
    assert all(shows_card(device, slot_at(n, SLOTS), shows.BACK + 3 + n) for n in (0, 1))


@pytest.mark.parametrize(("need", "moves"), [(0, True), (access.LESS_MOTION, False)])
def test_the_winner_dances_and_cards_fly_unless_a_child_wants_less_motion(make_device, need, moves):
    device = make_device(table=LAST_CARDS, step_ms=10)
    position = device.app.screens.mode.fixture.position
    start(device, [0, 1], settings={"slap": "off"}, position=position, access=[0, need])
    device.press(1, "card2")
    device.advance(300)
    pictures = set()
    for _ in range(8):
        device.advance(200)
        pictures.add(device.screenshot().tobytes())
    assert (device.screen, len(pictures)) == ("table", 8 if moves else 1)
    assert (shown(device, 1, places.DANCER) // 2, "Speed!" in device.words) == (0, True)
    device.advance(150)
    assert device.screen == "result"


@pytest.mark.parametrize(("ms", "screen", "awaited"), [(1450, "table", 0), (1550, "result", 0b01)])
def test_a_press_skips_the_moment_once_the_result_allows(make_device, ms, screen, awaited):
    device = make_device(table=LAST_CARDS, settings={"slap": "off"}, step_ms=10)
    device.press(1, "card2")
    device.advance(ms)
    device.tap(2, "card1")
    assert (device.screen, device.app.screen.awaited) == (screen, awaited)


def speaking(make_device, tmp_path, **translations):
    entries = [f'msgid "{english}"\nmsgstr "{words}"\n' for english, words in translations.items()]
    (path := tmp_path / "de.po").write_text("\n".join(entries), encoding="utf-8")
    files = {"words/de.bin": languages.compile_file(path)}
    return make_device(table=SPEED, language="de", files=files)


@pytest.mark.parametrize(("queen", "letters"), [("D", "A B D K"), ("Я", COURTS), ("K", COURTS)])
def test_courts_have_the_languages_letters_if_they_were_drawn(
    make_device, tmp_path, queen, letters
):
    device = speaking(make_device, tmp_path, J="B", Q=queen)
    assert shows_card(device, slot_at(0, 3), cards.make(12, 1), letters=letters)
    assert not shows_card(device, slot_at(0, 3), cards.make(12, 1), letters="A V R D")


@pytest.mark.parametrize(
    "words", ["Los, süß!", "Поехали 🙂", "Far too long for any bubble to hold"]
)
def test_a_translation_is_written_within_its_bubble(make_device, tmp_path, words):
    english = make_device(table=SPEED)
    device = speaking(make_device, tmp_path, **{"Go!": words})
    assert (message(device, 1), words in device.words) == (shows.LAMPS, True)
    changed = np.asarray(device.screenshot()) != np.asarray(english.screenshot())
    assert changed.any()
    for seat in (0, 1):
        x, y, width, height = area_of(device, seat * places.PER_SEAT + places.MESSAGE).glass
        changed[y : y + height, x : x + width] = False
    assert not changed.any()


@pytest.mark.parametrize("board", ["handheld", "table"])
@pytest.mark.parametrize("language", languages.codes())
def test_every_message_and_shout_fits_in_every_language(make_device, board, language):
    device = make_device(board=board, language=language, table=SPEED, step_ms=100)
    art, room = device.app.context.painter._art, layouts.STYLES[device.board.ART].room
    for game in games.NAMES[:2]:
        start(device, [0, 1], settings={"game": game})
        scene = device.app.screen.view.scene
        translated = device.machine.modules["speedbox.base.words"]._
        words = [scene.go] + [each and translated(each) for _, each in wording.MESSAGES.values()]
        assert [each for each in words if art.small.width(each) > room] == []
        assert [each for each in scene.banners if art.big.width(each) > 168] == []
