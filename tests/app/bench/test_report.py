import codecs
import csv
import io
from dataclasses import replace

import pytest

from app.bench.tables import spreadsheet
from app.cli import main
from app.session import Session
from patterns.design import Design
from patterns.language import Bilingual
from tests.app.session.sitting import play


def rows_of(content):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def report(tmp_path, *sessions):
    assert main(["report", *(str(s.path) for s in sessions), "-o", str(tmp_path / "out")]) == 0
    names = ("sittings.csv", "designs.csv")
    return [rows_of((tmp_path / "out" / name).read_bytes()) for name in names]


def test_one_row_for_each_design_shown_and_success_is_a_choice(tmp_path, capsys):
    done = Session.create(tmp_path / "小李 围巾.laran", "bpcm", seed=1)
    play(done, 5)
    done.tell({3: 12.5})
    done.choose(done.current.genomes[3])
    unstarted = Session.create(tmp_path / "other.laran", "bpcm", seed=2)
    sittings, designs = report(tmp_path, done, unstarted, done)
    assert [(row["source"], row["success"], row["rated"]) for row in sittings] == [
        ("小李 围巾.laran", "True", "46"),
        ("other.laran", "False", "225"),
    ]
    assert "50.0%" in capsys.readouterr().out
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
    (tmp_path / "bad.laran").write_text("hello")
    out = ["-o", str(tmp_path / "out")]
    assert main(["report", str(session.path), str(tmp_path / "bad.laran"), *out]) == 1
    assert not (tmp_path / "out").exists()
    report(tmp_path, session)
    assert main(["report", str(session.path), *out]) == 1
    assert "--force" in capsys.readouterr().err
    assert main(["report", str(session.path), *out, "--force"]) == 0
