import threading

import pytest

from app.session import Session, writer
from app.session.file import SessionFile


@pytest.fixture
def disk(designer, monkeypatch):
    """Holds every write until it is set."""
    gate, save = threading.Event(), SessionFile.save
    monkeypatch.setattr(writer, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(SessionFile, "save", lambda file: gate.wait(60) and save(file))
    yield gate
    gate.set()


def on_disk(person):
    return [rating.score for rating in Session.open(person.session.path).ratings]


def readouts(person):
    return [card.bar.readout for card in person.cards[:4]]


def test_rating_goes_on_and_no_score_shows_as_given_before_it_is_written(designer, disk):
    designer.press("7", "3", "5")
    assert (readouts(designer), on_disk(designer)) == (["…", "…", "…", "–"], [])
    assert "saving" in designer.window.windowTitle()
    disk.set()
    designer.wait_until(lambda: readouts(designer) == ["70", "30", "50", "–"])
    assert on_disk(designer) == [70, 30, 50] and "saving" not in designer.window.windowTitle()


def test_quitting_waits_for_the_write(designer, disk):
    designer.press("7", "3")
    opening = threading.Timer(0.1, disk.set)
    opening.start()
    designer.press("Ctrl+Q")
    assert not designer.window.isVisible() and on_disk(designer) == [70, 30]
    opening.join()


def test_a_slow_write_that_fails_is_reported_and_rescued(designer, disk):
    designer.press("7")
    designer.session.path.unlink()
    disk.set()
    designer.wait_until(lambda: designer.dialog)
    assert "could not be saved" in designer.dialog.text()
    assert [each.score for each in Session.open(designer.session.rescue_path).ratings] == [70]
