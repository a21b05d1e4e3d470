"""Open Recent: each session as a picture, with a name that can be edited and a date."""

import time
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PyQt5.QtCore import QSize, Qt, pyqtSignal
from PyQt5.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLineEdit, QVBoxLayout, QWidget

from app.errors import MISTAKES
from app.gui.cloth.thumbnail import MARGIN, Thumbnail
from app.gui.dialogs.messages import show_error
from app.gui.state import sessions
from app.gui.state.desk import Desk
from app.gui.state.look import Look
from app.gui.widgets.controls import Button, Scroller, as_tip, fit_to_screen, flush, label
from app.session import Session
from patterns.system.language import _, ngettext

SIDE = 180
COLUMNS = 4
HEIGHT = 660


class Summary(NamedTuple):
    name: str
    look: Look | None
    """None if the file does not open. A click on it then says why."""
    ratings: int = 0
    worked_on_at: float = 0


def _summary(session: Session) -> Summary:
    design = session.design(session.best or session.current.genomes[0])
    look = Look(design, session.layout, session.finish)
    return Summary(sessions.name_of(session), look, len(session.ratings), session.worked_on_at)


def _read_summary(path: Path) -> Summary:
    try:
        return _summary(Session.open(path))
    except MISTAKES:
        return Summary(path.stem, None)


class SessionTile(QWidget):
    def __init__(self, desk: Desk, path: Path) -> None:
        super().__init__()
        self._desk, self.path = desk, path
        self._named = ""
        self.picture = Thumbnail(desk.render_queue, SIDE)
        self.picture.setToolTip(as_tip(str(path)))
        self.name = QLineEdit()
        self.name.setAccessibleName(_("Name of the session"))
        self.name.setEnabled(False)
        self.name.editingFinished.connect(self._rename)
        self.facts = label(look="muted", scale=0.85)
        self.inherit = Button(_("New, keeping this taste"), "quiet")
        self.inherit.setAutoDefault(False)
        self.inherit.setEnabled(False)
        self.setFixedWidth(SIDE + 2 * MARGIN)
        column = flush(QVBoxLayout(self), spacing=2)
        for widget in self.picture, self.name, self.facts, self.inherit:
            column.addWidget(widget)
        if path == desk.session.path:
            self._show(_summary(desk.session))
        else:
            desk.render_queue.paint(self, partial(_read_summary, path), self._show, urgent=False)

    def _show(self, summary: Summary) -> None:
        self._named = summary.name
        self.name.setText(summary.name)
        self.name.setCursorPosition(0)
        self.name.setEnabled(summary.look is not None)
        self.inherit.setEnabled(summary.ratings > 0)
        self.picture.setAccessibleName(summary.name)
        if summary.look is None:
            self.facts.setText(_("This file does not open."))
            return
        self.picture.cloth.show_look(summary.look)
        date = datetime.fromtimestamp(min(max(summary.worked_on_at, 0), time.time()))
        ratings = ngettext("{count} rating", "{count} ratings", summary.ratings)
        self.facts.setText(f"{date:%Y-%m-%d %H:%M}\n{ratings.format(count=summary.ratings)}")

    def _rename(self) -> None:
        title, old = self.name.text().strip(), self._named
        if title == old:
            return
        self._named = title
        if self.path == self._desk.session.path:
            self._desk.change(lambda session: session.set_title(title))
            self._show(_summary(self._desk.session))
            return
        try:
            with Session.open(self.path) as session:
                session.set_title(title)
                self._show(_summary(session))
        except MISTAKES as error:
            self._named = old
            self.name.setText(old)
            show_error(self, error)


class Gallery(QDialog):
    opening = pyqtSignal(Path)
    inheriting = pyqtSignal(Path)
    """A new session is wanted, which starts from this one's taste."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setWindowTitle(_("Recent Sessions"))
        self.tiles = [SessionTile(desk, path) for path in sessions.recent()]
        grid = QGridLayout()
        grid.setSpacing(12)
        grid.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        for index, tile in enumerate(self.tiles):
            tile.picture.clicked.connect(partial(self._open, tile.path))
            tile.inherit.clicked.connect(partial(self._inherit, tile.path))
            grid.addWidget(tile, *divmod(index, COLUMNS))
        scroller = Scroller()
        scroller.column.addLayout(grid)
        buttons = QDialogButtonBox()
        # Enter ends the typing of a name, and must not close the gallery as well.
        buttons.addButton(_("Close"), QDialogButtonBox.RejectRole).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(label(_("Click a picture to open it, or a name to change it."), "muted"))
        column.addWidget(scroller)
        column.addWidget(buttons)
        size = QSize(
            COLUMNS * (SIDE + 2 * MARGIN + 12) + 24, HEIGHT if self.tiles[COLUMNS:] else 380
        )
        fit_to_screen(self, size)

    def _open(self, path: Path) -> None:
        self.accept()
        if path != self._desk.session.path:
            self.opening.emit(path)

    def _inherit(self, path: Path) -> None:
        self.accept()
        self.inheriting.emit(path)
