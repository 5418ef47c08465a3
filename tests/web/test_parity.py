"""The site's box, under Node, against the desktop simulator: the same scenes and saved bytes."""

import json
import subprocess
from pathlib import Path

import site_tour

from speedbox.catalog import games
from speedbox.ui.layout import CUT
from speedbox.ui.scene import BUTTONS
from speedbox_sim.formats import scenario
from speedbox_sim.frontends.web.on_vm.screen import rewording
from speedbox_sim.support import node
from speedbox_sim.support.paths import FIRMWARE

LIKE_THE_PANEL = {
    "width": 480,
    "height": 320,
    "input": BUTTONS,
    "standing": False,
    "language": "en",
}


def on_node(folder, files, plan):
    for name, content in files.items():
        (folder / Path(name).name).write_bytes(content)
    (folder / "package.json").write_text('{"type": "module"}')
    command = [*node.node_command(), Path(__file__).with_name("replay.mjs"), folder]
    done = subprocess.run(
        command, input=json.dumps(plan), capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0 and done.stdout.startswith("{"), done.stdout[:2000] + done.stderr
    return json.loads(done.stdout)


def test_every_game_and_page_is_the_same_as_on_the_desktop(tmp_path, site_files, tour):
    result = on_node(tmp_path, site_files, tour.plan | {"room": LIKE_THE_PANEL})
    for (ms, screen, shown, saved), on_desktop in zip(result["seen"], tour.seen, strict=True):
        if screen != "table":
            shown = site_tour.meaning(shown["marks"], shown["targets"])
            if CUT in on_desktop[2][0]:  # where words are cut depends on the painter's letters
                shown[0] = on_desktop[2][0]
        assert [ms, screen, shown, saved] == on_desktop
    played = scenario.parse(result["recording"]).matches
    assert {each["settings"]["game"] for each in played[: len(games.NAMES)]} == set(games.NAMES)


def test_each_sentence_that_is_reworded_is_one_of_the_firmwares():
    source = "".join(path.read_text() for path in (FIRMWARE / "lib").rglob("*.py"))
    assert [each for each in rewording.SENTENCES if f'"{each}"' not in source] == []
