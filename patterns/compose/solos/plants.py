"""The solos that are plants: a tree, a blossoming bough, a wreath and a meadow."""

from dataclasses import replace
from itertools import cycle, product

import numpy as np

from patterns.compose.plan import HALF_TURN, within
from patterns.compose.plants import Stem
from patterns.compose.prominence import Prominence
from patterns.compose.solos.bough import Bough
from patterns.compose.solos.corner_boughs import from_the_corners
from patterns.compose.solos.hem import has_hem, hem
from patterns.compose.solos.spray import Shoot, Spray
from patterns.compose.solos.stage import CREATURES, Stage
from patterns.geometry.curves import Curve, distances, normals, polar, round_about, spaced, through


def tree(stage: Stage, visitor: str) -> None:
    """Draws a slender tree before the moon, over two visitors. A wide cloth has a grove."""
    a, b, m = stage.a, stage.b, stage.m
    if not stage.wide:
        _tree(
            stage,
            0,
            (0.76 if stage.tall else 0.68 if stage.round else 0.84) * a,
            (0.74 if stage.round else 0.86) * b,
            visitor,
        )
        stage.moon(
            1j * (b - m * (0.92 if stage.round else 0.84)), (0.62 if stage.tall else 0.66) * m
        )
        return
    count = max(1, round((a - b) / (1.45 * b)))
    half = min(0.7 * b, (0.97 * a - 0.8 * b) / (2 * count))
    # The boughs stay over the horizon. Visitors keep to the ground or the water, between trunks.
    lowest = -0.44 * b
    _tree(stage, 0, 0.8 * b, 0.92 * b, "", lowest)
    fars = 0.8 * b + (0.97 * a - 0.8 * b) * (np.arange(count) + 0.5) / count
    for (index, far), side in product(enumerate(fars.tolist()), (1, -1)):
        _tree(stage, side * far, half, (0.62, 0.4)[index % 2] * b, "", lowest)
        if visitor in CREATURES and index == 0:
            at = complex(side * far / 2, -0.72 * b)
            stage.figure(visitor, at, min(0.95 * b, far - 70), 0.46 * b, flip=side > 0)
    if visitor in CREATURES and not stage.afloat:
        stage.half(-1j, -0.42j * b, 0.04 * b)
    # It keeps clear of the horizon. Close to, it is large enough to need none.
    level, radius = (0, 1.02) if stage.close else (0.32, 0.6)
    stage.moon(1j * level * b, radius * b)


def _tree(
    stage: Stage, x: float, half: float, top: float, visitor: str, bare_to: float = -np.inf
) -> None:
    """Draws one tree at `x`, `half` either side of its trunk, as high as `top`."""
    foot = -0.92 * stage.b if stage.afloat else -stage.rim.b
    own = stage.part(x, half, stage.b) if x else stage
    height = top + stage.b
    size = float(np.clip((min(half, height / 2) / 400) ** 0.7, 0.66, 1.25))
    plant = Bough(own, mirrored=True)
    neck = top - 150 * size
    trunk = plant.stem(
        np.array([1j * foot, 1j * neck]), 24 * size, 6, 0 if stage.afloat else 26 * size
    )
    plant.crown(trunk, 1.3 * size)
    lowest = max(bare_to, foot + (0.08 if stage.afloat else 0.22) * min(height, 2.6 * half))
    if lowest == bare_to:
        lane = half * np.linspace(-1, 1, 9) + 1j * (bare_to - 0.3 * stage.b)
        plant.avoid(lane.tolist(), 0.26 * stage.b)
    if visitor and visitor != "flower" and not stage.spare:
        length, low = (0.6, 0.6) if stage.round else (0.74, 0.76)
        at = complex((0.38 if stage.round else 0.5) * half, stage.m * (1 - low) - stage.b)
        depth = 0.52 * length * half
        for side in (1, -1):
            place = complex(side * at.real, at.imag)
            stage.figure(visitor, place, length * half, depth, flip=side > 0, prominence=_LESSER)
        plant.avoid(at + length * half * np.array([-0.25, 0, 0.25]), depth / 2)
        lowest = at.imag + 0.3 * depth
    tiers = max(2, round((neck - lowest) / ((240 if stage.spare else 185) * size)))
    for tier in range(tiers):
        rise = tier / tiers
        level = lowest + (neck - lowest) * rise
        spread = min(1, (neck - level) / (1.15 * half) + 0.18) * (
            1 - 0.25 * (tier % 2) * (tiers > 4)
        )
        length = (0.98 * half - 60 * size) * spread
        share = (level - foot) / (neck - foot)
        limb = plant.shoot(trunk, share, -80, length, 1.05 * size, recurve=-62)
        if limb and length > 230 * size:
            plant.shoot(limb, 0.42, -62, 0.3 * length, 0.8 * size, recurve=15)
            plant.shoot(limb, 0.3, 50, 0.22 * length, size, "bud")
    plant.finish(0.92 * size, (90 if stage.spare else 52) * size)


def bough(stage: Stage, visitor: str) -> None:
    """Draws one blossoming bough across the moon, and a visitor in the space that it leaves."""
    is_roomy = not (stage.afloat or stage.spare or stage.close or stage.draft.small)
    if is_roomy and not (visitor or stage.long or stage.round):
        from_the_corners(stage)
        return
    m = stage.m
    knots: tuple[complex, ...]
    if stage.long:
        bends = max(3, round(1.3 * stage.reach / m))
        shares = np.linspace(-1, 1 - 0.5 * m / stage.reach, bends + 1)
        sway = 0.2 * (-1) ** np.arange(bends + 1) + np.linspace(0.3, -0.22, bends + 1)
        # It reaches in from the left of a stole, and hangs from the top of a hanging.
        points = shares - 1j * sway if stage.wide else sway - 1j * shares
        knots = tuple(points.tolist())
        moon, guest = (0.52 + 0.26j, -0.56 + 0.5j) if stage.wide else (-0.14 - 0.1j, -0.57 + 0.62j)
    elif stage.round:
        knots = (-0.66 - 0.7j, -0.4 - 0.36j, -0.02 - 0.24j, 0.26 + 0.04j, 0.44 + 0.36j)
        moon, guest = 0.16 + 0.18j, -0.42 + 0.48j
    else:
        knots = (-1 - 0.74j, -0.56 - 0.44j, -0.1 - 0.44j, 0.2 - 0.16j, 0.27 + 0.18j, 0.52 + 0.42j)
        moon, guest = 0.28 + 0.3j, -0.52 + 0.6j
    if visitor == "fish" and not stage.tall:
        # It swims under the bough, as in a pond. Above, it would be flying.
        guest = 0.52 - 0.66j if stage.wide else 0.26 - 0.66j if stage.round else 0.5 - 0.76j
    path = through(*map(stage.at, knots))
    if not stage.afloat:
        back = path[0] - path[1]
        path = np.r_[path[0] + (70 + stage.draft.overrun) * back / abs(back), path]
    elif stage.long:
        path = path[len(path) // 16 :]
    size = float(np.clip((m / 520) ** 0.5, 0.72, 1.05))
    plant = Spray(stage, size) if is_roomy else Bough(stage)
    if visitor == "bird" and not stage.spare:
        _perch(stage, plant, _joints(plant, path) if isinstance(plant, Spray) else path)
    elif visitor and visitor != "flower" and not stage.spare:
        length = (0.66 if visitor in CREATURES else 0.42) * m * (1.3 if stage.wide else 1)
        angle = -8 if visitor in CREATURES else -38
        is_fish = visitor == "fish"
        depth, at = 0.54 * length * is_fish, stage.at(guest)
        stage.figure(visitor, at, length, depth, angle, flip=is_fish, prominence=_LESSER)
        plant.avoid(at + length * np.array([-0.24, 0, 0.24]), (0.32 if is_fish else 0.38) * length)
    if isinstance(plant, Spray):
        _in_full_bloom(plant, path, 0.82 * m)
        if has_hem(stage):
            hem(stage)
    else:
        main = plant.stem(path, (12 if stage.afloat else 27) * size, 5.5)
        plant.crown(main, 1.5 * size)
        _blossom(plant, main, m * (0.8 if stage.long else 0.66), size)
        plant.finish(0.8 * size, 135 * size)
    stage.moon(stage.at(moon), (0.64 if stage.long else 0.56) * m)


def _perch(stage: Stage, plant: Spray | Bough, wood: Curve) -> None:
    """Sets a bird just over a bough. In the open sky, one that has its feet down would float."""
    length = (0.66 if stage.round else 0.84) * stage.m
    depth, x = 0.5 * length, -(0.3 if stage.round else 0.42) * stage.a
    if stage.tall:
        # A hanging bough puts out a level limb for it.
        root = complex(wood[np.abs(wood - stage.at(0.5 + 0.45j)).argmin()])
        x = max(root.real - 0.68 * length, 0.5 * length - 0.94 * stage.a)
        wood = root + (x - 0.3 * length - root.real) * np.array([0, 0.35, 0.7, 1])
        wood -= 1j * np.array([0, 26, 20, 30])
        if isinstance(plant, Spray):
            plant.limb(wood.tolist(), 12)
        else:
            plant.stem(through(*wood), 10)
    wood = spaced(wood, 8)
    under = wood[np.abs(wood.real - x) < 0.22 * length]
    at = complex(x, under.imag.max() + depth / 2 + (2 if stage.tall else 4))
    stage.figure("bird", at, length, depth, prominence=_LESSER)
    plant.avoid(at + length * np.array([-0.28, -0.1, 0.1, 0.28]), 0.28 * length)


def _joints(spray: Spray, path: Curve, aside: float = 13) -> Curve:
    """Returns the knots of a jointed bough, which lie on either side of a path in turn."""
    onward = path[-1] - path[-2]
    tip = path[-1] + 120 * spray.size * onward / abs(onward)
    knots = spaced(np.append(path, tip), 140 * spray.size)
    return np.asarray(knots + aside * (-1) ** np.arange(len(knots)) * normals(knots))


def _in_full_bloom(spray: Spray, path: Curve, longest: float) -> None:
    """Draws a jointed bough along a path, with a limb or a head at each joint in turn."""
    knots = _joints(spray, path)
    sides = (-1) ** np.arange(len(knots))
    ahead = np.angle(np.gradient(_joints(spray, path, aside=0)), deg=True)
    spray.limb(knots.tolist(), 30)
    heads: list[tuple[Shoot, complex, float, float]] = []
    posies, leaves = list(heads), list(heads)
    for index, (share, head, posy) in zip(range(2, len(knots) - 1), cycle(_AT_A_JOINT)):
        root, side, way = complex(knots[index]), int(sides[index]), float(ahead[index])
        young = index / len(knots)
        between = (root + knots[index + 1]) / 2
        if share and (limb := _limb(spray, root, way, side, share * longest * (1 - 0.3 * young))):
            spray.limb(limb, 12 * share * (1 - 0.4 * young))
            heads += [("head", limb[2], way + 104 * side, 0.9 * side)] * (share > 0.8)
            posies.append(("pair" if share > 0.8 else "single", limb[1 + (share < 0.8)], way, side))
            leaves.append(("leaf", limb[3], way - 10 * side, side))
        if far := _limb(
            spray, between, way + 22 * side, -side, (0.44 + 0.2 * (not head)) * longest
        ):
            spray.far_limb(far, 5)
        heads += [("spur", root, way - 74 * side, head * side)] * bool(head)
        posies.append((posy, between, way + 70 * side * (-1 if share else 1), side))
        leaves.append(("leaves", root, way - 40 * side, -side))
    for each in (*heads, *posies, *leaves):
        spray.bear(*each)
    spray.finish()


def _limb(spray: Spray, root: complex, way: float, side: int, length: float) -> list[complex]:
    """Returns the knots of the longest limb that fits on one side of a bough, or none."""
    steps = np.exp(1j * np.radians(way + side * np.array([74, 40, 62, 30]))) * length / 4
    for shorter in (1, 0.8, 0.6, 0.4):
        knots = root + shorter * np.cumsum(steps)
        if spray.open_to_wood(knots).all():
            return [root, *knots.tolist()]
    return []


_AT_A_JOINT: tuple[tuple[float, float, Shoot], ...] = (
    (0.6, 1.3, "crowd"),
    (1, 0, "crown"),
    (0, 0, "cluster"),
    (0.55, 0, "trio"),
    (0.95, 1.2, "nodding"),
)
"""A limb's share of the longest, the scale of a head across from it, and what grows next."""


def _blossom(plant: Bough, main: Stem, longest: float, size: float) -> None:
    """Gives a stem long and short twigs in turn, with flowers and buds of their own."""
    count = max(3, round(distances(main.path)[-1] / (165 * size)))
    twigs = cycle(((58, 1, 1.3), (-52, 0.6, 0.9), (50, 0.5, 0.85), (-56, 0.9, 1.35), (62, 0.8, 1)))
    grown = []
    for share in np.linspace(0.9 / count + 0.04, 1 - 0.9 / count, count).tolist():
        turn, length, scale = next(twigs)
        length *= longest * (1 - 0.35 * share)
        if twig := plant.shoot(main, share, turn, length, scale * size, recurve=0.55 * turn):
            grown.append((twig, turn))
    for twig, turn in grown:
        plant.shoot(twig, 0.45, turn, 75 * size, 0.72 * size)
        plant.shoot(twig, 0.66, -turn, 48 * size, 0.95 * size, "bud")
    for index, share in enumerate(np.linspace(0.16, 0.92, count).tolist()):
        plant.shoot(main, share, 58 * (-1) ** (index + 1), 60 * size, size, "bud")


def answering_boughs(stage: Stage) -> None:
    """Draws two boughs that reach in from opposite sides, and curl round each other."""
    both = replace(stage, places=within(stage.places, HALF_TURN))
    plant, k = Bough(both), 0.8 if stage.round else 1
    knots = (-1 - 0.5j, -0.6 - 0.62j, -0.1 - 0.6j, 0.3 - 0.44j, 0.5 - 0.2j)
    path = through(*(k * stage.at(each) for each in knots))
    if not stage.afloat:
        back = path[0] - path[1]
        path = np.r_[path[0] + (170 + stage.draft.overrun) * back / abs(back), path]
    # The other bough's half of the cloth.
    border = stage.m * polar(1, 22) * np.linspace(-1.6, 1.6, 33)
    plant.avoid(border + polar(0.2 * stage.m, 112), 0.2 * stage.m)
    size = float(np.clip((stage.m / 520) ** 0.5, 0.72, 1.05))
    main = plant.stem(path, (12 if stage.afloat else 22) * size, 5.5)
    plant.crown(main, 1.5 * size)
    for share, turn, length, scale in _TWIGS:
        plant.shoot(
            main,
            1 - share * k * 1.6 * stage.m / distances(path)[-1],
            turn,
            length * size,
            scale * size,
            recurve=0.4 * turn,
        )
    plant.finish(0.95 * size, 44 * size)


_TWIGS = ((0.8, 60, 130, 1.2), (0.66, -50, 80, 0.9), (0.48, 58, 130, 1.3), (0.3, -52, 110, 1.1))
"""Each one's distance from the tip as a share of the bough, its turn, length and flower's scale."""


def bush(stage: Stage, bird: complex, radius: float) -> None:
    """Draws a low bush that spreads under two birds. The right one is in this disc."""
    plant, size = Bough(stage, mirrored=True), float(np.clip((stage.m / 500) ** 0.7, 0.66, 1.1))
    plant.avoid([bird, bird + radius * (0.5 - 0.3j)], np.array([0.85, 0.65]) * radius)
    foot = -0.9 * stage.b if stage.afloat else -stage.rim.b
    fork, neck = -0.8 * stage.m, -0.5 * stage.m
    trunk = plant.stem(np.array([1j * foot, 1j * neck]), 17 * size, 6)
    plant.crown(trunk, 1.2 * size)
    length = (0.44 if stage.round else 0.66) * stage.m
    if limb := plant.shoot(trunk, (fork - foot) / (neck - foot), -82, length, size, recurve=-45):
        plant.shoot(limb, 0.35, 50, 0.3 * length, 0.85 * size)
        plant.shoot(limb, 0.6, -45, 0.2 * length, size, "bud")
    plant.finish(0.85 * size, 36 * size)


def wreath(stage: Stage, radius: float) -> None:
    """Draws two sprays that rise from one root and nearly meet overhead."""
    plant, size = Bough(stage, mirrored=True), float(np.clip(radius / 330, 0.66, 1.1))
    foot = plant.stem(np.array([-1j * radius - 4j, -1j * radius + 16j]), 8, 6)
    plant.crown(foot, 1.25 * size)
    arc = plant.stem(round_about(0, radius, -90, 90 - np.degrees(135 * size / radius)), 11 * size)
    plant.crown(arc, size)
    count = max(3, round(radius / (62 * size)))
    for index, share in enumerate(np.linspace(0.1, 0.86, count).tolist()):
        inward = index % 2
        plant.shoot(arc, share, 44 if inward else -30, 84 * size, (0.98 - 0.22 * inward) * size)
    plant.finish(0.85 * size, 30 * size)


def meadow(stage: Stage, count: int) -> None:
    """Draws flowers of unequal heights, which lean apart as they rise from the foot."""
    plant, size = Bough(stage), float(np.clip((stage.m / 480) ** 0.7, 0.66, 1.15))
    foot = -0.9 * stage.b if stage.afloat else -stage.rim.b
    heights = cycle((0.62, 1, 0.78) if count < 4 else (0.5, 0.8, 1, 0.6, 0.84, 0.46, 0.92))
    edge = (0.5 if stage.round else 1) * (stage.a - 150 * size) if count > 1 else 0
    stems = []
    for x in np.linspace(-edge, edge, count).tolist():
        top = foot + (0.88 * stage.b - 150 * size - foot) * next(heights)
        root = x - np.clip(0.7 * x, -0.34 * stage.m, 0.34 * stage.m)
        stems.append(plant.stem(_stalk(complex(root, foot), complex(x, top)), 11 * size, 5.5))
    for stem in stems:
        plant.crown(stem, 1.42 * size)
    for index, stem in enumerate(stems):
        shoots = max(1, int(distances(stem.path)[-1] / (330 * size)))
        for step in range(shoots):
            share, turn = 0.8 - 0.7 * (step + 0.4) / shoots, 44 * (-1) ** (index + step)
            plant.shoot(stem, share, turn, 130 * size, 0.9 * size, "head" if step else "bud")
    plant.finish(1.08 * size, 90 * size)


def _stalk(root: complex, tip: complex) -> Curve:
    bow = (tip - root) * polar(0.035, 90 if tip.real >= root.real else -90)
    return through(root, (root + tip) / 2 + bow, tip)


_LESSER = Prominence.COMPANION
