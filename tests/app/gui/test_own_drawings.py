from dataclasses import replace

from PyQt5.QtCore import QMimeData, QPoint, Qt, QUrl
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtWidgets import QApplication, QFileDialog

from app.gui.dialogs.importing.dialog import ImportDialog
from app.own_motifs import OwnMotif, add_own_motifs, own_motifs
from app.session import Session
from patterns.kit import MOST_PER_MODULE
from patterns.modules import MODULES
from tests.patterns.importing.samples import fish_motif

KITE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path fill-rule="evenodd" d="M50 5 90 40 50 95 10 40zM50 30 62 42 50 58 38 42z"/></svg>"""


def drop(person, path):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(QPoint(300, 300), Qt.CopyAction, dropped, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(person.window, event)
        assert event.isAccepted()
    QApplication.processEvents()


def test_a_dropped_drawing_is_imported_and_can_be_picked_in_refine(person, tmp_path):
    (drawing := tmp_path / "<b>kite & tail.svg").write_text(KITE)
    drop(person, drawing)
    person.wait_until(person.dialog.add_button.isEnabled)
    person.click(person.dialog.add_button)
    person.wait_until(lambda: person.dialog is None)
    [own] = own_motifs()

    person.press(*"]" * (MODULES.index(own.module) + 1), "R")
    options = person.window.stage.close_up.editor.refiner.swatches.options
    person.click(next(option for option in options if options[option].key == own.motif.key))
    person.press("L")
    assert person.label_of("undo").endswith("<b>kite && tail")
    person.restart()
    [edit] = person.session.edits
    assert own.motif.key in person.session.design(edit).keys


def test_the_menu_asks_which_drawings_to_import(person):
    person.pick("File", "Import Drawings…")
    assert isinstance(person.dialog, QFileDialog)
    assert isinstance(person.dialog.parent(), ImportDialog)
    while person.dialog:
        person.press("Esc")


def test_a_dropped_session_is_opened(person, tmp_path):
    Session.create(tmp_path / "other.laran", seed=3).close()
    drop(person, tmp_path / "other.laran")
    assert person.session.seed == 3


def add_drawings(count):
    """For the first module."""
    figure = fish_motif()
    drawings = [replace(figure, key=f"own-{number:012x}") for number in range(count)]
    add_own_motifs([OwnMotif(MODULES[0], drawing) for drawing in drawings])
    return [drawing.key for drawing in drawings]


def swap_in(person, key):
    person.desk.pin(0)
    person.press("R")
    person.click(person.swatch(key))


def key_in_hand(person):
    return person.session.design(person.desk.subject.genome).keys[0]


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
    assert person.session.kit.sizes[0] == MOST_PER_MODULE
    swap_in(person, keys[-1])
    assert f"at most {MOST_PER_MODULE}" in person.dialog.text()
