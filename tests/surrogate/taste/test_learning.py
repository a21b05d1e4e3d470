from dataclasses import replace

import numpy as np
import pytest

from surrogate.neural.solvers import unwatched
from surrogate.settings import PlusSettings
from surrogate.taste import BATCH_ROWS, learn
from surrogate.taste.lesson import Lesson
from surrogate.taste.validation import hold_out
from surrogate.taste.wide import HALF_WIDTH, MIDDLE
from tests.surrogate.methods.sitting import Person, Sitting


def learned(history):
    return learn(history, PlusSettings(), True, unwatched)


@pytest.fixture(scope="module")
def history():
    return Sitting("random").play(6, Person(1)).history


@pytest.fixture(scope="module")
def taste(history):
    return learned(history)


@pytest.mark.parametrize("assumed", [{}, {"relative": 0.5, "moves": (2, 4)}])
def test_training_reaches_the_minimum_of_the_networks_own_loss(taste, assumed):
    lesson = taste.lesson.assuming(**assumed)
    material, variances = lesson.material, lesson.variances.flat()
    precision = np.linalg.inv(lesson.error_covariance(lesson.gram))

    def loss(weights):
        middles = material.wide.network.predict(weights, material.inputs) @ MIDDLE
        residuals = material.targets[:, 0] - lesson.as_scored(middles[:, None])[:, 0]
        return residuals @ precision @ residuals + np.sum(
            (weights - material.initial) ** 2 / variances
        )

    def slopes(weights):
        steps = 1e-2 * np.sqrt(variances) * np.random.default_rng(0).normal(size=(10, len(weights)))
        return np.linalg.norm([loss(weights + step) - loss(weights - step) for step in steps])

    (trained,), _pulls, _left = lesson.train(lesson.inverse[None])
    assert slopes(trained) < 0.01 * slopes(material.initial)


def test_the_gram_matrix_is_that_of_the_whole_jacobian(taste):
    inputs, variances = taste.lesson.material.inputs[:5], taste.lesson.variances
    jacobian = MIDDLE @ taste.wide.network.jacobian(taste.weights, inputs)
    whole = jacobian * variances.flat() @ jacobian.T
    slopes = taste.wide.slopes(taste.weights, inputs)
    assert variances.gram(slopes, slopes) == pytest.approx(whole, abs=1e-4)
    assert variances.gram_diagonal(slopes) == pytest.approx(whole.diagonal(), abs=1e-4)


def test_the_untrained_network_has_no_taste(taste):
    assert taste.lesson.material.untrained == pytest.approx(0, abs=1e-4)


def test_a_fold_network_never_sees_its_own_rows(taste):
    lesson = taste.lesson
    folds = np.arange(len(lesson.material.rows)) % 5
    targets = lesson.material.targets.copy()
    targets[folds == 0, 0] += 1
    raised = Lesson(replace(lesson.material, targets=targets), lesson.assumed, lesson.slips)
    change = hold_out(raised, folds).errors - hold_out(lesson, folds).errors
    assert change[folds == 0] == pytest.approx(1)
    assert change[folds != 0] != pytest.approx(0)


def test_doubt_is_smaller_for_rated_designs_than_for_others(taste):
    others = taste.wide.encode(taste.wide.space.sample(50, np.random.default_rng(0)))
    rated = taste.lesson.material.inputs
    assert taste.doubt(rated).variance().mean() < 0.7 * taste.doubt(others).variance().mean()


def test_the_two_outputs_learn_which_designs_a_person_is_unsure_of(history):
    ratings = tuple(replace(rating, unsure=rating.genome[0] == 1) for rating in history.ratings)
    taste = learned(replace(history, ratings=ratings))
    designs = taste.wide.space.sample(200, np.random.default_rng(0))
    half_widths = taste.fitness(designs) @ HALF_WIDTH
    assert half_widths.min() > 0
    assert half_widths[designs[:, 0] == 1].mean() > 1.1 * half_widths[designs[:, 0] != 1].mean()


def test_a_rating_that_all_others_contradict_counts_for_little(history):
    ratings = list(history.ratings)
    worst = min(range(18, 45), key=lambda row: ratings[row].score)
    ratings[worst] = replace(ratings[worst], score=100.0)
    slips = learned(replace(history, ratings=tuple(ratings))).lesson.slips
    assert slips.argmax() == worst
    assert slips[worst] > 3


def test_ratings_older_than_one_batch_still_count():
    sitting, person = Sitting("random"), Person(1)
    person.worths[0] = [3, -3, 0, 0]
    sitting.play(8, person).change(locks={0: 2})
    taste = learned(sitting.play(BATCH_ROWS // 9 + 1, person).history)
    assert set(taste.lesson.material.rows.designs[:, 0]) == {2}
    liked, disliked = taste.unit * taste.outputs(taste.wide.lone_motifs()[:2]) @ MIDDLE
    assert liked - disliked > 15
