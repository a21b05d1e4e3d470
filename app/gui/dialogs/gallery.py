"""The Open Recent dialog: each session as a picture, with an editable name and a date."""

import time
from datetime import datetime
from functools import partial
from itertools import islice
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
from app.gui.widgets.controls import Button, Scroller, as_tip, discard, fit_to_screen, flush, label
from app.session import Session
from app.session.losses import count_ratings
from patterns.system.language import _, ngettext

SIDE = 180
COLUMNS = 4
TILES_AT_ONCE = 12
HEIGHT = 660


class Summary(NamedTuple):
    name: str
    look: Look | None
    """The cloth to picture, or None if the file does not open. A click on it then says why."""
    ratings: int = 0
    worked_on_at: float = 0
    missing: bool = False


def _summary(session: Session) -> Summary:
    look = Look.of(session.piece or session.piece_of(session.current.genomes[0]), session.finish)
    return Summary(sessions.name_of(session), look, count_ratings(session), session.worked_on_at)


def _read_summary(path: Path) -> Summary:
    try:
        return _summary(Session.open(path))
    except MISTAKES as error:
        return Summary(path.stem, None, missing=isinstance(error, FileNotFoundError))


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
        self.forget = Button(_("Remove from this list"), "quiet")
        self.forget.setAutoDefault(False)
        self.setFixedWidth(SIDE + 2 * MARGIN)
        column = flush(QVBoxLayout(self), spacing=2)
        for widget in self.picture, self.name, self.facts, self.inherit, self.forget:
            column.addWidget(widget)
        column.addStretch()
        self.forget.hide()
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
            away = _("Not found. Is its drive connected?")
            self.facts.setText(away if summary.missing else _("This file does not open."))
            self.inherit.setVisible(not summary.missing)
            self.forget.setVisible(summary.missing)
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
    """Asks for a new session, which starts from this one's taste."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setWindowTitle(_("Recent Sessions"))
        self.tiles: list[SessionTile] = []
        self._paths = sessions.recent(desk.session.path)
        self._waiting: list[Path] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._older = Button(_("Show older sessions"))
        self._older.setAutoDefault(False)
        self._older.clicked.connect(self._add_tiles)
        scroller = Scroller()
        scroller.column.addLayout(self._grid)
        scroller.column.addWidget(self._older, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._add_tiles()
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

    def _add_tiles(self) -> None:
        """Show the next few sessions. Each has to be opened and painted, so not all at once."""
        self._waiting += islice(self._paths, TILES_AT_ONCE + 1 - len(self._waiting))
        for path in self._waiting[:TILES_AT_ONCE]:
            tile = SessionTile(self._desk, path)
            tile.picture.clicked.connect(partial(self._open, path))
            tile.inherit.clicked.connect(partial(self._inherit, path))
            tile.forget.clicked.connect(partial(self._forget, tile))
            self.tiles.append(tile)
        del self._waiting[:TILES_AT_ONCE]
        self._older.setVisible(bool(self._waiting))
        self._arrange()

    def _arrange(self) -> None:
        for index, tile in enumerate(self.tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(index, COLUMNS))

    def _forget(self, tile: SessionTile) -> None:
        sessions.forget(tile.path)
        self.tiles.remove(tile)
        discard(tile)
        self._arrange()

    def _open(self, path: Path) -> None:
        self.accept()
        if path != self._desk.session.path:
            self.opening.emit(path)

    def _inherit(self, path: Path) -> None:
        self.accept()
        self.inheriting.emit(path)
