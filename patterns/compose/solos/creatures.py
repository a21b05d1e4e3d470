"""The solos of free figures: one alone, a pair, and a shoal or a flight."""

import numpy as np

from patterns.compose.cast import WITH_ANIMALS
from patterns.compose.solos.plants import answering_boughs, bush, wreath
from patterns.compose.solos.stage import CREATURES, Stage
from patterns.compose.waves import CREST, RIPPLES
from patterns.genes import Cast
from patterns.geometry.curves import oval
from patterns.geometry.shape import Shape

_LEAST_LENGTH = 185
"""Of a bird or fish whose lines wax can still make."""


def emblem(stage: Stage) -> None:
    """Draws one great figure. On a long cloth, smaller ones follow it."""
    name, m = stage.subject("butterfly"), stage.m
    lying = name in CREATURES
    if stage.long and stage.cast is Cast.GEOMETRY:
        moon = 0.97 if stage.reach < 2.8 * m else 1  # Three crowd a shorter cloth.
        # Ornaments that wandered would look spilt, so they keep to the middle line.
        for middle, radius in ((0, 0.88 * m), *stage.beads(0.88 * m, 0.8, 72)):
            stage.figure(name, middle, 1.84 * radius)
            stage.moon(middle, moon * radius)
    elif stage.cast is Cast.GEOMETRY:
        _in_rays(stage, name)
    elif stage.reach > (2.3 if lying and stage.wide else 1.6) * m:
        _train(stage, name)
    elif lying and 1.2 * stage.a < stage.b and not stage.tall:
        _in_rays(stage, name)  # Lying across an upright cloth, it would be lost.
    elif name == "fish" and not stage.long and stage.a < 1.2 * stage.b:
        stage.in_disc(name, 0, (0.79 if stage.round else 0.83) * m)
        # The moon lies behind the head, which its edge would otherwise cut in two.
        stage.moon(0 if stage.round else m * (0.21 + 0.21j), (0.7 if stage.round else 0.64) * m)
    elif lying:
        angle = 8 if stage.wide or name == "bird" else 62 if stage.tall else 24
        length = min(1.82 * stage.a, 3.2 * m) * (1.2 if angle > 45 else 1)
        stage.figure(name, -0.07j * m, length, 0 if stage.round else 1.45 * m, angle)
        # On a wider cloth the figure is longer, and its wash would hide most of a small moon.
        is_wider = 1.2 * m < stage.a and not stage.long
        middle, moon = (0.33 + 0.1j, 0.78) if is_wider else (0.17 + 0.12j, 0.65)
        stage.moon(0 if stage.round else m * middle, (0.7 if stage.round else moon) * m)
    elif name == "flower" and not (stage.spare or stage.long or stage.draft.brief.own):
        # Alone, it would look like a sign.
        radius = (0.5 if stage.round else 0.6 if stage.close else 0.61) * m
        wreath(stage, radius)
        stage.figure(name, 0.04j * m, 2 * radius - 240)
        stage.moon(0, min(radius + 140, 0.97 * m))
    else:
        is_winged = name == "butterfly"
        depth = 1.62 * m * (is_winged and not stage.round)
        stage.figure(name, 0, (1.78 if is_winged else 1.4 if stage.round else 1.56) * m, depth)
        if name == "butterfly":
            stage.half(1)
        else:
            stage.moon(0.12j * m * (name == "flower"), (0.84 if name == "centre" else 0.74) * m)


def _in_rays(stage: Stage, name: str) -> None:
    """Draws a figure in a ring of rays, without which an ornament would look like a logo."""
    radius = (0.73 if stage.round else 0.76) * stage.m
    names = ("halo",) if stage.spare else ("halo", "guard")
    inner = stage.rings(0, radius, *names, gauge=max(0.9, radius / 340))
    stage.in_disc(name, 0, 0.96 * inner)
    stage.moon(0, inner + 3)


def _train(stage: Stage, name: str) -> None:
    """Draws a great figure at one end of a long field, and a dwindling, winding train behind it."""
    m, along = stage.m, stage.along
    lying = name in CREATURES
    swims = lying and (stage.wide or name == "fish")
    first = (2.5 if swims else 1.76) * m
    pitch = 0.7 if lying and not swims else 1
    sizes = [first]
    while pitch * (sum(sizes) + (size := max(0.8 * sizes[-1], 0.56 * first))) < 1.86 * stage.reach:
        sizes.append(size)
    gap = (1.86 * stage.reach - pitch * sum(sizes)) / (len(sizes) + 1)
    far = 0.93 * stage.reach - gap
    for index, size in enumerate(sizes):
        side = (-1) ** index
        aside = min(0.42 * m, 0.96 * m - 0.41 * size) * (index > 0)
        middle = along * complex(far - pitch * size / 2, -side * aside)
        if swims:
            angle = (6 if stage.wide else 78) + 12 * side * (index > 0)
            stage.figure(name, middle, size, 0.6 * size, angle)
        else:
            tilt = 10 if lying else 20 * side * (index > 0)
            stage.figure(name, middle, size, angle=tilt, flip=lying and side < 0)
        if index == 0:
            stage.moon(middle + 0.16 * size * along * lying, 0.76 * m)
        far -= pitch * size + gap


def pair(stage: Stage) -> None:
    """Draws two figures that answer each other, one on each half of the cloth."""
    first, m = stage.subject("bird"), stage.m
    mixed = stage.cast is Cast.ALL and first == "bird" and stage.draft.has("fish")
    second = "fish" if mixed else first
    k = 0.86 if stage.round else 1
    if stage.long:
        _long_pair(stage, first, second)
    elif mixed:
        stage.figure(first, k * m * (0.14 + 0.53j), 1.44 * k * m, 0.76 * k * m, -6)
        # Mirrored and not turned: a fish on its back is a dead one.
        stage.figure(second, -k * m * (0.14 + 0.53j), 1.44 * k * m, 0.76 * k * m, 6, flip=True)
        stage.sea(-6, -0.1 * m)
    elif first == "fish":
        radius = (0.84 if stage.round else 0.9) * m
        inner = stage.rings(0, radius, "halo", gauge=max(0.9, radius / 380))
        for side in (1, -1):
            # Mirrored and not turned: a fish on its back is a dead one.
            middle, bend = 0.44j * side * inner, 260 * side
            stage.figure(first, middle, 1.4 * inner, 0.82 * inner, flip=side < 0, bend=bend)
            if not stage.spare:
                stage.figure("flower", 0.8 * side * inner, 0.3 * inner, angle=-90 * side)
        stage.moon(0, inner + 3)
    elif first == "bird":
        is_perched = stage.draft.has("flower") and not stage.close
        middle = k * m * complex(0.46, 0.26 * is_perched)
        for side, at in ((1, middle), (-1, -middle.conjugate())):
            stage.figure(first, at, 1.06 * k * m, 0.74 * k * m, 30, flip=side > 0)
        if is_perched:
            bush(stage, middle, 0.46 * k * m)
        stage.moon(0.3j * k * m * is_perched, 0.56 * k * m)
    elif first == "flower" and "flower" not in stage.draft.brief.own:
        answering_boughs(stage)
        stage.half(0.37 - 0.93j, 0, 0.07 * m)
    else:
        for side in (1, -1):
            middle = side * k * m * (0.41 - 0.41j)
            stage.figure(
                first, middle, 1.04 * k * m, angle=-14 * (first != "centre"), flip=side < 0
            )
        stage.half(1 - 1j, 0, 0.1 * m * (first != "centre"))


def _long_pair(stage: Stage, first: str, second: str) -> None:
    """Draws the two face to face, and on a very long cloth smaller ones behind each."""
    m, along = stage.m, stage.along
    lying = first in CREATURES
    usual = (2.3 if stage.wide else 1.45) * m if lying else 1.6 * m
    room = min(usual, 0.88 * stage.reach)
    rest = 0.92 * stage.reach - room - 0.08 * m
    # Lying across a tall cloth, a slim creature takes little of its length.
    count = 2 if lying and stage.tall and rest > 1.3 * room else int(rest > 0.45 * room)
    step = rest / max(count, 1)
    behind = min((0.66 if stage.wide else 0.82) * room, 0.9 * step)
    for side, name in ((-1, first), (1, second)):
        way = side * (1 if stage.wide else -1j)
        start = 0.06 * m if count else (0.96 * stage.reach - room) / 2.4
        followers = [(0.92 * stage.reach - rest + step * (n + 0.5), behind) for n in range(count)]
        for index, (far, size) in enumerate([(start + room / 2, room), *followers]):
            length, depth = (size, 1.6 * m) if stage.wide else (1.36 * size, size)
            flip = (side > 0) != (stage.tall and index == 1)
            stage.figure(name, way * far, min(length, 1.7 * stage.a), depth, 6 * lying, flip=flip)
    stage.half(along.conjugate(), 0, 0.1 * m * (first != "bird" or first != second))


def shoal(stage: Stage, name: str) -> None:
    """Draws figures that all travel one way, in loose ranks under waves, over them or on the moon.

    None crosses the tone's edge, which would break up so small a figure.
    """
    is_round, by_the_sea = stage.round, not (stage.afloat or stage.round)
    if by_the_sea:
        stage = _beside_waves(stage, is_under=name == "fish")
    else:
        stage.tone(
            oval(0, 2 * stage.a, 1.96 * stage.b) if stage.long else Shape.disc(0.96 * stage.m)
        )
    m = stage.m
    if stage.long:
        count = max(3, round(stage.reach / m * (2.7 if stage.spare else 3.1)))
        sizes = np.resize([1.3, 0.85, 1.05, 0.8, 1.2, 0.9], count) * m * (1 if stage.wide else 0.95)
        ends = 0.93 * stage.reach - (0.6 if stage.wide else 0.36) * m
        sides = np.resize([0.36, -0.46, 0.44, -0.34, 0.4, -0.5], count) * m
        middles = stage.along * (np.linspace(ends, -ends, count) + 1j * sides)
        members = list(zip(middles.tolist(), sizes.tolist(), strict=True))
    else:
        k = 0.76 if is_round else 1
        length = k * min(0.93 * stage.a, 1.16 * stage.b)
        ranks = _FEW if 0.52 * length < _LEAST_LENGTH else _MANY
        members = [(k * stage.at(middle), length * size) for middle, size in ranks]
    # Under birds and water, the other module holds a second kind of the same creature.
    has_two = stage.cast in WITH_ANIMALS and not stage.draft.brief.own
    kinds = [name, *filter(stage.draft.has, set(CREATURES * has_two) - {name})]
    for index, (middle, size) in enumerate(members):
        tilt = (14, 4, 20, 8, 16, -2, 10)[index % 7]
        if name in CREATURES:
            stage.figure(kinds[-(index % 3 == 1)], middle, size, 0.56 * size, tilt)
        else:
            stage.figure(name, middle, 0.66 * size, angle=-2.4 * tilt)
        if name == "fish" and index == 0:
            _bubbles(stage, middle + size * (0.5 + 0.24j), size)


def _beside_waves(stage: Stage, is_under: bool) -> Stage:
    """Draws the sea, and returns what is left under or over its waves."""
    m, b = stage.m, stage.b
    edge = b - 0.08 * m * stage.close
    if is_under:
        level = b - max((0.4 if stage.close else 0.3) * m, 0.24 * b, 90)
        low, high = -edge, level - 0.05 * m - RIPPLES
    else:
        level = -0.54 * b
        low, high = level + 0.05 * m + CREST, edge
    stage.sea(level, 0.05 * m)
    return stage.part(0.5j * (low + high), stage.a * (0.9 if stage.close else 1), (high - low) / 2)


def _bubbles(stage: Stage, first: complex, size: float) -> None:
    for step, radius in ((0, 0.014), (0.025 + 0.055j, 0.019), (0.005 + 0.125j, 0.025)):
        centre, outer = first + step * size, max(5.5, radius * size)
        if abs(stage.rim.pressed(np.array(1.08 * centre)) - 1.08 * centre) < 1e-6:
            disc = Shape.disc(outer, centre)
            stage.lines("fish", Shape.joined([disc, Shape.disc(outer - 3, centre).hole]), disc)


_MANY = (
    (0.3 + 0.5j, 1.08),
    (-0.6 + 0.6j, 0.6),
    (-0.44 - 0.06j, 0.92),
    (0.58 - 0.2j, 0.64),
    (0.14 - 0.66j, 0.8),
    (-0.64 - 0.7j, 0.52),
)
_FEW = ((0.38 + 0.02j, 1.08), (-0.44 + 0.62j, 0.84), (-0.44 - 0.6j, 0.88))
"""Each member's middle, as shares of the field, and its length."""
