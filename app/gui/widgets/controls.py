"""Labels and buttons in the window's own looks, which `theme` defines."""

import html
import re
from typing import TypeVar

from PyQt5 import sip
from PyQt5.QtCore import QEvent, QObject, QSize, Qt, QTimer, pyqtSlot
from PyQt5.QtGui import QKeySequence, QMouseEvent
from PyQt5.QtWidgets import (
    QAction,
    QApplication,
    QComboBox,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.gui.icons import icon
from app.gui.theme import scaled_font

ICON_SIZE = QSize(18, 18)
WINDOW_FRAME = QSize(16, 44)

AnyLayout = TypeVar("AnyLayout", bound=QLayout)


def label(text: str = "", look: str = "", *, scale: float = 1, bold: bool = False) -> QLabel:
    """Return a plain-text label that wraps. Names come from users, so none is read as markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(True)
    widget.setProperty("look", look)
    widget.setFont(scaled_font(scale, bold=bold))
    return widget


def say(widget: QLabel, text: str) -> None:
    """Set a label's text, and hide the label if that is empty."""
    widget.setText(text)
    widget.setVisible(bool(text))


def plain_text(action: QAction) -> str:
    """Return an action's label without its mnemonic (in Chinese, a bracket) or ellipsis."""
    return re.sub(r"\(&\w\)|&(?!&)|…", "", action.text())


def with_key(action: QAction) -> str:
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return f"{plain_text(action)} ({key})" if key else plain_text(action)


def as_tip(text: str) -> str:
    """Return a tooltip that shows `text` literally. Qt would read it as markup otherwise."""
    return f"<span>{html.escape(text)}</span>"


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def redraw(widget: QWidget) -> None:
    """Schedule a repaint of `widget` and of one pixel around it.

    On a fractionally scaled screen, Qt can round a widget's edge one way to paint it and the other
    way to show it, which leaves a line of the earlier picture.
    """
    if (parent := widget.parentWidget()) and widget.isVisible():
        parent.update(widget.geometry().adjusted(-1, -1, 1, 1))
    widget.update()


def flush(layout: AnyLayout, spacing: int = -1) -> AnyLayout:
    """Remove `layout`'s margins, set its spacing (-1 is the style's own), and return it."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def fit_to_screen(dialog: QWidget, usual: QSize) -> None:
    dialog.resize(usual.boundedTo(dialog.screen().availableSize() - WINDOW_FRAME))


def dialog_button(text: str) -> QPushButton:
    """Return a push button that leaves Enter to the dialog's main button."""
    button = QPushButton(text)
    button.setAutoDefault(False)
    return button


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("look", "thin")
        self.setTextVisible(False)
        self.setAccessibleName(name)

    def show_share(self, share: float) -> None:
        self.setValue(round(100 * share))


class Button(QPushButton):
    """A themed push button. A double click presses it once, so that it cannot skip a round."""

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
    """A button that triggers an action, and is enabled and checked when the action is."""

    def __init__(self, action: QAction, text: str, look: str = "plain", icon_name: str = ""):
        super().__init__(text, look, icon_name)
        self._action = action
        self.setCheckable(action.isCheckable())
        self.setToolTip(with_key(action))
        self.clicked.connect(self._trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _trigger(self) -> None:
        self._action.trigger()
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())


def tool_button(icon_name: str, name: str) -> QToolButton:
    button = QToolButton()
    _dress_tool(button, icon_name)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


class ActionTool(QToolButton):
    """An icon that triggers an action, and follows its state and its wording."""

    def __init__(self, action: QAction, icon_name: str) -> None:
        super().__init__()
        self._action = action
        _dress_tool(self, icon_name)
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        self.clicked.connect(self._follow)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())
        self.setAccessibleName(plain_text(self._action))
        self.setToolTip(as_tip(with_key(self._action)))


def _dress_tool(button: QToolButton, icon_name: str) -> None:
    button.setProperty("look", "tool")
    button.setIcon(icon(icon_name))
    button.setIconSize(ICON_SIZE)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Scroller(QScrollArea):
    """A frameless, transparent column that scrolls when its contents are too tall."""

    def __init__(self) -> None:
        super().__init__()
        content = QWidget()
        self.column = flush(QVBoxLayout(content))
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setProperty("look", "thin")
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)


class FocusLoan(QObject):
    """Lends the focus to a combo box while the mouse has it open, and then takes it back.

    The number keys go on rating afterwards, and the Enter that closes it starts no round.
    """

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box = box
        self._lender: QWidget | None = None
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.installEventFilter(self)
        box.view().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, QComboBox):
            self._lender = QApplication.focusWidget()
            watched.setFocus()
        elif event.type() == QEvent.Type.Hide:
            QTimer.singleShot(0, self._give_back)
        return False

    @pyqtSlot()
    def _give_back(self) -> None:
        lender, self._lender = self._lender, None
        if lender and not sip.isdeleted(lender) and self._box.hasFocus():
            lender.setFocus()
