import threading

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from app.own_library.library_file import read_library
from app.own_motifs import add_own_motifs, own_motifs
from patterns.modules import MODULE_NAMED
from patterns.tags import Tag, tags_of
from tests.app.gui.test_dropping import drop
from tests.app.own_library.drawings import drawing, write_wedge


def select(sheet, *rows):
    for index, row in enumerate(rows):
        at = sheet.tiles.visualItemRect(sheet.tiles.item(row)).center()
        keys = Qt.ControlModifier if index else Qt.NoModifier
        QTest.mouseClick(sheet.tiles.viewport(), Qt.LeftButton, keys, at)


def test_a_dropped_folder_is_sorted_and_starts_a_session(person, tmp_path):
    for name, tip in ("a", 20), ("b", 50), ("c", 80):
        write_wedge(tmp_path / "ours" / f"{name}.svg", tip)
    (tmp_path / "ours" / "empty.png").touch()
    drop(person, tmp_path / "ours")
    sheet, earlier = person.dialog, person.session
    person.wait_until(sheet.start_button.isEnabled)
    assert "empty.png" in sheet.problems.toPlainText()
    select(sheet, 0, 1)
    person.click(sheet.sorter.parts[MODULE_NAMED["fish"]])
    QTest.keyClick(sheet.sorter.boxes[Tag.BIRDS], Qt.Key_Space)
    select(sheet, 2)
    QTest.keyClick(sheet.tiles, Qt.Key_Delete)
    person.click(sheet.start_button)
    person.wait_until(lambda: person.session is not earlier)
    keys = person.session.kit.by_name["fish"]
    assert [own.motif.key for own in own_motifs()] == list(keys)
    assert [tags_of(key) for key in keys] == [Tag.ANIMAL | Tag.WATER | Tag.BIRDS] * 2


def test_the_library_is_sent_as_a_file_and_sorting_is_not_lost_unasked(person, tmp_path):
    add_own_motifs([drawing("bird"), drawing("fish")])
    person.pick("File", "Your Library…")
    sheet, path = person.dialog, tmp_path / "ours.laranlib"
    person.wait_until(sheet.send_button.isEnabled)
    select(sheet, 0)
    person.click(sheet.sorter.leave_out)
    person.click(sheet.send_button)
    person.name_file(path)
    person.wait_until(lambda: path.name in sheet.summary.text())
    assert [entry.own.name for entry in read_library(path).entries] == ["fish 0"]
    person.click(sheet.cancel_button)
    person.click_button("Discard")
    assert person.dialog is None
    assert len(own_motifs()) == 2


def test_cancel_stops_the_reading_and_stores_nothing(person, tmp_path):
    for tip in range(20, 80):
        write_wedge(tmp_path / "ours" / f"{tip}.svg", tip)
    drop(person, tmp_path / "ours")
    sheet, shares = person.dialog, []
    sheet.reading.progressed.connect(shares.append)
    person.wait_until(lambda: shares)
    person.click(sheet.cancel_button)
    person.wait_until(lambda: not any(each.name == "laran-job" for each in threading.enumerate()))
    assert max(shares) < 0.5
    assert (person.dialog, own_motifs()) == (None, [])
