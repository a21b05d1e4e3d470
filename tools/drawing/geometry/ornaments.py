"""Eight ornaments after drum faces and cross-stitch. Each fills a disc about the origin.

The line is the same at any radius, so a larger ornament gains bands and not weight.
"""

from itertools import combinations_with_replacement, product
from math import pi

from patterns.geometry.curves import polar
from tools.drawing.geometry.lines import (
    LINE,
    ROOT_2,
    SPACE,
    edged,
    eightfold,
    inset,
    key,
    lozenge,
    nested,
    octagon,
    square,
    star,
)
from tools.drawing.toolkit.figure import Figure, around, placed
from tools.drawing.toolkit.pen import NOTHING, Wax, box, disc, polygon, union

_MIDDLING, _LARGE = 70, 135
"""The radii from which an ornament has one more band, and two."""
_FRAMED = 90
"""The radius from which a fret has room for a line round it."""
_STEP = LINE + SPACE
_CHARTS = (
    (_LARGE, (20, 4, (0, 1, 2, 4, 6))),
    (_MIDDLING, (13, 3, (0, 1, 2))),
    (46, (9, 2, (0, 1))),
    (0, (6, 2, ())),
)
"""From a radius up: the stitches from middle to tip, those along a petal, and the hem's rows."""


def eight_pointed_star(radius: float) -> Figure:
    """Eight equal lozenges in an octagon, with a square in each notch between their tips."""
    bold = LINE + 0.03 * radius
    frame, reach = edged(octagon(radius), bold), 0.924 * radius - bold - SPACE - 0.02 * radius
    side, seam = reach / 1.707, SPACE / 2.4 + radius / 200
    left, right = polar(side, 90), polar(side, 45)
    petal = inset(polygon([0, right, left + right, left]), seam)
    if radius > _MIDDLING:
        petal -= edged(inset(petal, 0.138 * side), 0.09 * side)
    half = (reach - side) / 2
    gem = inset(lozenge(half, 1j * (side + half)), 1.2 * seam) if half > 8 else NOTHING
    if radius > _LARGE:
        gem = edged(gem, 0.1 * side)
    return Figure(frame | around(petal | gem, 8), octagon(radius))


def drum_sun(radius: float) -> Figure:
    """A drum's face: a star of twelve rays inside combs, teeth and pearls."""
    rim, inner = _rim(radius)
    tips = inner - 0.5
    rays = star(12, tips, 0.44 * tips)
    hub = disc(0, 0.3 * tips)
    between = around(inset(disc(0, tips) - rays, SPACE) & box(0, 0, tips, tips), 4)
    heart = nested(inset(hub, SPACE))
    wedges = nested(between, (LINE, radius)) if radius > _MIDDLING else NOTHING
    return Figure(union(rim, rays - hub, heart, wedges), disc(0, radius))


def four_lozenges(radius: float) -> Figure:
    """A lozenge in four solid quarters, each pierced. Were only two pierced, they would be eyes."""
    outer, seam = radius / ROOT_2, SPACE + radius / 60
    frame, half = _studded(outer, 0.05 * radius) if radius > _MIDDLING else (NOTHING, outer)
    reach = (half - seam / 2) / 2
    hole = petals(0.88 * reach) if reach > 20 else edged(square(0.56 * reach), 0.3 * reach)
    quarter = square(reach) - hole
    return _on_point(frame | around(placed(quarter, (half - reach) * (1 + 1j)), 4), radius)


def keys(radius: float) -> Figure:
    """Nested lozenges in a fret, which has a facing pair of keys on each side.

    Four keys about a cross would look like a swastika, even if they were mirrored.
    """
    half, frame = radius / ROOT_2, NOTHING
    # Lines and gaps are all one width. A side has two corners, two keys and three gaps.
    turns = 3 if 2 * half / 31 > LINE else 2
    width = 2 * half / (8 * turns + 7 + 4 * (radius > _FRAMED))
    if radius > _FRAMED:
        frame, half = edged(square(half), width), half - 2 * width
    size = (turns + 0.5) * width
    level = half - size
    spiral = placed(key(size, turns), complex(size + width / 2, level), angle=-90)
    link = box(0, half - width, width, half)
    corner = placed(edged(square(size), width) | lozenge(size - 1.6 * width), level * (1 + 1j))
    # A bolder heart keeps it from being a grey maze. A solid one would be engraved.
    inner = level - size - width
    heart = edged(square(inner), 2 * width) | edged(square(2.5 * width), 1.5 * width)
    if turns > 2:
        heart |= edged(square(inner - 3 * width), width)
    return _on_point(union(frame, heart, eightfold(union(spiral, link, corner))), radius)


def cross_stitch(radius: float) -> Figure:
    """A star counted out in stitches, inside a stitched lozenge if there is room."""
    count, petal, hem = next(chart for least, chart in _CHARTS if radius >= least)
    pitch = radius / (count + 1)
    stitches = []
    for x, y in combinations_with_replacement(range(count + 1), 2):
        in_petal = 1 <= x <= petal and 1 <= y - x <= petal
        in_notch = x + abs(y - 2 * petal - 1) <= (petal > 2)
        if count - x - y in hem or in_petal or in_notch or y == 0:
            # In a small star the petals' stitches run together, or it would look grey.
            gap = -0.1 if in_petal and radius < _LARGE else 1.6
            stitches.append(square((pitch - gap) / 2, pitch * complex(x, y)))
    return Figure(eightfold(union(stitches)), lozenge(radius))


def chevron_star(radius: float) -> Figure:
    """Eight long lozenges, pieced from smaller ones so that chevrons run round the star."""
    count = 2 if radius < _MIDDLING else 3 if radius < _LARGE else 4
    side = radius / 1.848
    left, right = (polar(side / count, 90 + turn) for turn in (22.5, -22.5))
    pieces = []
    for i, j in product(range(count), repeat=2):
        foot = i * left + j * right
        piece = inset(polygon([foot, foot + right, foot + left + right, foot + left]), SPACE / 2.4)
        pieces.append(edged(piece, 0.85 * LINE) if (i + j) % 2 and radius > 46 else piece)
    notch = polar(side, 112.5)
    tip = notch + polar(side * ROOT_2, 112.5)
    gap = polygon([notch, 1j * radius, tip, polar(radius, 135)])
    gem = inset(gap & placed(lozenge(0.2 * radius, 1j * (side + 0.2 * radius)), angle=22.5), SPACE)
    wax = around(union(pieces, nested(gem)), 8)
    return Figure(wax, star(8, radius, side) | around(inset(gem, -SPACE - 1), 8))


def stepped_lozenge(radius: float) -> Figure:
    """Stairs that climb to four points, round a star."""
    count = 4 if radius < _MIDDLING else 6 if radius < _LARGE else 8
    tread = radius / (count + 0.55)
    rows = (box(0, 0, (count + 0.5 - row) * tread, (row + 0.5) * tread) for row in range(count + 1))
    outline = eightfold(union(rows))
    wax, area = [], outline
    for width in (0.42 * tread, *(LINE,) * (count // 2 - 1), *(0.3 * tread,) * (count > 6)):
        wax.append(edged(area, width))
        area = inset(area, width + SPACE)
    reach = area.boundary.distance(disc(0, 0.01))
    heart = petals(0.94 * reach) if reach > 15 else nested(lozenge(ROOT_2 * reach))
    return Figure(union(wax, heart), outline)


def coins(radius: float) -> Figure:
    """Circles that overlap to make coins, inside a drum's rim."""
    rim, inner = _rim(radius, toothed=False)
    coin = inner / (1 if radius < _MIDDLING else 2)
    reach = range(-2, 3)
    grid = [coin * complex(x, y) for x, y in product(reach, reach)]
    circles = [disc(at, coin) for at in grid if round((at.real + at.imag) / coin) % 2 == 0]
    overlaps = union(a & b for index, a in enumerate(circles) for b in circles[:index])
    middles = [each.centroid for each in circles]
    holes = union(nested(lozenge(0.34 * coin, complex(at.x, at.y))) for at in middles)
    field = disc(0, inner)
    leaves = inset(overlaps, 0.6)
    if coin > 28:
        leaves = nested(leaves, (LINE, coin))
    return Figure(union(rim, (leaves | holes) & field), disc(0, radius))


def petals(reach: float) -> Wax:
    """The eight-pointed star of cross-stitch, `reach` from its middle to each side."""
    petal = inset(polygon([0, reach * (0.5 + 0.5j), reach * (0.5 + 1j), 0.5j * reach]), SPACE / 2.4)
    return eightfold(nested(petal, (0.05 * reach, LINE, reach)) if reach > 60 else petal)


def _on_point(wax: Wax, radius: float) -> Figure:
    return Figure(placed(wax, angle=45), lozenge(radius))


def _studded(half: float, stud: float) -> tuple[Wax, float]:
    """Return a solid square band pierced with lozenges, and the half side that is left."""
    width = 2 * stud + 2 * LINE
    track = half - width / 2
    count = round(track / stud / 1.3)
    row = union(lozenge(stud, complex(track * (2 * n / count - 1), track)) for n in range(count))
    return edged(square(half), width) - around(row, 4), half - width - SPACE - stud / 3


def _rim(radius: float, toothed: bool = True) -> tuple[Wax, float]:
    """Return a drum's outer bands, and the radius that is left.

    The last is always a plain line, since teeth at the edge would make a cog.
    """
    bands = [_comb if toothed else _pearls]
    if radius > _MIDDLING:
        bands.append(_teeth if toothed else _comb)
    if radius > _LARGE:
        bands += [_pearls if toothed else _teeth]
    depth, wax = 5.5 + radius / 20, [edged(disc(0, radius), 1.3 * LINE)]
    radius -= 1.3 * LINE
    for band in bands:
        wax += [band(radius - depth, radius), edged(disc(0, radius - depth))]
        radius -= depth + LINE
    return union(wax), radius - SPACE


def _count(radius: float, pitch: float) -> int:
    return 4 * max(2, round(pi * radius / pitch / 2))


def _comb(inner: float, outer: float) -> Wax:
    return around(box(-0.45 * LINE, inner - 1, 0.45 * LINE, outer + 1), _count(inner, 1.1 * _STEP))


def _pearls(inner: float, outer: float) -> Wax:
    pearl = (outer - inner) / 2 - 1.8
    return around(disc(0.5j * (inner + outer), pearl), _count(inner, 2 * pearl + 2.6))


def _teeth(inner: float, outer: float) -> Wax:
    count = _count(inner, 1.1 * (outer - inner))
    feet = (polar(inner - 0.5, 90 + side * 180 / count) for side in (1, -1))
    return around(polygon([*feet, 1j * (outer - 1)]), count)
