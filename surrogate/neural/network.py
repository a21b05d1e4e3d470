"""The back-propagation network: sigmoid hidden layers, and the loss that it is trained on.

A network's weights are one flat vector. Everything here takes any number of such vectors at once,
as an array of (..., weights): the folds of a cross-validation, say, or a GA's population.
"""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Floats = NDArray[np.floating]

SAMPLE_ROWS = 2000
"""Rows enough to choose between settings, which takes many trainings."""


_thread_pools = cache(ThreadpoolController)


def one_thread() -> AbstractContextManager[object]:
    """Return a context that keeps BLAS to one thread, which is faster on small matrices."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1)
    return limit


def sigmoid(values: Floats) -> Floats:
    # By way of tanh, which cannot overflow.
    result: Floats = np.tanh(0.5 * values)
    result += 1
    result *= 0.5
    return result


@dataclass(frozen=True)
class Network:
    """The shape of a network. Inputs are (rows, inputs), and outputs (..., rows, outputs)."""

    layers: tuple[int, ...]
    """The number of inputs, of units in each hidden layer, and of outputs."""
    sigmoid_output: bool = False

    @cached_property
    def size(self) -> int:
        """The number of weights, biases included."""
        return sum((fan_in + 1) * fan_out for fan_in, fan_out in pairwise(self.layers))

    def matrices(self, weights: Floats) -> list[Floats]:
        """A view of each layer as (..., fan in + 1, fan out), with the biases in the last row."""
        matrices, start = [], 0
        for fan_in, fan_out in pairwise(self.layers):
            end = start + (fan_in + 1) * fan_out
            matrices.append(weights[..., start:end].reshape(*weights.shape[:-1], -1, fan_out))
            start = end
        return matrices

    def initial_weights(self, rng: np.random.Generator, sets: tuple[int, ...] = ()) -> Floats:
        """Draw normal weights with a variance of 1 / fan in: (*sets, weights)."""
        weights = rng.standard_normal((*sets, self.size))
        for matrix in self.matrices(weights):
            matrix /= np.sqrt(max(matrix.shape[-2] - 1, 1))
        return weights

    def pair_off(self, weights: Floats, pairs: int) -> None:
        """Give the first `pairs` units of the last hidden layer each a twin that cancels it, and
        cut off the others, in place. The outputs are then 0, yet every twin can learn at once."""
        *_earlier, incoming, outgoing = self.matrices(weights)
        incoming[..., pairs : 2 * pairs] = incoming[..., :pairs]
        outgoing[..., pairs : 2 * pairs, :] = -outgoing[..., :pairs, :]
        outgoing[..., 2 * pairs :, :] = 0

    def activations(self, weights: Floats, inputs: Floats) -> list[Floats]:
        """The values in every layer, from the inputs to the outputs."""
        values = [inputs]
        for depth, matrix in enumerate(self.matrices(weights), start=2):
            summed = values[-1] @ matrix[..., :-1, :]
            summed += matrix[..., -1:, :]
            squashed = depth < len(self.layers) or self.sigmoid_output
            values.append(sigmoid(summed) if squashed else summed)
        return values

    def predict(self, weights: Floats, inputs: Floats) -> Floats:
        return self.activations(weights, inputs)[-1]

    def backpropagate(
        self, weights: Floats, activations: list[Floats], slopes: Floats
    ) -> list[Floats]:
        """Carry a quantity's slopes in the outputs back to the summed input of every unit.

        `slopes` is (..., rows, outputs); the result has (..., rows, fan out) for each layer.
        """
        outputs = activations[-1]
        deltas = [slopes * outputs * (1 - outputs) if self.sigmoid_output else slopes]
        for matrix, units in zip(self.matrices(weights)[:0:-1], activations[-2:0:-1], strict=True):
            delta = deltas[0] @ matrix[..., :-1, :].mT
            delta *= units
            delta *= 1 - units
            deltas.insert(0, delta)
        return deltas

    def gradient(self, weights: Floats, activations: list[Floats], slopes: Floats) -> Floats:
        """The slopes in the weights, summed over rows, of a quantity with these in the outputs."""
        deltas = self.backpropagate(weights, activations, slopes)
        gradient = np.empty((*slopes.shape[:-2], self.size), slopes.dtype)
        ones = np.ones((1, slopes.shape[-2]), slopes.dtype)
        for matrix, fed, delta in zip(self.matrices(gradient), activations, deltas, strict=False):
            matrix[..., :-1, :] = fed.mT @ delta
            matrix[..., -1:, :] = ones @ delta
        return gradient

    def jacobian_factors(
        self, weights: Floats, inputs: Floats, mix: Floats
    ) -> list[tuple[Floats, Floats]]:
        """The Jacobian of `outputs @ mix`, without building it.

        For each layer: what it is fed, with a last column of ones (..., rows, fan in + 1), and its
        deltas (..., rows, fan out). A row's slopes in that layer are their outer product, so
        J Jᵀ is the sum over layers of (fed fedᵀ) * (deltas deltasᵀ).
        """
        activations = self.activations(weights, inputs)
        slopes = np.broadcast_to(mix, activations[-1].shape)
        deltas = self.backpropagate(weights, activations, slopes)
        return [
            (np.concatenate([fed, np.ones((*fed.shape[:-1], 1), fed.dtype)], axis=-1), delta)
            for fed, delta in zip(activations, deltas, strict=False)
        ]

    def jacobian(self, weights: Floats, inputs: Floats) -> Floats:
        """The slope of every output in every weight: (..., rows, outputs, weights)."""
        outputs = self.layers[-1]
        jacobian = np.empty((*weights.shape[:-1], len(inputs), outputs, self.size), weights.dtype)
        for output, mix in enumerate(np.eye(outputs, dtype=weights.dtype)):
            blocks = self.matrices(jacobian[..., output, :])
            factors = self.jacobian_factors(weights, inputs, mix)
            for block, (fed, delta) in zip(blocks, factors, strict=True):
                np.multiply(fed[..., :, None], delta[..., None, :], out=block)
        return jacobian


@dataclass(frozen=True)
class Objective:
    """What training minimises: the weighted MSE, plus weight decay.

        (Σ row weight × error² + Σ decay × (weight - centre)²) / (outputs × Σ row weight)

    So `decay` is on the scale of ridge regression's alpha. Row weights, decay and centre may
    differ from one weight set to the next, and broadcast against the weights' leading axes.
    """

    network: Network
    inputs: Floats
    """(rows, inputs)"""
    targets: Floats
    """(rows, outputs)"""
    row_weights: Floats | float = 1.0
    """(..., rows)"""
    decay: Floats | float = 0.0
    """(..., 1), or (..., weights) for each its own. The outputs' biases never decay."""
    centre: Floats | float = 0.0
    """The weights that decay pulls towards."""

    @cached_property
    def total_weight(self) -> Floats:
        """The sum of the weights of all squared errors, which divides the loss: (..., 1)."""
        rows = self.row_weights * np.ones(len(self.inputs), self.inputs.dtype)
        total: Floats = rows.sum(axis=-1, keepdims=True) * self.targets.shape[-1]
        return total

    @cached_property
    def row_shares(self) -> Floats:
        """What each squared error counts for in the loss: (..., rows, 1)."""
        ones = np.ones(len(self.inputs), self.inputs.dtype)
        return (ones * self.row_weights / self.total_weight).astype(ones.dtype)[..., None]

    @cached_property
    def decay_shares(self) -> Floats:
        """What each squared weight counts for in the loss: (..., weights)."""
        decays = np.arange(self.network.size) < self.network.size - self.network.layers[-1]
        shares: Floats = self.decay * decays / self.total_weight
        return shares.astype(self.inputs.dtype)

    def error(self, predictions: Floats) -> Floats:
        """The weighted MSE of predictions (..., rows, outputs), with no decay in it."""
        error: Floats = (self.row_shares * (predictions - self.targets) ** 2).sum(axis=(-2, -1))
        return error

    def loss(self, weights: Floats) -> Floats:
        penalty: Floats = (self.decay_shares * (weights - self.centre) ** 2).sum(axis=-1)
        return self.error(self.network.predict(weights, self.inputs)) + penalty

    def loss_and_gradient(self, weights: Floats) -> tuple[Floats, Floats]:
        activations = self.network.activations(weights, self.inputs)
        errors, offsets = activations[-1] - self.targets, weights - self.centre
        slopes, pulls = self.row_shares * errors, self.decay_shares * offsets
        loss = (slopes * errors).sum(axis=(-2, -1)) + np.vecdot(pulls, offsets)
        return loss, 2 * (self.network.gradient(weights, activations, slopes) + pulls)

    def spread(self, weights: Floats) -> Floats:
        """A copy of the weights for each weight set that this objective tells apart."""
        shape = np.broadcast_shapes(weights.shape, self.decay_shares.shape, np.shape(self.centre))
        return np.broadcast_to(weights, shape).astype(self.inputs.dtype, order="C")

    def in_single_precision(self) -> Self:
        """Return this objective in float32, which is twice as fast to train on."""
        return replace(
            self, inputs=self.inputs.astype(np.float32), targets=self.targets.astype(np.float32)
        )

    def take(self, rows: NDArray[np.integer]) -> Self:
        """The same objective on some of its rows."""
        row_weights = (self.row_weights * np.ones(len(self.inputs)))[..., rows]
        return replace(
            self, inputs=self.inputs[rows], targets=self.targets[rows], row_weights=row_weights
        )

    def sample(self, rng: np.random.Generator) -> Self:
        """The same objective on at most `SAMPLE_ROWS` of its rows, in random order."""
        return self.take(rng.permutation(len(self.inputs))[:SAMPLE_ROWS])
