"""A pale hem outside a ruled frame, which shows on a washed cloth."""

from patterns.compose.draft import OVERRUN
from patterns.compose.plan import MIRROR, Lines, within
from patterns.compose.solos.stage import Stage
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_QUARTERS = within(MIRROR, (Transform(), Transform(d=-1)))
_UNDER_THE_RULE = 11.4
"""How far outside the field's rim the middle of the rule's broad line is."""
_PINSTRIPE = 39, 40.8
"""Where a line of bare cloth begins and ends, outside the rim."""


def hem(stage: Stage) -> None:
    """Washes the cloth from the rule to its edge, and on into any bleed."""
    draft, (a, b, _is_round) = stage.draft, stage.rim

    def band(start: float, stop: float) -> Shape:
        inner, outer = complex(a + start, b + start), complex(a + stop, b + stop)
        side, top = [inner.real - 1j, outer.real - 1j], [outer.imag * 1j - 1, inner.imag * 1j - 1]
        return Shape.polygon([*side, outer, *top, inner])

    across, up = draft.width / 2, draft.height / 2
    wash = Shape.joined(
        [band(_UNDER_THE_RULE, _PINSTRIPE[0]), band(_PINSTRIPE[1], across - a + OVERRUN)]
    )
    line = band(_UNDER_THE_RULE - 1.2, _UNDER_THE_RULE + 1.2)
    draft.add("edging", Lines(_QUARTERS, line, line, wash=wash))
    draft.stripes.append(Shape.box(-across, b + _PINSTRIPE[1], across, up))
