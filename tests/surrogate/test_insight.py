import numpy as np
import pytest

from surrogate.history import History
from surrogate.insight import Verdict, insight
from tests.surrogate.methods.sitting import Person, Sitting


def test_with_no_ratings_nothing_is_known():
    known = insight(History(1, (3, 1, 5)))
    assert [len(worths) for worths in known.worths] == [3, 1, 5]
    assert np.concatenate(known.worths) == pytest.approx(0, abs=1e-3)
    assert known.sds[1] == (0,)
    assert min(known.sds[0]) > 1
    assert known.verdicts == (Verdict.UNSURE, Verdict.FIXED, Verdict.UNSURE)


@pytest.mark.parametrize("method", ["bpcm-plus", "random"])
def test_the_worths_are_the_persons_within_their_sds(method):
    person = Person(2)
    known = insight(Sitting(method).play(8, person).history)
    true = 55 * person.worths / person.worths.max(axis=1).sum()
    assert np.corrcoef(true.ravel(), np.ravel(known.worths))[0, 1] > 0.8
    assert 0.5 < np.std((true - known.worths) / known.sds) < 1.5


def test_about_nine_worths_in_ten_lie_within_their_90_per_cent_intervals():
    inside = []
    for seed in range(12):
        person = Person(seed)
        known = insight(Sitting("bpcm-plus", seed).play(5, person).history)
        true = 55 * person.worths / person.worths.max(axis=1).sum()
        inside.append(abs(true - known.worths) < 1.64 * np.array(known.sds))
    assert 0.83 < np.mean(inside) < 0.97


def test_the_promise_falls_as_ratings_come():
    sitting, person = Sitting("bpcm-plus"), Person(3)
    early = insight(sitting.play(3, person).history)
    late = insight(sitting.play(9, person).history)
    assert late.promise < early.promise / 2


def test_a_mark_shows_at_once():
    liked, _neutral, disliked = insight(
        History(1, (3, 3), marks={(0, 0): True, (0, 2): False})
    ).worths[0]
    assert liked > 0 > disliked


def test_nothing_more_is_promised_when_every_module_is_locked():
    known = insight(History(1, (4, 4), locks={0: 1, 1: 2}))
    assert known.promise == 0


def test_a_person_with_no_noise_at_all():
    sitting = Sitting("bpcm-plus", 7).play(5, lambda genome: 10 + 7 * genome.count(0))
    sitting.ask()
    sitting.ask()
    assert all(np.argmax(worths) == 0 for worths in insight(sitting.history).worths)


def test_noise_is_no_taste():
    rng, said = np.random.default_rng(0), set()
    for seed in range(6):
        noise = Sitting("random", seed).play(6, lambda _genome: rng.uniform(20, 80))
        said.update(insight(noise.history).verdicts)
    assert said == {Verdict.UNSURE}


def test_a_strong_liking_is_named_by_the_third_round():
    rng = np.random.default_rng(0)
    sitting = Sitting("bpcm-plus").play(3, lambda genome: rng.normal(40 + 30 * (genome[4] == 2), 6))
    known = insight(sitting.history)
    assert np.argmax(known.worths[4]) == 2
    assert known.verdicts[4] in (Verdict.SURE, Verdict.LIKELY)
    assert known.verdicts.count(Verdict.SURE) <= 1


def test_a_tick_tells_far_less_than_the_same_score_given():
    def doubt(confirmed):
        sitting = Sitting("bpcm-plus").play(5, Person(1))
        before = np.mean(insight(sitting.history).sds)
        for _ in range(4):
            middles = np.mean(sitting.current.predictions, axis=1)
            sitting.tell(dict(enumerate(middles)), confirmed=confirmed)
            sitting.ask()
        return np.mean(insight(sitting.history).sds) / before

    assert 1 - doubt(confirmed=True) < 0.7 * (1 - doubt(confirmed=False))
