from PyQt5.QtCore import QMimeData, QPoint, Qt, QUrl
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtWidgets import QApplication, QFileDialog

from app.gui.dialogs.importing.dialog import ImportDialog
from app.own_motifs import own_motifs
from app.session import Session
from patterns.modules import MODULES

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
    options = person.window.stage.close_up.refiner.options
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
