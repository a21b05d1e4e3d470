from dataclasses import replace

import pytest

from app.session import Session
from patterns.creatures import shows_creature
from patterns.design import Design
from patterns.kit import Kit
from patterns.library import built_in_motif
from surrogate.methods import METHODS

WITH_ANIMALS = "147000000047-100"
WITHOUT = ["centre-0", "ring-0", "halo-0", "flower-0", "flower-1", "plain", "flower-3"]


def swap(session, genome, changes):
    keys = [*session.design(genome).keys]
    for gene, key in changes.items():
        keys[gene] = key
    return session.bring_in(Design.from_keys(keys), instead_of=genome)


def without_animals(method="bpcm-plus", path=None):
    session = Session.create(path, method, 3, kit=Kit.varied(3))
    session.tell(dict(enumerate(range(10, 100, 10))))
    original = session.bring_in(Design.from_code(WITH_ANIMALS))
    changes = {**dict(enumerate(WITHOUT)), 10: "block-0", 11: "edging-0"}
    return session, swap(session, original, changes)


def animals_in(session, genomes):
    return {key for each in genomes for key in session.kit.keys(each) if shows_creature(key)}


@pytest.mark.parametrize("method", sorted(METHODS))
def test_no_round_has_an_animal_once_they_were_all_taken_out(method):
    session, flowers = without_animals(method)
    assert animals_in(session, session.current.genomes)
    for around in None, None, flowers, None, None, None, None:
        genomes = session.ask(around=around).genomes
        assert animals_in(session, genomes) == set()
        assert len(set(genomes)) == 9 or method in ("bpcm", "iif", "nn-iif")
        session.tell({position: 90 - 10 * position for position in range(len(genomes))})


def test_it_outlasts_other_swaps_and_reopening(tmp_path):
    session, _flowers = without_animals(path=tmp_path / "a.laran")
    other = session.current.genomes[0]
    swap(session, other, {8: "guard-1" if "guard-0" in session.kit.keys(other) else "guard-0"})
    session.close()
    with Session.open(tmp_path / "a.laran") as session:
        assert animals_in(session, session.ask().genomes) == set()


def test_an_animal_that_is_swapped_back_in_lets_them_all_return():
    session, flowers = without_animals()
    swap(session, flowers, {5: "fish-2"})
    assert not session.history.excluded
    assert "fish-2" in animals_in(session, session.ask().genomes)


def test_polish_offers_no_animal_either():
    session, _flowers = without_animals()
    plants = session.ask().genomes[0]
    asked = 0
    while options := session.question(plants, thorough=True):
        assert animals_in(session, options) == set()
        session.skip(options)
        asked += 1
    assert asked > 5


def test_undo_lets_them_return():
    session, _flowers = without_animals()
    session.undo()
    assert len(animals_in(session, session.ask().genomes)) > 1


def test_a_locked_animal_stays():
    session, _flowers = without_animals()
    session.lock(0, session.kit.choices[0].index("centre-1"))
    assert animals_in(session, session.ask().genomes) == {"centre-1"}


def test_own_drawings_in_the_creatures_places_bar_nothing():
    session = Session.create(None, seed=3, kit=Kit.varied(3))
    design = Design.from_code("000000000000-100")
    motifs = [*design.motifs]
    for gene, name in (4, "bird"), (5, "fish"), (6, "butterfly"):
        motifs[gene] = replace(built_in_motif(f"{name}-1"), key=f"own-{gene:012}")
    session.bring_in(replace(design, motifs=tuple(motifs)), instead_of=session.bring_in(design))
    assert session.history.picks and not session.history.excluded


def test_geometry_lasts_though_later_scores_are_low():
    session, flowers = without_animals()
    swap(session, flowers, dict.fromkeys(range(3, 7), "plain"))
    for _ in range(4):
        genomes = session.ask().genomes
        assert {session.kit.keys(genome)[3:7] for genome in genomes} == {("plain",) * 4}
        session.tell(dict(enumerate(range(5, 50, 5))))
