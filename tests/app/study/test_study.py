import json
import shutil
import sys
from collections import Counter
from itertools import pairwise
from math import isnan

import numpy as np
import pytest
from scipy import stats

from app.cli import main
from app.session import Session
from app.study.comparisons import friedman, holm, pairs, wilcoxon
from app.study.manifest import williams_design
from app.study.participant import Participant, Step
from tests.app.bench.test_plugins import example, own_folder  # noqa: F401
from tests.app.session.sitting import play
from tests.app.spreadsheets import rows_of

ANSWERS = {"fatigue": 1, "satisfaction": 2, "understanding": 3}


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        main(
            [
                "study",
                "new",
                "study",
                "--participants",
                "4",
                "--methods",
                "iif",
                "random",
                "--seed",
                "1",
            ]
        )
        == 0
    )
    return tmp_path / "study"


def sit(person, part, genome=None):
    with person.sit(part) as session:
        play(session, 1)
        session.choose(genome or session.best)
    person.answer(part, ANSWERS)


def finish(person, genome=None):
    for part in person.parts:
        sit(person, part, genome)
    person.rank(person.line_up())


def edit(study, **changes):
    path = study / "study.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def refusal(words, capsys):
    capsys.readouterr()
    assert main(words.split()) != 0
    [line] = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("count", range(2, 9))
def test_each_method_takes_each_place_and_follows_each_other_equally_often(count):
    orders = williams_design(count)
    assert all(sorted(order) == list(range(count)) for order in orders)
    places = Counter(pair for order in orders for pair in enumerate(order))
    follows = Counter(pair for order in orders for pair in pairwise(order))
    assert (len(places), len(set(places.values()))) == (count**2, 1)
    assert (len(follows), len(set(follows.values()))) == (count * (count - 1), 1)


def test_all_sit_on_one_kit_and_no_two_sittings_open_alike(study):
    sessions = [Participant(study, number).sit(part) for number in (1, 2) for part in (1, 2)]
    assert [each.method_name for each in sessions] == ["iif", "random", "random", "iif"]
    [kit] = {each.kit for each in sessions}
    assert (kit.sizes, kit.widens) == ((4,) * 12, False)
    assert len({each.current.genomes for each in sessions}) == 4


def test_the_order_of_the_ranking_tells_nothing_of_the_parts(study):
    people = [Participant(study, number) for number in range(1, 5)]
    for person in people:
        sit(person, 1)
        sit(person, 2)
    assert {person.line_up()[0].code == person.cloth(1).code for person in people} == {True, False}


def test_the_same_cloth_is_ranked_once_and_ties(study):
    person = Participant(study, 1)
    finish(person, (1,) * 12)
    assert (len(person.line_up()), person.record.ranks) == (1, (1.5, 1.5))
    assert main(["study", "report", "study", "-o", "out"]) == 0


def test_the_unfinished_are_in_the_sheet_and_not_in_the_tables(study, capsys):
    sit(Participant(study, 3), 1)
    assert "Nobody has finished" in refusal("study report study -o out", capsys)
    finish(Participant(study, 1))
    assert main(["study", "report", "study", "-o", "out"]) == 0
    printed = capsys.readouterr().out
    assert "1 of 4 participants finished" in printed
    assert "not in the tables: 3." in printed
    rows = rows_of((study.parent / "out" / "sittings.csv").read_bytes())
    assert [(row["participant"], row["finished"], row["rank"] != "") for row in rows] == [
        ("1", "True", True),
        ("1", "True", True),
        ("3", "False", False),
    ]
    assert "--force" in refusal("study report study -o out", capsys)


def test_a_manifest_that_changed_half_way_is_not_pooled(study, capsys):
    finish(Participant(study, 1))
    edit(study, conditions=[{"method": "iif", "settings": {"sigma": 20}}, {"method": "random"}])
    finish(Participant(study, 2))
    assert "changed during the study" in refusal("study report study -o out", capsys)


def test_another_method_resumes_by_the_manifest_and_never_by_its_session(own_folder):  # noqa: F811
    assert main(example("sh").splitlines()[1].split()[1:]) == 0
    person = Participant(own_folder / "study", 1)
    person.sit(1).close()
    finish(person)
    assert b"mine:" not in person.path(1).read_bytes()
    del sys.modules["mine"]
    assert Session.open(person.path(1)).why_stopped
    assert main(["study", "report", "study", "-o", "out"]) == 0
    assert "climber" in (own_folder / "out" / "table.md").read_text("utf-8")
    assert "mine" not in sys.modules
    assert person.place.step is Step.DONE


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new study", "already holds"),
        ("new other --participants 0", "--participants"),
        ("new other --methods iif", "--methods"),
        ("new other --methods iif iif bpcm", "twice"),
        ("new other --methods iif magic", "magic"),
        ("new other --set colour=1", "colour"),
        ("new other --motifs 99", "--motifs"),
        ("new other --seed -1", "seed"),
        ("run study 5", "1 to 4"),
        ("run study 0", "1 to 4"),
        ("run study anna", "anna"),
        ("run other 1", "holds no study"),
        ("", "required"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(study, words, cause, capsys):
    before = (study / "study.json").read_bytes()
    assert cause in refusal(f"study {words}", capsys)
    assert sorted(path.name for path in study.parent.rglob("*")) == ["study", "study.json"]
    assert (study / "study.json").read_bytes() == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"participants": "ten"}, "participants"),
        ({"methods": []}, "methods"),
        ({"kit": [["bird-0"]]}, "genes"),
        ({"conditions": [{"method": "iif"}] * 2}, "the same"),
        ({"conditions": [{"method": "iif"}, {"method": "absent:Thing"}]}, "absent"),
    ],
)
def test_a_bad_manifest_is_refused_before_anyone_sits_down(study, changes, cause, capsys):
    edit(study, **changes)
    assert cause in refusal("study run study 1", capsys)


def test_comparisons_are_paired():
    # The people differ far more than the methods, which only pairing can see through.
    people = [10, 200, 50, 120, 80, 160]
    gaps = [1, 2, 3, 4, 5, 6]
    measure = {"a": [p + g for p, g in zip(people, gaps, strict=True)], "b": people, "c": people}
    apart, _also, same = pairs(measure)
    assert apart[2:] == pytest.approx((3.5, 2.5706 * (3.5 / 6) ** 0.5, 2 / 64, 6 / 64), rel=1e-4)
    assert same[2:] == (0, 0, 1, 1)
    assert friedman(measure)[0] == pytest.approx(12)
    assert isnan(friedman(dict.fromkeys("abc", people))[1])
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_wilcoxons_p_is_exact_whatever_the_zeros_and_ties():
    assert pairs({"a": [5] * 5 + [4] * 13, "b": [4] * 18})[0].p == 0.0625
    assert wilcoxon([1] * 15 + [-1] * 5) == pytest.approx(stats.binomtest(5, 20).pvalue)
    rng = np.random.default_rng(1)
    for gaps in rng.integers(-3, 5, (4, 9)) / 2:
        every_sign = stats.wilcoxon(gaps[gaps != 0], method=stats.PermutationMethod())
        assert wilcoxon(gaps) == pytest.approx(every_sign.pvalue)
    untied = rng.normal(0.5, 1, 30)
    assert wilcoxon(untied) == pytest.approx(stats.wilcoxon(untied, method="exact").pvalue)


def test_every_gathered_participant_is_counted_or_named(study, capsys):
    finish(Participant(study, 1))
    finish(Participant(study, 4))
    shutil.copytree(study / "participant-001", study / "participant-001 (2)")
    edit(study, participants=2)
    assert main(["study", "report", "study", "-o", "out"]) == 0
    printed = capsys.readouterr().out
    assert "2 of 3 participants finished" in printed
    assert "counted like the others: 4." in printed
    assert "`participant-001 (2)`" in printed
    assert "Friedman's p is approximate" in printed
    rows = rows_of((study.parent / "out" / "sittings.csv").read_bytes())
    assert [row["participant"] for row in rows] == ["1", "1", "4", "4"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (b'"seed": 1,', b'"seed": 1,,'),
        (b'"seed": 1,', b'"seed": "one",'),
        (b'"seed": 1,', b'"seed": 1, "sead": 2,'),
        (b'"random"', b"7"),
        (b'"random"', b'"magic"'),
        (b'"random"', '"随机"'.encode("gbk")),
        (b'"settings": {}', b'"settings": {"colour": 1}'),
        (b'"settings": {}', b'"settings": {"sigma": []}'),
        (b'"kit": [', b'"kit": [["bird-0"],'),
    ],
)
def test_a_mistake_in_the_manifest_names_its_line(study, capsys, right, wrong):
    path = study / "study.json"
    before, found, after = path.read_bytes().rpartition(right)
    path.write_bytes(before + wrong + after)
    line = len((before + found).splitlines())
    assert f"line {line}:" in refusal("study run study 1", capsys)
