import numpy as np
import pytest

from surrogate.ga import Generation
from surrogate.methods.base import design_ga
from surrogate.settings import GeneticSettings
from surrogate.space import Space

SPACE = Space((4, 9, 3), {2: 1}, frozenset({(0, 0), (1, 0), (1, 4), (2, 1)}))
MANY = 6000


def mutants(genome, rng):
    parents = Generation(np.tile(genome, (MANY, 1)), np.tile([40.0, 60.0], (MANY, 1)))
    return design_ga(GeneticSettings(mutation_rate=1.0), SPACE).breed(parents, rng)


def shares(designs, gene):
    return np.bincount(designs[:, gene], minlength=SPACE.sizes[gene]) / len(designs)


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: SPACE.sample(MANY, rng),
        lambda rng: SPACE.balanced(MANY, rng),
        lambda rng: SPACE.repaired(np.zeros((MANY, 3), int), rng),
        lambda rng: SPACE.near((0, 0, 0), MANY, rng),
        lambda rng: mutants((0, 0, 0), rng),
    ],
    ids=["sample", "balanced", "repaired", "near", "mutation"],
)
def test_allowed_options_come_evenly(draw):
    designs = draw(np.random.default_rng(0))
    assert shares(designs, 0) == pytest.approx(np.array([0, 1, 1, 1]) / 3, abs=0.02)
    assert shares(designs, 1) == pytest.approx(np.array([0, 1, 1, 1, 0, 1, 1, 1, 1]) / 7, abs=0.02)
    assert set(designs[:, 2]) == {1}


def test_a_mutation_gives_any_other_allowed_option():
    designs = mutants((2, 1, 1), np.random.default_rng(0))
    assert shares(designs, 0) == pytest.approx([0, 0.5, 0, 0.5], abs=0.02)


def test_a_round_shows_every_allowed_option_of_a_large_gene():
    assert set(SPACE.sample(9, np.random.default_rng(0))[:, 1]) == {1, 2, 3, 5, 6, 7, 8}
