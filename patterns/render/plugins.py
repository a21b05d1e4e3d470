"""Tells Qt where its own plugins are."""

from pathlib import Path

from PyQt5 import QtCore


def name_plugin_folder() -> None:
    """Call before making an application: Qt loses its way in an install path that is not ASCII."""
    QtCore.QCoreApplication.addLibraryPath(str(Path(QtCore.__file__).parent / "Qt5" / "plugins"))
