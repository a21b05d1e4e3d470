import numpy as np
import pytest

from surrogate.neural.network import Network, Objective
from surrogate.neural.solvers import Lbfgs
from surrogate.neural.tuning.common import Training


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def make_training(rng):
    def make(*hidden, rows=30):
        network, inputs = Network((3, *hidden, 1)), rng.normal(size=(rows, 3))
        objective = Objective(network, inputs, np.sin(inputs[:, :1]) + inputs[:, 1:2], decay=0.01)
        return Training(objective, network.initial_weights(rng), Lbfgs())

    return make
