import pytest

from surrogate.methods import make_method


def test_the_defaults_are_the_papers():
    paper = make_method("bpcm", {}).settings
    assert (paper.population, paper.crossover_rate, paper.mutation_rate) == (9, 0.85, 0.05)
    assert (paper.sigma, paper.scale, paper.beta, paper.gamma, paper.z) == (10, 1000, 0.5, 0, 1.64)
    assert (paper.rated_rounds, paper.skipped_rounds, paper.generations) == (5, 2, 9)
    assert (paper.threshold, paper.inputs) == (0.01, "one-hot")


def test_numbers_may_be_given_as_typed():
    given = make_method("bpcm", {"folds": "3", "sigma": 20, "beta": "0.25"}).settings
    assert (given.folds, given.sigma, given.beta) == (3, 20.0, 0.25)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"fold": 3}, "no setting “fold”. Choose from: .*folds"),
        ({"folds": 1}, "“folds” is a whole number from 2 to 10, not 1"),
        ({"folds": 2.5}, "whole number"),
        ({"folds": None}, "whole number"),
        ({"generations": True}, "whole number"),
        ({"sigma": float("nan")}, "“sigma” is a number"),
        ({"inputs": "binary"}, "Choose from: one-hot, integer"),
        ({"inputs": ["one-hot"]}, "Choose from: one-hot, integer"),
    ],
)
def test_a_bad_setting_is_named_with_its_remedy(settings, message):
    with pytest.raises(ValueError, match=message):
        make_method("bpcm", settings)


def test_an_unknown_method_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no method “best”.*bpcm"):
        make_method("best", {})
