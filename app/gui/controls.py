"""Labels and buttons in the window's own looks, which `theme` defines."""

from PyQt5.QtCore import QSize, Qt
from PyQt5.QtGui import QMouseEvent
from PyQt5.QtWidgets import (
    QAction,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.gui.icons import icon
from app.gui.theme import scaled_font

ICON_SIZE = QSize(18, 18)


def label(text: str = "", look: str = "", *, scale: float = 1, bold: bool = False) -> QLabel:
    """Plain text that wraps. Names come from users, so none is ever read as markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(True)
    widget.setProperty("look", look)
    widget.setFont(scaled_font(scale, bold=bold))
    return widget


def say(widget: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    widget.setText(text)
    widget.setVisible(bool(text))


class Button(QPushButton):
    """A double click presses it once, so that it cannot skip a round."""

    def __init__(self, text: str = "", look: str = "plain", icon_name: str = "") -> None:
        super().__init__(text)
        self.setProperty("look", look)
        self.setAutoDefault(True)  # So that Enter presses it when it has the focus.
        # A click leaves the keys with the designs.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if icon_name:
            self.setIcon(icon(icon_name))
            self.setIconSize(ICON_SIZE)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class ActionButton(Button):
    """Does what a menu entry does, whenever that entry is enabled."""

    def __init__(self, action: QAction, text: str, look: str = "plain", icon_name: str = ""):
        super().__init__(text, look, icon_name)
        self._action = action
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(self._action.toolTip())


def tool_button(icon_name: str, name: str) -> QToolButton:
    button = QToolButton()
    button.setProperty("look", "tool")
    button.setIcon(icon(icon_name))
    button.setIconSize(ICON_SIZE)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


class Scroller(QScrollArea):
    """A column that scrolls when it must, and otherwise cannot be seen."""

    def __init__(self) -> None:
        super().__init__()
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
