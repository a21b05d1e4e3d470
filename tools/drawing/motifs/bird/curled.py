"""Birds drawn round, with the tail over the head. Each fits a disc of radius 120."""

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
from tools.drawing.toolkit.bands import slit, streaks
from tools.drawing.toolkit.curves import LEFT, RIGHT, SIDES, arc, section, spline
from tools.drawing.toolkit.figure import Figure, Part, joined, layered, stacked
from tools.drawing.toolkit.fills import corolla, target, whorl
from tools.drawing.toolkit.pen import crescent, hook, teardrop, union
from tools.drawing.toolkit.ribbon import QUILL, along, between, leaf
from tools.drawing.toolkit.trim import combed_rim, pierced_rim, rimmed

_HEAD = 46 + 26j
_BODY = between(
    (57 + 22j, 35 + 26j), (60 + 0j, 35 + 0j), (78 - 30j, 32 - 20j), (60 - 72j, 18 - 34j),
    (10 - 92j, -4 - 40j), (-44 - 80j, -34 - 42j), (-78 - 44j, -73 - 40j),
)  # fmt: skip
_WING = paisley(spline(-40 + 2j, -20 - 26j, 10 - 36j), 21)
_OUTER = spline(-64 - 54j, -102 - 10j, -88 + 58j, -32 + 101j, 42 + 98j, 94 + 56j, 112 + 4j)
_INNER = spline(-62 - 50j, -77 + 0j, -58 + 52j, -14 + 76j, 30 + 76j, 70 + 58j)


def _bird(tail: Part, body: Figure, *in_front: Figure, looking_back: bool = False) -> Figure:
    head = bird_head(13, 32).placed(_HEAD, 10 if looking_back else -6, flip=looking_back)
    legs = leg(16 - 88j, 10 - 104j, toes=11) | leg(42 - 80j, 50 - 94j, toes=11)
    return stacked(joined(tail, legs), with_head(body, head), in_front)


def _pinions(combed: bool = False) -> Figure:
    tips = spline(-56 + 10j, -42 + 42j, -4 + 52j)
    return fan(arc(-16 - 30j, 12 - 26j), tips, 4, 8.5, bend=-0.15, combed=combed)


def pheasant() -> Figure:
    tail = stacked(
        along(_INNER, 10, QUILL).banded(*profile.BARRED),
        along(_OUTER, 13, QUILL).banded(*profile.BARRED),
    )
    wing = rimmed(_WING, (combed_rim, 9), fill=whorl)
    bird = _bird(tail, _BODY.banded(*profile.PHEASANT), _pinions(), wing)
    return joined(bird, crest(_HEAD, 94, 166, 30, 4), corolla(98 - 28j, 14))


def phoenix() -> Figure:
    tail = joined(
        profile.flame_feather(section(_OUTER, 0, 0.76) * 0.96, 114 + 6j),
        profile.flame_feather(section(_INNER, 0, 0.52) * 0.9, 18 + 72j),
    )
    wing = rimmed(_WING, (pierced_rim, 7.4), fill=target)
    body = _BODY.banded(*profile.PHOENIX, under=_WING)
    crown = hook(spline(48 + 37j, 62 + 42j, 78 + 32j, 84 + 12j), 8, RIGHT, 6)
    return joined(_bird(tail, body, wing, looking_back=True), crown)


def swallow() -> Figure:
    body = along(arc(80, -44), 25, (0.56, 0.9, 1, 0.86, 0.55, 0.16)).banded(
        *spread.SWALLOW, blunt=3
    )
    wing = spread.scythe_wing(
        spline(44 + 10j, 52 + 58j, 10 + 102j, -74 + 92j),
        spline(-62 + 76j, -30 + 52j, -6 + 24j),
        7,
        LEFT,
    )
    fork = plume(spline(-34, -66 + 12j, -90 + 30j, -100 + 52j), 9, 9, RIGHT, (streaks, 1))
    half = joined(wing, fork)
    middle = leaf(-40, -118, 7, profile=QUILL).silhouette
    behind = stacked(middle, joined(half, half.placed(0, 180, flip=True)))
    return stacked(behind, with_head(body, bird_head(15.5, 37).placed(82, 6))).placed(0, 35)


def courting_bird() -> Figure:
    tail = stacked(
        plume(section(_INNER, 0, 0.62), 9, 12, RIGHT),
        plume(section(_OUTER, 0, 0.88), 14, 15, RIGHT, *VEINED),
    )
    bird = _bird(tail, _BODY.banded(*profile.COURTING, under=_WING), flowered(_WING))
    return joined(bird, crest(_HEAD, 84, 160, 31, 4), corolla(-12 + 22j, 16, 6))


def peacock() -> Figure:
    root = -30j
    # The lowest come first, so that the train is the same on both sides.
    turns = [90 + side * turn for turn in (124, 99, 74, 49, 24.5) for side in SIDES]
    train = [spread.eyed_feather(root, polar(118, turn)) for turn in [*turns, 90]]
    wing = paisley(spline(-52 - 84j, -26 - 74j, -4 - 60j), 19)
    body = between(
        (24 + 22j, 4 + 26j), (20 + 0j, 0 + 2j), (34 - 34j, -6 - 24j), (30 - 76j, -18 - 44j),
        (-8 - 94j, -32 - 60j), (-50 - 88j, -50 - 82j),
    ).banded(*spread.PEACOCK, under=wing)  # fmt: skip
    bird = stacked(with_head(body, bird_head(12, 31).placed(14 + 26j, -6)), flowered(wing))
    legs = leg(-4 - 92j, -10 - 106j, toes=10) | leg(16 - 88j, 24 - 103j, toes=10)
    return layered(stacked(train), joined(bird, legs), gap=4.5)


def crane() -> Figure:
    neck = spline(52 + 50j, 30 + 44j, 36 + 14j, 56 - 20j, 32 - 54j, -12 - 60j, -52 - 52j)
    wing = spread.crane_wing(
        spline(4 - 36j, -22 + 4j, -20 + 54j, 14 + 96j, 66 + 97j),
        spline(-102 - 40j, -114 + 24j, -76 + 90j, -8 + 117j),
        8,
    )
    tail = plume(spline(-30 - 58j, -58 - 70j, -82 - 66j), 7, 8, RIGHT)
    legs = spread.stilt(14 - 72j, -6 - 98j, -38 - 100j) | spread.stilt(32 - 66j, 72 - 74j, 52 - 96j)
    return spread.crane_on(neck, joined(tail, legs), wing, -14)


def rooster() -> Figure:
    tail = stacked(
        along(spline(-56 - 50j, -52 - 6j, -30 + 26j, 4 + 36j), 8).banded((slit, 1)),
        along(section(_INNER, 0, 0.8), 10).banded((slit, 1)),
        along(_OUTER, 13).banded(*profile.SICKLE),
    )
    points = (
        arc(_HEAD - 3 + 3j, _HEAD - 4 + polar(27, angle), -0.1) for angle in range(56, 170, 26)
    )
    wattles = teardrop(arc(_HEAD + 11 - 7j, _HEAD + 27 - 26j, 0.1), 11)
    dressed = joined(tail, union(teardrop(point, 9) for point in points), wattles)
    return _bird(dressed, _BODY.banded(*profile.ROOSTER, blunt=3))


def jiyu_bird() -> Figure:
    tail = stacked(
        plume(section(_INNER, 0, 0.36), 8, 11, RIGHT),
        plume(section(_OUTER, 0, 0.9), 13, 14, RIGHT, *VEINED),
    )
    stem = spline(_HEAD + 10j, 36 + 62j, 4 + 68j, -20 + 50j)
    shoots = hook(spline(30 + 65j, 14 + 48j, 12 + 28j), 9, RIGHT, 4), crescent(stem, 5)
    bird = _bird(tail, _BODY.banded(*profile.JIYU, under=_WING), flowered(_WING))
    return joined(bird, stacked(joined(shoots), corolla(-30 + 44j, 17, 6)))
