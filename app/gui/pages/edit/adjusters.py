"""Buttons for what the handles do: to a figure, to the border's width and to a close crop."""

from collections.abc import Callable
from functools import partial

from PyQt5.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.state.desk import Desk
from app.gui.state.editing import Grasp, Scope
from app.gui.widgets.controls import ActionButton, Button, flush, label, say
from patterns.system.language import _


class FigureTools(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.scopes = {scope: Button(look="choice") for scope in Scope}
        self._scope_row = flush(QHBoxLayout(), spacing=2)
        for scope, button in self.scopes.items():
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._set_scope, scope))
            self._scope_row.addWidget(button)
        titles = {
            "bigger": _("Bigger"),
            "turn_right": _("Turn"),
            "duplicate": _("Duplicate"),
            "smaller": _("Smaller"),
            "mirror": _("Mirror"),
            "delete": _("Delete"),
        }
        self.buttons = {name: ActionButton(actions[name], text) for name, text in titles.items()}
        self.retype = ActionButton(actions["retype"], _("Retype…"))
        grid = flush(QGridLayout(), spacing=4)
        for index, button in enumerate(self.buttons.values()):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row, place = divmod(index, 3)
            grid.addWidget(button, row, place)
            grid.setColumnStretch(place, max(grid.columnStretch(place), button.sizeHint().width()))
        column = flush(QVBoxLayout(self), spacing=6)
        column.addLayout(self._scope_row)
        column.addLayout(grid)
        column.addWidget(self.retype)

    def show_grasp(self, grasp: Grasp) -> None:
        """Offer each scope that reaches more figures than the one before it."""
        counts = {scope: len(grasp._replace(scope=scope).reached) for scope in Scope}
        titles = {
            Scope.ALONE: _("This one"),
            Scope.COPIES: _("With copies"),
            Scope.ALL: _("All {count}").format(count=counts[Scope.ALL]),
        }
        offered = {counts[scope]: scope for scope in reversed(Scope)}
        for scope, button in self.scopes.items():
            button.setText(titles[scope])
            self._scope_row.setStretchFactor(button, button.sizeHint().width())
            button.setVisible(len(offered) > 1 and scope in offered.values())
            button.setChecked(counts[scope] == counts[grasp.scope])
        self.retype.setVisible(self.retype.isEnabled())

    def _set_scope(self, scope: Scope) -> None:
        self._desk.set_scope(scope)


class Stepper(QWidget):
    """Two buttons that take a value down and up, under a hint about dragging it."""

    def __init__(self, less: str, more: str, step: Callable[[int], None]) -> None:
        super().__init__()
        self._hint = label(look="muted", scale=0.9)
        self.less, self.more = Button(less), Button(more)
        self.less.clicked.connect(lambda: step(-1))
        self.more.clicked.connect(lambda: step(1))
        grid = flush(QGridLayout(self), spacing=4)
        grid.addWidget(self.less, 0, 0)
        grid.addWidget(self.more, 0, 1)
        grid.addWidget(self._hint, 1, 0, 1, 2)

    def show_value(self, hint: str, value: float, limits: tuple[float, float]) -> None:
        say(self._hint, hint.format(percent=round(100 * value)))
        self.less.setEnabled(value > limits[0])
        self.more.setEnabled(value < limits[1])
