import threading

import pytest
from PyQt5 import sip
from PyQt5.QtCore import QEvent
from PyQt5.QtGui import QCursor, QDesktopServices
from PyQt5.QtWidgets import QApplication

from app.gui import language
from app.gui.state.work import stop_all_jobs
from app.gui.theme import apply_theme
from app.session import Session, writer
from patterns.kit import Kit
from tests.app.gui.person import Person
from tests.platforms import ON_WINDOWS


@pytest.fixture(scope="session")
def themed(qapp):
    apply_theme(qapp)
    if ON_WINDOWS:  # The real pointer would point at whatever opened under it.
        QCursor.setPos(qapp.primaryScreen().geometry().bottomRight())


@pytest.fixture
def newcomer(qtbot, themed, monkeypatch):
    """A person who has not started Laran yet. Afterwards, no thread may be left."""
    # A busy machine must not turn a test into one of a slow disk.
    monkeypatch.setattr(writer, "PATIENCE_SECONDS", 60)
    if ON_WINDOWS:  # There Qt ignores LANGUAGE, and the system may be Chinese.
        monkeypatch.setattr(language, "_system_language", lambda: language.ENGLISH)
    threads = set(threading.enumerate())
    person = Person(qtbot)
    yield person
    if person.window and not sip.isdeleted(person.window):
        stop_all_jobs()
        person.desk.close()
        person.window.deleteLater()
    QDesktopServices.unsetUrlHandler("file")
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert set(threading.enumerate()) <= threads


@pytest.fixture
def person(newcomer, tmp_path):
    """A person at the first round of a seeded session of the published method."""
    path = tmp_path / "scarf.laran"
    Session.create(path, "bpcm", seed=7).close()
    return newcomer.start(path)


@pytest.fixture
def reviewer(newcomer, tmp_path):
    """A person at the first review of the default method, after five rated rounds."""
    with Session.create(None, seed=7) as session:
        for _ in range(5):
            session.tell({at: 10 + 7 * g.count(0) for at, g in enumerate(session.current.genomes)})
            session.ask()
        session.save_as(tmp_path / "scarf.laran")
    return newcomer.start(session.path)


@pytest.fixture
def designer(newcomer, tmp_path):
    """A person at the first round of the session that the window starts by itself."""
    Session.create(tmp_path / "scarf.laran", seed=7, kit=Kit.varied(7)).close()
    return newcomer.start(tmp_path / "scarf.laran")
