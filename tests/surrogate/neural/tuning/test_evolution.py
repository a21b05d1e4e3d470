from dataclasses import replace

import numpy as np
import pytest

from surrogate.ga import Generation
from surrogate.neural.network import Network
from surrogate.neural.tuning.evolution import Evolution, UnitCrossover, nudge, owning_units


def test_crossover_moves_hidden_units_whole(rng):
    network = Network((3, 6, 2))
    parents = Generation(np.repeat([[0.0], [1.0]], network.size, axis=1), np.ones(2))
    mothers = np.zeros(200, int)
    children = UnitCrossover(owning_units(network))(parents, mothers, mothers + 1, rng)
    incoming, outgoing = network.matrices(children)
    units = np.concatenate([incoming, outgoing[:, :-1].mT], axis=1)
    assert not np.ptp(units, axis=1).any()
    assert set(units[:200, 0].sum(axis=1)) == {0, 1, 2, 3, 4, 5}


def test_a_run_ends_once_it_only_creeps(make_training, rng):
    training, shares = make_training(4), []
    noise = replace(training.objective, targets=rng.normal(size=(30, 1)), decay=10.0)
    Evolution(0)(noise, training.start, shares.append)
    assert max(shares) < 0.1


def test_mutation_moves_one_weight_in_a_hundred_by_a_tenth(rng):
    children = np.zeros((500, 200))
    values, counts = np.unique(nudge(None, children, rng), return_counts=True)
    assert values.tolist() == [-0.1, 0, 0.1]
    assert counts / children.size == pytest.approx([0.005, 0.99, 0.005], abs=0.001)


@pytest.mark.parametrize("hidden", [(4,), (3, 3)])
def test_a_longer_run_never_loses_the_best_weights(hidden, make_training):
    training = make_training(*hidden)
    runs = [Evolution(0, length)(training.objective, training.start) for length in (1, 2, 3, 150)]
    losses = training.objective.loss(np.array([training.start, *runs]))
    assert (np.diff(losses) <= 0).all()
    assert losses[-1] < losses[1] / 2
