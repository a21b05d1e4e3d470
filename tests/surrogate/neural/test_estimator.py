import subprocess
import sys

import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_iris, make_friedman1
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from surrogate import BPRegressor
from surrogate.errors import InputError

CORNERS, XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def curve(rng):
    inputs = rng.uniform(-2, 2, (30, 2))
    return inputs, np.sin(inputs[:, 0]) + inputs[:, 1]


@parametrize_with_checks([BPRegressor(4, folds=2)])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def test_it_works_in_a_pipeline_under_grid_search(curve):
    pipeline = make_pipeline(StandardScaler(), BPRegressor(4, folds=2, random_state=0))
    search = GridSearchCV(pipeline, {"bpregressor__decay": [1e4, 1e-3]}, cv=2).fit(*curve)
    assert search.best_params_ == {"bpregressor__decay": 1e-3}
    assert search.score(*curve) > 0.95


def test_all_tuners_together_report_progress_and_classify():
    inputs, labels = load_iris(return_X_y=True)
    model = BPRegressor((4, 3), tune=("lm", "hidden", "weights"), folds=2, random_state=0)
    shares, seen = [], slice(None, None, 5)
    predicted = model.fit(inputs[seen], np.eye(3)[labels[seen]], shares.append).predict(inputs)
    assert np.mean(predicted.argmax(axis=1) == labels) > 0.9
    assert 2 <= model.n_hidden_ <= 7
    assert (shares[0], shares[-1]) == (0, 1)
    assert np.diff(shares).min() > -1e-9


def test_the_search_does_not_import_scikit_learn():
    code = "import sys, surrogate.methods; sys.exit('sklearn' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"hidden": 3},
        {"hidden": (6, 4)},
        {"solver": "descent"},
        {"sigmoid_output": True},
        {"solver": "lm"},
        {"hidden": 10, "solver": "ga"},
        {"hidden": 10, "tune": ("hidden",)},
        {"hidden": (4, 4), "tune": ("weights", "lm")},
    ],
    ids=str,
)
def test_it_learns_xor(settings):
    fitted = BPRegressor(random_state=0, **settings).fit(CORNERS, XOR)
    np.testing.assert_allclose(fitted.predict(CORNERS), XOR, atol=0.05)


def test_it_is_level_with_ridge_on_noisy_data():
    inputs, targets = load_diabetes(return_X_y=True)
    ours, ridge = (
        model.fit(inputs[:100], targets[:100]).score(inputs[100:], targets[100:])
        for model in (BPRegressor(random_state=0), RidgeCV())
    )
    assert ours > ridge - 0.02


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_it_is_level_with_scikit_learns_network_on_curved_data():
    inputs, targets = make_friedman1(500, 5, noise=0.5, random_state=0)
    peer = MLPRegressor(
        hidden_layer_sizes=32, activation="logistic", solver="lbfgs", alpha=0.1, random_state=0
    )
    ours, theirs = (
        model.fit(inputs[:150], targets[:150]).score(inputs[150:], targets[150:])
        for model in (BPRegressor(random_state=0), make_pipeline(StandardScaler(), peer))
    )
    assert ours > max(theirs - 0.01, 0.95)


def test_noise_gets_far_more_decay_than_signal(curve, rng):
    inputs, targets = curve
    model = BPRegressor(8, random_state=0)
    clean = model.fit(inputs, targets).decay_
    assert model.fit(inputs, rng.permutation(targets)).decay_ > 100 * clean


def test_units_and_constant_columns_change_nothing(curve):
    inputs, targets = curve
    model = BPRegressor(8, decay=0.1, random_state=0)
    expected = model.fit(inputs, targets).predict(inputs)
    odd = np.c_[inputs * [1e200, 1e-200], np.full(30, 0.1)]
    model.fit(odd, np.c_[1e9 + 1e3 * targets])
    odd[:, 2] = 1e6
    np.testing.assert_allclose((model.predict(odd)[:, 0] - 1e9) / 1e3, expected, atol=0.01)


@pytest.mark.parametrize("sigmoid_output", [False, True])
@pytest.mark.parametrize("rows", [1, 12])
def test_constant_targets_are_predicted_exactly(rows, sigmoid_output, rng):
    model = BPRegressor(sigmoid_output=sigmoid_output, random_state=0)
    model.fit(rng.random((rows, 3)), [[0.1, -7]] * rows)
    assert model.predict(rng.random((2, 3))).tolist() == [[0.1, -7]] * 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rows", [1, 5])
@pytest.mark.parametrize(
    "settings",
    [{}, {"solver": "descent"}, {"solver": "ga"}, {"tune": ("hidden", "weights", "lm")}],
    ids=str,
)
def test_constant_inputs_predict_the_mean(settings, rows):
    model = BPRegressor(2, folds=2, random_state=0, **settings)
    model.fit(np.ones((rows, 2)), np.arange(rows))
    assert model.predict([[5, 5]]) == pytest.approx((rows - 1) / 2, abs=0.05)


def test_sigmoid_outputs_stay_near_the_targets_range(curve):
    inputs, targets = curve
    model = BPRegressor(8, decay=0.001, sigmoid_output=True, random_state=0).fit(inputs, targets)
    middle, span = (targets.min() + targets.max()) / 2, np.ptp(targets)
    assert np.abs(model.predict(100 * inputs) - middle).max() <= 0.625 * span + 1e-9


@pytest.mark.parametrize(
    "setting",
    [
        {"hidden": 0},
        {"hidden": 2.5},
        {"hidden": ()},
        {"hidden": (4, 4, 4)},
        {"hidden": 10**9},
        {"solver": "adam"},
        {"solver": "lbfgs", "tune": ("lm",)},
        {"tune": "hidden"},
        {"tune": ("depth",)},
        {"decay": -1},
        {"decay": np.nan},
        {"folds": 1},
        {"sigmoid_output": "no"},
    ],
    ids=str,
)
def test_an_impossible_setting_is_named(setting):
    with pytest.raises(InputError, match=f"{next(iter(setting))} must be"):
        BPRegressor(**setting).fit(CORNERS, XOR)


@pytest.mark.parametrize(
    "value",
    [np.nan, np.inf, None, "nan", "inf", "tall", 10**400],
    ids=lambda value: repr(value)[:6],
)
@pytest.mark.parametrize(
    "given", [list, lambda values: np.array(values, object)], ids=["list", "array"]
)
def test_data_that_is_not_a_finite_number_is_refused(value, given):
    with pytest.raises(InputError):
        BPRegressor().fit(given([[value], [1]]), [0, 1])
    with pytest.raises(InputError):
        BPRegressor().fit([[0], [1]], given([value, 1.2]))
    with pytest.raises(InputError):
        BPRegressor().fit([[0], [1]], given([[value, 1], [1.2, 1]]))
    with pytest.raises(InputError):
        BPRegressor(2).fit([[0], [1]], [0, 1]).predict(given([[value], [1]]))
