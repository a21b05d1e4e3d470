import sqlite3
import sys
from pathlib import Path

import pytest
from PyQt5.QtWidgets import QApplication

from app.cli import main
from app.folders import log_file
from app.session import Session
from app.version import VERSION


def test_the_version_is_in_the_command_and_in_about(designer, capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Laran {VERSION}\n"
    designer.pick("Help", "About Laran")
    assert VERSION in designer.dialog.text()


def test_a_bug_report_has_the_version_the_design_and_the_log_but_no_home_folder(designer):
    log_file().write_text(f"KeyError in {Path.home() / 'a.py'}", "utf-8")
    designer.pick("Help", "Copy Details for a Bug Report")
    report = QApplication.clipboard().text()
    assert all(each in report for each in (VERSION, designer.design.code, "KeyError in ~"))


def test_a_screen_reader_reads_a_score_and_gives_one_through_the_slider(designer):
    bar = designer.cards[0].bar
    designer.press("7")
    assert (bar.value(), bar.accessibleDescription()[:8]) == (70, "Rated 70")
    designer.cards[1].bar.setValue(35)
    assert designer.scores == {0: 70, 1: 35}


@pytest.mark.skipif(sys.platform != "linux", reason="A menu entry is for Linux")
def test_the_menu_entry_starts_this_installation(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/蜡染 100%/$python")
    assert main(["--add-to-menu"]) == 0
    entry = (tmp_path / "applications" / "laran.desktop").read_text("utf-8")
    assert 'Exec="/蜡染 100%%/\\\\$python" -P -m app %f' in entry.splitlines()
    assert (tmp_path / "icons/hicolor/scalable/apps/laran.svg").exists()


def test_an_sqlite_that_cannot_serialise_gets_one_line_of_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "Connection", object)
    with pytest.raises(OSError, match=r"python\.org"):
        Session.create(tmp_path / "a.laran")
