from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from surrogate.history import Request
from surrogate.insight import insight
from surrogate.methods import DEFAULT_METHOD
from surrogate.space import Space
from surrogate.taste.learning import learn
from surrogate.taste.spacing import Spacing
from tests.surrogate.methods.sitting import Person, Sitting, likes_zeros


def reviewing(seed=1, **person):
    return Sitting("bpcm-plus", seed).play(5, Person(seed, **person))


def middles(shown):
    return np.mean(shown.predictions, axis=1)


def widths(sitting):
    return np.ptp(sitting.method.intervals(sitting.history), axis=1)


def share_with(sitting, module, motif):
    return np.mean([genome[module] == motif for genome in sitting.current.genomes])


def test_it_is_the_default():
    assert DEFAULT_METHOD == "bpcm-plus"


def test_the_first_round_shows_every_motif_twice_or_more():
    for motifs in np.transpose(Sitting("bpcm-plus").current.genomes):
        assert np.bincount(motifs, minlength=4).min() == 2


def test_the_network_screens_a_hidden_population_from_the_second_round():
    assert Sitting("bpcm-plus").play(1).current.evaluated > 500


def hidden_generations(history, count):
    method = Sitting("bpcm-plus").method
    model = learn(history, method.settings, method.priors)
    spacing = Spacing(history, Request(), method.priors.spacing, is_opening=False)
    founders = spacing.space.sample(200, np.random.default_rng(0))
    broods = method.breeding(history, model, spacing).generations(founders, 200)
    return model, [brood.designs for brood in islice(broods, count)]


def test_the_hidden_generations_climb_to_the_networks_best_design():
    history = Sitting("random").play(8, Person(1)).history
    model, generations = hidden_generations(history, 12)
    first, *_between, last = map(model.merit, generations)
    assert last.mean() > first.mean() + 2 * first.std()
    bred = np.vstack(generations)
    best = bred[model.merit(bred).argmax()]
    assert model.merit(Space(history.sizes).swaps(best)).max() < model.merit(bred).max() + 0.05


def test_the_ga_breeds_the_best_allowed_option():
    person = Person(1)
    person.worths[0] = [4, -3, -3, 2]
    history = replace(Sitting("random").play(6, person).history, excluded=frozenset({(0, 0)}))
    _model, generations = hidden_generations(history, 8)
    assert 0 not in np.vstack(generations)[:, 0]
    assert np.mean(generations[-1][:, 0] == 3) > 0.7


def test_without_breeding_far_poorer_designs_are_found():
    def found(**settings):
        sittings = (Sitting("bpcm-plus", s, **settings).play(5, Person(s)) for s in range(8))
        return np.mean([Person(s).utility(x.current.genomes[0]) for s, x in enumerate(sittings)])

    assert found() > found(generations=1) + 0.15


def test_five_rounds_find_a_design_near_the_best():
    found = [Person(seed).utility(reviewing(seed).current.genomes[0]) for seed in range(5)]
    assert np.mean(found) > 0.8


def test_only_the_best_design_so_far_returns_and_the_best_guess_is_first():
    sitting, person = Sitting("bpcm-plus"), Person(1)
    for number in range(1, 9):
        seen = sitting.history.seen
        shown = sitting.play(1, person).current
        assert len(set(shown.genomes)) == 9
        if number < 5:
            assert not seen.intersection(shown.genomes)
            continue
        latest = {rating.genome: rating.score for rating in sitting.history.ratings}
        assert seen.intersection(shown.genomes) == {max(latest, key=latest.get)}
        assert middles(shown).argmax() == 0


def test_seen_designs_return_only_when_the_unseen_run_out():
    sitting = Sitting("bpcm-plus", sizes=(4, 1, 5)).play(2)
    first, second, third = (set(shown.genomes) for shown in sitting.history.rounds)
    assert (len(first | second), len(first | second | third), len(third)) == (18, 20, 9)


def test_a_ratings_width_follows_the_phase():
    sitting = Sitting("random")
    sitting.play(25, lambda _genome: 50)
    sitting.method = Sitting("bpcm-plus").method
    unsure, steady, tired = widths(sitting)[[0, 50, 224]]
    assert unsure > 1.3 * steady
    assert tired > 1.2 * steady


def test_not_sure_widens_a_rating():
    sitting = Sitting("bpcm-plus")
    sitting.tell({0: 50})
    sitting.tell({1: 50}, unsure=True)
    plain, not_sure = widths(sitting)
    assert not_sure > 1.5 * plain


def test_a_small_correction_is_learned_without_a_retraining():
    sitting = reviewing()
    sitting.tell(dict(enumerate(middles(sitting.current))))
    agreed = sitting.method.propose(sitting.history, Request())
    sitting.change(ratings=sitting.history.ratings[:-9])
    sitting.tell(dict(enumerate(middles(sitting.current) - 8)))
    corrected = sitting.ask()
    assert (agreed.retrained, corrected.retrained) == (False, False)
    assert corrected.error == pytest.approx(0.08**2)
    assert middles(corrected)[0] < middles(agreed)[0] - 2


def test_a_large_error_sets_off_the_full_retraining():
    sitting = reviewing()
    sitting.tell({0: middles(sitting.current)[0] - 11})
    assert sitting.ask().retrained


def test_old_ratings_are_discounted_when_taste_moves_and_only_then():
    def discounts(seed, later):
        sitting = reviewing(seed).play(1, Person(seed)).play(3, later)
        return bool(sitting.current.memory["changes"])

    assert all(discounts(seed, Person(seed + 100)) for seed in range(3))
    assert not any(discounts(seed, Person(seed)) for seed in range(3))


def test_predictions_cover_about_nine_ratings_in_ten():
    covered = []
    for seed in range(6):
        sitting, person = reviewing(seed), Person(seed)
        for _ in range(3):
            low, high = np.transpose(sitting.current.predictions)
            scores = [rating.score for rating in sitting.play(1, person).history.ratings[-9:]]
            covered.extend((low <= scores) & (scores <= high))
    assert 0.83 <= np.mean(covered) <= 0.97


@pytest.mark.parametrize("name", ["bpcm-plus", "bpcm"])
def test_each_folds_held_out_error_is_kept_with_the_round(name):
    def errors(noise):
        return Sitting(name).play(5, Person(1, noise)).current.fold_errors

    assert len(errors(2)) == 5
    assert 0 < np.mean(errors(2)) < 0.2**2 < np.mean(errors(30))


def test_a_person_who_scores_against_the_screen_is_recognised():
    sitting, person = Sitting("bpcm-plus"), Person(1)
    for _ in range(5):
        scores = np.array([person(genome) for genome in sitting.current.genomes])
        sitting.tell(dict(enumerate(50 + scores - scores.mean())))
        sitting.ask()
    assert sitting.current.memory["relative"] == 1
    assert middles(sitting.current).mean() == pytest.approx(50, abs=4)


@pytest.mark.parametrize(
    "habit",
    [lambda score: 60 + score / 10, lambda score: 20 * round(score / 20)],
    ids=["narrow band", "round numbers"],
)
def test_a_habit_of_scoring_does_not_hide_the_taste(habit):
    found = []
    for seed in range(3):
        person = Person(seed)
        sitting = Sitting("bpcm-plus", seed).play(5, lambda g, person=person: habit(person(g)))
        found.append(person.utility(sitting.current.genomes[0]))
    assert np.mean(found) > 0.65


def test_a_hated_motif_is_dropped():
    person = Person(1)
    sitting = Sitting("bpcm-plus").play(4, lambda genome: 3 if genome[5] == 2 else person(genome))
    assert share_with(sitting, 5, 2) == 0


def test_idle_rounds_do_not_harden_into_belief():
    sitting = reviewing()
    for _ in range(3):
        sitting.ask()
    soon = np.ptp(sitting.current.predictions, axis=1).mean()
    for _ in range(8):
        sitting.ask()
    assert np.ptp(sitting.current.predictions, axis=1).mean() > 0.8 * soon


@pytest.mark.parametrize("score", [None, 50])
def test_marks_steer_even_when_the_scores_say_nothing(score):
    sitting = Sitting("bpcm-plus")
    sitting.change(marks={(2, 1): True, (6, 3): False})
    liked, disliked = [], []
    for _ in range(3):
        sitting.tell(dict.fromkeys(range(9), score) if score else {})
        sitting.ask()
        liked.append(share_with(sitting, 2, 1))
        disliked.append(share_with(sitting, 6, 3))
    assert np.mean(liked) > 0.45
    assert np.mean(disliked) < 0.1


def test_every_mark_steers_alike():
    sitting = Sitting("bpcm-plus")
    sitting.change(marks={(module, 1): True for module in range(12)})
    worths = insight(sitting.history).worths
    assert worths[0][1] == pytest.approx(worths[11][1], rel=0.1)
    assert sitting.ask().genomes[0] == (1,) * 12


def test_ratings_overrule_a_wrong_mark():
    person = Person(1)
    module, worst = np.unravel_index(person.worths.argmin(), person.worths.shape)
    sitting = Sitting("bpcm-plus")
    sitting.change(marks={(int(module), int(worst)): True})
    assert sitting.play(5, person).current.genomes[0][module] != worst


def test_a_round_can_be_cancelled_and_reports_rising_progress():
    sitting, shares = reviewing(), []
    sitting.method.propose(sitting.history, Request(progress=shares.append))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1

    def cancel(_share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        sitting.ask(progress=cancel)


@pytest.mark.filterwarnings("error")
def test_a_person_with_no_noise_is_predicted_closely_for_a_long_time():
    shown = Sitting("bpcm-plus").play(16).current
    assert shown.genomes[0] == (0,) * 12
    assert middles(shown) == pytest.approx([likes_zeros(genome) for genome in shown.genomes], abs=2)


def clicking(sitting, person, rounds):
    for _ in range(rounds):
        sitting.click(np.argsort([-person(genome) for genome in sitting.current.genomes])[:2])
        sitting.ask()
    return sitting


def test_clicks_alone_teach_the_taste_and_bring_the_takeover():
    sittings = [clicking(Sitting("bpcm-plus", seed), Person(seed), 8) for seed in range(3)]
    assert np.mean([Person(s).utility(x.current.genomes[0]) for s, x in enumerate(sittings)]) > 0.7
    rounds = sittings[0].history.rounds
    assert [shown.predictions is not None for shown in rounds] == [False] * 5 + [True] * 4
    assert len(rounds[5].fold_errors) == 5
    assert 30 < middles(rounds[-1]).mean() < 50 < max(high for _low, high in rounds[-1].predictions)


def test_a_click_is_compared_with_its_own_round_alone():
    def worth_of_zero(first, second):
        """Gene 0 tells the two rounds apart, and nothing within either."""
        sitting = Sitting("random")
        for option, clicks in (0, first), (1, second):
            sitting.change(locks={0: option})
            sitting.ask()
            sitting.click(range(clicks))
        worths = insight(sitting.history).worths[0]
        return worths[0] - worths[1]

    assert abs(worth_of_zero(3, 1) - worth_of_zero(1, 3)) < 4


def test_the_mse_of_clicks_is_that_of_their_order():
    def after(clicked):
        predictions = tuple((middle - 5, middle + 5) for middle in range(60, 15, -5))
        sitting = clicking(Sitting("bpcm-plus"), Person(1), 5)
        *earlier, last = sitting.history.rounds
        sitting.change(rounds=(*earlier, replace(last, predictions=predictions)))
        sitting.click(clicked)
        shown = sitting.ask()
        return shown.error, shown.retrained

    assert after([0, 1]) == (0, False)
    assert after([1]) == (pytest.approx(2 * 0.05**2 / 9), False)
    assert after([7, 8])[1]


def test_the_folds_decisions_reach_the_predictions(monkeypatch):
    history = Sitting("random").play(5, Person(1)).history

    def predicted(**decided):
        decide = lambda fit, _folds: (fit.assuming(**decided), ())  # noqa: E731
        monkeypatch.setattr("surrogate.taste.learning.cross_validated", decide)
        return np.array(Sitting("bpcm-plus").method.propose(history, Request()).predictions)

    usual = predicted()
    assert np.ptp(predicted(calibration=0.5), axis=1) == pytest.approx(np.ptp(usual, axis=1) / 2)
