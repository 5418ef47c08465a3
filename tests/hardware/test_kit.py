import math
from itertools import combinations

from speedbox.boards import kit
from speedbox_hardware import facts, pico
from speedbox_hardware.facts import fact
from speedbox_hardware.kit import design, scenes
from speedbox_hardware.solids import disc, rectangle


def test_every_pin_suits_its_job_and_every_wire_reaches():
    assert design.problems() == []


def test_short_jumpers_are_caught(monkeypatch):
    monkeypatch.setitem(facts.facts_in(facts.FACTS_FILE), "jumper.length", 100)
    assert "the display's pin 21" in design.problems()[0]


def test_the_jumpers_are_the_display_packs_signals_supplies_and_reset():
    assert [pico.HEADER[pin - 1] for pin in design.jumpers()] == [
        "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "RUN", "3V3", "GND", "VSYS",
    ]  # fmt: skip


def test_the_picture_of_the_terminals_has_each_of_the_firmwares_pins():
    drawn = {
        pico.HEADER[int(pin) - 1]: text for pin, (text, _) in scenes.pinouts()["pins"].wires.items()
    }
    assert sorted(pin for pin in drawn if pin.startswith("GP")) == sorted(pico.pins_used(kit))
    for pin, job in pico.pin_jobs(kit):
        assert drawn[pin] == job or pin not in kit.BUTTON_PINS
    assert {
        pico.HEADER[pin - 1] for pin in (design.BUTTONS_GROUND_PIN, design.PIEZO_GROUND_PIN)
    } == {"GND"}


def test_the_nuts_and_boards_do_not_touch_and_all_lie_inside_the_box():
    shapes = [disc(button.at, fact("kit_button.nut")) for button in design.buttons()]
    shapes.append(rectangle((0, 0), fact("kit_panel.length"), fact("kit_panel.width")))
    shapes.append(rectangle(design.TERMINALS, fact("terminals.length"), fact("terminals.width")))
    lid = rectangle((0, 0), *design.BOX[:2]).offset(-design.CARDBOARD)
    assert all((one ^ other).is_empty() for one, other in combinations(shapes, 2))
    assert all((shape - lid).is_empty() for shape in shapes)


def test_the_template_has_a_hole_for_each_key_on_one_sheet():
    template = design.template()
    assert (len(template.holes), len(template.sheets)) == (kit.KEY_COUNT, 1)
    assert max(abs(along) + size / 2 for at, size in template.holes for along in at) < 92
    webs = [math.dist(a, b) - size for (a, size), (b, _) in combinations(template.holes, 2)]
    assert min(webs) > 6


def test_the_list_has_a_button_and_a_lead_for_each_key():
    listed = design.parts()
    assert sum(part.quantity for part in listed if "arcade" in part.name) == kit.KEY_COUNT
    assert 10 * sum(part.quantity for part in listed if "lead pairs" in part.name) > kit.KEY_COUNT
