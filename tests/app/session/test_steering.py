from dataclasses import replace

import pytest

from app.session import Session
from patterns.design import Design
from patterns.kit import Kit
from patterns.library import built_in_keys
from patterns.modules import MODULES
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
        ("set_layout", ("round",)),
        ("redo", ()),
    ],
)
def test_a_bad_argument_changes_nothing(session, path, action, arguments):
    before = everything_in(session), path.read_bytes()
    with pytest.raises(ValueError, match=r"\w"):
        getattr(session, action)(*arguments)
    assert (everything_in(session), path.read_bytes()) == before
