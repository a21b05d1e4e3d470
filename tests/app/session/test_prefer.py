import pytest

from app.session import Session
from patterns.errors import InputError
from patterns.kit import Kit
from surrogate.methods import METHODS


def bounds(session):
    return {position: rating.bounds for position, rating in session.scores.items()}


@pytest.mark.parametrize("method", sorted(METHODS))
def test_clicks_alone_make_rounds_that_count_towards_the_takeover(method, tmp_path):
    session, scoring = (
        Session.create(tmp_path / "a.laran", method, 3),
        Session.create(None, method, 3),
    )
    for _ in range(7):
        assert session.surrogate_ready == scoring.surrogate_ready
        session.prefer([0])
        assert session.method.intervals(session.history)[-1] == session.history.ratings[-1].bounds
        scoring.tell(dict.fromkeys(range(len(scoring.current.genomes)), 50))
        assert bool(session.ask().predictions) == bool(scoring.ask().predictions)
    assert Session.open(session.path).ratings == session.ratings


def test_the_best_lie_above_the_rest_and_a_second_answer_replaces_the_first():
    session = Session.create(None, seed=3)
    session.prefer([1])
    session.prefer([2, 5])
    assert bounds(session) == {at: (50, 100) if at in (2, 5) else (0, 50) for at in range(9)}
    assert session.best == session.current.genomes[5]
    session.undo()
    assert [at for at, rating in session.scores.items() if rating.preferred] == [1]


def test_scores_stay_and_the_unscored_go_below_or_above_them():
    session = Session.create(None, seed=3)
    session.tell({0: 80, 1: 60})
    session.prefer([2])
    assert (session.scores[0].score, session.scores[1].score) == (80, 60)
    assert bounds(session) == {0: None, 1: None, 2: (80, 100)} | dict.fromkeys(range(3, 9), (0, 60))


@pytest.mark.parametrize("positions", [[], [9], [-1], [True], ["1"]])
def test_a_preference_for_nothing_changes_nothing(positions):
    session = Session.create(None, seed=3)
    with pytest.raises(InputError):
        session.prefer(positions)
    assert session.scores == {}


def test_the_round_that_is_prefetched_for_a_preference_is_the_one_that_is_shown():
    session = Session.create(None, seed=3, kit=Kit.varied(3))
    session.star(session.current.genomes[2])
    coming = session.prefetch(preferring=[2])
    session.prefer([2])
    assert session.prefetch() is coming
