"""The static site: a page, a service worker, and one folder that is named for its contents.

A page names only its own version's folder, so no cache can mix old files with new.
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template

from speedbox.ui.scene import BAND
from speedbox_sim.build.art.lettering import FONT_FILE
from speedbox_sim.build.art.menu_pen import css
from speedbox_sim.frontends.web import drawings, icon, packs, words
from speedbox_sim.support import node, outputs
from speedbox_sim.support.errors import InputError

MICROPYTHON = ("@micropython/micropython-webassembly-pyscript", "1.27.0")

_HERE = Path(__file__).parent
_ICON_PIXELS = (192, 512)
_VERSION = re.compile(r"speedbox-[0-9a-f]{12}")
_NEEDED = (".js", ".css", ".wasm", ".pack")  # before the title can show
_MORE_STYLES = ("page.css", "felt.css", "link.css")  # which go as one, since each request is slow
_IMPORT = re.compile(r'^import .* from "./(.*)";', re.MULTILINE)
_PRELOAD = '<link rel="modulepreload" href="{}">'  # or each would wait for the one that imports it
_BAND = css(BAND)
_DEBUG_CHECK = (
    b',assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of '
    b'date!")'
)


def build(replaced: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """The site's files, by path. Tests give files on the drive that are to be `replaced`."""
    assets = {path.name: path.read_bytes() for path in sorted((_HERE / "page").glob("[!.]*"))}
    assets["style.css"] += b"".join(assets.pop(name) for name in _MORE_STYLES)
    vm = node.ensure_package(*MICROPYTHON)
    # Some hosts know no type for .mjs.
    assets["micropython.js"] = _without_check((vm / "micropython.mjs").read_bytes())
    assets["micropython.wasm"] = (vm / "micropython.wasm").read_bytes()
    licences = (_HERE / "licences.txt", FONT_FILE.with_name("OFL.txt"))
    assets["licences.txt"] = b"".join(path.read_bytes() for path in licences)
    assets |= {f"icon-{pixels}.png": icon.png(pixels) for pixels in _ICON_PIXELS}
    assets["font.woff"] = drawings.font()
    assets |= packs.build(replaced or {})
    assets["sounds.bin"] = packs.sounds()

    wording = json.dumps(words.by_language(), ensure_ascii=False).replace("<", "\\u003c")
    everything = b"".join([*assets.values(), wording.encode()])
    version = "speedbox-" + hashlib.sha256(everything).hexdigest()[:12]
    page, worker = (Template(assets.pop(name).decode()) for name in ("index.html", "worker.js"))
    check = assets.pop("check.js")  # goes in the page, since it reports scripts that do not come
    files = {f"{version}/{name}": content for name, content in assets.items()}
    listing = json.dumps({"version": version, "hashes": {p: _integrity(files[p]) for p in files}})
    files["manifest.json"] = _manifest(version)
    files["index.html"] = page.substitute(
        version=version,
        words=wording,
        check=check.decode(),
        check_hash=_integrity(check),
        modules="".join(_PRELOAD.format(f"{version}/{name}") for name in _first_scripts(assets)),
        needed=" ".join(path for path in files if path.endswith(_NEEDED)),
    ).encode()
    return files | {"worker.js": worker.safe_substitute(site=listing).encode()}


def write(directory: Path) -> dict[str, bytes]:
    """Write the site into a new or empty folder, or over an earlier one, and return it."""
    earlier = _earlier_versions(directory)
    files = build()
    for name, content in files.items():  # the page and the worker come last, for a live site
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        outputs.write_whole(directory / name, content)
    for folder in earlier:
        if f"{folder.name}/main.js" not in files:
            shutil.rmtree(folder)
    return files


def _earlier_versions(directory: Path) -> list[Path]:
    if not directory.exists():
        return []
    if not directory.is_dir():
        raise InputError(f"{directory}: is a file, not a folder")
    held = list(directory.glob("[!.]*"))
    versions = [path for path in held if _VERSION.fullmatch(path.name)]
    if held and not versions:
        raise InputError(f"{directory}: holds other files: name a new or empty folder")
    return versions


def _first_scripts(assets: Mapping[str, bytes]) -> list[str]:
    """Those that the title needs."""
    names = ["micropython.js", "main.js"]
    for name in names:
        names += sorted(set(_IMPORT.findall(assets[name].decode())) - set(names))
    return names


def _without_check(loader: bytes) -> bytes:
    """npm's build runs a debugging check at each call, which halves MicroPython's speed."""
    before, after = loader.split(_DEBUG_CHECK)
    return before + after


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{version}/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in _ICON_PIXELS
    ]
    app = {"name": "Speedbox", "start_url": ".", "display": "fullscreen", "icons": icons}
    return json.dumps(app | {"background_color": _BAND, "theme_color": _BAND}).encode()


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
