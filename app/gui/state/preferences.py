"""What Laran remembers between runs, outside any session."""

from PyQt5.QtCore import QSettings

from app.folders import preferences_file


def preferences() -> QSettings:
    """Changes are written when the returned object is dropped."""
    return QSettings(str(preferences_file()), QSettings.Format.IniFormat)
