"""A border that repeats along its length: creatures face the sun, between two hems."""

from patterns.language import Bilingual
from patterns.layouts.plan import RAIL, Layout, Run, Spots, around, medallion
from patterns.placed import Transform
from patterns.shape import Shape

_PERIOD = 1260
_BOTH_EDGES = around(2, Transform())
_POSTS = Shape.joined([Shape.box(x - RAIL / 2, -34, x + RAIL / 2, 34) for x in (-34, 34)])


def _facing_the_sun(at: complex) -> Spots:
    return Spots((Transform.to(at, flip=True), Transform.to(-at.conjugate())))


def _along_both_edges(*points: complex) -> tuple[Transform, ...]:
    return tuple(Transform.to(point).then(edge) for edge in _BOTH_EDGES for point in points)


RUNNER = Layout(
    Bilingual("Runner", "二方连续"),
    width=_PERIOD,
    height=640,
    stands={
        **medallion((Transform(),)),
        "flower": Spots((Transform.to(_PERIOD / 2 - 180j),)),
        "bird": _facing_the_sun(341 + 94j),
        "fish": _facing_the_sun(356 - 92j),
        "butterfly": Spots((Transform.to(_PERIOD / 2 + 38j, 180),)),
        "guard": Run(_BOTH_EDGES, 186, length=_PERIOD),
        "border": Run(
            _along_both_edges(-_PERIOD / 4, _PERIOD / 4), 215, length=_PERIOD / 2 - 68, overhang=34
        ),
        "block": Spots(
            _along_both_edges(249j, _PERIOD / 2 + 249j),
            setting=Shape.box(-34, -37, 34, 37),
            trim=_POSTS,
        ),
        "edging": Run(_BOTH_EDGES, 288, length=_PERIOD, outer_rail=False),
    },
    field=Shape.box(-_PERIOD, -181, _PERIOD, 181),
    symmetries=(Transform(),),
    wraps_x=True,
)
