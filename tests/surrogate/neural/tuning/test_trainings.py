import numpy as np
import pytest

from surrogate.neural.solvers import Descent
from surrogate.neural.tuning import TRAININGS, train_folds
from surrogate.neural.validation import Folds, cross_validate
from surrogate.progress import unwatched

DESCENT = Descent(epochs=40)


def train(name, training, progress=unwatched):
    rng = np.random.default_rng(1)
    folds = Folds.deal(len(training.objective.inputs), 2, rng)
    return train_folds(name, training.objective, training.start, DESCENT, folds, rng, progress)


@pytest.mark.parametrize("name", TRAININGS)
def test_every_training_learns_and_is_seeded(name, make_training):
    training, shares = make_training(3), []
    objective = training.objective
    committee = train(name, training, shares.append)
    assert objective.error(committee.predict(objective.inputs)) < objective.targets.var() / 2
    assert np.diff([0, *shares, 1]).min() > -1e-9
    np.testing.assert_array_equal(train(name, training).weights, committee.weights)


@pytest.mark.parametrize("name", TRAININGS)
def test_every_training_can_be_cancelled(name, make_training):
    def cancel(share):
        if share > 0.05:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        train(name, make_training(3), cancel)


@pytest.mark.parametrize("name", TRAININGS)
def test_every_training_copes_with_two_rows(name, make_training):
    assert np.isfinite(train(name, make_training(2, rows=2)).weights).all()


def test_descent_is_plain_cross_validation(make_training):
    training, folds = make_training(3), Folds.deal(30, 2, np.random.default_rng(1))
    plain = cross_validate(training.objective, training.start, DESCENT, folds)
    np.testing.assert_array_equal(train("descent", training).weights, plain.weights)
