"""How a kit's options look, as the numbers that the search is told; see docs/method.md.

Composing cloths takes too long to do in a session, so `python -m tools.likeness` measures the
built-in options once, into `library.npz`. An own drawing needs only its `thumbnail`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from app.likeness.thumbnails import thumbnail
from patterns.genes import GENES, Gene
from patterns.kit import Kit
from patterns.library import usual_keys
from patterns.motif import Motif
from surrogate.history import Likeness
from surrogate.neural.network import Floats
from surrogate.space import Space

MEASUREMENTS = Path(__file__).with_name("library.npz")
PANELS = "abcdefghijklmnopqr"
SHARED = 0.5
"""The share of a motif's look that its thumbnail accounts for. The rest is its own, since a cloth
bends, scales and repeats it."""
LEAST_VARIANCE = 1e-4
"""Of a gene's worths: any less is the noise of their fit."""
DOMINANT_GENES = ("composition", "tone")

Option = tuple[str, str]
"""A gene's name, and the key of one of its options."""


@dataclass(frozen=True)
class Library:
    """The measurements. Genes and options are found by name, so `GENES` may have gained others."""

    genes: NDArray[np.str_]
    """(options,): the name of each option's gene."""
    keys: NDArray[np.str_]
    """(options,)"""
    motifs: NDArray[np.str_]
    """The key of each thumbnail."""
    thumbnails: NDArray[np.uint8]
    """(motifs, pixels)"""
    visibility: Floats
    """(options,): the variance that the option's gene gives a cloth's pixels, in grey levels²."""
    styles: Floats
    """(options, options): the covariance of a cloth's pixels, within genes that are no module."""
    tastes: NDArray[np.str_]
    """The names of the model-labelled tastes, each beginning with its panel's letter."""
    worths: Floats
    """(tastes, options), each taste with an sd of 1 over all designs; 0 for what it never saw."""

    @cached_property
    def places(self) -> dict[Option, int]:
        """The index of each option."""
        options = zip(self.genes.tolist(), self.keys.tolist(), strict=True)
        return {option: place for place, option in enumerate(options)}

    @cached_property
    def by_gene(self) -> dict[str, NDArray[np.bool_]]:
        """A mask of each gene's options."""
        return {name: self.genes == name for name in dict.fromkeys(self.genes.tolist())}

    def worths_to(self, panels: str) -> Floats:
        """Return the rows of `worths` for the tastes of these panels."""
        return self.worths[[name[0] in panels for name in self.tastes]]


@cache
def whole_library() -> Kit:
    return Kit(tuple(map(usual_keys, GENES)))


@cache
def library() -> Library:
    with np.load(MEASUREMENTS) as stored:
        return Library(**stored)


def likeness(kit: Kit, motif: Callable[[str], Motif], panels: str | None = None) -> Likeness:
    """Return how the kit's options look, and how the tastes of `panels`, or of all, liked them.

    `motif` is asked only for motifs without a shipped thumbnail, such as own drawings. What was
    never measured is taken to be like no other option, and to matter as much as is usual.
    """
    pairs = zip(GENES, kit.choices, strict=False)
    motifs = (key for gene, keys in pairs if gene.module for key in keys)
    others = tuple(motif(key) for key in motifs if key not in _shipped_thumbnails())
    return _likeness(kit.choices, others, panels or PANELS)


@cache
def _shipped_thumbnails() -> dict[str, NDArray[np.uint8]]:
    return dict(zip(library().motifs.tolist(), library().thumbnails, strict=True))


@lru_cache(maxsize=8)
def _likeness(
    choices: tuple[tuple[str, ...], ...], others: tuple[Motif, ...], panels: str
) -> Likeness:
    space = Space(tuple(map(len, choices)))
    thumbnails = _shipped_thumbnails() | {motif.key: thumbnail(motif) for motif in others}
    pictures = np.zeros((len(space.genes),) * 2)
    worths, stakes = _tempered(panels), _stakes(panels)
    known, its_stakes = [], []
    for index, (gene, keys) in enumerate(zip(GENES, choices, strict=False)):
        own, places = space.genes == index, [library().places.get((gene.name, k)) for k in keys]
        pictures[np.ix_(own, own)] = (
            _motif_covariance(gene, keys, thumbnails)
            if gene.module
            else _style_covariance(gene, places)
        )
        known += [np.zeros(len(worths)) if at is None else worths[:, at] for at in places]
        its_stakes += [stakes.get(gene.name, median(stakes.values()))] * len(keys)
    names = [gene.name for gene in GENES[: len(choices)]]
    dominant = tuple(names.index(name) for name in DOMINANT_GENES if name in names)
    return Likeness(pictures, np.transpose(known), np.array(its_stakes), dominant)


@cache
def _tempered(panels: str) -> Floats:
    """Return the worths, with each taste's weight on a gene brought halfway to the usual weight.

    Otherwise the few tastes that are all about a gene would decide what goes together in it.
    """
    worths = library().worths_to(panels).copy()
    for own in library().by_gene.values():
        variances = np.mean(worths[:, own] ** 2, axis=1, keepdims=True)
        worths[:, own] *= (variances.mean() / (variances + LEAST_VARIANCE)) ** 0.25
    return worths


def _stakes(panels: str) -> dict[str, float]:
    """Return the mean square worth of each gene's options, over those that the tastes saw."""
    worths = _tempered(panels)
    seen = {name: own & worths.any(axis=0) for name, own in library().by_gene.items()}
    return {name: float(np.mean(worths[:, own] ** 2)) for name, own in seen.items() if own.any()}


def visibility(gene: Gene) -> float:
    """Return the variance that a gene gives a cloth's pixels; the median, for an unmeasured one."""
    measured = {name: library().visibility[own][0] for name, own in library().by_gene.items()}
    return float(measured.get(gene.name, median(measured.values())))


def _style_covariance(gene: Gene, places: list[int | None]) -> Floats:
    """Return the covariance of a cloth's pixels between the options at these library places."""
    covariance = visibility(gene) * np.eye(len(places))
    own, known = [at is not None for at in places], [at for at in places if at is not None]
    covariance[np.ix_(own, own)] = library().styles[np.ix_(known, known)]
    return covariance


def _motif_covariance(
    gene: Gene, keys: tuple[str, ...], thumbnails: dict[str, NDArray[np.uint8]]
) -> Floats:
    """Return the covariance of a cloth's pixels between a module's motifs, from thumbnails."""
    usual = np.array([thumbnails[key] for key in usual_keys(gene) if key in thumbnails], float)
    if len(usual) < 2:
        return visibility(gene) * np.eye(len(keys))
    pixels = np.array([thumbnails[key] for key in keys], float)
    offsets = (pixels - usual.mean(axis=0)) / np.sqrt(usual.var(axis=0).sum())
    alike = SHARED * offsets @ offsets.T + (1 - SHARED) * np.eye(len(keys))
    return np.asarray(visibility(gene) * alike)
