"""Birds with their wings or their tail spread."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from patterns.geometry.curves import Curve, distances, normals, polar
from tools.drawing.toolkit.anatomy import (
    bird_head,
    fan,
    flowered,
    leg,
    paisley,
    plume,
    with_head,
)
from tools.drawing.toolkit.bands import (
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
from tools.drawing.toolkit.botany import white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, section, spline
from tools.drawing.toolkit.figure import Figure, joined, placed, stacked
from tools.drawing.toolkit.fills import corolla, curls, ocellus
from tools.drawing.toolkit.pen import Wax, disc, hook, line, pin, stroke, union
from tools.drawing.toolkit.ribbon import QUILL, Ribbon, along, between, leaf, petal
from tools.drawing.toolkit.trim import plain_rim, rimmed

SWALLOW = (
    (solid, 1), (teeth, 0.8), (solid, 0.25), (pearls, 0.65), (solid, 0.25), (sprig, 4.6),
    (solid, 1.4),
)  # fmt: skip
PEACOCK = (solid, 1), (bars, 1.1), (solid, 0.3), (plumage, 2.7), (solid, 4.2)


def swallow() -> Figure:
    body = between(
        (124 + 2j, 108 + 28j), (104 - 18j, 88 + 20j), (66 - 33j, 56 + 15j), (18 - 31j, 16 + 6j),
        (-36 - 12j, -35 - 2j),
    ).banded(*SWALLOW, blunt=4)  # fmt: skip
    fork = stacked(
        leaf(-40 - 4j, -130 + 26j, 7, 0.06, QUILL).silhouette,
        leaf(-40 - 4j, -124 + 0j, 6.5, -0.03, QUILL).silhouette,
        plume(spline(-26 - 8j, -70 - 14j, -112 - 30j, -148 - 27j), 9.5, 12, RIGHT, (streaks, 1)),
        plume(spline(-26 - 6j, -76 + 12j, -112 + 48j, -146 + 64j), 9.5, 13, LEFT, (streaks, 1)),
    )
    upper_edge = spline(78 + 8j, 72 + 48j, 20 + 72j, -92 + 82j)
    lower_edge = spline(78 - 20j, 66 - 56j, 20 - 75j, -90 - 80j)
    wings = (
        scythe_wing(upper_edge, spline(-72 + 66j, -28 + 40j, 14 + 14j), 8, LEFT),
        scythe_wing(lower_edge, spline(-72 - 64j, -32 - 46j, 2 - 34j), 6, RIGHT),
    )
    twig = joined(
        line(spline(155 + 10j, 151 + 30j, 143 + 50j, 128 + 62j)),
        white_leaf(146 + 44j, 163 + 80j, 7, 0.15),
        hook(arc(154 + 18j, 159 - 12j), 9, RIGHT, 3.4),
    )
    bird = stacked(joined(fork, wings), with_head(body, bird_head(15.5, 37).placed(117 + 16j, 20)))
    return joined(bird, stacked(twig, corolla(116 + 67j, 16)))


def scythe_wing(edge: Curve, tips: Curve, count: int, side: int) -> Figure:
    """Draw a wing whose feathers trail from a leading edge that curves to one side."""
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
    ).banded(*PEACOCK, under=wing)  # fmt: skip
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
    feathers = (eyed_feather(root, tip) for tip in tips)
    covert_tips = (root + polar(63 + 7.8 * step, 86 + 17 * step) for step in range(7))
    coverts = (petal(root, tip, 9.5).banded((solid, 1), (slit, 1.3)) for tip in covert_tips)
    return stacked(feathers, coverts)


def eyed_feather(root: complex, tip: complex) -> Figure:
    return petal(root, tip, 18, -0.03).banded((veins, abs(tip - root) - 42), (holding(ocellus), 42))


def crane() -> Figure:
    neck = spline(120 + 60j, 96 + 55j, 102 + 24j, 112 - 8j, 80 - 32j, 34 - 30j, -14 - 22j)
    far_wing = fan(arc(50 + 0j, 66 + 0j), spline(-8 + 80j, 30 + 84j, 72 + 74j), 4, 8.5, -0.14)
    wing = crane_wing(
        spline(62 - 12j, 28 + 28j, -26 + 56j, -92 + 68j, -164 + 82j),
        spline(-50 - 22j, -108 - 8j, -150 + 18j, -164 + 48j),
        7,
    )
    tail = stacked(
        plume(spline(0 - 28j, -40 - 50j, -84 - 54j), 8, 9, LEFT),
        plume(spline(0 - 24j, -60 - 34j, -112 - 32j, -146 - 26j), 7, 8, RIGHT),
    )
    legs = stilt(38 - 44j, -2 - 68j, -58 - 75j) | stilt(62 - 46j, 96 - 60j, 68 - 74j)
    return crane_on(neck, joined(far_wing, tail, legs), wing, -16)


def crane_on(neck: Curve, behind: Figure, wing: Figure, angle: float) -> Figure:
    """Draw a crane along `neck`, which runs on through the body from the head to the tail."""
    shares = distances(neck) / distances(neck)[-1]
    half_widths = np.interp(shares, (0, 0.3, 0.42, 0.62, 0.76, 1), (6.5, 7, 11, 23, 21, 2))
    across = normals(neck) * gaussian_filter1d(half_widths, 8, mode="nearest")
    body = Ribbon(neck + across, neck - across).banded(
        (solid, 1.7), (bars, 1.5), (solid, 0.5), (teeth, 0.6), (plumage, 3.4), (solid, 1.3)
    )
    cap = placed(hook(spline(-4 + 8j, -18 + 16j, -36 + 12j), 7, LEFT, 4.6), neck[0], angle)
    bird = with_head(body, bird_head(11, 47).placed(neck[0], angle))
    return joined(stacked(behind, bird, wing), cap)


def crane_wing(edge: Curve, tips: Curve, count: int) -> Figure:
    """Draw a wing whose flight feathers trail from a leading edge that starts at the shoulder."""
    flights = fan(section(edge, 0.08, 0.55), tips, count, 9.5, bend=-0.07, combed=True)
    return stacked(flights, rimmed(paisley(edge[::-1], 20), (plain_rim, 3.4), fill=curls))


def stilt(hip: complex, knee: complex, ankle: complex) -> Wax:
    thigh = stroke(np.array([hip, knee]), np.array([6.5, 3]))
    return union(thigh, disc(knee, 3), leg(knee, ankle, toes=11))
