"""The words in which a layout is written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from patterns.language import Bilingual
from patterns.placed import Placement, Transform
from patterns.shape import Shape

RAIL = 2.35
"""The width of a rail: one stroke of the knife."""


@dataclass(frozen=True)
class Spots:
    """A figure or roundel, whole, at each of several places."""

    places: tuple[Transform, ...]
    setting: Shape | None = None
    """The outline of the frame that it is set in. None if it stands in the open field."""
    trim: Shape | None = None
    """Wax that the layout adds to that frame."""


@dataclass(frozen=True)
class Ring:
    """A frieze bent round the origin of each place."""

    places: tuple[Transform, ...]
    inner: float
    outer: float
    trim: Shape | None = None
    """Wax that the layout adds just inside it."""
    in_field: bool = False
    """Whether it is a medallion's last ring, which has no outer rail and which filler meets."""


@dataclass(frozen=True)
class Run:
    """A straight frieze, centred on the y axis of each place, with its inner rail at `inner`."""

    places: tuple[Transform, ...]
    inner: float
    length: float
    outer_rail: bool = True
    overhang: float = 0
    """How far the rails carry on past each end. Where two runs meet, that boxes in the corner."""
    cornered: bool = False
    """Whether the frieze's own corner piece follows the run."""


Stand = Spots | Ring | Run


@dataclass(frozen=True, eq=False)
class Layout:
    title: Bilingual
    width: float
    height: float
    stands: Mapping[str, Stand]
    """By module name, for every module but the ground."""
    field: Shape
    """Where the ground is. It reaches well past an edge that wraps."""
    symmetries: tuple[Transform, ...]
    """Every shift and right-angled turn that leaves the field's figures as they were.

    The filler is grown once and placed by each of them.
    """
    wraps_x: bool = False
    wraps_y: bool = False

    @property
    def neighbours(self) -> list[complex]:
        """The middles of this tile and of those that touch it."""
        across = (0, -self.width, self.width) if self.wraps_x else (0,)
        up = (0, -self.height, self.height) if self.wraps_y else (0,)
        return [complex(x, y) for x, y in product(across, up)]

    def wrapped(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        """Each placement, once for every side of the tile on which it shows."""
        if not (self.wraps_x or self.wraps_y):
            return tuple(placements)
        return tuple(
            placement._replace(transform=placement.transform.then(Transform.to(shift)))
            for placement in placements
            for left, bottom, right, top in [placement.on_cloth.bounds]
            for shift in self.neighbours
            if max(left + shift.real, -right - shift.real) < self.width / 2
            and max(bottom + shift.imag, -top - shift.imag) < self.height / 2
        )


def medallion(places: tuple[Transform, ...]) -> dict[str, Stand]:
    """The sun that every layout is built round. It has a ray on each diagonal, for a flower."""
    upright = tuple(Transform(e=place.e, f=place.f) for place in places)
    return {
        "centre": Spots(upright, setting=Shape.disc(95)),
        "ring": Ring(places, 97, 128),
        "halo": Ring(places, 134, 178, in_field=True),
    }


def around(count: int, first: Transform) -> tuple[Transform, ...]:
    """A place, turned to `count` even angles about the origin."""
    return tuple(first.then(Transform.to(angle=360 * step / count)) for step in range(count))


def on_diagonals(radius: float, angle: float = 0) -> tuple[Transform, ...]:
    """Four places whose y axes point outward, before each is turned by `angle`."""
    return around(4, Transform.to(radius * 1j, angle).then(Transform.to(angle=45)))
