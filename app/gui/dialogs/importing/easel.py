"""The import dialog's left-hand side: the drawing, and the tools that choose what is traced."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PyQt5.QtCore import QSignalBlocker, pyqtSignal
from PyQt5.QtWidgets import QComboBox, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from app.gui.dialogs.importing.views import PictureView, PiecesView
from app.gui.widgets.controls import Button, flush, label
from patterns.importing.adjustments import UNFRAMED, Box, Corners, Framing, Pick, as_corners
from patterns.system.language import _

if TYPE_CHECKING:
    from patterns.importing.outline import Readings

PIECES, CROP, CORNERS = range(3)


class Easel(QWidget):
    reframed = pyqtSignal()
    picked = pyqtSignal()

    def __init__(self, side: int) -> None:
        super().__init__()
        self.framing = UNFRAMED
        self.picks: tuple[Pick, ...] = ()
        self.tools = QTabBar()
        self.tools.setAccessibleName(_("Tool"))
        self.tools.setDrawBase(False)
        self.tools.setUsesScrollButtons(False)
        for name in _("Pieces"), _("Crop"), _("Page"):
            self.tools.addTab(name)
        self.reset_button = Button(_("Reset"))
        self.reset_button.setAutoDefault(False)
        self.keep_all_button = Button(_("Keep All"))
        self.keep_all_button.setAutoDefault(False)
        self.pieces, self.picture = PiecesView(), PictureView()
        self._views = QStackedWidget()
        self._views.setFixedSize(side, side)
        self._views.addWidget(self.pieces)
        self._views.addWidget(self.picture)
        self._hint = label(look="muted", scale=0.9)
        self.shapes = QComboBox()
        self.shapes.setAccessibleName(_("Shape of the page"))
        for name, proportion in (
            (_("Judge its shape"), None),
            (_("A4, upright"), 210 / 297),
            (_("A4, sideways"), 297 / 210),
            (_("Letter, upright"), 8.5 / 11),
            (_("Letter, sideways"), 11 / 8.5),
            (_("Square"), 1.0),
        ):
            self.shapes.addItem(name, proportion)
        self._lay_out(side)

        self.tools.currentChanged.connect(self._show_tool)
        self.reset_button.clicked.connect(self._reset)
        self.keep_all_button.clicked.connect(self._keep_all)
        self.pieces.picked.connect(self._pick)
        self.picture.cropped.connect(self._crop)
        self.picture.cornered.connect(self._corner)
        self.shapes.currentIndexChanged.connect(self._shape)
        self._show_tool()

    def start(self, framing: Framing, picks: tuple[Pick, ...]) -> None:
        self.framing, self.picks = framing, picks
        self.picture.show_picture(None)
        self.tools.setCurrentIndex(PIECES)
        self._show_tool()

    def forget_picks(self) -> None:
        self._set_picks(())

    def show_ink(self, ink: "Readings") -> None:
        self.picture.corners = self.framing.corners or as_corners(ink.corners)
        self.picture.show_picture(ink.picture)

    def _lay_out(self, side: int) -> None:
        self.setFixedWidth(side)
        above, below = QHBoxLayout(), QHBoxLayout()
        above.addWidget(self.tools)
        above.addStretch()
        above.addWidget(self.reset_button)
        below.addWidget(self._hint, 1)
        below.addWidget(self.shapes)
        below.addWidget(self.keep_all_button)
        self._hint.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        column = flush(QVBoxLayout(self), spacing=4)
        column.addLayout(above)
        column.addWidget(self._views)
        column.addLayout(below)

    @property
    def view_top(self) -> int:
        """How far down the drawing begins."""
        return max(self.tools.sizeHint().height(), self.reset_button.sizeHint().height()) + 4

    def _show_tool(self) -> None:
        tool, framing = self.tools.currentIndex(), self.framing
        self._views.setCurrentWidget(self.pieces if tool == PIECES else self.picture)
        self.picture.is_cropping, self.picture.crop = tool == CROP, framing.crop
        self.picture.update()
        self.keep_all_button.setVisible(tool == PIECES)
        self.shapes.setVisible(tool == CORNERS)
        with QSignalBlocker(self.shapes):
            self.shapes.setCurrentIndex(max(self.shapes.findData(framing.proportion), 0))
        hints = (
            _("Black is wax. Click or drag round pieces to leave them out, or to bring them back."),
            _("Drag round the part that you want."),
            _("Drag the page's corners."),
        )
        self._hint.setText(hints[tool])
        changes = self.picks, framing.crop != UNFRAMED.crop, framing.corners or framing.proportion
        self.reset_button.setEnabled(bool(changes[tool]))

    def _reset(self) -> None:
        if self.tools.currentIndex() == PIECES:
            self.forget_picks()
        elif self.tools.currentIndex() == CROP:
            self._crop(UNFRAMED.crop)
        else:
            self._reframe(Framing(self.framing.crop))

    def _pick(self, picks: tuple[Pick, ...]) -> None:
        self._set_picks((*self.picks, *picks))

    def _keep_all(self) -> None:
        if tracing := self.pieces.tracing:
            self._pick(tracing.picks_of(~tracing.is_kept))

    def _set_picks(self, picks: tuple[Pick, ...]) -> None:
        self.picks = picks
        self._show_tool()
        self.picked.emit()

    def _crop(self, crop: Box) -> None:
        self._reframe(replace(self.framing, crop=crop))

    def _corner(self, corners: Corners) -> None:
        self._reframe(replace(self.framing, corners=corners))

    def _shape(self) -> None:
        self._reframe(replace(self.framing, proportion=self.shapes.currentData()))

    def _reframe(self, framing: Framing) -> None:
        self.framing = framing
        self._show_tool()
        self.reframed.emit()
