import csv
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from app.bench.peer import GaussianProcessPeer
from app.bench.tables import margin, markdown_table
from app.bench.trials import MOST_RATINGS, Trial, play, play_all
from app.cli import main
from surrogate.settings import Settings
from tests.surrogate.methods.sitting import Sitting


def outcome(sitting):
    return sitting.rated, sitting.looked_at, sitting.success, sitting.distinct


def test_bench_writes_a_csv_the_table_and_both_figures(tmp_path, capsys):
    words = f"bench --methods bpcm random --seeds 2 --first-seed 5 --jobs 1 -o {tmp_path}"
    assert main([*words.split(), "--set", "epochs=20"]) == 0
    printed = capsys.readouterr().out
    assert "Simulated raters, seeds 5-6" in printed
    assert (tmp_path / "table.md").read_text("utf-8") in printed
    rows = list(csv.DictReader((tmp_path / "sittings.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["method"], row["source"]) for row in rows] == [
        (method, seed) for method in ("bpcm", "random") for seed in "56"
    ]
    assert int(rows[0]["rated"]) == play(Trial("bpcm", "additive", 5, {"epochs": 20})).rated
    for name in ("mean-fitness.png", "distinct-designs.png"):
        with Image.open(tmp_path / name) as figure:
            assert figure.width > 600


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--methods magic", "magic"),
        ("--raters nobody", "nobody"),
        ("--seeds 0", "--seeds"),
        ("--motifs 99", "--motifs"),
        ("--marks 2", "--marks"),
        ("--picks 1", "panel-a"),
        ("--methods by-hand", "panel-a"),
        ("--raters panel-a --corrections", "--corrections"),
        ("--first-seed -1", "seed"),
        ("--set colour=1", "colour"),
        ("--set folds=many", "many"),
    ],
)
def test_a_bad_option_is_named_before_any_work(option, cause, tmp_path, capsys):
    assert main(["bench", "-o", str(tmp_path / "out"), *option.split()]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "out").exists()


def test_parallel_runs_give_what_single_ones_do():
    trials = [Trial("iif", "additive", seed) for seed in range(2)]
    assert list(map(outcome, play_all(trials, 2))) == [outcome(play(trial)) for trial in trials]


def test_the_counts_follow_the_papers_formulas():
    sitting = play(Trial("bpcm", "additive", 0))
    turns = sitting.generations - 5
    assert turns > 0
    assert sitting.evaluated == 5 * 9 + turns * 9 * 9
    assert sitting.looked_at == 9 * sitting.generations


def test_a_failure_counts_as_the_whole_budget():
    sitting = play(Trial("random", "target", 0))
    assert (sitting.success, sitting.rated) == (False, MOST_RATINGS)


def test_a_rater_who_only_corrects_rates_fewer_than_they_look_at():
    sitting = play(Trial("bpcm-plus", "drifting", 0, corrections=True))
    assert 45 <= sitting.rated < sitting.looked_at - 9
    assert sitting.predictions_checked == 0


def test_marks_are_counted():
    sitting = play(Trial("bpcm-plus", "additive", 0, wrong_marks=0.0))
    assert 0 < sitting.marks <= 3 * (sitting.generations - 1)
    assert "Marks" in markdown_table([sitting])


def test_a_pick_costs_four_ratings():
    sittings = (play(Trial("by-hand", "panel-a", seed)) for seed in range(1, 9))
    by_hand = next(sitting for sitting in sittings if sitting.success)
    assert (by_hand.method, by_hand.scores) == ("by-hand", 0)
    assert by_hand.rated == 4 * by_hand.picks > 0
    sittings = (play(Trial("bpcm-plus", "panel-a", seed, picks=1)) for seed in range(2, 60))
    asked = next(sitting for sitting in sittings if sitting.picks and sitting.success)
    assert asked.rated == min(asked.scores + asked.corrections + 4 * asked.picks, MOST_RATINGS)


def test_the_peer_is_a_real_rival():
    sittings = [play(Trial("gp", "additive", seed)) for seed in range(4)]
    assert np.mean([sitting.rated for sitting in sittings]) < 70


def test_confidence_intervals():
    assert margin([1, 2, 3]) == pytest.approx(4.303 / np.sqrt(3), abs=1e-3)
    lost = play(Trial("random", "target", 0))
    assert "50.0% (24-76)" in markdown_table([lost, replace(lost, success=True)] * 5)


def test_the_peer_keeps_to_locks_and_exclusions():
    sitting = Sitting("random").play(2)
    sitting.method = GaussianProcessPeer(Settings())
    sitting.change(locks={0: 3}, excluded=frozenset((gene, 0) for gene in range(12)))
    for genome in sitting.ask().genomes:
        assert genome[0] == 3
        assert 0 not in genome
