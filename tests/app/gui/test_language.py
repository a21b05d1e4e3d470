import re

from PyQt5.QtCore import QEvent
from PyQt5.QtWidgets import QAbstractButton, QApplication, QDialogButtonBox, QLabel

from app.gui.language import OlderCatalogue
from app.gui.panel.side_panel import SidePanel
from app.locale import COMPILED
from patterns.system.language import speak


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


def test_a_score_and_another_language_are_taken_while_the_window_is_rebuilt(person):
    person.window.commands["language_zh_CN"].trigger()
    person.press("7")
    assert person.window.rebuilding.isActive()
    person.window.commands["language_en"].trigger()
    person.wait_until(lambda: not person.window.rebuilding.isActive())
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert person.cards[1].hasFocus()
    person.press("3")
    assert [card.bar.score for card in person.cards[:2]] == [70, 30]
    assert person.window.findChildren(SidePanel) == [person.panel]
    words = [each.text() for each in person.window.findChildren((QLabel, QAbstractButton))]
    assert "Next round" in words and not re.search("[一-龥]", "".join(words))


def test_without_qts_own_catalogue_the_buttons_are_chinese_and_no_word_is_blank(qapp):
    speak(COMPILED)
    qapp.installTranslator(catalogue := OlderCatalogue())
    box = QDialogButtonBox(QDialogButtonBox.Ok | QDialogButtonBox.Cancel | QDialogButtonBox.Close)
    unknown = qapp.translate("QLineEdit", "Not a word of Qt's")
    qapp.removeTranslator(catalogue)
    assert {button.text() for button in box.buttons()} == {"确定", "取消", "关闭"}
    assert unknown == "Not a word of Qt's"
