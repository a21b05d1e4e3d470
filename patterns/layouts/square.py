"""The scarf: creatures circling a sun, inside three nested borders."""

from patterns.language import Bilingual
from patterns.layouts.plan import Layout, Run, Spots, around, medallion, on_diagonals
from patterns.placed import Transform
from patterns.shape import Shape

_FOUR_SIDES = around(4, Transform())


SQUARE = Layout(
    Bilingual("Square", "方巾"),
    width=1000,
    height=1000,
    stands={
        **medallion((Transform(),)),
        "flower": Spots(on_diagonals(182)),
        "bird": Spots(around(2, Transform.to(272j))),
        "fish": Spots(around(2, Transform.to(-272, 90))),
        "butterfly": Spots(on_diagonals(373.4, 180)),
        "guard": Run(_FOUR_SIDES, 364, length=728, overhang=24, cornered=True),
        "border": Run(_FOUR_SIDES, 393, length=786, overhang=68),
        "block": Spots(around(4, Transform.to(427 + 427j)), setting=Shape.box(-34, -34, 37, 37)),
        "edging": Run(_FOUR_SIDES, 466, length=932, outer_rail=False, overhang=19, cornered=True),
    },
    field=Shape.box(-359, -359, 359, 359),
    symmetries=around(2, Transform()),
)
