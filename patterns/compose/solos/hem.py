"""A pale hem outside a ruled frame, which shows on a washed cloth."""

from patterns.compose.draft import OVERRUN
from patterns.compose.plan import MIRROR, Lines, within
from patterns.compose.solos.stage import Stage
from patterns.genes import Frame
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_QUARTERS = within(MIRROR, (Transform(), Transform(d=-1)))
_UNDER_THE_RULE = 11.4
"""How far outside the field's rim the middle of the rule's broad line is."""
_PINSTRIPE, _PIN_WIDTH = 0.7, 2
"""A line of bare cloth: how far across the hem it lies, as a share, and its width."""


def has_hem(stage: Stage) -> bool:
    """Whether the stage is the field of a rectangular cloth with a ruled frame."""
    draft = stage.draft
    is_whole = not (draft.round or draft.brief.layout.wraps_x)
    return is_whole and draft.brief.frame in (Frame.RULE, Frame.MAT)


def hem(stage: Stage) -> None:
    """Washes the cloth from the rule to its edge, and on into any bleed."""
    draft, (a, b, _is_round) = stage.draft, stage.rim

    def band(start: float, stop: float) -> Shape:
        inner, outer = complex(a + start, b + start), complex(a + stop, b + stop)
        side, top = [inner.real - 1j, outer.real - 1j], [outer.imag * 1j - 1, inner.imag * 1j - 1]
        return Shape.polygon([*side, outer, *top, inner])

    across, up = draft.width / 2, draft.height / 2
    pin = _UNDER_THE_RULE + _PINSTRIPE * (across - a - _UNDER_THE_RULE)
    wash = Shape.joined([band(_UNDER_THE_RULE, pin), band(pin + _PIN_WIDTH, across - a + OVERRUN)])
    line = band(_UNDER_THE_RULE - 1.2, _UNDER_THE_RULE + 1.2)
    draft.add("edging", Lines(_QUARTERS, line, line, wash=wash))
    # A framed cloth's bleed is left bare, unless it has a stripe.
    draft.stripes.append(Shape.box(-across, b + pin, across, up))
