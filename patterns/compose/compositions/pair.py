"""Bird and fish: two great creatures chase each other, either side of a winding shore."""

from collections.abc import Callable

import numpy as np

from patterns.compose.bands import lone_sun, ruled_disc, sun, sun_clear_of, surf, winding
from patterns.compose.draft import BETWEEN, Bays, Draft, row
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE, HALF_TURN, Discs, Lines, Pose, within
from patterns.compose.plants import Plant
from patterns.compose.waves import RIPPLES
from patterns.genes import Cast, Scale
from patterns.geometry.curves import Curve, degrees, normals, oval, polar, strip, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_BANK = 6


def pair(draft: Draft) -> None:
    # On a tall cloth the shore runs upward.
    way = 1j if draft.b > 1.6 * draft.a else 1
    reach, b = (draft.a, draft.b) if way == 1 else (draft.b, draft.a)
    count = max(1, round(reach / b / (1.15 if way == 1 else 1.4)))
    a = reach / count
    if not draft.brief.dialled:
        draft.embolden("guard", 1.45 if count == 1 else 1.2)
    places = within((Transform.to(angle=degrees(way)),), row(count, 2 * a))
    bays, k = Bays(places, a, b), min(a / 482, b / 445)
    roundel = 0.97 * lone_sun(draft, k) + 8
    swing = draft.rules.shore_swing if way == 1 else 0.5
    if draft.brief.dialled:
        _by_a_river(draft, bays, way, k)
        return
    sun(draft, roundel - 8, places)
    ruled_disc(draft, "guard", roundel, places, _BANK)
    shore = _shore(draft, bays, way, swing, roundel - 1)
    land = Shape.polygon([*shore[::4], complex(a, b), complex(-a, b)])
    plant = Plant(draft, land, within(places, HALF_TURN), k**0.7)
    bank = shore + (draft.depth("guard") / 2 + 3 * draft.has("guard")) * normals(shore)
    if way == 1:
        _chasing(draft, bays, k)
        # It leans away, since a flower on either side of the sun would make a pair of eyes.
        root = complex(bank[bank.real.searchsorted(roundel + 30 * k)])
        tip = (0.85 if draft.round else 1) * complex(a - 115 * k, 0.06 * b)
        bough = through(root, root + k * (14 + 34j), (root + tip) / 2 + 22j * k, tip)
        plant.stem(bough, 11 * k, flower=1.1 * k)
    else:
        _in_the_bends(draft, bays)
    plant.bank(bank)
    plant.grow(upward=0.1)


def _by_a_river(draft: Draft, bays: Bays, way: complex, k: float) -> None:
    """Places the pair by a river that flows freely, with the sun in the sky behind the bird."""
    places, a, b = bays
    # In a shallow field it winds less, to leave the sun its sky.
    swing = min(draft.rules.shore_swing if way == 1 else 0.42, max(0.1, (b - 215) / min(a, b)))
    swing = min(swing, 0.28 * a / min(a, b))  # In a tighter bend, the crests would collide.
    shore = _shore(draft, bays, way, swing, roundel=-1)

    def in_the_corner(radius: float) -> complex:
        if draft.round:
            return polar(a - radius - 6, 128)
        return complex(radius + 10 - a, b - radius - 8)

    radius = sun_clear_of(draft, shore, in_the_corner, max(100, 128 * k))
    corner = in_the_corner(radius)
    upright = Transform.to(angle=-degrees(way))
    in_flower = draft.brief.cast is Cast.FLOWERS and draft.has("flower")
    # With no fish in the water, the sun is mirrored there.
    corners = (corner, -corner) if in_flower else (corner,)
    # On an open cloth, a second sprig has the sun's place.
    is_sunless = not (in_flower or draft.rules.lesser_figures)
    if not is_sunless:
        sun(draft, radius, within(places, tuple(upright.then(Transform.to(at)) for at in corners)))
    if in_flower:
        _flowering_banks(draft, bays, shore, k)
        return
    for name, side in (("bird", 1), ("fish", -1)):
        if way == 1:
            middle = complex(0.3 * a, 0.5 * b) * (0.82 if draft.round else 1)
            room, angle = oval(side * middle, 1.42 * a, min(1.05 * b, 1.1 * a), -12), -12
        else:
            room, angle = oval(side * complex(0.48 * a, 0.36 * b), 0.85 * a, 1.45 * b), -90
        # Curled up, it would leave the ends of a level room bare.
        pose: Pose | None = "straight" if way == 1 else None
        room = bays.inside(room)
        fit(draft, name, room, places, angle, flip=side < 0, sway=15, largest=2.8, pose=pose)
    if way != 1:
        nook = bays.inside(oval(-corner, 2.2 * radius, 2.2 * radius))
        fit(draft, "butterfly", nook, places, -70, sway=15)
        for turn in (ALONE, HALF_TURN[1:]):
            land = Shape.polygon([*shore[::4], complex(a, b), complex(-a, b)])
            plant = Plant(draft, bays.inside(land), within(places, turn), 0.9 * k**0.7)
            plant.bank(shore + RIPPLES * normals(shore))
            plant.grow(upward=0.1)
    else:
        turns = HALF_TURN if is_sunless else ALONE
        _water_plant(draft, Bays(within(places, turns), a, b), shore, k)


def _flowering_banks(draft: Draft, bays: Bays, shore: Curve, k: float) -> None:
    """Grows a bush from each side of the river, where the bird and the fish would be."""
    places, a, b = bays
    bank = shore + RIPPLES * normals(shore)
    root = complex(bank[bank.real.searchsorted(0.45 * a)])
    reach = 0.8 if draft.round else 1
    land = Shape.polygon([*shore[::4], complex(a, b), complex(-a, b)])
    plant = Plant(draft, bays.inside(land), within(places, HALF_TURN), 1.1 * k**0.7)
    tip = reach * complex(0.02 * a, b - 135 * k)
    knots = (root + 50j * k, 0.4 * root + 0.6 * tip + 0.12 * a, tip)
    plant.stem(through(root, *knots), 17 * k, flower=1.3 * k)
    plant.grow(upward=0.05)


def _water_plant(draft: Draft, bays: Bays, shore: Curve, k: float) -> None:
    """Grows a plant from the river's bed, behind the fish."""
    places, a, b = bays
    water = Shape.polygon([*shore[::4], complex(a, -b), complex(-a, -b)])
    plant = Plant(draft, bays.inside(water), places, 0.85 * k**0.7)
    foot, up = (polar(a, -68), polar(1, 112)) if draft.round else (complex(0.5 * a, -b), 1j)
    root = plant.mound(foot - BETWEEN * up, up, max(40, 36 * k))
    tip = polar(0.84 * a, -42) if draft.round else complex(a - 135 * k, 150 * k - b)
    knots = (root + 16 * k * up, (root + tip) / 2 + 22j * k, tip)
    plant.stem(through(root, *knots), 11 * k, flower=1.1 * k)
    plant.grow(upward=0.1)


def _chasing(draft: Draft, bays: Bays, k: float) -> None:
    """Places the bird and the fish on a level shore, each with a butterfly at its tail."""
    (places, a, b), wing = bays, max(1.1 * k, 0.88)
    corner = polar(a - 100 * wing, 140) if draft.round else complex(105 * wing - a, b - 92 * wing)
    for name, side in (("bird", 1), ("fish", -1)):
        nook = oval(side * corner, 235 * wing, 190 * wing, 25)
        fit(draft, "butterfly", bays.inside(nook), places, -25, sway=15)
        middle = side * (0.85 if draft.round else 1) * complex(0.18 * a, 0.68 * b)
        room = bays.inside(oval(middle, 1.48 * a, min(0.85 * b, 0.9 * a), -10))
        fit(draft, name, room, places, -12, flip=side < 0, sway=15, bend=900 * side, largest=2.5)


def _in_the_bends(draft: Draft, bays: Bays) -> None:
    """Places the creatures upright, in bays that lie on their sides along a tall cloth."""
    places, a, b = bays
    for name, side in (("bird", 1), ("fish", -1)):
        room = oval(side * complex(0.55 * a, 0.32 * b), 0.75 * a, 1.4 * b)
        fit(draft, name, bays.inside(room), places, -90, flip=side < 0, sway=10, largest=2)
        nook = oval(side * complex(-0.84 * a, 0.72 * b), 0.5 * b, 0.56 * b)
        fit(draft, "butterfly", bays.inside(nook), places, -90 - 25 * side, sway=15)


def _shore(draft: Draft, bays: Bays, way: complex, swing: float, roundel: float) -> Curve:
    """Rules one wave for each bay, with water on its right. Returns one bay's, about its middle.

    It stops at `roundel` from the middle of each bay, unless that is negative.
    """
    places, a, b = bays
    half = a * len(places)
    xs = np.linspace(-half - 20 - draft.overrun, half + 20 + draft.overrun, round(half))
    shore = xs + 1j * swing * min(a, b) * np.sin(np.pi * (xs + half) / a)
    if draft.brief.dialled:
        surf(draft, way * shore, size=0.85 if draft.brief.scale is Scale.CLOSE else 1)
    else:
        _banded_river(draft, shore, way, lambda path: _between_suns(path, a, half, roundel))
    # Filler would hide so thin a band.
    widths = np.full(len(shore[::6]), draft.depth("guard") / 2 + 18)
    draft.clearings.append(Discs(way * shore[::6], widths))
    water = np.append(shore[::4], xs[[-1, 0]] - 1j * (b + draft.overrun))
    draft.panel(draft.rim().cut(Shape.polygon(way * water)))
    return shore[(xs >= -half - 20) & (xs <= 2 * a - half)] + half - a


def _banded_river(
    draft: Draft, shore: Curve, way: complex, stretches: Callable[[Curve], list[Curve]]
) -> None:
    """Rules the guard along a shore's stretches."""
    for stretch in stretches(shore):
        winding(draft, "guard", way * stretch)
    # A broad line along each side makes a river of it, however slight its motif.
    for side in (1, -1) if draft.has("guard") else ():
        edge = shore + side * (draft.depth("guard") + _BANK) / 2 * normals(shore)
        for stretch in stretches(edge):
            line = draft.rim(BETWEEN).cut(strip(way * stretch, -_BANK / 2, _BANK / 2))
            draft.add("guard", Lines(ALONE, line))
            draft.band(line, ALONE)


def _between_suns(path: Curve, a: float, half: float, roundel: float) -> list[Curve]:
    """Returns the stretches of a path that miss the suns.

    These are in the middle of bays `2 a` long, which reach `half` either way.
    """
    dry = np.abs((path.real + half) % (2 * a) - a + 1j * path.imag) > roundel
    return np.split(path, np.flatnonzero(np.diff(dry)) + 1)[::2]
