"""What every method promises, whatever the history."""

import json
import subprocess
import sys
from dataclasses import asdict, fields, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surrogate.history import History, Pick, Request
from surrogate.methods import METHODS, make_method
from tests.surrogate.methods.sitting import Sitting, as_stored

pytestmark = pytest.mark.parametrize("name", METHODS)


def quick(name, **arguments):
    """A sitting whose surrogate, if it has one, takes over after two rounds."""
    known = {setting.name for setting in fields(METHODS[name].settings_type)}
    hurry = {key: value for key, value in {"rated_rounds": 2, "epochs": 20}.items() if key in known}
    return Sitting(name, **hurry, **arguments)


def check(sitting):
    shown, history = sitting.current, sitting.history
    assert 1 <= len(shown.genomes) <= 9
    for genome in shown.genomes:
        assert all(type(gene) is int for gene in genome)
        assert all(0 <= gene < size for gene, size in zip(genome, history.sizes, strict=True))
        assert all(genome[gene] == option for gene, option in history.locks.items())
        assert history.excluded.intersection(enumerate(genome)) <= history.locks.items()
    intervals = sitting.method.intervals(history)
    for rating, (low, high) in zip(history.ratings, intervals, strict=True):
        assert 0 <= low <= rating.score <= high <= 100
    if shown.predictions is not None:
        assert len(shown.predictions) == len(shown.genomes)
        assert all(0 <= low <= high <= 100 for low, high in shown.predictions)
    assert shown.error is None or 0 <= shown.error <= 1
    assert len(json.dumps(shown.memory, allow_nan=False)) < 3000


def test_the_first_round_is_nine_designs_to_rate(name):
    first = Sitting(name).current
    assert len(set(first.genomes)) == 9
    assert (first.predictions, first.error, first.retrained) == (None, None, False)


def test_the_first_round_needs_no_slow_import(name):
    script = (
        "import sys; from surrogate.history import *; from surrogate.methods import *;"
        f"make_method({name!r}, {{}}).propose(History(1, (4,) * 12), Request());"
        "sys.exit('scipy' in sys.modules or 'sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_seed_and_the_ratings_decide_every_round(name):
    played = quick(name).play(4).history
    fresh = quick(name).method
    for count in reversed(range(1, 5)):
        ratings = tuple(rating for rating in played.ratings if rating.round < count)
        before = replace(played, rounds=played.rounds[:count], ratings=ratings)
        assert as_stored(fresh.propose(before, Request())) == played.rounds[count]
    assert quick(name, seed=2).current != played.rounds[0]


def test_predictions_come_with_the_takeover_unless_asked_for_by_hand(name):
    sitting = quick(name)
    for _ in range(4):
        expected = sitting.method.takes_over(sitting.history)
        assert sitting.method.propose(sitting.history, Request(by_hand=True)).predictions is None
        assert (sitting.ask().predictions is not None) == expected
        sitting.tell({0: 80})


def test_rounds_with_no_rating_do_not_count_towards_the_takeover(name):
    sitting = quick(name)
    for _ in range(6):
        assert sitting.ask().predictions is None
        check(sitting)


@pytest.mark.parametrize("score", [0, 50, 100])
def test_every_score_the_same(name, score):
    check(quick(name).play(4, lambda _genome: score))


def test_a_lock_holds_in_every_later_design(name):
    sitting = quick(name).play(1)
    # Against the person's taste, so that nothing but the lock would keep them.
    sitting.change(locks={0: 3, 7: 2})
    for _ in range(4):
        check(sitting.play(1))


def test_an_excluded_option_is_in_no_later_design_unless_it_is_locked(name):
    sitting = quick(name).play(3)
    # The person likes zeros, so the best designs and the hidden population are full of them.
    liked = (0,) * 12
    sitting.rate(liked, 100)
    sitting.change(
        excluded=frozenset({(gene, 0) for gene in range(8)} | {(1, 2), (1, 3)}),
        locks={7: 0},
        marks={(2, 0): True},
        picks=(Pick(liked, ((1, *liked[1:]),), 3),),
    )
    for request in ({}, {"around": liked}, {}, {"by_hand": True}, {}):
        sitting.ask(**request)
        check(sitting)
        sitting.tell({0: 60})


def test_the_options_that_an_exclusion_leaves_open_a_session_evenly(name):
    method, excluded = make_method(name, {}), frozenset((gene, 0) for gene in range(12))
    histories = (History(seed, (4,) * 12, excluded=excluded) for seed in range(10))
    shown = np.ravel([method.propose(history, Request()).genomes for history in histories])
    assert np.bincount(shown) / len(shown) == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.05)


def test_when_exclusions_leave_few_designs_those_are_shown(name):
    sitting = quick(name, sizes=(4, 4)).play(1)
    sitting.change(excluded=frozenset({(0, 0), (0, 1), (1, 0), (1, 3)}))
    assert sorted(sitting.ask().genomes) == [(2, 1), (2, 2), (3, 1), (3, 2)]


@pytest.mark.parametrize("free", [0, 1])
def test_when_fewer_than_nine_designs_exist_those_are_shown(name, free):
    sitting = quick(name)
    sitting.change(locks=dict.fromkeys(range(free, 12), 1))
    for _ in range(3):
        shown = sitting.play(1).current
        check(sitting)
        one_only = name == "nn-iif" and shown.predictions
        assert len(set(shown.genomes)) == len(shown.genomes) == (1 if one_only else 4**free)


@pytest.mark.parametrize("rounds", [0, 1, 3])
def test_a_round_around_a_design_is_nine_others_like_it(name, rounds):
    sitting, wanted = quick(name).play(rounds), (3,) * 12
    shown = sitting.ask(around=wanted).genomes
    assert len(set(shown)) == 9
    assert all(9 <= genome.count(3) < 12 for genome in shown)
    check(sitting.play(1))


@pytest.mark.parametrize("rounds", [0, 3])
def test_something_different_shares_little_with_the_last_round(name, rounds):
    sitting = quick(name).play(rounds)
    last = np.array(sitting.current.genomes)
    shown = np.array(sitting.ask(different=True).genomes)
    check(sitting)
    assert len(set(sitting.current.genomes)) == 9
    assert (shown[:, None] == last).mean() < 0.28


def test_a_damaged_memory_is_ignored(name):
    sitting = quick(name).play(3)
    *earlier, last = sitting.history.rounds
    junk = [None, "text", -1, 10**30, [], [[]], [0], [7, 3], [[99] * 12], [[-1] * 12], {"a": 1}]
    damaged = [
        {**last.memory, key: value}
        for key, sound in last.memory.items()
        for value in (junk if isinstance(sound, list) else junk[1:4])
    ]
    for memory in ({}, *damaged):
        sitting.change(rounds=(*earlier, replace(last, memory=memory)))
        sitting.ask()
        check(sitting)


steps = st.fixed_dictionaries(
    {
        "scores": st.dictionaries(st.integers(0, 8), st.sampled_from([0, 12.5, 50, 90, 100])),
        "unsure": st.booleans(),
        "brought_in": st.booleans(),
        "grows": st.none() | st.integers(0, 11),
        "by_hand": st.booleans(),
        "around": st.booleans(),
        "locked": st.sets(st.integers(0, 11)),
        "excluded": st.sets(st.tuples(st.integers(0, 11), st.integers(0, 3)), max_size=20),
        "marks": st.dictionaries(st.integers(0, 11), st.booleans()),
    }
)


@settings(max_examples=10)
@given(
    sizes=st.lists(st.sampled_from([1, 1, 2, 4, 9, 40]), min_size=1, max_size=12),
    steps=st.lists(steps, min_size=3, max_size=6),
)
def test_any_history(name, sizes, steps):
    sitting = quick(name, sizes=tuple(sizes))
    for step in steps:
        shown = len(sitting.current.genomes)
        scores = {position % shown: score for position, score in step["scores"].items()}
        sitting.tell(scores, unsure=step["unsure"])
        sizes = list(sitting.history.sizes)
        if step["grows"] is not None:
            sizes[step["grows"] % len(sizes)] += 1
            sitting.change(sizes=tuple(sizes))
        if step["brought_in"]:
            sitting.rate(tuple(size - 1 for size in sizes), 70)
        last = [(gene, size - 1) for gene, size in enumerate(sizes)]
        sitting.change(
            locks={gene: option for gene, option in last if gene in step["locked"]},
            excluded=frozenset(
                (g, o) for g, o in step["excluded"] if g < len(sizes) and o < sizes[g] - 1
            ),
            marks={pair: step["marks"][pair[0]] for pair in last if pair[0] in step["marks"]},
        )
        around = sitting.current.genomes[0] if step["around"] else None
        sitting.ask(by_hand=step["by_hand"], around=around)
        check(sitting)


def test_every_setting_can_fill_a_form_and_be_saved(name):
    defaults = make_method(name, {}).settings
    assert make_method(name, json.loads(json.dumps(asdict(defaults)))).settings == defaults
    for setting in fields(defaults):
        assert setting.metadata["label"]
        assert setting.metadata["help"].endswith(".")


@pytest.mark.parametrize("limit", ["minimum", "maximum"])
def test_settings_work_at_their_limits(name, limit):
    slow = {"epochs", "rated_rounds", "hidden_population"}
    extremes = {
        setting.name: setting.metadata[limit]
        for setting in fields(METHODS[name].settings_type)
        if limit in setting.metadata and setting.name not in slow
    }
    check(quick(name, **extremes).play(4))
