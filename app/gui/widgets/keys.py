"""Keys by their place on the keyboard, so that single-key commands work in any layout."""

import sys

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QKeyEvent

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
"""Steps across and down."""

_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}
"""By the scan code of each row's first key."""
_PC = {first + at: key for first, row in _PC_ROWS.items() for at, key in enumerate(row)}
_LINUX_OFFSET = 8
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ K  , NM."))
_COMMAND_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def digit_of(event: QKeyEvent) -> int | None:
    """Return the digit typed, or that of a key in the digits' row (AZERTY needs Shift there)."""
    if event.modifiers() & _COMMAND_MODIFIERS:
        return None
    typed = event.text()
    if not typed.isdecimal() and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        typed = _american(event)
    return int(typed[0]) if typed.isdecimal() else None


def latin_of(event: QKeyEvent) -> str:
    """Return the American keyboard's key in the place of a non-Latin letter, or else ""."""
    foreign = event.text().isalpha() and not event.text().isascii()
    return _american(event) if foreign and not event.modifiers() & _COMMAND_MODIFIERS else ""


def _american(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - (_LINUX_OFFSET if sys.platform == "linux" else 0), "")
