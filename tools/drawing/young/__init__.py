"""Plump young creatures, simple enough to be read at a glance in a small print."""

from collections.abc import Callable

from tools.drawing.toolkit.figure import Figure
from tools.drawing.young import chicks, fry, others

_CENTRES = (
    others.sun, fry.dragon, others.flower, others.whirlpools, fry.lotus_fish, others.froglet,
    others.sun, others.flower,
)  # fmt: skip
"""Only an animal has an animal for its young, since a person may have ruled animals out."""
YOUNG: dict[str, Callable[[], Figure]] = {
    **{f"bird-{index}": draw for index, draw in enumerate(chicks.CHICKS)},
    **{f"fish-{index}": draw for index, draw in enumerate(fry.FRY)},
    **{f"butterfly-{index}": draw for index, draw in enumerate(others.FLIERS)},
    **{f"centre-{index}": draw for index, draw in enumerate(_CENTRES)},
}
"""The recipe of each motif's `young` form, by the motif's key."""
