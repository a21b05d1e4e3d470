"""Makes an ornament into each kind of figure, so that it can stand in any room of a cloth."""

from collections.abc import Callable

from tools.drawing.geometry.lines import LINE, SPACE, edged, inset, lozenge, nested, ruled
from tools.drawing.toolkit.figure import Figure, around, joined, layered, mirrored
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import Wax, box, disc, polygon, union

Ornament = Callable[[float], Figure]
"""Draws at a radius."""


def alone(ornament: Ornament, radius: float, centre: complex = 0) -> Figure:
    with at_full_size() as scale:
        return ornament(radius * scale).scaled(1 / scale).placed(centre)


def in_a_disc(ornament: Ornament, radius: float) -> Figure:
    """A lozenge as a roundel: in a double rule, with studs in the segments that it leaves."""
    with at_full_size() as scale:
        full = radius * scale
        outline, line = disc(0, full), max(LINE, 0.024 * full)
        rules = edged(outline, 1.8 * line) | edged(disc(0, full - 2.8 * line), line)
        inner = full - 3.8 * line - SPACE
        row = (inner * (0.605 + 0.605j + step * (0.115 - 0.115j)) for step in (-1, 0, 1))
        studs = around(union(lozenge(max(4, 0.048 * inner), each) for each in row), 4)
        return Figure(union(ornament(inner).wax, rules, studs), outline).scaled(1 / scale)


def in_a_row(ornament: Ornament) -> Figure:
    """One large between two small, for the long room of a bird or a fish."""
    return joined(alone(ornament, 78), alone(ornament, 42, 125).mirrored()).placed(5j)


def between_chevrons(ornament: Ornament) -> Figure:
    """One between chevrons that point away from it, for the long room of a bird or a fish."""
    with at_full_size() as scale:
        middle, wings = ornament(82 * scale), []
        for tip, high, depth in ((104, 58, 15), (124, 47, 14), (143, 36, 13)):
            bar = _chevron(tip * scale, high * scale, depth * scale)
            wings.append(Figure(_studded(bar, tip, high, depth, scale), bar))
        end = lozenge(17 * scale, 150 * scale)
        wing = layered(Figure(nested(end, (1.3 * LINE,)), end), wings, gap=SPACE)
        return layered(wing.mirrored(), middle, gap=SPACE).scaled(1 / scale)


def _chevron(tip: float, high: float, depth: float) -> Wax:
    front = [tip - high + 1j * high, tip, tip - high - 1j * high]
    return polygon([*front, *(corner - depth for corner in reversed(front))])


def _studded(bar: Wax, tip: float, high: float, depth: float, scale: float) -> Wax:
    """A chevron with a row of lozenges cut along it."""
    stud = (depth * scale / 2**0.5 - 2 * LINE) / 2**0.5
    count = int(high * scale / (1.25 * stud + 1.2))
    rises = (high * scale * step / count for step in range(1 - count, count))
    middle = (tip - depth / 2) * scale
    return bar - union(lozenge(stud, complex(middle - abs(rise), rise)) for rise in rises)


def head(ornament: Ornament) -> Figure:
    top = alone(ornament, 54, 57j)
    return joined(top, ruled([1j, 30j], 3.6) - inset(top.silhouette, 1))


def bud() -> Figure:
    outline = lozenge(21, 35j)
    return Figure(nested(outline, (1.6 * LINE, LINE)) | ruled([1j, 16j], 3.2), outline)


def leaf() -> Figure:
    """A long lozenge, veined with chevrons."""
    outline = lozenge(20, 48j, 1.9)
    veins = mirrored(union(ruled([1j * y, 24 + 1j * (y + 24)], 4.4) for y in range(14, 80, 11)))
    return Figure(union(edged(outline), veins & outline, ruled([1j, 14j], 3.2)), outline)


def leaflet() -> Figure:
    outline = lozenge(12.5, 31j, 1.75)
    slit = box(-1.1, 19, 1.1, 43)
    return Figure((outline - slit) | ruled([1j, 13j], 3), outline)
