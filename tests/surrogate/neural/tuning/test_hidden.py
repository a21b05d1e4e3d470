from dataclasses import replace

import numpy as np
import pytest

from surrogate.ga import Generation
from surrogate.neural.solvers import Descent, Lbfgs
from surrogate.neural.tuning.hidden import (
    first_population,
    pruned,
    silenced,
    tune_hidden,
    unlike_parents,
)
from surrogate.progress import unwatched


def test_the_first_population_spreads_the_number_of_units_evenly(rng):
    assert first_population(39, rng).sum(axis=1).tolist() == list(range(1, 40, 2))


def test_the_weaker_parents_pair_with_the_fitter(rng):
    parents = Generation(np.zeros((20, 1)), 1 + rng.random(20))
    mothers, fathers = unlike_parents(parents, 20, rng).reshape(2, 10)
    assert parents.fitness[mothers].max() <= parents.fitness[fathers].min()


@pytest.mark.parametrize("solver", [Descent(epochs=20), Lbfgs(iterations=10)], ids=str)
@pytest.mark.parametrize(
    ("hidden", "bits", "kept"),
    [((4,), [1, 0, 1, 1], (3,)), ((3, 3), [0, 1, 1, 0, 1, 0], (2, 1)), ((2, 2), [0] * 4, (1, 1))],
)
def test_silenced_units_train_like_units_cut_out(hidden, bits, kept, solver, make_training):
    training = make_training(*hidden)
    training = replace(training, objective=replace(training.objective, centre=training.start))
    network, inputs = training.objective.network, training.objective.inputs
    start = silenced(network, training.start, np.array([bits]))
    quiet = network.predict(solver(replace(training.objective, centre=start), start), inputs)
    small = pruned(training, np.array(bits))
    assert small.objective.network.layers == (3, *kept, 1)
    cut = small.objective.network.predict(solver(small.objective, small.start), inputs)
    np.testing.assert_allclose(quiet[0], cut, atol=1e-8)


def test_units_that_cannot_learn_are_no_substitute_for_those_that_can(make_training, rng):
    training = make_training(8)
    incoming, _outgoing = training.objective.network.matrices(training.start)
    incoming[-1, :6] = 1000  # saturated for good
    tuned = tune_hidden(training, rng, unwatched)
    biases = tuned.objective.network.matrices(tuned.start)[0][-1]
    assert (biases < 1000).any()
    assert len(biases) < 8
