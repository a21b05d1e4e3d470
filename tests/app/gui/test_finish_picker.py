from dataclasses import replace

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QColor

from app.gui.widgets.finish_picker import FinishPicker
from patterns.finish import DYES, INDIGO, Finish, Palette

START = Finish(crackle=0.33, texture_seed=7)


@pytest.fixture
def picker(qtbot):
    picker = FinishPicker(START)
    qtbot.addWidget(picker)
    picker.sent = []
    picker.changed.connect(picker.sent.append)
    picker.show()
    return picker


def test_a_palette_or_crackle_changes_only_itself(qtbot, picker):
    qtbot.keyClicks(picker.dyes, "M")
    qtbot.keyClick(picker.crackle, Qt.Key_End)
    madder = replace(START, palette=DYES["madder"].palette)
    assert picker.sent == [madder, replace(madder, crackle=1)]


def test_own_colours_are_kept_while_another_palette_is_tried(qtbot, picker):
    qtbot.mouseClick(picker.colour_buttons["dark"], Qt.LeftButton)
    picker.editor.value.selectAll()
    qtbot.keyClicks(picker.editor.value, "501010")
    own = picker.finish.palette
    assert (own.dark, own.cloth) == ("#501010", INDIGO.cloth)
    assert QColor(own.pale).red() > QColor(own.pale).blue()
    assert picker.dyes.currentText() == "Own colours"
    qtbot.keyClick(picker.dyes, Qt.Key_Home)
    qtbot.keyClick(picker.dyes, Qt.Key_End)
    assert [finish.palette for finish in picker.sent] == [own, INDIGO, own]


def test_own_colours_from_an_earlier_sitting_are_offered(qtbot, picker):
    own = replace(INDIGO, dark="#501010")
    picker.offer_own(own)
    qtbot.keyClick(picker.dyes, Qt.Key_End)
    assert picker.finish.palette == own and not picker.editor.isVisible()


def test_a_dragged_colour_shows_at_once_and_is_one_change(qtbot, picker):
    tried = []
    picker.tried.connect(tried.append)
    qtbot.mouseClick(picker.colour_buttons["cloth"], Qt.LeftButton)
    brightness = picker.editor.sliders[2]
    brightness.setSliderDown(True)
    for level in (200, 180):
        with qtbot.waitSignal(picker.tried):
            brightness.setValue(level)
    assert [QColor(each.palette.cloth).value() for each in tried] == [200, 180] and not picker.sent
    brightness.setSliderDown(False)
    assert picker.sent == tried[1:] and picker.finish.palette.dark == INDIGO.dark


def test_any_dye_can_go_on_a_white_ground(qtbot, picker):
    qtbot.keyClick(picker.white_ground, Qt.Key_Space)
    assert picker.finish.palette == replace(INDIGO, white_ground=True)


def test_showing_a_finish_sends_nothing(picker):
    picker.set_finish(Finish(DYES["yam"].palette, crackle=0.77))
    assert (picker.dyes.currentText(), picker.crackle.value()) == ("Dye-yam brown", 8)
    assert picker.sent == [] and picker.finish.crackle == 0.77


def test_the_pale_dip_follows_the_dye_until_it_is_given_a_colour(qtbot, picker):
    def give(role, colour):
        qtbot.mouseClick(picker.colour_buttons[role], Qt.LeftButton)
        picker.editor.value.selectAll()
        qtbot.keyClicks(picker.editor.value, colour)
        return picker.finish.palette.pale

    give("dark", "501010")
    give("cloth", "ffffff")
    assert give("dark", "105010") == Palette.own("#105010", "#ffffff").pale
    give("pale", "ffbf00")
    assert give("dark", "101050") == give("cloth", "f0f0f0") == "#ffbf00"


@pytest.mark.parametrize("dye", DYES)
def test_a_dye_on_the_other_ground_does_not_replace_own_colours(qtbot, picker, dye):
    own = Palette.own("#501010", "#ffffff")
    picker.set_finish(Finish(own))
    picker.set_finish(Finish(DYES[dye].palette))
    qtbot.keyClick(picker.white_ground, Qt.Key_Space)
    assert picker.dyes.currentText() == DYES[dye].title.en
    qtbot.keyClick(picker.dyes, Qt.Key_End)
    assert picker.finish.palette == own


@pytest.mark.parametrize("text", ["19-4052", "navy", "#1420", "20, 32, 70"])
def test_what_is_no_colour_is_named_and_left_to_be_corrected(qtbot, picker, text):
    qtbot.mouseClick(picker.colour_buttons["dark"], Qt.LeftButton)
    field, problem = picker.editor.value, picker.editor.problem
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key_Return)
    assert problem.isVisible() and text in problem.text() and INDIGO.dark in problem.text()
    assert field.text() == text and not picker.sent
    field.selectAll()
    qtbot.keyClicks(field, INDIGO.dark[1:])
    assert not problem.isVisible() and field.text() == INDIGO.dark
