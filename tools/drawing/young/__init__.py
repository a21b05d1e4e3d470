"""Plump young creatures, simple enough to be read at a glance in a small print."""

from collections.abc import Callable

from tools.drawing.toolkit.figure import Figure
from tools.drawing.young import chicks, fry, others

YOUNG: dict[str, Callable[[], Figure]] = {
    **{f"bird-{index}": draw for index, draw in enumerate(chicks.CHICKS)},
    **{f"fish-{index}": draw for index, draw in enumerate(fry.FRY)},
    **{f"butterfly-{index}": draw for index, draw in enumerate(others.FLIERS)},
    "centre-5": others.froglet,
}
"""The recipe of each motif's `young` form, by the motif's key."""
