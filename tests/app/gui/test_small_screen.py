"""1366 × 768 at 150%, less the task bar and the title bar, is 911 × 450."""

import pytest
from PyQt5.QtCore import QRect, QSize, Qt
from PyQt5.QtGui import QFont
from PyQt5.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication

from app.gui import language
from app.gui.widgets.controls import Scroller
from app.locale import CHINESE

ROOM = QSize(911, 450)
PAGES = "edit", "what_else", "compare", "taste", "method", "collection", "dye"
DIALOGS = "new", "new_with_taste", "recent", "export", "import", "keys", "about"


def scrolls(widget):
    return widget and (isinstance(widget, QAbstractScrollArea) or scrolls(widget.parentWidget()))


def check_fits(top, name):
    for _ in range(2):  # A scroll bar that appears asks for another layout.
        QApplication.processEvents()
    assert top.minimumSizeHint().expandedTo(top.minimumSize()).expandedTo(ROOM) == ROOM, name
    for button in top.findChildren(QAbstractButton):
        if button.isVisible() and button.window() is top and not scrolls(button):
            place = QRect(button.mapTo(top, button.rect().topLeft()), button.size())
            assert top.rect().contains(place), (name, button.text())
    for column in top.findChildren(Scroller):
        if column.isVisible() and column.horizontalScrollBarPolicy() == Qt.ScrollBarAlwaysOff:
            assert column.widget().width() <= column.viewport().width(), name


@pytest.fixture(params=[("Noto Sans CJK SC", 18), ("DejaVu Sans", 16)], ids=["tall", "wide"])
def large_font(request, themed):
    """The tallest or the widest of the usual fonts, larger than any desktop's default."""
    family, px = request.param
    usual, font = QApplication.font(), QFont(family)
    font.setPointSizeF(px * 72 / QApplication.primaryScreen().logicalDotsPerInch())
    QApplication.setFont(font)
    yield
    QApplication.setFont(usual)


@pytest.mark.parametrize("spoken", [language.ENGLISH, CHINESE])
def test_every_page_and_dialog_fits(large_font, reviewer, spoken):
    window = reviewer.window
    reviewer.press("S", "Right", "S", "F", "]", "L", "]", "K", "Esc")
    language.prefer_language(spoken)
    window.build()
    window.resize(ROOM)
    reviewer.desk.notify("Copied the picture.")
    check_fits(window, "the round")
    reviewer.desk.notify("")
    for name in PAGES:
        window.commands[name].trigger()
        check_fits(window, name)
        reviewer.desk.leave_page()
    for name in DIALOGS:
        window.commands[name].trigger()
        assert reviewer.dialog, name
        while dialog := reviewer.dialog:
            check_fits(dialog, name)
            check_fits(dialog.parent(), name)
            dialog.reject()
    language.prefer_language(language.FOLLOW_SYSTEM)
