"""The look of the window: true greys, so that the surround does not tint the cloth."""

from string import ascii_lowercase

from PyQt5.QtGui import QColor, QFont, QFontMetrics, QPalette
from PyQt5.QtWidgets import QApplication

from app.gui.style import Style

SURROUND = "#e6e6e6"
PANEL = "#f5f5f5"
PAPER = "#ffffff"
RULE = "#cfcfcf"
FAINT = "#9a9a9a"
MUTED = "#5f5f5f"
INK = "#1f1f1f"
GIVEN = "#23365f"
"""What the person said. Always solid, where a prediction is hatched."""
PREDICTED = "#96590c"
WARNING = "#a8261c"

_USUAL_ALPHABET_PX = 197
"""The width of a to z in the widest font that the columns' own widths allow for."""
_SHARE_OF_TEXT = 0.6
"""The share of a column's width that grows with the font. The rest is padding and icons."""

_ROLES = {
    QPalette.ColorRole.Window: PANEL,
    QPalette.ColorRole.WindowText: INK,
    QPalette.ColorRole.Base: PAPER,
    QPalette.ColorRole.Text: INK,
    QPalette.ColorRole.ButtonText: INK,
    QPalette.ColorRole.Highlight: GIVEN,
    QPalette.ColorRole.HighlightedText: PAPER,
    QPalette.ColorRole.Link: GIVEN,
    QPalette.ColorRole.ToolTipBase: PAPER,
    QPalette.ColorRole.ToolTipText: INK,
}

# Widgets ask for a `look`; the others keep their stock appearance.
_SHEET = f"""
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
*[look=surround] {{ background: {SURROUND}; }}
*[look=note] {{ background: {PAPER}; border: 1px solid {RULE}; border-radius: 6px; }}
*[look=popover] {{ background: {PAPER}; border: 1px solid {MUTED}; border-radius: 6px; }}
QLabel[look=badge] {{ background: {PAPER}; border: 1px solid {MUTED}; padding: 2px 6px; }}
QLabel[look=muted] {{ color: {MUTED}; }}
QLabel[look=counsel] {{ color: {GIVEN}; }}
QLabel[look=warning] {{ color: {WARNING}; }}
QPushButton[look=main] {{
    background: {GIVEN}; color: {PAPER}; font-weight: bold;
    border: 2px solid {GIVEN}; border-radius: 6px; padding: 10px;
}}
QPushButton[look=main]:hover {{ background: #31487a; }}
QPushButton[look=main]:disabled {{ background: {FAINT}; border-color: {FAINT}; }}
QPushButton[look=plain] {{
    background: {PAPER}; border: 1px solid {RULE}; border-radius: 6px; padding: 6px 10px;
}}
QPushButton[look=plain]:hover {{ border-color: {MUTED}; }}
QPushButton[look=plain]:checked {{ background: {RULE}; border-color: {MUTED}; }}
QPushButton[look=quiet] {{
    border: 1px solid transparent; border-radius: 6px; padding: 5px 6px; text-align: left;
}}
QPushButton[look=quiet]:hover, QPushButton[look=quiet]:checked {{ background: {SURROUND}; }}
QPushButton[look=choice] {{
    color: {MUTED}; background: {SURROUND}; border: 1px solid transparent; border-radius: 6px;
    padding: 5px 6px;
}}
QPushButton[look=choice]:checked {{ color: {PAPER}; background: {GIVEN}; }}
QPushButton[look=choice]:focus {{ border-color: {INK}; text-decoration: underline; }}
QToolButton[look=tool] {{ border: 1px solid transparent; border-radius: 4px; padding: 2px; }}
QToolButton[look=tool]:hover {{ background: {RULE}; }}
QPushButton[look=main]:focus {{ border-color: {INK}; text-decoration: underline; }}
QPushButton[look=plain]:focus, QPushButton[look=quiet]:focus, QToolButton[look=tool]:focus {{
    border: 2px solid {INK};
}}
QPushButton[look=plain]:focus {{ padding: 5px 9px; }}
QPushButton[look=quiet]:focus {{ padding: 4px 5px; }}
QScrollBar[look=thin] {{ background: transparent; width: 9px; margin-left: 3px; }}
QScrollBar[look=thin]::handle {{ background: #b8b8b8; border-radius: 3px; min-height: 30px; }}
QScrollBar[look=thin]::add-line, QScrollBar[look=thin]::sub-line {{ height: 0; }}
QScrollBar[look=thin]::add-page, QScrollBar[look=thin]::sub-page {{ background: none; }}
QProgressBar[look=thin] {{ background: {RULE}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar[look=thin]::chunk {{ background: {GIVEN}; border-radius: 3px; }}
"""


def apply_theme(application: QApplication) -> None:
    application.setStyle(Style())
    palette = QPalette(QColor(PANEL))
    for role, colour in _ROLES.items():
        palette.setColor(role, QColor(colour))
    for role in QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(FAINT))
    application.setPalette(palette)
    application.setStyleSheet(_SHEET)


def text_width(px: int) -> int:
    """Return the width of a column of text and buttons: `px`, or more if the font is wide."""
    alphabet = QFontMetrics(QApplication.font()).horizontalAdvance(ascii_lowercase)
    return px + round(px * _SHARE_OF_TEXT * max(alphabet / _USUAL_ALPHABET_PX - 1, 0))


def scaled_font(scale: float, *, bold: bool = False, italic: bool = False) -> QFont:
    """Return the system's font, `scale` times its usual size."""
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    font.setItalic(italic)
    return font


def shrunk_to_fit(font: QFont, text: str, width: int) -> QFont:
    """Return `font`, at down to half its size if `text` would be wider than `width`."""
    share = width / max(QFontMetrics(font).horizontalAdvance(text), 1)
    shrunk = QFont(font)
    shrunk.setPointSizeF(font.pointSizeF() * min(max(share, 0.5), 1))
    return shrunk
