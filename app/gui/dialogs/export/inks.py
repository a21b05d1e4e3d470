"""Fields for the designer's own references to inks, which are remembered by colour."""

from collections.abc import Iterable

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QColor, QIcon, QPixmap
from PyQt5.QtWidgets import QGridLayout, QLineEdit, QWidget

from app.gui.state.preferences import preferences
from app.gui.widgets.controls import discard, flush
from patterns.finish import (
    LONGEST_REFERENCE,
    InkReferences,
    Palette,
    reference_of,
    with_references,
)
from patterns.system.language import _

SWATCH_PX = 16


def with_remembered(inks: InkReferences) -> InkReferences:
    """Return `inks`, and the remembered reference of any other colour."""
    settings = preferences()
    settings.beginGroup("inks")
    remembered = {f"#{key}": str(settings.value(key)) for key in sorted(settings.childKeys())}
    return tuple((remembered | dict(inks)).items())


class InkFields(QWidget):
    """A field for each colour of some palettes."""

    edited = pyqtSignal()

    def __init__(self, inks: InkReferences, columns: int) -> None:
        super().__init__()
        self.inks, self._columns = inks, columns
        self.fields: dict[str, QLineEdit] = {}
        self._grid = flush(QGridLayout(self))

    def show_palettes(self, palettes: Iterable[Palette]) -> None:
        roles = {
            colour.lower(): role
            for each in palettes
            for colour, role in (
                (each.dark, _("Dye")),
                (each.pale, _("Pale dip")),
                (each.cloth, _("Cloth")),
            )
        }
        if list(roles) == list(self.fields):
            return
        while self.fields:
            discard(self.fields.popitem()[1])
        for index, (colour, role) in enumerate(roles.items()):
            field = self.fields[colour] = QLineEdit(reference_of(colour, self.inks))
            field.setMaxLength(LONGEST_REFERENCE)
            field.setPlaceholderText(role)
            field.setAccessibleName(f"{role} {colour}")
            field.setToolTip(_("Your own name for this ink, such as 19-4052 TCX"))
            swatch = QPixmap(SWATCH_PX, SWATCH_PX)
            swatch.fill(QColor(colour))
            field.addAction(QIcon(swatch), QLineEdit.ActionPosition.LeadingPosition)
            field.textEdited.connect(self._take)
            self._grid.addWidget(field, *divmod(index, self._columns))

    def remember(self) -> None:
        settings = preferences()
        for colour in self.fields:
            if reference := reference_of(colour, self.inks):
                settings.setValue(f"inks/{colour[1:]}", reference)
            else:
                settings.remove(f"inks/{colour[1:]}")

    def _take(self) -> None:
        typed = {colour: field.text() for colour, field in self.fields.items()}
        self.inks = with_references(self.inks, typed)
        self.edited.emit()
