"""Curled birds, each in a pose of its own. Each fits a disc of radius 120."""

from patterns.geometry.curves import polar
from tools.drawing.motifs.bird import profile, spread
from tools.drawing.toolkit.anatomy import (
    VEINED,
    bird_head,
    crest,
    fan,
    flowered,
    leg,
    paisley,
    plume,
    with_head,
)
from tools.drawing.toolkit.bands import slit, solid
from tools.drawing.toolkit.botany import ribbed_leaf, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, SIDES, arc, section, spline
from tools.drawing.toolkit.figure import Figure, joined, layered, stacked
from tools.drawing.toolkit.fills import corolla, target
from tools.drawing.toolkit.pen import NOTHING, crescent, disc, hook, pin, teardrop, union
from tools.drawing.toolkit.ribbon import along, between, petal
from tools.drawing.toolkit.trim import plain_rim, rimmed

_BROODY = (0.3, 0.3, 0.5, 0.95, 1, 0.7, 0.16)
_WOVEN = (0, 0.8, 1, 0.8, 0)


def raised_wing(
    edge: tuple[complex, ...], tips: tuple[complex, ...], count: int, bend: float
) -> Figure:
    """Draw a wing with its leading edge from the shoulder, and flight feathers out to `tips`."""
    arm = spline(*edge)
    flights = fan(section(arm, 0.05, 0.7), spline(*tips), count, 8, bend, combed=True)
    return stacked(flights, flowered(paisley(arm[::-1], 17)))


def flying_phoenix() -> Figure:
    """Draw a phoenix that rises on spread wings and looks back, its tail swept round below."""
    spine = spline(46 + 78j, 60 + 58j, 46 + 30j, 14 + 8j, -14 - 12j, -30 - 34j)
    body = along(spine, 23, (0.42, 0.42, 0.8, 1, 0.76, 0.24)).banded(*profile.PHOENIX)
    wings = (
        raised_wing(
            (8 + 28j, -8 + 58j, -14 + 88j, -36 + 112j), (-68 + 8j, -98 + 42j, -76 + 90j), 6, -0.08
        ),
        raised_wing(
            (42 + 4j, 72 + 2j, 98 + 10j, 118 + 2j), (34 - 46j, 72 - 52j, 108 - 34j), 5, 0.08
        ),
    )
    tail = stacked(
        plume(spline(-26 - 26j, -56 - 44j, -88 - 42j, -112 - 20j), 11, 10, RIGHT, *VEINED),
        plume(spline(-26 - 26j, -40 - 58j, -46 - 86j, -60 - 98j), 11, 9, RIGHT, *VEINED),
        profile.flame_feather(spline(-28 - 28j, -20 - 64j, 6 - 88j, 42 - 88j), 88 - 76j),
    )
    head = bird_head(13, 32).placed(44 + 82j, 4, flip=True)
    crown = hook(spline(48 + 92j, 64 + 96j, 82 + 82j, 90 + 60j), 8, RIGHT, 6)
    return joined(stacked(tail, *wings, with_head(body, head)), crown)


def perched_bird() -> Figure:
    """Draw a long-tailed bird on a flowering branch."""
    body = between(
        (44 + 80j, 22 + 84j), (50 + 60j, 18 + 62j), (60 + 26j, 2 + 52j), (34 - 12j, -18 + 32j),
        (-8 - 20j, -34 + 10j), (-44 - 14j, -47 - 8j),
    )  # fmt: skip
    wing = paisley(spline(-62 + 20j, -24 + 18j, 10 + 28j), 21)
    tail = stacked(
        plume(spline(-36 - 4j, -72 - 4j, -98 + 16j, -100 + 46j), 10, 12, RIGHT),
        plume(spline(-34 - 8j, -44 - 48j, -28 - 88j, 6 - 112j), 11, 11, LEFT, *VEINED),
        plume(spline(-36 - 6j, -68 - 30j, -78 - 62j, -62 - 94j), 12, 9, LEFT, *VEINED),
    )
    branch = joined(
        crescent(spline(-14 - 50j, 30 - 40j, 76 - 30j, 100 + 0j, 92 + 44j), 8, 0.25, 2.6),
        leg(8 - 16j, 10 - 36j, 10) | leg(28 - 12j, 34 - 32j, 10),
        ribbed_leaf(20 - 44j, 44 - 104j, 12, -0.14),
        white_leaf(82 - 28j, 116 - 30j, 7),
    )
    head = bird_head(13.5, 33).placed(33 + 84j, -4)
    bird = with_head(body.banded(*profile.COURTING, under=wing), head)
    flowers = (
        corolla(72 - 56j, 21),
        corolla(96 + 10j, 16),
        corolla(90 + 52j, 12),
        corolla(-42 + 72j, 19),
    )
    return joined(
        stacked(branch, tail, bird, flowered(wing), flowers), crest(33 + 84j, 110, 190, 33, 4)
    )


def crowing_rooster() -> Figure:
    body = between(
        (66 + 72j, 44 + 82j), (70 + 48j, 32 + 56j), (90 + 6j, 22 + 24j), (70 - 44j, 8 + 4j),
        (18 - 62j, -6 + 4j), (-26 - 24j, -20 + 12j),
    )  # fmt: skip
    sickles = (
        (spline(-12 - 20j, -40 - 24j, -54 - 54j, -42 - 96j), 9, [(slit, 1)]),
        (spline(-12 - 12j, -50 + 0j, -80 - 36j, -76 - 88j), 11, VEINED),
        (spline(-10 - 4j, -42 + 34j, -92 + 18j, -108 - 50j), 13, profile.SICKLE),
        (spline(-6 - 2j, -22 + 58j, -72 + 74j, -116 + 22j), 14, VEINED),
        (spline(-4 + 0j, 2 + 58j, -22 + 98j, -66 + 98j), 11, profile.SICKLE),
    )
    tail = stacked(along(course, width).banded(*bands) for course, width, bands in sickles)
    at = 56 + 76j
    head = bird_head(13.5, 32).placed(at, 24)
    beak = crescent(arc(at + 8 - 5j, at + 31 - 3j), 6, 0.2)
    points = (arc(at, at + polar(29, angle), -0.1) for angle in range(72, 190, 27))
    wattles = teardrop(arc(at + 10 - 6j, at + 26 - 24j, 0.1), 12)
    legs = leg(24 - 58j, 14 - 100j, 16) | leg(52 - 52j, 62 - 86j, 16)
    behind = joined(tail, legs, wattles, union(teardrop(point, 11) for point in points))
    return joined(stacked(behind, with_head(body.banded(*profile.ROOSTER, blunt=3), head)), beak)


def brooding_jiyu() -> Figure:
    """Draw the Jiyu bird on its nest, bending over the Butterfly Mother's eggs."""
    body = along(spline(74 + 46j, 48 + 56j, 30 + 26j, 8 - 14j, -40 - 20j, -80 + 10j), 35, _BROODY)
    wing = paisley(spline(-62 + 22j, -34 + 2j, -6 - 6j), 21)
    tail = stacked(
        plume(spline(-72 + 2j, -98 + 14j, -108 + 40j), 9, 9, RIGHT),
        plume(spline(-74 + 4j, -70 + 44j, -52 + 66j, -28 + 70j), 10, 11, RIGHT),
        plume(spline(-74 + 4j, -84 + 54j, -58 + 96j, -14 + 112j), 12, 11, RIGHT, *VEINED),
    )
    eggs = [
        rimmed(disc(at, 14), (plain_rim, 2.4), fill=target) for at in (74 - 16j, 88 - 38j, 58 - 42j)
    ]
    twigs = spline(-104 - 24j, -66 - 58j, -70j, 62 - 68j, 108 - 44j)
    nest = stacked(
        along(0.74 * twigs - 42j, 12, _WOVEN).banded(*profile.BARRED),
        along(twigs[::-1], 15, _WOVEN).banded(*profile.BARRED),
    )
    bird = with_head(
        body.banded(*profile.JIYU, under=wing), bird_head(14, 35).placed(76 + 44j, -48)
    )
    return joined(stacked(tail, bird, flowered(wing), eggs, nest), crest(76 + 44j, 40, 110, 33, 4))


def displaying_peacock() -> Figure:
    """Draw a peacock whose train stands round it in an arch, clear of its head and breast."""
    # The lowest come first, so that the train is the same on both sides.
    turns = [90 + side * turn for turn in (105, 84, 63, 42, 21) for side in SIDES]
    train = [spread.eyed_feather(polar(14, turn), polar(122, turn)) for turn in [*turns, 90]]
    # A last pair springs from behind the body, so that the train is seen to be its own.
    train[:0] = [spread.eyed_feather(-16j, polar(122, 90 + side * 124)) for side in SIDES]
    coverts = [
        petal(polar(20, turn), polar(66, turn), 8.4).banded((solid, 1))
        for turn in range(-15, 196, 21)
    ]
    wing = paisley(spline(-52 - 86j, -26 - 76j, -4 - 62j), 19)
    body = between(
        (10 + 12j, -9 + 15j), (8 - 8j, -11 - 7j), (28 - 38j, -11 - 28j), (29 - 78j, -20 - 47j),
        (-8 - 96j, -29 - 68j), (-50 - 90j, -50 - 84j),
    ).banded(*spread.PEACOCK, under=wing)  # fmt: skip
    bird = stacked(with_head(body, bird_head(12, 31).placed(1 + 14j, -6)), flowered(wing))
    aigrette = union(pin(arc(-1 + 22j, 18j + polar(23, at), -0.1), 3.2) for at in (78, 106, 134))
    legs = leg(-4 - 94j, -10 - 110j, toes=10) | leg(16 - 90j, 24 - 107j, toes=10)
    arch = stacked(*train, *coverts, Figure(NOTHING, disc(7j, 43)))
    return layered(arch, joined(bird, legs, aigrette), gap=4.5)
