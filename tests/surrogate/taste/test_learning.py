from dataclasses import replace

import numpy as np
import pytest

from surrogate.history import History
from surrogate.neural.validation import Folds
from surrogate.settings import PlusSettings
from surrogate.taste.learning import BATCH_ROWS, learn
from surrogate.taste.priors import Priors
from surrogate.taste.validation import cross_validated, hold_out
from surrogate.taste.wide import HALF_WIDTH, MIDDLE
from tests.surrogate.methods.sitting import Person, Sitting


def learned(history):
    return learn(history, PlusSettings(), Priors(), retrain=True)


@pytest.fixture(scope="module")
def history():
    return Sitting("random").play(6, Person(1)).history


@pytest.fixture(scope="module")
def taste(history):
    return learned(history)


@pytest.mark.parametrize("assumed", [{}, {"relative": 0.5, "changes": (2, 4)}])
def test_training_reaches_the_minimum_of_the_networks_own_loss(taste, assumed):
    fit = taste.fit.assuming(**assumed)
    network, initial = fit.wide.network, fit.wide.initial
    # The weights can move only where the prior gives them room.
    variances, axes = np.linalg.eigh(fit.kernel.options.astype(float))
    root = (axes * np.sqrt(variances.clip(0)))[:, variances > 1e-4]
    root = np.kron(root, np.diag(np.sqrt(fit.kernel.units)))
    precision, squares = np.linalg.inv(fit.error_covariance(fit.gram)), np.sum(root**2, axis=0)

    def loss(weights):
        (residuals,) = fit.residuals_of(network.predict(weights[None], fit.rows.inputs))
        moved = (weights - initial)[: len(root)] @ root / squares
        return residuals @ precision @ residuals + moved @ moved

    def slopes(weights):
        steps = np.zeros((10, len(weights)))
        steps[:, : len(root)] = (
            1e-2 * np.random.default_rng(0).normal(size=(10, len(root.T))) @ root.T
        )
        return np.linalg.norm([loss(weights + step) - loss(weights - step) for step in steps])

    (trained,), _left = fit.train(fit.precision[None])
    assert slopes(trained) < 0.01 * slopes(initial)


def test_the_gram_matrix_is_that_of_the_first_layers_jacobian(taste):
    inputs, kernel = taste.fit.rows.inputs[:5], taste.fit.kernel
    prior = np.kron(kernel.options, np.diag(kernel.units))
    whole = (MIDDLE @ taste.wide.network.jacobian(taste.wide.initial, inputs))[:, : len(prior)]
    factors = taste.wide.jacobian(inputs)
    assert kernel.gram(factors, factors) == pytest.approx(whole @ prior @ whole.T, abs=1e-4)
    assert kernel.diagonal(factors) == pytest.approx(np.vecdot(whole @ prior, whole), abs=1e-4)


def test_the_network_predicts_as_the_gaussian_process_with_its_tangent_kernel(taste):
    designs = taste.wide.space.sample(100, np.random.default_rng(0))
    belief = taste.posterior(taste.wide.encode(designs))
    assert belief.means == pytest.approx(belief.solved @ taste.fit.residuals, abs=0.01)


def test_the_untrained_network_has_no_taste(taste):
    untrained = taste.wide.network.predict(taste.wide.initial, taste.fit.rows.inputs)
    assert untrained == pytest.approx(0, abs=1e-4)


def test_a_fold_network_never_sees_its_own_rows(taste):
    fit = taste.fit
    folds = Folds.deal(len(fit.rows), 5, np.random.default_rng(0))
    raised = replace(fit, rows=replace(fit.rows, targets=fit.rows.targets + folds.unseen[0]))
    change = hold_out(raised, folds)[0] - hold_out(fit, folds)[0]
    assert change[folds.unseen[0]] == pytest.approx(1)
    assert change[folds.seen[0]] != pytest.approx(0)


def validated(fit):
    return cross_validated(fit, Folds.deal(len(fit.rows), 5, np.random.default_rng(0)))[0]


@pytest.mark.parametrize(("scale", "least", "most"), [(1 / 9, 2, 3), (9, 0.5, 0.75)])
def test_the_folds_correct_the_width_of_predictions(taste, scale, least, most):
    """A network that is too sure must widen them, and one that is too unsure narrow them."""
    fit = replace(taste.fit.assuming(calibration=1.0), scale=scale * taste.fit.scale)
    designs = taste.wide.space.sample(9, np.random.default_rng(0))
    before, after = (replace(taste, fit=f).forecast(designs, 1)[1] for f in (fit, validated(fit)))
    assert least < np.mean(after / before) < most


def test_rated_designs_are_better_known_than_others(taste):
    others = taste.posterior(
        taste.wide.encode(taste.wide.space.sample(50, np.random.default_rng(0)))
    )
    rated = taste.posterior(taste.fit.rows.inputs)
    assert rated.variances().mean() < 0.7 * others.variances().mean()


def test_a_mark_moves_the_belief_as_its_bound_does():
    history, priors = History(0, (4,) * 12), Priors()
    plain, marked = learned(history), learned(replace(history, marks={(0, 0): True}))
    option, scale = plain.wide.lone_options[:1], priors.scale
    before = marked.fit.kernel.diagonal(plain.wide.jacobian(option))[0]
    noise = priors.noise * priors.comparison_width**2
    worths, slips = np.random.default_rng(0).normal(size=(2, 10**5)) * np.sqrt([[before], [noise]])
    within = worths + slips > priors.mark_sds / plain.wide.length
    mean = np.average(worths, weights=priors.lapse + (1 - priors.lapse) * within)
    assert marked.posterior(option).means[0] == pytest.approx(mean * scale**0.5, rel=0.03)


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
    outliers = learned(replace(history, ratings=tuple(ratings))).fit.outliers
    assert outliers.argmax() == worst
    assert outliers[worst] > 3


def test_ratings_older_than_one_batch_still_count():
    sitting, person = Sitting("random"), Person(1)
    person.worths[0] = [3, -3, 0, 0]
    sitting.play(8, person).change(locks={0: 2})
    taste = learned(sitting.play(BATCH_ROWS // 9 + 1, person).history)
    assert set(taste.fit.rows.inputs[:, :4].argmax(axis=1)) == {2}
    liked, disliked = taste.scores.unit * taste.outputs(taste.wide.lone_options[:2]) @ MIDDLE
    assert liked - disliked > 15
