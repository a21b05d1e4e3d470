"""The taste table beside the plots."""

from importlib import import_module
from typing import TYPE_CHECKING

from PyQt5.QtCore import QTimer
from PyQt5.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.pages.learning.taste import TasteTable
from app.gui.state.desk import Desk
from app.gui.state.work import Job
from app.gui.widgets.controls import ActionButton, Scroller, label
from patterns.language import _

if TYPE_CHECKING:
    from app.gui.pages.learning.plots import Plot

SCROLL_BAR_WIDTH = 10
BREATH_MS = 40


class LearningPage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.taste = TasteTable(desk)
        self.plots: list[Plot] = []
        back = ActionButton(actions["back"], _("Back"), icon_name="back")
        self.setFocusProxy(back)
        key = _("Best liked first. A dot above the line is liked; a shorter bar is surer.")
        top = QHBoxLayout()
        top.addWidget(back)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(_("What the surrogate has learned"), bold=True))
        words.addWidget(label(key, "muted", scale=0.85))
        top.addLayout(words, stretch=1)
        self._scroller = Scroller()
        self._scroller.column.addWidget(self.taste)
        left = QVBoxLayout()
        left.addLayout(top)
        left.addWidget(self._scroller)
        right = QWidget()
        self._right = QVBoxLayout(right)
        self._right.setContentsMargins(0, 0, 0, 0)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 6, 8, 6)
        row.addLayout(left, stretch=1)
        row.addWidget(right, stretch=1)
        # Importing pyqtgraph would stall the window.
        loading = Job(lambda _progress: import_module("pyqtgraph"))
        loading.succeeded.connect(self._add_plot)
        loading.start()

    def refresh(self) -> None:
        self.taste.refresh()
        self._scroller.setMinimumWidth(self.taste.needed_width + SCROLL_BAR_WIDTH)
        for plot in self.plots:
            plot.show_session(self._desk.session)

    def _add_plot(self) -> None:
        """One at a time, since all three would hold up the window."""
        from app.gui.pages.learning.plots import PLOTS

        if not self.plots:
            # Stretch keeps the place of each plot that is still to come.
            self._right.addStretch(len(PLOTS))
        plot = PLOTS[len(self.plots)]()
        self._right.insertWidget(len(self.plots), plot, stretch=1)
        self.plots.append(plot)
        self._right.setStretch(len(self.plots), len(PLOTS) - len(self.plots))
        plot.show_session(self._desk.session)
        if len(self.plots) < len(PLOTS):
            QTimer.singleShot(BREATH_MS, self._add_plot)
