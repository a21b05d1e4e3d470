"""Interval fitness: from a rating to an interval, and which of two intervals is the fitter.

The paper's text keeps the steps and the constants of its equations (1)-(3), but not the
equations themselves. These are a reconstruction; see docs/method.md.
"""

import math

import numpy as np

from surrogate.neural.network import Floats

# -∫ [μ ln μ + (1 - μ) ln(1 - μ)] df for a Gaussian μ with σ = 1, by numerical integration.
ENTROPY_PER_SIGMA = 2.32707

# Keeps the dominance of an interval of no width defined.
NARROWEST = 1e-3


def half_width(sigma: float, *, beta: float, gamma: float, z: float, cut: float) -> float:
    """Half the interval around a rating whose Gaussian membership has the spread `sigma`.

    The result is on the scale of `sigma`. `cut` is the paper's λ.
    """
    entropy = ENTROPY_PER_SIGMA * sigma  # equation (2)
    noise = beta * entropy + gamma  # equation (1)
    return sigma * math.sqrt(-2 * math.log(cut)) + z * noise  # equation (3)


def dominance(first: Floats, second: Floats) -> Floats:
    """The chance that a point drawn evenly from `first` lies above one drawn from `second`.

    Both have the shape (..., 2), for the two ends in either order; the result is (...).
    """
    gap = first.mean(axis=-1) - second.mean(axis=-1)
    first_width = np.maximum(np.ptp(first, axis=-1), NARROWEST)
    second_width = np.maximum(np.ptp(second, axis=-1), NARROWEST)
    outer, inner = (first_width + second_width) / 2, (first_width - second_width) / 2
    # Past this gap the intervals no longer overlap, and the squares would only lose digits.
    gap = np.clip(gap, -outer, outer)
    area = _ramp(gap + outer) - _ramp(gap + inner) - _ramp(gap - inner)
    return np.asarray(np.clip(area / (first_width * second_width), 0, 1))


def _ramp(gap: Floats) -> Floats:
    return np.asarray(np.maximum(gap, 0) ** 2 / 2)
