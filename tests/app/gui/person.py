"""Drives the real window with the clicks and keys that a person would use."""

from pathlib import Path

from PyQt5.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QUrl, pyqtSlot
from PyQt5.QtGui import QDesktopServices, QKeySequence, QMouseEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QLineEdit, QMenu

from app.gui.launch import open_window

PATIENCE_MS = 40_000


class Desktop(QObject):
    """Takes the place of the system's file manager."""

    def __init__(self):
        super().__init__()
        self.opened = []
        QDesktopServices.setUrlHandler("file", self.open)

    @pyqtSlot(QUrl)
    def open(self, url):
        self.opened.append(Path(url.toLocalFile()))


class Person:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = None
        self.desktop = Desktop()

    @property
    def desk(self):
        return self.window.desk

    @property
    def session(self):
        return self.desk.session

    @property
    def cards(self):
        return self.window.stage.grid.cards

    @property
    def panel(self):
        return self.window.panel

    @property
    def scores(self):
        return {position: rating.score for position, rating in self.session.scores.items()}

    @property
    def design(self):
        """The one in hand."""
        return self.session.design(self.desk.subject.genome)

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def start(self, path=None):
        self.window = open_window(path)
        self.window.showNormal()
        self.window.resize(1366, 700)
        self.activate()
        return self

    def quit(self):
        self.press("Ctrl+Q")
        assert not self.window.isVisible()
        self.window.deleteLater()

    def restart(self):
        self.quit()
        self.start()

    def activate(self):
        """Do what a window manager would, since there is none offscreen."""
        front = self.dialog or self.window
        if front.isVisible():
            front.activateWindow()
            # On Windows, `isActiveWindow` is true before shortcuts work.
            self.wait_until(lambda: QApplication.activeWindow() is front)

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_work(self):
        self.wait_until(lambda: not self.desk.tasks)
        QApplication.processEvents()

    def wait_for_cloths(self, *cloths):
        cloths = cloths or [card.cloth for card in self.cards]
        self.wait_until(lambda: all(cloth.up_to_date for cloth in cloths))

    def press(self, *keys):
        for key in keys:
            if not QApplication.activePopupWidget():
                self.activate()
            code = QKeySequence(key)[0]
            modifiers = Qt.KeyboardModifiers(code & int(Qt.KeyboardModifierMask))
            # A dialog has the keys even when the control that had the focus has been hidden.
            focus = QApplication.focusWidget() or self.dialog or self.window
            target = QApplication.activePopupWidget() or focus
            QTest.keyClick(target, Qt.Key(code & ~int(Qt.KeyboardModifierMask)), modifiers)
            QApplication.processEvents()

    def click(self, widget, at=None):
        QApplication.processEvents()
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.LeftButton, pos=at or widget.rect().center())
        QApplication.processEvents()

    def move(self, widget, to, buttons=Qt.NoButton):
        # QTest.mouseMove moves the real pointer, which is not there offscreen.
        event = QMouseEvent(QEvent.MouseMove, QPointF(to), Qt.NoButton, buttons, Qt.NoModifier)
        QApplication.sendEvent(widget, event)

    def click_button(self, text):
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        [button] = [b for b in buttons if b.isVisible() and text in (b.text(), b.accessibleName())]
        self.click(button)

    def pick(self, title, *entries):
        """Click through the menus."""
        bar = self.window.menuBar()
        action = _entry(bar, title)
        self.click(bar, bar.actionGeometry(action).center())
        self.pick_in(action.menu(), *entries)

    def pick_in(self, menu: QMenu, *entries):
        for text in entries:
            action = _entry(menu, text)
            assert action.isEnabled()
            at = menu.actionGeometry(action).center()
            submenu = action.menu()
            QTest.mouseClick(menu, Qt.LeftButton, pos=at)
            if menu := submenu:
                self.wait_until(menu.isVisible)
        QApplication.processEvents()

    def score(self, card, score):
        self.click(card.bar, card.bar.point_of(score).toPoint())

    def next_round(self):
        self.click(self.panel.next)
        self.wait_for_work()

    def rate_rounds(self, count):
        """A taste for the first motif of every module."""
        for _ in range(count):
            self.press(*(str(min(9, 2 * g.count(0))) for g in self.session.current.genomes))
            self.next_round()

    def point_on(self, card, module):
        """A place on a card's cloth where `module` is, or any module if that is None."""
        self.wait_for_cloths(card.cloth)
        width, height = card.cloth.width(), card.cloth.height()
        points = (QPoint(x, y) for y in range(2, height, 5) for x in range(2, width, 5))
        return next(
            at
            for at in points
            if card.pointer.module_at(at) in ([module] if module is not None else range(12))
        )

    def edit(self, gene):
        """Open the Edit page, and on it the options of a gene."""
        self.press("R")
        page = self.window.stage.edit
        if self.desk.pinned is not None:
            self.click(page.inspector.up)
        self.wait_until(page.inspector.overview.tiles[gene].isVisible)
        self.click(page.inspector.overview.tiles[gene])
        return page

    def swatch(self, key):
        """On the Edit page."""
        swatches = self.window.stage.edit.inspector.part.swatches

        def found():
            return [swatch for swatch, option in swatches.options.items() if option.key == key]

        def scroll():
            swatches.verticalScrollBar().triggerAction(QAbstractSlider.SliderToMaximum)

        self.wait_until(lambda: found() or scroll())
        return found()[0]

    def choose(self, box, data):
        while box.currentData() != data:
            before = box.currentIndex()
            QTest.keyClick(box, Qt.Key_Down)
            assert box.currentIndex() > before

    def label_of(self, command):
        return self.window.commands[command].text()

    def fill(self, field, text):
        field.selectAll()
        # QTest can only type ASCII; this is how an input method or a paste delivers the rest.
        field.insert(str(text)) if isinstance(field, QLineEdit) else QTest.keyClicks(field, text)

    def new_session(self):
        self.press("Ctrl+N", "Return")
        self.wait_until(lambda: not self.desk.busy)

    def export_small(self, path):
        """Answer the export dialog with 300 px, and wait for the file."""
        self.start_export(path, width_cm="2.54")
        self.wait_for_work()

    def start_export(self, path, width_cm):
        dialog = self.dialog
        self.fill(dialog.form.width_cm, width_cm)
        self.fill(dialog.form.dpi, "300")
        self.fill(dialog.destination, path)
        self.click(dialog.export_button)

    def name_file(self, path):
        """Answer the file dialog that is open."""
        self.activate()
        field = self.dialog.findChild(QLineEdit, "fileNameEdit")
        self.fill(field, path)
        if popup := QApplication.activePopupWidget():
            popup.hide()
        QTest.keyClick(field, Qt.Key_Return)
        QApplication.processEvents()


def _entry(menu, text):
    [action] = [action for action in menu.actions() if action.text().replace("&", "") == text]
    return action
