"""English or Simplified Chinese, for Laran's own words and for Qt's."""

import gettext
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import PyQt5
from PyQt5.QtCore import QLocale, QTranslator
from PyQt5.QtWidgets import QApplication

from app.gui.preferences import preferences
from app.locale import CHINESE, DOMAIN, FOLDER

ENGLISH = "en"
FOLLOW_SYSTEM = ""
NAMES = {ENGLISH: "English", CHINESE: "简体中文"}

_found = cache(gettext.find)


def preferred_language() -> str:
    language: str = preferences().value("language", FOLLOW_SYSTEM, str)
    return language if language in NAMES else FOLLOW_SYSTEM


def prefer_language(language: str) -> None:
    preferences().setValue("language", language)
    apply_language()


def apply_language() -> None:
    """Widgets that are built from now on speak the preferred language."""
    system = _system_language()
    language = preferred_language() or system
    # gettext reads this variable at every call, in every package.
    os.environ["LANGUAGE"] = language
    gettext.bindtextdomain(DOMAIN, FOLDER)
    gettext.textdomain(DOMAIN)
    gettext.find = _find_once  # type: ignore[assignment]
    QApplication.removeTranslator(_qt_in_chinese())
    if language == CHINESE:
        QApplication.installTranslator(_qt_in_chinese())


def _find_once(
    domain: str, folder: str | None, languages: Sequence[str] | None = None, all: bool = False
) -> Any:
    """gettext searches the disk for every message, which was most of the window's own work."""
    return _found(domain, folder, tuple(languages or [os.environ.get("LANGUAGE", ENGLISH)]), all)


@cache
def _system_language() -> str:
    """Cached, since `apply_language` overwrites one of the variables that it is read from."""
    languages = [name[:2] for name in QLocale.system().uiLanguages()]
    first_known = next((name for name in languages if name in ("en", "zh")), "en")
    return CHINESE if first_known == "zh" else ENGLISH


@cache
def _qt_in_chinese() -> QTranslator:
    translator = QTranslator()
    translator.load(f"qtbase_{CHINESE}", str(Path(PyQt5.__file__).parent / "Qt5" / "translations"))
    return translator
