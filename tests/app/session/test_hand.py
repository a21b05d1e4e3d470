"""There is one design in hand, and everything that is sent is made of it."""

from dataclasses import replace

import pytest

from app.cli import main
from app.session import Session
from patterns.collection import Collection, Colourway, Item, offered
from patterns.design import Design
from patterns.export.lineup import Lineup
from patterns.finish import DYES, INDIGO, Finish
from patterns.kit import Kit
from patterns.layouts import LAYOUTS
from patterns.piece import Piece

MADDER, PAGODA = DYES["madder"].palette, DYES["pagoda"].palette


@pytest.fixture
def session(tmp_path):
    session = Session.create(tmp_path / "a.laran", seed=7, kit=Kit.varied(7))
    session.tell(dict(enumerate(range(10, 100, 10))))
    return session


def reopened(session):
    return Session.open(session.path)


def pick_another(session, around):
    options = session.question(around, thorough=True)
    other = next(each for each in options if each != around)
    session.pick(options, options.index(other))
    return other


def in_another_tone(piece):
    tone = "white" if piece.design.style.tone == "dark" else "dark"
    return replace(piece, design=piece.design.styled(tone=tone))


def test_a_pick_on_the_chosen_design_moves_the_choice_and_the_export(session, tmp_path):
    first = session.current.genomes[2]
    session.choose(first)
    second = pick_another(session, first)
    third = pick_another(session, second)
    assert session.chosen == session.best == reopened(session).chosen == third
    assert [each.design for each in session.versions()] == [*map(session.design, (second, first))]
    assert main(["export", str(session.path), "--px", "32", "-o", f"{tmp_path}/out/"]) == 0
    assert [path.stem for path in (tmp_path / "out").iterdir()] == [session.design(third).code]


def test_undo_and_redo_move_the_choice_back_and_forth(session):
    first = session.current.genomes[2]
    session.choose(first)
    second = pick_another(session, first)
    session.undo()
    assert (session.chosen, session.versions()) == (first, [])
    session.redo()
    assert reopened(session).chosen == second


def test_undoing_an_edit_leaves_a_later_choice_alone(session):
    first, other = session.current.genomes[:2]
    session.choose(first)
    pick_another(session, first)
    session.choose(other)
    session.undo()
    assert session.chosen == other


def test_work_on_another_design_leaves_the_choice_alone(session):
    chosen, other = session.current.genomes[:2]
    session.choose(chosen)
    pick_another(session, other)
    piece = session.piece_of(other)
    session.revise(piece, in_another_tone(piece))
    assert session.chosen == chosen and session.versions()[0] == in_another_tone(piece)


def test_a_refined_design_takes_the_place_of_the_chosen_one(session):
    session.choose(session.best)
    refined = in_another_tone(session.piece).design
    assert session.bring_in(refined, instead_of=session.chosen) == session.chosen


def test_with_nothing_chosen_a_revised_piece_comes_into_hand_and_outlasts_scores(session):
    top, piece = session.best, session.piece_of(session.current.genomes[0])
    session.revise(piece, in_another_tone(piece))
    session.tell({1: 95})
    assert (reopened(session).piece, session.chosen) == (in_another_tone(piece), None)
    session.undo()
    session.undo()
    assert session.best == top and not session.holds_piece


def test_a_collection_keeps_its_design_whatever_is_scored_or_refined(session):
    piece = session.piece
    session.set_collection(offered(None, INDIGO))
    session.tell({0: 90, 1: 100})
    other = session.piece_of(session.current.genomes[1])
    session.revise(other, in_another_tone(other))
    assert reopened(session).piece == piece
    session.choose(piece)
    session.choose(None)
    assert (session.piece, session.chosen) == (piece, None)


def test_a_favourite_keeps_its_layout_and_the_design_in_hand_follows(session):
    genome = session.best
    session.set_layout("half-drop")
    session.star(genome)
    session.choose(genome)
    session.set_layout("round")
    again = reopened(session)
    assert [each.layout.name for each in (*again.starred, again.piece)] == ["half-drop", "round"]
    assert again.versions() == []
    again.star(genome, False)
    assert again.favourites == ()


def test_a_repeat_stays_a_repeat_on_a_product_unless_it_is_to_be_framed():
    hero = Piece(Design.from_code("250000237202"))
    stripe = Piece(Design.from_code("250000237202-700"), LAYOUTS["repeat"])
    items = Item("cushion", piece=stripe), Item("tote", piece=stripe, framed=True), Item("scarf")
    cut, framed, plain = Lineup.of(Collection(items=items), hero, Finish()).articles
    assert (cut.design, cut.layout.cut.tile) == (stripe.design, LAYOUTS["repeat"])
    assert (framed.design, framed.layout.cut, plain.design) == (stripe.design, None, hero.design)


def test_a_change_of_dye_reaches_the_collection_and_loses_no_colourway(session):
    def dyed(palette):
        session.set_finish(replace(session.finish, palette=palette))
        return [(each.palette, each.ticked) for each in reopened(session).collection.colourways]

    session.set_collection(Collection(colourways=(Colourway(INDIGO), Colourway(PAGODA))))
    assert dyed(MADDER) == [(MADDER, True), (INDIGO, False), (PAGODA, True)]
    assert dyed(PAGODA) == [(PAGODA, True), (MADDER, True), (INDIGO, False)]
    dyed(replace(PAGODA, dark="#111111"))
    assert len(dyed(replace(PAGODA, dark="#222222"))) == 4


def test_a_session_with_no_rating_is_known_by_its_latest_edit():
    session = Session.create(None, seed=7)
    assert session.piece is None
    session.bring_in(Design.from_code("250000237202-120"))
    assert session.piece.design.code == "250000237202-120"
