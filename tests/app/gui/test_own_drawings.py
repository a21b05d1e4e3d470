from dataclasses import replace

import pytest
from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtGui import QImage
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication, QFileDialog

from app.gui.dialogs.importing.dialog import ImportDialog
from app.gui.dialogs.importing.easel import CORNERS, CROP, PIECES
from app.own_motifs import OwnMotif, add_own_motifs, origin_of, own_motifs
from app.session import Session
from patterns.kit import MOST_PER_MODULE
from patterns.modules import MODULES
from tests.app.gui.test_dropping import drop
from tests.patterns.importing.samples import HARD, agreement, expected, fish_motif, svg


def importing(person, path):
    drop(person, path)
    dialog = person.dialog
    QTest.keyClicks(dialog.form.modules, "Bird")
    person.wait_until(dialog.add_button.isEnabled)
    return dialog


def drag(view, start, end):
    QTest.mousePress(view, Qt.LeftButton, pos=view.place_of(start).toPoint())
    QTest.mouseRelease(view, Qt.LeftButton, pos=view.place_of(end).toPoint())


def use_tool(easel, tool):
    QTest.mouseClick(easel.tools, Qt.LeftButton, pos=easel.tools.tabRect(tool).center())


def kept_pieces(person, dialog):
    person.wait_until(dialog.add_button.isEnabled)
    return dialog.easel.pieces.tracing.is_kept.tolist()


def test_a_drawing_is_cropped_and_weeded_and_adjusted_again_without_its_file(person, tmp_path):
    discs = "".join(
        f'<circle cx="{x}" cy="50" r="{r}"/>' for x, r in ((30, 25), (90, 20), (170, 15))
    )
    (path := tmp_path / "discs.svg").write_text(svg(discs))
    dialog = importing(person, path)
    easel = dialog.easel
    use_tool(easel, CROP)
    drag(easel.picture, (0.65, 0.9), (0, 0.1))
    assert kept_pieces(person, dialog) == [True, True]
    use_tool(easel, PIECES)
    QTest.mouseClick(easel.pieces, Qt.LeftButton, pos=easel.pieces.place_of(1).toPoint())
    assert kept_pieces(person, dialog) == [True, False]
    person.click(dialog.add_button)
    path.unlink()
    [first] = own_motifs()
    assert len(first.motif.shape.lengths) == 1

    swap_in(person, first.motif.key, 4)
    person.click(person.window.stage.edit.inspector.part.adjust_button)
    dialog = person.dialog
    assert kept_pieces(person, dialog) == [True, False]
    for key in Qt.Key_Right, Qt.Key_Space:
        QTest.keyClick(dialog.easel.pieces, key)
    assert kept_pieces(person, dialog) == [True, True]
    person.click(dialog.add_button)
    [second] = own_motifs()
    assert (second.name, len(second.motif.shape.lengths)) == ("discs", 2)
    assert key_in_hand(person, 4) == second.motif.key != first.motif.key
    assert len(person.session.motif(first.motif.key).shape.lengths) == 1


def test_a_page_whose_shape_cannot_be_judged_is_put_right_by_hand(person):
    dialog = importing(person, HARD / "perspective-kept--fish.jpg")
    easel = dialog.easel
    use_tool(easel, CORNERS)
    found = easel.picture.corners
    drag(easel.picture, found[0], (0.3, 0.1))
    assert easel.framing.corners == (pytest.approx((0.3, 0.1), abs=0.01), *found[1:])
    person.click(easel.reset_button)
    QTest.keyClick(easel.shapes, Qt.Key_Down)
    person.wait_until(dialog.add_button.isEnabled)
    person.click(dialog.add_button)
    [own] = own_motifs()
    assert agreement(own.motif, expected("perspective-kept--fish")) > 0.95


def test_the_menu_asks_which_drawings_to_import(person):
    person.pick("File", "Import Drawings…")
    assert isinstance(person.dialog, QFileDialog)
    assert isinstance(person.dialog.parent(), ImportDialog)
    while person.dialog:
        person.press("Esc")


def test_a_dropped_session_is_opened(person, tmp_path):
    Session.create(tmp_path / "other.laran", seed=3).close()
    drop(person, tmp_path / "other.laran")
    person.wait_for_work()
    assert person.session.seed == 3


def add_drawings(count):
    """For the first module."""
    drawings = [replace(fish_motif(), key=f"own-{number:012x}") for number in range(count)]
    add_own_motifs([OwnMotif(MODULES[0], drawing) for drawing in drawings])
    return [drawing.key for drawing in drawings]


def swap_in(person, key, gene=0):
    person.desk.pin(gene)
    person.press("R")
    person.click(person.swatch(key))


def key_in_hand(person, gene=0):
    return person.session.design(person.desk.subject.genome).keys[gene]


def test_a_design_with_an_own_drawing_is_pasted_here_and_in_another_session(person):
    first, second = add_drawings(2)
    swap_in(person, first)
    person.press("Ctrl+C", "Esc")
    clipboard = QApplication.clipboard()
    clipboard.setText(clipboard.text())
    person.press("Ctrl+V")
    assert (person.dialog, key_in_hand(person)) == (None, first)
    # Both designs now have the same code.
    swap_in(person, second)
    person.press("Ctrl+C", "Esc", "Ctrl+V")
    assert key_in_hand(person) == second
    person.new_session()
    person.press("Ctrl+V")
    assert key_in_hand(person) == second
    clipboard.clear()


def test_more_motifs_than_a_session_holds_are_refused_in_words(person):
    keys = add_drawings(MOST_PER_MODULE)
    person.press("Ctrl+N")
    person.click(person.dialog.picker.shelves[0].all_box)
    shelf = person.dialog.picker.shelves[0]
    left_out = shelf.tiles[-1]
    left_out.click()
    assert not left_out.isChecked()
    assert "the most" in shelf.count.text()
    person.click_button("Start")
    person.wait_for_work()
    assert person.session.kit.sizes[0] == MOST_PER_MODULE
    swap_in(person, keys[-1])
    assert f"at most {MOST_PER_MODULE}" in person.dialog.text()


def test_a_pasted_photo_is_read_swept_and_taken_in_hand(person):
    QApplication.clipboard().setImage(QImage(str(HARD / "neighbours-in-cloth-crop--fish.jpg")))
    person.press("Ctrl+V")
    dialog = person.dialog
    QApplication.clipboard().clear()
    QTest.keyClicks(dialog.form.modules, "Bird")
    assert sum(kept_pieces(person, dialog)) == 1
    person.click(dialog.easel.keep_all_button)
    assert all(kept_pieces(person, dialog))
    view = dialog.easel.pieces
    QTest.mousePress(view, Qt.LeftButton, pos=QPoint(1, 1))
    QTest.mouseRelease(view, Qt.LeftButton, pos=QPoint(view.width() - 1, view.height() // 4))
    kept = kept_pieces(person, dialog)
    assert (kept[0], all(kept)) == (True, False)
    person.click(dialog.readings.buttons[1])
    assert all(kept_pieces(person, dialog))
    person.click(dialog.add_button)
    [own] = own_motifs()
    assert origin_of(own).adjustments.reading == 2
    assert key_in_hand(person, 4) == own.motif.key
