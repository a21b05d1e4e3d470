"""Every like, dislike, lock and Never that is in force, each of which can be taken back."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QIcon
from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from app.gui.cloth.option_view import OptionView
from app.gui.icons import icon
from app.gui.state.desk import Desk
from app.gui.state.options import Option, never_option, never_title
from app.gui.widgets.controls import Button, Scroller, as_tip, discard, label, say
from app.session import Session
from patterns.system.language import _
from surrogate.methods import DEFAULT_METHOD

CHIP_HEIGHT = 36
MOST_ROWS = 4
LOW_WINDOW = 600
PICTURES_PER_ROW = 5
"""When there are too many for a row each, they are shown without their names."""


class Steer(NamedTuple):
    """One mark, as its chip shows it."""

    kind: str
    """`like`, `dislike`, `lock` or `never`, which is also the name of its icon."""
    title: str
    option: Option | None
    """None for a whole kind of motif."""
    take_back: Callable[[Session], None]


def _steers(session: Session) -> list[Steer]:
    def steer(kind: str, gene: int, index: int, take_back: Callable[[Session], None]) -> Steer:
        option = Option.of(session, gene, index)
        return Steer(kind, option.title, option, take_back)

    nevers = [
        Steer(
            "never",
            never_title(session, never),
            never_option(session, never),
            partial(Session.exclude, never=never, excluded=False),
        )
        for never in session.exclusions
    ]
    locks = [
        steer("lock", gene, index, partial(Session.lock, module=gene, motif=None))
        for gene, index in sorted(session.locks.items())
    ]
    marks = [
        steer(
            "like" if liked else "dislike",
            gene,
            index,
            partial(Session.mark, module=gene, motif=index, liked=None),
        )
        for (gene, index), liked in sorted(session.marks.items())
    ]
    return nevers + locks + marks


class Chip(Button):
    def __init__(self, desk: Desk, steer: Steer, *, named: bool) -> None:
        super().__init__(look="quiet")
        message = {
            "like": _("Liked: {motif}"),
            "dislike": _("Disliked: {motif}"),
            "lock": _("Locked: {motif}"),
            "never": _("Never: {motif}"),
        }[steer.kind]
        title = message.format(motif=steer.title)
        self.setAccessibleName(title)
        self.setAccessibleDescription(_("Click to take it back."))
        self.setToolTip(as_tip(f"{title}. {self.accessibleDescription()}"))
        self.setFixedHeight(CHIP_HEIGHT)
        self.clicked.connect(lambda: desk.change(steer.take_back))
        row = QHBoxLayout(self)
        row.setContentsMargins(1, 2, 1, 2)
        row.setSpacing(6 if named else 0)
        row.addWidget(_icon_label(steer.kind))
        if steer.option:
            picture = OptionView(desk.render_queue, CHIP_HEIGHT - 4)
            picture.show_option(steer.option, desk.session.finish.palette)
            row.addWidget(picture)
        if named:
            name = label(steer.title if steer.option else title, scale=0.95)
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            row.addWidget(name, stretch=1)
            row.addWidget(_icon_label("close"))
        else:
            row.addStretch()


class MarksBox(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self.chips: list[Chip] = []
        self._unheeded = label(look="muted", scale=0.9)
        self.contradiction = label(look="warning", scale=0.9)
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._scroller = Scroller()
        self._scroller.column.addLayout(self._grid)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(2)
        column.addWidget(label(_("Marks and locks"), bold=True))
        column.addWidget(self._scroller)
        column.addWidget(self.contradiction)
        column.addWidget(self._unheeded)

    def refresh(self) -> None:
        session = self._desk.session
        steers = _steers(session)
        self.setVisible(bool(steers))
        most_rows = MOST_ROWS if self.window().height() > LOW_WINDOW else 1
        shown = [steer[:3] for steer in steers], most_rows, session, session.finish.palette
        if shown == self._shown:
            return
        self._shown = shown
        while self.chips:
            discard(self.chips.pop())
        # A kind has no picture, so it keeps a row and its name.
        kinds = [steer for steer in steers if steer.option is None]
        options = [steer for steer in steers if steer.option]
        columns = 1 if len(steers) <= most_rows else PICTURES_PER_ROW
        for row, steer in enumerate(kinds):
            self.chips.append(Chip(self._desk, steer, named=True))
            self._grid.addWidget(self.chips[-1], row, 0, 1, columns)
        for index, steer in enumerate(options, len(kinds) * columns):
            self.chips.append(Chip(self._desk, steer, named=columns == 1))
            self._grid.addWidget(self.chips[-1], *divmod(index, columns))
        rows = len(kinds) + ceil(len(options) / columns)
        locked = (Option.of(session, *lock).title for lock in session.contradicting_locks.items())
        message = _("{motif} is locked, so it stays in every round, though you said Never.")
        say(self.contradiction, "\n".join(message.format(motif=title) for title in locked))
        self._scroller.setFixedHeight(CHIP_HEIGHT * min(rows, most_rows))
        unheeded = session.marks and session.method_name != DEFAULT_METHOD
        message = _("The {method} method obeys locks, but does not learn from marks.")
        say(self._unheeded, message.format(method=session.method_name) if unheeded else "")


def _icon_label(name: str) -> QLabel:
    widget = QLabel()
    widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    widget.setPixmap(
        icon(name).pixmap(
            QSize(18, 18), state=QIcon.State.Off if name == "close" else QIcon.State.On
        )
    )
    return widget
