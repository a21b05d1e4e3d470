"""What every method promises, whatever the history."""

import json
import subprocess
import sys
from dataclasses import asdict, fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surrogate.history import Request
from surrogate.methods import METHODS, make_method
from tests.surrogate.methods.sitting import Sitting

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
        assert fresh.propose(before, Request()) == played.rounds[count]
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


def test_a_damaged_memory_is_ignored(name):
    sitting = quick(name).play(3)
    *earlier, last = sitting.history.rounds
    for junk in (None, "text", -1, 10**30, [], [[]], [[99] * 12], [[-1] * 12], {"a": 1}):
        for memory in ({}, *({**last.memory, key: junk} for key in last.memory)):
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
    }
)


@settings(max_examples=15)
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
        sitting.ask(by_hand=step["by_hand"])
        check(sitting)


def test_every_setting_can_fill_a_form_and_be_saved(name):
    defaults = make_method(name, {}).settings
    assert make_method(name, json.loads(json.dumps(asdict(defaults)))).settings == defaults
    for setting in fields(defaults):
        assert setting.metadata["label"]
        assert setting.metadata["help"].endswith(".")


@pytest.mark.parametrize("limit", ["minimum", "maximum"])
def test_settings_work_at_their_limits(name, limit):
    slow = {"epochs", "rated_rounds"}
    extremes = {
        setting.name: setting.metadata[limit]
        for setting in fields(METHODS[name].settings_type)
        if limit in setting.metadata and setting.name not in slow
    }
    check(quick(name, **extremes).play(4))
