"""Measures how a cloth looks. Lengths are in cloth units."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations, product

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from patterns.finish import Finish
from patterns.geometry.placed import Drawing, Ink
from patterns.geometry.seams import patches
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.modules import MODULES, Role
from patterns.render import render_picture
from patterns.render.masks import Coverage, coverage, ink_mask
from patterns.render.view import View

Mask = NDArray[np.bool_]
Greys = NDArray[np.float32]

HEM = 9
"""The bare cloth outside the edging."""
BROAD = 0.08
"""The least width of a bare patch, as a share of the cloth's shorter side."""
THUMBNAIL_PX = 260
VISIBLE_STEP = 32
"""In grey levels out of 255."""
LINE_PIXELS_PER_UNIT = 2
PROBES = 200
"""The number of places at which a shape's lines are measured."""
_GOLDEN = (5**0.5 - 1) / 2
"""The step between them. Even steps would meet each cell of a band at the same few places."""
STALK = 9
"""What is narrower than this, in a flower or a leaf, is its stalk."""
SEAM_STEP = 0.05
"""Between the points at which the two sides of a seam are compared."""
ROLES = {module.name: module.role for module in MODULES}

_SECOND_DIP = Ink.PALE, Ink.WASH
_CREATURES = ("bird", "fish", "butterfly")
_FRAMES = ("guard", "border", "block", "edging")
IN_FIELD = (*_CREATURES, "flower", "centre", "halo")
_APART = (
    *combinations(_CREATURES, 2),
    *product(_CREATURES, ("stalk", "centre", "ring", "halo", *_FRAMES)),
    *product(["flower"], ("centre", "ring", *_FRAMES)),
    *product(["halo"], _FRAMES),
)


def white_share(drawing: Drawing) -> float:
    undyed = _coverage(drawing).undyed
    return float(undyed[_on_cloth(drawing)].mean() / 255)


def emptiest_circle(drawing: Drawing, count_pale: bool = True) -> float:
    """Returns the diameter of the largest circle inside the hem that is all of one colour."""
    return float(2 * _room(drawing, count_pale).max())


def bare_share(drawing: Drawing) -> float:
    """Returns the share of the cloth that lies within `BROAD` circles of one colour."""
    radius = BROAD * min(drawing.width, drawing.height) / 2
    bare = _depths(_room(drawing, True, hem=0) <= radius) <= radius
    on_cloth = _on_cloth(drawing)
    rows, columns = on_cloth.shape
    return float(bare[1 : rows + 1, 1 : columns + 1][on_cloth].mean())


def _room(drawing: Drawing, count_pale: bool, hem: float = HEM) -> Greys:
    """Returns how far each pixel is from a change of colour, with a margin of one all round."""
    inks = _coverage(drawing)
    colours = np.where(inks.undyed > 127, 2, count_pale * (inks.pale > 127))
    marked = ndimage.morphological_gradient(colours.astype(np.uint8), 2, mode="wrap") > 0
    marked |= ~_on_cloth(drawing, hem)
    wraps = (drawing.wraps_y, drawing.wraps_x)
    margins = [(0, side // 3 * each) for side, each in zip(marked.shape, wraps, strict=True)]
    marked = np.pad(np.pad(marked, margins, "wrap"), 1, constant_values=True)
    return _depths(~marked)


def median_line(drawing: Drawing) -> float:
    """Returns the median width of the wax, taken along the middle of every stroke."""
    wax = ink_mask(drawing, Ink.WAX, _view(drawing, LINE_PIXELS_PER_UNIT)) > 127
    depth = _depths(wax)
    middles = wax & (depth >= ndimage.maximum_filter(depth, 3) - 0.3)
    # Depths come in whole pixels. Their mean along a short stretch of stroke does not.
    total, count = (ndimage.uniform_filter(middles * each, 9)[middles] for each in (depth, 1.0))
    return float(2 * np.median(total / count) / LINE_PIXELS_PER_UNIT)


def finest_line(drawing: Drawing) -> tuple[float, str]:
    """Returns the width of the finest lines in any figure or band, and their module."""
    found = []
    for layer in (each for each in drawing.layers if ROLES[each.module] is not Role.FILLER):
        together = defaultdict(list)
        # A wash lies under its figure's lines, and would hide them from the measure.
        lines = [each for each in layer.placements if each.ink not in _SECOND_DIP]
        # A patch lies on the wax of a band where it meets its own start, and adds no line.
        steps = drawing.width, 1j * drawing.height
        joins = [each.shape.bounds for step in steps if lines for each in patches(lines, step)]
        for each in lines:
            if any(np.allclose(each.shape.bounds, join, rtol=0, atol=0.01) for join in joins):
                continue
            together[each.transform].append(each.shape)
        for place, shapes in together.items():
            found.append((_fine_lines(tuple(shapes)) * place.scale, layer.module))
    return min(found)


def finest_in_pale(drawing: Drawing) -> tuple[tuple[float, str], tuple[float, str]]:
    """Returns the finest lines and the narrowest gaps of the second dip, each with its module.

    Only what the pale draws by itself counts: where a figure's own line edges it, that is measured.
    """
    lines, gaps = [(np.inf, "")], [(np.inf, "")]
    for layer in (each for each in drawing.layers if ROLES[each.module] is not Role.FILLER):
        washes, over = defaultdict(list), defaultdict(list)
        for each in layer.placements:
            (washes if each.ink in _SECOND_DIP else over)[each.transform].append(each.shape)
        for place, shapes in washes.items():
            line, gap = _bare_widths(tuple(shapes), tuple(over[place]))
            lines.append((line * place.scale, layer.module))
            gaps.append((gap * place.scale, layer.module))
    return min(lines), min(gaps)


def overlap(drawing: Drawing, stems: Collection[bytes] = ()) -> tuple[float, str]:
    """Returns the largest area that two modules share, or two figures of one, and which they are.

    A plant's stalks may meet each other, and root in a band or a halo. `stems` are the points of
    the shapes that are all stalk. A module's shapes in one place are one figure: its lines and its
    wash, or the parts of a posy.
    """
    xs, ys = _grid(drawing)
    covers: dict[str, NDArray[np.uint8]] = defaultdict(
        lambda: np.zeros((len(ys), len(xs)), np.uint8)
    )
    for layer in drawing.layers:
        name, role = layer.module, ROLES[layer.module]
        figures = defaultdict(list)
        for each in layer.placements if role is not Role.FILLER else ():
            if role is not Role.FIGURE:
                window, covered = _covered(each.on_cloth, xs, ys)
                covers[name][window] |= covered
            elif name == "flower" and each.shape.points.tobytes() in stems:
                window, covered = _covered(each.on_cloth, xs, ys)
                covers["stalk"][window] |= _filled(covered)
            else:
                figures[each.transform].append(each.on_cloth)
        for shapes in figures.values():
            window, covered = _covered(Shape.joined(shapes), xs, ys)
            rows, columns = window
            for shape in shapes if shapes[1:] else ():
                covered |= shape.covers(xs[columns], ys[rows])
            covered = _filled(covered)
            if name == "flower":
                covers["stalk"][window] |= covered
                covered = ndimage.minimum_filter(covered, STALK, mode="constant")
            covers[name][window] += covered
    areas = {f"two of {name}": covers[name] > 1 for name in (*_CREATURES, "flower")}
    for first, second in _APART:
        areas[f"{first} on {second}"] = np.logical_and(covers[first], covers[second])
    return max((int(np.count_nonzero(area)), names) for names, area in areas.items())


def overhang(drawing: Drawing, modules: Collection[str] = IN_FIELD) -> tuple[float, str]:
    """Returns how far any figure or sun reaches past the cloth's edge, and its module."""
    reaches = [(0.0, "")]
    for layer in drawing.layers:
        for each in layer.placements if layer.module in modules else ():
            points = each.on_cloth.vertices
            across = np.abs(points if drawing.round else points.real).max() - drawing.width / 2
            up = np.abs(points.imag).max() - drawing.height / 2
            reach = max(across * (not drawing.wraps_x), up * (not drawing.wraps_y))
            reaches += [(float(reach), layer.module)] * bool(reach > 0)
    return max(reaches)


def least_shown(drawing: Drawing) -> tuple[float, str]:
    """Returns the share of the cloth that the smallest module takes up, and its name."""
    xs, ys = (axis[::4] for axis in _grid(drawing))
    shares = []
    for module, outlines in zip(MODULES, drawing.regions, strict=True):
        covered = np.zeros((len(ys), len(xs)), bool)
        for outline in outlines:
            outline.mark(covered, xs, ys)
        shares.append((float(covered.mean()), module.name))
    return min(shares)


def seam(drawing: Drawing) -> float:
    """Returns the longest stretch of a wrapping edge along which the other edge has another ink."""
    xs, ys = (
        np.arange(SEAM_STEP / 3, side, SEAM_STEP) - side / 2
        for side in (drawing.width, drawing.height)
    )
    sides, ends = (
        np.array([-0.5, 0.5]) * (side - 0.0002) for side in (drawing.width, drawing.height)
    )
    edges = [_inks(drawing, sides, ys).T] if drawing.wraps_x else []
    edges += [_inks(drawing, xs, ends)] if drawing.wraps_y else []
    alike = (np.flatnonzero(np.pad(one == other, 1, constant_values=True)) for one, other in edges)
    return max((SEAM_STEP * float(np.diff(each).max() - 1) for each in alike), default=0)


def thumbnail(drawing: Drawing) -> Greys:
    """Returns the cloth as it is seen at a glance: small, grey and slightly blurred."""
    return np.asarray(ndimage.gaussian_filter(_greys(drawing, THUMBNAIL_PX), sigma=1))


def changed_share(first: Greys, second: Greys) -> float:
    return float((np.abs(first - second) > VISIBLE_STEP).mean())


def _view(drawing: Drawing, pixels_per_unit: float = 1) -> View:
    return View.whole(drawing, round(drawing.width * pixels_per_unit))


@lru_cache(maxsize=1)
def _coverage(drawing: Drawing) -> Coverage:
    return coverage(drawing, _view(drawing))


def _depths(mask: Mask) -> Greys:
    """Returns how far each point is from the nearest that is not set."""
    return np.asarray(
        cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    )


def _inks(drawing: Drawing, xs: Numbers, ys: Numbers) -> NDArray[np.int_]:
    """Returns the ink that shows at each point of a grid."""
    from_the_top = sorted(Ink, key=lambda ink: -ink.height)
    covered = {ink: np.zeros((len(ys), len(xs)), bool) for ink in from_the_top}
    for layer in drawing.layers:
        for each in layer.placements:
            each.on_cloth.mark(covered[each.ink], xs, ys)
    shown = np.select(
        list(covered.values()), list(covered), Ink.PANEL if drawing.white else Ink.DARK
    )
    return np.select([shown == Ink.PANEL, shown == Ink.WASH], [Ink.WAX, Ink.PALE], shown)


def _greys(drawing: Drawing, width_px: int) -> Greys:
    picture = render_picture(drawing, Finish(), width_px)
    pixels = picture.constBits().asstring(picture.sizeInBytes())
    colours = Image.frombytes("RGB", (picture.width(), picture.height()), pixels, "raw", "BGRX")
    return np.asarray(colours.convert("L"), np.float32)


def _grid(drawing: Drawing) -> tuple[Numbers, Numbers]:
    """Returns the middles of `_view`'s pixels."""
    view = _view(drawing)
    xs = ((np.arange(view.width) + 0.5) / view.width - 0.5) * drawing.width
    return xs, ((np.arange(view.height) + 0.5) / view.height - 0.5) * drawing.height


def _on_cloth(drawing: Drawing, hem: float = 0) -> Mask:
    xs, ys = _grid(drawing)
    if drawing.round:
        return np.asarray(np.hypot(xs, ys[:, None]) < drawing.width / 2 - hem)
    across = (np.abs(xs) < drawing.width / 2 - hem) | drawing.wraps_x
    up = (np.abs(ys) < drawing.height / 2 - hem) | drawing.wraps_y
    return np.asarray(across & up[:, None])


def _covered(shape: Shape, xs: Numbers, ys: Numbers) -> tuple[tuple[slice, slice], Mask]:
    """Returns the window of the grid that a shape lies in, and what it covers there."""
    left, bottom, right, top = shape.bounds
    rows, columns = slice(*ys.searchsorted([bottom, top])), slice(*xs.searchsorted([left, right]))
    return (rows, columns), shape.covers(xs[columns], ys[rows])


def _filled(covered: Mask) -> Mask:
    """Returns a mask with its holes filled. SciPy's own function is many times slower."""
    labels, _count = ndimage.label(np.pad(~covered, 1, constant_values=True))
    return np.asarray(labels[1:-1, 1:-1] != labels[0, 0])


@lru_cache(maxsize=4096)
def _fine_lines(shapes: tuple[Shape, ...]) -> float:
    """Returns the width that nine tenths of the finest shape's outline exceed.

    The rest is tips of strokes. The shapes lie in one place, as a band's cells and its rails do.
    """
    outlines = [(shape.vertices, shape.edges) for shape in shapes]
    middles = np.array([shape.middle for shape in shapes])
    reaches = np.array([0.71 * shape.size for shape in shapes])
    finest = np.inf
    for own, (starts, edges) in enumerate(outlines):
        widths = []
        for point, along, levels, here in _probes(starts, edges):
            across = levels[[here, here ^ 1]]
            near = np.abs(middles - point) < reaches + np.ptp(across)
            others = (
                _crossings(*outlines[other], point, along)
                for other in np.flatnonzero(near)
                if other != own
            )
            # Wax that runs into a rail is no line of its own.
            if not any((each.searchsorted(across) % 2).any() for each in others):
                widths.append(np.ptp(across))
        if len(widths) > PROBES / 4:
            finest = min(finest, float(np.percentile(widths, 10)))
    return finest


@lru_cache(maxsize=4096)
def _bare_widths(washes: tuple[Shape, ...], over: tuple[Shape, ...]) -> tuple[float, float]:
    """Returns the widths of pale, and of the gaps in it, that nine tenths of its bare edge exceed.

    An edge is bare unless another wash or a shape `over` it runs along it.
    """
    finest = np.array([np.inf, np.inf])
    for wash in washes:
        others = [(each.vertices, each.edges) for each in (*washes, *over) if each is not wash]
        widths = []
        for point, along, levels, here in _probes(wash.vertices, wash.edges):
            covers = [_crossings(*other, point, along) for other in others]
            if any(each.searchsorted(levels[here]) % 2 for each in covers):
                continue
            # An even crossing enters the wash, so its line lies ahead and its gap behind.
            ends = np.r_[-np.inf, levels, np.inf][[1 + (here ^ 1), 2 * here + 1 - (here ^ 1)]]
            spans = np.sort([ends, np.full(2, levels[here])], axis=0).T
            widths.append([np.inf if _is_crossed(span, covers) else np.ptp(span) for span in spans])
        if len(widths) > PROBES / 4:
            finest = np.minimum(finest, np.percentile(widths, 10, axis=0, method="lower"))
    return float(finest[0]), float(finest[1])


def _is_crossed(span: Numbers, covers: list[Numbers]) -> bool:
    return any(np.ptp(each.searchsorted(span)) for each in covers)


def _probes(starts: Complexes, edges: Complexes) -> Iterator[tuple[complex, complex, Numbers, int]]:
    """Yields points on an outline, each with its edge, its crossings and its own among them."""
    travelled = np.cumsum(np.abs(edges))
    shares = (np.arange(PROBES) + 0.5) * _GOLDEN % 1
    for index in travelled.searchsorted(shares * travelled[-1]):
        point = starts[index] + 0.47 * edges[index]
        levels = _crossings(starts, edges, point, edges[index])
        here = int(np.abs(levels).argmin()) if len(levels) else 0
        if len(levels) % 2 == 0 and len(levels) and abs(levels[here]) < 0.02:
            yield point, edges[index], levels, here


def _crossings(starts: Complexes, edges: Complexes, point: complex, along: complex) -> Numbers:
    """Returns, in order, where an outline crosses the line through `point` square to `along`."""
    turn = abs(along) / along
    first, step = (starts - point) * turn, edges * turn
    crosses = (first.real < 0) != ((first + step).real < 0)
    first, step = first[crosses], step[crosses]
    levels = np.sort(first.imag - first.real * step.imag / step.real)
    # The cut ends of two cells of a frieze coincide, and are no edge.
    twins = np.concatenate([[False], levels[1:] - levels[:-1] < 0.02, [False]])
    return np.asarray(levels[~(twins[:-1] | twins[1:])[: len(levels)]])
