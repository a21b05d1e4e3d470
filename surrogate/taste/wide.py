"""The wide network of `bpcm-plus`: its inputs, its initial weights, and how far each may move.

Weight decay pulls towards the initial weights, and is stated as its inverse: the variance that a
weight is allowed around its initial value.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.network import Floats, Network
from surrogate.space import Space

MIDDLE, HALF_WIDTH = np.array([0.5, 0.5]), np.array([-0.5, 0.5])
"""Mixes of the two outputs, which are the ends of an interval."""

# A few hidden units start on the straight part of the sigmoid, where they add up the worths of
# motifs. The others start on its bend, where motifs interact. Each pair is (straight, bent).
STRAIGHT_UNITS = 4
INPUT_WEIGHT_SD = (0.1, 1.0)
BIAS = (0.0, 2.0)
OUTPUT_WEIGHT = (16.0, 3.0)
MEAN_SQUARE_SLOPE = (0.0625, 0.0205)
"""Of the sigmoid, over the inputs that such a unit gets."""

HIDDEN_BIAS_VARIANCE = 0.02
"""As a share of that of the same unit's other weights."""
OUTPUT_VARIANCE = 0.3
"""Of all the weights into an output together."""


@dataclass(frozen=True)
class Slopes:
    """The Jacobian of a mix of the outputs, for some designs, in the factors that make it up."""

    inputs: Floats
    """(designs, inputs + 1)"""
    deltas: Floats
    """(designs, hidden)"""
    hidden: Floats
    """(designs, hidden + 1)"""

    def __getitem__(self, rows: slice | Population) -> "Slopes":
        return Slopes(self.inputs[rows], self.deltas[rows], self.hidden[rows])


@dataclass(frozen=True)
class Variances:
    """The weight from input i to hidden unit h has the variance `inputs[i] * units[h]`."""

    inputs: Floats
    units: Floats

    @property
    def output(self) -> float:
        return OUTPUT_VARIANCE / len(self.units)

    def flat(self) -> Floats:
        """In the order of the network's weights."""
        second_layer = np.full(2 * (len(self.units) + 1), 2 * self.output)
        return np.concatenate([np.outer(self.inputs, self.units).ravel(), second_layer])

    def input_gram(self, left: Slopes, right: Slopes) -> Floats:
        return left.inputs @ (right.inputs * self.inputs).T

    def unit_gram(self, left: Slopes, right: Slopes) -> Floats:
        return left.deltas @ (right.deltas * self.units).T

    def gram(self, left: Slopes, right: Slopes) -> Floats:
        """J V Jᵀ, with V the variances: how the outputs of two sets of designs move together."""
        gram = self.input_gram(left, right)
        gram *= self.unit_gram(left, right)
        gram += left.hidden @ (right.hidden * self.output).T
        return gram

    def gram_diagonal(self, slopes: Slopes) -> Floats:
        first_layer = (slopes.inputs**2 @ self.inputs) * (slopes.deltas**2 @ self.units)
        return np.asarray(first_layer + self.output * np.vecdot(slopes.hidden, slopes.hidden))


@dataclass(frozen=True)
class WideNetwork:
    space: Space
    twins: int
    """Half the number of hidden units."""

    @cached_property
    def network(self) -> Network:
        return Network((sum(self.space.sizes), 2 * self.twins, 2))

    @cached_property
    def bent(self) -> Population:
        """For each hidden unit, 1 if it starts on the bend and 0 if not."""
        return np.tile(np.arange(self.twins) >= STRAIGHT_UNITS // 2, 2).astype(np.intp)

    @cached_property
    def _shares(self) -> Floats:
        return np.asarray(1 / np.take(self.space.sizes, self.space.modules))

    @cached_property
    def _length(self) -> float:
        return float(np.sqrt(np.maximum(self._shares @ (1 - self._shares), 0.5)))

    def encode(self, designs: Population) -> Floats:
        """One-hot inputs, shifted and scaled to a mean of 0 and a length of 1."""
        return (self.space.one_hot(designs) - self._shares) / self._length

    def lone_motifs(self) -> Floats:
        """The inputs of each motif in turn, on a design whose other modules are average."""
        modules = self.space.modules
        shares = self._shares * np.equal.outer(modules, modules)
        return np.asarray((np.eye(len(modules)) - shares) / self._length)

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        """Each unit has a twin that cancels it, so the untrained network has no taste."""
        weights = np.zeros(self.network.size)
        first, second = self.network.matrices(weights)
        drawn = np.tile(rng.standard_normal((len(first) - 1, self.twins)), 2)
        first[:-1] = drawn * np.take(INPUT_WEIGHT_SD, self.bent)
        first[-1] = np.take(BIAS, self.bent)
        second[:-1] = (np.take(OUTPUT_WEIGHT, self.bent) * np.repeat([1, -1], self.twins))[:, None]
        return weights

    def shift(self, worths: Mapping[tuple[int, int], float]) -> Floats:
        """A change of the weights that raises both outputs by a worth for each (module, motif)."""
        change = np.zeros(self.network.size)
        first, _second = self.network.matrices(change)
        gain = STRAIGHT_UNITS * OUTPUT_WEIGHT[0] * np.sqrt(MEAN_SQUARE_SLOPE[0]) / self._length
        for (module, motif), worth in worths.items():
            signs = np.repeat([1, -1], self.twins) * (1 - self.bent)
            first[self.space.starts[module] + motif] = signs * worth / gain
        return change

    def variances(self, motifs: Floats, kinds: Floats) -> Variances:
        """Under which the straight and the bent units vary the outputs by their `kinds` entry,
        if every entry of `motifs` is 1."""
        reach = np.bincount(self.bent) * np.square(OUTPUT_WEIGHT) * MEAN_SQUARE_SLOPE
        return Variances(np.append(motifs, HIDDEN_BIAS_VARIANCE), (kinds / reach)[self.bent])

    def slopes(self, weights: Floats, inputs: Floats, mix: Floats = MIDDLE) -> Slopes:
        (fed, deltas), (hidden, _deltas) = self.network.jacobian_factors(weights, inputs, mix)
        return Slopes(fed, deltas, hidden)
