from dataclasses import replace

import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from surrogate.neural.network import Network, Objective, sigmoid

SHAPES = [
    Network(layers, sigmoid_output)
    for layers in [(3, 4, 1), (3, 5, 2), (3, 4, 3, 2)]
    for sigmoid_output in (False, True)
]


def numerical_slopes(function, weights):
    nudges = 1e-6 * np.eye(weights.shape[-1])
    slopes = [(function(weights + nudge) - function(weights - nudge)) / 2e-6 for nudge in nudges]
    return np.stack(slopes, axis=-1)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("network", SHAPES, ids=str)
def test_gradient_matches_finite_differences(network, rng):
    objective = Objective(
        network,
        rng.normal(size=(7, 3)),
        rng.random((7, network.layers[-1])),
        row_weights=rng.random((2, 7)),
        decay=rng.random((4, 1, 1)),
        centre=network.initial_weights(rng),
    )
    weights = network.initial_weights(rng, (4, 2))
    loss, gradient = objective.loss_and_gradient(weights)
    np.testing.assert_allclose(loss, objective.loss(weights))
    np.testing.assert_allclose(gradient, numerical_slopes(objective.loss, weights), atol=1e-8)


@pytest.mark.parametrize("network", SHAPES, ids=str)
def test_jacobian_matches_finite_differences(network, rng):
    inputs, weights = rng.normal(size=(5, 3)), network.initial_weights(rng, (2,))
    expected = numerical_slopes(lambda nudged: network.predict(nudged, inputs), weights)
    np.testing.assert_allclose(network.jacobian(weights, inputs), expected, atol=1e-8)


def test_jacobian_factors_give_the_gram_matrix(rng):
    network, mix = Network((3, 4, 3, 2), sigmoid_output=True), np.array([0.5, 0.5])
    inputs, weights = rng.normal(size=(5, 3)), network.initial_weights(rng)
    jacobian = mix @ network.jacobian(weights, inputs)
    factors = network.jacobian_factors(weights, inputs, mix)
    gram = sum((fed @ fed.T) * (deltas @ deltas.T) for fed, deltas in factors)
    np.testing.assert_allclose(gram, jacobian @ jacobian.T)


def test_many_weight_sets_predict_as_each_does_alone(rng):
    network = Network((3, 4, 2))
    inputs, weights = rng.normal(size=(5, 3)), network.initial_weights(rng, (2, 3))
    together = network.predict(weights, inputs)
    assert together.shape == (2, 3, 5, 2)
    np.testing.assert_allclose(together[1, 2], network.predict(weights[1, 2], inputs))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("hidden", [(5,), (4, 3)])
def test_predictions_and_loss_match_scikit_learn(hidden, rng):
    inputs, targets = rng.normal(size=(30, 3)), rng.normal(size=(30, 2))
    peer = MLPRegressor(
        hidden_layer_sizes=hidden,
        activation="logistic",
        solver="lbfgs",
        alpha=0.1,
        max_iter=20,
        random_state=0,
    ).fit(inputs, targets)
    layers = zip(peer.coefs_, peer.intercepts_, strict=True)
    weights = np.concatenate([np.vstack(layer).ravel() for layer in layers])
    network = Network((3, *hidden, 2))
    np.testing.assert_allclose(network.predict(weights, inputs), peer.predict(inputs))
    # scikit-learn halves its loss, decays no bias, and does not share its penalty among outputs.
    decay = np.full(network.size, 0.2)
    for matrix in network.matrices(decay):
        matrix[-1] = 0
    loss = Objective(network, inputs, targets, decay=decay).loss(weights)
    assert loss == pytest.approx(2 * peer.loss_)


def test_a_row_of_double_weight_counts_as_two_rows(rng):
    network = Network((3, 4, 1))
    inputs, targets = rng.normal(size=(3, 3)), rng.normal(size=(3, 1))
    weighted = Objective(network, inputs, targets, np.array([2.0, 1.0, 0.0]), decay=0.3)
    repeated = Objective(network, inputs[[0, 0, 1]], targets[[0, 0, 1]], decay=0.3)
    weights = network.initial_weights(rng)
    assert weighted.loss(weights) == pytest.approx(repeated.loss(weights))


def test_the_outputs_biases_do_not_decay(rng):
    network = Network((3, 4, 2))
    objective = Objective(network, rng.normal(size=(3, 3)), rng.normal(size=(3, 2)))
    biases = np.zeros(network.size)
    network.matrices(biases)[-1][-1] = 5
    assert replace(objective, decay=9.0).loss(biases) == objective.loss(biases)


def test_sigmoid_saturates_without_overflow():
    with np.errstate(all="raise"):
        assert sigmoid(np.array([-1e9, 0, 1e9])).tolist() == [0, 0.5, 1]
