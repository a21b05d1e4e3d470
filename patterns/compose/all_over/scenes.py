"""The figures of the nursery print, each in a room of its own shape."""

from dataclasses import dataclass, replace

import numpy as np

from patterns.compose.all_over.stamps import FLORET, Stamp
from patterns.compose.plan import ALONE, Discs, FitArea, Pose
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS

_LARGEST = 1.15
"""How far a figure that is small for its room may be enlarged."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene(Stamp):
    """A stamp whose room follows its outline, so that its neighbours can nestle against it."""

    discs: Discs

    @property
    def room(self) -> Discs:
        return self.discs

    def played_by(self, name: str) -> "Scene":
        """Returns it with another module's motif."""
        return replace(self, pieces=tuple((name, slot) for _name, slot in self.pieces))


def _discs(*discs: tuple[complex, float]) -> Discs:
    centres, radii = zip(*discs, strict=True)
    return Discs(np.array(centres, complex), np.array(radii, float))


def _scene(name: str, pose: Pose, *discs: tuple[complex, float]) -> Scene:
    """Returns a form that is fitted into some discs, which were measured round its drawings."""
    centres, radii = room = _discs(*discs)
    seen = centres[:, None] * np.exp(-2j * np.pi * np.arange(BEARINGS) / BEARINGS)
    chords = radii[:, None] ** 2 - seen.imag**2
    reach = np.where(chords > 0, seen.real + np.sqrt(chords.clip(0)), 0).max(axis=0)
    middle = np.zeros(1, complex)
    area = FitArea(ALONE, middle, reach[None], 0, False, 0, _LARGEST, 0, Prominence.LEAD, pose)
    return Scene(((name, area),), float(reach.max()) * (1 + 1j), discs=room)


BROOD = _scene(
    "bird", "young", (59 + 8j, 50), (26 + 46j, 58), (-71 + 29j, 63), (-79 - 55j, 51),
    (-9 - 50j, 46), (62 - 36j, 72), (-20, 60),
)  # fmt: skip
FLIER = _scene(
    "bird", "playing", (65 - 16j, 63), (17 + 53j, 31), (-39 + 48j, 35), (-58 - 34j, 55),
    (10 - 30j, 33), (-10 + 10j, 45),
)  # fmt: skip
SCHOOL = _scene(
    "fish", "young", (60 + 55j, 37), (-4 + 42j, 45), (-76 + 35j, 59), (-46 - 7j, 87),
    (-4 - 35j, 59), (79 - 35j, 55), (45 + 5j, 52),
)  # fmt: skip
LEAPER = _scene("fish", "playing", (20 + 11j, 67), (11 + 32j, 51), (-56 - 25j, 31), (19 - 17j, 71))
MOTH = _scene(
    "butterfly",
    "young",
    (31 + 14j, 57),
    (-31 + 14j, 57),
    (-28 - 33j, 37),
    (28 - 33j, 37),
    (30j, 42),
)
FLUTTERER = _scene(
    "butterfly", "playing", (57 + 6j, 40), (17 + 31j, 44), (-63 - 26j, 56), (5 + 6j, 49)
)
SUN = _scene("centre", "young", (0, 71))
SHOWER = _scene("centre", "playing", (20 + 26j, 72), (-27 - 41j, 65), (9 - 31j, 39))
POSY = Scene(FLORET.pieces, FLORET.half, discs=_discs((14j, 25), (-14j, 32)))
