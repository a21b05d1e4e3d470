"""Seeded random clicks and keys in the real window. `LARAN_RANDOM_SEED` picks another run."""

import os
import random
from threading import Event

import pytest
from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QApplication, QFileDialog

from app.gui.dialogs.export.dialog import ExportDialog
from app.gui.dialogs.new_session.dialog import NewSessionDialog
from app.gui.state.desk import Desk
from app.session import Session

STEPS = 1200
SEED = int(os.environ.get("LARAN_RANDOM_SEED", 1))

KEYS = [
    *"0123456789" * 6,
    *["Return"] * 10,
    *["Esc"] * 6,
    *"TCUSFRMLDKPN[]+-",
    *["Space", "Left", "Right", "Up", "Down", "PgUp", "Backspace", "Tab", "Ctrl+Return"],
    *(f"Ctrl+{key}" for key in [*"ZZYCVEKLDR0", "Up", "Down"]),
]
RARE_KEYS = [
    "F1",
    "Ctrl+Shift+N",
    "Ctrl+Shift+O",
    "Ctrl+N",
    "Ctrl+O",
    "Ctrl+I",
    "Ctrl+S",
    "Ctrl+Shift+C",
    "Ctrl+Shift+E",
]


def answer_dialog(person, rng, folder):
    dialog, path = person.dialog, folder / f"{rng.getrandbits(32):x}"
    if isinstance(dialog, ExportDialog) and rng.random() < 0.7:
        person.start_export(path, width_cm=rng.choice(["2", "5"]))
    elif isinstance(dialog, QFileDialog) and dialog.acceptMode() == QFileDialog.AcceptSave:
        person.name_file(path)
    else:
        person.press("Return" if isinstance(dialog, NewSessionDialog) else "Esc")


def click_somewhere(person, rng):
    window = person.window
    buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    at = QPoint(rng.randrange(window.width()), rng.randrange(window.height()))
    if rng.random() < 0.4:
        button = rng.choice(buttons)
        at = button.mapTo(window, button.rect().center())
    # Sent to the native window, so that Qt works out the widget, the hover and the focus.
    QTest.mouseMove(window.windowHandle(), at)
    click = QTest.mouseDClick if rng.random() < 0.05 else QTest.mouseClick
    click(window.windowHandle(), rng.choice([Qt.LeftButton] * 12 + [Qt.RightButton]), pos=at)


@pytest.fixture
def gate(monkeypatch):
    """Holds the desk's jobs back until it is set, so the seed decides how long each one lasts."""
    gate, run = Event(), Desk.run

    def run_held(desk, job, title):
        work = job._work

        def held(progress):
            while not gate.wait(0.005):
                progress(0)
            return work(progress)

        job._work = held
        run(desk, job, title)

    monkeypatch.setattr(Desk, "run", run_held)
    return gate


def finish_work(person, gate):
    gate.set()
    person.wait_for_work()
    gate.clear()


def test_random_clicks_and_keys_raise_nothing_and_lose_nothing(designer, gate, tmp_path):
    person, rng = designer, random.Random(SEED)
    for _ in range(5):
        person.press(*rng.choices("123456789", k=9), "Return")
        finish_work(person, gate)
    person.window.resize(960, 540)  # Smaller cloths are quicker to paint.
    during_training = during_export = 0
    for _ in range(STEPS):
        during_training += person.desk.busy
        during_export += "Exporting" in person.desk.tasks.values()
        if rng.random() < 0.2:
            finish_work(person, gate)
        if QApplication.activePopupWidget():
            # Never Enter: in a menu that could be Quit.
            person.press(rng.choice(["Down", "Esc", "Esc"]))
        elif person.dialog:
            answer_dialog(person, rng, tmp_path)
        elif rng.random() < 0.3:
            click_somewhere(person, rng)
        else:
            person.press(rng.choice(RARE_KEYS if rng.random() < 0.01 else KEYS))
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    while QApplication.activePopupWidget() or person.dialog:
        person.press("Esc")
    finish_work(person, gate)
    session = person.session
    person.quit()
    assert Session.open(session.path).visits == session.visits
    assert during_training and during_export
