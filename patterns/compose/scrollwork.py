"""Scrollwork: limbs that a composition draws, and the scrolls, leaves and tendrils grown on them.

Everything springs from a limb, and goes where it fits most snugly, the largest first.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.plan import ALONE, PART_ROOMS, Discs, Growth, Lines, Places, PlantPart, within
from patterns.compose.plants import Stem
from patterns.compose.room import CELL, Room
from patterns.compose.scrolls import (
    STEP,
    Engraving,
    Trim,
    coil,
    curl,
    drops,
    leaf_spine,
    leaf_wax,
    limb_wax,
    tapered,
)
from patterns.geometry.curves import Curve, degrees, strip
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

TWIG = 3.8
"""The width of a limb at its tip."""
_HEART = 0.73
"""The share of a scroll's radius that its flower takes."""
_FILLED = 0.85
"""The share of a scroll's radius in which nothing else may grow."""
_LEAST_HEAD = 34
"""The radius of the smallest flower that is not a bud."""
_UNSOWN = 13
"""How much further than usual the filler keeps off. Scraps of it among leaves would look spilt."""
_SIGHT = 100
_LEAF_LEAN = 0.85
"""The angle between a flower's leaf and its limb, in radians."""
_SHARES = np.linspace(0, 1, 13)


def _stalks() -> tuple[Complexes, Complexes, Numbers]:
    """Returns the ways from a limb along the x axis to a scroll of radius 1 on its left.

    They are the paths (stalks, points), each scroll's centre, and the sense in which it turns.
    """
    ways = [
        (length, turn * _SHARES, 1)
        for length, turn in (
            (1, 0.35),
            (1.3, 0.7),
            (2, 0.6),
            (2, 1.2),
            (3, 0.9),
            (3, 0.45),
            (4, 0.7),
        )
    ]
    ways += [(length, 1.35 * np.sin(2.1 * _SHARES), -1) for length in (2.2, 3.2, 4.2)]
    paths = np.array(
        [size / 12 * np.cumsum(np.r_[0, np.exp(1j * (turn[1:] + 0.12))]) for size, turn, _ in ways]
    )
    senses = np.array([sense for *_, sense in ways])
    last = paths[:, -1] - paths[:, -2]
    return paths, paths[:, -1] + 1j * senses * last / np.abs(last), senses


_STALKS, _CENTRES, _SENSES = _stalks()


class _Nodes(NamedTuple):
    """Points on both edges of some limbs."""

    points: Complexes
    headings: Complexes
    sides: Numbers
    """1 on the left, and -1 on the right."""
    halves: Numbers

    def placed(self, local: Complexes) -> Complexes:
        """Returns (nodes, points): points given for a left edge along the x axis, at each node."""
        steps = local.real + 1j * self.sides[:, None] * local.imag
        return np.asarray(self.points[:, None] + self.headings[:, None] * steps)


class Scrollwork:
    """All that grows inside one outline, which is given in the first of `places`.

    Draw the limbs, then place the creatures, then grow what the limbs bear, and `finish`.
    """

    def __init__(self, draft: Draft, outline: Shape, places: Places, gap: float) -> None:
        """Whatever is grown keeps `gap` from all else."""
        self._draft, self._gap, self._first = draft, gap, places[0]
        self._moves = tuple(self._first.inverse.then(place) for place in places)
        self._outline = Placement(outline, self._first).on_cloth
        self._bearing: list[Stem] = []
        self._parts: dict[PlantPart, list[Transform]] = defaultdict(list)
        self._leaves: dict[float, list[Transform]] = defaultdict(list)
        self._discs: list[Discs] = []

    def limb(
        self,
        stem: Stem,
        engraving: Engraving | None = None,
        trim: Trim | None = None,
        beyond: float = np.inf,
    ) -> None:
        """Draws a limb. Things grow on it from where it last passes `beyond` on the x axis."""
        path, halves = self._first.apply(stem.path), stem.halves
        self._reserve(self._draw(Stem(path, halves), self._moves, engraving, trim))
        start = np.flatnonzero(stem.path.real < beyond).max(initial=0)
        if start < len(path) - 12:
            self._bearing.append(Stem(path[start:], halves[start:]))

    def axis(self, stem: Stem, engraving: Engraving, scale: float) -> None:
        """Draws a limb up the line that the places mirror in, with a flower of this scale.

        Its engraving is pale on a washed cloth.
        """
        path, once = self._first.apply(stem.path), self._moves[::2]
        self._reserve(self._draw(Stem(path, stem.halves), once, engraving, washed=True))
        places = within(once, (Transform.to(complex(path[-1]), scale=scale),))
        self._draft.add("flower", Growth(places, "head", self._draft.prominences["flower"]))
        (middle,), (radius,) = PART_ROOMS["head"]
        self._reserve_disc(path[-1] + scale * middle, scale * radius)

    def scroll(self, centre: complex, start: complex, sense: int) -> Curve:
        """Sets a flower at `centre`, and returns a limb's end that coils to it from `start`."""
        centre, start = self._first.at(centre), self._first.at(start)
        self._reserve_disc(centre, _FILLED * abs(start - centre))
        return self._first.inverse.apply(self._coil(centre, start, sense))

    def branch(self, radii: Sequence[float], flowering: bool) -> None:
        """Grows scrolls of each radius in turn: round a flower or a bud, or else as tendrils."""
        for radius in radii:
            parents = self._bearing
            while parents:
                grown = len(self._bearing)
                self._branch(_nodes(parents, max(9, radius / 3)), radius, flowering)
                parents = self._bearing[grown:]

    def bear(self, part: PlantPart, scales: Sequence[float], apart: float) -> None:
        """Sets the flower's own leaves or buds along the limbs, with their roots `apart`."""
        centres, radii = PART_ROOMS[part]
        lean, nodes = np.exp(1j * _LEAF_LEAN), _nodes(self._bearing, 6)
        for scale in scales:
            room = Discs(scale * lean * centres / 1j, scale * radii - 2)
            for node in self._settle(nodes, room, apart):
                side = nodes.sides[node]
                angle = degrees(nodes.headings[node] * lean**side) - 90
                place = Transform.to(complex(nodes.points[node]), angle, bool(side < 0), scale)
                self._parts[part].append(place)

    def leaf(self, lengths: Sequence[float]) -> None:
        """Sets pointed leaves of each length in turn along the limbs, wherever there is room."""
        nodes = _nodes(self._bearing, 6)
        for length in lengths:
            for node in self._settle(nodes, _leaf_room(length), 0.2 * length):
                at, side = complex(nodes.points[node]), nodes.sides[node]
                angle = degrees(nodes.headings[node]) + 180 * (side < 0)
                self._leaves[length].append(Transform.to(at, angle, bool(side < 0)))

    def finish(self) -> None:
        """Adds all that the limbs bear to the draft, and keeps the filler off the plant."""
        draft = self._draft
        for part, places in self._parts.items():
            everywhere = within(self._moves, tuple(places))
            draft.add("flower", Growth(everywhere, part, draft.prominences["flower"]))
        for length, places in self._leaves.items():
            spine, halves = leaf_spine(length)
            outline = strip(spine, -halves - 4, halves + 4)
            draft.add(
                "flower", Lines(within(self._moves, tuple(places)), leaf_wax(length), outline)
            )
        centres, radii = map(np.concatenate, zip(*self._discs, strict=True))
        draft.clearings += [Discs(move.apply(centres), radii + _UNSOWN) for move in self._moves]

    def _branch(self, nodes: _Nodes, radius: float, flowering: bool) -> None:
        room, reach = self._room, radius + self._gap + TWIG / 2
        centres = nodes.placed(radius * _CENTRES)
        node, stalk = np.nonzero(room.clearance(centres) >= reach)
        centres, local = centres[node, stalk], radius * _STALKS[stalk]
        paths = nodes.points[node, None] + nodes.headings[node, None] * (
            local.real + 1j * nodes.sides[node, None] * local.imag
        )
        # A stalk is near its parent at first, and after that must keep its distance.
        needed = (0.6 * local.imag - 5).clip(None, 0.5 * self._gap + 2.5)
        cost = 2.5 * np.abs(_STALKS[stalk, -1]) - 0.8 * nodes.halves[node]
        # Scrolls that crowd towards the trunk leave room for others beyond them.
        cost += 0.2 * (centres.real - self._first.e)
        live = np.arange(len(node))
        while True:
            spare = room.clearance(centres[live]) - reach
            fits = (spare >= 0) & (room.clearance(paths[live]) >= needed[live]).all(axis=1)
            live, spare = live[fits], spare[fits]
            if not len(live):
                return
            best = live[np.argmin(spare + cost[live])]
            centre, path = centres[best], paths[best]
            sense = int(_SENSES[stalk[best]] * nodes.sides[node[best]])
            if flowering:
                end, widest = self._coil(centre, path[-1], sense), TWIG + 0.05 * radius
                widths = [(0, TWIG), (0.2, widest), (1, TWIG)]
            else:
                end = curl(centre, path[-1], sense)
                widths = [(0, 3), (0.25, 3 + 0.05 * radius), (0.9, 3), (1, 5)]
            stem = tapered(np.r_[path[:-1], end], *widths)
            self._draw(stem, self._moves)
            rim = np.flatnonzero(np.abs(stem.path - centre) > 0.7 * radius)[-1] + 1
            # Whatever is grown later is no larger, and need not see further.
            room.take(Discs(stem.path[:rim:2], stem.halves[:rim:2]), reach)
            self._take(Discs(np.array([centre]), np.array([_FILLED * radius])), reach)
            self._bearing.append(stem)

    def _coil(self, centre: complex, start: complex, sense: int) -> Curve:
        radius = abs(start - centre)
        part: PlantPart = "head" if _HEART * radius >= _LEAST_HEAD else "bud"
        (middle,), (size,) = PART_ROOMS[part]
        scale = round(_HEART * radius / max(size, middle.imag), 2)
        # It stops where the flower stands the most nearly upright.
        sweeps = sense * np.linspace(3.9, 5.8, 12)
        sweep = sweeps[((start - centre) * np.exp(1j * sweeps)).imag.argmin()]
        path = coil(centre, start, sweep, scale * middle.imag - 1)
        angle = degrees(centre - path[-1]) - 90
        root = centre + scale * middle.imag * (path[-1] - centre) / abs(path[-1] - centre)
        self._parts[part].append(Transform.to(complex(root), angle, sense < 0, scale))
        if wax := drops(path, centre, scale * size):
            self._draft.add("flower", Lines(self._moves, *wax))
        return path

    def _settle(self, nodes: _Nodes, room: Discs, apart: float) -> list[int]:
        """Returns the nodes at which a leaf fits, from the roots outward, and takes their room."""
        probes = nodes.placed(room.centres)
        # Near its root, a leaf is near its own limb.
        needed = np.minimum(room.radii + self._gap, 0.8 * room.centres.imag - 2)
        needed = np.maximum(needed, room.radii - 2)
        sight = float(needed.max()) + CELL
        live, settled = np.arange(len(probes)), []
        while len(live := live[(self._room.clearance(probes[live]) >= needed).all(axis=1)]):
            node = int(live[0])
            settled.append(node)
            self._take(Discs(probes[node], room.radii), sight)
            live = live[np.abs(nodes.points[live] - nodes.points[node]) > apart]
        return settled

    def _draw(
        self,
        stem: Stem,
        moves: Places,
        engraving: Engraving | None = None,
        trim: Trim | None = None,
        washed: bool = False,
    ) -> Stem:
        """Adds a limb to the draft, and returns it with every other point."""
        path, halves = stem.path[::2], stem.halves[::2]
        outline = strip(path, -halves - 3, halves + 3)
        wash = strip(stem.path, 1 - stem.halves, stem.halves - 1) if washed else None
        wax = limb_wax(stem, engraving, trim)
        self._draft.add("flower", Lines(moves, wax, outline, wash=wash))
        self._discs.append(Discs(path[::2], halves[::2] + 2))
        return Stem(path, halves)

    def _reserve(self, stem: Stem) -> None:
        self._draft.reserve(strip(stem.path, -stem.halves, stem.halves), ALONE)

    def _reserve_disc(self, centre: complex, radius: float) -> None:
        self._draft.reserve(Shape.disc(radius, centre), ALONE)
        self._discs.append(Discs(np.array([centre]), np.array([radius])))

    @cached_property
    def _room(self) -> Room:
        """The free cloth, surveyed when the first thing grows."""
        return Room(self._draft, self._outline, _SIGHT)

    def _take(self, discs: Discs, sight: float) -> None:
        self._room.take(discs, sight)
        self._discs.append(discs)


@lru_cache(maxsize=64)
def _leaf_room(length: float) -> Discs:
    spine, halves = leaf_spine(length)
    picked = [6, 8, 11, 14, 17, 20]
    return Discs(spine[picked], halves[picked])


def _nodes(stems: Sequence[Stem], apart: float) -> _Nodes:
    picked = slice(4, -5, round(apart / STEP))
    points = np.concatenate([stem.path[picked] for stem in stems]).repeat(2)
    steps = np.concatenate(
        [(stem.path[2:] - stem.path[:-2])[3 : -4 : picked.step] for stem in stems]
    )
    lefts = (1j * steps / np.abs(steps)).repeat(2)
    halves = np.concatenate([stem.halves[picked] for stem in stems]).repeat(2)
    sides = np.where(np.arange(len(points)) % 2, -1.0, 1.0)
    return _Nodes(points + sides * lefts * (halves - 1.5), lefts / 1j, sides, halves)
