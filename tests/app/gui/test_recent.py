"""Every session that holds work stays findable, whatever happens to its drive."""

import os
from pathlib import Path

import pytest

from app.folders import preferences_file
from app.gui.dialogs.export.destination import remember_folder, usual_folder
from app.gui.state import sessions
from app.session import Session
from tests.platforms import posix_only


def worked_on(path):
    path.parent.mkdir(exist_ok=True)
    with Session.create(path, "random", seed=1) as session:
        session.tell({0: 70})
    sessions.remember(session)
    return path


def tiles(person):
    person.press("Ctrl+Shift+O")
    return {tile.path: tile for tile in person.dialog.tiles}


def test_a_session_on_an_unplugged_stick_is_waited_for(newcomer, tmp_path):
    older, real = worked_on(tmp_path / "older.laran"), worked_on(tmp_path / "stick" / "real.laran")
    away = real.parent.rename(tmp_path / "away")
    for _ in range(2):
        person = newcomer.start()
        assert "real.laran" in person.panel.notice.text.text()
        assert not person.session.ratings
        assert list(tiles(person)) == [person.session.path, real, older]
        person.click_button("Close")
        person.quit()
    away.rename(real.parent)
    assert person.start().session.path == real
    assert "where you left off" in person.panel.notice.text.text()


def test_work_in_the_new_session_makes_it_the_last_and_a_lost_file_can_be_unlisted(
    newcomer, tmp_path
):
    (lost := worked_on(tmp_path / "lost.laran")).unlink()
    person = newcomer.start()
    person.press("3")
    person.restart()
    assert person.scores == {0: 30}
    tile = tiles(person)[lost]
    person.wait_until(tile.forget.isVisible)
    person.click(tile.forget)
    assert [each.path for each in person.dialog.tiles] == list(sessions.recent())
    assert list(sessions.recent()) == [person.session.path]


def test_untouched_sessions_push_nothing_out(newcomer):
    rated = sessions.new_session(method="random")
    rated.tell({0: 70})
    sessions.remember(rated)
    for _ in range(13):
        sessions.remember(sessions.new_session(method="random"))
    person = newcomer.start()
    assert list(tiles(person)) == [person.session.path, rated.path]
    preferences_file().unlink()
    assert list(sessions.recent()) == [rated.path]


def test_the_gallery_goes_back_to_the_oldest_session(newcomer, tmp_path):
    paths = [worked_on(tmp_path / f"{number}.laran") for number in range(14)][::-1]
    person = newcomer.start()
    assert list(tiles(person)) == paths[:12]
    person.click_button("Show older sessions")
    assert [tile.path for tile in person.dialog.tiles] == paths


@posix_only
@pytest.mark.parametrize("is_last", [True, False])
def test_an_unreadable_folder_stops_no_launch_gallery_or_export(
    newcomer, tmp_path, monkeypatch, is_last
):
    def stat(path, *rest, **named):
        if isinstance(path, str | Path) and locked.parent in Path(path).parents:
            raise PermissionError(13, "Permission denied", str(path))
        return usual(path, *rest, **named)

    locked, other = tmp_path / "locked" / "a.laran", tmp_path / "b.laran"
    for path in (other, locked) if is_last else (locked, other):
        worked_on(path)
    # No permission stops root, as which the tests may run.
    usual = os.stat
    monkeypatch.setattr(os, "stat", stat)
    person = newcomer.start()
    notice = person.panel.notice.text.text()
    assert ("a.laran cannot be read" if is_last else "where you left off") in notice
    tile = tiles(person)[locked]
    person.wait_until(lambda: tile.facts.text() == "This file does not open.")
    remember_folder(locked.parent / "prints")
    assert usual_folder().is_dir()
