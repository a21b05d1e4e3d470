"""The Levenberg-Marquardt solver."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from surrogate.errors import InputError
from surrogate.neural.network import Floats, Network, Objective
from surrogate.progress import Progress, unwatched

LARGEST_SYSTEM = 2500
"""The most unknowns that a step solves for. Its time grows with their cube."""

# The numbers in one block of Jacobian, which bounds the memory and the time between two reports.
_BLOCK = 1_000_000
# A set stops after this many iterations running in which its loss barely fell.
_PATIENCE = 10


@dataclass(frozen=True)
class LevenbergMarquardt:
    """Damped Gauss-Newton steps, with momentum.

    The source names four settings, but its formulas are lost, so their roles are reconstructed:

        step = -(JᵀJ + I / rate)⁻¹ Jᵀe + momentum × previous step

    A low rate makes that gradient descent at that rate, and a high one Gauss-Newton. A step that
    lowers the loss multiplies the rate by `increase`. Any other is dropped, and multiplies it by
    `decrease`. Each setting may be an array (...), with a value for each weight set.
    """

    rate: Floats | float = 0.05
    momentum: Floats | float = 0.0
    increase: Floats | float = 2.0
    decrease: Floats | float = 0.25
    iterations: int = 50
    tolerance: float = 1e-6

    def __call__(
        self, objective: Objective, weights: Floats, progress: Progress = unwatched
    ) -> Floats:
        check_size(objective)
        # Single precision cannot solve a system that is barely damped.
        weights = objective.spread(weights).astype(float)
        loss, gradient = objective.loss_and_gradient(weights)
        velocity = np.zeros_like(weights)
        rate, idle = self.rate * np.ones_like(loss), np.zeros(loss.shape, int)
        for iteration in range(self.iterations):
            report = partial(progress, iteration / self.iterations)
            moving = idle < _PATIENCE
            if not moving.any():
                break
            damping = 1 / (rate[..., None] * objective.total_weight)
            shares = np.broadcast_to(objective.row_shares, (*loss.shape, len(objective.inputs), 1))
            step = np.asarray(self.momentum)[..., None] * velocity
            step[moving] -= _solve(
                objective,
                weights[moving],
                np.sqrt(shares[moving]),
                (objective.decay_shares + damping)[moving],
                gradient[moving] / 2,
                report,
            )
            new_loss, new_gradient = objective.loss_and_gradient(weights + step)
            better = moving & (new_loss < loss)
            idle = np.where(better & (loss - new_loss > self.tolerance * loss), 0, idle + 1)
            rate = np.clip(rate * np.where(better, self.increase, self.decrease), 1e-6, 1e8)
            velocity = np.where(better[..., None], step, 0)
            weights += velocity
            loss = np.where(better, new_loss, loss)
            gradient = np.where(better[..., None], new_gradient, gradient)
        return weights


def check_size(objective: Objective) -> None:
    """Raise InputError if the steps would take too long to solve for."""
    weights, errors = objective.network.size, objective.targets.size
    if min(weights, errors) > LARGEST_SYSTEM:
        raise InputError(
            f"Levenberg-Marquardt needs at most {LARGEST_SYSTEM} weights or target values, not "
            f"{weights} and {errors}. Use fewer hidden units, or another solver."
        )


def _solve(
    objective: Objective,
    weights: Floats,
    row_scales: Floats,
    diagonal: Floats,
    gradient: Floats,
    report: Callable[[], None],
) -> Floats:
    """Return (JᵀJ + diagonal)⁻¹ gradient for each weight set, by the smaller of two systems."""
    network, inputs, errors = objective.network, objective.inputs, objective.targets.size
    solutions = np.empty_like(weights)
    at_once = max(1, _BLOCK // (network.size * errors))
    for first in range(0, len(weights), at_once):
        sets = slice(first, first + at_once)
        report()
        if errors < network.size:
            # By the Woodbury identity, with an unknown for each error and not for each weight.
            jacobian = _jacobian(network, weights[sets], inputs, row_scales[sets])
            divided = jacobian / diagonal[sets, None]
            system = divided @ jacobian.mT + np.eye(errors)
            solved = np.linalg.solve(system, divided @ gradient[sets, :, None])
            solutions[sets] = gradient[sets] / diagonal[sets] - (divided.mT @ solved)[..., 0]
        else:
            system = diagonal[sets, None] * np.eye(network.size)
            block = max(1, _BLOCK // (network.size * network.layers[-1]))
            for row in range(0, len(inputs), block):
                rows = slice(row, row + block)
                jacobian = _jacobian(network, weights[sets], inputs[rows], row_scales[sets, rows])
                system += jacobian.mT @ jacobian
                report()
            solutions[sets] = np.linalg.solve(system, gradient[sets, :, None])[..., 0]
    return solutions


def _jacobian(network: Network, weights: Floats, inputs: Floats, row_scales: Floats) -> Floats:
    """The slopes of the weighted errors: (sets, rows × outputs, weights)."""
    jacobian = network.jacobian(weights, inputs)
    jacobian *= row_scales[..., None]
    return jacobian.reshape(len(weights), -1, network.size)
