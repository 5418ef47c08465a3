"""Takes a `Device` to every page."""

from speedbox.base import keys
from speedbox_sim.bench.explorer import PLAY, WAIT, Explorer
from speedbox_sim.build import load_order, programs
from speedbox_sim.formats.scenario import Press

_MOST_MOVES = 800
_PASS = 1 << keys.LEFT | 1 << keys.RIGHT


def every_page(device, without=("selftest", "language")):
    """Yields before each move, from the title on. The pages in `without` need not open.

    It never chooses a language. A device with `step_ms=50` is far quicker, and some pages
    need `saved=family.after_a_year()`.
    """
    screens = load_order.screens(programs.for_all_boards())
    explorer = Explorer(
        [each for each in screens if each.rpartition(".")[2].lower() not in without]
    )
    navigator = device.app.navigator
    usual_go = navigator.go
    navigator.go = lambda route: (explorer.note(f"{route.module}.{route.opener}"), usual_go(route))
    for _ in range(_MOST_MOVES):
        yield device.screen
        screen = device.app.screen
        labels = [screen.labels(seat) for seat in range(device.board.SEATS)]
        if screen.name == "language":
            labels = [["Back" if label == "Back" else None for label in row] for row in labels]
        chosen = explorer.choose(screen.name, labels, screen.leaves(), screen.awaited)
        if not chosen:
            return
        if chosen[1] == PLAY:
            play_round(device)
        elif chosen[1] != WAIT:
            device.schedule(Press(device.now, chosen[1], 40))
        device.advance(900)  # longer than any page is deaf
    raise AssertionError(f"never opened: {sorted(explorer.unopened)}")


def play_round(device):
    screen, match, deadline = device.app.screen, device.app.match, device.now + 200_000
    while device.app.screen is screen and device.now < deadline:
        for seat in range(match.table.seats):
            best = 0 if match.players[seat] else match.game.best_press(seat) or _PASS
            for button in reversed(range(keys.MENU)):  # an arrow goes down before its card
                if best >> button & 1:
                    device.press(seat + 1, keys.NAMES[button])
        device.advance(150)
