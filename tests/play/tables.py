"""Positions that the felt's tests start from, and a way to read what the felt is showing."""

from speedbox.play.felt import places, shows

SPEED = {
    "centre": ["3S 4S 5H", "QC 9S"],
    "side": ["2C 3C 4C", "2D"],
    "draw": ["KD 8S 7S", "JD"],
    "slots": [["6C", "9D", "10H", "QH", "AS"], ["6D", "KH", "2H", "JC", "3D"]],
}
LAST_CARDS = SPEED | {"draw": ["", ""], "slots": [["", "6C", "", "", ""], ["", "KH", "2H", "", ""]]}
# Seat 1 is about to clear its stacks, and the pile on its left is by far the bigger.
SPIT_END = {
    "centre": ["2S 3S 4S 2C 3C 4C 7C 8C 9C 10C JC QC 5H", "QD 9S"],
    "side": ["7D 8D", "2D"],
    "draw": ["", ""],
    "slots": [["", "6C", "", "", ""], ["", "AD AC KH", "2H", "", ""]],
}


def shown(device, seat, place):
    """Seats count from 1, as on a `Device`."""
    return device.app.screen.view.scene.values[(seat - 1) * places.PER_SEAT + place]


def message(device, seat):
    return shown(device, seat, places.MESSAGE)


def tiles(device, seat):
    return [shown(device, seat, places.TILE + tile) for tile in range(places.TILES)]


def flier(device, number):
    """The card of a flight that is on the panel, and its corner; or None."""
    felt, index = device.app.screen.view._painter, places.FLYING + number - 1
    card = device.app.screen.view.scene.values[index]
    is_aloft = felt._aloft >> number - 1 & 1 and card != shows.GONE
    return (card, *felt._canvas.boxes[4 * index : 4 * index + 2]) if is_aloft else None


def start(device, sitters, mode="family.Friends", settings=None, **fields):
    """Deal a match that the menus would have set up."""
    modules = device.machine.modules
    rules = modules["speedbox.catalog.settings"].Settings(**settings or {})
    module, kind = mode.split(".")
    load = modules["speedbox.ui.routes"].__builtins__["__import__"]
    mode = getattr(load("speedbox.modes." + module, None, None, ("",)), kind)
    mode = mode(device.app.saved, rules, sitters)
    for name, value in fields.items():
        setattr(mode.fixture, name, value)
    device.app.navigator.go(modules["speedbox.ui.routes"].table(mode))
    device.advance(device.machine.clock.step_ms + 1)
