"""The parts of a cloth, in the order of a design code, and the room that a motif has in each.

A motif is drawn in its module's own coordinates and knows no layout.
"""

from dataclasses import dataclass
from enum import StrEnum
from math import cos, sin, tau

from patterns.system.language import Bilingual


class Role(StrEnum):
    FIGURE = "figure"
    """A creature or plant, inside its module's envelope."""
    ROUNDEL = "roundel"
    """An ornament centred on the origin, inside its module's envelope."""
    FRIEZE = "frieze"
    """One straight cell: x from 0 to its pitch, y from 0 (the inner side) to the band's height."""
    FILLER = "filler"
    """Stamps that fill what the other modules leave."""


Outline = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Module:
    name: str
    """As typed in commands."""
    title: Bilingual
    role: Role
    envelope: Outline = ()
    """The polygon that holds a figure or roundel."""
    height: float = 0
    """The height of a frieze's band."""

    def __hash__(self) -> int:
        return hash(self.name)  # It is a key in many caches, and its envelope is long.


def _disc(radius: float, centre_y: float = 0) -> Outline:
    angles = [tau * step / 48 for step in range(48)]
    return tuple((radius * cos(angle), centre_y + radius * sin(angle)) for angle in angles)


def _mirrored(*right_half: tuple[float, float]) -> Outline:
    return (*right_half, *((-x, y) for x, y in reversed(right_half) if x))


# Facing right, with the lower corners left to the flowers.
_CREATURE = _mirrored((168, 85), (168, -31), (146, -37), (124, -51), (110, -71), (105, -87))
# Head up, with a notch for the flower that it faces.
_BUTTERFLY = _mirrored((0, 62), (27, 67), (49, 82), (131, 0), (0, -131))
# Rooted at the origin, growing up.
_FLOWER = _disc(65, centre_y=61)

MODULES = (
    Module("centre", Bilingual("Centre", "中心纹"), Role.ROUNDEL, _disc(93)),
    Module("ring", Bilingual("Band round the sun", "环带"), Role.FRIEZE, height=31),
    Module("halo", Bilingual("Sun’s rays", "光芒"), Role.FRIEZE, height=44),
    Module("flower", Bilingual("Flower", "花"), Role.FIGURE, _FLOWER),
    Module("bird", Bilingual("Bird", "鸟"), Role.FIGURE, _CREATURE),
    Module("fish", Bilingual("Fish", "鱼"), Role.FIGURE, _CREATURE),
    Module("butterfly", Bilingual("Butterfly", "蝴蝶"), Role.FIGURE, _BUTTERFLY),
    Module("ground", Bilingual("Background", "底纹"), Role.FILLER),
    Module("guard", Bilingual("Inner edge", "内边"), Role.FRIEZE, height=24),
    Module("border", Bilingual("Border", "主边"), Role.FRIEZE, height=68),
    Module("block", Bilingual("Corners", "角花"), Role.ROUNDEL, _mirrored((34, 34), (34, -34))),
    Module("edging", Bilingual("Outer edge", "外边"), Role.FRIEZE, height=25),
)

MODULE_NAMED = {module.name: module for module in MODULES}
FLOWER = MODULE_NAMED["flower"]
CREATURES = tuple(MODULE_NAMED[name] for name in ("bird", "fish", "butterfly"))
