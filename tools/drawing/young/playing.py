"""The young in livelier poses, which take turns with their usual ones."""

from collections.abc import Callable

import numpy as np
import shapely

from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, arc, spline
from tools.drawing.toolkit.figure import Figure
from tools.drawing.toolkit.pen import Wax, disc, dots, filleted, hook, line, union
from tools.drawing.young.features import bow, bright_eye, cut, daisy, egg, feather, laid
from tools.drawing.young.others import Marking

_ARCH = 120
"""The radius to which a leaping fish's back is bent."""


def _laughing(figure: Figure, eye: complex) -> Figure:
    """Return a figure with the eye at this point screwed up."""
    wax = (figure.wax | disc(eye, 9.5)) - bow(eye - 8 - 2j, eye + 8 - 2j, 0.42, 4.4)
    return Figure(wax, figure.silhouette)


def flapping(chick: Callable[[], Figure]) -> Figure:
    """Draw a chick that runs head down, with its far wing in the air."""
    wing = laid(feather(-12, tip / 2 - 10, tip, width=18) for tip in (-30 + 56j, -10 + 64j))
    return laid(wing, _laughing(chick(), 35 + 31j)).placed(0, -26)


def leaping(fish: Callable[[], Figure]) -> Figure:
    def arched(wax: Wax) -> Wax:
        def moved(points: np.ndarray) -> np.ndarray:
            bent = 1j * _ARCH * (np.exp(-1j * (points @ [1, 1j]) / _ARCH) - 1)
            return np.column_stack([bent.real, bent.imag])

        return shapely.make_valid(shapely.transform(shapely.segmentize(wax, 2), moved))

    figure = _laughing(fish(), 47 + 11j)
    return Figure(arched(figure.wax), arched(figure.silhouette)).placed(0, 24)


def fluttering(marking: Marking) -> Figure:
    """Draw a butterfly from the side, with its wings up."""
    fore, hind = -6 + 34j, -42 + 2j
    wings = laid(
        cut(paisley(arc(6 - 24j, hind), 21), marking(hind, 15)),
        cut(paisley(arc(10 - 22j, fore), 28), marking(fore, 21)),
    )
    bands = (bow(x - 16j, x + 4 - 44j, -0.12, 3) for x in (-18, -6, 6))
    body = cut(egg(-2 - 29j, 34, 11.5, 16), bands)
    head = cut(disc(40 - 12j, 19), bright_eye(44 - 6j, 6), bow(38 - 20j, 53 - 18j, -0.3, 3.2))
    feelers = union(
        hook(spline(42 + 4j, 46 + 22j, 44 + 38j), 6, LEFT, 4.2, 0.9),
        hook(spline(48 + 2j, 60 + 14j, 66 + 28j), 6, LEFT, 4.2, 0.9),
    )
    return laid(wings, feelers, body, head)


def leaping_frog() -> Figure:
    def limb(*points: complex) -> Wax:
        way = (points[-1] - points[-2]) / abs(points[-1] - points[-2])
        toes = [points[-1] + way * toe for toe in (5 + 8j, 10, 5 - 8j)]
        return union(line(points, 4.4), disc(points[-1], 7), dots(toes, 4.4))

    body = filleted(
        union(egg(4 + 8j, 44, 26, 28), egg(32 + 26j, 30, 22, 10), disc(30 + 48j, 14)), 6
    )
    face = bright_eye(31 + 49j, 8.4), bow(26 + 22j, 60 + 26j, -0.26, 4.6)
    thigh = cut(
        (disc(-26 - 4j, 15) | disc(-14 - 36j, 7)).convex_hull | limb(-14 - 38j, -46 - 50j),
        dots([-26 - 4j, -21 - 19j], 3.2),
    )
    behind = limb(-30 - 4j, -52 - 8j, -60 - 24j)
    return laid(
        behind, cut(body | limb(20 - 2j, 34 - 16j, 52 - 10j), face, daisy(2 + 12j, 13)), thigh
    )
