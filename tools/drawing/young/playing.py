"""The young in livelier poses, which take turns with their usual ones."""

from collections.abc import Callable

import numpy as np
import shapely

from tools.drawing.toolkit.anatomy import paisley
from tools.drawing.toolkit.curves import LEFT, arc, spline
from tools.drawing.toolkit.figure import Figure, mirrored
from tools.drawing.toolkit.pen import Wax, box, disc, dots, filleted, hook, line, rounded, union
from tools.drawing.young.features import bow, bright_eye, cut, daisy, egg, laid
from tools.drawing.young.others import Marking, frog_face

_ARCH = 120
"""The radius to which a leaping fish's back is bent."""


def _laughing(figure: Figure, eye: complex) -> Figure:
    """Return a figure with the eye at this point screwed up."""
    wax = (figure.wax | disc(eye, 9.5)) - bow(eye - 8 - 2j, eye + 8 - 2j, 0.42, 4.4)
    return Figure(wax, figure.silhouette)


def flapping(chick: Callable[[], Figure]) -> Figure:
    """Draw a chick that runs, with its far wing in the air."""
    tips = (-30 + 58j, 7.5), (-19 + 69j, 7.5), (-5 + 72j, 7.5)
    blade = union((disc(tip, radius) | disc(-8 + 10j, 9)).convex_hull for tip, radius in tips)
    quills = (bow(0.55 * tip - 3, 0.92 * tip, 0.04, 3.2) for tip in (-25 + 63j, -12 + 70j))
    return laid(cut(blade, quills), _laughing(chick(), 35 + 31j)).placed(0, -8)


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
    """Draw a frog that jumps for joy, facing us, with its arms flung up."""

    def limb(*points: complex) -> Wax:
        way = (points[-1] - points[-2]) / abs(points[-1] - points[-2])
        toes = [points[-1] + way * toe for toe in (4 + 8j, 9.5, 4 - 8j)]
        return union(line(points, 4), disc(points[-1], 6.4), dots(toes, 4.2))

    thigh = (disc(18 - 34j, 12) | disc(42 - 34j, 7.5)).convex_hull
    leg = cut(filleted(thigh | limb(42 - 34j, 32 - 54j, 42 - 62j), 2), disc(33 - 33j, 2.8))
    arm = limb(*spline(18 - 12j, 42 - 6j, 58 + 12j))
    belly = cut(filleted(egg(-19j, 26, 29) | mirrored(arm), 4), daisy(-26j, 15))
    laugh = egg(20j, 19, 16) & box(-20, 0, 20, 18)
    return laid(leg.mirrored(), belly, frog_face(rounded(laugh, 2)))
