"""What is changed in an earlier round reaches the later ones, and takes nothing else from them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from app.session import Session
from tests.app.session.sitting import everything_in, play
from tests.app.session.test_formats import FORMATS


def scores(session, number):
    """Those of round `number`, as the branch on screen has them."""
    return {r.position: r.score for r in session.ratings if r.round == number - 1}


def undo(session, times):
    for _ in range(times):
        session.undo()


@pytest.fixture
def session(path):
    """At round 3, after rounds of three scores each. Every test ends by opening the file again."""
    with Session.create(path, "random", seed=7) as session:
        for _ in range(2):
            for position in range(3):
                session.tell({position: 50})
            session.ask()
        yield session
        assert everything_in(Session.open(path)) == everything_in(session)


def correct_round_2(session):
    session.go_to(1)
    session.tell({0: 3})
    session.lock(4, 2)
    session.mark(5, 1)


def is_corrected(session):
    state = scores(session, 2), session.locks, session.marks
    return state == ({0: 3, 1: 50, 2: 50}, {4: 2}, {(5, 1): True})


@pytest.mark.parametrize(
    "detour",
    [
        "ask undo",
        "ask ask undo undo",
        "ask undo ask undo",
        "ask undo redo undo",
        "ask undo undo undo redo redo",
        "undo undo undo undo undo undo undo redo redo redo redo redo redo redo",
    ],
)
def test_a_correction_outlasts_whatever_is_undone_after_it(session, detour):
    correct_round_2(session)
    for action in detour.split():
        getattr(session, action)()
    session.go_to(2)
    assert is_corrected(session)


def test_a_correction_outlasts_a_next_that_is_undone_much_later(session):
    correct_round_2(session)
    session.ask()
    session.go_to(2)
    session.go_to(3)
    session.undo()
    session.go_to(2)
    assert is_corrected(session)


def test_a_next_that_is_redone_keeps_the_change_for_its_branch(session):
    before = session.ratings
    correct_round_2(session)
    session.ask()
    session.undo()
    session.redo()
    assert is_corrected(session)
    session.go_to(2)
    assert (session.ratings, session.locks, session.marks) == (before, {}, {})


def test_undoing_scores_and_giving_one_takes_no_other_from_the_later_rounds(session):
    session.go_to(0)
    undo(session, 3)
    session.tell({1: 9})
    session.go_to(2)
    assert scores(session, 1) == {0: 50, 1: 9, 2: 50}


def test_the_top_rated_design_is_not_lost_with_a_score_that_later_rounds_keep(session):
    session.tell({0: 99})
    session.ask()
    top = session.best
    session.go_to(2)
    session.undo()
    session.tell({1: 9})
    session.go_to(3)
    assert session.best == top


def test_a_correction_reaches_every_branch_and_each_keeps_its_other_scores(session):
    session.go_to(0)
    session.tell({0: 100, 5: 100})
    session.ask()
    session.go_to(0)
    session.tell({1: 9})
    session.clear(2)
    session.go_to(2)
    assert scores(session, 1) == {0: 50, 1: 9}
    session.go_to(3)
    assert scores(session, 1) == {0: 100, 1: 9, 5: 100}

    session.go_to(2)
    session.go_to(0)
    assert scores(session, 1) == {0: 50, 1: 9}
    session.undo()
    session.go_to(3)
    assert scores(session, 1) == {0: 100, 1: 9, 2: 50, 5: 100}


def test_a_round_that_was_undone_comes_back_with_its_corrections(session):
    correct_round_2(session)
    session.go_to(2)
    undo(session, 5)
    session.go_to(2)
    assert is_corrected(session)


def test_a_correction_that_is_undone_at_once_counts_nowhere(session):
    before = session.ratings
    correct_round_2(session)
    undo(session, 8)
    session.go_to(1)
    assert session.ratings == before


def went_to(visit):
    return {"type": "WentTo", "visit": visit}


def format_1_file(folder, more_events):
    """A finished session, followed by what `more_events` makes of its events."""
    path = shutil.copy(FORMATS / "1-random-runner.laran", folder)
    with closing(sqlite3.connect(path)) as database, database:
        bodies = [json.loads(body) for (body,) in database.execute("SELECT body FROM events")]
        rows = [(json.dumps(event),) for event in more_events(bodies)]
        database.executemany("INSERT INTO events (at, body) VALUES (0, ?)", rows)
    return path


def test_a_side_branch_of_format_1_keeps_its_scores_in_round_1(tmp_path):
    def more(stored):
        _start, _first, rated, second, *_rest = stored
        one = rated | {"ratings": [rated["ratings"][0] | {"score": 1}]}
        side_branch = [went_to(0), {"type": "Cleared", "position": 8}, second]
        return [*side_branch, went_to(0), {"type": "Undone"}, {"type": "Undone"}, one, went_to(7)]

    original = scores(Session.open(shutil.copy(FORMATS / "1-random-runner.laran", tmp_path)), 1)
    session = Session.open(format_1_file(tmp_path, more))
    assert scores(session, 1) == original | {0: 1}
    session.go_to(8)
    assert scores(session, 1) == {at: original[at] for at in range(8)} | {0: 1}
    play(session, 1)
    assert everything_in(Session.open(session.path)) == everything_in(session)


def test_format_1_opens_where_an_undo_passed_over_a_correction_that_it_did_not_show(tmp_path):
    def more(stored):
        second, rated, third = stored[3:6]
        unrated_rounds = [went_to(0), second, third]
        side_branch = [went_to(8), rated, third]
        correction = [went_to(8), {"type": "Locked", "module": 0, "motif": 1}]
        return [*unrated_rounds, *side_branch, *correction, went_to(9), *[{"type": "Undone"}] * 2]

    session = Session.open(format_1_file(tmp_path, more))
    assert (session.round_number, len(session.ratings)) == (1, 9)
