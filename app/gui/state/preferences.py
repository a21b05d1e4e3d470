"""What Laran remembers between runs, outside any session."""

from PyQt5.QtCore import QSettings

from app.folders import preferences_file


def preferences() -> QSettings:
    """Return the person's settings. Changes are written when the object is dropped."""
    return QSettings(str(preferences_file()), QSettings.Format.IniFormat)
