import sys

import pytest

from app.folders import log_file
from app.gui.commands import rating
from app.gui.error_reporter import ErrorReporter
from app.session import Session


def test_a_removed_file_is_told_at_once_and_save_as_loses_nothing(person, tmp_path):
    person.press("7")
    person.session.path.unlink()
    person.press("3")
    assert "moved or removed" in person.dialog.text()
    person.click_button("Save As…")
    person.name_file(tmp_path / "rescued.laran")
    assert [rating.score for rating in Session.open(tmp_path / "rescued.laran").ratings] == [70, 30]
    assert not person.panel.unsaved.isVisible()


def test_an_unsaved_session_warns_until_it_is_saved_and_is_not_left_silently(person, tmp_path):
    person.session.path.unlink()
    person.press("3")
    person.click_button("Later")
    person.press("4")
    assert person.dialog is None
    assert person.panel.unsaved.isVisible()
    person.press("Ctrl+Q")
    person.click_button("Cancel")
    person.press("Ctrl+Q")
    person.click_button("Save As…")
    person.name_file(tmp_path / "rescued.laran")
    assert not person.window.isVisible()
    assert len(Session.open(tmp_path / "rescued.laran").ratings) == 2


def test_a_data_folder_that_cannot_be_written_is_told(newcomer, home):
    (home / "sessions").write_text("a file, where the folder should be")
    newcomer.start().press("7")
    assert newcomer.panel.unsaved.isVisible()
    assert newcomer.scores == {0: 70}


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged_and_the_session_kept(person, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    ErrorReporter(person.window)
    with monkeypatch.context() as patch:
        patch.setattr(rating, "following", lambda _desk: 1 / 0)
        person.press("7")
    assert "ZeroDivisionError" in person.dialog.text()
    assert "give_and_move_on" in log_file().read_text()
    person.press("Return", "Right", "2")
    assert len(Session.open(person.session.path).ratings) == 2
