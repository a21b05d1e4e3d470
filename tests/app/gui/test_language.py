from PyQt5.QtWidgets import QApplication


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
