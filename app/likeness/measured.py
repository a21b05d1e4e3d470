"""The measurements that `python -m tools.likeness` ships, since a session has no time for them.

All is stored by name, so genes and options may be added before they are measured.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from surrogate.history import TOP_SCORE
from surrogate.likeness import Name
from surrogate.neural.network import Floats

PICTURES, TASTES = (Path(__file__).with_name(name) for name in ("pictures.npz", "tastes.npz"))
MARGIN = 0.03
"""Keeps the log odds of 0 and 100 finite."""


@dataclass(frozen=True)
class Pictures:
    """How far a change of one gene changes a dark, engraved cloth's blurred pixels.

    The squares are in grey levels squared.
    """

    motifs: NDArray[np.str_]
    """The key of each thumbnail."""
    thumbnails: NDArray[np.uint8]
    """(motifs, pixels)"""
    kinds: NDArray[np.str_]
    casts: NDArray[np.str_]
    modules: NDArray[np.str_]
    motif_squares: Floats
    """(kinds, casts, modules): for another motif; NaN where the module did not show."""
    options: NDArray[np.str_]
    """(options, 2): the gene and the key of each option of the style."""
    style_squares: Floats
    """(kinds, casts, options, options): between two options of one gene."""
    tones: NDArray[np.str_]
    waxes: NDArray[np.str_]
    contrasts: Floats
    """(kinds, tones, waxes): the factor on the squares. Washed figures on white differ least."""


@dataclass(frozen=True)
class Tastes:
    """The model-labelled briefs, each as a worth for every trait."""

    panels: NDArray[np.intp]
    """(briefs,): the number of each one's panel."""
    traits: NDArray[np.str_]
    """(traits, 2): the names."""
    worths: Floats
    """(briefs, traits), in the sds of each brief's scores."""
    levels: Floats
    """(briefs,)"""
    spreads: Floats
    """(briefs,): a brief's score is level + spread × worth, in the log odds of `as_scores`."""

    @cached_property
    def places(self) -> dict[Name, int]:
        return {(group, key): place for place, (group, key) in enumerate(self.traits.tolist())}


@cache
def pictures() -> Pictures:
    with np.load(PICTURES) as stored:
        return Pictures(**stored)


@cache
def tastes() -> Tastes:
    with np.load(TASTES) as stored:
        return Tastes(**stored)


def as_odds(scores: Floats) -> Floats:
    """Return scores of 0-100 as log odds, in which what a brief asks for adds up."""
    shares = MARGIN + (1 - 2 * MARGIN) * scores / TOP_SCORE
    return np.asarray(np.log(shares / (1 - shares)))


def as_scores(odds: Floats) -> Floats:
    shares = (1 / (1 + np.exp(-odds)) - MARGIN) / (1 - 2 * MARGIN)
    return np.asarray(TOP_SCORE * shares.clip(0, 1))
