"""The main window: it puts the parts together, and has them follow the desk."""

from collections.abc import Callable, Iterator
from functools import partial

from PyQt5.QtCore import QByteArray, QSize, Qt, QTimer
from PyQt5.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PyQt5.QtWidgets import QApplication, QHBoxLayout, QWidget

from app.gui.commands import files, own_library, saving
from app.gui.commands.actions import Actions
from app.gui.commands.command import Host
from app.gui.commands.table import MENUS, OFFERS
from app.gui.dialogs.importing.sources import dropped_drawings
from app.gui.dialogs.messages import show_error, warn
from app.gui.history_strip import HistoryStrip
from app.gui.icons import application_icon
from app.gui.pages.stage import Stage
from app.gui.panel.side_panel import SidePanel
from app.gui.safeguards import FileWatch
from app.gui.state import sessions
from app.gui.state.desk import Desk, Page
from app.gui.state.preferences import preferences
from app.gui.state.prefetch import Prefetch
from app.gui.state.work import Turns, stop_all_jobs
from app.gui.widgets.controls import flush
from app.gui.widgets.forms import NameField
from app.gui.widgets.keys import latin_of
from app.session import NotSavedError
from patterns.system.language import _

LEAST_SIZE = QSize(880, 450)
NARROW = 1150
"""In a narrower window, a page other than the round takes the panel's room too."""


class MainWindow(Host):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._free_to_close = False
        self._told_unsaved = False
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(LEAST_SIZE.boundedTo(QApplication.primaryScreen().availableSize()))
        if not self.restoreGeometry(preferences().value("geometry", QByteArray(), QByteArray)):
            self.resize(QApplication.primaryScreen().availableSize())
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._content: QWidget | None = None
        self.setCentralWidget(QWidget())
        self._frame = flush(QHBoxLayout(self.centralWidget()))
        self.build()
        self.rebuilding = Turns(self)
        self.prefetch = Prefetch(desk, self._tile_room, self)
        self.file_watch = FileWatch(desk, self)
        desk.changed.connect(self.refresh)
        desk.failed.connect(self._report)
        desk.edits_at_stake.connect(self._ask_about_edits)
        desk.language_changed.connect(self._rebuild)

    def build(self) -> None:
        for _step in self._building():
            pass

    def refresh(self) -> None:
        desk, session = self.desk, self.desk.session
        title = _("{name} (saving…) – Laran") if session.saving else _("{name} – Laran")
        self.setWindowTitle(title.format(name=sessions.name_of(session)))
        self._told_unsaved &= desk.unsaved
        self.commands.refresh()
        self.strip.setVisible(desk.page is Page.GRID)
        self.panel.setVisible(self._wants_panel())
        self.strip.refresh()
        self.stage.refresh()
        self.panel.refresh()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._content:
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.commands.press(latin_of(event), repeated=event.isAutoRepeat())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files.dropped_session(event.mimeData()) or dropped_drawings(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := files.dropped_session(event.mimeData()):
            step = partial(files.open_session, self, path)
        else:
            step = partial(own_library.import_dropped, self, dropped_drawings(event.mimeData()))
        event.acceptProposedAction()
        # The program that the file came from waits until this returns.
        QTimer.singleShot(0, step)

    def closeEvent(self, event: QCloseEvent) -> None:
        for field in self.findChildren(NameField):
            field.settle()
        exporting = any(job is not self.desk.asking for job in self.desk.tasks)
        if self._free_to_close or (not exporting and saving.is_safe(self.desk.session)):
            self._free_to_close = True
            preferences().setValue("geometry", self.saveGeometry())
            self.rebuilding.stop()
            self.prefetch.stop()
            self.file_watch.stop()
            stop_all_jobs()
            self.desk.close()
            return
        event.ignore()
        if exporting:
            choices = {_("Stop and Quit"): self._quit_safely, _("Keep Exporting"): None}
            warn(self, _("An export is still running."), choices)
        else:
            self._quit_safely()

    def _rebuild(self) -> None:
        self.rebuilding.take(self._building())

    def _building(self) -> Iterator[None]:
        """Make every part afresh, in the current language. They keep nothing but what they show.

        It yields between parts. They stay out of sight, and the old ones work, until all are made.
        """
        commands = Actions(self, MENUS, OFFERS)
        strip, panel = HistoryStrip(self.desk), SidePanel(self.desk, commands)
        yield
        stage, content = Stage(self.desk, commands), QWidget(self.centralWidget())
        content.hide()
        row = flush(QHBoxLayout(content), spacing=0)
        row.addWidget(strip)
        row.addWidget(stage, stretch=1)
        row.addWidget(panel)
        stage.refresh()
        yield
        panel.refresh()
        if old := self._content:
            content.ensurePolished()
            content.resize(old.size())
            row.activate()
            yield
            old.hide()
        self._content = content
        self.commands: Actions = commands
        self.stage: Stage = stage
        self.strip, self.panel = strip, panel
        self.setMenuBar(commands.menu_bar)
        self._frame.addWidget(content)
        self.refresh()
        content.show()
        stage.take_focus()
        if old:
            yield
            old.deleteLater()

    def _tile_room(self) -> QSize:
        return self.stage.grid.cards[0].cloth.room()

    def _wants_panel(self) -> bool:
        desk = self.desk
        if desk.page in (Page.COLLECTION, Page.EDIT):
            return False
        news = desk.notice or desk.unsaved or desk.tasks.keys() - {desk.asking}
        crowded = desk.page is Page.COMPARE or self.width() < NARROW
        return bool(desk.page is Page.GRID or not crowded or news or desk.dyeing)

    def _report(self, error: Exception) -> None:
        if not isinstance(error, NotSavedError):
            show_error(self, error)
        # After the first time, the warning in the panel is enough.
        elif not self._told_unsaved:
            self._told_unsaved = True
            warn(self, str(error), {_("Save As…"): partial(saving.save_as, self), _("Later"): None})

    def _ask_about_edits(self, sentences: list[str], step: Callable[[], object]) -> None:
        text = "\n".join(
            [*sentences, "", _("If you change back before your next edit, nothing is lost.")]
        )
        warn(self, text, {_("Change It Anyway"): step, _("Cancel"): self.refresh})

    def _quit_safely(self) -> None:
        saving.leave_safely(self, self._quit)

    def _quit(self) -> None:
        self._free_to_close = True
        self.close()
