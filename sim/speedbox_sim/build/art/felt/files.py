"""The felt's files for one size of panel.

`felt.bin` holds every route and sheet once, and each layout's arrays. `felt.LAYOUT.json` is
the index that says where they are.
"""

import json
import struct

from PIL import Image

from speedbox.base.bands import BAND_BYTES
from speedbox.base.colours import FELT
from speedbox.play.felt import cells
from speedbox_sim.build.art import faces
from speedbox_sim.build.art.felt import ground, layouts, messages, places, seat_sheets
from speedbox_sim.build.art.felt.sheet import Sheet
from speedbox_sim.build.art.paint import rgb, rgb565


def build(width: int, height: int) -> dict[str, bytes]:
    rubber = Image.new("RGB", (BAND_BYTES // 2, 1), rgb(FELT))  # what rubs a cell out
    data = bytearray(rgb565(rubber))
    starts: dict[Sheet, int] = {}
    files = {}
    drawn = layouts.for_panel(width, height)
    corners = bytes(edge for sitter in faces.SITTERS for edge in seat_sheets.mood_corner(sitter))
    routes_at = len(data) - 1  # so that no route's offset is 0
    for layout in drawn.values():
        for steps in layout.routes.values():
            _store(data, steps)
    for name, layout in drawn.items():
        offsets = {key: data.find(steps) - routes_at for key, steps in layout.routes.items()}
        keys = range(layout.seats * cells.STARTS * cells.GOALS)
        route_table = struct.pack(f"<{len(keys)}H", *(offsets.get(key, 0) for key in keys))
        sheets = list(dict.fromkeys(cell.sheet for cell in layout.cells))
        for sheet in sheets:
            if sheet not in starts:
                starts[sheet] = _store(data, sheet.pixels)
        # The firmware reads these in turn, as it opens the table.
        covered = [area for cell in layout.card_cells() for area in layout.cells[cell].areas]
        bare = b"".join(struct.pack("<4H", *area) for area in ground.bare(width, height, covered))
        arrays = layout.arrays(sheets) + bare + route_table + messages.table() + corners
        index = {
            "sheets": [sheet.entry(starts[sheet]) for sheet in sheets],
            "cells": len(layout.cells),
            "most_overlaps": max(len(layout.overlaps(cell)) for cell in range(len(layout.cells))),
            "bare": len(bare) // 2,
            "sitters": len(faces.SITTERS),
            "lift": layout.lone_rank_lift,
            "shouts": seat_sheets.shout_frames(),
            "arrays_at": _store(data, arrays),
            "routes_at": routes_at,
        }
        files[f"felt.{name}.json"] = _as_json(index)
    files[places.FILE] = _as_json({name: layout.places for name, layout in drawn.items()})
    return files | {"felt.bin": bytes(data)}


def _store(data: bytearray, part: bytes) -> int:
    """Add `part` unless it is there already, and return where it starts."""
    if part not in data:
        data += part
    return data.find(part)


def _as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
