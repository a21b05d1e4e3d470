"""Where exported files go."""

from collections.abc import Sequence
from pathlib import Path

from PyQt5.QtCore import QStandardPaths, Qt
from PyQt5.QtWidgets import QMessageBox, QWidget

from patterns.language import _, ngettext


def usual_folder(last_used: str) -> Path:
    pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    found = (Path(each) for each in (last_used, pictures) if each and Path(each).is_dir())
    return next(found, Path.home())


def may_replace(parent: QWidget, paths: Sequence[Path]) -> bool:
    """Asks, if any of them exists."""
    existing = [path for path in paths if path.exists()]
    if not existing:
        return True
    question = ngettext(
        "“{name}” already exists. Replace it?",
        "{count} files such as “{name}” already exist. Replace them?",
        len(existing),
    ).format(name=existing[0].name, count=len(existing))
    box = QMessageBox(QMessageBox.Question, _("Export"), question, QMessageBox.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    replace_button = box.addButton(_("Replace"), QMessageBox.DestructiveRole)
    box.setDefaultButton(QMessageBox.Cancel)
    box.exec()
    return box.clickedButton() is replace_button
