from dataclasses import replace

import numpy as np
import pytest

from surrogate.ga import Generation
from surrogate.neural.solvers import Lbfgs, unwatched
from surrogate.neural.tuning.common import Validation, headroom, remembering, stirred


@pytest.mark.parametrize(("rows", "scored"), [(30, 30), (600, 150)])
def test_validation_scores_rows_that_were_not_trained_on(rows, scored, rng):
    validation = Validation.deal(rows, rng)
    assert len(set(np.concatenate(validation.unseen))) == scored
    for seen, unseen in zip(validation.seen, validation.unseen, strict=True):
        assert len(seen) >= rows / 2
        assert not set(seen) & set(unseen)


@pytest.mark.parametrize("rows", [4, 30, 600])
def test_validation_finds_no_error_in_a_perfect_network(rows, make_training, rng):
    training = make_training(2, rows=rows)
    objective, start = training.objective, training.start
    exact = replace(objective, targets=objective.network.predict(start, objective.inputs))
    starts = np.array([start, start + (np.arange(len(start)) == len(start) - 1)])
    errors = Validation.deal(rows, rng).error(exact, starts, Lbfgs(iterations=0), unwatched)
    assert errors == pytest.approx([0, 1])


def test_validation_is_not_fooled_by_learning_noise(make_training, rng):
    training = make_training(20)
    noise = replace(training.objective, targets=rng.normal(size=(30, 1)), decay=0.0)
    assert noise.loss(Lbfgs()(noise, training.start)) < 0.1
    assert Validation.deal(30, rng).error(noise, training.start[None], Lbfgs(), unwatched) > 1


def test_headroom_is_srinivas_and_patnaiks_ratio():
    parents = Generation(np.zeros((4, 1)), np.array([0.0, 2.0, 6.0, 8.0]))
    assert headroom(parents, np.array([0, 2, 1]), np.array([1, 0, 3])).tolist() == [1, 0.5, 0]
    alike = Generation(np.zeros((2, 1)), np.ones(2))
    assert headroom(alike, np.array([0]), np.array([1])).tolist() == [1]


def test_mutation_rises_while_the_search_stalls():
    rates = [stirred(0.1, Generation(np.zeros((1, 1)), np.ones(1), n)) for n in (0, 5, 1000)]
    assert rates == [0.1, 0.2, 0.5]


def test_an_individual_is_evaluated_only_once():
    evaluated = []

    def evaluate(population):
        evaluated.extend(population.tolist())
        return population.sum(axis=1)

    remembered = remembering(evaluate)
    assert remembered(np.array([[1, 0], [1, 1], [1, 0]])).tolist() == [1, 2, 1]
    assert remembered(np.array([[0, 0], [1, 1]])).tolist() == [0, 2]
    assert evaluated == [[1, 0], [1, 1], [0, 0]]
