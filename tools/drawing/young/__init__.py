"""Plump creatures and their young, simple enough to be read at a glance in a nursery print."""

from collections.abc import Callable
from functools import partial

from tools.drawing.toolkit.figure import Figure
from tools.drawing.young import chicks, fliers, fry, others, suns
from tools.drawing.young.plumage import PLUMAGES

_RAYS = {0: suns.sunbeams, 2: suns.petals, 3: suns.whirlpools, 6: suns.sunburst, 7: suns.petals}
"""Those of the centres that are no animal, since a person may have ruled animals out."""
YOUNG: dict[str, Callable[[], Figure]] = {
    **{f"bird-{n}": partial(chicks.family, plumage) for n, plumage in enumerate(PLUMAGES)},
    **{f"fish-{n}": partial(fry.family, kind) for n, kind in fry.KINDS.items()},
    "fish-2": lambda: fry.school(others.dragon().placed(-14 + 17j)),
    "fish-5": lambda: fry.school(others.shrimp().placed(-16 + 8j)),
    **{f"butterfly-{n}": partial(fliers.butterfly, mark) for n, mark in fliers.MARKINGS.items()},
    "butterfly-4": fliers.bat,
    "butterfly-5": fliers.dragonfly,
    **{f"centre-{n}": partial(suns.beaming, rays) for n, rays in _RAYS.items()},
    "centre-1": others.dragon,
    "centre-4": partial(fry.leaping, fry.KINDS[7]),
    "centre-5": others.froglet,
}
"""The recipe of each motif's `young` form, by the motif's key."""
PLAYING: dict[str, Callable[[], Figure]] = {
    **{f"bird-{n}": partial(chicks.flying, plumage) for n, plumage in enumerate(PLUMAGES)},
    **{f"fish-{n}": partial(fry.leaping, kind) for n, kind in fry.KINDS.items()},
    "fish-2": others.dragon,
    "fish-5": others.shrimp,
    **{f"butterfly-{n}": partial(fliers.fluttering, mark) for n, mark in fliers.MARKINGS.items()},
    **{f"centre-{n}": partial(suns.peeping, rays) for n, rays in _RAYS.items()},
    "centre-5": others.leaping_frog,
}
"""The same for the `playing` form, which not all have."""
