from PIL import Image
from PyQt5.QtCore import Qt

from app.gui.export_dialog import ExportDialog
from patterns.design import Design
from patterns.finish import Finish
from patterns.progress import unwatched


def test_the_dialog_orders_a_png_of_the_size_that_it_shows(qtbot, tmp_path):
    dialog = ExportDialog([Design.from_code("021000012010")], Finish(), "square")
    qtbot.addWidget(dialog)
    for field, text in ((dialog.width_cm, "2.54"), (dialog.destination, str(tmp_path / "scarf"))):
        field.selectAll()
        qtbot.keyClicks(field, text)
    assert "300 × 300" in dialog.summary.text()
    qtbot.mouseClick(dialog.export_button, Qt.LeftButton)
    assert dialog.job(unwatched) == [tmp_path / "scarf.png"]
    assert Image.open(tmp_path / "scarf.png").size == (300, 300)
