from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import least_squares

from surrogate.neural import levenberg
from surrogate.neural.levenberg import LevenbergMarquardt
from surrogate.neural.network import Network, Objective


def small_fit(layers, rows):
    rng, network = np.random.default_rng(1), Network(layers)
    inputs = rng.normal(size=(rows, layers[0]))
    targets = np.tanh(inputs @ rng.normal(size=(layers[0], layers[-1])))
    targets += 0.1 * rng.normal(size=targets.shape)
    start = network.initial_weights(rng)
    return Objective(network, inputs, targets, rng.uniform(0.5, 2, rows), 0.02, start), start


@pytest.mark.parametrize("momentum", [0, 0.3])
@pytest.mark.parametrize(
    ("layers", "rows"),
    [((2, 2, 1), 40), ((2, 3, 2, 2), 40), ((6, 3, 2), 8)],
    ids=["one layer", "two layers", "more weights than errors"],
)
def test_it_reaches_the_minimum_of_scipys_least_squares(layers, rows, momentum):
    objective, start = small_fit(layers, rows)

    def residuals(weights):
        errors = objective.network.predict(weights, objective.inputs) - objective.targets
        pulls = np.sqrt(objective.decay_shares) * (weights - start)
        return np.append(np.sqrt(objective.row_shares) * errors, pulls)

    expected = least_squares(residuals, start, ftol=1e-12, xtol=1e-12, gtol=1e-12)
    solver = LevenbergMarquardt(momentum=momentum, iterations=300, tolerance=1e-12)
    found = solver(objective, start)
    assert objective.loss(found) == pytest.approx(2 * expected.cost, rel=1e-6)
    np.testing.assert_allclose(found, expected.x, atol=1e-2)


def test_each_weight_set_can_have_settings_of_its_own():
    objective, start = small_fit((2, 3, 1), 20)
    settings = np.array([[0.01, 0.0, 1.1, 0.0], [0.05, 1.0, 2.0, 0.9]])
    together = LevenbergMarquardt(*settings.T, iterations=9)(objective, np.tile(start, (2, 1)))
    alone = [LevenbergMarquardt(*own, iterations=9)(objective, start) for own in settings]
    np.testing.assert_allclose(together, alone)
    assert not np.allclose(*together)


@pytest.mark.parametrize("rows", [5, 40])
def test_working_in_blocks_changes_nothing(rows, monkeypatch):
    objective, start = small_fit((2, 3, 1), rows)
    objective = replace(objective, decay=np.array([[0.01], [0.1], [1]]))
    whole = LevenbergMarquardt(iterations=5)(objective, start)
    monkeypatch.setattr(levenberg, "_BLOCK", 100)
    np.testing.assert_allclose(LevenbergMarquardt(iterations=5)(objective, start), whole)


def test_a_system_that_is_too_large_is_refused():
    with pytest.raises(ValueError, match="fewer hidden units"):
        LevenbergMarquardt()(*small_fit((60, 50, 1), 3000))
