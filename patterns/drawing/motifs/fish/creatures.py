"""What swims with the fish: a dragon, a hybrid and a shrimp."""

from patterns.drawing.toolkit.anatomy import (
    bird_head,
    crest,
    dragon_head,
    fan,
    fin,
    fish_tail,
    paisley,
    plume,
    with_head,
)
from patterns.drawing.toolkit.bands import bars, comb, holding, pearls, plumage, solid, teeth
from patterns.drawing.toolkit.curves import LEFT, RIGHT, Curve, arc, curl, normals, section, spline
from patterns.drawing.toolkit.figure import Figure, joined, stacked
from patterns.drawing.toolkit.fills import daisy, garden
from patterns.drawing.toolkit.pen import Wax, disc, hook, teardrop, union
from patterns.drawing.toolkit.ribbon import Band, along, between
from patterns.drawing.toolkit.trim import footholds, pierced_rim, rimmed


def centipede_dragon() -> Figure:
    course = spline(
        112 + 24j, 90 - 2j, 68 - 42j, 24 - 50j, -6 - 10j, -28 + 36j, -76 + 50j, -122 + 42j,
        -142 + 10j,
    )  # fmt: skip
    ribbon = along(curl(course, 23, LEFT, 0.6), 19, (0.72, 1, 1, 1, 0.9, 0.62, 0))
    segment = (solid, 0.3), (comb, 0.7), (solid, 0.3), (teeth, 0.8), (holding(daisy), 2)
    body = ribbon.banded((solid, 0.8), *segment * 6, (bars, 2), (solid, 3))
    legs = (
        _curled_legs(section(ribbon.left, 0.08, 0.74), LEFT),
        _curled_legs(section(ribbon.right, 0.1, 0.93), RIGHT),
    )
    return stacked(joined(body, legs), dragon_head().placed(118 + 30j, 4))


def _curled_legs(edge: Curve, side: int) -> Wax:
    roots = footholds(edge, 9 * side, 10)
    return union(
        teardrop(arc(root, root + normal * (11.5 * side - 6j), 0.28 * side), 5.4)
        for root, normal in zip(roots, normals(roots), strict=True)
    )


def bird_fish() -> Figure:
    ribbon = between(
        (138 + 34j, 113 + 44j), (134 + 6j, 102 + 24j), (110 - 38j, 78 + 18j), (54 - 63j, 44 + 24j),
        (-10 - 54j, 4 + 24j), (-58 - 22j, -40 + 16j), (-96 + 6j, -86 + 22j),
    )  # fmt: skip
    body = ribbon.banded(
        (solid, 0.8), (comb, 0.6), (solid, 0.25), (teeth, 0.6), (holding(garden), 3), (solid, 0.2),
        (pearls, 0.5), (plumage, 3), (bars, 0.8), (solid, 0.5), blunt=6,
    )  # fmt: skip
    tips = spline(-52 + 50j, -24 + 76j, 48 + 81j)
    wing = fan(arc(24 + 14j, 76 + 12j), tips, 6, 8.5, bend=-0.17, combed=True)
    fins = (
        fin(0 - 34j, spline(-30 - 81j, -66 - 70j, -86 - 40j), 24),
        plume(spline(92 - 42j, 86 - 68j, 56 - 83j), 6, 7, RIGHT, (solid, 1)),
    )
    head = bird_head(14.5, 38).placed(127 + 44j)
    creature = stacked(joined(wing, fins, fish_tail(ribbon.spine, 70)), with_head(body, head))
    return joined(creature, crest(127 + 44j, 92, 164, 35, 4))


def shrimp() -> Figure:
    back = spline(40 + 16j, -18 + 36j, -82 + 38j, -126 + 10j, -108 - 32j)
    plates = (
        _plate(section(back, start, start + 0.24), half_width, band)
        for start, half_width, band in (
            (0.76, 14, teeth), (0.6, 20, comb), (0.45, 25, teeth), (0.3, 29, comb),
            (0.15, 32, teeth), (0, 34, comb),
        )
    )  # fmt: skip
    tips = arc(-90 - 85j, -40 - 46j, -0.25)
    tail = fan(arc(-112 - 26j, -106 - 24j), tips, 4, 8.5, bend=-0.1, combed=True)
    carapace = paisley(spline(152 + 30j, 106 + 10j, 50 + 11j), 37)
    shell = rimmed(carapace, (pierced_rim, 8), fill=garden)
    stalked_eye = teardrop(arc(96 + 28j, 107 + 43j, 0.15), 12) - disc(107 + 43j, 2.4)
    return stacked(joined(tail, _shrimp_limbs(), stalked_eye), plates, shell)


def _plate(spine: Curve, half_width: float, band: Band) -> Figure:
    """One ring of the shell. The ring in front covers its first third."""
    shield = along(spine, half_width, (0.85, 1, 0.92), bow=0.1)
    return shield.banded((solid, 2.3), (band, 2), (solid, 0.7), blunt=7)


def _shrimp_limbs() -> Wax:
    swimmerets = (teardrop(arc(x + 12j, x + 8 - 20j, -0.2), 6.5) for x in range(-78, -6, 13))
    walkers = (
        hook(spline(14 - 10j, -4 - 42j, -8 - 70j), 8, LEFT, 5),
        hook(spline(38 - 18j, 26 - 48j, 30 - 76j), 8, LEFT, 5),
        hook(spline(62 - 18j, 58 - 46j, 70 - 72j), 8, LEFT, 5),
        hook(spline(84 - 12j, 88 - 36j, 102 - 52j), 8, LEFT, 5),
    )
    feelers = (
        hook(spline(122 + 26j, 122 + 58j, 70 + 77j, -40 + 81j, -138 + 76j), 15, LEFT, 4.4),
        hook(spline(128 + 22j, 152 + 44j, 163 + 66j), 12, LEFT, 4),
        hook(spline(112 + 4j, 140 + 2j, 160 - 10j), 10, RIGHT, 4),
    )
    return union(swimmerets, walkers, feelers)
