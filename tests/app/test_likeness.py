from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

from app.bench.panel import PanelRater
from app.likeness import PANELS, library, likeness, whole_library
from app.session import Session
from benchmarks import variety
from patterns.design import Design
from patterns.genes import GENES
from patterns.kit import Kit
from patterns.library import built_in_motif
from surrogate.history import History, Rating, Request
from surrogate.insight import insight
from surrogate.methods import BpcmPlus
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste.priors import Priors
from surrogate.taste.spacing import SpacingRules
from tools.likeness.measure import at_a_glance
from tools.likeness.panel import fitted_tastes

OTHERS = PANELS.replace("a", "")


def varied(seed, **options):
    return Session.create(None, seed=seed, kit=Kit.varied(seed), **options)


def rated(session, rater, rounds):
    for _ in range(rounds):
        session.tell(rater.scores(session))
        session.ask()
    return session


def utilities(session, rater):
    return rater.utilities(session, session.current.genomes)


@pytest.fixture(scope="module")
def earlier():
    return rated(varied(1, panels=OTHERS), PanelRater("panel-a", 3), 6)


def test_every_built_in_option_is_measured_and_the_tastes_are_the_panels():
    kit = whole_library()
    assert library().keys.tolist() == [key for keys in kit.choices for key in keys]
    tastes = fitted_tastes(kit)
    assert [*tastes] == [f"{panel}{index}" for panel in PANELS for index in range(10)]
    assert library().worths == pytest.approx(np.array([*tastes.values()]), abs=1e-6)


def test_an_own_drawing_is_likest_the_motif_that_it_copies():
    kit = whole_library()
    kit = kit.extended({"fish": ["own-copy"]})
    copy = replace(built_in_motif("fish-4"), key="own-copy")
    start = Space(kit.sizes).starts[5]
    fish = likeness(kit, lambda _key: copy).pictures[start + 8, start : start + 8]
    assert fish.argmax() == 4


def test_a_plain_module_and_a_flower_in_a_birds_place_have_looks():
    keys = [*Kit.drawn(1).keys([0] * 12)]
    keys[0], keys[4] = "plain", "flower-2"
    looks = likeness(Kit.drawn(1).including(keys), built_in_motif)
    assert np.linalg.eigvalsh(looks.pictures).min() > 0


def test_a_gene_and_an_option_that_were_never_measured_can_be_learned(monkeypatch):
    # "dark" and "rich" are keys of other genes too, whose measurements must not be taken for them.
    genes = (*GENES, replace(GENES[-1], name="trial"))
    monkeypatch.setattr("app.likeness.GENES", genes)
    *usual, last = whole_library().choices
    choices = (*usual, (*last, "unmeasured"), ("dark", "rich", "other"))
    looks = likeness(SimpleNamespace(choices=choices), built_in_motif)
    assert not looks.tastes[:, -4:].any()
    new = looks.pictures[-3:, -3:]
    assert new == pytest.approx(new[0, 0] * np.eye(3))
    assert looks.stakes[:-3].min() < looks.stakes[-1] < looks.stakes[:-3].max()

    history = History(1, tuple(map(len, choices)), likeness=lambda: looks)
    for index in range(4):
        shown = BpcmPlus(PlusSettings()).propose(history, Request())
        ratings = [
            Rating(genome, 20 + 30 * (genome[-1] == 2) + 30 * (genome[-2] == len(last)), index, at)
            for at, genome in enumerate(shown.genomes)
        ]
        history = replace(
            history, rounds=(*history.rounds, shown), ratings=(*history.ratings, *ratings)
        )
    assert shown.genomes[0][-2:] == (len(last), 2)


def test_the_prior_favours_nothing_before_a_rating():
    assert np.concatenate(insight(varied(1).history).worths) == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize("method", ["bpcm-plus", "bpcm", "iif", "nn-iif", "random"])
def test_the_first_round_shows_nine_compositions(method):
    session = varied(2, method=method)
    assert (
        len({session.design(genome).style.composition for genome in session.current.genomes}) == 9
    )


def test_late_rounds_hold_no_look_alikes(earlier):
    pictures = np.array([at_a_glance(earlier.design(g)) for g in earlier.current.genomes])
    distances = squareform(pdist(pictures)) / np.sqrt(pictures.shape[1])
    assert np.median(np.sort(distances)[:, 1]) > 15
    for shown in earlier.history.rounds:
        styles = Counter(earlier.design(genome).style.composition for genome in shown.genomes)
        most, second, *_others = sorted(styles.values(), reverse=True)
        assert most <= 4
        assert second <= 2
        looks = Counter(earlier.kit.keys(genome)[12:14] for genome in shown.genomes)
        most, second, *_others = sorted(looks.values(), reverse=True)
        assert most <= 3
        assert second <= 2


def test_late_rounds_keep_away_from_the_ones_before():
    def cloths_seen_again(priors):
        method = BpcmPlus(PlusSettings(), priors)
        session = rated(varied(1, method=method, panels=OTHERS), PanelRater("panel-a", 3), 8)
        styles = [{session.kit.keys(g)[12:] for g in r.genomes} for r in session.history.rounds]
        return sum(len(styles[at] & set().union(*styles[at - 3 : at])) for at in range(4, 9))

    without = cloths_seen_again(Priors(spacing=SpacingRules(apart_from_earlier=1e-3)))
    assert cloths_seen_again(Priors()) < 0.75 * without


def test_the_medallions_of_the_papers_space_are_kept_apart_too():
    nearest = [variety.nearest(Kit.drawn(seed), seed) for seed in range(3)]
    assert np.median(np.array(nearest)[:, 2:]) >= 18


def test_liked_motifs_are_not_given_up_for_the_sake_of_distance():
    session = Session.create(None, seed=5, kit=Kit.drawn(5))
    session.tell(dict.fromkeys(range(9), 50))
    for module in range(3, 10):
        session.mark(module, 1, True)
    assert np.mean(np.array(session.ask().genomes)[:, 3:10] == 1) > 0.8


@pytest.mark.parametrize("seed", [0, 25, 179, 7000])
def test_a_simulated_rater_never_meets_a_prior_from_its_own_panel(seed):
    kit, rater = whole_library(), PanelRater("panels", seed)
    session = Session.create(None, "random", 1, kit=kit)
    hot = Space(kit.sizes).one_hot(np.array(session.current.genomes))
    felt = utilities(session, rater)
    likest = np.argmax([np.corrcoef(felt, hot @ worths)[0, 1] for worths in library().worths])
    assert set(PANELS) - set(rater.other_panels) == {library().tastes[likest][0]}
    assert len(likeness(kit, built_in_motif, rater.other_panels).tastes) == 10 * len(PANELS) - 10


def test_a_varied_session_asks_about_no_cloth_twice(earlier):
    assert earlier.current.predictions
    assert len(earlier.history.seen) == 9 * 7


def test_an_inherited_taste_leads_the_first_round(earlier):
    session = varied(2, taste_from=earlier, panels=OTHERS)
    found = utilities(session, PanelRater("panel-a", 3))
    assert found[:3].min() > 0.7
    assert (
        len({session.design(genome).style.composition for genome in session.current.genomes}) >= 6
    )


def test_a_new_taste_overrules_an_inherited_one_within_two_rounds(earlier):
    other = PanelRater("panel-a", 4)
    session = varied(2, taste_from=earlier, panels=OTHERS)
    assert utilities(session, other)[0] < 0.2
    assert utilities(rated(session, other, 2), other)[0] > 0.55


def test_a_swap_stays_in_the_next_round_though_it_is_a_detail():
    session = rated(varied(4), PanelRater("panel-a", 4), 2)
    keys = [*session.kit.keys(session.best)]
    keys[4], keys[11] = "flower-2", "edging-1" if keys[11] == "edging-0" else "edging-0"
    swapped = session.bring_in(Design.from_keys(keys), instead_of=session.best)
    kept = np.equal(session.ask().genomes, swapped)[:, [4, 11]]
    assert kept[0].all()
    assert kept.sum(axis=0).min() >= 6
