"""The sheet's thumbnails, each with its name, its part and its casts."""

from collections.abc import Callable, Sequence

from PyQt5.QtCore import QModelIndex, QRect, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QFontMetrics, QImage, QKeyEvent, QPainter, QPen
from PyQt5.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.theme import GIVEN, INK, MUTED, PAPER, PREDICTED, RULE, SURROUND, scaled_font
from app.gui.widgets.controls import as_tip
from app.own_library.sorting import CASTS, Entry
from patterns.genes import GENE_NAMED
from patterns.importing.proof import proof
from patterns.modules import CREATURES
from patterns.motif import Motif
from patterns.system.language import _
from patterns.tags import Tag

WIDTH, PICTURE, MARGIN = 111, 72, 3


def picture_of(motif: Motif) -> QImage:
    """Return a thumbnail, at twice its size. It may be called on any thread."""
    left, bottom, right, top = motif.shape.bounds
    longer_side = min(WIDTH - 4 * MARGIN, PICTURE * max(1, (right - left) / max(top - bottom, 1)))
    drawn = proof(motif.shape, round(2 * longer_side))
    return QImage(drawn.tobytes(), *drawn.size, drawn.width, QImage.Format_Grayscale8).copy()


def cast_title(cast: Tag) -> str:
    return GENE_NAMED["cast"].option_titles[str(cast.name).lower()].local


def captions(entry: Entry) -> tuple[str, str, str]:
    """Return its name, its part and its casts."""
    if entry.is_left_out:
        return entry.own.name, _("Left out"), ""
    casts = [cast_title(cast) for cast in CASTS if cast in entry.tags]
    part = entry.own.module.title.local + " ?" * entry.is_guess
    if Tag.ANIMAL in entry.tags and entry.own.module not in CREATURES:
        part = _("{part}, animal").format(part=part)
    return entry.own.name, part, _("Every cast") if len(casts) == len(CASTS) else "·".join(casts)


class Tiles(QListWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.pictures: list[QImage] = []
        self.setAccessibleName(_("Drawings"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setSelectionRectVisible(True)
        self.setUniformItemSizes(True)
        self.setSpacing(2)
        self.setStyleSheet(f"QListWidget {{ background: {SURROUND}; border: none }}")
        self.setItemDelegate(_Painter(self))
        self.itemSelectionChanged.connect(self.changed)

    @property
    def selected(self) -> list[Entry]:
        return [self.entries[index.row()] for index in self.selectedIndexes()]

    def show_entries(self, pictured: Sequence[tuple[Entry, QImage]]) -> None:
        for row, (entry, picture) in enumerate(pictured):
            self.entries.append(entry)
            self.pictures.append(picture)
            self.addItem("")
            self._describe(row)
        self.changed.emit()

    def change_selected(self, change: Callable[[Entry], Entry]) -> None:
        for row in [index.row() for index in self.selectedIndexes()]:
            self.entries[row] = change(self.entries[row])
            self._describe(row)
        self.changed.emit()

    def leave_out_selected(self) -> None:
        self.change_selected(Entry.left_out)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.leave_out_selected()
        else:
            super().keyPressEvent(event)

    def _describe(self, row: int) -> None:
        words = ", ".join(filter(None, captions(self.entries[row])))
        item = self.item(row)
        assert item
        item.setText(words)
        item.setToolTip(as_tip(words))


class _Painter(QStyledItemDelegate):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles
        self._fonts = scaled_font(0.85), scaled_font(0.85, bold=True), scaled_font(0.75)
        self._line = QFontMetrics(self._fonts[1]).height()

    def sizeHint(self, _option: QStyleOptionViewItem, _index: QModelIndex) -> QSize:
        return QSize(WIDTH, PICTURE + 3 * self._line + 4 * MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        entry, picture = self._tiles.entries[index.row()], self._tiles.pictures[index.row()]
        box, is_selected = option.rect, bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setPen(QPen(QColor(GIVEN), 3) if is_selected else QPen(QColor(RULE)))
        painter.setBrush(QColor(PAPER))
        painter.drawRect(box.adjusted(1, 1, -2, -2))
        place = QRect(0, 0, picture.width() // 2, picture.height() // 2)
        place.moveCenter(QRect(box.x(), box.y() + 2 * MARGIN, box.width(), PICTURE).center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(0.2 if entry.is_left_out else 1)
        painter.drawImage(place, picture)
        painter.setOpacity(1)
        line = QRect(box.x(), box.y() + PICTURE + 2 * MARGIN + 1, box.width(), self._line)
        colours = INK, MUTED if entry.is_left_out else PREDICTED if entry.is_guess else GIVEN, MUTED
        for text, font, colour in zip(captions(entry), self._fonts, colours, strict=True):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            fitted = QFontMetrics(font).elidedText(text, Qt.ElideRight, WIDTH - 3 * MARGIN)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, fitted)
            line.translate(0, self._line)
        painter.restore()
