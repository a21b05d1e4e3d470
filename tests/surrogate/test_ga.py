from itertools import islice

import numpy as np
import pytest

from surrogate.ga import (
    Generation,
    GeneticAlgorithm,
    PointMutation,
    Tournament,
    TwoPointCrossover,
    roulette,
)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def algorithm(sizes, elites=0):
    return GeneticAlgorithm(
        Tournament(), TwoPointCrossover(0.85), PointMutation(0.05, sizes), elites
    )


def test_tournament_is_won_with_the_probability_of_dominance(rng):
    parents = Generation(np.zeros((2, 1)), np.array([[40.0, 70.0], [30.0, 50.0]]))
    selection = Tournament(lambda first, _second: np.where(first[:, 0] == 40, 11 / 12, 1 / 12))
    assert np.mean(selection(parents, 20_000, rng) == 0) == pytest.approx(11 / 12, abs=0.01)


def test_roulette_picks_in_proportion_to_fitness(rng):
    picked = roulette(Generation(np.zeros((3, 1)), np.array([1.0, 3.0, 6.0])), 20_000, rng)
    assert np.bincount(picked) / 20_000 == pytest.approx([0.1, 0.3, 0.6], abs=0.01)


def test_two_point_crossover_trades_one_stretch_at_its_rate(rng):
    parents = Generation(np.array([[0] * 12, [1] * 12]), np.zeros(2))
    mothers = np.zeros(5000, int)
    first, second = np.split(TwoPointCrossover(0.85)(parents, mothers, mothers + 1, rng), 2)
    assert (first + second == 1).all()
    cuts = np.abs(np.diff(first)).sum(axis=1)
    assert cuts.max() == 2
    assert np.mean(cuts > 0) == pytest.approx(0.85, abs=0.02)


def test_point_mutation_changes_each_gene_at_its_rate_within_its_size(rng):
    children = np.zeros((20_000, 3), int)
    mutated = PointMutation(0.05, (1, 2, 7))(Generation(children, np.zeros(1)), children, rng)
    assert [set(column) for column in mutated.T] == [{0}, {0, 1}, set(range(7))]
    assert (mutated != 0).mean(axis=0) == pytest.approx([0, 0.05, 0.05], abs=0.005)
    assert not children.any()


@pytest.mark.parametrize("parents", [1, 2, 9])
@pytest.mark.parametrize("genes", [1, 2, 12])
@pytest.mark.parametrize("size", [1, 9, 50])
def test_breeding_gives_the_size_asked_for(parents, genes, size, rng):
    generation = Generation(rng.integers(4, size=(parents, genes)), rng.random(parents))
    bred = algorithm([4] * genes, elites=1).breed(generation, rng, size)
    assert bred.shape == (size, genes)
    np.testing.assert_array_equal(bred[0], generation.best)


def test_the_best_interval_is_the_one_with_the_highest_middle():
    generation = Generation(np.array([[0], [1]]), np.array([[0.0, 90.0], [50.0, 60.0]]))
    assert generation.best.tolist() == [1]


def test_evolution_climbs_keeps_its_elite_and_counts_stalls(rng):
    evolution = algorithm([4] * 12, elites=1).evolve(
        rng.integers(4, size=(30, 12)), lambda population: population.sum(axis=1), rng
    )
    generations = list(islice(evolution, 60))
    tops = [generation.fitness.max() for generation in generations]
    assert tops == sorted(tops)
    assert generations[-1].best.tolist() == [3] * 12
    assert generations[-1].stalled == 59 - tops.index(36)
