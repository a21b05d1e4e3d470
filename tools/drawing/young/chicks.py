"""A mother bird among her chicks, and a bird on the wing. Both face right."""

import numpy as np

from patterns.geometry.curves import polar
from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import arc, circle, section, spline
from tools.drawing.toolkit.figure import Figure, joined, mirrored, placed, stacked
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    disc,
    filleted,
    line,
    polygon,
    rounded,
    stroke,
    teardrop,
    union,
)
from tools.drawing.young.features import (
    CUT,
    beads,
    bright_eye,
    collared,
    cut,
    daisy,
    egg,
    laid,
    lined,
)
from tools.drawing.young.plumage import Plumage


def _beak(length: float, gape: float = 0) -> Wax:
    """Draw a beak that points right from the origin, open by an angle."""
    half = 0.3 * length + 2.1
    upper = contour((-3 + 1j * half, 0.5 * length + 0.56j * half), (length,), (-3 - 1j,)).buffer(
        0.7
    )
    lower = polygon([-3 + 1j, length - gape / 20, -3 - 1j * half]).buffer(0.7)
    return placed(upper, 0, gape / 2) | placed(lower, 0, -gape / 2)


def _leg(hip: complex, ankle: complex, heading: float, toe: float, weight: float) -> Wax:
    toes = (line([ankle, ankle + polar(toe, heading + turn)], weight) for turn in (8, -42, -165))
    return union(line([hip, ankle], weight), toes)


def _chick(head: complex, looking: float, gape: float, stride: float, wing: complex) -> Figure:
    """Draw a chick about the origin, with its head and the tip of its wing at these points."""
    way = polar(1, looking)
    down = filleted(
        union(egg(0, 19, 16), disc(head, 13.5), paisley(arc(-26 + 11j, -6, -0.1), 12)), 9
    )
    legs = (
        _leg(-3 - 14j, -3 - stride - 25j + 0.35j * stride, -5 * stride, 5.5, 0.95),
        _leg(5 - 14j, 5 + stride - 25j + 0.2j * stride, 4 * stride, 5.5, 0.95),
    )
    tuft = (
        teardrop(arc(head + 12j * way, head + way * polar(19.5, turn), -0.1), 3.8, 1.8)
        for turn in (88, 112)
    )
    trim = union(legs, tuft, placed(_beak(10, gape), head + 14 * way, looking)) - down.buffer(-1)
    marks = disc(head + way * (3.6 + 2j), 2.6), teardrop(arc(wing, -1 - 3j, -0.2), 10, 2)
    return joined(trim, lined(down, marks))


def _heart(at: complex, angle: float, size: float) -> Wax:
    lobes = mirrored(
        (disc(size * (0.46 + 0.3j), 0.52 * size) | disc(-0.85j * size, 0.8)).convex_hull
    )
    return placed(lobes, at, angle)


def _grass(at: complex) -> Wax:
    blades = ((48, 12), (90, 15), (132, 12))
    return union(
        teardrop(arc(at + polar(3, turn), at + polar(tip, turn)), 4.8) for turn, tip in blades
    )


def _folded_wing() -> Figure:
    wing = rounded(paisley(arc(-43 + 1j, 6 - 17j, -0.17), 18), 1.2)
    return cut(wing, daisy(7 - 17j, 14), disc(-13 - 16.5j, 3), disc(-22 - 13j, 2))


def _mother(plumage: Plumage) -> Figure:
    head = 52 + 48j
    trunk = contour(
        (-72 + 32j, -48 + 17j, -16 + 13j, 12 + 20j, 30 + 44j),
        (66 + 36j, 71 + 6j, 62 - 26j, 34 - 51j, -6 - 57j, -46 - 43j, -68 - 8j),
    )
    body = filleted(rounded(trunk, 5) | disc(head, 28), 22)
    breast = beads(spline(59 - 4j, 50 - 26j, 28 - 43j, -2 - 48j, -26 - 43j), 9.4, 2.3)
    face = bright_eye(head + 10 + 4j, 7.8), daisy(head - 8 - 7j, 9.6, 5)
    legs = _leg(-8 - 54j, -16 - 75j, -14, 10, 1.4) | _leg(16 - 54j, 24 - 75j, 12, 10, 1.4)
    trim = union(
        placed(plumage.crest(), head + polar(30, 100), 4),
        placed(_beak(plumage.beak), head + polar(30, -12), -18),
    )
    feathered = collared(body, circle(head + 4 + 8j, 44, 190, 320), *face, breast)
    bird = joined(feathered, legs - body.buffer(-1), rounded(trim - body.buffer(2), 0.8))
    return laid(stacked(plumage.tail().placed(-63 + 21j, 34), bird), _folded_wing())


def family(plumage: Plumage) -> Figure:
    """Draw a mother. One chick sings on her back, one greets her, and one runs to catch up."""
    return joined(
        _mother(plumage),
        _chick(8 + 15j, 30, 44, 2, -13 + 3j).placed(-13 + 44j),
        _grass(54 - 78j),
        _grass(-50 - 80j),
        _heart(8 + 90j, 8, 8),
        _chick(8 + 15j, 34, 40, 3, -13 + 4j).placed(103 - 48j, 0, True),
        _chick(12 + 12j, 8, 0, 7, -13 + 4j).placed(-96 - 54j, -6),
    )


def _spread_wing(*tips: complex, width: float) -> Figure:
    """Draw a wing from the origin. Its quills curve back to these tips, the longest first."""
    quills = [arc(-5 * index, tip, -0.2 + 0.035 * index) for index, tip in enumerate(tips)]
    web = polygon(np.concatenate([quills[0], [0.86 * tip for tip in tips], quills[-1][::-1]]))
    wing = union(web, (stroke(quill, np.linspace(20, width, len(quill))) for quill in quills))
    drops = (teardrop(section(quill, 0.56, 0.99), 0.42 * width, 2) for quill in quills)
    return cut(filleted(wing, 0.8), drops)


def flying(plumage: Plumage) -> Figure:
    """Draw a bird with both wings up, which carries a flower."""
    head = 54 + 12j
    trunk = contour(
        (-56 - 2j, -26 - 1j, 4 + 3j, 36 + 14j), (68 + 0j, 52 - 23j, 24 - 37j, -8 - 36j, -36 - 22j)
    )
    body = filleted(rounded(trunk, 3) | disc(head, 23), 16)
    near = _spread_wing(-58 + 82j, -61 + 63j, -59 + 44j, -52 + 26j, width=15).placed(8 + 2j)
    far = _spread_wing(-34 + 74j, -42 + 58j, width=14).placed(14 + 8j, -25)
    mass = filleted(body | near.silhouette, 2.5)
    cuts = (
        near.silhouette - near.wax,
        bright_eye(head + 7 + 4j, 7.2),
        beads(circle(head + 6 + 4j, 29, 200, 262), 8.4, 2.4),
        beads(arc(6 + 32j, -21 + 11j, -0.12), 8.4, 2.4),
        daisy(0 - 15j, 14),
        disc(-22 - 14j, 3.2),
        disc(-32 - 11j, 2.2),
    )
    trim = union(
        placed(plumage.crest(), head + polar(25, 76), -18),
        placed(_beak(plumage.beak), head + polar(26, -6), -6),
    )
    flower = line(spline(88 + 8j, 91 - 4j, 89 - 20j)) | daisy(86 - 32j, 15, 5)
    tail = plumage.tail().scaled(0.9).placed(-48 - 9j, 110)
    behind = Figure(rounded(far.wax - mass.buffer(CUT), 1), far.silhouette)
    return joined(
        stacked(tail, cut(mass, cuts)), behind, rounded(trim - body.buffer(2), 0.8), flower
    )
