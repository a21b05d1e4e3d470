from itertools import product

import numpy as np
import pytest

from app.bench.raters import AWKWARD_KINDS, DRIFT_AT, KINDS, MarkingRater, Rater, draw_tastes

SIZES = (3, 1, 4, 2, 5, 2, 3)
EVERY = np.array(list(product(*map(range, SIZES))))


@pytest.mark.parametrize("kind", [*KINDS, *AWKWARD_KINDS])
def test_the_best_design_has_a_utility_of_one(kind):
    for seed in range(5):
        for taste in draw_tastes(kind, seed, SIZES):
            assert taste(EVERY).max() == pytest.approx(1)
            assert kind == "spoiled" or taste(EVERY).mean() == pytest.approx(0)


@pytest.mark.parametrize("kind", [*KINDS, *AWKWARD_KINDS])
@pytest.mark.parametrize("sizes", [(1,) * 12, (1, 2), (36,) * 12])
def test_scores_are_on_the_scale_for_any_kit(kind, sizes):
    scores, _utility = Rater(kind, 1, sizes).look(np.zeros((9, len(sizes)), int))
    assert ((scores >= 0) & (scores <= 100)).all()


def test_pairs_carry_their_share_of_an_interacting_taste():
    taste, _after = draw_tastes("interacting", 3, SIZES)
    alone = sum(worth.var() for worth in taste.worths) / taste.top**2
    assert alone / taste(EVERY).var() == pytest.approx(0.65)


def test_a_drifting_rater_cannot_be_satisfied_before_the_drift():
    rater = Rater("drifting", 0, SIZES)
    _scores, utility = rater.look(EVERY[:100])
    assert np.isneginf(utility[:DRIFT_AT]).all()
    assert utility[DRIFT_AT:] == pytest.approx(rater.after(EVERY[DRIFT_AT:100]))
    assert rater.before(EVERY) != pytest.approx(rater.after(EVERY))


def test_an_unknown_rater_is_refused():
    with pytest.raises(ValueError, match="Choose from: additive"):
        Rater("kind", 0, SIZES)


@pytest.mark.parametrize("wrong_share", [0, 0.2])
def test_marks_are_few_new_on_screen_and_wrong_as_often_as_asked(wrong_share):
    wrong = []
    for seed in range(100):
        rater, marked = MarkingRater("additive", seed, (4,) * 12, wrong_share), {}
        for shown in np.random.default_rng(seed).integers(4, size=(3, 4, 12)):
            marks = rater.marks(shown, marked)
            assert len(marks) <= 3
            for module, motif, liked in marks:
                assert motif in shown[:, module]
                assert (module, motif) not in marked
                marked[module, motif] = liked
                wrong.append(liked != (rater.before.worths[module][motif] > 0))
    assert np.mean(wrong) == pytest.approx(wrong_share, abs=0.06)
