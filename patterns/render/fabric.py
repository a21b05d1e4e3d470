"""The unevenness of cloth and dye. Sizes are in cloth units, and every field wraps."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from patterns.render.view import View

Field = NDArray[np.float32]
"""(height, width), with a mean of 0 and a spread of about 1."""

THREAD = 0.625
"""From one thread to the next: 18 to the centimetre on a 90 cm cloth."""
FIBRE = 0.125
SLUB = 8
"""How far a thread runs before its thickness changes."""
CLOUDS = ((170, 0.62), (48, 0.42), (13, 0.24))
"""The size and strength of each scale of unevenness in the dye."""
CLOUD_CELL = 4
RESOLVED_THREAD_PX = (2.5, 4.5)
"""Single threads fade in over this range. Any finer, they would beat against the pixels."""

TABLE_SIDE = 509
TABLE_SPREAD = 36


@dataclass(frozen=True)
class Fabric:
    """One piece of cloth, the same at every size and from every view."""

    view: View
    seed: int

    def clouds(self) -> Field:
        """Where the dye took lighter (above 0) or deeper."""
        coarse = Fabric(self.view.regridded(CLOUD_CELL, CLOUD_CELL), self.seed)
        summed = sum(strength * coarse.noise("cloud", size, size) for size, strength in CLOUDS)
        return np.asarray(self.view.resample(Image.fromarray(np.asarray(summed)), coarse.view))

    def weave(self) -> Field:
        """Plain weave in hand-spun yarn: above 0 on thick threads and on their crowns."""
        warp, weft = self.noise("warp", THREAD, SLUB), self.noise("weft", SLUB, THREAD)
        streaks = self.noise("warp", 2.2, 70) + self.noise("weft", 55, 1.8)
        tone = 0.55 * (warp + weft) + 0.22 * streaks
        resolved = float(np.interp(THREAD * self.view.pixels_per_unit, RESOLVED_THREAD_PX, (0, 1)))
        if resolved:
            tone += resolved * self._interlacing(warp, weft)
        return tone

    def _interlacing(self, warp: Field, weft: Field) -> Field:
        """Each thread passes over and under, and shows its crown and fibres where it is on top."""
        view = self.view
        across = _thread_phases(view.left, view.width, view.columns, view.cloth_width)
        down = _thread_phases(view.top, view.height, view.rows, view.cloth_height)[:, None]
        warp_face = 0.7 * np.cos(2 * across) + 0.55 * self.noise("warp", FIBRE, 1.3 * THREAD)
        weft_face = 0.7 * np.cos(2 * down) + 0.55 * self.noise("weft", 1.3 * THREAD, FIBRE)
        warp_on_top = (0.9 * np.cos(across) * np.cos(down)).clip(-0.5, 0.5)
        difference = warp_face - weft_face + 0.5 * (warp - weft)
        return np.asarray(0.45 * (warp_face + weft_face) + warp_on_top * difference, np.float32)

    def noise(self, purpose: str, width: float, height: float) -> Field:
        """Smooth noise whose features are about `width` by `height`."""
        grid = self.view.regridded(width, height)
        rng = np.random.default_rng([self.seed, grid.columns, grid.rows, *purpose.encode()])
        shift_x, shift_y = rng.integers(TABLE_SIDE, size=2)
        columns = np.arange(grid.left, grid.left + grid.width) % grid.columns + shift_x
        rows = np.arange(grid.top, grid.top + grid.height) % grid.rows + shift_y
        cells = _table().take(rows, axis=0, mode="wrap").take(columns, axis=1, mode="wrap")
        # Noise is steepest between cells. Unshifted, every field would be steepest on the seam.
        smooth = self.view.resample(Image.fromarray(cells), grid, shift=0.5)
        levels = np.asarray(smooth, np.float32)
        return (levels - 128) / np.float32(TABLE_SPREAD)


def _thread_phases(start: int, length: int, pixels: int, units: float) -> Field:
    """An angle for each pixel: a whole number of half turns at the middle of each thread."""
    threads = round(units / THREAD)
    # The weave takes two threads to repeat, so an odd count needs one more to meet itself.
    along = (np.arange(start, start + length) + 0.5) / pixels * (threads + threads % 2)
    return np.asarray(along % 2 * np.pi, np.float32)


@cache
def _table() -> NDArray[np.uint8]:
    normal = np.random.default_rng(0).standard_normal((TABLE_SIDE, TABLE_SIDE), np.float32)
    return (128.5 + TABLE_SPREAD * normal).clip(0, 255).astype(np.uint8)
