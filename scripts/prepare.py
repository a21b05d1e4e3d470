"""Build `.venv` and see to the system's packages. Does nothing when all is in place.

Usage: scripts/prepare run|test, or scripts\\prepare.cmd on Windows
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROJECT, LOCK = ROOT / "pyproject.toml", ROOT / "requirements.lock"
sys.path.insert(0, str(ROOT))

from app import system_libraries  # noqa: E402

# The tests draw exported files with these, to compare them with Laran's own pictures.
TEST_PROGRAMS = {"rsvg-convert": "librsvg2-bin", "pdftoppm": "poppler-utils", "gs": "ghostscript"}
FONTS = {"en": "fonts-dejavu-core", "zh-cn": "fonts-wqy-microhei"}
# OpenCV has no wheel for anything older.
OLDEST_MACOS = {"arm64": 13, "x86_64": 14}


def missing_fonts() -> list[str]:
    """With no font for a language, Qt draws its text blank."""
    if not shutil.which("fc-list"):
        return ["fontconfig", *FONTS.values()]
    return [
        package
        for language, package in FONTS.items()
        if not subprocess.check_output(["fc-list", f":lang={language}"])
    ]


def prepare_system(testing: bool) -> None:
    needed = system_libraries.missing_packages(system_libraries.FOR_PAINTING)
    if not find_spec("ensurepip"):
        needed.append("python3-venv")
    if testing:
        needed += [package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)]
        needed += missing_fonts()
    # The commands work without these, so their lack is no reason to stop.
    wanted = system_libraries.missing_packages(system_libraries.FOR_A_WINDOW) + missing_fonts()
    packages = list(dict.fromkeys(needed + wanted))
    if not packages:
        return
    if os.geteuid() == 0 and shutil.which("apt-get"):
        say(f"installing {' '.join(packages)}")
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    elif needed:
        sys.exit(system_libraries.install_advice(packages))
    else:
        print(system_libraries.install_advice(packages), file=sys.stderr)


def check_mac() -> None:
    release, _, processor = platform.mac_ver()
    if int(release.split(".")[0]) < (oldest := OLDEST_MACOS[processor]):
        sys.exit(f"laran: this Mac needs macOS {oldest} or newer, and has {release}.")


def prepare_environment(testing: bool) -> None:
    # An editable install names this folder, so a clone that was moved is set up again.
    state = hashlib.sha256(PROJECT.read_bytes() + LOCK.read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"{state}-dev"] + ([] if testing else [VENV / state])
    python = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if python.exists() and any(stamp.exists() for stamp in stamps):
        return
    say("building the Python environment in .venv (once; a few minutes)")
    call(sys.executable, "-m", "venv", *([] if python.exists() else ["--clear"]), VENV)
    install = python, "-m", "pip", "install", "--only-binary", ":all:", "--constraint", LOCK
    # Left to itself, pip would build Laran with the newest backend, whatever the lock says.
    call(*install, *tomllib.loads(PROJECT.read_text("utf-8"))["dependency-groups"]["backend"])
    call(*install, "--no-build-isolation", "--editable", ".[dev]" if testing else ".")
    call(python, "-m", "compileall", "-q", "app", "patterns", "surrogate")
    stamps[-1].touch()


def say(words: str) -> None:
    print(f"laran: {words}", file=sys.stderr)


def call(*command: str | Path) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # pip prints this folder's name, and a pipe on Windows may have no Chinese.
    environment.setdefault("PYTHONIOENCODING", ":backslashreplace")
    if subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr):
        sys.exit(f"laran: set-up stopped, because this failed: {' '.join(map(str, command))}")


if __name__ == "__main__":
    testing = "test" in sys.argv[1:]
    if sys.platform == "linux":
        prepare_system(testing)
    elif sys.platform == "darwin":
        check_mac()
    prepare_environment(testing)
