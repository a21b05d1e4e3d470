"""Makes the unevenness of cloth and dye. Sizes are in cloth units, and every field wraps."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from patterns.render.planes import Plane, blended, crossed, resampled, summed
from patterns.render.view import View

Field = Plane
"""Numbers with a mean of 0 and a spread of about 1, as `ZERO + ONE * number`."""
ZERO, ONE = 128, 36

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


@dataclass(frozen=True)
class Fabric:
    """One piece of cloth, the same at every size and from every view."""

    view: View
    seed: int

    def clouds(self) -> Field:
        """Return a field of where the dye took lighter (above 0) or deeper."""
        coarse = Fabric(self.view.regridded(CLOUD_CELL, CLOUD_CELL), self.seed)
        scales = ((strength, coarse.noise("cloud", size, size)) for size, strength in CLOUDS)
        return resampled(mixed(*scales), coarse.view, self.view, smooth=True)

    def weave(self) -> Field:
        """Return a field of hand-spun plain weave: above 0 on thick threads and their crowns."""
        warp, weft = self.noise("warp", THREAD, SLUB), self.noise("weft", SLUB, THREAD)
        streaks = (0.22, self.noise("warp", 2.2, 70)), (0.22, self.noise("weft", 55, 1.8))
        resolved = float(np.interp(THREAD * self.view.pixels_per_unit, RESOLVED_THREAD_PX, (0, 1)))
        # Single threads show some of their slubs themselves.
        slubs = 0.55 - 0.225 * resolved
        threads = [(0.9 * resolved, self._interlacing(warp, weft))] if resolved else []
        return mixed(*streaks, (slubs, warp), (slubs, weft), *threads)

    def _interlacing(self, warp: Field, weft: Field) -> Field:
        """Return a field of threads that pass over and under, each showing where it is on top."""
        view = self.view
        across = _thread_phases(view.left, view.width, view.columns, view.cloth_width)
        down = _thread_phases(view.top, view.height, view.rows, view.cloth_height)[:, None]

        def face(slubs: Field, fibres: Field, phases: NDArray[np.float32]) -> Field:
            crown = (ZERO + 0.5 + ONE * np.cos(2 * phases)).astype(np.uint8)
            crowns = np.broadcast_to(crown, slubs.shape).copy()
            return mixed((0.5, slubs), (0.55, fibres), (0.7, crowns))

        warp_face = face(warp, self.noise("warp", FIBRE, 1.3 * THREAD), across)
        weft_face = face(weft, self.noise("weft", 1.3 * THREAD, FIBRE), down)
        return blended(weft_face, warp_face, crossed(np.cos(across), np.cos(down)))

    def noise(self, purpose: str, width: float, height: float) -> Field:
        """Return smooth noise whose features are about `width` by `height`."""
        grid = self.view.regridded(width, height)
        shift_x, shift_y = _place_in_table(self.seed, grid.columns, grid.rows, purpose)
        columns = np.arange(grid.left, grid.left + grid.width) % grid.columns + shift_x
        rows = np.arange(grid.top, grid.top + grid.height) % grid.rows + shift_y
        cells = _table().take(rows, axis=0, mode="wrap").take(columns % TABLE_SIDE, axis=1)
        # Noise is steepest between cells. Unshifted, every field would be steepest on the seam.
        return resampled(cells, grid, self.view, shift=0.5)


def mixed(*terms: tuple[float, Field]) -> Field:
    """Return the sum of two or more fields, each times its weight."""
    (weight, total), *others = terms
    for its_weight, field in others:
        total = summed(total, weight, field, its_weight, ZERO * (1 - weight - its_weight))
        weight = 1
    return total


@lru_cache(maxsize=256)
def _place_in_table(seed: int, columns: int, rows: int, purpose: str) -> NDArray[np.int64]:
    rng = np.random.default_rng([seed, columns, rows, *purpose.encode()])
    return rng.integers(TABLE_SIDE, size=2)


def _thread_phases(start: int, length: int, pixels: int, units: float) -> NDArray[np.float32]:
    """Return an angle for each pixel: a whole number of half turns at each thread's middle."""
    threads = round(units / THREAD)
    # The weave takes two threads to repeat, so an odd count needs one more to meet itself.
    along = (np.arange(start, start + length) + 0.5) / pixels * (threads + threads % 2)
    return np.asarray(along % 2 * np.pi, np.float32)


@cache
def _table() -> NDArray[np.uint8]:
    normal = np.random.default_rng(0).standard_normal((TABLE_SIDE, TABLE_SIDE), np.float32)
    return (ZERO + 0.5 + ONE * normal).clip(0, 255).astype(np.uint8)
