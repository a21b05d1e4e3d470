"""The font of the window and of printed pages, and which characters it cannot print."""

import os
import sys
import unicodedata
from functools import cache, lru_cache

from PyQt5.QtCore import QCoreApplication, QLoggingCategory
from PyQt5.QtGui import QFont, QFontInfo, QGlyphRun, QTextLayout
from PyQt5.QtWidgets import QApplication

from patterns.errors import InputError
from patterns.render.plugins import name_plugin_folder
from patterns.system.language import _

CHINESE_FAMILIES = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")
MOST_NAMED = 8
_OF_THE_DESKTOP = "DISPLAY", "QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_IM_MODULE"


@cache
def application() -> QCoreApplication:
    """Return the Qt application that fonts need, making one that needs no display."""
    if running := QCoreApplication.instance():
        return running
    # Qt's remarks about the desktop that it is not using would bury a command's own messages.
    QLoggingCategory.setFilterRules("*.warning=false")
    name_plugin_folder()
    if sys.platform != "linux":
        return QApplication(["laran"])
    hidden = {name: os.environ.pop(name) for name in _OF_THE_DESKTOP if name in os.environ}
    try:
        return QApplication(["laran", "-platform", "offscreen"])
    finally:
        os.environ.update(hidden)


def system_font() -> QFont:
    # On Windows, Qt's default is SimSun or Tahoma, and only message boxes get the system's font.
    font = QApplication.font("QMessageBox") if sys.platform == "win32" else QFont()
    # Left to itself, Qt may take Chinese characters from a font with Japanese forms.
    font.setFamilies([QFontInfo(font).family(), *CHINESE_FAMILIES])
    return font


def glyph_runs(text: str, font: QFont) -> list[QGlyphRun]:
    """Return the glyphs that draw `text`, grouped by the installed font that each comes from."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout.glyphRuns()


def check_glyphs(text: str) -> None:
    """Raise InputError, naming the characters, if any would be printed as a box or a blank."""
    if missing := [each for each in dict.fromkeys(text) if not _has_glyph(each)]:
        message = _(
            "No font on this computer can print {characters} in “{text}”. Install one that has "
            "them, such as Noto Sans for that script (Noto Sans CJK for Chinese), and start Laran "
            "again. Or leave them out of the name, or choose another language for a board."
        )
        # The message is shown in the same fonts, so the numbers may be all that can be read.
        named = [f"{each} (U+{ord(each):04X})" for each in missing[:MOST_NAMED]]
        characters = ", ".join(named + ["…"] * (len(missing) > MOST_NAMED))
        raise InputError(message.format(characters=characters, text=text[:40]))


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    """Return whether some font draws it. A colour emoji has no outline, and is left blank."""
    kind = unicodedata.category(character)
    if character.isspace() or kind == "Cf":
        return True
    runs = glyph_runs(character, system_font())
    glyphs = [(run.rawFont(), index) for run in runs for index in run.glyphIndexes()]
    if any(index == 0 for _font, index in glyphs):
        return False
    # Some marks only choose between forms of a letter, and draw nothing.
    return kind == "Mn" or any(not font.pathForGlyph(index).isEmpty() for font, index in glyphs)
