"""Keeps a Never from coming back: a cast draws one motif for another, and a dial turns others."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from app.likeness.appearance import CAST, SCALE, Appearance, appearance
from app.session.exclusions import Never, is_brought_back
from patterns.genes import GENE_NAMED
from patterns.kit import Kit
from patterns.layouts import Layout
from patterns.modules import MODULES
from surrogate.ga import Population
from surrogate.space import Space

ATTEMPTS = 60
MOTIF_ATTEMPTS = 4
"""So many times another motif is tried, before the style gives way."""
PLAIN_FROM = 12
"""From this attempt on, every other one has the usual cast and scale, which replace nothing."""


@dataclass(frozen=True)
class Mending:
    """Changes designs as little as it can, so that their cloths show nothing that is excluded."""

    kit: Kit
    layout: Layout
    nevers: tuple[Never, ...]

    def __call__(self, space: Space, designs: Population) -> Population:
        """Return the designs mended. One stays as it is if the locks leave no other way."""
        rng, mended = np.random.default_rng(0), designs.copy()
        left, tried, genes = np.arange(len(designs)), designs, np.arange(designs.shape[1])
        for attempt in range(ATTEMPTS):
            wrong = self._wrong(space, tried)
            is_bad = wrong.any(axis=1)
            mended[left[~is_bad]] = tried[~is_bad]
            left, tried, wrong = left[is_bad], tried[is_bad], wrong[is_bad]
            if not len(left):
                break
            if attempt >= MOTIF_ATTEMPTS and len(genes) > len(MODULES):
                # Each try starts from the design's own style, and turns more dials than the last.
                tried[:, len(MODULES) :] = designs[left, len(MODULES) :]
                chances = (genes >= len(MODULES)) * (attempt - MOTIF_ATTEMPTS) / ATTEMPTS
                chances += (genes == len(MODULES) + CAST) / 2
                wrong |= rng.random(wrong.shape) < chances
            tried = np.where(wrong, space.any_options(len(left), rng), tried)
            if attempt >= PLAIN_FROM and attempt % 2:
                for gene in {len(MODULES) + CAST, len(MODULES) + SCALE}.intersection(genes):
                    tried[:, gene] = space.allowed[gene][0]
        return mended

    def _wrong(self, space: Space, designs: Population) -> NDArray[np.bool_]:
        """Return where a gene shows what is excluded, unless that very option is locked."""
        banned = self._banned.copy()
        banned[[space.starts[gene] + option for gene, option in space.locks.items()]] = False
        return np.asarray(banned[self._appearance(designs)[0]])

    @cached_property
    def _appearance(self) -> Appearance:
        return appearance(self.kit, self.layout)

    @cached_property
    def _banned(self) -> NDArray[np.bool_]:
        """A mask of the appearance's names, and last False for a gene that is silent."""
        names = self._appearance.names
        return np.array(
            [*(is_brought_back(self.nevers, GENE_NAMED[g], k) for g, k in names), False]
        )
