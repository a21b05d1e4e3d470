"""The wide network of `bpcm-plus`: its inputs, its initial weights, and how far each may move.

Weight decay pulls towards the initial weights, and is stated as its inverse: the variance that a
weight is allowed around its initial value.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surrogate.ga import Population
from surrogate.neural.network import Floats, Network
from surrogate.space import Space

SINGLE = np.float32
"""The network runs in single precision, which is twice as fast. Matrices are inverted in double."""

MIDDLE, HALF_WIDTH = np.array([[0.5, 0.5], [-0.5, 0.5]], SINGLE)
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
    """The Jacobian of the outputs' middle, for some designs, in the factors that make it up."""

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
    """The weight from input i to hidden unit h has the variance Σ inputs[t, i] × units[t, h]."""

    inputs: Floats
    """(terms, inputs + 1). There is a second term if any motif is marked."""
    units: Floats
    """(terms, hidden)"""

    @property
    def output(self) -> float:
        """That of a weight into the mean of the two outputs."""
        return float(OUTPUT_VARIANCE / self.units.shape[1])

    def flat(self) -> Floats:
        """In the order of the network's weights."""
        second_layer = np.full(2 * (self.units.shape[1] + 1), 2 * self.output, SINGLE)
        return np.concatenate([(self.inputs.T @ self.units).ravel(), second_layer])

    def gram(self, left: Slopes, right: Slopes) -> Floats:
        """J V Jᵀ, with V the variances: how the outputs of two sets of designs move together."""
        gram = left.hidden @ (right.hidden * self.output).T
        for inputs, units in zip(self.inputs, self.units, strict=True):
            by_inputs = left.inputs @ (right.inputs * inputs).T
            gram += by_inputs * (left.deltas @ (right.deltas * units).T)
        return gram

    def gram_diagonal(self, slopes: Slopes) -> Floats:
        first_layer = np.vecdot(slopes.inputs**2 @ self.inputs.T, slopes.deltas**2 @ self.units.T)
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
        return ((self.space.one_hot(designs) - self._shares) / self._length).astype(SINGLE)

    def lone_motifs(self) -> Floats:
        """The inputs of each motif in turn, on a design whose other modules are average."""
        modules = self.space.modules
        shares = self._shares * np.equal.outer(modules, modules)
        return np.asarray((np.eye(len(modules)) - shares) / self._length, SINGLE)

    def initial_weights(self, rng: np.random.Generator) -> Floats:
        """Each unit has a twin that cancels it, so the untrained network has no taste."""
        weights = np.zeros(self.network.size, SINGLE)
        first, second = self.network.matrices(weights)
        drawn = np.tile(rng.standard_normal((len(first) - 1, self.twins)), 2)
        first[:-1] = drawn * np.take(INPUT_WEIGHT_SD, self.bent)
        first[-1] = np.take(BIAS, self.bent)
        second[:-1] = (np.take(OUTPUT_WEIGHT, self.bent) * np.repeat([1, -1], self.twins))[:, None]
        return weights

    def shift(self, worths: Floats) -> Floats:
        """A change of the weights that adds `inputs @ worths` to both outputs."""
        change = np.zeros(self.network.size, SINGLE)
        gain = STRAIGHT_UNITS * OUTPUT_WEIGHT[0] * np.sqrt(MEAN_SQUARE_SLOPE[0])
        signs = np.repeat([1, -1], self.twins) * (1 - self.bent)
        self.network.matrices(change)[0][:-1] = np.outer(worths / gain, signs)
        return change

    def variances(self, motifs: Floats, kinds: Floats, marked: Floats) -> Variances:
        """`kinds` is by how much the straight and the bent units may vary the outputs, `motifs`
        a factor on that for each input, and `marked` what each input may add by itself."""
        reach = np.bincount(self.bent) * np.square(OUTPUT_WEIGHT) * MEAN_SQUARE_SLOPE
        terms = [(np.append(motifs, HIDDEN_BIAS_VARIANCE), (kinds / reach)[self.bent])]
        if marked.any():
            terms.append((np.append(marked, 0), (1 - self.bent) / reach[0]))
        return Variances(*(np.array(factors, SINGLE) for factors in zip(*terms, strict=True)))

    def slopes(self, weights: Floats, inputs: Floats) -> Slopes:
        (fed, deltas), (hidden, _deltas) = self.network.jacobian_factors(weights, inputs, MIDDLE)
        return Slopes(fed, deltas, hidden)
