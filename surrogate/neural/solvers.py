"""Solvers that train many weight sets side by side."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from surrogate.neural.network import Floats, Objective
from surrogate.progress import Progress, unwatched

Solver = Callable[[Objective, Floats, Progress], Floats]
"""Takes starting weights (..., weights) to trained ones. No weight set sways another."""


@dataclass(frozen=True)
class Descent:
    """Classic back-propagation: full-batch gradient descent with momentum.

    A step that would raise the loss is dropped and the rate halved, so no rate can diverge.
    """

    epochs: int = 500
    rate: float = 1.0
    momentum: float = 0.9

    def __call__(
        self, objective: Objective, weights: Floats, progress: Progress = unwatched
    ) -> Floats:
        weights = objective.spread(weights)
        loss, gradient = objective.loss_and_gradient(weights)
        velocity = np.zeros_like(weights)
        rate = np.full_like(loss, self.rate)
        for epoch in range(self.epochs):
            progress(epoch / self.epochs)
            step = self.momentum * velocity - rate[..., None] * gradient
            new_loss, new_gradient = objective.loss_and_gradient(weights + step)
            better = new_loss <= loss
            # Momentum may overshoot at a sound rate: only a step taken from rest blames the rate.
            rate = np.where(better | velocity.any(axis=-1), rate, rate / 2)
            velocity = np.where(better[..., None], step, 0)
            weights += velocity
            loss = np.where(better, new_loss, loss)
            gradient = np.where(better[..., None], new_gradient, gradient)
        return weights


@dataclass(frozen=True)
class Lbfgs:
    """Limited-memory BFGS, with a backtracking line search.

    An iteration tries one step for every weight set. A set whose step fails tries a shorter one
    in the next iteration, so that the others never wait for it.
    """

    iterations: int = 200
    memory: int = 8
    tolerance: float = 1e-6
    """A set stops once its loss falls by less than this share in `memory` good steps running."""

    def __call__(
        self, objective: Objective, weights: Floats, progress: Progress = unwatched
    ) -> Floats:
        weights = objective.spread(weights)
        loss, gradient = objective.loss_and_gradient(weights)
        curvature = _Curvature(objective, weights, self.memory)
        length, idle = np.ones_like(loss), np.zeros(loss.shape, int)
        for iteration in range(self.iterations):
            progress(iteration / self.iterations)
            step = -length[..., None] * curvature.divide(gradient)
            step /= np.maximum(np.linalg.norm(step, axis=-1, keepdims=True) / _LONGEST_STEP, 1)
            new_loss, new_gradient = objective.loss_and_gradient(weights + step)
            fall = loss - new_loss
            better = (fall >= -1e-4 * np.vecdot(gradient, step)) & (idle < self.memory)
            curvature.learn(step, new_gradient - gradient, better)
            idle = np.where(better & (fall > self.tolerance * loss), 0, idle + 1)
            weights += np.where(better[..., None], step, 0)
            loss = np.where(better, new_loss, loss)
            gradient = np.where(better[..., None], new_gradient, gradient)
            length = np.where(better, 1, length / 4)
            if (idle >= self.memory).all():
                break
        return weights


_LONGEST_STEP = 10.0
"""Where the loss is nearly flat, an unbounded step would throw the sigmoids into saturation."""


class _Curvature:
    """What the last few steps have shown of each weight set's Hessian."""

    def __init__(self, objective: Objective, weights: Floats, memory: int) -> None:
        self._network = objective.network
        hidden = self._network.activations(weights, objective.inputs)[1:-1]
        shares = objective.row_shares * self._network.layers[-1]
        self._means = [units.mT @ shares for units in hidden]
        self._pairs: deque[tuple[Floats, Floats, Floats]] = deque(maxlen=memory)
        self._scale: Floats = np.ones(weights.shape[:-1], weights.dtype)

    def learn(self, step: Floats, change: Floats, taken: NDArray[np.bool_]) -> None:
        """Remember how the gradient changed over a step, where the loss curves upwards along it."""
        bend, size = np.vecdot(step, change), np.vecdot(change, self._centred(change))
        floor = np.sqrt(np.finfo(step.dtype).tiny)
        usable = taken & (bend > floor) & (size > floor)
        self._pairs.append((step, change, usable / np.maximum(bend, floor)))
        # A loss that curves downwards invites a longer step.
        unlearned = np.where(taken, np.minimum(2 * self._scale, 1e6), self._scale)
        self._scale = np.where(usable, bend / np.maximum(size, floor), unlearned)

    def divide(self, gradient: Floats) -> Floats:
        """The inverse Hessian times the gradient, by the two-loop recursion."""
        result, shares = gradient.copy(), []
        for step, change, inverse_bend in reversed(self._pairs):
            shares.append(inverse_bend * np.vecdot(step, result))
            result -= shares[-1][..., None] * change
        result = self._scale[..., None] * self._centred(result)
        for step, change, inverse_bend in self._pairs:
            result += (shares.pop() - inverse_bend * np.vecdot(change, result))[..., None] * step
        return result

    def _centred(self, gradient: Floats) -> Floats:
        """The step that this gradient would give if the sigmoids were centred on zero.

        Since they are all positive, the weights that leave them all act as a bias too. That one
        steep direction would hold back every other, and the more so the wider the layer.
        """
        step = gradient.copy()
        for matrix, means in zip(self._network.matrices(step)[1:], self._means, strict=True):
            weights, biases = matrix[..., :-1, :], matrix[..., -1:, :]
            weights -= means * biases
            biases *= 0.1
            biases -= means.mT @ weights
        return step
