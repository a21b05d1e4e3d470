"""The draft of an all-over print, and the plan that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from patterns.compose.all_over.clouds import CloudBank
from patterns.compose.all_over.spacing import Gaps, Torus
from patterns.compose.all_over.stamps import Stamp
from patterns.compose.draft import Brief, Draft
from patterns.compose.plan import Discs, Places, Plan, Run, within
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Complexes, Shape

SOWN_SIZE = 30
"""The size at which a piece of the ground's motif lies in a gap."""
_GOLDEN = 0.618034


class Shade(IntEnum):
    """When a figure is pale."""

    NEVER = 0
    SECOND_DIP = 1
    """On a cloth that is dipped twice."""
    PALE = 2
    """Always: it is only there to fill a gap."""


@dataclass(frozen=True, eq=False)
class AllOverPlan(Plan):
    """A plan whose edges all meet, whatever the cloth's do."""

    marks: tuple[Placement, ...] = ()
    """The print's own lines and drops. Those in wax take the ink of its figures."""
    sown: Places = ()
    """Where the ground's motif lies, in pale."""
    sites: tuple[tuple[complex, Shade], ...] = ()
    """The middle of every figure, and its shade."""
    pale_bands: frozenset[str] = frozenset()
    dips_panels: bool = False
    """Whether a second dip makes its panels pale, since its figures would be dim if they were."""
    bank: CloudBank | None = None
    """What is white instead of panels, on a cloth that is dark and white."""


class Spread(Draft):
    """The draft of an all-over print. What crosses any edge comes in again at the other."""

    def __init__(self, brief: Brief, zoom: float, seed: int) -> None:
        super().__init__(brief, *brief.layout.size, zoom)
        self.torus = Torus(self.width, self.height, brief.layout.name == "half-drop")
        self.rng = np.random.default_rng(seed)
        self.marks: list[Placement] = []
        self.sown: Places = ()
        self.sites: list[tuple[complex, Shade]] = []
        self.pale_bands: set[str] = set()
        self.dips_panels = False
        self.bank: CloudBank | None = None
        self._rooms = [Discs(np.zeros(0, complex), np.zeros(0))]

    @property
    def field(self) -> Shape:
        return Shape.box(-self.width, -self.height, self.width, self.height)

    def at(self, points: Complexes, angle: float = 0, flip: bool = False) -> Places:
        """Returns the same pose at each of some points."""
        return tuple(Transform.to(at, angle, flip) for at in self.torus.wrapped(points).tolist())

    def turned(self, points: Complexes, tilt: float = 180, mirrors: bool = True) -> Places:
        """Returns a place at each point, each at an angle of its own, and a half-drop's copies."""
        angles = tilt * (2 * ((np.arange(len(points)) * _GOLDEN + self.rng.random()) % 1) - 1)
        return self.posed(points, angles.tolist(), mirrors)

    def posed(self, points: Complexes, angles: Sequence[float], mirrors: bool) -> Places:
        """Returns a place at each point and angle, and a half-drop's copies."""
        count = len(points)
        return tuple(
            Transform.to(at, angles[index % count], mirrors and index % count % 2 == 1)
            for index, at in enumerate(self.torus.copied(points).tolist())
        )

    def stamp(self, stamp: Stamp, places: Places, shade: Shade = Shade.NEVER) -> None:
        """Places a figure at each place."""
        if not (places and stamp.pieces):
            return
        for name, slot in stamp.pieces:
            self.add(name, replace(slot, places=within(places, slot.places)))
        self.sites += [(place.origin, shade) for place in places]
        self.keep_clear(stamp.room, places)

    def keep_clear(self, room: Discs, places: Places) -> None:
        """Keeps what later fills the gaps out of some discs, at each place."""
        self._rooms += [Discs(each.apply(room.centres), room.radii * each.scale) for each in places]

    def moon(self, radius: float, places: Places) -> None:
        """Marks a scalloped disc at each place as white, on a cloth that is dark and white."""
        lobes = 2 * max(4, round(radius / 11))
        turns = np.linspace(0, 2 * np.pi, 8 * lobes, endpoint=False)
        reach = radius - 5 + 7 * np.abs(np.sin(lobes * turns / 2)) ** 0.7
        self.panel(Shape.polygon(reach * np.exp(1j * turns)), places)
        self.keep_clear(Discs(np.zeros(1, complex), np.array([radius - 6])), places)

    def mark(self, shape: Shape, places: Iterable[Transform], ink: Ink = Ink.PALE) -> None:
        self.marks += [Placement(shape, place, ink) for place in places]

    def stripe(self, name: str, xs: Complexes, angle: float = 90, rails: bool = True) -> None:
        """Rules a band right round the cloth through each point: upright, or level at angle 0."""
        length = self.height if angle % 180 else self.width
        if self.has(name):
            self.add(name, Run(self.at(xs, angle), -self.depth(name) / 2, length, rails))

    @cached_property
    def gaps(self) -> Gaps:
        """The room that is left. Ask for it only once the figures are placed."""
        centres, radii = map(np.concatenate, zip(*self._rooms, strict=True))
        return Gaps(self.torus, Discs(centres, radii), self.rng)

    def plan(self) -> AllOverPlan:
        framed = super().plan()
        plan = AllOverPlan(*(getattr(framed, each.name) for each in fields(framed)))
        return replace(
            plan,
            wraps_x=True,
            wraps_y=True,
            marks=tuple(self.marks),
            sown=self.sown,
            sites=tuple(self.sites),
            pale_bands=frozenset(self.pale_bands),
            dips_panels=self.dips_panels,
            bank=self.bank,
        )
