"""Where exported files go."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

from PyQt5.QtCore import QStandardPaths
from PyQt5.QtWidgets import QLineEdit, QPushButton, QWidget

from app.folders import first_reachable
from app.gui.dialogs.messages import warn
from app.gui.state.exports import is_being_exported
from app.gui.state.preferences import preferences
from patterns.system.language import _, ngettext
from patterns.system.presence import exists


def usual_folder() -> Path:
    """Return the folder of the last export, or else the person's pictures or home folder."""
    pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    return first_reachable(str(preferences().value("export/folder", "")), pictures)


def remember_folder(folder: Path) -> None:
    preferences().setValue("export/folder", str(folder))


def text_of(field: QLineEdit) -> str:
    """Return a typed path, without the quotes that Windows puts round a copied one."""
    return field.text().strip().strip('"')


def before_replacing(parent: QWidget, paths: Sequence[Path], go_on: Callable[[], object]) -> None:
    """Call `go_on`, asking first if any of the files exists or is still being exported."""
    existing = [path for path in paths if is_being_exported(path) or exists(path)]
    if not existing:
        go_on()
        return
    question = ngettext(
        "“{name}” already exists. Replace it?",
        "{count} files such as “{name}” already exist. Replace them?",
        len(existing),
    ).format(name=existing[0].name, count=len(existing))
    box = warn(parent, question, {_("Replace"): go_on, _("Cancel"): None})
    # The Enter that asked for the export may come twice.
    box.setDefaultButton(cast(QPushButton, box.escapeButton()))
