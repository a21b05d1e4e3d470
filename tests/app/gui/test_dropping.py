"""This also runs in the installed Windows bundle, so it needs no SciPy."""

from PyQt5.QtCore import QMimeData, QPoint, Qt, QUrl
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.own_motifs import own_motifs
from patterns.modules import MODULES
from tests.platforms import MARKUP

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


def test_a_dropped_drawing_is_imported_and_can_be_picked_on_the_edit_page(person, tmp_path):
    (drawing := tmp_path / f"{MARKUP}kite & tail.svg").write_text(KITE)
    drop(person, drawing)
    person.wait_until(
        lambda: person.dialog.cloth.pixmap() and not person.dialog.cloth.pixmap().isNull()
    )
    assert not person.dialog.add_button.isEnabled(), "no module is presumed"
    QTest.keyClicks(person.dialog.form.modules, "Bird")
    person.click(person.dialog.add_button)
    person.wait_until(lambda: person.dialog is None)
    [own] = own_motifs()

    person.press(*"]" * (MODULES.index(own.module) + 1), "R")
    options = person.window.stage.edit.inspector.part.swatches.options
    person.click(next(option for option in options if options[option].key == own.motif.key))
    person.press("L")
    assert person.label_of("undo").endswith(f"{MARKUP}kite & tail".replace("&", "&&"))
    person.restart()
    [edit] = person.session.edits
    assert own.motif.key in person.session.design(edit).keys
