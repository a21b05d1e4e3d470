from dataclasses import replace

import pytest

from app.bench.figures import curve_png
from app.bench.sitting import Sitting
from app.bench.tables import markdown_table, spreadsheet
from app.cli import main
from app.session import Session
from patterns.design import Design
from patterns.genes import GENES, STYLE_GENES
from patterns.kit import Kit
from patterns.system.language import Bilingual
from tests.app.session.sitting import play, rate_round
from tests.app.spreadsheets import rows_of


def report(tmp_path, *sessions):
    assert main(["report", *(str(s.path) for s in sessions), "-o", str(tmp_path / "out")]) == 0
    names = ("sittings.csv", "designs.csv")
    return [rows_of((tmp_path / "out" / name).read_bytes()) for name in names]


def test_one_row_for_each_design_shown_and_success_is_a_choice(tmp_path, capsys):
    done = Session.create(tmp_path / "小李 围巾.laran", "bpcm", seed=1)
    play(done, 5)
    done.tell({3: 12.5})
    done.choose(done.current.genomes[3])
    given_up = Session.create(tmp_path / "other.laran", "bpcm", seed=2)
    rate_round(given_up)
    untouched = Session.create(tmp_path / "blank.laran", "bpcm", seed=3)
    sittings, designs = report(tmp_path, done, given_up, untouched, done)
    assert [(row["source"], row["success"], row["rated"]) for row in sittings] == [
        ("小李 围巾.laran", "True", "46"),
        ("other.laran", "False", "225"),
    ]
    printed = capsys.readouterr().out
    assert "50.0%" in printed
    assert "nothing was rated or chosen: blank.laran" in printed
    assert len(designs) == 6 * 9 + 9
    corrected, passed = designs[45 + 3], designs[45 + 4]
    assert (corrected["round"], corrected["rating"]) == ("6", "12.5")
    assert tuple(map(int, corrected["genome"].split())) == done.chosen
    assert Design.from_code(corrected["code"]).keys == done.design(done.chosen).keys
    assert float(corrected["interval_low"]) == pytest.approx(12.5 - 3.086, abs=0.01)
    assert float(corrected["seconds"]) >= 0
    assert (passed["rating"], passed["interval_low"], passed["seconds"]) == ("", "", "")
    low = done.current.predictions[4][0]
    assert float(passed["prediction_low"]) == pytest.approx(low, abs=0.001)


def sitting_of(session):
    return Sitting.of(session, "people", "", session.chosen is not None)


def test_nothing_counts_after_the_choice(tmp_path):
    session = Session.create(tmp_path / "on.laran", "iif", seed=1)
    play(session, 1)
    rate_round(session)
    session.choose(session.best)
    session.ask()
    play(session, 4)
    [sitting], designs = report(tmp_path, session)
    assert (sitting["success"], sitting["rated"], sitting["generations"]) == ("True", "18", "2")
    assert [row["after_choice"] for row in designs[::9]] == ["False"] * 2 + ["True"] * 5


@pytest.mark.parametrize(("rounds", "success", "generations"), [(25, True, 26), (30, False, 26)])
def test_a_choice_after_the_limit_is_a_failure(rounds, success, generations):
    session = Session.create(None, "random", seed=1)
    play(session, rounds)
    session.choose(session.best)
    sitting = sitting_of(session)
    assert (sitting.success, sitting.rated, sitting.generations) == (success, 225, generations)


def test_ticks_are_counted_apart_and_the_error_is_in_both_sheets(tmp_path):
    session = Session.create(tmp_path / "ticks.laran", "bpcm", seed=1)
    play(session, 5)
    review = session.current
    corrected, *ticked = sorted({review.genomes.index(genome) for genome in review.genomes})
    session.tell({corrected: sum(review.predictions[corrected]) / 2 + 28})
    for position in ticked:
        session.confirm(position)
    session.choose(session.ask().genomes[0])
    [sitting], designs = report(tmp_path, session)
    counts = [int(sitting[name]) for name in ("rated", "scores", "corrections", "ticks")]
    assert counts == [46, 45, 1, len(ticked)]
    assert float(sitting["mean_mse"]) == pytest.approx(0.28**2, rel=0.01)
    assert sitting["retrainings"] == "1"
    reviewed = designs[45:54]
    assert {(row["round_mse"], row["retrained"]) for row in reviewed} == {
        (sitting["mean_mse"], "True")
    }
    assert float(reviewed[0]["fold_mse"]) == pytest.approx(sum(review.fold_errors) / 5, abs=1e-6)
    assert 0 < sum(row["copy_of"] != "" for row in reviewed) == 8 - len(ticked)


def test_unlike_settings_and_kits_are_kept_apart():
    setups = [{}, {}, {"settings": {"folds": 3}}, {"kit": Kit.drawn(3, 8)}, {"kit": Kit.varied(4)}]
    setups += [{"kit": Kit.drawn(77)}, {"kit": Kit.drawn(77)}, {"kit": Kit.drawn(78)}]
    sittings = [
        sitting_of(Session.create(None, "bpcm", seed, **setup)) for seed, setup in enumerate(setups)
    ]
    rows = [line.split("|")[2:5] for line in markdown_table(sittings).splitlines()[2:]]
    assert [(kit.split("#")[0].strip(), name.strip(), int(runs)) for kit, name, runs in rows] == [
        ("12×4", "bpcm", 2),
        ("12×4", "bpcm (folds=3)", 1),
        ("12×8", "bpcm", 1),
        ("12×4 varied", "bpcm", 1),
        ("12×4", "bpcm", 2),
        ("12×4", "bpcm", 1),
    ]


def test_distinct_designs_are_a_proportion():
    kit = Kit(tuple(keys[: 3 if at < 2 else 1] for at, keys in enumerate(Kit.drawn(1).choices)))
    session = Session.create(None, "iif", seed=1, kit=kit)
    play(session, 3)
    assert sitting_of(session).distinct == (1, 1 / 2, 1 / 3, 1 / 4)
    assert sitting_of(session).distinct_count == (9,) * 4


def test_a_strangers_name_for_a_method_stays_text():
    sitting = replace(sitting_of(Session.create(None, "iif", 1)), method="a|b\n<i>$\\no$")
    assert r"| a\|b\<i>$\\no$ |" in markdown_table([sitting])
    assert curve_png([sitting], "distinct", "Caption")


@pytest.mark.filterwarnings("error:Glyph")
def test_a_figure_has_no_boxes_and_tells_names_apart_that_its_font_lacks():
    sitting = sitting_of(Session.create(None, "iif", 1))
    first, second = (curve_png([replace(sitting, method=name)], "distinct", "") for name in "甲乙")
    assert first != second


def test_work_on_an_abandoned_branch_still_counts(tmp_path):
    session = Session.create(tmp_path / "branches.laran", seed=1)
    play(session, 3)
    session.go_to(0)
    session.ask()
    session.choose(session.best)
    [sitting], designs = report(tmp_path, session)
    assert (sitting["rated"], sitting["looked_at"]) == ("27", "45")
    assert [row["on_final_branch"] for row in designs[::9]] == ["True", *["False"] * 3, "True"]
    assert all(row["interval_low"] for row in designs[:27])


def test_users_names_stay_text(tmp_path):
    session = Session.create(tmp_path / "=1+1.laran", seed=1)
    motifs = list(session.design(session.current.genomes[0]).motifs)
    motifs[4] = replace(motifs[4], key="own-1", name=Bilingual("@SUM(1)", "@SUM(1)"))
    session.rate(session.bring_in(Design(tuple(motifs))), 80)
    _sittings, designs = report(tmp_path, session)
    assert (designs[-1]["session"], designs[-1]["bird"]) == ("'=1+1.laran", "'@SUM(1)")


@pytest.mark.parametrize("text", ["=A1", "+1", "-1", "@a", " =A1", "\t1", "\r1", "＝A1"])
def test_no_text_becomes_a_formula(text):
    assert rows_of(spreadsheet([{"name": text, "number": -1.5}])) == [
        {"name": f"'{text}", "number": "-1.5"}
    ]


def test_earlier_results_are_kept_without_force_and_a_bad_file_writes_nothing(tmp_path, capsys):
    session = Session.create(tmp_path / "one.laran", seed=1)
    assert main(["report", str(session.path), "-o", str(tmp_path / "out")]) == 1
    rate_round(session)
    (tmp_path / "bad.laran").write_text("hello")
    out = ["-o", str(tmp_path / "out")]
    assert main(["report", str(session.path), str(tmp_path / "bad.laran"), *out]) == 1
    assert not (tmp_path / "out").exists()
    report(tmp_path, session)
    assert main(["report", str(session.path), *out]) == 1
    assert "--force" in capsys.readouterr().err
    assert main(["report", str(session.path), *out, "--force"]) == 0


def test_a_varied_session_keeps_its_name_when_laran_gains_a_gene(tmp_path, monkeypatch):
    session = Session.create(tmp_path / "a.laran", "bpcm", seed=4, kit=Kit.varied(4))
    rate_round(session)
    later = replace(STYLE_GENES[-1], name="trial", group=GENES[-1].group + 1)
    monkeypatch.setattr("patterns.kit.GENES", (*GENES, later))
    monkeypatch.setattr("patterns.kit.STYLE_GENES", (*STYLE_GENES, later))
    assert Sitting.of(session, "person", "a.laran", False).kit == "12×4 varied"
