"""Rows of small cloths: the favourites, or the other versions of a design."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.state.desk import Desk
from app.gui.widgets.controls import Button, discard, flush, label
from patterns.piece import Piece
from patterns.system.language import _

SIDE = 56
FEW_VERSIONS = 8


class Tray(QWidget):
    picked = pyqtSignal(Piece)

    def __init__(self, desk: Desk, columns: int, side: int = SIDE) -> None:
        super().__init__()
        self._desk, self._columns, self._side = desk, columns, side
        self._pieces: Sequence[Piece] = ()
        self.thumbnails: list[Thumbnail] = []
        self._grid = flush(QGridLayout(self), spacing=2)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def show_pieces(self, pieces: Sequence[Piece], checked: Collection[Piece]) -> None:
        self._pieces = pieces
        while len(self.thumbnails) > len(pieces):
            discard(self.thumbnails.pop())
        for index in range(len(self.thumbnails), len(pieces)):
            thumbnail = Thumbnail(self._desk.render_queue, self._side)
            thumbnail.setCheckable(True)
            thumbnail.clicked.connect(partial(self._pick, index))
            self._grid.addWidget(thumbnail, *divmod(index, self._columns))
            self.thumbnails.append(thumbnail)
        for thumbnail, piece in zip(self.thumbnails, pieces, strict=True):
            look = self._desk.look(piece, small=True)
            thumbnail.setChecked(piece in checked)
            if look != thumbnail.cloth.look:
                thumbnail.cloth.show_look(look)
                thumbnail.setAccessibleName(_("Design {number}").format(number=look.design.code))
                thumbnail.setToolTip(look.design.code)

    def _pick(self, index: int) -> None:
        self.picked.emit(self._pieces[index])


class TraySection(QWidget):
    """A tray under a title, which takes no room while it is empty."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        on_click: Callable[[Piece], None],
        *buttons: QWidget,
        columns: int = 4,
        side: int = SIDE,
    ) -> None:
        super().__init__()
        self._desk = desk
        self.tray = Tray(desk, columns, side)
        self.tray.picked.connect(on_click)
        header = QHBoxLayout()
        header.setSpacing(0)
        header.addWidget(label(title, bold=True), stretch=1)
        for button in buttons:
            header.addWidget(button)
        column = flush(QVBoxLayout(self), spacing=2)
        column.addLayout(header)
        column.addWidget(self.tray)

    def show_pieces(self, pieces: Sequence[Piece]) -> None:
        desk = self._desk
        self.setVisible(bool(pieces))
        self.tray.show_pieces(pieces, checked=[desk.piece] if desk.page.shows_one_cloth else [])


class Versions(TraySection):
    """The other versions of the design in hand. A click takes one in hand."""

    def __init__(self, desk: Desk, columns: int = 4, side: int = SIDE) -> None:
        super().__init__(desk, _("Other versions"), desk.take_in_hand, columns=columns, side=side)
        self.show_all = Button(_("Show all"), "quiet")
        self.show_all.setCheckable(True)
        self.show_all.toggled.connect(self.refresh)
        self.layout().addWidget(self.show_all)
        self.setToolTip(_("Click one to make it your design."))

    def refresh(self) -> None:
        most = None if self.show_all.isChecked() else FEW_VERSIONS
        versions = self._desk.session.versions(most and most + 1)
        self.show_all.setVisible(len(versions) > FEW_VERSIONS)
        self.show_pieces(versions[:most])
