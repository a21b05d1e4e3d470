from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

from app.bench.panel import PanelRater
from app.likeness import traits, whole_library
from app.likeness.appearance import KIND_NAMES, appearance
from app.likeness.measured import pictures, tastes
from app.likeness.prior import likeness
from app.session import Session
from benchmarks import variety
from patterns.compose.shown import shown
from patterns.design import Design
from patterns.genes import GENE_NAMED, GENES, Composition
from patterns.kit import Kit
from patterns.layouts import layout_named
from patterns.library import built_in_motif
from surrogate.history import History, Rating, Request
from surrogate.insight import Verdict, insight
from surrogate.methods import METHODS, BpcmPlus
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste.draws import Draws
from surrogate.taste.learning import learn
from surrogate.taste.priors import Priors
from tools.likeness.measure import OPTIONS, at_a_glance
from tools.likeness.panel import fitted_tastes

SQUARE = layout_named("square")
SMALL_FLOWERS = "226023134242-133-4310"
GENE = {name: index for index, name in enumerate(GENE_NAMED)}


def varied(seed, **options):
    return Session.create(None, seed=seed, kit=Kit.varied(seed), **options)


def rated(session, rater, rounds):
    for _ in range(rounds):
        session.tell(rater.scores(session))
        session.ask()
    return session


def utilities(session, rater):
    return rater.utilities(session, session.current.genomes)


def seen_in(session, genomes=None):
    layout = layout_named(session.layout)
    return [shown(session.kit.keys(each), layout) for each in genomes or session.current.genomes]


def option(session, gene, key):
    return GENE[gene], session.kit.choices[GENE[gene]].index(key)


@pytest.fixture(scope="module")
def earlier():
    return rated(varied(1, without_panel=1), PanelRater("panel-a", 3), 6)


def test_every_built_in_option_is_measured_and_the_tastes_are_the_panels():
    assert pictures().motifs.tolist() == list(whole_library().all_keys)
    assert pictures().kinds.tolist() == list(KIND_NAMES)
    assert list(map(tuple, pictures().options.tolist())) == OPTIONS
    fitted = fitted_tastes()
    assert tastes().traits.tolist() == fitted.traits.tolist()
    assert tastes().worths == pytest.approx(fitted.worths, abs=1e-3)


@pytest.mark.parametrize("layout", ["square", "round", "repeat", "180x70"])
def test_the_search_sees_what_the_cloths_show(layout):
    kit = whole_library().extended({"bird": ["plain", "flower-2"], "fish": ["own-fish"]})
    layout, designs = layout_named(layout), Space(kit.sizes).sample(300, np.random.default_rng(0))
    seeing = appearance(kit, layout)
    for design, numbers in zip(designs, seeing(designs)[0], strict=True):
        style, motifs = shown(kit.keys(design), layout)
        assert [seeing.names[n][1] if n >= 0 else None for n in numbers] == [*motifs, *style]


def test_an_own_drawing_is_likest_the_motif_that_it_copies():
    kit = whole_library().extended({"fish": ["own-copy"]})
    copy = replace(built_in_motif("fish-4"), key="own-copy")
    start = Space(kit.sizes).starts[5]
    fish = likeness(kit, SQUARE, lambda _key: copy).pictures[start + 8, start : start + 8]
    assert fish.argmax() == 4


def test_a_plain_module_and_a_flower_in_a_birds_place_have_looks():
    keys = [*Kit.drawn(1).keys([0] * 12)]
    keys[0], keys[4] = "plain", "flower-2"
    looks = likeness(Kit.drawn(1).including(keys), SQUARE, built_in_motif)
    assert np.linalg.eigvalsh(looks.pictures).min() > 0


def test_an_option_that_was_never_measured_is_taken_to_show(monkeypatch):
    renamed = np.char.replace(pictures().options, "washed", "other")
    unmeasured = replace(pictures(), options=renamed, kinds=np.char.upper(pictures().kinds))
    monkeypatch.setattr(traits, "pictures", lambda: unmeasured)
    washed = traits.STYLE_NAMES.index(("wax", "washed"))
    assert traits.style_squares.__wrapped__()[..., washed, washed - 1].min() > 100
    assert traits.motif_squares.__wrapped__().min() > 0


def test_an_own_drawing_that_no_taste_has_seen_can_be_learned():
    kit = whole_library().extended({"flower": ["own"]})
    looks = likeness(kit, SQUARE, lambda _key: replace(built_in_motif("fish-4"), key="own"))
    own = Space(kit.sizes).starts[GENE["flower"]] + 8
    assert not looks.tastes[:, own].any()
    history = History(1, kit.sizes, likeness=lambda: looks)
    for index in range(6):
        made = BpcmPlus(PlusSettings()).propose(history, Request())
        has_it = (looks.shown(np.array(made.genomes)) == own).any(axis=1).tolist()
        ratings = [Rating(g, 20 + 50 * has_it[at], index, at) for at, g in enumerate(made.genomes)]
        history = replace(
            history, rounds=(*history.rounds, made), ratings=(*history.ratings, *ratings)
        )
    assert has_it[0]


def test_the_prior_favours_nothing_before_a_rating():
    assert np.concatenate(insight(varied(1).history).worths) == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize("method", METHODS)
def test_the_first_round_shows_nine_compositions(method):
    assert len({each.style.composition for each in seen_in(varied(2, method=method))}) == 9


@pytest.mark.parametrize("seed", range(4))
def test_the_first_round_spans_the_range_with_three_traditional_cloths(seed):
    styles = [each.style for each in seen_in(varied(seed))]
    assert sum(not style.dialled for style in styles) >= 3
    assert len({style.scale for style in styles}) == 3
    assert len({style.cast for style in styles}) == 5
    assert len({style.tone for style in styles}) == 4


def test_late_rounds_hold_the_favourites_style_and_no_look_alikes(earlier):
    glances = np.array([at_a_glance(earlier.design(g)) for g in earlier.current.genomes])
    distances = squareform(pdist(glances)) / np.sqrt(glances.shape[1])
    assert np.median(np.sort(distances)[:, 1]) >= 18
    most = [
        max(Counter(each.style.composition for each in seen_in(earlier, made.genomes)).values())
        for made in earlier.history.rounds
    ]
    assert max(most[:3]) <= 5 <= max(most[3:]) <= 6


@pytest.mark.parametrize("seed", range(3))
def test_late_rounds_spend_nothing_on_what_was_marked_down(seed):
    session, rng = varied(seed), np.random.default_rng(seed)
    for number in range(1, 7):
        styles = [each.style for each in seen_in(session)]
        disliked = np.array([style.scale == "small" or style.tone == "white" for style in styles])
        assert disliked.any() if number == 1 else number < 4 or not disliked.any()
        scores = rng.normal(np.where(disliked, 15, 65), 5)
        session.tell(dict(enumerate(scores.clip(0, 100).tolist())))
        session.ask()


def test_no_cloth_or_twin_is_shown_twice(earlier):
    assert earlier.current.predictions
    assert len(set(seen_in(earlier, earlier.history.seen))) == 9 * 7


def test_more_like_a_sparse_cloth_changes_what_shows():
    session = varied(3)
    small = session.bring_in(Design.from_code(SMALL_FLOWERS))
    like = session.ask(around=small).genomes
    assert len(set(seen_in(session, [small, *like]))) == 10
    assert np.not_equal(like, small).sum(axis=1).max() <= 3


def test_nothing_is_learned_of_a_motif_that_cannot_be_seen(earlier):
    history = earlier.history
    rated = np.array([rating.genome for rating in history.ratings])
    silent = history.looks.shown(rated) < 0
    assert silent.any()
    swapped = map(tuple, np.where(silent, (rated + 1) % 8, rated).tolist())
    ratings = tuple(replace(r, genome=g) for r, g in zip(history.ratings, swapped, strict=True))
    assert insight(replace(history, ratings=ratings)).worths == insight(history).worths


def test_your_taste_names_no_motif_that_no_cloth_showed():
    session = varied(1)
    session.lock(*option(session, "cast", "geometry"))
    history = replace(session.history, rounds=())
    for index in range(5):
        made = session.method.propose(history, Request())
        ratings = [Rating(g, 20 + 60 * (g[4] == 0), index, at) for at, g in enumerate(made.genomes)]
        history = replace(
            history, rounds=(*history.rounds, made), ratings=(*history.ratings, *ratings)
        )
    assert insight(history).verdicts[GENE["bird"]] is Verdict.UNSURE


def test_polish_asks_only_about_what_shows():
    session = varied(3)
    design, asked = session.bring_in(Design.from_code(SMALL_FLOWERS)), set()
    while options := session.question(design, thorough=True):
        assert len(set(seen_in(session, options))) == len(options) > 1
        asked.add(GENES[np.ptp(options, axis=0).argmax()].name)
        session.skip(options)
    assert {"composition", "cast"} <= asked
    assert not asked & {"frame", "border", "edging"}


def test_dials_can_be_liked_in_combination_alone():
    kit = whole_library()
    looks = likeness(kit, SQUARE, built_in_motif)
    designs = Space(kit.sizes).sample(400, np.random.default_rng(0))
    liked = (designs[:, GENE["scale"]] == 1) == (designs[:, GENE["tone"]] >= 2)
    genomes = enumerate(map(tuple, designs[:90].tolist()))
    ratings = tuple(Rating(genome, 30 + 40 * int(liked[at]), 0, None) for at, genome in genomes)
    history = History(1, kit.sizes, likeness=lambda: looks)
    history = replace(history, rounds=(BpcmPlus(PlusSettings()).propose(history, Request()),))
    model = learn(replace(history, ratings=ratings), PlusSettings(), Priors())
    assert np.corrcoef(model.merit(designs[90:]), liked[90:])[0, 1] > 0.7


@pytest.mark.parametrize("method", METHODS)
def test_a_never_does_not_come_back_through_a_cast_or_another_dial(method):
    session = varied(5, method=method, settings={"rated_rounds": 2} if "bpcm" in method else {})
    session.tell({0: 50})
    flowers = session.kit.choices[GENE["flower"]][:3]
    for gene, key in *(("flower", key) for key in flowers), ("frame", "none"), ("density", "solo"):
        session.never(*option(session, gene, key))
    for request in {}, {}, {"around": session.current.genomes[0]}, {"different": True}, {}:
        session.ask(**request)
        cloths = seen_in(session)
        for style, motifs in cloths:
            assert not {*flowers} & {*motifs}
            assert style.frame != "none" and style.density != "solo"
        session.tell({at: 20 + 60 * (c.style.cast == "flowers") for at, c in enumerate(cloths)})


@pytest.mark.parametrize("layout", ["square", "round", "repeat"])
def test_every_design_that_a_method_can_draw_is_mended(layout):
    session = varied(5, layout=layout)
    flowers = session.kit.choices[GENE["flower"]][:3]
    for gene, key in *(("flower", key) for key in flowers), ("frame", "none"), ("density", "solo"):
        session.never(*option(session, gene, key))
    designs = Space.of(session.history).sample(1500, np.random.default_rng(0)).tolist()
    for style, motifs in seen_in(session, designs):
        assert not {*flowers} & {*motifs}
        assert style.frame != "none" and style.density != "solo"


def test_what_is_locked_shows_and_a_disliked_style_does_not():
    session = varied(2)
    session.lock(*option(session, "frame", "mat"))
    session.lock(GENE["fish"], 1)
    session.mark(*option(session, "tone", "dark"), False)
    for _ in range(2):
        session.ask()
        for style, motifs in seen_in(session):
            assert (style.frame, motifs[GENE["fish"]]) == ("mat", session.kit.choices[5][1])
            assert style.tone != "dark"
        session.tell(dict(enumerate(range(10, 100, 10))))


def test_something_quite_different_is_of_kinds_that_the_last_rounds_lacked():
    session = rated(varied(1), PanelRater("panel-a", 3), 4)
    recent = [genome for made in session.history.rounds[-3:] for genome in made.genomes]
    session.ask(different=True)
    kinds = session.history.looks.kinds
    assert not {*kinds(np.array(recent))[:, 1]} & {*kinds(np.array(session.current.genomes))[:, 1]}
    assert {each.style.composition for each in seen_in(session)} == set(Composition)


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
    session = Session.create(None, "random", 1, kit=kit, without_panel=rater.panel)
    designs, looks = Space(kit.sizes).sample(200, np.random.default_rng(0)), session.history.looks
    felt, inputs = rater.worths(session, designs), looks.traits(designs)
    likest = np.argmax([np.corrcoef(felt, inputs @ worths)[0, 1] for worths in tastes().worths])
    assert tastes().panels[likest] == rater.panel
    assert np.array_equal(looks.tastes, tastes().worths[tastes().panels != rater.panel])


def test_an_inherited_taste_leads_the_first_round(earlier):
    rater = PanelRater("panel-a", 3)
    seconds = (varied(seed, taste_from=earlier, without_panel=1) for seed in range(2, 8))
    found = np.array([utilities(each, rater) for each in seconds])
    seventh = utilities(earlier, rater)
    assert found.mean() > 0.6
    assert found.mean() > seventh.mean() - 0.05
    assert found.max(axis=1).mean() > seventh.max() - 0.1


def test_a_new_taste_overrules_an_inherited_one_within_two_rounds(earlier):
    session = varied(2, taste_from=earlier, without_panel=1)
    others = [PanelRater("panel-a", seed) for seed in range(10)]
    other = min(others, key=lambda rater: utilities(session, rater)[0])
    assert utilities(session, other)[0] < 0.2
    assert utilities(rated(session, other, 2), other)[0] > 0.55


def test_kindred_draws_come_nearer_to_a_taste_that_is_one_of_the_briefs():
    def agreement(seed, kinship):
        session = Session.create(None, seed=seed, kit=whole_library())
        looks, rng = session.history.looks, np.random.default_rng(seed)
        taste = looks.centring @ looks.tastes[15 * seed]
        worths = looks.traits(np.array(session.current.genomes)) @ taste
        session.tell(dict(enumerate((50 + 10 * worths).tolist())))
        model = learn(session.history, PlusSettings(), Priors())
        designs = Space.of(session.history).sample(300, rng)
        drawn = Draws(model, 400, rng, kinship)(model.wide.encode(designs))
        guess = model.merit(designs) + drawn.mean(axis=1)
        return np.corrcoef(guess, looks.traits(designs) @ taste)[0, 1]

    gains = [agreement(seed, Priors().kinship) - agreement(seed, 0) for seed in range(10)]
    assert np.mean(gains) > 0.02


def test_a_swap_stays_in_the_next_round_though_it_is_a_detail():
    session = varied(4)
    for _ in range(2):
        session.tell({at: 70 - 50 * c.style.dialled - at for at, c in enumerate(seen_in(session))})
        session.ask()
    keys = [*session.kit.keys(session.best)]
    keys[4], keys[11] = "flower-2", "edging-1" if keys[11] == "edging-0" else "edging-0"
    swapped = session.bring_in(Design.from_keys(keys), instead_of=session.best)
    kept = np.equal(session.ask().genomes, swapped)[:, [4, 11]]
    assert kept[0].all()
    assert kept.sum(axis=0).min() >= 6
