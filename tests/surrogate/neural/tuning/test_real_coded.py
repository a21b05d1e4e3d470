from dataclasses import astuple, replace

import numpy as np
import pytest

from surrogate.ga import Generation
from surrogate.neural.levenberg import LevenbergMarquardt
from surrogate.neural.tuning.real_coded import (
    LM_HIGHEST,
    LM_LOWEST,
    RealCoding,
    tune_lm,
    tune_weights,
)
from surrogate.progress import unwatched

CODING = RealCoding(np.zeros(6), np.ones(6), mutation_rate=0.1)
PARENTS = Generation(np.repeat([[0.4], [0.8], [0.1]], 6, axis=1), np.array([1.0, 2.0, 9.0]))


def test_one_child_lies_between_its_parents_and_one_beyond_the_fitter(rng):
    mothers = np.zeros(200, int)
    between, beyond = np.split(CODING.cross(PARENTS, mothers, mothers + 1, rng), 2)
    assert (between.min(), between.max()) == pytest.approx((0.4, 0.8), abs=0.02)
    assert (beyond.min(), beyond.max()) == (0.8, 1)


def test_the_best_parent_does_not_cross(rng):
    mothers = np.zeros(50, int)
    assert set(CODING.cross(PARENTS, mothers, mothers + 2, rng).flat) == {0.4, 0.1}


def test_mutation_redraws_more_genes_when_stalled(rng):
    children = np.full((2000, 6), -1.0)
    redrawn = [
        np.mean(CODING.mutate(replace(PARENTS, stalled=stalled), children, rng) >= 0)
        for stalled in (0, 10)
    ]
    assert redrawn == pytest.approx([0.1, 0.3], abs=0.02)


@pytest.mark.parametrize("hidden", [(4,), (3, 3)])
def test_the_chosen_initial_weights_fit_better_than_random_ones(hidden, make_training, rng):
    training = make_training(*hidden)
    objective = training.objective
    random = objective.loss(objective.network.initial_weights(rng, (40,)))
    assert objective.loss(tune_weights(training, rng, unwatched).start) < random.min()


def test_tuned_lm_settings_are_within_bounds_and_beat_timid_ones(make_training, rng):
    timid = LevenbergMarquardt(0.01, 0.0, 1.1, 0.0, iterations=8)
    training = replace(make_training(4), solver=timid)
    solver = tune_lm(training, rng, unwatched).solver
    settings = np.array(astuple(solver)[:4])
    assert ((settings >= LM_LOWEST) & (settings <= LM_HIGHEST)).all()
    objective, start = training.objective, training.start
    assert objective.loss(solver(objective, start)) < objective.loss(timid(objective, start)) / 2
