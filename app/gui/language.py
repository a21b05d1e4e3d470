"""English or Simplified Chinese, for Laran's own words and for Qt's."""

from functools import cache
from pathlib import Path

import PyQt5
from PyQt5.QtCore import QCoreApplication, QLocale, QTranslator

from app.gui.state.preferences import preferences
from app.locale import CHINESE, COMPILED
from patterns.system.language import _, speak

ENGLISH = "en"
FOLLOW_SYSTEM = ""
NAMES = {ENGLISH: "English", CHINESE: "简体中文"}
QT_CATALOGUES = str(Path(PyQt5.__file__).parent / "Qt5" / "translations")


def preferred_language() -> str:
    language: str = preferences().value("language", FOLLOW_SYSTEM, str)
    return language if language in NAMES else FOLLOW_SYSTEM


def prefer_language(language: str) -> None:
    preferences().setValue("language", language)
    apply_language()


def speak_preferred_language() -> str:
    """Switch Laran's own words, but not Qt's, to the preferred language, and return it."""
    language = preferred_language() or _system_language()
    speak(COMPILED if language == CHINESE else None)
    return language


def apply_language() -> None:
    """Switch to the preferred language, for the widgets that are built from now on."""
    QCoreApplication.removeTranslator(_qt_in_chinese())
    if speak_preferred_language() == CHINESE:
        QCoreApplication.installTranslator(_qt_in_chinese())


def _system_language() -> str:
    languages = [name[:2] for name in QLocale.system().uiLanguages()]
    first_known = next((name for name in languages if name in ("en", "zh")), "en")
    return CHINESE if first_known == "zh" else ENGLISH


class OlderCatalogue(QTranslator):
    """Adds the standard buttons to Qt 4's Chinese, the only one in Qt's wheel for Windows."""

    def __init__(self) -> None:
        super().__init__()
        self.load(f"qt_{CHINESE}", QT_CATALOGUES)

    def translate(
        self, context: str, text: str, disambiguation: str | None = None, n: int = -1
    ) -> str:
        if context == "QPlatformTheme":
            return {"OK": _("OK"), "Cancel": _("Cancel"), "Close": _("Close")}.get(text, text)
        context = "QTextControl" if context == "QWidgetTextControl" else context
        # Qt would show an empty string, and falls back on English only for None.
        return super().translate(context, text, disambiguation, n) or None  # type: ignore[return-value]


@cache
def _qt_in_chinese() -> QTranslator:
    translator = QTranslator()
    return translator if translator.load(f"qtbase_{CHINESE}", QT_CATALOGUES) else OlderCatalogue()
