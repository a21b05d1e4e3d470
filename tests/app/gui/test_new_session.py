"""The New Session and import dialogs, driven by clicks, keys and drops."""

import threading
from dataclasses import asdict

import pytest
from PyQt5.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PyQt5.QtGui import QDragEnterEvent, QDropEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QWidget

from app.gui.dialogs.importing.dialog import import_drawings
from app.gui.dialogs.importing.sources import dropped_drawings
from app.gui.dialogs.new_session.dialog import SIZE, NewSessionDialog
from app.gui.state.work import stop_all_jobs
from app.own_motifs import OwnMotif, add_own_motifs, own_motifs
from app.session import Session
from patterns.genes import GENES
from patterns.kit import Kit
from patterns.layouts import LAYOUTS
from patterns.library import built_in_keys, usual_keys
from patterns.modules import MODULES
from surrogate.methods import DEFAULT_METHOD, METHODS, make_method
from tests.patterns.importing.samples import ONE_FISH, fish_motif

CENTRE, RING = MODULES[:2]
PATIENCE_MS = 60_000
ALL_BUT_THE_HORSESHOE = tuple(
    tuple(key for key in usual_keys(gene) if key != "border-3") for gene in GENES
)


@pytest.fixture
def opened(qtbot, themed):
    threads, dialogs = set(threading.enumerate()), []

    def open_dialog():
        dialogs.append(dialog := NewSessionDialog())
        dialog.resize(SIZE)
        dialog.open()
        return activated(qtbot, dialog)

    yield open_dialog
    for dialog in dialogs:
        for child in (*dialog.findChildren(QDialog), dialog):
            child.close()
        dialog.deleteLater()
    stop_all_jobs()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert set(threading.enumerate()) <= threads


def activated(qtbot, dialog):
    dialog.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog, timeout=PATIENCE_MS)
    return dialog


def click(widget):
    QTest.mouseClick(widget, Qt.LeftButton, pos=QPoint(8, widget.height() // 2))


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)


def retype(field, text):
    field.setFocus()
    QTest.keyClick(field, Qt.Key_A, Qt.ControlModifier)
    QTest.keyClicks(field, text)


def files(*paths):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return dropped


def drop(dialog, target, dropped):
    place = target.mapTo(dialog, target.rect().center())
    how = Qt.CopyAction, dropped, Qt.LeftButton, Qt.NoModifier
    QApplication.sendEvent(dialog, QDragEnterEvent(place, *how))
    QApplication.sendEvent(dialog, QDropEvent(QPointF(place), *how))


def wait_for_preview(qtbot, dialog):
    qtbot.waitUntil(
        lambda: dialog.add_button.isEnabled() and not dialog.cloth.painting.busy,
        timeout=PATIENCE_MS,
    )
    return dialog.cloth.pixmap().toImage()


def test_one_key_starts_the_default_session(opened):
    dialog = opened()
    press(Qt.Key_Return)
    assert dialog.result() == QDialog.Accepted
    session = Session.create(None, **dialog.choices())
    assert dialog.choices()["kit"] == Kit.varied(session.seed)
    assert (session.method_name, session.layout) == (DEFAULT_METHOD, "square")


def test_the_papers_space_is_one_click_away(opened):
    dialog = opened()
    click(dialog.paper)
    assert dialog.choices()["kit"] == Kit.drawn(dialog.choices()["seed"])


def test_the_style_is_limited_and_a_creature_left_out_as_motifs_are_ticked(opened):
    dialog = opened()
    tones, birds = dialog.picker.shelves[13], dialog.picker.shelves[4]
    for tile in tones.tiles[1:]:
        click(tile)
    ticked = birds.ticked
    for tile in birds.tiles:
        if tile.key in ("plain", "flower-0"):
            click(tile)
    for tile in ticked:
        click(tile)
    session = Session.create(None, **dialog.choices())
    designs = [session.design(genome) for genome in session.current.genomes]
    assert {design.style.tone for design in designs} == {"dark"}
    assert {design.keys[4] for design in designs} == {"plain", "flower-0"}
    assert not session.kit.widens


def test_a_module_has_from_one_motif_to_all(opened):
    dialog = opened()
    centre, ring = dialog.picker.shelves[0], dialog.picker.shelves[1]
    ticked = centre.ticked
    for tile in ticked:
        click(tile)
    click(ring.ticked[0])
    click(ring.all_box)
    kit = dialog.choices()["kit"]
    assert kit.choices[:2] == ((ticked[-1].key,), built_in_keys(RING))
    click(dialog.all_button)
    assert dialog.choices()["kit"].choices == ALL_BUT_THE_HORSESHOE
    click(dialog.shuffle_button)
    assert dialog.choices()["kit"] == Kit.varied(int(dialog.advanced.seed.text()))


def test_the_keyboard_reaches_every_shelf_and_shows_what_a_motif_means(opened, qtbot):
    dialog = opened()
    stops = []
    while not stops or stops[-1] is not dialog.start_button:
        press(Qt.Key_Tab)
        stops.append(QApplication.focusWidget())
    shelves = dialog.picker.shelves.values()
    expected = [stop for shelf in shelves for stop in (shelf.all_box, shelf.tiles[0])]
    assert [stop for stop in stops if dialog.picker.isAncestorOf(stop)] == expected
    assert dialog.shape.shapes in stops

    dialog.picker.shelves[0].tiles[0].setFocus()
    tile = dialog.picker.shelves[1].tiles[2]
    was_ticked = tile.isChecked()
    press(Qt.Key_Right, Qt.Key_Down, Qt.Key_Right, Qt.Key_Space)
    assert (tile.key in dialog.choices()["kit"].choices[1]) != was_ticked
    assert dialog.motif_note.text() == tile.option.note
    qtbot.waitUntil(lambda: bool(tile.picture and dialog.sample.pixmap()), timeout=PATIENCE_MS)


def test_it_fits_a_small_screen_and_names_its_controls(opened, qtbot):
    dialog = opened()
    qtbot.waitUntil(lambda: not dialog.picker.painting.busy, timeout=PATIENCE_MS)
    assert dialog.minimumSizeHint().width() <= 1366
    assert dialog.minimumSizeHint().height() <= 680
    for widget in dialog.findChildren(QWidget):
        is_inner = isinstance(widget, QLineEdit) or widget.focusProxy() or widget.window() != dialog
        if widget.focusPolicy() & Qt.ClickFocus and not is_inner:
            has_text = isinstance(widget, QAbstractButton) and widget.text()
            assert widget.accessibleName() or has_text, widget


def test_every_method_offers_its_own_settings(opened):
    dialog = opened()
    dialog.tabs.setCurrentWidget(dialog.advanced)
    dialog.advanced.methods.setFocus()
    press(Qt.Key_Home)
    for name in METHODS:
        choices = dialog.choices()
        assert choices["method"] == name
        assert choices["settings"] == asdict(make_method(name, {}).settings)
        press(Qt.Key_Down)


def test_advanced_choices_reach_the_session(opened):
    dialog = opened()
    click(dialog.all_button)
    dialog.shape.shapes.setFocus()
    press(Qt.Key_Down)
    dialog.tabs.setCurrentWidget(dialog.advanced)
    retype(dialog.advanced.seed, "7x")
    retype(dialog.advanced.editors["population"], "6")
    retype(dialog.advanced.editors["threshold"], "0,025")
    press(Qt.Key_Return)
    session = Session.create(None, **dialog.choices())
    assert (session.seed, session.layout) == (7, list(LAYOUTS)[1])
    assert (len(session.current.genomes), session.settings["threshold"]) == (6, 0.025)
    assert session.kit.choices == ALL_BUT_THE_HORSESHOE


@pytest.mark.parametrize("typed", ["6.5", "many", "9000"])
def test_a_setting_that_cannot_be_used_is_refused_in_words(opened, typed):
    dialog = opened()
    dialog.tabs.setCurrentWidget(dialog.advanced)
    retype(dialog.advanced.editors["population"], typed)
    press(Qt.Key_Return)
    assert dialog.isVisible()
    assert "“" in QApplication.activeModalWidget().text()


def test_a_drawing_dropped_on_a_shelf_is_adjusted_added_and_used(opened, qtbot, tmp_path):
    dialog = opened()
    dialog.picker.ensureWidgetVisible(dialog.picker.shelves[1])
    drop(dialog, dialog.picker.shelves[1].tiles[0], files(ONE_FISH / "plain.svg"))
    importing = activated(qtbot, QApplication.activeModalWidget())
    assert not importing.add_button.isEnabled()
    pictures = [wait_for_preview(qtbot, importing)]
    for control in (importing.form.turn_button, importing.form.invert):
        click(control)
        pictures.append(wait_for_preview(qtbot, importing))
    assert pictures[0] != pictures[1] != pictures[2]
    retype(importing.form.name, "<b>R&D")
    press(Qt.Key_Return)

    (own,) = own_motifs()
    left, bottom, right, top = own.motif.shape.bounds
    assert (own.module, own.name) == (RING, "<b>R&D")
    assert top - bottom > right - left
    assert len(own.motif.shape.lengths) == 4
    activated(qtbot, dialog)
    assert dialog.motif_name.text() == "Band round the sun: <b>R&D"
    assert dialog.motif_name.textFormat() == Qt.PlainText
    with Session.create(tmp_path / "own.laran", **dialog.choices()) as session:
        assert session.kit.choices[1][4:] == (own.motif.key,)


def test_a_bad_file_is_explained_and_can_be_skipped(opened, qtbot, tmp_path):
    paths = [tmp_path / "gone.png", ONE_FISH / "plain.svg"]
    importing = import_drawings(opened(), paths)
    qtbot.waitUntil(importing.problem.isVisible, timeout=PATIENCE_MS)
    assert "“gone.png”" in importing.problem.text()
    assert not importing.add_button.isEnabled()
    click(importing.skip_button)
    assert (importing.form.name.text(), importing.problem.isVisible()) == ("plain", False)
    click(importing.cancel_button)
    stop_all_jobs()
    assert own_motifs() == []


def test_choosing_no_file_closes_the_import(opened):
    dialog = opened()
    click(dialog.picker.shelves[0].add_tile)
    chooser = QApplication.activeModalWidget()
    assert isinstance(chooser, QFileDialog)
    QTest.keyClick(chooser, Qt.Key_Escape)
    assert QApplication.activeModalWidget() is dialog


def test_an_own_motif_is_removed_after_a_question(opened, qtbot):
    add_own_motifs([OwnMotif(CENTRE, fish_motif()).named("carp")])
    dialog = opened()
    shelf = dialog.picker.shelves[0]
    drawn, tile = dialog.choices()["kit"], shelf.tiles[-1]
    for each in (tile, *shelf.ticked):
        click(each)
    assert dialog.choices()["kit"].choices[0] == (tile.key,)
    click(tile.remove_button)
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key_Escape)
    assert len(own_motifs()) == 1
    QTest.keyClick(tile, Qt.Key_Delete)
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key_Return)
    assert own_motifs() == []
    assert dialog.choices()["kit"].choices == drawn.choices


def test_sessions_and_web_addresses_are_not_drawings(qapp, tmp_path):
    dropped = files(tmp_path / "scarf.LARAN", tmp_path / "fish.pdf")
    dropped.setUrls([*dropped.urls(), QUrl("http://localhost/fish.svg")])
    assert dropped_drawings(dropped) == [tmp_path / "fish.pdf"]
