import pytest
from PIL import Image
from pypdf import PdfReader
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QInputMethodEvent
from PyQt5.QtWidgets import QApplication, QMessageBox

from app.gui.dialogs.export.dialog import PREFERENCE, ExportDialog
from app.gui.dialogs.export.form import OrderForm
from app.gui.state.preferences import preferences
from app.gui.state.work import stop_all_jobs
from patterns.design import Design
from patterns.export.order import Format, Order
from patterns.export.presets import PRESETS
from patterns.export.size import Size
from patterns.finish import DYES, Finish
from patterns.layouts import Layout, layout_named
from patterns.piece import Piece
from patterns.products import PRODUCTS
from patterns.system.progress import unwatched
from tests.platforms import MARKUP

CODE, OTHER = "021000012010", "133102300012"
PLAIN = Finish()


@pytest.fixture
def opened(qtbot):
    dialogs = []

    def open_dialog(codes=(CODE,), finish=PLAIN, layout="square"):
        dialog = ExportDialog(
            [Piece(Design.from_code(code), layout_named(layout)) for code in codes], finish
        )
        qtbot.addWidget(dialog)
        dialogs.append(dialog)
        dialog.open()
        return dialog

    yield open_dialog
    stop_all_jobs()


@pytest.fixture
def fill(qtbot):
    def type_into(field, text):
        field.selectAll()
        # As an input method sends it: Qt's test keys are Latin only.
        typed = QInputMethodEvent()
        typed.setCommitString(str(text))
        QApplication.sendEvent(field, typed)

    return type_into


@pytest.fixture
def pick(qtbot):
    def choose(box, start):
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(start, Qt.MatchStartsWith), 0))
        qtbot.keyClick(box.view(), Qt.Key_Return)

    return choose


def test_enter_orders_a_png_of_the_size_shown(qtbot, opened, fill, tmp_path):
    dialog = opened()
    fill(dialog.form.width_cm, "2.54")
    fill(dialog.destination, tmp_path / "scarf v1.2")
    assert "300 × 300 px, 2.5 × 2.5 cm" in dialog.summary.text()
    qtbot.waitUntil(lambda: "fine lines" in dialog.warning.text(), timeout=60_000)
    assert not dialog.preview.pixmap().isNull()
    qtbot.keyClick(dialog.destination, Qt.Key_Return)
    assert dialog.job(unwatched) == [tmp_path / "scarf v1.2.png"]
    assert Image.open(tmp_path / "scarf v1.2.png").size == (300, 300)


def test_a_preset_fills_the_fields_until_one_is_changed(opened, fill, pick):
    dialog = opened()
    pick(dialog.form.preset, "Spoonflower")
    assert dialog.form.order().layout.name == "repeat"
    assert dialog.summary.text() == "2,700 × 2,700 px, 45.7 × 45.7 cm at 150 dpi"
    assert dialog.form.preset.currentText() == "Spoonflower tile"
    fill(dialog.form.width_px, 1500)
    assert (dialog.form.width_cm.text(), dialog.form.preset.currentText()) == ("25.4 cm", "Custom")


def test_any_shape_can_be_ordered(qtbot, opened, fill, pick):
    dialog = opened([f"{CODE}-700"], layout="2x1")
    form = dialog.form
    fill(form.width_cm, 100)
    assert form.sides.height_cm.text() == "50 cm"
    fill(form.sides.height_cm, 70)
    fill(form.width_cm, 180)
    assert form.order().layout == layout_named("18x7") and "180x70cm" in dialog.destination.text()
    fill(form.width_px, "1000x200")
    assert "four times" in dialog.warning.text() and not dialog.export_button.isEnabled()
    pick(form.cloth_layout, "Repeat")
    fill(form.across, 3)
    assert dialog.summary.text().startswith("3,000 × 1,000 px")
    pick(form.cloth_layout, "Round")
    qtbot.waitUntil(lambda: "“Drum”" in dialog.warning.text(), timeout=60_000)


@pytest.mark.parametrize("name", PRESETS)
def test_the_dialog_orders_a_preset_as_the_command_does(opened, pick, name):
    form = opened().form
    pick(form.preset, PRESETS[name].label)
    assert form.order() == PRESETS[name].applied(Order(Size(1)))
    assert form.preset.currentData() == name


@pytest.mark.parametrize(
    ("layout", "preset", "ending"),
    [
        ("square", "Scarf", "-scarf.png"),
        ("square", "Runner", "-runner.png"),
        ("half-drop", "Yardage", "-yardage-half-drop.png"),
        ("round", "Screen", "-round.png"),
        ("round small", "Screen", "-round-small.png"),
    ],
)
def test_the_suggested_name_says_what_is_made(opened, pick, layout, preset, ending):
    dialog = opened(layout=layout)
    pick(dialog.form.preset, preset)
    assert dialog.destination.text().endswith(CODE + ending)


@pytest.mark.parametrize("name", ["stole", "tote", "fan", "coaster"])
def test_a_design_that_was_rated_as_a_product_is_offered_at_its_size(opened, name):
    assert opened(layout=PRESETS[name].layout.text).form.preset.currentData() == name


@pytest.mark.parametrize("kept", ["repeat", "half-drop", "runner"])
def test_a_product_is_cut_from_a_repeat_unless_it_is_to_be_framed(opened, pick, kept):
    form = opened(layout=kept).form
    assert not form.framed.isVisible()
    for name, product in PRODUCTS.items():
        pick(form.preset, product.label)
        assert form.order().layout == product.layout_for(Layout(kept))
        assert form.preset.currentData() == name
        assert form.framed.isVisible() != product.layout.wraps_x
    pick(form.preset, "Scarf")
    QApplication.processEvents()
    assert form.width() <= form.parentWidget().parentWidget().width(), "the form is clipped"
    form.framed.click()
    assert form.order() == PRESETS["scarf"].applied(Order(Size(1)))


def test_a_cut_outlasts_a_change_of_size_but_not_of_layout(opened, pick, fill):
    dialog = opened(layout="repeat")
    form = dialog.form
    pick(form.preset, "Scarf")
    assert dialog.destination.text().endswith(f"{CODE}-scarf-repeat.png")
    fill(form.width_cm, "80x60")
    assert dialog.destination.text().endswith(f"{CODE}-80x60cm-repeat.png")
    pick(form.cloth_layout, "Half")
    assert form.order().layout == Layout("half-drop") and not form.framed.isVisible()


@pytest.mark.parametrize("step", [1, -1])
def test_of_several_designs_only_the_repeats_are_cut(qtbot, pick, step):
    kept = [Layout(name) for name in ("square", "round", "repeat")][::step]
    form = OrderForm(Order(Size(450), layout=kept[0]), kept)
    qtbot.addWidget(form)
    form.show()
    assert [form.order_for(each).layout for each in kept] == kept
    pick(form.preset, "Scarf")
    made = [Layout(), Layout(), PRODUCTS["scarf"].layout_for(Layout("repeat"))][::step]
    assert [form.order_for(each).layout for each in kept] == made and form.framed.isVisible()


def test_a_mistyped_colour_stops_the_export_until_it_is_corrected(qtbot, opened, fill, tmp_path):
    dialog = opened()
    fill(dialog.destination, tmp_path / "a.png")
    dialog.form.finish.colour_buttons["dark"].click()
    fill(field := dialog.form.finish.editor.value, "19-4052")
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    assert dialog.isVisible() and "19-4052" in dialog.warning.text()
    fill(field, "0f4c81")
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    assert dialog.paths == [tmp_path / "a.png"]
    assert dialog.form.order().finish.palette.dark == "#0f4c81"


def test_a_path_in_quotes_sets_the_format(qtbot, opened, fill, tmp_path):
    dialog = opened()
    fill(dialog.form.width_px, 40)
    fill(dialog.destination, f'"{tmp_path / "a.jpg"}"')
    qtbot.keyClick(dialog.destination, Qt.Key_Return)
    assert dialog.job(unwatched) == [tmp_path / "a.jpg"]


def test_lengths_are_read_as_typed_or_refused(opened, fill):
    dialog = opened()
    form = dialog.form
    for text, width_mm in {"9,5": 95, "1.5m": 1500, "18in": 457.2, "９０": 900}.items():
        fill(form.width_cm, text)
        assert form.order().size.width_mm == width_mm
    fill(form.bleed_mm, "2。5")
    assert form.order().size.bleed_mm == 2.5 and dialog.export_button.isEnabled()
    fill(form.width_cm, "1,500")
    assert "1500 or 1.5" in dialog.warning.text() and not dialog.export_button.isEnabled()


@pytest.mark.parametrize("name", ["across", "dpi", "bleed_mm"])
def test_a_refused_entry_stays_in_its_field_beside_the_warning(qtbot, opened, fill, name):
    dialog = opened(layout="repeat")
    fill(field := getattr(dialog.form, name), "30x2")
    qtbot.keyClick(field, Qt.Key_Return)
    assert field.text() == "30x2" and "30x2" in dialog.warning.text()


def test_size_folder_and_format_are_remembered_and_the_look_is_the_windows(
    qtbot, opened, fill, pick, tmp_path
):
    first = opened()
    pick(first.form.preset, "Scarf")
    pick(first.form.cloth_layout, "Runner")
    pick(first.form.finish.dyes, "Madder")
    first.form.textured.click()
    assert first.destination.text().endswith(f"{CODE}-runner-madder.png")
    assert first.form.order().size.bleed_mm == 0
    fill(first.destination, tmp_path / "a.tif")
    qtbot.mouseClick(first.export_button, Qt.LeftButton)

    sheet = opened()
    pick(sheet.form.kind, "Design sheet")
    qtbot.mouseClick(sheet.export_button, Qt.LeftButton)
    assert not sheet.isVisible()

    again = opened([OTHER])
    assert again.form.order() == Order(Size(900, bleed_mm=15), Format.TIFF)
    assert again.destination.text() == str(tmp_path / f"{OTHER}-scarf.tiff")
    yam = Finish(DYES["yam"].palette)
    assert opened(finish=yam, layout="repeat").form.order() == Order(
        Size(900), Format.TIFF, Layout("repeat"), yam
    )


def test_damaged_preferences_are_ignored(opened):
    preferences().setValue(PREFERENCE, '{"size": {"width": -1}}')
    assert opened().export_button.isEnabled()


def test_a_size_past_the_limit_or_a_missing_folder_keeps_the_dialog_open(
    qtbot, opened, fill, tmp_path
):
    dialog = opened()
    fill(dialog.form.width_px, 40_000)
    assert "32,000" in dialog.warning.text() and not dialog.export_button.isEnabled()
    fill(dialog.form.width_px, 100)
    fill(dialog.destination, tmp_path / f"{MARKUP}nowhere" / "a.png")
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    assert dialog.isVisible() and f"{MARKUP}nowhere” does not exist" in dialog.warning.text()
    assert dialog.warning.textFormat() == Qt.PlainText


@pytest.mark.parametrize(("answer", "stays_open"), [("Cancel", True), ("Replace", False)])
def test_replacing_a_file_needs_a_yes(qtbot, opened, fill, tmp_path, answer, stays_open):
    (tmp_path / "a.png").write_bytes(b"earlier")
    dialog = opened()
    fill(dialog.destination, tmp_path / "a")
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    box = dialog.findChild(QMessageBox)
    assert box.defaultButton().text() == "Cancel"
    qtbot.mouseClick(next(each for each in box.buttons() if answer == each.text()), Qt.LeftButton)
    assert dialog.isVisible() == stays_open


def test_several_wax_drawings_go_into_a_folder(qtbot, opened, fill, pick, tmp_path):
    dialog = opened([CODE, OTHER])
    pick(dialog.form.kind, "Wax")
    pick(dialog.form.paper, "A3")
    assert dialog.form.outline.isVisible() and not dialog.form.dpi.isVisible()
    fill(dialog.form.width_cm, 25)
    fill(dialog.destination, tmp_path)
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    paths = dialog.job(unwatched)
    assert paths == [tmp_path / f"{code}-wax.pdf" for code in (CODE, OTHER)]
    assert len(PdfReader(paths[1]).pages) == 2


@pytest.mark.parametrize("layout", ["round", "repeat", "half-drop", "runner"])
@pytest.mark.parametrize("field", ["width_cm", "width_px"])
def test_a_height_that_the_layout_cannot_have_is_not_dropped(opened, fill, pick, layout, field):
    dialog = opened(layout=layout)
    width = getattr(dialog.form, field)
    fill(width, "60x40")
    width.editingFinished.emit()
    assert "width alone" in dialog.warning.text() and not dialog.export_button.isEnabled()
    pick(dialog.form.cloth_layout, "Square")
    assert dialog.form.order().layout.aspect == 1.5
