"""A sheet: pictures of one size, as the felt's `Canvas` reads them from the drive."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from speedbox.base.bands import BAND_BYTES
from speedbox_sim.build.art.paint import Sketch, rgb565

_SHADES = 14
_FLAT_PIXELS = 8
_RUN_BYTES = 680
_PACKED = np.array([1 << 16, 1 << 8, 1])


def band_rows(width: int, height: int, most_bytes: int = BAND_BYTES) -> int:
    """The most rows that fit the firmware's buffer and divide the height."""
    return max(rows for rows in range(1, most_bytes // (2 * width) + 1) if height % rows == 0)


def _fewer_colours(picture: Image.Image) -> NDArray[np.uint16]:
    """Fewer shades along its edges, which look the same and make the web page far smaller.

    Flat colours stay exact, so that a picture still matches its neighbours.
    """
    exact = np.asarray(picture, np.uint16)
    shades = picture.quantize(_SHADES, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    _, which, counts = np.unique(exact @ _PACKED, return_inverse=True, return_counts=True)
    flat = (counts >= _FLAT_PIXELS)[which].reshape(picture.height, picture.width, 1)
    return np.where(flat, exact, np.asarray(shades.convert("RGB"), np.uint16))


@dataclass(eq=False)
class Sheet:
    """`pictures` are stored one below another. A frame is `height` rows of them.

    Frames start `stride` rows apart. A short stride slides a window down one long picture, which
    is how a bar has thirty lengths for the price of two. With `repeats`, a frame is one band, sent
    that many times.
    """

    pictures: list[Image.Image]
    height: int
    stride: int
    repeats: int = 1
    most_bytes: int = BAND_BYTES  # in a band

    @classmethod
    def of(cls, frames: Iterable[Sketch | Image.Image], repeats: int = 1) -> "Sheet":
        pictures = [each.finish() if isinstance(each, Sketch) else each for each in frames]
        return cls(pictures, pictures[0].height * repeats, pictures[0].height, repeats)

    @property
    def width(self) -> int:
        return self.pictures[0].width

    @cached_property
    def pixels(self) -> bytes:
        return rgb565(np.concatenate([_fewer_colours(picture) for picture in self.pictures]))

    def entry(self, start: int) -> list[int]:
        """Its line in a layout's index, in the order in which `Canvas` unpacks it."""
        rows = band_rows(self.width, self.height // self.repeats, self.most_bytes)
        band_bytes = 2 * self.width * rows if self.repeats == 1 else 0
        frame_bytes = 2 * self.width * self.stride
        return [self.width, rows, self.height // rows, start, frame_bytes, band_bytes]


class FlatSheet(Sheet):
    """Each frame is one colour. It is stored as a run, which sheets of any shape can share."""

    @cached_property
    def pixels(self) -> bytes:
        return b"".join(rgb565(each)[:2] * (_RUN_BYTES // 2) for each in self.pictures)

    def entry(self, start: int) -> list[int]:
        rows = band_rows(self.width, self.height, _RUN_BYTES)
        return [self.width, rows, self.height // rows, start, _RUN_BYTES, 0]
