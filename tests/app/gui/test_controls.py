"""What every stock control does with the wheel and Esc, wherever it stands."""

import pytest
from PyQt5.QtCore import QPoint, QPointF, Qt
from PyQt5.QtGui import QWheelEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication, QComboBox, QSlider, QSpinBox, QTabBar

from app.gui.state.desk import Page

READERS = {
    QComboBox: QComboBox.currentIndex,
    QSpinBox: QSpinBox.value,
    QSlider: QSlider.value,
    QTabBar: QTabBar.currentIndex,
}


def turn_wheel(widget, notches):
    """Return whether the widget took the turn, which its parents then never see."""
    at, turn = QPointF(widget.rect().center()), QPoint(0, 120 * notches)
    event = QWheelEvent(at, at, QPoint(), turn, Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
    QApplication.sendEvent(widget, event)
    return event.isAccepted()


@pytest.mark.parametrize("command", ["dye", "collection", "export", "new", "import"])
def test_the_wheel_changes_no_control_and_is_left_to_the_page(designer, command):
    designer.press("7")
    designer.window.commands[command].trigger()
    top = designer.dialog or designer.window
    controls = [(each, read) for kind, read in READERS.items() for each in top.findChildren(kind)]
    assert controls
    for control, read in controls:
        before = read(control)
        control.ensurePolished()  # As it will be when it comes into sight.
        control.setFocus()
        for notches in -1, 1:
            assert not turn_wheel(control, notches)
            assert read(control) == before
        assert control.focusPolicy() != Qt.WheelFocus
    while designer.dialog:
        designer.dialog.reject()


def test_the_wheel_still_moves_a_scroll_bar(designer):
    designer.press("Ctrl+N")
    bar = designer.dialog.picker.verticalScrollBar()
    turn_wheel(bar, -1)
    assert bar.value() > 0
    designer.dialog.reject()


@pytest.mark.parametrize("command", ["collection", "export"])
def test_esc_closes_an_open_list_and_only_then_the_page(designer, command):
    designer.press("7")
    designer.window.commands[command].trigger()
    designer.activate()
    top, page = designer.dialog or designer.window, designer.desk.page
    box = next(box for box in top.findChildren(QComboBox) if box.isVisible())
    designer.click(box)
    assert box.view().isVisible()
    before = box.currentIndex()
    for key in Qt.Key_Down, Qt.Key_Escape:
        QTest.keyPress(top.windowHandle(), key)
    QApplication.processEvents()
    assert not box.view().isVisible() and box.currentIndex() == before
    assert top.isVisible() and designer.desk.page is page
    designer.press("Esc")
    assert not designer.dialog and designer.desk.page is Page.GRID
