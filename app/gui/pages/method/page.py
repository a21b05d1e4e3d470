"""The plots, beside a few words on the method that they are of."""

from importlib import import_module
from typing import TYPE_CHECKING

from PyQt5.QtCore import Qt, QTimer
from PyQt5.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.work import Job
from app.gui.widgets.controls import ActionButton, Scroller, label
from app.session import Session
from patterns.system.language import _
from surrogate.methods.base import SurrogateMethod

if TYPE_CHECKING:
    from app.gui.pages.method.plot import Plot

BREATH_MS = 40
COLUMNS, ROWS = 3, 2


class MethodPage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.plots: list[Plot] = []
        back = ActionButton(actions["back"], _("Back"), icon_name="back")
        self.setFocusProxy(back)
        self.heading, self.account = label(scale=1.2, bold=True), label(look="muted")
        scroller = Scroller()
        scroller.column.addWidget(self.heading)
        scroller.column.addWidget(self.account)
        scroller.column.addStretch()
        words = QVBoxLayout()
        words.addWidget(back, alignment=Qt.AlignmentFlag.AlignLeft)
        words.addWidget(scroller)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 8, 8, 8)
        self._grid.addLayout(words, 0, 0)
        for column in range(COLUMNS):
            self._grid.setColumnStretch(column, 1)
        for row in range(ROWS):
            self._grid.setRowStretch(row, 1)
        # Importing pyqtgraph would stall the window.
        loading = Job(lambda _progress: import_module("pyqtgraph"))
        loading.succeeded.connect(self._add_plot)
        loading.start()

    def refresh(self) -> None:
        session = self._desk.session
        self.heading.setText(_("The method at work: {name}").format(name=session.method_name[:40]))
        self.account.setText(session.why_stopped or _account(session))
        for plot in self.plots:
            plot.show_session(session)

    def _add_plot(self) -> None:
        """Add the next plot and schedule the one after. All at once would stall the window."""
        from app.gui.pages.method.plots import PLOTS

        plot = PLOTS[len(self.plots)]()
        self.plots.append(plot)
        self._grid.addWidget(plot, *divmod(len(self.plots), COLUMNS))
        plot.show_session(self._desk.session)
        if len(self.plots) < len(PLOTS):
            QTimer.singleShot(BREATH_MS, self._add_plot)


def _account(session: Session) -> str:
    method = session.method
    if isinstance(method, SurrogateMethod):
        network = _(
            "Each score becomes an interval, on which a genetic algorithm breeds designs. A BP"
            " network learns the interval’s two ends, with {folds}-fold cross-validation. Rounds"
            " rated before it takes over: {rounds}."
        ).format(folds=method.settings.folds, rounds=method.settings.rated_rounds)
    else:
        network = _("This method has no network, so there are no folds, predictions or errors.")
    return f"{_(method.summary)}\n\n{network}"
