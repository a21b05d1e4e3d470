"""Every motif of one module, each shown in its place on the cloth that is being refined."""

from functools import partial

from PyQt5.QtCore import QEvent, QObject, Qt
from PyQt5.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.cloth.thumbnail import Thumbnail
from app.gui.commands.actions import Actions
from app.gui.commands.steering import with_motif
from app.gui.pages.motif_box import MarkButtons
from app.gui.state.desk import Desk
from app.gui.state.look import Frame
from app.gui.widgets.controls import FocusLoan, Scroller, discard, label, say
from app.session import Session
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.language import _
from patterns.library import built_in_keys
from patterns.modules import MODULES
from patterns.motif import Motif

COLUMNS = 2
OPTION_SIDE = 116


def motifs_on_offer(session: Session, module: int) -> list[Motif]:
    """The whole library and the person's own drawings, whatever the kit holds."""
    from app.own_motifs import own_motifs  # Not needed for the launch.

    keys = (*built_in_keys(MODULES[module]), *session.kit.choices[module])
    own = {each.motif.key: each.motif for each in own_motifs() if each.module == MODULES[module]}
    known = {key: session.motif(key) for key in keys}
    return [*known.values(), *(motif for key, motif in own.items() if key not in known)]


class Refiner(QWidget):
    """Pointing at an option tries it on the large cloth. A click picks it."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self._listed: tuple[int | None, str] | None = None
        self._frame: Frame | None = None
        self.options: dict[Thumbnail, Motif] = {}
        self.modules = QComboBox()
        self.modules.setAccessibleName(_("Module to refine"))
        FocusLoan(self.modules)
        self.modules.setMaxVisibleItems(len(MODULES) + 1)
        self.modules.addItems([_("Refine a module…"), *(each.title.local for each in MODULES)])
        self.modules.activated.connect(lambda row: desk.pin(row - 1 if row else None))
        self._invitation = label(
            _("Or click any part of the cloth, to see other motifs in its place."), "muted"
        )
        desk.library_changed.connect(self.forget_options)
        self._marks = MarkButtons(actions)
        self.note = label(look="muted")
        self._scroller = Scroller()
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        self._scroller.column.addLayout(self._grid)
        self._scroller.column.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.modules)
        column.addWidget(self._invitation)
        column.addWidget(self._marks)
        column.addWidget(self._scroller, stretch=1)
        column.addWidget(self.note)

    @property
    def in_use(self) -> bool:
        return self._scroller.underMouse() or any(option.hasFocus() for option in self.options)

    def refresh(self) -> None:
        desk, module = self._desk, self._desk.pinned
        self.modules.setCurrentIndex(0 if module is None else module + 1)
        self._invitation.setVisible(module is None)
        self._marks.setVisible(module is not None)
        if (module, desk.session.layout) != self._listed:
            self.forget_options()
            self._listed = module, desk.session.layout
            if module is not None:
                self._list_options(module)
        if module is None or self._frame is None:
            say(self.note, "")
            return
        look = desk.look(desk.subject.genome)
        for option, motif in self.options.items():
            option.setChecked(motif.key == look.design.keys[module])
            design = with_motif(look.design, module, motif)
            option.cloth.show_look(look._replace(design=design, frame=self._frame))
        say(self.note, (desk.tried or look.design).motifs[module].note.local)

    def forget_options(self) -> None:
        """They are listed afresh at the next refresh, since drawings may have been imported."""
        self._listed = None
        options, self.options = self.options, {}
        for option in options:
            discard(option)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, Thumbnail) and watched in self.options:
            if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                self._desk.try_on(self._design_with(self.options[watched]))
            elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
                self._desk.try_on(None)
        return False

    def _list_options(self, module: int) -> None:
        session = self._desk.session
        drawing = compose(session.design(self._desk.subject.genome), session.layout)
        self._frame = Frame.detail(drawing, module)
        before: QWidget = self._marks
        for index, motif in enumerate(motifs_on_offer(session, module)):
            option = self._option(motif)
            self.options[option] = motif
            self._grid.addWidget(option, *divmod(index, COLUMNS))
            self.setTabOrder(before, option)
            before = option

    def _option(self, motif: Motif) -> Thumbnail:
        option = Thumbnail(self._desk.render_queue, OPTION_SIDE)
        name = label(motif.name.local, scale=0.85)
        name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        option.column.addWidget(name, stretch=1)
        option.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        option.setCheckable(True)
        option.setAccessibleName(motif.name.local)
        option.installEventFilter(self)
        option.clicked.connect(partial(self._pick, motif))
        return option

    def _design_with(self, motif: Motif) -> Design:
        design = self._desk.session.design(self._desk.subject.genome)
        return with_motif(design, self._desk.pinned or 0, motif)

    def _pick(self, motif: Motif) -> None:
        self._desk.bring_in(self._design_with(motif), pin=self._desk.pinned)
