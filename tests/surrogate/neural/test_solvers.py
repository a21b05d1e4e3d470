from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize

from surrogate.neural.levenberg import LevenbergMarquardt
from surrogate.neural.network import Network, Objective
from surrogate.neural.solvers import Descent, Lbfgs
from surrogate.neural.tuning.evolution import Evolution
from surrogate.neural.validation import Folds, cross_validate
from surrogate.progress import part

SOLVERS = [
    Descent(epochs=30),
    Lbfgs(iterations=30),
    LevenbergMarquardt(iterations=30),
    Evolution(0, 30),
]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def objective(rng):
    inputs = rng.normal(size=(40, 2))
    targets = np.tanh(inputs @ [[1.0], [-2.0]]) + 0.1 * rng.normal(size=(40, 1))
    return Objective(Network((2, 2, 1)), inputs, targets, decay=0.05)


@pytest.fixture
def start(objective, rng):
    return objective.network.initial_weights(rng)


@pytest.mark.parametrize("solver", [Descent(epochs=3000), Lbfgs(500, tolerance=0)], ids=str)
def test_solver_reaches_scipys_minimum(solver, objective, start):
    expected = minimize(objective.loss_and_gradient, start, jac=True, tol=1e-10).fun
    assert objective.loss(solver(objective, start)) == pytest.approx(expected, rel=1e-3)


def test_descent_survives_a_rate_that_is_far_too_high(objective, start):
    assert objective.loss(Descent(rate=1e4)(objective, start)) < 0.05


@pytest.mark.parametrize("solver", SOLVERS, ids=str)
def test_sets_trained_together_end_as_they_do_alone(solver, objective, start):
    decays = np.array([[0.01], [1.0], [100.0]])
    together = solver(replace(objective, decay=decays), start)
    alone = [solver(replace(objective, decay=decay), start) for decay in decays]
    np.testing.assert_allclose(together, alone, atol=1e-6)


@pytest.mark.parametrize("solver", SOLVERS, ids=str)
def test_solver_reports_progress_and_is_cancelled_by_it(solver, objective, start):
    shares, before = [], start.copy()

    def cancel_halfway(share):
        shares.append(share)
        if share >= 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solver(objective, start, cancel_halfway)
    assert shares == sorted(shares)
    assert len(shares) > 10
    np.testing.assert_array_equal(start, before)


def test_part_maps_a_step_into_its_stretch():
    shares = []
    part(shares.append, 0.5, 0.75)(0.5)
    assert shares == [0.625]


def test_folds_are_of_nearly_equal_size(rng):
    assert sorted(Folds.deal(23, 5, rng).unseen.sum(axis=1)) == [4, 4, 5, 5, 5]


def test_cross_validation_equals_training_each_fold_without_its_rows(objective, start, rng):
    folds, solver = Folds.deal(40, 4, rng), Descent(epochs=30)
    result = cross_validate(replace(objective, decay=np.array([[5], [0.05]])), start, solver, folds)
    assert result.weights.shape == (4, 2, objective.network.size)
    expected = np.zeros((40, 1))
    for held in folds.unseen:
        rest = replace(objective, inputs=objective.inputs[~held], targets=objective.targets[~held])
        expected[held] = objective.network.predict(solver(rest, start), objective.inputs[held])
    np.testing.assert_allclose(result.held_out[1], expected, atol=1e-9)
    assert result.error[1] == pytest.approx(np.mean((expected - objective.targets) ** 2))


def test_cross_validation_is_not_fooled_by_shuffled_targets(rng):
    network = Network((10, 8, 1))
    objective = Objective(network, rng.normal(size=(30, 10)), rng.normal(size=(30, 1)))
    start = network.initial_weights(rng)
    assert objective.loss(Lbfgs()(objective, start)) < 0.01
    assert cross_validate(objective, start, Lbfgs(), Folds.deal(30, 5, rng)).error > 0.8


@pytest.mark.parametrize(("rows", "scored"), [(30, 30), (600, 150)])
def test_tuning_scores_rows_that_were_not_trained_on(rows, scored, rng):
    folds = Folds.for_tuning(rows, rng)
    assert folds.unseen.any(axis=0).sum() == scored
    assert folds.seen.mean(axis=1).min() >= 0.5
    assert not (folds.seen & folds.unseen).any()


@pytest.mark.parametrize("rows", [4, 30, 6000])
def test_tuning_finds_no_error_in_a_perfect_network(rows, rng):
    network, inputs = Network((3, 2, 1)), rng.normal(size=(rows, 3))
    start = network.initial_weights(rng)
    exact = Objective(network, inputs, network.predict(start, inputs))
    starts = np.array([start, start + (np.arange(len(start)) == len(start) - 1)])
    errors = cross_validate(exact, starts, Lbfgs(iterations=0), Folds.for_tuning(rows, rng)).error
    assert errors == pytest.approx([0, 1])
