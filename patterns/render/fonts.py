"""The font of the window and of printed pages."""

import sys

from PyQt5.QtGui import QFont, QFontInfo
from PyQt5.QtWidgets import QApplication

CHINESE_FAMILIES = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")


def system_font() -> QFont:
    # On Windows, Qt's default is SimSun or Tahoma, and only message boxes get the system's font.
    font = QApplication.font("QMessageBox") if sys.platform == "win32" else QFont()
    # Left to itself, Qt may take Chinese characters from a font with Japanese forms.
    font.setFamilies([QFontInfo(font).family(), *CHINESE_FAMILIES])
    return font
