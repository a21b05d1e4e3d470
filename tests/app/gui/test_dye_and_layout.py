import threading

import pytest
from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtTest import QTest

from patterns.finish import Finish, Palette
from patterns.layouts import LAYOUTS


def choose(person, box, index):
    while box.currentIndex() < index:
        QTest.keyClick(box, Qt.Key_Down)


def test_dye_and_crackle_change_at_once_and_leave_the_ratings_alone(person):
    person.press("7")
    cloth = person.cards[0].cloth
    person.wait_for_cloths(cloth)
    indigo = cloth.painted.image
    person.click_button("Dye, layout")
    choose(person, person.panel.dye.picker.dyes, 2)
    QTest.keyClick(person.panel.dye.picker.crackle, Qt.Key_Home)
    person.wait_for_cloths(cloth)
    assert cloth.painted.image != indigo
    finish = cloth.look.finish
    person.restart()
    assert (person.session.finish, finish.crackle, person.scores) == (finish, 0, {0: 70})


def test_a_repeat_is_previewed_three_by_three_and_can_be_pointed_at(person):
    person.press("Ctrl+D")
    layouts, card = person.panel.dye.shape.shapes, person.cards[0]
    choose(person, layouts, layouts.findData("repeat"))
    person.wait_for_cloths(card.cloth)
    image = card.cloth.painted.image
    third = image.width() // 3
    assert image.copy(0, 0, third, third) == image.copy(2 * third, third, third, third)
    on_a_fish = person.point_on(card, 5)
    assert card.pointer.module_at(on_a_fish + QPoint(2 * third, third)) == 5
    person.click(person.panel.dye.tiling, QPoint(8, 8))
    person.restart()
    assert person.cards[0].cloth.look.repeats == 1


def test_enter_in_a_list_starts_no_round_and_the_keys_go_back_to_rating(reviewer):
    reviewer.press("Ctrl+D")
    reviewer.click(reviewer.panel.dye.shape.shapes)
    for key in Qt.Key_Down, Qt.Key_Return:
        QTest.keyClick(reviewer.window.windowHandle(), key)
    reviewer.wait_for_work()
    reviewer.press("4")
    assert (reviewer.session.layout, reviewer.session.round_number) == (list(LAYOUTS)[1], 6)
    assert reviewer.scores == {0: 40}


@pytest.mark.parametrize("layout", ["half-drop", "runner"])
def test_any_layout_can_be_rated_and_edited(person, layout):
    person.press("Ctrl+D")
    choose(person, person.panel.dye.shape.shapes, person.panel.dye.shape.shapes.findData(layout))
    person.score(person.cards[8], 100)
    person.press("[", "R")
    page = person.window.stage.edit
    person.wait_for_cloths(page.cloth, next(iter(page.inspector.part.swatches.options)).cloth)
    assert (page.cloth.painted.look.layout, person.scores) == (layout, {8: 100})


@pytest.fixture
def exporting(person, tmp_path):
    """A person with an export of some 100 megapixels under way."""
    (folder := tmp_path / "out").mkdir()
    person.press("Ctrl+E")
    person.start_export(folder / "scarf.png", width_cm="90")
    [row] = person.panel.tasks.rows.values()
    person.wait_until(row.isVisible)
    return row, folder


def test_rating_goes_on_during_an_export_and_cancel_leaves_no_file(person, exporting):
    row, folder = exporting
    person.press("7", "3")
    assert person.scores == {0: 70, 1: 30}
    person.click(row.cancel)
    person.wait_for_work()
    assert not list(folder.iterdir())


def test_quitting_during_an_export_asks_first(person, exporting):
    person.press("Ctrl+Q")
    person.click_button("Keep Exporting")
    assert person.window.isVisible() and person.desk.tasks
    person.press("Ctrl+Q")
    person.click_button("Stop and Quit")
    assert not person.window.isVisible()
    assert not list(exporting[1].iterdir())
    assert not [thread for thread in threading.enumerate() if "laran" in thread.name]


def test_own_colours_are_still_there_after_another_dye_and_a_restart(person):
    own = Palette.own("#204030", "#f0eadc")
    person.desk.change(lambda session: session.set_finish(Finish(own)))
    person.desk.change(lambda session: session.set_finish(Finish()))
    person.restart()
    person.press("Ctrl+D")
    QTest.keyClick(person.panel.dye.picker.dyes, Qt.Key_End)
    assert person.session.finish.palette == own


def test_own_colours_outlast_another_dye_on_a_waxed_ground(person):
    person.press("Ctrl+D")
    picker = person.panel.dye.picker
    person.click(picker.colour_buttons["dark"])
    person.fill(picker.editor.value, "204030")
    own = person.session.finish.palette
    QTest.keyClick(picker.dyes, Qt.Key_Home)
    choose(person, picker.dyes, 2)
    person.click(picker.white_ground, QPoint(8, 8))
    assert person.session.finish.palette.white_ground
    person.restart()
    person.press("Ctrl+D")
    QTest.keyClick(person.panel.dye.picker.dyes, Qt.Key_End)
    assert person.session.finish.palette == own and own.dark == "#204030"
