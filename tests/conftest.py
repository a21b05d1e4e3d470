import os
import sys

import pytest
from hypothesis import settings
from PyQt5.QtCore import QCoreApplication, Qt

from patterns.render.plugins import name_plugin_folder
from patterns.system.language import speak

# Offscreen, Qt for Windows crashes at any message box.
os.environ.setdefault("QT_QPA_PLATFORM", "windows" if sys.platform == "win32" else "offscreen")
# The system's own file dialogs cannot be driven from here.
QCoreApplication.setAttribute(Qt.AA_DontUseNativeDialogs)
# pytest-qt makes its own application, which needs this in a folder with a Chinese name.
name_plugin_folder()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Group the window tests for `--dist loadgroup`, since real windows take each other's keys."""
    for item in items:
        if item.nodeid.startswith("tests/app/gui/"):
            item.add_marker(pytest.mark.xdist_group("windows"))


@pytest.fixture(autouse=True, scope="session")
def not_the_real_home(tmp_path_factory):
    """Fixtures that outlast a test must not meet the own drawings of whoever runs them."""
    os.environ["LARAN_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Give every test an empty data folder, and English."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LARAN_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    speak(None)
    return folder
