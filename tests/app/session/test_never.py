from dataclasses import replace

import pytest

from app.session import ANIMALS, Never, Session
from patterns.compose.cast import recast
from patterns.creatures import shows_creature
from patterns.design import Design
from patterns.errors import InputError
from patterns.genes import Style
from patterns.kit import Kit
from patterns.layouts import layout_named
from patterns.library import built_in_motif
from surrogate.methods import METHODS

BIRD, COMPOSITION = 4, 12


def rated(method="bpcm-plus", path=None, kit=None):
    session = Session.create(path, method, 3, kit=kit or Kit.varied(3))
    session.tell(dict(enumerate(range(10, 100, 10))))
    return session


def later_keys(session, rounds=3, drawn=False, **asked):
    keys = set()
    for _ in range(rounds):
        genomes = session.ask(**asked).genomes
        for design in map(session.design, genomes):
            keys |= set((recast(design, layout_named("square")) if drawn else design).keys)
        session.tell({position: 90 - 10 * position for position in range(len(genomes))})
    return keys


def later_animals(session, rounds=3, **asked):
    return set(filter(shows_creature, later_keys(session, rounds, drawn=True, **asked)))


def swap(session, genome, changes):
    keys = [*session.design(genome).keys]
    for gene, key in changes.items():
        keys[gene] = key
    return session.bring_in(Design.from_keys(keys), instead_of=genome)


@pytest.mark.parametrize("kit", [Kit.varied(3), Kit.drawn(3)], ids=["varied", "paper"])
@pytest.mark.parametrize("method", sorted(METHODS))
def test_no_round_has_an_animal_after_never_animals(method, kit):
    session = rated(method, kit=kit)
    first = session.current.genomes[0]
    session.never_animals()
    assert later_animals(session, 1, around=first) == later_animals(session, 6) == set()


@pytest.mark.parametrize("method", sorted(METHODS))
def test_no_round_has_an_option_that_is_marked_never(method):
    session = rated(method)
    best = session.best
    session.never(BIRD, best[BIRD])
    session.never(COMPOSITION, best[COMPOSITION])
    keys = session.design(best).keys
    assert later_keys(session, 6).isdisjoint({keys[BIRD], keys[COMPOSITION]})


def test_it_outlasts_a_swap_of_an_animal_back_in_and_reopening(tmp_path):
    with rated(path=tmp_path / "a.laran") as session:
        session.never_animals()
        swap(session, session.ask().genomes[0], {BIRD: "bird-2"})
    with Session.open(tmp_path / "a.laran") as session:
        assert session.exclusions == (ANIMALS,)
        assert later_animals(session) == set()


@pytest.mark.parametrize("back", [Session.undo, lambda session: session.never_animals(False)])
def test_taking_it_back_restores_the_rounds_that_there_would_have_been(back):
    session = rated("bpcm", kit=Kit.drawn(3))
    session.never_animals()
    back(session)
    assert session.exclusions == ()
    assert later_keys(session) <= {*Kit.drawn(3).all_keys, *Style()}
    assert all(session.kit.keys(each)[BIRD].startswith("bird") for each in session.current.genomes)


def test_polish_offers_no_animal_either():
    session = rated()
    session.never_animals()
    plants, asked = session.ask().genomes[0], 0
    while options := session.question(plants, thorough=True):
        assert not any(shows_creature(key) for each in options for key in session.kit.keys(each))
        session.skip(options)
        asked += 1
    assert asked > 5


def test_a_locked_animal_stays_and_is_named():
    session = rated()
    lock = 0, session.kit.choices[0].index("centre-1")
    session.lock(*lock)
    session.lock(1, session.kit.choices[1].index("ring-0"))
    session.never_animals()
    assert session.contradicting_locks == dict([lock])
    assert later_animals(session) == {"centre-1"}


def test_nothing_is_excluded_unasked():
    session = rated()
    flowers = session.bring_in(Design.from_code("0000qrs00000"))
    while options := session.question(flowers, thorough=True):
        session.pick(options, options.index(flowers))
    swap(session, session.bring_in(Design.from_code("0000q0s00000")), {5: "flower-1"})
    assert session.exclusions == ()
    assert [session.kit.choices[g][o] for g, o in session.history.excluded] == ["border-3"]


def test_the_last_option_of_a_gene_cannot_be_excluded():
    session = rated("bpcm", kit=Kit.drawn(3))
    for option in range(3):
        session.never(BIRD, option)
    with pytest.raises(InputError, match="Bird"):
        session.never(BIRD, 3)
    assert len(session.exclusions) == 3


def test_it_goes_along_with_the_taste(tmp_path):
    earlier = rated()
    earlier.never_animals()
    earlier.never(COMPOSITION, 0)
    Session.create(tmp_path / "b.laran", kit=Kit.varied(8), taste_from=earlier).close()
    session = Session.open(tmp_path / "b.laran")
    assert session.exclusions == (ANIMALS, Never("composition", "medallion"))
    keys = {key for each in session.current.genomes for key in session.kit.keys(each)}
    assert not any(map(shows_creature, keys)) and "medallion" not in keys
    session.never_animals(False)
    assert later_animals(session)


@pytest.mark.parametrize("method", ["bpcm-plus", "random"])
def test_a_funerary_motif_stays_out_until_it_is_asked_for(method):
    assert all("border-3" not in Kit.varied(seed).all_keys for seed in range(20))
    session = rated(method)
    assert "border-3" not in later_keys(session, 8)
    swap(session, session.best, {9: "border-3"})
    assert (9, session.kit.choices[9].index("border-3")) not in session.history.excluded


@pytest.mark.parametrize("method", sorted(METHODS))
def test_an_undone_edit_leaves_the_search(method):
    session = rated(method, kit=Kit.drawn(3))
    swap(session, session.best, {COMPOSITION: "tree", BIRD: "plain"})
    session.undo()
    assert later_keys(session, 7).isdisjoint({"tree", "plain"})


def test_an_edit_that_stands_is_searched():
    session = rated("random", kit=Kit.drawn(3))
    swap(session, session.best, {COMPOSITION: "tree"})
    assert "tree" in later_keys(session)


def test_an_adjusted_drawing_takes_the_place_of_the_old_one_in_rounds_and_locks():
    session = rated("random")
    piece = session.piece
    for number in range(3):
        motifs = [*piece.design.motifs]
        motifs[BIRD] = replace(built_in_motif("bird-1"), key=f"own-{number:012}")
        before, piece = piece, replace(piece, design=replace(piece.design, motifs=tuple(motifs)))
        session.revise(before, piece, supersedes=number > 0)
        if number == 0:
            session.lock(BIRD, session.best[BIRD])
    assert session.superseded == {"own-000000000000", "own-000000000001"}
    assert {key for key in later_keys(session, 1) if "own" in key} == {"own-000000000002"}
    session.lock(BIRD, None)
    assert {key for key in later_keys(session) if "own" in key} == {"own-000000000002"}
