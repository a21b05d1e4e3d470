"""What swims with the fish: a dragon, a hybrid and a shrimp."""

from patterns.geometry.curves import Curve, polar
from tools.drawing.toolkit.anatomy import (
    FISH,
    bird_head,
    fan,
    fish_tail,
    paisley,
    spiny_fin,
    with_head,
)
from tools.drawing.toolkit.bands import bars, comb, pearls, plumage, scales, solid, teeth
from tools.drawing.toolkit.curves import (
    LEFT,
    RIGHT,
    SIDES,
    arc,
    heading_at,
    point_at,
    section,
    spline,
)
from tools.drawing.toolkit.dragon import dragon_body, dragon_head, dragon_legs, flame_tail
from tools.drawing.toolkit.figure import Figure, joined, placed, stacked
from tools.drawing.toolkit.fills import garden
from tools.drawing.toolkit.pen import Wax, crescent, disc, hook, teardrop, union
from tools.drawing.toolkit.ribbon import along
from tools.drawing.toolkit.trim import fringe, pierced_rim, rimmed

_DRAGON = (0.8, 1, 1, 0.95, 0.8, 0.58, 0.26)
_DRAGON_BACK = (solid, 0.5), (plumage, 9), (solid, 1.6)
_BIRD_FISH = (
    (solid, 0.9), (teeth, 0.6), (solid, 0.2), (pearls, 0.55), (solid, 0.2), (scales, 5),
    (solid, 0.2), (bars, 0.8), (solid, 0.4),
)  # fmt: skip


def centipede_dragon() -> Figure:
    course = spline(
        108 + 24j, 86 + 0j, 70 - 31j, 34 - 38j, 10 - 6j, -8 + 40j, -46 + 52j, -70 + 18j, -88 - 14j,
        -120 - 10j, -136 + 24j,
    )  # fmt: skip
    return _dragon(course, 19.5, tail=56, head=dragon_head().placed(114 + 27j, 2))


def curled_dragon() -> Figure:
    course = spline(
        22 + 42j, -18 + 60j, -66 + 44j, -84 - 8j, -56 - 66j, 4 - 86j, 58 - 68j, 86 - 30j
    )
    return _dragon(course, 20, tail=58, head=dragon_head().placed(34 + 48j, -8))


def _dragon(course: Curve, half_width: float, tail: float, head: Figure) -> Figure:
    ribbon = along(course, half_width, _DRAGON)
    legs = dragon_legs(section(ribbon.left, 0.14, 0.84), 27)
    return stacked(joined(legs, flame_tail(course, tail)), dragon_body(ribbon, *_DRAGON_BACK), head)


def bird_fish() -> Figure:
    spine = spline(124 + 14j, 76 - 4j, 10 - 18j, -46 - 10j, -82 + 7j)
    wing = fan(arc(26 + 6j, 74 + 22j), spline(-44 + 46j, -30 + 74j, 22 + 83j), 5, 9, -0.17, True)
    fins = (
        fan(arc(52 - 40j, 76 - 34j), arc(4 - 83j, 58 - 84j), 3, 7, bend=0.16),
        fan(arc(-26 - 34j, -2 - 48j), arc(-84 - 52j, -48 - 82j, -0.1), 3, 6.5, bend=0.16),
    )
    return _bird_fish(spine, 40, joined(wing, fins, fish_tail(spine, 76)), 126 + 16j, 8)


def curled_bird_fish() -> Figure:
    spine = spline(66 + 50j, 16 + 68j, -44 + 46j, -62 - 10j, -34 - 56j, 4 - 66j)
    edge = along(spine, 34, FISH).right
    wing = fan(arc(-24 + 20j, 8 + 40j), spline(-6 - 28j, 26 - 22j, 54 + 2j), 4, 8.5, -0.15, True)
    behind = joined(wing, spiny_fin(section(edge, 0.3, 0.86), 16, RIGHT), fish_tail(spine, 80))
    return _bird_fish(spine, 34, behind, 68 + 49j, -24)


def _bird_fish(
    spine: Curve, half_width: float, behind: Figure, at: complex, angle: float
) -> Figure:
    """Draw a bird-fish, with its head in line with its body. On a neck it makes a hen."""
    ribbon = along(spine, half_width, (0.36, 0.66, 0.94, 1, 0.94, 0.78, 0.56, 0.36, 0.24))
    plumes = union(
        hook(spline(-2 + 14j, -8 + 30j, -24 + 42j), 8, LEFT, 5.5),
        hook(spline(3 + 14j, 5 + 28j, 13 + 38j), 6.5, RIGHT, 4.2),
    )
    creature = with_head(ribbon.banded(*_BIRD_FISH, blunt=5), bird_head(17, 41).placed(at, angle))
    return joined(stacked(behind, creature), placed(plumes, at, angle))


def shrimp() -> Figure:
    back = spline(34 + 22j, -20 + 42j, -78 + 38j, -116 + 6j, -106 - 34j, -74 - 48j)
    feelers = (
        hook(
            spline(112 + 22j, 108 + 54j, 56 + 76j, -40 + 82j, -112 + 76j, -160 + 60j), 8, LEFT, 4.6
        ),
        hook(spline(118 + 16j, 146 + 36j, 160 + 66j), 13, LEFT, 4),
    )
    claws = (
        _claw(spline(68 - 14j, 84 - 30j, 108 - 30j), 46),
        _claw(spline(52 - 16j, 52 - 46j, 66 - 60j), 40),
        *(
            _leg(complex(x, y), 74 - abs(x) / 2)
            for x, y in ((36, -12), (20, -6), (4, -1), (-12, 3))
        ),
    )
    return _shrimp(back, spline(140 + 14j, 96 + 6j, 46 + 14j), joined(feelers, claws))


def curled_shrimp() -> Figure:
    back = spline(4 + 62j, -44 + 56j, -76 + 14j, -70 - 42j, -30 - 76j, 12 - 82j)
    feelers = (
        hook(spline(80 + 46j, 78 + 76j, 30 + 110j, -40 + 108j, -92 + 72j, -112 + 30j), 6, LEFT, 4),
        hook(spline(88 + 34j, 112 + 8j, 108 - 36j), 12, RIGHT, 4),
    )
    claws = (
        _claw(spline(52 + 30j, 52 + 12j, 56 - 2j), 42),
        *(_leg(complex(x, y), 66) for x, y in ((30, 34), (15, 34), (0, 34))),
    )
    return _shrimp(back, spline(104 + 28j, 64 + 50j, 16 + 60j), joined(feelers, claws))


def _shrimp(back: Curve, snout: Curve, limbs: Figure) -> Figure:
    """Draw a shrimp.

    `back` runs from the carapace to the tail, and `snout` from its point to the carapace.
    """
    body = along(back, 28, (1, 0.92, 0.74, 0.54, 0.36, 0.22), bow=0.4)
    shell = body.banded(*[(solid, 0.9), (comb, 1)] * 6, (solid, 1), blunt=4)
    swimmerets = fringe(section(body.left, 0.24, 0.6), 20, LEFT, lean=-0.5, pitch=9, width=5.6)
    tail = fan(arc(-2j, 2j), arc(polar(54, -42), polar(54, 42), -0.22), 4, 9, 0, combed=True)
    carapace = rimmed(paisley(snout, 32), (pierced_rim, 8), fill=garden)
    eye_at = point_at(snout, 0.42) + polar(25, heading_at(snout, 0.42) - 90)
    stalked_eye = teardrop(arc(point_at(snout, 0.55), eye_at), 12) - disc(eye_at, 2.6)
    tail = tail.placed(point_at(back, 0.98), heading_at(back, 1))
    return stacked(joined(tail, limbs, swimmerets, stalked_eye), shell, carapace)


def _leg(hip: complex, length: float) -> Wax:
    """Draw a long, jointed leg. With only short ones, a shrimp is a grub."""
    knee, foot = hip + length * (-0.2 - 0.5j), hip + length * (0.04 - 0.98j)
    return crescent(arc(hip, knee, 0.06), 6.5, tip=3.6) | teardrop(arc(foot, knee, 0.1), 5.4, 2.4)


def _claw(arm: Curve, length: float) -> Figure:
    hand = paisley(arc(0, 0.36 * length), 0.23 * length)
    fingers = (
        crescent(
            arc(length * (0.36 + 0.1j * side), length * (1 + 0.04j * side), 0.24 * side), 9, 0.3
        )
        for side in SIDES
    )
    pincer = union(hand, fingers)
    claw = Figure(pincer - teardrop(arc(0.2 * length, 0.4 * length), 5), pincer)
    return joined(crescent(arm, 8.5, tip=4.4), claw.placed(arm[-1], heading_at(arm, 1)))
