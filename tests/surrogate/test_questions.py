from dataclasses import replace

import numpy as np
import pytest

from surrogate.history import History, Pick, best_rated
from surrogate.insight import insight
from surrogate.likeness import Likeness
from surrogate.methods import METHODS
from surrogate.questions import polished, question
from tests.surrogate.methods.sitting import Person, Sitting


def gene_of(options):
    (gene,) = np.flatnonzero(np.ptp(options, axis=0))
    return int(gene)


def with_pick(history, options, index):
    losers = (*options[:index], *options[index + 1 :])
    pick = Pick(options[index], losers, len(history.rounds) - 1)
    return replace(history, picks=(*history.picks, pick))


@pytest.fixture(scope="module")
def history():
    return Sitting("bpcm-plus").play(3, Person(1)).history


def test_a_question_is_the_best_design_with_each_option_of_one_gene(history):
    options = question(history, thorough=True)
    assert [genome[gene_of(options)] for genome in options] == [0, 1, 2, 3]
    assert best_rated(history.ratings) in options


def test_an_excluded_option_is_not_offered_and_its_pick_lapses(history):
    best = best_rated(history.ratings)
    unwanted = frozenset((gene, (option + 1) % 4) for gene, option in enumerate(best))
    options = question(replace(history, excluded=unwanted), thorough=True)
    assert len(options) == 3
    assert not any(unwanted.intersection(enumerate(genome)) for genome in options)
    earlier_pick = Pick(((best[0] + 1) % 4, *best[1:]), (best,), 0)
    assert polished(replace(history, picks=(earlier_pick,), excluded=unwanted)) == best


def test_what_shows_most_is_asked_first():
    looks = Likeness((3, 3, 3))
    looks.pictures = np.diag(np.repeat([10.0, 3000, 100], 3))
    looks.tastes, looks.stakes = np.zeros((1, 9)), np.zeros(9)
    seeing = History(0, (3, 3, 3), likeness=lambda: looks)
    asked = []
    while options := question(seeing, (0, 0, 0), skip=asked, thorough=True):
        asked.append(gene_of(options))
    assert asked == [1, 2, 0]


def test_a_thorough_polish_asks_every_free_gene_once_and_keeps_every_pick(history):
    history, asked = replace(history, locks={3: 1}), []
    while options := question(history, thorough=True):
        asked.append(gene_of(options))
        history = with_pick(history, options, 2)
    assert sorted(asked) == [gene for gene in range(12) if gene != 3]
    assert polished(history) == (2, 2, 2, 1, *[2] * 8)


def test_nothing_is_asked_that_the_scores_have_settled():
    assert not question(Sitting("bpcm-plus", sizes=(3, 3, 3, 3)).play(4).history)


def test_a_question_fits_the_grid_and_shows_the_designs_own_option():
    options = question(History(0, (30, 1)), (29, 0), thorough=True)
    assert len(options) == 9
    assert (29, 0) in options


def test_a_pick_is_evidence_and_a_later_one_overrules_it():
    sitting = Sitting("bpcm-plus").play(2, lambda genome: 20 + 20 * genome[0])
    options = tuple((3, option, *[0] * 10) for option in range(4))
    for picked in 1, 3:
        sitting.history = with_pick(sitting.history, options, picked)
        shown = [genome[1] for genome in sitting.ask().genomes]
        assert shown[0] == picked
        assert shown.count(picked) >= 5


def test_the_final_choice_is_evidence(history):
    def lead(chosen):
        worths = np.array(insight(replace(history, chosen=chosen)).worths)
        return np.subtract(*(worths[range(12), genome].sum() for genome in (last, first)))

    first, *_others, last = history.rounds[-1].genomes
    assert lead(None) < 0 < lead(last)


@pytest.mark.parametrize("name", METHODS)
def test_more_like_this_undoes_picks_last(name):
    sitting, refined = Sitting(name).play(1), (1,) * 12
    sitting.change(picks=(Pick(refined, ((0,) * 7 + (1,) * 5,), 0),))
    assert {genome[:7] for genome in sitting.ask(around=refined).genomes} == {(1,) * 7}
    sitting.change(picks=(Pick(refined, ((0,) * 12,), 0),))
    assert len(set(sitting.ask(around=refined).genomes) - {refined}) == 9
