"""Progress and Cancel for each job that runs long enough to be noticed."""

from PyQt5.QtCore import QTimer
from PyQt5.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.gui.state.desk import Desk
from app.gui.state.work import Job
from app.gui.widgets.controls import Button, ProgressBar, flush, label
from patterns.system.language import _

QUICK_MS = 300
"""A job that ends sooner is never shown, so the panel does not flicker."""


class TaskRow(QWidget):
    def __init__(self, job: Job, title: str) -> None:
        super().__init__()
        self.bar = ProgressBar(title)
        self.cancel = Button(_("Cancel"))
        self.cancel.clicked.connect(job.cancel)
        job.progressed.connect(self.bar.show_share)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 6)
        grid.setVerticalSpacing(2)
        grid.addWidget(label(title, "muted"), 0, 0)
        grid.addWidget(self.bar, 1, 0)
        grid.addWidget(self.cancel, 0, 1, 2, 1)
        self.hide()
        QTimer.singleShot(QUICK_MS, self.show)


class TaskList(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.rows: dict[Job, TaskRow] = {}
        self._column = flush(QVBoxLayout(self))

    def refresh(self) -> None:
        for job in self.rows.keys() - self._desk.tasks.keys():
            self.rows.pop(job).deleteLater()
        for job, title in self._desk.tasks.items():
            if job not in self.rows:
                self.rows[job] = TaskRow(job, title)
                self._column.addWidget(self.rows[job])
