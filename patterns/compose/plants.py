"""Plants: stems that a composition draws, and the shoots, flowers and leaves that grow on them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.plan import PART_ROOMS, Discs, Growth, Lines, Places, PlantPart, within
from patterns.compose.room import Room
from patterns.geometry.curves import (
    Curve,
    degrees,
    distances,
    normals,
    polar,
    round_about,
    spaced,
    strip,
)
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_STEP = 4
"""The distance between the points of a stem."""
_TWIG = 4.2
"""The width of a stem at its tip."""
_CLEAR_OF_LEAVES = 1
_BROADEST = 36
_BETWEEN_LEAVES = 10
_LEAF_LEAN = 0.9
"""The angle between a leaf and its stem, in radians."""

_SHARES = np.linspace(0, 1, 13)
_SHOOTS = np.array(
    [
        length / 12 * np.cumsum(np.r_[0, np.exp(1j * side * (0.3 + turning))[:-1]])
        for length in (55, 90, 135, 190, 250)
        for side in (1, -1)
        for turning in (
            0.9 * _SHARES**0.7,
            1.6 * _SHARES**0.8,
            2.5 * _SHARES,
            1.3 * np.sin(2.7 * _SHARES),
        )
    ]
)
"""(shoots, points): each leaves the origin close to the x axis, and curves away."""
_SHOOT_LENGTHS = np.abs(np.diff(_SHOOTS)).sum(axis=1)


class Stem(NamedTuple):
    path: Curve
    halves: Numbers
    """Half of its width at each point."""


def stem_wax(stem: Stem, others: Sequence[Stem]) -> Shape:
    """Returns a stem's shape, with a row of holes where it is broad and nothing joins it."""
    path, halves = stem
    near, widths = (np.concatenate([[], *(other[n] for other in others)]) for n in (0, 1))
    holes, along, reached = [], distances(path), 14.0
    while reached < along[-1] - 12 and (half := float(np.interp(reached, along, halves))) > 4.7:
        radius, centre = min(half - 2.7, 0.62 * half, 9), complex(np.interp(reached, along, path))
        if half < _BROADEST and (np.abs(near - centre) - widths > radius).all():
            holes.append(Shape.disc(radius, centre).hole)
        reached += 2 * radius + 3
    return Shape.joined([strip(path, -halves, halves), *holes])


class Plant:
    """All that grows inside one outline, which is given in the first of `places`.

    Draw the stems, reserve the creatures' rooms before, and then call `grow`.
    """

    def __init__(self, draft: Draft, outline: Shape, places: Places, size: float = 1) -> None:
        self._draft, self._size = draft, size
        self._first = places[0]
        self._moves = tuple(self._first.inverse.then(place) for place in places)
        self._outline = Placement(outline, self._first).on_cloth
        self._stems: list[Stem] = []
        self._trunk: Stem | None = None
        self._banks: list[Stem] = []
        self._tips: list[tuple[Stem, float]] = []
        self._parts: dict[PlantPart, list[Transform]] = defaultdict(list)
        self._leafed: list[complex] = []
        self._discs: list[Discs] = []
        self._from_outside: complex = 0
        """The step from the next stem's root to where it starts, off a frameless cloth."""

    def stem(
        self,
        path: Curve,
        root: float,
        tip: float = _TWIG,
        *,
        flare: float = 0,
        flower: float = 0,
    ) -> None:
        """Draws a stem that tapers from the width `root`, and spreads by `flare` at the earth.

        It ends in a flower of up to the scale `flower`, or in what there is room for.
        """
        if self._from_outside:
            path, self._from_outside = np.r_[path[0] + self._from_outside, path], 0
        path = spaced(self._first.apply(path), _STEP, fewest=8)
        along = distances(path)
        halves = (tip + (root - tip) * (1 - along / along[-1]) ** 1.15) / 2
        halves += flare * np.exp(-along / (0.7 * flare + 1))
        self._draw(Stem(path, halves))
        # The tip is left free for what it will bear.
        body = slice(0, -3 if flower else None)
        self._draft.reserve(strip(path[body], -halves[body], halves[body]), self._moves)
        if flower:
            self._tips.append((self._stems[-1], flower))

    def trunk(self, foot: float, top: float, root: float) -> None:
        """Draws a trunk up the y axis, for a plant whose places mirror it there."""
        self.stem(np.array([1j * foot, 1j * top]), root, 17, flare=1.15 * root)
        self._trunk = self._stems[-1]

    def mound(self, foot: complex, up: complex, radius: float) -> complex:
        """Draws layers of earth on the frame, and returns the point from which a stem rises."""
        if self._draft.overrun:
            self._from_outside = -(self._draft.overrun + 0.9 * radius) * up
            return foot + 0.9 * radius * up
        edges = radius * np.array([1, 0.87, 0.8, 0.75, 0.49, 0.42, 0.34])
        arches = [Shape.polygon(round_about(0, edge, 0, 180)) for edge in edges]
        arches[1::2] = [arch.hole for arch in arches[1::2]]
        beads = [Shape.disc(0.075 * radius, polar(0.62 * radius, 10 + 20 * n)) for n in range(9)]
        places = within(self._moves, (Transform.to(foot, degrees(up) - 90).then(self._first),))
        self._draft.add("flower", Lines(places, Shape.joined([*arches, *beads]), arches[0]))
        self._draft.reserve(arches[0], places)
        self._discs.append(Discs(np.array([self._first.at(foot)]), edges[:1]))
        return foot + 0.9 * radius * up

    def bank(self, path: Curve) -> None:
        """Lets shoots spring from the edge of a band."""
        path = spaced(self._first.apply(path), _STEP)
        self._banks += [Stem(way, np.zeros(len(path))) for way in (path, path[::-1])]

    def grow(self, upward: float = 0) -> None:
        """Grows flowers, then buds, then leaves on the stems. `upward` favours shoots that rise."""
        draft, size = self._draft, self._size
        if draft.is_bare("flower"):
            return
        room = Room(draft, self._outline, 75 * size + draft.rules.air + 24)
        for stem, largest in self._tips:
            self._crown(room, stem, largest)
        if draft.has("flower"):
            scales = size * np.array(draft.rules.flower_scales)
            grown = 0
            for _generation in range(2):
                parents, grown = self._stems[grown:] + self._banks * (not grown), len(self._stems)
                self._branch(room, parents, "head", scales.clip(0.7), upward)
                if not self._parts["head"]:
                    self._branch(room, parents, "head", np.array([0.8, 0.68]), upward)
        self._leaf(room, self._stems, "leaf", (1.05 * size, 0.85 * size))
        if draft.has("flower"):
            self._branch(room, self._stems + self._banks, "bud", np.array([1.2 * size]), upward)
        self._leaf(room, self._stems, "leaflet", (1.15, 0.85))
        self._finish()

    def _crown(self, room: Room, stem: Stem, largest: float) -> None:
        """Ends a stem in a flower, or else a bud or a leaf, or else draws it out to a point."""
        tip, heading = stem.path[-1], complex(normals(stem.path)[-1] / 1j)
        choices: list[tuple[PlantPart, float]] = []
        if self._draft.has("flower"):
            choices += [("head", scale) for scale in np.arange(largest, 0.67, -0.06).tolist()]
            choices += [("bud", 1)]
        choices += [("leaf", 1), ("leaf", 0.8), ("leaflet", 0.8)]
        for part, scale in choices:
            centres, radii = _room_of(part, tip, heading, scale)
            if (room.clearance(centres) >= radii + 1).all():
                self._bear(room, part, tip, heading, scale)
                if self._draft.brief.dialled:
                    # Flowers are still to grow, and keep further off than leaves do.
                    room.take(Discs(centres, radii), None)
                return
        stem.halves[-8:] *= np.linspace(1, 0.4, 8)

    def _branch(
        self, room: Room, stems: list[Stem], part: PlantPart, scales: Numbers, upward: float
    ) -> None:
        """Grows shoots that end in `part`: each time, whichever carries the largest most snugly."""
        if not stems:
            return
        points, headings, halves = _nodes(stems, 28)
        usable = (_SHOOT_LENGTHS < 140) | (part == "head")
        shoots, lengths = _SHOOTS[usable], _SHOOT_LENGTHS[usable]
        tips = points[:, None] + headings[:, None] * shoots[:, -1]
        ahead = headings[:, None] * np.exp(1j * np.angle(shoots[:, -1] - shoots[:, -2]))
        centres = tips + scales[:, None, None] * ahead * (PART_ROOMS[part].centres[0] / 1j)
        radii = scales * PART_ROOMS[part].radii[0] + self._draft.rules.air + 7 * (part == "head")
        size, node, shoot = np.nonzero(room.clearance(centres) >= radii[:, None, None])
        paths = points[node, None] + headings[node, None] * shoots[shoot]
        # A shoot is near its parent at first, and after that must keep its distance.
        needed = (0.6 * np.abs(shoots.imag)[shoot] - halves[node, None] - 8).clip(None, 13)
        needed = np.maximum(needed, (0.2 * lengths[shoot, None] * _SHARES - 14).clip(None, 13))
        centres = centres[size, node, shoot]
        merit = (
            scales[size] + upward * ahead[node, shoot].imag - 0.0005 * np.abs(lengths[shoot] - 110)
        )
        if part == "head":
            # A flower that stands off from the stems leaves them room for their leaves.
            apart = np.abs(centres[:, None] - points[::2]).min(axis=1, initial=np.inf)
            merit += 0.005 * (apart - radii[size]).clip(None, 45)
        live = np.arange(len(size))
        while True:
            spare = room.clearance(centres[live]) - radii[size[live]]
            live, spare = live[spare >= 0], spare[spare >= 0]
            open_way = (room.clearance(paths[live]) >= needed[live]).all(axis=1)
            live, spare = live[open_way], spare[open_way]
            if not len(live):
                return
            best = live[np.argmax(merit[live] - 0.006 * spare)]
            path = _smoothed(paths[best])
            widest = 6.4 if part == "head" else _TWIG
            stem = Stem(path, np.linspace(widest, _TWIG - 0.6, len(path)) / 2)
            self._draw(stem)
            room.take(Discs(path[::4], stem.halves[::4] + 1))
            self._bear(room, part, path[-1], ahead[node[best], shoot[best]], scales[size[best]])

    def _leaf(
        self, room: Room, stems: list[Stem], part: PlantPart, scales: tuple[float, ...]
    ) -> None:
        """Sets leaves along each stem from its root, wherever there is room."""
        if not stems:
            return
        points, headings, halves = _nodes(stems, 12)
        sides = np.tile([1, -1], len(points))
        points, headings, halves = points.repeat(2), headings.repeat(2), halves.repeat(2)
        roots = points + 1j * sides * headings * (halves - 2).clip(0)
        headings = headings * np.exp(1j * _LEAF_LEAN * sides)
        centres, radii = PART_ROOMS[part]
        # A leaf on the right is mirrored, so that both arch away from the stem.
        steps = headings[:, None] * (centres.imag - 1j * sides[:, None] * centres.real)
        for scale in scales:
            probes, needed = roots[:, None] + scale * steps, scale * radii + _CLEAR_OF_LEAVES
            for node in np.flatnonzero((room.clearance(probes) >= needed).all(axis=1)):
                # Leaves alternate. In pairs they would make a hand, or worse.
                if (room.clearance(probes[node]) >= needed).all() and all(
                    abs(points[node] - other) > _BETWEEN_LEAVES for other in self._leafed[-40:]
                ):
                    self._leafed.append(points[node])
                    self._bear(room, part, roots[node], headings[node], scale, sides[node] < 0)

    def _draw(self, stem: Stem) -> None:
        path, halves = stem
        self._stems.append(stem)
        self._discs.append(Discs(path[::2], halves[::2]))

    def _bear(
        self,
        room: Room,
        part: PlantPart,
        root: complex,
        heading: complex,
        scale: float,
        flip: bool = False,
    ) -> None:
        """Sets one flower, bud or leaf on the plant, and takes its room."""
        discs = _room_of(part, root, heading, scale, flip)
        room.take(discs, None if part == "head" else 40)
        self._discs.append(discs)
        place = Transform.to(complex(root), degrees(heading) - 90, bool(flip), float(scale))
        self._parts[part].append(place)

    def _finish(self) -> None:
        """Adds the stems and all that they bear to the draft."""
        for stem in self._stems:
            wax = stem_wax(stem, [other for other in self._stems if other is not stem])
            outline = strip(stem.path, -stem.halves - 4, stem.halves + 4)
            moves = self._moves[::2] if stem is self._trunk else self._moves
            self._draft.add("flower", Lines(moves, wax, outline))
        prominence = self._draft.prominences["flower"]
        for part, places in self._parts.items():
            if places:
                everywhere = within(self._moves, tuple(places))
                self._draft.add("flower", Growth(everywhere, part, prominence))
        if self._discs:
            centres, radii = map(np.concatenate, zip(*self._discs, strict=True))
            self._draft.clearings += [Discs(move.apply(centres), radii) for move in self._moves]


def _room_of(
    part: PlantPart, root: complex, heading: complex, scale: float, flip: bool = False
) -> Discs:
    centres, radii = PART_ROOMS[part]
    return Discs(
        root + scale * heading / 1j * (-centres.conj() if flip else centres), scale * radii
    )


def _nodes(stems: list[Stem], apart: float) -> tuple[Complexes, Complexes, Numbers]:
    """Returns points along the stems, with the direction and half of the width at each."""
    picked = slice(5, -3, round(apart / _STEP))
    points = np.concatenate([stem.path[picked] for stem in stems])
    steps = np.concatenate([np.diff(stem.path, append=0)[picked] for stem in stems])
    return points, steps / np.abs(steps), np.concatenate([stem.halves[picked] for stem in stems])


def _smoothed(path: Curve) -> Curve:
    """Returns a path with its corners cut twice, by Chaikin's method."""
    for _pass in range(2):
        cuts = path[:-1, None] + np.diff(path)[:, None] * (0.25, 0.75)
        path = np.concatenate([path[:1], cuts.ravel(), path[-1:]])
    return spaced(path, _STEP)
