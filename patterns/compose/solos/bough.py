"""A plant that is drawn stroke by stroke, with air between its flowers."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from patterns.compose.plan import PART_ROOMS, Growth, PlantPart, within
from patterns.compose.plants import Stem, stem_wax
from patterns.compose.prominence import Prominence
from patterns.compose.solos.stage import Stage
from patterns.geometry.curves import Curve, degrees, distances, polar, spaced, strip
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers, Shape

_STEP = 5
_TWIG = 3.4
_SMALLEST = 0.62
_AIR = 5
_VIEWS: tuple[PlantPart, ...] = "head", "profile", "head", "head", "profile"
_SHARES = np.linspace(0, 1, 17)


class Bough:
    """Stems, and what they bear. Whatever would touch another part or the frame is left off."""

    def __init__(self, stage: Stage, mirrored: bool = False) -> None:
        """A `mirrored` bough is drawn on the right, but for its first stem, on the axis."""
        self._stage, self._mirrored = stage, mirrored
        self._views = cycle(_VIEWS)
        self._stems: list[Stem] = []
        self._parts: dict[PlantPart, list[Transform]] = defaultdict(list)
        self._centres, self._radii = np.empty(0, complex), np.empty(0)

    def avoid(self, centres: Sequence[complex] | Complexes, radii: float | Numbers) -> None:
        """Keeps all that is drawn later out of these discs."""
        self._centres = np.append(self._centres, centres)
        self._radii = np.append(self._radii, np.broadcast_to(radii, len(centres)))

    def stem(self, path: Curve, root: float, tip: float = _TWIG, flare: float = 0) -> Stem:
        """Draws a stem that tapers from the width `root`, and spreads there by `flare`."""
        path = spaced(path, _STEP, fewest=8)
        along = distances(path)
        halves = (tip + (root - tip) * (1 - along / along[-1]) ** 1.2) / 2
        stem = Stem(path, halves + flare * np.exp(-along / (1.3 * flare + 1)))
        self._stems.append(stem)
        self.avoid(path[::2], stem.halves[::2])
        return stem

    def crown(self, stem: Stem, scale: float, part: PlantPart = "head") -> None:
        """Ends a stem in the largest flower that fits, or else in a bud or a leaf."""
        tip, heading = _point_on(stem, 1)
        choices: list[tuple[PlantPart, float]] = [(part, scale * k) for k in (1, 0.85, 0.7)]
        for each, size in (*choices, ("bud", 1), ("leaflet", 0.9)):
            if size >= _SMALLEST and self._fits(*_room(each, tip, heading, size), air=-6):
                self._bear(each, tip, heading, size)
                return
        stem.halves[-8:] *= np.linspace(1, 0.5, 8)

    def shoot(
        self,
        parent: Stem,
        share: float,
        turn: float,
        length: float,
        scale: float,
        part: PlantPart = "head",
        recurve: float = 0,
    ) -> Stem | None:
        """Grows a shoot that leans out to `turn` degrees, comes back by `recurve` and bears `part`.

        It is shortened until it fits. Returns None if it never does.
        """
        root, heading = _point_on(parent, share)
        lean = turn * (0.35 + 0.65 * np.minimum(1, 2.5 * _SHARES)) - recurve * _SHARES**2.5
        steps = heading * np.exp(1j * np.radians(lean))
        for shorter, smaller in ((1, 1), (0.8, 0.9), (1.2, 0.9), (0.6, 0.8), (0.4, 0.72)):
            path = root + np.cumsum(np.r_[0, steps]) * shorter * length / len(steps)
            size, free = max(_SMALLEST, scale * smaller), path[np.abs(path - root) > 62]
            if self._fits(*_room(part, path[-1], steps[-1], size)) and self._fits(free, 3):
                widest = 2 * parent.halves[round(share * (len(parent.path) - 1))]
                stem = self.stem(path, max(_TWIG, min(0.75 * widest, 3.6 + length / 48)))
                self._bear(part, path[-1], steps[-1], size, flip=turn > 0 and part == "head")
                return stem
        return None

    def leaves(self, stem: Stem, scale: float, apart: float, start: float = 0.15) -> None:
        """Sets leaves along a stem, on alternate sides and at least `apart`."""
        sides, since = cycle((1, -1)), apart
        side = next(sides)
        for index in range(round(start * len(stem.path)), len(stem.path) - 4, 4):
            since += 4 * _STEP
            if since < apart:
                continue
            root, heading = _point_on(stem, index / (len(stem.path) - 1))
            for way in (side, -side):
                foot = root + 1j * way * heading * max(0, stem.halves[index] - 2)
                if self._leaf(foot, heading * polar(1, 48 * way), scale, way < 0):
                    side, since = -way, 0
                    break

    def finish(self, scale: float = 0, apart: float = 0) -> None:
        """Gives every stem leaves of this `scale`, if any, and adds the plant to the draft."""
        stage = self._stage
        for stem in self._stems if scale else ():
            self.leaves(stem, scale, apart)
        both = (Transform(), Transform(a=-1))[: 1 + self._mirrored]
        for index, stem in enumerate(self._stems):
            others = [other for other in self._stems if other is not stem]
            wax = stem_wax(stem, others)
            outline = strip(stem.path, -stem.halves - 4, stem.halves + 4)
            if not stage.afloat and not self._inside(stem.path, stem.halves):
                wax, outline = stage.rim.cut(wax), stage.rim.cut(outline)
            stage.lines("flower", wax, outline)
            if index and self._mirrored:
                # Limbs run into the trunk, so all are drawn in its place, as parts of one figure.
                stage.lines("flower", _mirrored(wax), _mirrored(outline))
        for part, places in self._parts.items():
            copies = tuple(
                each.then(side) for each in places for side in both[: 1 + (abs(each.e) > 0.5)]
            )
            stage.draft.add("flower", Growth(within(stage.places, copies), part, Prominence.LEAD))

    def _leaf(self, root: complex, heading: complex, scale: float, flip: bool) -> bool:
        choices: tuple[tuple[PlantPart, float], ...] = ("leaf", scale), ("leaflet", 1.1 * scale)
        for part, size in choices:
            if self._fits(*_room(part, root, heading, size, flip), air=0):
                self._bear(part, root, heading, size, flip)
                return True
        return False

    def _bear(
        self, part: PlantPart, root: complex, heading: complex, scale: float, flip: bool = False
    ) -> None:
        self.avoid(*_room(part, root, heading, scale, flip))
        if part == "head" and "flower" not in self._stage.draft.brief.own:
            part = next(self._views)
        place = Transform.to(complex(root), degrees(heading) - 90, flip, round(scale, 2))
        self._parts[part].append(place)

    def _fits(self, centres: Complexes, radii: float | Numbers, air: float = _AIR) -> bool:
        apart = np.abs(centres[:, None] - self._centres) - self._radii
        if not (apart.min(axis=1, initial=np.inf) >= radii + air - 3 * (air < 0)).all():
            return False
        off_axis = (centres.real > radii + 2) | (np.abs(centres.real) < 0.5)
        return self._inside(centres, radii) and (not self._mirrored or bool(off_axis.all()))

    def _inside(self, centres: Complexes, radii: float | Numbers) -> bool:
        stage = self._stage
        radii = radii + (0 if stage.afloat else 0.04 * stage.m)
        if stage.round:
            return bool((np.abs(centres) + radii < stage.m).all())
        spare = np.minimum(stage.a - np.abs(centres.real), stage.b - np.abs(centres.imag))
        return bool((spare > radii).all())


def _mirrored(shape: Shape) -> Shape:
    return shape.with_vertices(-shape.vertices.conj())


def _point_on(stem: Stem, share: float) -> tuple[complex, complex]:
    """Returns the point at a share of a stem's length, and its direction there."""
    index = round(share * (len(stem.path) - 1))
    step = complex(stem.path[max(index, 1)] - stem.path[max(index, 1) - 1])
    return complex(stem.path[index]), step / abs(step)


def _room(
    part: PlantPart, root: complex, heading: complex, scale: float, flip: bool = False
) -> tuple[Complexes, Numbers]:
    centres, radii = PART_ROOMS[part]
    return root + scale * heading / 1j * (-centres.conj() if flip else centres), scale * radii
