from dataclasses import replace

import numpy as np
import pytest

from surrogate.history import Request, Round
from tests.surrogate.methods.sitting import Sitting, likes_zeros


@pytest.fixture
def reviewing():
    return Sitting("bpcm").play(5)


def middles(shown):
    return np.mean(shown.predictions, axis=1)


def test_a_rating_becomes_the_papers_interval_on_the_scale_of_scores():
    sitting = Sitting("bpcm")
    sitting.tell({0: 60, 1: 100})
    middling, top = sitting.method.intervals(sitting.history)
    assert middling == pytest.approx((60 - 3.086, 60 + 3.086), abs=1e-3)
    assert top == pytest.approx((100 - 3.086, 100), abs=1e-3)


def test_the_surrogate_takes_over_after_five_rounds_with_nine_elites(reviewing):
    *rated, elites = reviewing.history.rounds
    assert [shown.predictions for shown in rated] == [None] * 5
    assert (len(elites.genomes), len(elites.predictions), elites.evaluated) == (9, 9, 81)


def test_the_first_two_rounds_are_left_out_of_training(reviewing):
    before = replace(reviewing.history, rounds=reviewing.history.rounds[:5])

    def turn_with_zeros_in(rounds):
        ratings = [replace(one, score=0) if one.round in rounds else one for one in before.ratings]
        return reviewing.method.propose(replace(before, ratings=tuple(ratings)), Request())

    assert turn_with_zeros_in({0, 1}) == reviewing.current
    assert turn_with_zeros_in({2}) != reviewing.current


def test_a_disagreement_retrains_the_network(reviewing):
    before = middles(reviewing.current)
    silent = reviewing.method.propose(reviewing.history, Request())
    reviewing.tell(dict(enumerate(before - 30)))
    after = reviewing.ask()
    assert after.retrained
    assert after.error == pytest.approx(0.3**2, rel=0.05)
    assert after.predictions != silent.predictions
    assert after.memory["trained_after"] == 6


def test_an_agreement_leaves_the_network_as_it_was(reviewing):
    silent = reviewing.method.propose(reviewing.history, Request())
    reviewing.tell(dict(enumerate(middles(reviewing.current) + 5)))
    after = reviewing.ask()
    assert not after.retrained
    assert 0.05**2 <= after.error < 0.01
    assert (after.genomes, after.predictions) == (silent.genomes, silent.predictions)
    assert silent.error is None


def test_ticks_alone_give_no_error(reviewing):
    reviewing.tell({0: middles(reviewing.current)[0]}, confirmed=True)
    assert reviewing.ask().error is None


@pytest.mark.parametrize("by_hand", [False, True])
def test_ticks_change_neither_the_error_nor_what_follows_a_correction(reviewing, by_hand):
    first, *others = middles(reviewing.current)
    reviewing.tell({0: first - 28})
    alone = reviewing.method.propose(reviewing.history, Request(by_hand))
    reviewing.tell(dict(enumerate(others, 1)), confirmed=True)
    assert reviewing.ask(by_hand=by_hand) == alone
    assert alone.retrained
    assert alone.error == pytest.approx(0.28**2, rel=0.05)


def test_one_score_breeds_as_if_every_copy_of_the_design_had_it():
    sitting = Sitting("iif")
    liked, *others = sitting.current.genomes
    review = Round((liked,) * 7 + tuple(others[:2]), ((10, 15),) * 7 + ((50, 55),) * 2)
    sitting.change(rounds=(review,))
    sitting.tell({0: 90})
    once = sitting.method.propose(sitting.history, Request())
    sitting.tell(dict.fromkeys(range(1, 7), 90))
    assert sitting.ask() == once


def test_without_crossover_or_mutation_the_children_are_the_fitter_parents():
    sitting = Sitting("bpcm", crossover_rate=0, mutation_rate=0)
    parents = sitting.current.genomes
    sitting.tell({position: 10 * position for position in range(9)})
    assert set(sitting.ask().genomes) <= set(parents[1:])


def test_the_surrogate_goes_on_improving_the_designs():
    gains = []
    for seed in range(3):
        rounds = Sitting("bpcm", seed).play(9).history.rounds
        worth = [np.mean([likes_zeros(genome) for genome in shown.genomes]) for shown in rounds]
        gains.append(worth[-1] - worth[4])
    assert np.mean(gains) > 8


def test_integer_inputs_are_another_network(reviewing):
    integer = Sitting("bpcm", inputs="integer").play(5)
    assert integer.history.rounds[:5] == reviewing.history.rounds[:5]
    assert integer.current.predictions != reviewing.current.predictions


def test_training_can_be_cancelled(reviewing):
    def cancel(_share):
        raise InterruptedError

    reviewing.tell({0: 0})
    with pytest.raises(InterruptedError):
        reviewing.ask(progress=cancel)
