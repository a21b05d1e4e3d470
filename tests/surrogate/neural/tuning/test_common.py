import numpy as np

from surrogate.ga import Generation
from surrogate.neural.tuning.common import headroom, remembering, stirred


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
