import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import PyQt5
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QAction, QApplication, QTreeWidget

from app.gui.launch import open_window

ROOT = Path(__file__).parents[3]


def test_the_hint_greets_the_first_run_until_it_is_dismissed(person):
    assert person.panel.hint.isVisible()
    person.click_button("Got it")
    person.restart()
    assert not person.panel.hint.isVisible()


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
    assert set(keys.values()) == {1}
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
    assert {panel.next, panel.by_hand, panel.marks.chips[0], panel.dye.layouts} <= set(reached)
    buttons = [each for each in reviewer.window.findChildren(QAbstractButton) if each.isVisible()]
    assert all(button.accessibleName() or button.text() for button in buttons)


def test_the_language_changes_at_once_and_is_remembered(person):
    person.press("7", "]", "K", "Esc")
    person.pick("View", "Language 语言", "简体中文")
    person.wait_until(lambda: person.panel.heading.text() == "第 1 轮")
    centre = person.cards[1].cloth.look.design.motifs[0].name.zh
    assert centre in person.panel.marks.chips[0].accessibleName()
    assert QApplication.translate("QPlatformTheme", "Cancel") == "取消"
    person.press("3")
    person.restart()
    assert (person.panel.next.text(), person.scores) == ("下一轮", {0: 70, 1: 30})
    person.pick("视图(V)", "语言 Language(G)", "English")
    person.wait_until(lambda: person.panel.heading.text() == "Round 1")
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_it_starts_from_a_chinese_path_in_the_systems_language_without_slow_imports(tmp_path):
    folder = tmp_path / "蜡染 设计"
    folder.mkdir()
    for package in ROOT / "app", ROOT / "patterns", ROOT / "surrogate":
        (folder / package.name).symlink_to(package)
    # Qt finds its plugins from where its own libraries really are, so those cannot be links.
    shutil.copytree(Path(PyQt5.__file__).parent, folder / "PyQt5", copy_function=_link_or_copy)
    script = """
import sys
from PyQt5.QtCore import QEventLoop
from app.gui.launch import create_application, open_window
application = create_application()
window = open_window(None)
while not all(card.cloth.up_to_date for card in window.stage.grid.cards):
    application.processEvents(QEventLoop.WaitForMoreEvents)
slow = {"sklearn", "scipy", "shapely", "matplotlib", "pyqtgraph"} & set(sys.modules)
print(window.panel.heading.text(), application.translate("QPlatformTheme", "Cancel"), *slow)
window.close()
"""
    environment = os.environ | {"LANGUAGE": "zh_CN", "PYTHONUTF8": "1", "LARAN_HOME": str(folder)}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.stdout.strip() == "第 1 轮 取消", done.stderr


def _link_or_copy(source, destination):
    if "Qt5Core" in source or "QtCore" in source:
        shutil.copy(source, destination)
    else:
        Path(destination).symlink_to(source)
