"""A plan: the slots of every module on one cloth, whichever motifs are chosen.

Drafting a plan is slow, so designs share it. Its lengths are in plan units, which `Plan.zoom`
turns into cloth units.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.prominence import Prominence
from patterns.geometry.curves import Curve
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape, covered_by

RAIL = 2.35
"""The width of a rail: one stroke of the knife."""
_MAP_CELL = 3

Places = tuple[Transform, ...]
Pose = Literal["straight", "curled", "young", "playing"]
PlantPart = Literal["head", "profile", "bud", "leaf", "leaflet"]

ALONE: Places = (Transform(),)
MIRROR: Places = (Transform(), Transform(a=-1))


def around(count: int, first: Transform = ALONE[0]) -> Places:
    """Returns a place, turned to `count` even angles about the origin."""
    return tuple(first.then(Transform.to(angle=360 * step / count)) for step in range(count))


def within(outer: Iterable[Transform], inner: Places) -> Places:
    """Returns each inner place, in each outer one."""
    return tuple(place.then(each) for each in outer for place in inner)


HALF_TURN = around(2)


@dataclass(frozen=True)
class Spots:
    """A slot for a figure or roundel at the size that it was drawn, at each of several places."""

    places: Places
    setting: Shape | None = None
    """The outline of the frame that it is set in. None if it stands in the open field."""
    prominence: Prominence = Prominence.COMPANION
    great: bool = False
    """Whether a centre takes its great form, which has finer lines."""


@dataclass(frozen=True, eq=False)
class FitArea:
    """A slot that a figure fills as fully as it can. Each motif finds its own size and position."""

    places: Places
    """Where the area and its copies are. The other fields describe the first."""
    origins: Complexes
    """Where the figure's middle may be, the best first."""
    reach: Numbers
    """(origins, bearings): how far the room goes from each."""
    angle: float
    flip: bool
    sway: float
    """How far from `angle` it may turn, if that lets it be larger."""
    largest: float
    bend: float
    """The radius that a creature's back is arched to; 0 for none, and negative for hollow."""
    prominence: Prominence
    pose: Pose | None = None
    """The form that a creature must take. With None, it takes whichever covers more."""
    perch: complex | None = None
    """A point on top of the level stem that the figure stands on, if it does."""
    holds_great: bool = False
    """Whether a great form is held to the room too, where it outgrows the usual one's outline."""


@dataclass(frozen=True)
class Growth:
    """A slot for one part of the flower, growing up from the origin of each place."""

    places: Places
    part: PlantPart
    prominence: Prominence


@dataclass(frozen=True)
class Lines:
    """Wax that is the composition's own: a stem, a post, the rule that stands for a plain band."""

    places: Places
    wax: Shape
    silhouette: Shape | None = None
    """Its outline in the open field. None if it is set among bands."""
    ruled: bool = False
    """Whether it is drawn with no wobble, as geometry is."""
    wash: Shape | None = None
    """What is dyed pale under it in the open field, on a washed cloth."""
    always_washed: bool = False
    """Whether it is drawn in two dips, and so has its wash in any wax."""
    accents: Shape | None = None
    """All of its wax that is dyed dark on washed white, if the wash can draw the rest."""


@dataclass(frozen=True)
class Ring:
    """A frieze bent round the origin of each place."""

    places: Places
    inner: float
    outer: float
    outer_rail: bool = True
    in_field: bool = False
    """Whether it is the last ring of a roundel that filler meets, and does not enter."""
    rail: float = RAIL


@dataclass(frozen=True)
class Run:
    """A straight frieze, centred on the y axis of each place, with its inner rail at `inner`."""

    places: Places
    inner: float
    length: float
    outer_rail: bool = True
    overhang: float = 0
    """How far the rails carry on past each end. Where two runs meet, that boxes in the corner."""
    cornered: bool = False
    """Whether the frieze's own corner piece follows the run."""
    ruled: bool = False
    """Whether it is drawn with no wobble, as geometry is."""


class Rim(NamedTuple):
    """A field's edge: a box `a` by `b` either side of the origin, or a circle of radius `a`."""

    a: float
    b: float
    round: bool

    def pressed(self, points: Complexes) -> Complexes:
        """Returns the points, with those outside the rim moved onto it."""
        if self.round:
            return np.asarray(points / (np.abs(points) / self.a).clip(1))
        across, up = points.real.clip(-self.a, self.a), points.imag.clip(-self.b, self.b)
        return np.asarray(across + 1j * up)

    def cut(self, shape: Shape) -> Shape:
        """Returns a shape clipped to the rim: what lay outside is pressed flat onto it."""
        fine = shape.subdivided(12)
        return fine.with_vertices(self.pressed(fine.vertices))


@dataclass(frozen=True, eq=False)
class Winding:
    """A frieze along a gentle curve, with its outer side on the left."""

    places: Places
    path: Curve
    """Its middle line."""
    rim: Rim | None = None
    """Where it is cut off, if it runs into another band at a slant."""


@dataclass(frozen=True)
class Joints:
    """A frieze's corner piece, where runs cross."""

    places: Places


Slot = Spots | FitArea | Growth | Lines | Ring | Run | Winding | Joints


def enlarged(slot: Slot, gauge: float) -> Slot:
    """Returns a band's slot with cells `gauge` times as large. A ring's fit any depth already."""
    places = within(slot.places, (Transform.to(scale=gauge),))
    match slot:
        case Run():
            inner, length, overhang = (
                each / gauge for each in (slot.inner, slot.length, slot.overhang)
            )
            return replace(slot, places=places, inner=inner, length=length, overhang=overhang)
        case Winding(rim=rim):
            rim = rim and Rim(rim.a / gauge, rim.b / gauge, rim.round)
            return Winding(places, slot.path / gauge, rim)
        case Joints():
            return Joints(places)
    return slot


class Discs(NamedTuple):
    centres: Complexes
    radii: Numbers


@dataclass(frozen=True, eq=False)
class Ripples:
    """Pale lines of water at each of several places, which pass behind the figures."""

    places: Places
    path: Curve
    """The middle lines of them all, one after another. They must not cross."""
    halves: Numbers
    """Half of the width at each of those points, which is 0 at both ends of a line."""


PART_ROOMS: dict[PlantPart, Discs] = {
    "head": Discs(np.array([55j]), np.array([58.0])),
    "profile": Discs(np.array([55j]), np.array([58.0])),
    "bud": Discs(np.array([34j]), np.array([25.0])),
    "leaf": Discs(np.array([37j, -2 + 55j, -8 + 77j]), np.array([21.0, 22, 13])),
    "leaflet": Discs(np.array([25j, -1 + 35j, -5 + 48j]), np.array([14.0, 14, 9])),
}
"""What each part of any flower keeps within, but for its stalk."""


@dataclass(frozen=True, eq=False)
class Plan:
    """Where each module goes on one cloth, and what the tone and the filler need to know of it."""

    width: float
    height: float
    slots: Mapping[str, tuple[Slot, ...]]
    """The slots of each module, by its name. The ground has none."""
    field: Shape
    """Where the ground is. It reaches well past an edge that wraps."""
    symmetries: Places = ALONE
    """Every shift, mirror and right-angled turn that leaves the field as it was.

    The filler is grown once and placed by each of them.
    """
    panels: tuple[Shape, ...] = ()
    """What the tone dyes pale or leaves white. Their edges lie under bands."""
    bands: tuple[Shape, ...] = ()
    """The outlines of bands in the field, which stay dark on a panel."""
    anchors: tuple[Shape, ...] = ()
    """What stays dark even on a white cloth, which would otherwise have no focus."""
    clearings: tuple[Discs, ...] = ()
    """Where no filler grows: among a plant's stems and leaves, or along a band it would hide."""
    wraps_x: bool = False
    wraps_y: bool = False
    zoom: float = 1
    """Cloth units for each of the plan's, so that all designs on one layout have one size."""
    standoff: float = 0
    """How far the filler keeps from figures, so that they show against it.

    At 0 it springs from them, as the grounds were drawn to do on the paper's cloth.
    """
    round: bool = False
    finest_line: float = 0
    """The least width of a line. Whatever would have finer ones is drawn more boldly."""
    stripes: tuple[Shape, ...] = ()
    """The bands that run on into a bleed, as `Drawing.stripes` describes them."""
    finest_gap: float = 0
    """The least width of a gap. It is 0 with no dial turned, where lines widen regardless."""
    frameless: bool = False
    """Whether things run off the cloth, which is then a little smaller than `width` by `height`."""
    splits_ink: bool = False
    """Whether figures change ink exactly at a panel's edge, as a solo's do."""
    may_tint: bool = True
    """Whether two dips may leave a field that is all panel dark, and tint its plants instead."""
    least_line: float = 0
    """The width under which no figure's lines may fall, where `finest_line` is only aimed at."""
    ripples: tuple[Ripples, ...] = ()

    @property
    def neighbours(self) -> list[complex]:
        """The middles of this tile and of those that touch it."""
        across = (0, -self.width, self.width) if self.wraps_x else (0,)
        up = (0, -self.height, self.height) if self.wraps_y else (0,)
        return [complex(x, y) for x, y in product(across, up)]

    def shifts(self, placement: Placement) -> list[complex]:
        """Returns those of `neighbours` that bring a placement onto the tile."""
        if not (self.wraps_x or self.wraps_y):
            return [0]
        shape, (a, b, c, d, x, y), _ink = placement
        # Most lie well inside the tile, which shows without moving every vertex.
        reach = max(map(abs, shape.bounds))
        across, up = abs(x) + reach * (abs(a) + abs(c)), abs(y) + reach * (abs(b) + abs(d))
        if across < self.width / 2 and up < self.height / 2:
            return [0]
        left, bottom, right, top = placement.on_cloth.bounds
        return [
            shift
            for shift in self.neighbours
            if max(left + shift.real, -right - shift.real) < self.width / 2
            and max(bottom + shift.imag, -top - shift.imag) < self.height / 2
        ]

    def wrapped(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        """Returns each placement, once for every side of the tile on which it shows."""
        return tuple(
            each._replace(transform=each.transform.then(Transform.to(shift))) if shift else each
            for each in placements
            for shift in self.shifts(each)
        )

    def zoomed(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        """Returns placements in cloth units."""
        z = self.zoom
        return tuple(
            Placement(shape, Transform(z * a, z * b, z * c, z * d, z * e, z * f), ink)
            for shape, (a, b, c, d, e, f), ink in placements
        )

    def on_tile(self, outlines: Iterable[Shape]) -> list[Shape]:
        """Returns each outline, once for every side of the tile on which it shows."""
        if not (self.wraps_x or self.wraps_y):
            return list(outlines)
        placed = self.wrapped(Placement(outline, Transform()) for outline in outlines)
        return [each.on_cloth for each in placed]

    @property
    def area(self) -> float:
        return self.width * self.height * (np.pi / 4 if self.round else 1)

    @cached_property
    def panel_area(self) -> float:
        return float(self._panel_map.mean()) * self.width * self.height

    def on_panel(self, points: Complexes) -> NDArray[np.bool_]:
        """Returns which of the points lie on a panel."""
        return self._looked_up(self._panel_map, points)

    def on_anchor(self, points: Complexes) -> NDArray[np.bool_]:
        """Returns which of the points lie on an anchor."""
        return self._looked_up(self._anchor_map, points)

    @cached_property
    def _panel_map(self) -> NDArray[np.bool_]:
        return self._map(self.panels)

    @cached_property
    def _anchor_map(self) -> NDArray[np.bool_]:
        return self._map(self.anchors)

    def _map(self, outlines: Iterable[Shape]) -> NDArray[np.bool_]:
        xs, ys = (
            ((np.arange(count := round(side / _MAP_CELL)) + 0.5) / count - 0.5) * side
            for side in (self.width, self.height)
        )
        return covered_by(self.on_tile(outlines), xs, ys)

    def _looked_up(self, covered: NDArray[np.bool_], points: Complexes) -> NDArray[np.bool_]:
        rows, columns = covered.shape
        up = np.floor((points.imag / self.height + 0.5) * rows).astype(np.intp)
        across = np.floor((points.real / self.width + 0.5) * columns).astype(np.intp)
        if self.frameless:
            up, across = (
                up.clip(0, rows - 1),
                across if self.wraps_x else across.clip(0, columns - 1),
            )
        return np.asarray(covered[up % rows, across % columns])
