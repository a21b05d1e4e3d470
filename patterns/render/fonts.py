"""Fonts for the window and for printed pages."""

from PyQt5.QtGui import QFont, QFontInfo

CHINESE_FAMILIES = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")


def with_chinese_glyphs(font: QFont) -> QFont:
    """Left to itself, Qt may take Chinese characters from a font with Japanese forms."""
    font = QFont(font)
    font.setFamilies([QFontInfo(font).family(), *CHINESE_FAMILIES])
    return font
