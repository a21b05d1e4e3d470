"""Every option of one gene, each shown in its place on the cloth that is being edited."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import QEvent, QObject, Qt, QTimer, pyqtSignal, pyqtSlot
from PyQt5.QtGui import QCursor
from PyQt5.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.pages.edit.room import fitted
from app.gui.state.desk import Desk
from app.gui.state.drawn import drawn_option
from app.gui.state.look import Place
from app.gui.state.options import STYLE, Option
from app.gui.widgets.controls import Scroller, discard, label
from patterns.design import Design
from patterns.edits import UNEDITED
from patterns.genes import GENES
from patterns.library import PLAIN, usual_keys

COLUMNS = 2
OPTION_SIDE = 122
BATCH = 24
"""So many swatches are built at a time, since there may be hundreds of own drawings."""


class Swatch(Thumbnail):
    """A piece of cloth over its name."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.render_queue, fitted(OPTION_SIDE))
        self._name = label(scale=0.85)
        self._name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.column.addWidget(self._name, stretch=1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCheckable(True)

    def set_name(self, name: str) -> None:
        self._name.setText(name)
        self.setAccessibleName(name)


class Swatches(Scroller):
    """Lists a gene's options. Pointing at one tries it on the cloth, and a click picks it."""

    picked = pyqtSignal(Option)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.options: dict[Swatch, Option] = {}
        self._framed: Design | None = None
        self._offered: Sequence[Option] = ()
        self._edits = UNEDITED
        self._last: QWidget = self
        self.verticalScrollBar().valueChanged.connect(self._build_ahead)
        self.verticalScrollBar().valueChanged.connect(self._follow_pointer)
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        self.column.addLayout(self._grid)
        self.column.addStretch()

    @property
    def in_use(self) -> bool:
        is_pointed_at = bool(self.options) and self.underMouse()
        return is_pointed_at or any(swatch.hasFocus() for swatch in self.options)

    def offer(self, options: Sequence[Option], after: QWidget) -> None:
        """Show these options as swatches, which Tab reaches `after` that widget."""
        old, self.options, self._framed = self.options, {}, None
        for swatch in old:
            discard(swatch)
        self._offered, self._last = options, after
        self._edits = self._desk.piece.edits
        design = self._desk.piece.design
        present = (at for at, each in enumerate(options) if each.key == design.keys[each.gene])
        self._build(next(present, 0) + BATCH)
        self.verticalScrollBar().setValue(0)
        QTimer.singleShot(0, self._reveal_present)

    def refresh(self) -> None:
        # Not while a figure is held, or every drag would have them all painted again.
        if not self._desk.selection.figure:
            self._edits = self._desk.piece.edits
        look = self._desk.look(self._desk.piece.with_edits(self._edits), small=True)
        for swatch, option in self.options.items():
            # A question shows no option as the present one, which would sway the answer.
            present = option.key == look.design.keys[option.gene]
            swatch.setChecked(present and not self._desk.polish.active)
            design, place = option.placed_in(look.design), self._place(look.design, option.gene)
            swatch.cloth.show_look(look._replace(design=design, detail=place))
            # Under a cast, an option may draw another motif than its own.
            swatch.set_name(drawn_option(design, option.gene, look.layout).name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The scroll area filters its own content's events too, and needs them.
        if not isinstance(watched, Swatch):
            return super().eventFilter(watched, event)
        if watched in self.options:
            if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                self._try(watched)
            elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
                self._desk.try_on(None)
        return False

    def _try(self, swatch: Swatch) -> None:
        design = self._desk.piece.design
        self._desk.try_on(self.options[swatch].placed_in(design))

    def _follow_pointer(self) -> None:
        """Try the swatch that scrolling has brought under the pointer, which Qt does not report."""
        if self.viewport().underMouse():
            at = self.widget().mapFromGlobal(QCursor.pos())
            if under := [swatch for swatch in self.options if swatch.geometry().contains(at)]:
                self._try(under[0])
            else:
                self._desk.try_on(None)

    def _build(self, count: int) -> None:
        for index in range(len(self.options), min(count, len(self._offered))):
            swatch = self._swatch(self._offered[index])
            self.options[swatch] = self._offered[index]
            self._grid.addWidget(swatch, *divmod(index, COLUMNS))
            self.setTabOrder(self._last, swatch)
            self._last = swatch

    def _build_ahead(self, scrolled: int) -> None:
        near_the_end = scrolled > self.verticalScrollBar().maximum() - self.height()
        if near_the_end and len(self.options) < len(self._offered):
            self._build(len(self.options) + BATCH)
            self.refresh()

    @pyqtSlot()
    def _reveal_present(self) -> None:
        self.column.activate()
        self.widget().resize(self.widget().width(), self.column.sizeHint().height())
        for swatch in filter(Thumbnail.isChecked, self.options):
            self.ensureWidgetVisible(swatch, 0, OPTION_SIDE // 2)

    def _place(self, design: Design, gene: int) -> Place | None:
        """Return where the swatches are framed. It stays while one gene's options are picked."""
        if gene in STYLE:
            return None
        if self._framed is None or Option.on(design, gene).placed_in(self._framed) != design:
            self._framed = design
            if design.keys[gene] == PLAIN.key:
                self._framed = Option(gene, usual_keys(GENES[gene])[0]).placed_in(design)
        return Place(self._framed, gene)

    def _swatch(self, option: Option) -> Swatch:
        swatch = Swatch(self._desk)
        swatch.installEventFilter(self)
        swatch.clicked.connect(partial(self._pick, option))
        return swatch

    def _pick(self, option: Option) -> None:
        self.picked.emit(option)
