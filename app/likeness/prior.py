"""What pictures and model-labelled briefs say of a kit's traits, before the person rates."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from app.likeness.appearance import appearance
from app.likeness.measured import pictures, tastes
from app.likeness.thumbnails import thumbnail
from app.likeness.traits import STYLE_NAMES, Traits, motif_squares, style_squares
from patterns.genes import Gene
from patterns.kit import Kit
from patterns.layouts import Layout
from patterns.library import usual_keys
from patterns.modules import MODULES
from patterns.motif import Motif
from surrogate.neural.network import Floats

SHARED = 0.5
"""The share of a motif's look that its thumbnail accounts for. The rest is its own, since a cloth
bends, scales and repeats it."""


def likeness(
    kit: Kit, layout: Layout, motif: Callable[[str], Motif], without_panel: int | None = None
) -> Traits:
    """Return the kit's traits, with how they look and how the panels' briefs liked them.

    `motif` is asked only for motifs without a shipped thumbnail, such as own drawings. What was
    never measured is taken to be like no other option, and to matter as much as is usual.
    """
    motifs = (key for keys in kit.choices[: len(MODULES)] for key in keys)
    others = tuple(motif(key) for key in motifs if key not in _shipped_thumbnails())
    return _likeness(kit, layout, others, without_panel)


@cache
def _shipped_thumbnails() -> dict[str, NDArray[np.uint8]]:
    return dict(zip(pictures().motifs.tolist(), pictures().thumbnails, strict=True))


@lru_cache(maxsize=4)
def _likeness(
    kit: Kit, layout: Layout, others: tuple[Motif, ...], without_panel: int | None
) -> Traits:
    traits = Traits(appearance(kit, layout))
    thumbnails = _shipped_thumbnails() | {motif.key: thumbnail(motif) for motif in others}
    traits.pictures = np.zeros((len(traits.groups),) * 2)
    for index, (gene, keys) in enumerate(zip(kit.genes, kit.choices, strict=True)):
        own = np.flatnonzero(traits.groups == index)
        traits.pictures[np.ix_(own, own)] = (
            _motif_covariance(gene, keys, thumbnails, traits.has_styles)
            if gene.module
            else _style_covariance(gene, keys)
        )
        if gene.module:
            alike = traits.pictures[np.ix_(own, own)] / visibility(gene, traits.has_styles)
            halves = np.add.outer(alike.diagonal(), alike.diagonal()) / 2 - alike
            traits.unlikeness[np.ix_(own, own)] = halves.clip(0)
    known = tastes()
    worths = known.worths[known.panels != without_panel].astype(float)
    places = [known.places.get(name, -1) for name in traits.names]
    traits.tastes = np.pad(worths, [(0, 0), (0, 1)])[:, places]
    squares, groups = np.mean(worths**2, axis=0), known.traits[:, 0]
    stakes = {group: squares[groups == group].mean() for group in np.unique(groups).tolist()}
    usual = np.median([*stakes.values()])
    traits.stakes = np.array([stakes.get(group, usual) for group, _key in traits.names])
    return traits


def visibility(gene: Gene, in_any_style: bool = True) -> float:
    """Return the variance that a module gives the pixels of any cloth, or of the paper's."""
    squares = motif_squares()[..., [module.name for module in MODULES].index(gene.name)]
    return float(squares.mean() if in_any_style else squares[0, 0]) / 2


def _style_covariance(gene: Gene, keys: tuple[str, ...]) -> Floats:
    """Return the covariance of a cloth's pixels between a gene's options, up to their mean."""
    places = [STYLE_NAMES.index((gene.name, key)) for key in keys]
    return np.asarray(-style_squares().mean(axis=(0, 1))[np.ix_(places, places)] / 2)


def _motif_covariance(
    gene: Gene, keys: tuple[str, ...], thumbnails: dict[str, NDArray[np.uint8]], has_styles: bool
) -> Floats:
    """Return the covariance of a cloth's pixels between a module's motifs, from thumbnails."""
    usual = np.array([thumbnails[key] for key in usual_keys(gene) if key in thumbnails], float)
    pixels = np.array([thumbnails[key] for key in keys], float)
    offsets = (pixels - usual.mean(axis=0)) / np.sqrt(usual.var(axis=0).sum())
    alike = SHARED * offsets @ offsets.T + (1 - SHARED) * np.eye(len(keys))
    return np.asarray(visibility(gene, has_styles) * alike)
