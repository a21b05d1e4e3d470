"""The young of the creatures that are no bird, fish or insect: dragon, shrimp and frog."""

from patterns.geometry.curves import polar, spaced
from tools.drawing.redrawn.kindly_dragon import crest, leg, smiling_head, tuft
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import arc, point_at, section, spline
from tools.drawing.toolkit.figure import Figure, mirrored
from tools.drawing.toolkit.pen import Wax, box, disc, dots, filleted, line, rounded, union
from tools.drawing.toolkit.ribbon import along
from tools.drawing.young.features import bow, bright_eye, cut, daisy, egg, feather, laid


def dragon() -> Figure:
    course = spline(
        22 + 24j, 18 - 2j, 16 - 28j, -4 - 42j, -24 - 30j, -38 - 14j, -56 - 20j, -72 - 20j, -80 - 8j
    )  # fmt: skip
    ribbon = along(course, 12, (0.85, 1, 1, 0.9, 0.7, 0.3))
    spots = dots(spaced(section(course, 0.16, 0.76), 11), 3)
    legs = (
        leg(18 - 24j, 36 - 32j, 48 - 28j),
        leg(2 - 42j, 8 - 57j, 20 - 57j),
        leg(-38 - 16j, -46 - 34j, -44 - 44j),
    )
    body = cut(filleted(union(ribbon.silhouette, legs, tuft(course)), 1), spots)
    return laid(
        crest(section(ribbon.right, 0.5, 0.8), 12, 13), body, smiling_head().placed(22 + 28j)
    )


def shrimp() -> Figure:
    back = spline(34 + 12j, -8 + 20j, -42 + 0j, -44 - 30j, -22 - 44j)
    plates = [
        cut(disc(at, radius), disc(at + polar(0.45 * radius, turn), 3.2))
        for share, radius, turn in (
            (1, 10, 270),
            (0.86, 14, 230),
            (0.7, 18, 190),
            (0.52, 22, 160),
            (0.32, 25, 130),
        )
        for at in [point_at(back, share)]
    ]
    tail = laid(feather(-22 - 44j, -10 - 44j, tip, width=14) for tip in (4 - 32j, 4 - 56j))
    legs = union(line(arc(x + 0j, x + 5 - 26j, -0.2), 1.6) for x in (-4, 8, 20, 32))
    feelers = (
        line(spline(60 + 28j, 56 + 54j, 10 + 64j, -40 + 50j), 1.3),
        line(spline(62 + 26j, 76 + 50j, 56 + 70j, 30 + 74j), 1.3),
    )
    face = cut(
        paisley(arc(86 + 22j, 26 + 14j), 28), bright_eye(40 + 22j), bow(34 + 4j, 58 + 10j, -0.3)
    )
    return laid(union(legs, feelers), tail, plates, face)


def froglet() -> Figure:
    """Draw a frog that sits facing us, with a flower on its belly."""
    toes = union(dots([50 - 52j, 57 - 45j, 41 - 53j], 5), line([34 - 44j, 50 - 46j], 4.6))
    haunch = cut(filleted(egg(39 - 22j, 16, 24, -28) | toes, 2), dots([46 - 14j, 42 - 27j], 3.2))
    paw = dots([8 - 51j, 16 - 54j, 24 - 51j], 4.8) | disc(16 - 45j, 8)
    belly = cut(filleted(egg(-18j, 30, 31) | mirrored(paw), 2), daisy(-25j, 16))
    return laid(haunch.mirrored(), belly, _frog_face(bow(-24 + 19j, 24 + 19j, -0.24, 5)))


def _frog_face(mouth: Wax) -> Figure:
    skull = filleted(egg(20j, 42, 25) | mirrored(disc(22 + 42j, 15)), 4)
    eyes = bright_eye(22 + 43j, 8.6), bright_eye(-22 + 43j, 8.6)
    return cut(skull, eyes, mouth, mirrored(disc(5 + 27j, 1.8)))


def leaping_frog() -> Figure:
    """Draw a frog that jumps for joy, facing us, with its arms flung up."""

    def limb(*points: complex) -> Wax:
        way = (points[-1] - points[-2]) / abs(points[-1] - points[-2])
        toes = [points[-1] + way * toe for toe in (4 + 8j, 9.5, 4 - 8j)]
        return union(line(points, 4), disc(points[-1], 6.4), dots(toes, 4.2))

    thigh = (disc(18 - 34j, 12) | disc(42 - 34j, 7.5)).convex_hull
    haunch = cut(filleted(thigh | limb(42 - 34j, 32 - 54j, 42 - 62j), 2), disc(33 - 33j, 2.8))
    arm = limb(*spline(18 - 12j, 42 - 6j, 58 + 12j))
    belly = cut(filleted(egg(-19j, 26, 29) | mirrored(arm), 4), daisy(-26j, 15))
    laugh = egg(20j, 19, 16) & box(-20, 0, 20, 18)
    return laid(haunch.mirrored(), belly, _frog_face(rounded(laugh, 2)))
