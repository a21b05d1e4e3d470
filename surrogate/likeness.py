"""What the search knows of designs before any rating: what they show, and what is alike.

The network's inputs are a design's traits. The first traits are the options of all genes in order.
Further ones follow, such as two options in combination.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from surrogate.ga import Population
from surrogate.neural.network import Floats

Name = tuple[str, str]
"""Of a trait: its gene's or group's name, and its key."""
SILENT = -1
"""Stands for the trait of a gene that does not show."""


class Likeness:
    """Knows nothing: every option always shows, and is like no other. A subclass knows more."""

    has_styles = False
    """Whether designs differ in their whole look, and not only in their motifs."""
    further: tuple[Name, ...] = ()
    """The traits after the options."""
    pictures: Floats | None = None
    """(traits, traits): the covariance of a cloth's pixels, in grey levels squared."""
    tastes: Floats | None = None
    """(tastes, traits): the worths to other tastes, in their sds; 0 for what they never saw."""
    stakes: Floats
    """(traits,), beside `tastes`: the mean square worth of a trait of that group, to them."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.starts = np.cumsum([0, *sizes[:-1]])
        self.groups: Population = np.repeat(np.arange(len(sizes)), sizes)
        """Each trait's gene or, for a further trait, a number past the genes'."""
        same_gene = np.equal.outer(self.groups, self.groups)
        self.centring: Floats = np.eye(len(self.groups)) - same_gene / same_gene.sum(axis=1)
        """The matrix that takes off the worths what is common to a group: (traits, traits)."""

    @cached_property
    def centred_tastes(self) -> Floats:
        """`tastes`, less what is common to each group. It has no rows where none are known."""
        return self.centring[:0] if self.tastes is None else self.tastes @ self.centring

    def shown(self, designs: Population) -> Population:
        """Return the trait that each gene shows, or `SILENT`. Equal rows are twins."""
        return np.asarray(designs + self.starts)

    def traits(self, designs: Population) -> NDArray[np.float32]:
        """Return how often each design shows each trait: (designs, traits)."""
        traits = np.zeros((len(designs), len(self.groups)), np.float32)
        np.put_along_axis(traits, self.shown(designs), 1, axis=1)
        return traits

    def distances(self, designs: Population, others: Population) -> Floats:
        """Return how far apart cloths look, in grey levels: (designs, others)."""
        return np.where((designs[:, None] == others).all(axis=-1), 0, np.inf)

    def kinds(self, designs: Population) -> Population:
        """Return each design's composition, and its kind, which is finer: (designs, 2)."""
        return np.zeros((len(designs), 2), np.intp)

    def facets(self, designs: Population) -> Population:
        """Return the options that a first glance takes in, such as the subject: (designs, any)."""
        return np.zeros((len(designs), 0), np.intp)

    def traditional(self, designs: Population) -> Population:
        """Return each design as a full, traditional cloth. One that is so already stays."""
        return designs

    def as_drawn(self, designs: Population) -> Population:
        """Return twins of the designs whose style is the very one that is drawn."""
        return designs

    def variance(self, covariance: Floats) -> float:
        """Return about the variance of a random design's worth, given the traits' covariance."""
        return float(np.sum(covariance.diagonal() / np.bincount(self.groups)[self.groups]))
