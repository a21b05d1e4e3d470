import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from app.folders import sessions_folder
from app.session import Session, events, stopwatch
from patterns import library
from patterns.motif import encode_motif
from tests.app.session.sitting import everything_in, play, rate_round


def scores(session):
    return [rating.score for rating in session.ratings]


def test_a_session_opens_on_nine_unrated_designs(session):
    assert [len(genome) for genome in session.current.genomes] == [12] * 9
    assert session.current.predictions is None
    assert session.ratings == []


def test_a_rating_is_in_the_file_as_soon_as_it_is_given(session, path):
    session.tell({0: 80, np.int64(4): np.float32(35.5)})
    told = [(rating.genome, rating.score) for rating in Session.open(path).ratings]
    assert told == [(session.current.genomes[0], 80), (session.current.genomes[4], 35.5)]


def test_a_second_score_replaces_the_first(session):
    session.tell({0: 80})
    session.tell({0: 0}, unsure=True)
    assert [(rating.score, rating.unsure) for rating in session.ratings] == [(0, True)]


@pytest.mark.parametrize(
    "bad",
    [{1: score} for score in (-1, 100.5, float("nan"), float("inf"), 10**400, "50", None, True)]
    + [{position: 50} for position in (-1, 9, 1.5, "1", None, True)],
)
def test_one_bad_score_refuses_them_all(session, path, bad):
    before = path.read_bytes()
    with pytest.raises(ValueError, match="must be a"):
        session.tell({0: 50} | bad)
    assert session.ratings == []
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"method": "magic"}, "magic"),
        ({"seed": -1}, "seed"),
        ({"layout": "oval"}, "oval"),
        ({"layout": "5x1"}, "four times"),
        ({"settings": {"colour": 1}}, "colour"),
    ],
)
def test_a_bad_start_makes_no_file(path, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Session.create(path, **arguments)
    assert list(path.parent.iterdir()) == []


def test_a_new_session_never_replaces_a_file(session, path):
    session.tell({0: 80})
    with pytest.raises(FileExistsError):
        Session.create(path)
    assert scores(Session.open(path)) == [80]


def test_the_surrogate_takes_over_after_five_rated_rounds(session):
    play(session, 4)
    assert not session.surrogate_ready
    rate_round(session)
    assert session.surrogate_ready
    assert session.ask(by_hand=True).predictions is None
    assert len(session.ask().predictions) == 9
    assert len(session.ratings) == 45


def test_confirming_makes_the_middle_of_a_prediction_a_rating(session):
    with pytest.raises(ValueError, match="no predictions"):
        session.confirm(0)
    play(session, 5)
    session.confirm(2)
    assert session.scores[2].confirmed
    assert session.scores[2].score == pytest.approx(np.mean(session.current.predictions[2]))


@pytest.mark.parametrize("method", ["bpcm", None])
def test_reopening_and_the_order_of_clicks_never_change_the_rounds(path, method):
    options = {"seed": 3} | ({"method": method} if method else {})
    steady, interrupted = Session.create(None, **options), Session.create(path, **options)
    for _ in range(7):
        rate_round(steady)
        interrupted.tell({at: steady.scores[at].score for at in reversed(steady.scores)})
        interrupted.close()
        interrupted = Session.open(path)
        assert interrupted.ask() == steady.ask()


def test_undo_and_redo_cross_rounds_and_survive_reopening(session, path):
    first = session.current
    session.tell({0: 10})
    session.tell({0: 90})
    second = session.ask()
    session.undo()
    session.undo()
    session = Session.open(path)
    assert (session.current, scores(session)) == (first, [10])
    assert isinstance(session.redoable, events.Rated)
    session.redo()
    session.redo()
    assert (session.current, scores(session), session.redoable) == (second, [90], None)


def test_the_first_round_cannot_be_undone(session):
    assert session.undoable is None
    with pytest.raises(ValueError, match="nothing to undo"):
        session.undo()


def test_a_round_is_not_made_twice_by_two_asks_at_once(session):
    play(session, 5)

    def second_click(_share):
        if session.round_number == 6:
            session.ask()

    session.undo()
    session.ask(by_hand=True)
    with pytest.raises(ValueError, match="changed"):
        session.ask(progress=second_click)
    assert session.round_number == 7


def test_a_cancelled_ask_changes_nothing(session):
    play(session, 4)
    rate_round(session)
    before = everything_in(session)

    def cancel(_share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        session.ask(progress=cancel)
    assert everything_in(session) == before


def test_the_best_design_is_the_chosen_one_or_else_the_top_rated(session):
    assert session.best is None
    genomes = session.current.genomes
    session.tell({0: 40, 1: 95, 2: 60})
    assert session.best == genomes[1]
    session.choose(genomes[0])
    assert session.best == genomes[0]
    session.choose(None)
    session.ask()
    session.rate(genomes[1], 10)
    assert session.best == genomes[2]


def test_a_closed_session_is_one_file_and_takes_no_more(session, path):
    play(session, 1)
    session.close()
    assert list(path.parent.iterdir()) == [path]
    with pytest.raises(ValueError, match="closed"):
        session.tell({0: 1})


def test_save_as_moves_a_session_out_of_the_data_folder_and_copies_any_other(tmp_path):
    sessions_folder().mkdir()
    session = Session.create(sessions_folder() / "new.laran", seed=1)
    session.tell({0: 10})
    session.save_as(tmp_path / "first.laran")
    session.save_as(tmp_path / "second.laran")
    session.tell({1: 20})
    assert list(sessions_folder().iterdir()) == []
    assert scores(Session.open(tmp_path / "first.laran")) == [10]
    assert everything_in(Session.open(tmp_path / "second.laran")) == everything_in(session)


def test_a_session_keeps_its_motifs_when_the_library_is_redrawn(
    session, path, tmp_path, monkeypatch
):
    genome = session.current.genomes[0]
    bird, fish = session.design(genome).motifs[4:6]
    artwork = shutil.copytree(library.ARTWORK, tmp_path / "artwork")
    (artwork / f"{bird.key}.motif").write_bytes(encode_motif(replace(bird, shape=fish.shape)))
    monkeypatch.setattr(library, "ARTWORK", artwork)
    library.built_in_motif.cache_clear()
    try:
        assert len(library.built_in_motif(bird.key).shape.points) == len(fish.shape.points)
        kept = Session.open(path).design(genome).motifs[4]
    finally:
        library.built_in_motif.cache_clear()
    assert np.array_equal(kept.shape.points, bird.shape.points)


def test_a_session_in_memory_loads_no_qt_and_no_artwork():
    program = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda name, args: name == 'open' and opened.append(str(args[0])))\n"
        "from app.session import Session\n"
        "session = Session.create(None); session.tell({0: 1}); session.ask()\n"
        "print('PyQt5' in sys.modules, any(name.endswith('.motif') for name in opened))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False False\n"


def test_prefetching_records_nothing_and_a_later_rating_still_counts(session, path):
    play(session, 5)
    before = path.read_bytes()
    untouched = session.prefetch()
    assert path.read_bytes() == before
    session.tell(dict.fromkeys(range(9), 0))
    coming = session.prefetch()
    assert coming != untouched
    assert session.ask() == coming
    session.undo()
    assert Session.open(path).ask(by_hand=True).predictions is None
    assert session.prefetch() == coming


def test_a_ratings_time_runs_through_other_steps_and_leaves_out_a_break(monkeypatch):
    now = [0]
    monkeypatch.setattr(stopwatch, "monotonic", lambda: now[0])
    session = Session.create(None, seed=1)
    for pause, step in [
        (4, lambda: session.star(session.current.genomes[0])),
        (2, lambda: session.tell({0: 50})),
        (900, session.note_activity),
        (3, lambda: session.tell({1: 50})),
    ]:
        now[0] += pause
        step()
    assert [rating.seconds for rating in session.ratings] == [6, 3]


def test_in_a_review_one_score_stands_for_identical_designs(session):
    play(session, 5)
    genomes = session.current.genomes
    twins = [at for at, genome in enumerate(genomes) if genome == max(genomes, key=genomes.count)]
    assert len(twins) > 1
    session.tell({twins[0]: 50})
    session.tell({twins[1]: 95})
    assert {at: r.score for at, r in session.scores.items()} == dict.fromkeys(twins, 95)
    assert len(session.ratings) == 46
    session.clear(twins[1])
    session.tell(dict.fromkeys(range(9), 60))
    assert len(session.ratings) == 45 + len(set(genomes))


def test_a_session_can_be_seen_as_it_was_at_the_choice(session):
    play(session, 1)
    rate_round(session)
    session.choose(session.current.genomes[0])
    play(session, 3)
    assert (len(session.until_choice().ratings), len(session.ratings)) == (18, 36)
