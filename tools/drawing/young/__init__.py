"""Plump young creatures, simple enough to be read at a glance in a small print."""

from collections.abc import Callable
from functools import partial

from tools.drawing.toolkit.figure import Figure
from tools.drawing.young import chicks, fry, others, playing

_CENTRES = (
    others.sun, fry.dragon, others.flower, others.whirlpools, fry.lotus_fish, others.froglet,
    others.sun, others.flower,
)  # fmt: skip
"""Only an animal has an animal for its young, since a person may have ruled animals out."""
YOUNG: dict[str, Callable[[], Figure]] = {
    **{f"bird-{index}": draw for index, draw in enumerate(chicks.CHICKS)},
    **{f"fish-{index}": draw for index, draw in enumerate(fry.FRY)},
    **{f"butterfly-{index}": draw for index, draw in others.FLIERS.items()},
    **{f"centre-{index}": draw for index, draw in enumerate(_CENTRES)},
}
"""The recipe of each motif's `young` form, by the motif's key."""
PLAYING: dict[str, Callable[[], Figure]] = {
    **{f"bird-{n}": partial(playing.flapping, chicks.CHICKS[n]) for n in (0, 1, 3, 4, 6)},
    **{f"fish-{n}": partial(playing.leaping, fry.FRY[n]) for n in (0, 1, 3, 4, 6, 7)},
    **{f"butterfly-{n}": partial(playing.fluttering, mark) for n, mark in others.MARKINGS.items()},
    "centre-5": playing.leaping_frog,
}
"""The same for the `playing` form, which not all have."""
