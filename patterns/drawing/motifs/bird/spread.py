"""Birds with their wings or their tail spread."""

from patterns.drawing.toolkit.anatomy import (
    bird_head,
    fan,
    flowered,
    leg,
    paisley,
    plume,
    with_head,
)
from patterns.drawing.toolkit.bands import (
    bars,
    beads,
    holding,
    pearls,
    plumage,
    slit,
    solid,
    sprig,
    streaks,
    teeth,
    veins,
)
from patterns.drawing.toolkit.botany import white_leaf
from patterns.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    Curve,
    arc,
    circle,
    polar,
    section,
    spaced,
    spline,
)
from patterns.drawing.toolkit.figure import Figure, joined, stacked
from patterns.drawing.toolkit.fills import corolla, curls, largest_circle
from patterns.drawing.toolkit.pen import Wax, disc, dots, hook, line, pin, union
from patterns.drawing.toolkit.ribbon import QUILL, along, between, leaf, petal
from patterns.drawing.toolkit.trim import plain_rim, rimmed


def swallow() -> Figure:
    body = between(
        (124 + 2j, 108 + 28j), (104 - 18j, 88 + 20j), (66 - 33j, 56 + 15j), (18 - 31j, 16 + 6j),
        (-36 - 12j, -35 - 2j),
    ).banded(
        (solid, 1), (teeth, 0.8), (solid, 0.25), (pearls, 0.65), (solid, 0.25), (sprig, 4.6),
        (solid, 1.4), blunt=4,
    )  # fmt: skip
    fork = stacked(
        leaf(-40 - 4j, -130 + 26j, 7, 0.06, QUILL).silhouette,
        leaf(-40 - 4j, -124 + 0j, 6.5, -0.03, QUILL).silhouette,
        plume(spline(-26 - 8j, -70 - 14j, -112 - 30j, -148 - 27j), 9.5, 12, RIGHT, (streaks, 1)),
        plume(spline(-26 - 6j, -76 + 12j, -112 + 48j, -146 + 64j), 9.5, 13, LEFT, (streaks, 1)),
    )
    upper_edge = spline(78 + 8j, 72 + 48j, 20 + 72j, -92 + 82j)
    lower_edge = spline(78 - 20j, 66 - 56j, 20 - 75j, -90 - 80j)
    wings = (
        _scythe_wing(upper_edge, spline(-72 + 66j, -28 + 40j, 14 + 14j), 8, LEFT),
        _scythe_wing(lower_edge, spline(-72 - 64j, -32 - 46j, 2 - 34j), 6, RIGHT),
    )
    twig = joined(
        line(spline(155 + 10j, 151 + 30j, 143 + 50j, 128 + 62j)),
        white_leaf(146 + 44j, 163 + 80j, 7, 0.15),
        hook(arc(154 + 18j, 159 - 12j), 9, RIGHT, 3.4),
    )
    bird = stacked(joined(fork, wings), with_head(body, bird_head(15.5, 37).placed(117 + 16j, 20)))
    return joined(bird, stacked(twig, corolla(116 + 67j, 16)))


def _scythe_wing(edge: Curve, tips: Curve, count: int, side: int) -> Figure:
    """Feathers trail from a leading edge that curves to one side."""
    pinions = fan(section(edge, 0.55, 0.03), tips, count, 6, -0.07 * side)
    arm = along(edge, 13, (0.9, 1, 0.85, 0.55, 0.3, 0))
    return stacked(
        pinions, arm.banded((solid, 0.6), (bars, 1), (solid, 0.2), (beads, 2.6), (solid, 3.4))
    )


def peacock() -> Figure:
    wing = paisley(spline(16 - 44j, 46 - 42j, 78 - 32j), 20)
    body = between(
        (138 + 44j, 117 + 48j), (130 + 22j, 110 + 28j), (136 - 10j, 100 + 2j),
        (116 - 48j, 86 - 10j), (72 - 60j, 64 - 14j), (20 - 48j, 22 - 42j),
    ).banded(
        (solid, 1), (bars, 1.1), (solid, 0.3), (plumage, 2.7), (solid, 4.2), under=wing,
    )  # fmt: skip
    head = bird_head(11.5, 31).placed(128 + 48j, -6)
    aigrette = union(
        pin(arc(126 + 56j, 126 + 52j + polar(29, angle), -0.1), 3.4) for angle in range(70, 160, 20)
    )
    legs = leg(66 - 58j, 56 - 73j) | leg(88 - 56j, 92 - 73j)
    return joined(stacked(joined(_train(), legs), with_head(body, head), flowered(wing)), aigrette)


def _train() -> Figure:
    root = 64 - 36j
    # The longest come first, so that no eye is hidden.
    tips = (-165 + 34j, -132 + 73j, -158 - 13j, -106 - 62j, -56 + 78j, 8 + 81j, 60 + 82j)
    feathers = (
        petal(root, tip, 18, -0.03).banded((veins, abs(tip - root) - 42), (holding(_ocellus), 42))
        for tip in tips
    )
    covert_tips = (root + polar(63 + 7.8 * step, 86 + 17 * step) for step in range(7))
    coverts = (petal(root, tip, 9.5).banded((solid, 1), (slit, 1.3)) for tip in covert_tips)
    return stacked(feathers, coverts)


def _ocellus(area: Wax) -> Wax:
    """The eye of a peacock's feather."""
    centre, radius = largest_circle(area)
    spots = dots(spaced(circle(centre, radius - 3), 5.4)[:-1], 1.6)
    return (area - disc(centre, radius)) | spots | (disc(centre, radius - 6.4) - disc(centre, 3.2))


def crane() -> Figure:
    body = between(
        (18 + 59j, 14 + 78j), (3 + 51j, -13 + 62j), (9 + 30j, -10 + 24j), (28 - 4j, -14 + 2j),
        (18 - 38j, -24 - 18j), (-26 - 52j, -30 - 48j),
    ).banded(
        (solid, 1.2), (bars, 2.2), (solid, 0.4), (pearls, 0.6), (plumage, 3), (solid, 1.2)
    )  # fmt: skip
    tail = stacked(
        plume(spline(-4 - 40j, -14 - 66j, -34 - 83j), 6, 6, RIGHT, (solid, 1)),
        plume(spline(-12 - 34j, -50 - 58j, -88 - 78j), 8, 10, RIGHT),
    )
    standing = leg(6 - 42j, 12 - 75j, toes=11)
    raised = line([16 - 36j, 56 - 54j], 1.6) | leg(56 - 54j, 44 - 72j, toes=10)
    head = bird_head(10.5, 44).placed(18 + 69j, 2)
    cap = hook(spline(12 + 76j, -8 + 82j, -34 + 80j), 8, LEFT, 4.6)
    behind = joined(_crane_wing().mirrored(), tail, standing, raised)
    return joined(stacked(behind, with_head(body, head)), cap)


def _crane_wing() -> Figure:
    edge = spline(8 - 10j, 44 + 6j, 70 + 42j, 108 + 70j, 165 + 76j)
    tips = spline(60 - 44j, 112 - 42j, 152 - 12j, 164 + 52j)
    flights = fan(section(edge, 0.14, 0.66), tips, 8, 9.5, bend=0.13, combed=True)
    shoulder = paisley(spline(166 + 82j, 114 + 64j, 76 + 32j, 44 - 2j), 22)
    return stacked(flights, rimmed(shoulder, (plain_rim, 3), fill=curls))
