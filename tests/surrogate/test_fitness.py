import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import quad
from scipy.special import entr

from surrogate.fitness import ENTROPY_PER_SIGMA, dominance, half_width

intervals = st.tuples(st.floats(0, 100), st.floats(0, 100)).map(np.array)


def test_the_entropy_is_the_integral_of_equation_two():
    def fuzziness(fitness):
        membership = np.exp(-(fitness**2) / (2 * 10**2))
        return entr(membership) + entr(1 - membership)

    assert quad(fuzziness, -150, 150, points=[0])[0] == pytest.approx(10 * ENTROPY_PER_SIGMA, 1e-5)
    assert round(ENTROPY_PER_SIGMA, 3) == 2.327


def test_the_papers_constants_give_a_half_width_of_30_86():
    assert round(half_width(10, beta=0.5, gamma=0, z=1.64, cut=0.5), 2) == 30.86


def test_gamma_adds_noise_to_a_rating_with_no_vagueness():
    assert half_width(0, beta=0.5, gamma=3, z=2, cut=0.5) == 6


@pytest.mark.parametrize(
    ("first", "second", "chance"),
    [
        ((40, 70), (30, 50), 11 / 12),
        ((70, 40), (30, 50), 11 / 12),
        ((60, 70), (30, 50), 1),
        ((10, 20), (30, 50), 0),
        ((30, 50), (30, 50), 0.5),
        ((45, 45), (30, 50), 0.75),
        ((45, 45), (45, 45), 0.5),
        ((99, 99), (1, 1), 1),
    ],
)
def test_dominance(first, second, chance):
    assert dominance(np.array(first, float), np.array(second, float)) == pytest.approx(chance)


def test_dominance_agrees_with_drawing_points():
    rng = np.random.default_rng(0)
    first, second = np.sort(rng.uniform(0, 100, (2, 20, 2)))
    draws = (20_000, 20)
    wins = rng.uniform(*first.T, draws) > rng.uniform(*second.T, draws)
    assert dominance(first, second) == pytest.approx(wins.mean(axis=0), abs=0.015)


@given(intervals, intervals)
def test_one_of_two_intervals_wins(first, second):
    assert dominance(first, second) + dominance(second, first) == pytest.approx(1)
