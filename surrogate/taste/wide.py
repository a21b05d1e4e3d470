"""The wide network of `bpcm-plus`: its inputs, its initial weights and its tangent kernel.

Weight decay pulls the first layer towards its initial weights. It is stated as a prior: the weights
from inputs i and j into hidden unit h have the covariance K[i, j] × U[h]. The middle of the two
outputs has the slope x[i] × δ[h] in such a weight, so two designs' middles have the covariance

    k(x, x') = (xᵀ K x') × (δᵀ diag(U) δ')

The output layer learns only the gap between the two outputs.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from surrogate.ga import Population
from surrogate.likeness import Likeness
from surrogate.neural.network import Floats, Network
from surrogate.space import Space

SINGLE = np.float32
"""The network runs in single precision, which is twice as fast. Matrices are inverted in double."""

MIDDLE, HALF_WIDTH = np.array([[0.5, 0.5], [-0.5, 0.5]], SINGLE)
"""Mixes of the two outputs, which are the ends of an interval."""

# A few hidden units start on the straight part of the sigmoid, where they add up the worths of
# options. The others start on its bend, where options interact. Each pair is in that order.
ADDITIVE_UNITS = 4
INPUT_WEIGHT_SD = (0.1, 1.0)
BIAS = (0.0, 2.0)
OUTPUT_WEIGHT = (16.0, 3.0)
MEAN_SQUARE_SLOPE = (0.0625, 0.0205)
"""Of the sigmoid, over the inputs that such a unit gets."""


def root_of(covariance: Floats) -> Floats:
    """Return the Cholesky factor of a covariance, which may be singular."""
    jitter = 1e-5 * covariance.diagonal().max(initial=1e-3)
    return np.linalg.cholesky(covariance + jitter * np.eye(len(covariance))).astype(SINGLE)


@dataclass(frozen=True)
class Jacobian:
    """The slopes of the outputs' middle in the first layer's weights, as their two factors."""

    inputs: Floats
    """x: (designs, options)"""
    deltas: Floats
    """δ: (designs, hidden)"""


@dataclass(frozen=True)
class Kernel:
    options: Floats
    """K: (options, options)"""
    units: Floats
    """U: (hidden,)"""

    def gram(self, left: Jacobian, right: Jacobian) -> Floats:
        """Return the kernel of every pair. It is quicker with the fewer designs on the right."""
        by_inputs = left.inputs @ (self.options @ right.inputs.T)
        return by_inputs * (left.deltas @ (right.deltas * self.units).T)

    def diagonal(self, of: Jacobian) -> Floats:
        by_inputs = np.vecdot(of.inputs @ self.options, of.inputs)
        return np.asarray(by_inputs * (of.deltas**2 @ self.units))


@dataclass(frozen=True)
class WideNetwork:
    space: Space
    looks: Likeness
    network: Network
    initial: Floats
    """The weights that training starts from and that decay pulls towards."""

    @classmethod
    def untrained(
        cls, space: Space, looks: Likeness, units: int, root: Floats, rng: np.random.Generator
    ) -> Self:
        """Return a network with no taste, in which each unit has a twin that cancels it.

        The weights are drawn with K, whose `root` is given, so what matters is what interacts.
        """
        network = Network((len(looks.groups), units // 2 * 2, 2))
        wide = cls(space, looks, network, np.zeros(network.size, SINGLE))
        first, second = network.matrices(wide.initial)
        drawn = root @ rng.standard_normal(first[:-1].shape)
        first[:-1] = drawn * np.take(INPUT_WEIGHT_SD, wide.kinds)
        first[-1] = np.take(BIAS, wide.kinds)
        second[:-1] = np.take(OUTPUT_WEIGHT, wide.kinds)[:, None]
        network.pair_off(wide.initial, units // 2)
        return wide

    @cached_property
    def kinds(self) -> Population:
        """For each hidden unit, 0 if it is additive and 1 if it is for interactions."""
        pairs = np.arange(self.network.layers[1] // 2)
        return np.tile(pairs >= ADDITIVE_UNITS // 2, 2).astype(np.intp)

    @cached_property
    def length(self) -> float:
        """The length of a design's one-hot inputs, once they are centred."""
        return float(np.sqrt(max(np.sum(1 - 1 / np.array(self.space.sizes)), 0.5)))

    @cached_property
    def lone_traits(self) -> Floats:
        """The inputs of each trait in turn, on a design that is otherwise average."""
        return (self.looks.centring / self.length).astype(SINGLE)

    @property
    def lone_options(self) -> Floats:
        return self.lone_traits[: len(self.space.genes)]

    def encode(self, designs: Population) -> Floats:
        """The designs' traits, scaled to a length of about 1. K takes off what all share."""
        inputs = self.looks.traits(designs)
        inputs /= self.length
        return inputs

    def shifted(self, worths: Floats) -> Floats:
        """The initial weights, changed so as to add `inputs @ worths` to both outputs."""
        weights = self.initial.copy()
        first, second = self.network.matrices(weights)
        slopes = (1 - self.kinds) * second[:-1, 0] * np.sqrt(MEAN_SQUARE_SLOPE[0])
        first[:-1] += np.outer(worths, slopes / (slopes @ slopes))
        return weights

    def kernel(self, options: Floats, additive: float, interaction: float) -> Kernel:
        """The prior under which each kind of unit gives the outputs that variance, if K = I."""
        reach = np.bincount(self.kinds) * np.square(OUTPUT_WEIGHT) * MEAN_SQUARE_SLOPE
        units = (np.array([additive, interaction]) / reach)[self.kinds]
        return Kernel(options, units.astype(SINGLE))

    def jacobian(self, inputs: Floats) -> Jacobian:
        """Return the Jacobian at the initial weights, which so wide a network barely leaves."""
        (_fed, deltas), _second = self.network.jacobian_factors(self.initial, inputs, MIDDLE)
        return Jacobian(inputs, deltas)
