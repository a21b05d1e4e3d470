"""The main window: it puts the parts together, and has them follow the desk."""

from gettext import gettext as _

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QCloseEvent
from PyQt5.QtWidgets import QHBoxLayout, QMainWindow, QWidget

from app.gui import sessions
from app.gui.commands import files
from app.gui.commands.actions import Actions
from app.gui.desk import Desk
from app.gui.dialogs import show_error, warn
from app.gui.pages.stage import Stage
from app.gui.panel.side_panel import SidePanel
from app.gui.work import stop_all_jobs


class MainWindow(QMainWindow):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk: Desk = desk
        self._free_to_close = False
        self.setMinimumSize(900, 540)
        self.resize(self.screen().availableSize() * 0.9)
        self.setWindowState(Qt.WindowState.WindowMaximized)
        self._build()
        desk.changed.connect(self.refresh)
        desk.failed.connect(self._report)

    def refresh(self) -> None:
        session = self.desk.session
        name = session.path.stem if session.path and sessions.is_named(session) else _("Untitled")
        self.setWindowTitle(_("{name} – Laran").format(name=name))
        self.commands.refresh()
        self.stage.refresh()
        self.panel.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        exporting = any(job is not self.desk.asking for job in self.desk.tasks)
        if self._free_to_close or not (exporting or self.desk.unsaved):
            self._free_to_close = True
            stop_all_jobs()
            self.desk.easel.close()
            self.desk.session.close()
            return
        event.ignore()
        if exporting:
            choices = {_("Stop and Quit"): self._quit_safely, _("Keep Exporting"): None}
            warn(self, _("An export is still running."), choices)
        else:
            self._quit_safely()

    def _build(self) -> None:
        self.commands = Actions(self)
        self.setMenuBar(self.commands.menu_bar)
        self.stage: Stage = Stage(self.desk, self.commands)
        self.panel = SidePanel(self.desk, self.commands)
        content = QWidget()
        row = QHBoxLayout(content)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.stage, stretch=1)
        row.addWidget(self.panel)
        self.setCentralWidget(content)
        self.refresh()
        self.stage.take_focus()

    def _report(self, error: Exception) -> None:
        show_error(self, error)

    def _quit_safely(self) -> None:
        files.leave_safely(self, self._quit)

    def _quit(self) -> None:
        self._free_to_close = True
        self.close()
