"""The application's style, which gives every stock control safer ways with the wheel and Esc."""

from typing import Any

from PyQt5.QtCore import QEvent, QObject, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QAbstractSpinBox, QComboBox, QProxyStyle, QSlider, QTabBar, QWidget

_CHANGED_BY_WHEEL = QComboBox, QAbstractSpinBox, QSlider, QTabBar


class Style(QProxyStyle):
    """Fusion, with event filters on the controls that need them.

    A style meets each widget once. A filter on the application would run Python for every event.
    """

    def __init__(self) -> None:
        super().__init__("Fusion")
        self._wheel, self._escape = _WheelScrollsThePage(self), _EscapeClosesTheList(self)

    def polish(self, target: Any) -> Any:
        """Prepare a widget for its first showing. Qt calls this for palettes and itself too."""
        if isinstance(target, _CHANGED_BY_WHEEL):
            target.installEventFilter(self._wheel)
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        elif isinstance(target, QWidget) and target.inherits("QComboBoxListView"):
            target.installEventFilter(self._escape)
        return super().polish(target)


class _WheelScrollsThePage(QObject):
    """Passes the wheel on to a control's parent, so that scrolling a form changes none of it.

    The focus makes no difference: a dialog's first control has it unasked.
    """

    def eventFilter(self, _control: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


class _EscapeClosesTheList(QObject):
    """Makes Esc close an open drop-down and nothing else. Qt would run its shortcut as well."""

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape):
            return False
        box = view.parent().parent()
        if event.type() == QEvent.Type.KeyPress and isinstance(box, QComboBox):
            box.hidePopup()
        event.accept()
        return True
