import errno
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import PyQt5

from app.gui.safeguards import SignalWatch
from tests.platforms import ON_WINDOWS

ROOT = Path(__file__).parents[3]


def test_it_starts_from_a_chinese_path_in_the_systems_language_without_slow_imports(tmp_path):
    folder = tmp_path / "蜡染 设计"
    folder.mkdir()
    for package in ROOT / "app", ROOT / "patterns", ROOT / "surrogate":
        shutil.copytree(package, folder / package.name, copy_function=_link_or_copy)
    # Qt finds its plugins from where its own libraries really are, so those cannot be links.
    shutil.copytree(Path(PyQt5.__file__).parent, folder / "PyQt5", copy_function=_link_or_copy)
    script = """
import sys
from PyQt5.QtCore import QEventLoop
from app.gui.launch import create_application, open_window
application = create_application()
window = open_window(None)
while not all(card.cloth.up_to_date for card in window.stage.grid.cards):
    application.processEvents(QEventLoop.WaitForMoreEvents)
slow = {"sklearn", "scipy", "shapely", "matplotlib", "pyqtgraph"} & set(sys.modules)
print(window.panel.heading.text(), application.translate("QPlatformTheme", "Cancel"), *slow)
window.close()
"""
    environment = os.environ | {"LANGUAGE": "zh_CN", "PYTHONUTF8": "1", "LARAN_HOME": str(folder)}
    if ON_WINDOWS:  # Where no variable sets the system's language.
        (folder / "preferences.ini").write_text("[General]\nlanguage=zh_CN\n")
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.stdout.strip() == "第 1 轮 取消", done.stderr


def _link_or_copy(source, destination):
    if ON_WINDOWS or "Qt5Core" in source or "QtCore" in source:
        shutil.copy(source, destination)
    else:
        Path(destination).symlink_to(source)


def test_the_window_works_where_there_is_no_loopback(person, monkeypatch):
    def refuse():
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "socketpair", refuse)
    SignalWatch(person.window)
    person.press("7")
    assert len(person.session.ratings) == 1
