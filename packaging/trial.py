"""Installs, uses, upgrades and uninstalls Laran, on a Windows or a Wine that has never had it.

Usage, with the portable folder's Python: trial.py INSTALLER FOLDER
FOLDER/pytest must hold pytest, pytest-qt and hypothesis. What is made is left in FOLDER.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import time
import winreg
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path

from PyQt5.QtWidgets import QApplication

from app import folders
from app.session import Session
from app.version import VERSION
from patterns.render.plugins import name_plugin_folder

assert sys.platform == "win32"

TESTS = Path(__file__).resolve().parents[1] / "tests"
INSTALLED = Path(os.environ["LOCALAPPDATA"], "Programs", "Laran")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Laran 蜡染.lnk")
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Laran"
SCORES = "975318642"
PATIENCE_SECONDS = 180
CLICKED_THROUGH = {
    "app/gui/test_whole_job.py": "test_rate_hand_over_correct_export_and_reopen",
    "app/gui/test_edit_page.py": "test_a_clients_five_changes_are_made_and_kept",
    "app/gui/test_dropping.py": "test_a_dropped_drawing_is_imported",
    "app/gui/test_collection_page.py": "test_a_collection_is_made_exported",
    "app/gui/test_method.py": "test_the_page_shows_each_step_of_the_method",
    "app/gui/test_study.py": "test_a_sitting_resumes_after_a_crash",
    "patterns/test_atomic.py": "test_atomic",
}
"""Tests to run in the installed copy, each by its file and the start of its name."""

_WM_CLOSE, _WM_KEYDOWN, _WM_KEYUP = 0x10, 0x100, 0x101
_user32 = ctypes.windll.user32


def install(installer: Path) -> None:
    say("Install")
    assert not INSTALLED.exists() and not folders.home().exists(), "This account has had Laran."
    subprocess.run([installer, "/S"], check=True)
    assert registered(LISTING, "DisplayVersion") == VERSION
    assert VERSION in laran("--version")


def rate_from_the_shortcut() -> Path:
    """Return the session that the first launch makes, with one round rated."""
    say("Open the shortcut, and rate")
    os.startfile(SHORTCUT)
    window = wait_for(find_window)
    _user32.SetForegroundWindow(window)
    time.sleep(10)  # Nothing outside the window can tell when its cloths are painted.
    for key in SCORES.encode():
        _user32.PostMessageW(window, _WM_KEYDOWN, key, 1)
        _user32.PostMessageW(window, _WM_KEYUP, key, 0xC0000001)
        time.sleep(0.5)
    time.sleep(3)
    name_plugin_folder()
    application = QApplication([])
    assert application.primaryScreen().grabWindow(window).save("window.png")
    close(window)
    [path] = folders.files_in(folders.sessions_folder(), ".laran")
    with Session.open(path) as session:
        assert len(session.ratings) == len(SCORES), session.ratings
    return path


def use_the_commands(session: Path) -> None:
    say("Import drawings, and export a collection")
    shutil.copy(TESTS / "patterns/importing/one_fish/plain.svg", "鱼.svg")
    shutil.copy(TESTS / "patterns/importing/fish.heic", "照片.heic")
    laran("motif", "add", "鱼.svg", "照片.heic", "--module", "fish")
    for suffix in "png", "jpg", "tif", "svg", "pdf":
        laran("export", "021000012010-120", "--size-mm", "180x70", "-o", f"围巾.{suffix}")
    laran("collection", "021000012010-120", "-o", "系列", "--products", "scarf", "--dpi", "72")
    assert list(Path("系列").rglob("*.pdf")) and list(Path("系列").rglob("*.png"))
    say("Ask for the research commands")
    laran("study", "new", "研究")
    for words in (
        ["bench"],
        ["report", str(session), "-o", "r"],
        ["study", "report", "研究", "-o", "r"],
    ):
        [line] = laran(*words, status=1).splitlines()
        assert "run.cmd" in line, line


def click_through() -> None:
    say("Click through the installed window")
    # Wine 8 lacks what the usual way of copying calls.
    shutil.copytree(TESTS, "tests", copy_function=shutil.copy)
    Path("pytest.ini").write_text("[pytest]\nqt_api = pyqt5\n")
    start = "import sys; sys.path += ['pytest', '.']; import pytest; sys.exit(pytest.main())"
    for file, name in CLICKED_THROUGH.items():
        assert name in file + Path("tests", file).read_text("utf-8"), f"{name} is gone."
    files = [f"tests/{file}" for file in CLICKED_THROUGH]
    chosen = " or ".join(CLICKED_THROUGH.values())
    python = INSTALLED / "_internal/python.exe"
    subprocess.run([python, "-Xutf8", "-c", start, "-v", "-k", chosen, *files], check=True)


def upgrade(installer: Path, session: Path) -> None:
    say("Open a .laran file, and be refused an upgrade meanwhile")
    copy = Path(shutil.copy(session, "双击 打开.laran")).resolve()
    # Wine ignores a user's own file types, so their command is looked up here.
    kind = registered(r"Software\Classes\.laran")
    subprocess.Popen(
        registered(rf"Software\Classes\{kind}\shell\open\command").replace("%1", str(copy))
    )
    window = wait_for(lambda: find_window(copy.stem))
    assert subprocess.call([installer, "/S"]) == 2
    close(window)
    say("Upgrade")
    outdated = INSTALLED / "_internal/site-packages/outdated.py"
    outdated.touch()
    before = contents(folders.home())
    subprocess.run([installer, "/S"], check=True)
    assert contents(folders.home()) == before
    assert not outdated.exists()
    assert len(laran("motif", "list").splitlines()) == 2


def uninstall(session: Path) -> None:
    say("Uninstall")
    stray = Path(shutil.copy(session, INSTALLED))
    before = contents(folders.home())
    subprocess.run(registered(LISTING, "UninstallString") + " /S", check=True)
    # The uninstaller returns at once, and goes on from a copy of itself.
    wait_for(lambda: not registered(LISTING, "DisplayName"))
    assert contents(folders.home()) == before
    assert list(INSTALLED.iterdir()) == [stray]
    assert not SHORTCUT.exists() and not registered(r"Software\Classes\.laran")
    assert not folders.log_file().exists(), folders.log_file().read_text("utf-8")


def laran(*words: str, status: int = 0) -> str:
    """Run the installed command, and return what it says."""
    result = subprocess.run([INSTALLED / "laran.exe", *words], capture_output=True)
    said = (result.stdout + result.stderr).decode("mbcs", "replace")
    assert result.returncode == status, said
    return said


def registered(key: str, name: str = "") -> str:
    """Return a value from the user's registry, or an empty string if it has none."""
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return ""


def find_window(words: str = "Laran") -> int:
    """Return the handle of a visible Qt window with the words in its title, or 0."""
    title, kind = ctypes.create_unicode_buffer(256), ctypes.create_unicode_buffer(256)
    window = 0
    while window := _user32.FindWindowExW(None, wintypes.HWND(window), None, None):
        _user32.GetClassNameW(window, kind, len(kind))
        if kind.value.startswith("Qt5") and _user32.IsWindowVisible(window):
            _user32.GetWindowTextW(window, title, len(title))
            if words in title.value:
                break
    return window


def close(window: int) -> None:
    _user32.PostMessageW(window, _WM_CLOSE, 0, 0)
    wait_for(lambda: not is_running(INSTALLED / "_internal/pythonw.exe"))


def is_running(program: Path) -> bool:
    try:
        program.open("r+b").close()
    except PermissionError:
        return True
    return False


def wait_for(find: Callable[[], int]) -> int:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.5)
    return found


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def say(step: str) -> None:
    print(f"laran: {step}", flush=True)


def main() -> None:
    installer = Path(sys.argv[1]).resolve()
    os.chdir(sys.argv[2])
    install(installer)
    session = rate_from_the_shortcut()
    use_the_commands(session)
    click_through()
    upgrade(installer, session)
    uninstall(session)
    say("The installer passed.")


if __name__ == "__main__":
    main()
