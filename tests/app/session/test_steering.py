from dataclasses import replace

import pytest

from app.session import Session
from patterns.collection import Collection, Colourway, Item
from patterns.design import Design
from patterns.finish import INDIGO, Finish, Palette
from patterns.genes import Composition
from patterns.kit import Kit
from patterns.library import built_in_keys
from patterns.modules import MODULES
from patterns.piece import Piece
from tests.app.session.sitting import everything_in, play, rate_round

FIRST_TWO = Kit(tuple(built_in_keys(module)[:2] for module in MODULES))


def test_going_back_and_carrying_on_makes_a_branch_and_keeps_the_other(session):
    play(session, 3)
    first_branch = session.ratings
    session.go_to(1)
    assert (session.round_number, len(session.ratings)) == (2, 18)
    session.tell({0: 100})
    session.ask()
    assert [visit.parent for visit in session.visits] == [None, 0, 1, 2, 1]
    session.go_to(3)
    assert session.ratings == first_branch


def test_a_round_that_was_undone_and_left_keeps_its_ratings(session):
    play(session, 1)
    rate_round(session)
    session.undo()
    session.undo()
    session.tell({0: 1})
    session.go_to(1)
    assert len(session.scores) == 9


def test_favourites_and_the_choice_outlast_going_back(session):
    play(session, 2)
    genome = session.current.genomes[0]
    session.star(genome)
    session.choose(genome)
    session.go_to(0)
    assert (session.favourites, session.chosen) == ((genome,), genome)


def test_a_design_brought_in_grows_the_kit_and_earlier_ratings_keep_their_meaning(path):
    session = Session.create(path, seed=2, kit=FIRST_TWO)
    play(session, 1)
    codes = [session.design(rating.genome).code for rating in session.ratings]
    genome = session.bring_in(Design.from_code("000030000020"))
    session.rate(genome, 90)
    session.ask()
    session = Session.open(path)
    assert session.kit.sizes == (2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 3, 2)
    assert session.edits == (genome,)
    assert [session.design(r.genome).code for r in session.ratings] == [*codes, "000030000020"]


def test_a_change_of_dye_or_layout_leaves_the_ratings_and_the_texture_alone(session, path):
    play(session, 1)
    before = session.history
    session.set_finish(replace(session.finish, crackle=0, texture_seed=99))
    session.set_layout("runner")
    session = Session.open(path)
    assert (session.layout, session.finish.crackle, session.finish.texture_seed) == ("runner", 0, 7)
    assert session.history == before


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("mark", (12, 0)),
        ("mark", (0, 4)),
        ("mark", (0, 0, "yes")),
        ("lock", (-1, 0)),
        ("lock", (0, -1)),
        ("star", ((0,) * 11,)),
        ("choose", ((4,) * 12,)),
        ("rate", ((0,) * 12, 101)),
        ("go_to", (1,)),
        ("set_layout", ("oval",)),
        ("redo", ()),
    ],
)
def test_a_bad_argument_changes_nothing(session, path, action, arguments):
    before = everything_in(session), path.read_bytes()
    with pytest.raises(ValueError, match=r"\w"):
        getattr(session, action)(*arguments)
    assert (everything_in(session), path.read_bytes()) == before


def test_looking_back_leaves_the_top_rated_design_alone(session, path):
    play(session, 6)
    session.tell({3: 95})
    top = session.current.genomes[3]
    session.go_to(0)
    assert session.best == Session.open(path).best == top


def test_a_rating_that_is_undone_is_not_the_top_one(session):
    session.tell({0: 50})
    first = session.best
    session.ask()
    session.tell(dict.fromkeys(range(9), 95))
    session.undo()
    session.undo()
    session.tell({1: 10})
    assert session.best == first


def test_a_correction_in_an_earlier_round_counts_in_the_rounds_after_it(session, path):
    play(session, 6)
    session.lock(4, 0)
    session.go_to(1)
    session.tell({0: 3})
    session.lock(4, 2)
    session.mark(5, 1)
    session.go_to(6)
    for each in session, Session.open(path):
        assert [r.score for r in each.history.ratings if (r.round, r.position) == (1, 0)] == [3]
        assert each.ratings == [rating for visit in each.visits for rating in visit.ratings]
        assert (each.locks, each.marks) == ({4: 2}, {(5, 1): True})
    assert {genome[4] for genome in session.ask().genomes} == {2}


def test_a_correction_can_be_undone_on_a_later_visit(session):
    play(session, 3)
    before = session.ratings
    session.go_to(1)
    session.tell({0: 3})
    session.go_to(3)
    session.go_to(1)
    session.undo()
    session.go_to(3)
    assert session.ratings == before


def test_undoing_far_back_takes_nothing_from_the_later_rounds(session):
    play(session, 2)
    before = session.ratings
    for _ in range(4):
        session.undo()
    session.go_to(2)
    assert session.ratings == before


def test_a_mark_that_is_made_again_is_the_newest(session):
    session.mark(0, 0)
    session.mark(1, 1)
    session.mark(0, 0, None)
    session.mark(0, 0)
    assert list(session.history.marks) == [(1, 1), (0, 0)]


def test_own_colours_outlast_another_dye(session, path):
    own = Palette.own("#102030", "#f0f0f0")
    assert session.own_palette is None
    session.set_finish(Finish(own))
    session.set_finish(Finish(INDIGO))
    assert Session.open(path).own_palette == own


@pytest.mark.parametrize(("module", "key"), [(0, "ring-0"), (4, "ground-1"), (1, "own-0")])
def test_a_kit_with_a_motif_in_the_wrong_module_is_refused(path, module, key):
    choices = list(FIRST_TWO.choices)
    choices[module] = (key,)
    with pytest.raises(ValueError, match=key):
        Session.create(path, kit=Kit(tuple(choices)))
    assert not path.exists()


def test_another_style_gives_the_papers_space_three_more_genes(session, path):
    play(session, 6)
    session.star(old := session.current.genomes[0])
    session.go_to(1)
    session.tell({0: 1})
    session.go_to(6)
    before = [(session.design(rating.genome).code, rating.score) for rating in session.ratings]
    genome = session.bring_in(Design.from_code("0000pq000000-120"))
    assert session.design(genome).code == "0000pq000000-120"
    assert session.favourites == ((*old, 0, 0, 0),)
    assert session.design(old) == session.design(session.favourites[0])
    assert [(session.design(r.genome).code, r.score) for r in session.ratings] == before
    session.ask()
    assert everything_in(Session.open(path)) == everything_in(session)


def test_a_title_a_shape_and_a_collection_are_kept(session, path):
    favourite = session.piece_of(session.current.genomes[1])
    items = Item("scarf"), Item("tote", False, (300, 400), favourite, Composition.TREE)
    collection = Collection("春", "Museum <shop>", items, (Colourway(INDIGO, "夜"),))
    session.set_title(" Spring\n围巾 ")
    session.set_layout("180x70")
    session.set_collection(collection)
    session = Session.open(path)
    assert (session.title, session.layout) == ("Spring 围巾", "18x7")
    assert session.collection == collection
    with pytest.raises(ValueError, match="this session"):
        session.set_collection(
            Collection(items=(Item("fan", piece=Piece(Design.from_code("7" * 12))),))
        )
