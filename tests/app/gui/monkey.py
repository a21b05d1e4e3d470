"""Someone who clicks and types at random. The seed also decides how long each job lasts."""

from collections import Counter
from threading import Event

from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QSlider,
)

from app.gui.dialogs.collection.send import SendDialog
from app.gui.dialogs.export.dialog import ExportDialog
from app.gui.state.desk import Desk

KEYS = [
    *"0123456789" * 6,
    *["Return"] * 10,
    *["Esc"] * 6,
    *"TCUSFRMLDKPN[]+-",
    *["Space", "Left", "Right", "Up", "Down", "PgUp", "Backspace", "Tab", "Ctrl+Return"],
    *(f"Ctrl+{key}" for key in [*"ZZYCVEKLDR0", "Up", "Down"]),
]
EDIT_KEYS = [*"JJJBQHOAW", "Shift+B", "Shift+Q", "Ctrl+J", "Del", "Shift+Left", "Ctrl+Z", "Ctrl+Y"]
RARE_KEYS = ["F1", *(f"Ctrl+{key}" for key in "NOIS"), *(f"Ctrl+Shift+{key}" for key in "NOCEL")]
TEXTS = ["", " ", "0", "-1", "7", "40", "1,500", "9x3", "3x900", "1e9", "晚霞", "<b>&", "#76201f"]
MOST_OPEN = 20
MODAL_BUTTONS = "Browse…", "Choose…"
"""These wait for the system's file dialog, so nothing could answer it."""


class Monkey:
    def __init__(self, person, rng, folder, monkeypatch):
        self.person, self.rng, self.folder = person, rng, folder
        self.steps = 0
        self.during = Counter()
        """How many steps were taken while each kind of job ran."""
        self._gate, run = Event(), Desk.run

        def run_held(desk, job, title):
            work = job._work

            def held(progress):
                while not self._gate.wait(0.005):
                    progress(0)
                return work(progress)

            job._work = held
            run(desk, job, title)

        monkeypatch.setattr(Desk, "run", run_held)

    def finish_work(self):
        self._gate.set()
        self.person.wait_for_work()
        self._gate.clear()

    def come_to_rest(self):
        self.finish_work()
        presses = 0
        while front := QApplication.activePopupWidget() or self.person.dialog:
            presses += 1
            assert presses < MOST_OPEN, f"Esc does not close {front}"
            self.person.press("Esc")
        self.finish_work()

    def step(self, using=0.12, keys=KEYS):
        """`using` is the share of steps that go straight to one of the window's controls."""
        person, rng = self.person, self.rng
        self.steps += 1
        self.during.update(set(person.desk.tasks.values()))
        if rng.random() < 0.2:
            self.finish_work()
        if popup := QApplication.activePopupWidget():
            # In a menu, Enter could be Quit.
            person.press(
                rng.choice(["Down", "Esc" if popup.inherits("QMenu") else "Return", "Esc"])
            )
        elif person.dialog:
            self._answer(person.dialog)
        elif rng.random() < using:
            self._use_a_control(person.window)
        elif rng.random() < 0.04:
            self._use_a_menu()
        elif rng.random() < 0.2:
            size = person.window.size()
            self._click(person.window, QPoint(*map(rng.randrange, (size.width(), size.height()))))
        else:
            person.press(rng.choice(RARE_KEYS if rng.random() < 0.01 else keys))
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    def drag(self, widget):
        """Drag across a widget, and now and then press a key before letting go."""
        top, rng, size = self.person.window, self.rng, widget.size()
        at = widget.mapTo(top, QPoint(*map(rng.randrange, (size.width(), size.height()))))
        QTest.mousePress(top.windowHandle(), Qt.LeftButton, pos=at)
        for _ in range(2):
            at += QPoint(rng.randint(-60, 60), rng.randint(-60, 60))
            QTest.mouseMove(top.windowHandle(), at)
            QApplication.processEvents()
        if rng.random() < 0.2:
            self.person.press(rng.choice(["Esc", "Ctrl+Z", "Del", "B", "Left"]))
        QTest.mouseRelease(top.windowHandle(), Qt.LeftButton, pos=at)

    def _answer(self, dialog):
        person, rng = self.person, self.rng
        path = self.folder / f"out-{rng.randrange(6)}"
        if isinstance(dialog, QFileDialog):
            saves = dialog.acceptMode() == QFileDialog.AcceptSave
            person.name_file(path) if saves else person.press("Esc")
        elif isinstance(dialog, QMessageBox):
            person.click(rng.choice(dialog.buttons()))
        elif rng.random() < 0.7:
            self._use_a_control(dialog)
        elif rng.random() < 0.3:
            person.press("Esc")
        elif isinstance(dialog, ExportDialog):
            person.start_export(path, width_cm=rng.choice(["2", "5"]))
        elif isinstance(dialog, SendDialog):
            person.fill(dialog.folder, f"{path}-collection")
            person.fill(dialog.dpi, 10)
            person.click(dialog.export_button)
        else:
            person.press("Return")

    def _use_a_menu(self):
        """Some commands have no key. A submenu, which is the language's, is left closed."""
        window = self.person.window
        entries = [each for menu in window.menuBar().actions() for each in menu.menu().actions()]
        if entries := [each for each in entries if each is not window.commands["quit"]]:
            self.rng.choice(entries).trigger()

    def _use_a_control(self, top):
        """Not those that would write at full size, or outside the test's folder."""
        barred = [getattr(top, name, None) for name in ("export_button", "destination", "folder")]
        controls = [
            each
            for each in top.findChildren((QAbstractButton, QComboBox, QLineEdit, QSlider))
            if each.window() is top and each.isEnabled() and not each.visibleRegion().isEmpty()
            if each not in barred
            if not (isinstance(each, QAbstractButton) and each.text() in MODAL_BUTTONS)
        ]
        if not controls:
            return
        control = self.rng.choice(controls)
        if isinstance(control, QLineEdit):
            control.setFocus()
            self.person.fill(control, self.rng.choice(TEXTS))
            self.person.press("Tab")
        else:
            box = control.visibleRegion().boundingRect()
            self._click(top, control.mapTo(top, box.center() - QPoint(box.width() // 2 - 7, 0)))

    def _click(self, top, at):
        # Sent to the native window, so that Qt works out the widget, the hover and the focus.
        QTest.mouseMove(top.windowHandle(), at)
        click = QTest.mouseDClick if self.rng.random() < 0.05 else QTest.mouseClick
        click(top.windowHandle(), self.rng.choice([Qt.LeftButton] * 12 + [Qt.RightButton]), pos=at)
