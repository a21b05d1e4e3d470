from PyQt5.QtWidgets import QApplication, QDialogButtonBox

from app.gui.language import OlderCatalogue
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


def test_without_qts_own_catalogue_the_buttons_are_chinese_and_no_word_is_blank(qapp):
    speak(COMPILED)
    qapp.installTranslator(catalogue := OlderCatalogue())
    box = QDialogButtonBox(QDialogButtonBox.Ok | QDialogButtonBox.Cancel | QDialogButtonBox.Close)
    unknown = qapp.translate("QLineEdit", "Not a word of Qt's")
    qapp.removeTranslator(catalogue)
    assert {button.text() for button in box.buttons()} == {"确定", "取消", "关闭"}
    assert unknown == "Not a word of Qt's"
