"""Every way of training the network can drive a session."""

import numpy as np
import pytest

from surrogate.history import Request
from surrogate.methods import make_method
from surrogate.neural.tuning import TRAININGS
from tests.surrogate.methods.sitting import Sitting, likes_zeros


@pytest.fixture(scope="module")
def history():
    return Sitting("random", sizes=(3, 3, 3, 3)).play(5).history


@pytest.mark.parametrize(
    ("name", "training"),
    [*(("bpcm", training) for training in TRAININGS), ("bpcm-plus", "lm"), ("bpcm-plus", "ga")],
)
def test_a_training_finds_designs_above_the_average(history, name, training):
    shares = []
    method = make_method(name, {"training": training, "folds": 2})
    shown = method.propose(history, Request(progress=shares.append))
    assert shown.predictions is not None
    assert np.mean([likes_zeros(genome) for genome in shown.genomes[:1] + shown.genomes[-1:]]) > 46
    assert 0 <= min(shares) < max(shares) <= 1
    if training != "descent":
        usual = make_method(name, {"folds": 2}).propose(history, Request())
        assert shown.predictions != usual.predictions


@pytest.mark.parametrize("training", TRAININGS)
def test_a_training_can_be_cancelled_under_way(training):
    def cancel(share):
        if 0.1 < share < 0.9:
            raise InterruptedError

    # A history of its own, or the network would come from the cache.
    history = Sitting("random", seed=9, sizes=(3, 3, 3, 3)).play(5).history
    method = make_method("bpcm", {"training": training, "folds": 2})
    with pytest.raises(InterruptedError):
        method.propose(history, Request(progress=cancel))
