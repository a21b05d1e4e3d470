"""How a kit's options look, as the numbers that the search is told; see docs/method.md.

Composing cloths takes too long to do in a session, so `python -m tools.likeness` measures the
built-in options once, into `library.npz`. An own drawing needs only its `thumbnail`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.likeness.thumbnails import thumbnail
from patterns.genes import GENES, Gene
from patterns.kit import Kit
from patterns.library import usual_keys
from patterns.modules import MODULES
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
COMPOSITION, TONE = len(MODULES), len(MODULES) + 1
MOST_ALIKE = {(COMPOSITION,): (4, 2), (COMPOSITION, TONE): (3, 2)}
"""With more of one composition, or of one in one tone, people see variations of a single cloth,
whatever its motifs."""


@dataclass(frozen=True)
class Library:
    """The measurements. Options are in the order of `keys`."""

    keys: NDArray[np.str_]
    """Of the motifs, and then of the style."""
    thumbnails: NDArray[np.uint8]
    """(motifs, pixels)"""
    visibility: Floats
    """For each module: the variance that its motifs give a cloth's pixels, in grey levels²."""
    styles: Floats
    """The covariance of a cloth's pixels between the options of the style."""
    tastes: NDArray[np.str_]
    """The names of the model-labelled tastes, each beginning with its panel's letter."""
    worths: Floats
    """(tastes, options), each taste with an sd of 1 over all designs."""

    def worths_to(self, panels: str) -> Floats:
        return self.worths[[name[0] in panels for name in self.tastes]]


@cache
def whole_library() -> Kit:
    return Kit(tuple(map(usual_keys, GENES)))


@cache
def library() -> Library:
    with np.load(MEASUREMENTS) as stored:
        return Library(**stored)


def likeness(kit: Kit, motif: Callable[[str], Motif], panels: str | None = None) -> Likeness:
    """`motif` is asked for own drawings only. The tastes are those of `panels`, or of all."""
    measured = _places()
    others = tuple(motif(key) for keys in kit.choices for key in keys if key not in measured)
    return _likeness(kit.choices, others, panels or PANELS)


@cache
def _places() -> dict[str, int]:
    return {key: place for place, key in enumerate(library().keys.tolist())}


@lru_cache(maxsize=8)
def _likeness(
    choices: tuple[tuple[str, ...], ...], others: tuple[Motif, ...], panels: str
) -> Likeness:
    space, drawn = Space(tuple(map(len, choices))), {motif.key: motif for motif in others}
    pictures = np.zeros((len(space.genes),) * 2)
    worths = _tempered(panels)
    known, stakes = [], []
    for index, (gene, keys) in enumerate(zip(GENES, choices, strict=False)):
        own = space.genes == index
        pictures[np.ix_(own, own)] = _pictures(gene, keys, drawn)
        usual = {key: worths[:, _places()[key]] for key in usual_keys(gene) if key in _places()}
        known += [usual.get(key, np.zeros(len(worths))) for key in keys]
        stakes += [np.mean(np.square([*usual.values()]))] * len(keys)
    most_alike = MOST_ALIKE if len(choices) == len(GENES) else {}
    return Likeness(pictures, np.transpose(known), np.array(stakes), most_alike)


@cache
def _tempered(panels: str) -> Floats:
    """The worths, with each taste's weight on a gene brought halfway to the usual weight.

    Otherwise the few tastes that are all about a gene would decide what goes together in it.
    """
    space, worths = Space(whole_library().sizes), library().worths_to(panels)
    variances = np.transpose([np.mean(own**2, axis=1) for own in space.by_gene(worths)])
    factors = (variances.mean(axis=0) / (variances + LEAST_VARIANCE)) ** 0.25
    return np.asarray(worths * factors[:, space.genes])


def _pictures(gene: Gene, keys: tuple[str, ...], drawn: dict[str, Motif]) -> Floats:
    if gene.module is None:
        places = [_places()[key] - len(library().thumbnails) for key in keys]
        return library().styles[np.ix_(places, places)]

    def pixels(keys: tuple[str, ...]) -> Floats:
        shipped = library().thumbnails
        rows = [thumbnail(drawn[k]) if k in drawn else shipped[_places()[k]] for k in keys]
        return np.array(rows, float)

    usual = pixels(tuple(key for key in usual_keys(gene) if key in _places()))
    offsets = (pixels(keys) - usual.mean(axis=0)) / np.sqrt(usual.var(axis=0).sum())
    alike = SHARED * offsets @ offsets.T + (1 - SHARED) * np.eye(len(keys))
    return np.asarray(library().visibility[GENES.index(gene)] * alike)
