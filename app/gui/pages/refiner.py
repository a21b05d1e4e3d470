"""Every option of one gene, each shown in its place on the cloth that is being refined."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import QEvent, QObject, Qt, QTimer, pyqtSignal, pyqtSlot
from PyQt5.QtGui import QCursor
from PyQt5.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.commands.actions import Actions
from app.gui.commands.files import is_own_drawing
from app.gui.pages.motif_box import MarkButtons, NeverAnimalsButton, StyleButtons
from app.gui.state.desk import Desk
from app.gui.state.drawn import drawn_option
from app.gui.state.look import Place
from app.gui.state.options import SHOWN_ORDER, STYLE, Option, options_on_offer, shown_as_note
from app.gui.widgets.controls import ActionButton, FocusLoan, Scroller, discard, flush, label, say
from patterns.design import Design
from patterns.genes import GENES
from patterns.library import PLAIN, usual_keys
from patterns.system.language import _

COLUMNS = 2
OPTION_SIDE = 116
BATCH = 24
"""So many swatches are built at a time, since there may be hundreds of own drawings."""


class Swatches(Scroller):
    """Lists a gene's options. Pointing at one tries it on the cloth, and a click picks it."""

    picked = pyqtSignal(Option)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.options: dict[Thumbnail, Option] = {}
        self._framed: Design | None = None
        self._offered: Sequence[Option] = ()
        self._columns, self._side = COLUMNS, OPTION_SIDE
        self._last: QWidget = self
        self.verticalScrollBar().valueChanged.connect(self._build_ahead)
        self.verticalScrollBar().valueChanged.connect(self._follow_pointer)
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        self.column.addLayout(self._grid)
        self.column.addStretch()

    @property
    def in_use(self) -> bool:
        return self.underMouse() or any(swatch.hasFocus() for swatch in self.options)

    def offer(self, options: Sequence[Option], columns: int, side: int, after: QWidget) -> None:
        """Show these options as swatches, which Tab reaches `after` that widget."""
        old, self.options, self._framed = self.options, {}, None
        for swatch in old:
            discard(swatch)
        self._offered, self._columns, self._side, self._last = options, columns, side, after
        design = self._desk.piece.design
        present = (at for at, each in enumerate(options) if each.key == design.keys[each.gene])
        self._build(next(present, 0) + BATCH)
        self.verticalScrollBar().setValue(0)
        QTimer.singleShot(0, self._reveal_present)

    def refresh(self) -> None:
        look = self._desk.look(self._desk.piece, small=True)
        for swatch, option in self.options.items():
            # Polish shows no option as the present one, which would sway the answer.
            present = option.key == look.design.keys[option.gene]
            swatch.setChecked(present and not self._desk.polish.active)
            design, place = option.placed_in(look.design), self._place(look.design, option.gene)
            swatch.cloth.show_look(look._replace(design=design, detail=place))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The scroll area filters its own content's events too, and needs them.
        if not isinstance(watched, Thumbnail):
            return super().eventFilter(watched, event)
        if watched in self.options:
            if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                self._try(watched)
            elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
                self._desk.try_on(None)
        return False

    def _try(self, swatch: Thumbnail) -> None:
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
            swatch = self._swatch(self._offered[index], self._side)
            self.options[swatch] = self._offered[index]
            self._grid.addWidget(swatch, *divmod(index, self._columns))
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
            self.ensureWidgetVisible(swatch, 0, self._side // 2)

    def _place(self, design: Design, gene: int) -> Place | None:
        """Return where the swatches are framed. It stays while one gene's options are picked."""
        if gene in STYLE:
            return None
        if self._framed is None or Option.on(design, gene).placed_in(self._framed) != design:
            self._framed = design
            if design.keys[gene] == PLAIN.key:
                self._framed = Option(gene, usual_keys(GENES[gene])[0]).placed_in(design)
        return Place(self._framed, gene)

    def _swatch(self, option: Option, side: int) -> Thumbnail:
        swatch = Thumbnail(self._desk.render_queue, side)
        name = label(option.name, scale=0.85)
        name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        swatch.column.addWidget(name, stretch=1)
        swatch.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        swatch.setCheckable(True)
        swatch.setAccessibleName(option.name)
        swatch.installEventFilter(self)
        swatch.clicked.connect(partial(self._pick, option))
        return swatch

    def _pick(self, option: Option) -> None:
        self.picked.emit(option)


class Refiner(QWidget):
    WIDTH = 272

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._listed: int | None = None
        self.genes = QComboBox()
        self.genes.setAccessibleName(_("Part to refine"))
        FocusLoan(self.genes)
        self.genes.setMaxVisibleItems(len(GENES) + 1)
        self.genes.addItem(_("Refine a part…"), None)
        for gene in SHOWN_ORDER:
            self.genes.addItem(GENES[gene].title.local, gene)
        self.genes.activated.connect(lambda: desk.pin(self.genes.currentData()))
        self._invitation = label(
            _("Or click any part of the cloth, to see other motifs in its place."), "muted"
        )
        self.styles = StyleButtons(desk)
        self._marks = MarkButtons(actions)
        self._never_animals = NeverAnimalsButton(actions)
        self.adjust_button = ActionButton(actions["adjust"], _("Adjust this drawing…"))
        self.note = label(look="muted")
        self.swatches = Swatches(desk)
        self.swatches.picked.connect(self._pick)
        desk.library_changed.connect(self.forget_options)
        column = flush(QVBoxLayout(self))
        for widget in self.genes, self._invitation, self.styles, self._marks, self._never_animals:
            column.addWidget(widget)
        column.addWidget(self.adjust_button)
        column.addWidget(self.swatches, stretch=1)
        column.addWidget(self.note)

    def refresh(self) -> None:
        desk, gene = self._desk, self._desk.pinned
        self.genes.setCurrentIndex(0 if gene is None else SHOWN_ORDER.index(gene) + 1)
        self._invitation.setVisible(gene is None)
        self.styles.setVisible(gene is None)
        self.styles.show_genes()
        self._marks.setVisible(gene is not None)
        self._never_animals.offer_for(None if gene is None else Option.on(desk.piece.design, gene))
        self.adjust_button.setVisible(gene is not None and is_own_drawing(desk))
        if gene != self._listed:
            self._list(gene)
        self.swatches.refresh()
        design = desk.tried or desk.piece.design
        note = "" if gene is None else drawn_option(design, gene, desk.piece.layout).note
        say(self.note, note or shown_as_note(design, desk.piece.layout.text))

    def forget_options(self) -> None:
        """Have the options listed afresh at the next refresh, as after an import."""
        self._list(None)

    def _list(self, gene: int | None) -> None:
        self._listed = gene
        options = [] if gene is None else options_on_offer(self._desk.session, gene)
        self.swatches.offer(options, COLUMNS, OPTION_SIDE, after=self.adjust_button)

    def _pick(self, option: Option) -> None:
        self._desk.revise(option.placed_in(self._desk.piece.design))
