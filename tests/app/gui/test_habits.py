from collections import Counter
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QAction, QApplication, QTreeWidget

from app.gui.launch import open_window

ROOT = Path(__file__).parents[3]


def test_the_hint_greets_the_first_run_until_it_is_dismissed(person):
    person.press("7")
    assert person.panel.hint.isVisible()
    person.click_button("Got it")
    person.restart()
    assert not person.panel.hint.isVisible()


def test_someone_who_only_stars_is_not_asked_for_scores(person):
    person.press("S")
    person.next_round()
    assert "Space" in person.panel.hint.text.text()
    assert "bracket" not in person.panel.hint.text.text()
    assert person.panel.tally.text() == ""
    person.press("7")
    assert "bracket" in person.panel.hint.text.text()
    assert person.panel.tally.text().startswith("1 of")


def test_the_geometry_is_remembered(person):
    person.window.setGeometry(10, 30, 900, 545)
    person.quit()
    person.window = open_window(None)
    assert person.window.height() == 545
    assert not person.window.isMaximized()
    assert not person.window.windowIcon().isNull()


def test_the_list_of_keys_has_every_shortcut_and_none_is_used_twice(person):
    actions = person.window.commands.findChildren(QAction)
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    # These delete a figure on the Edit page, and elsewhere clear a score.
    assert {key: uses for key, uses in keys.items() if uses > 1} == {"Del": 2, "Backspace": 2}
    person.press("F1")
    rows = person.dialog.findChild(QTreeWidget).findItems("", Qt.MatchContains | Qt.MatchRecursive)
    assert {action.shortcut().toString() for action in actions} <= {row.text(1) for row in rows}


def test_tab_reaches_the_panel_and_comes_back_and_every_button_has_a_name(reviewer):
    reviewer.press("S", "F", "]", "L", "Esc", "Ctrl+D")
    reached = []
    while not reached or reached[-1] is not reviewer.cards[0]:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key_Tab)
        reached.append(QApplication.focusWidget())
        assert len(reached) < 40
    panel = reviewer.panel
    assert {panel.next, panel.by_hand, panel.marks.chips[0], panel.dye.shape.shapes} <= set(reached)
    buttons = [each for each in reviewer.window.findChildren(QAbstractButton) if each.isVisible()]
    assert all(button.accessibleName() or button.text() for button in buttons)
