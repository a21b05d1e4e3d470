"""The plots, side by side."""

from importlib import import_module
from typing import TYPE_CHECKING

from PyQt5.QtCore import QTimer
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.work import Job
from app.gui.widgets.controls import ActionButton, label
from patterns.language import _

if TYPE_CHECKING:
    from app.gui.pages.method.plots import Plot

BREATH_MS = 40


class MethodPage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.plots: list[Plot] = []
        back = ActionButton(actions["back"], _("Back"), icon_name="back")
        self.setFocusProxy(back)
        top = QHBoxLayout()
        top.addWidget(back)
        top.addWidget(label(_("The method at work"), bold=True), stretch=1)
        self._row = QHBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 8, 6)
        column.addLayout(top)
        column.addLayout(self._row, stretch=1)
        # Importing pyqtgraph would stall the window.
        loading = Job(lambda _progress: import_module("pyqtgraph"))
        loading.succeeded.connect(self._add_plot)
        loading.start()

    def refresh(self) -> None:
        for plot in self.plots:
            plot.show_session(self._desk.session)

    def _add_plot(self) -> None:
        """One at a time, since all three would hold up the window."""
        from app.gui.pages.method.plots import PLOTS

        if not self.plots:
            # Stretch keeps the place of each plot that is still to come.
            self._row.addStretch(len(PLOTS))
        plot = PLOTS[len(self.plots)]()
        self._row.insertWidget(len(self.plots), plot, stretch=1)
        self.plots.append(plot)
        self._row.setStretch(len(self.plots), len(PLOTS) - len(self.plots))
        plot.show_session(self._desk.session)
        if len(self.plots) < len(PLOTS):
            QTimer.singleShot(BREATH_MS, self._add_plot)
