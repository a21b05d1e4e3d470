from PyQt5.QtGui import QContextMenuEvent
from PyQt5.QtWidgets import QApplication


def test_favourites_stay_in_the_tray(person):
    person.click(person.cards[0].tools["star"])
    person.press("Right", "S", "Right", "S", "S")
    person.restart()
    designs = [thumbnail.cloth.look.design for thumbnail in person.panel.favourites.tray.thumbnails]
    assert designs == [card.cloth.look.design for card in person.cards[:2]]


def test_two_to_four_favourites_are_compared(person):
    person.press(*["S", "Right"] * 5)
    starred = person.session.favourites
    person.click_button("Compare")
    page = person.window.stage.compare

    def compared():
        return [starred.index(card.subject.genome) for card in page.grid.cards]

    assert compared() == [1, 2, 3, 4]
    for index in 1, 2, 3, 0:
        person.click(page.tray.thumbnails[index])
    assert compared() == [0, 3, 4]
    person.press("Left", "Left", "Space", "F", "Esc")
    assert page.isVisible()
    assert person.session.chosen == starred[0]


def test_all_favourites_are_exported_under_their_codes(person, tmp_path):
    person.press("S", "Right", "S")
    person.click_button("Export all")
    (folder := tmp_path / "out").mkdir()
    person.export_small(folder)
    codes = {person.session.design(genome).code for genome in person.session.favourites}
    assert {path.stem for path in folder.iterdir()} == codes
    person.press("7")
    assert "Exported 2 files" in person.panel.notice.text.text()


def test_a_copied_code_brings_the_design_into_another_session(person):
    code = person.cards[0].cloth.look.design.code
    person.press("Ctrl+C")
    assert QApplication.clipboard().text() == code
    person.new_session()
    person.press("Ctrl+V")
    assert person.window.stage.close_up.cloth.look.design.code == code
    person.restart()
    assert [person.session.design(genome).code for genome in person.session.edits] == [code]


def test_a_bad_code_is_explained_and_changes_nothing(person):
    QApplication.clipboard().setText("0210")
    person.press("Ctrl+V")
    assert "characters, and “0210” has 4" in person.dialog.text()
    QApplication.clipboard().clear()
    person.press("Esc", "Ctrl+V")
    assert "no code to paste" in person.dialog.text()
    assert person.session.undoable is None


def test_the_context_menu_copies_a_picture(person):
    card, at = person.cards[5], person.cards[5].rect().center()
    QApplication.sendEvent(
        card, QContextMenuEvent(QContextMenuEvent.Mouse, at, card.mapToGlobal(at))
    )
    person.pick_in(QApplication.activePopupWidget(), "Copy Picture")
    person.wait_for_work()
    assert person.desk.subject.position == 5
    assert QApplication.clipboard().image().width() == 1400
    QApplication.clipboard().clear()


def test_the_best_so_far_is_in_view_in_a_review_until_one_is_chosen(reviewer):
    (thumbnail,) = reviewer.panel.best.tray.thumbnails
    reviewer.desk.change(lambda session: session.tell({4: 100}))
    assert thumbnail.isVisible()
    assert thumbnail.cloth.look.design == reviewer.session.design(reviewer.cards[4].subject.genome)
    reviewer.desk.change(lambda session: session.choose(session.best))
    assert not reviewer.panel.best.isVisible()
