"""Assembles the portable folder for Windows round the libraries that are already in it.

Nothing is frozen: the folder holds a private Python, the wheels and Laran's source.
Usage, by scripts/build-windows: bundle.py WINDOWS_PYTHON FOLDER
"""

import compileall
import io
import re
import shutil
import subprocess
import sys
import tarfile
from importlib.resources import files
from pathlib import Path
from py_compile import PycInvalidationMode
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import resvg_py
from notices import third_party_notices
from PIL import Image
from programs import check_programs

PYTHON = f"python{sys.version_info.major}{sys.version_info.minor}"
RUNTIME = "python.exe pythonw.exe python3*.dll vcruntime140*.dll msvcp140*.dll zlib.dll"
RUNTIME_LIBRARIES = "ffi* libbz2 liblzma libexpat libcrypto* libssl* sqlite3"
UNUSED_STANDARD_LIBRARY = "site-packages test tkinter turtledemo idlelib ensurepip lib2to3 venv"
# Wine 8 crashes in _wmi, and `platform` does without it.
UNUSED_EXTENSIONS = "_wmi.pyd _test* _ctypes_test.pyd _tkinter.pyd"
UNUSED_OF_WHEELS = """
    bin .lock **/tests **/*.pyi **/*.lib **/*.a
    cv2/opencv_videoio_ffmpeg*.dll cv2/data/*.xml pyqtgraph/examples
    PyQt5/bindings PyQt5/Qt5/qml PyQt5/Qt5/qsci PyQt5/Qt5/plugins/platforms/qwebgl.dll
"""
# QtTest lets packaging/trial.py click through the installed window. Qt's own C++ runtime goes,
# since it is older than Python's.
USED_OF_QT = re.compile(r"sip\.|Qt5?(Core|Gui|Widgets|Svg|Test)\.|qt_zh_CN")
USED_QT_PLUGINS = "platforms", "imageformats", "iconengines", "styles"


def assemble(python: Path, folder: Path) -> None:
    inside = folder / "_internal"
    site, source = inside / "site-packages", inside / "source"
    copy_python(python, inside)
    copy_source(source)
    prune_wheels(site)
    shutil.copy(source / "packaging/files/pillow_heif.py", site)
    # By hash, because an installer or an archive changes the files' times. Laran's own bytecode is
    # checked against its source, which someone may copy and change.
    compile_folder(site, PycInvalidationMode.UNCHECKED_HASH)
    for package in "app", "patterns", "surrogate":
        compile_folder(source / package, PycInvalidationMode.CHECKED_HASH)
    write_launcher(folder / "laran.exe", stub="t64.exe", python="python.exe")
    write_launcher(folder / "laran-window.exe", stub="w64.exe", python="pythonw.exe")
    write_icon(source / "app/gui/icon.svg", inside / "laran.ico")
    for name, text in {
        "README.txt": (source / "packaging/files/README.txt").read_text("utf-8"),
        "LICENSE.txt": (source / "LICENSE").read_text("utf-8"),
        "THIRD-PARTY.txt": third_party_notices(site, python),
    }.items():
        (folder / name).write_text(text, "utf-8-sig", newline="\r\n")
    check_programs(folder)


def copy_python(python: Path, inside: Path) -> None:
    unused = shutil.ignore_patterns(*UNUSED_EXTENSIONS.split())
    shutil.copytree(python / "DLLs", inside / "DLLs", ignore=unused)
    for pattern in RUNTIME.split():
        for path in python.glob(pattern):
            shutil.copy(path, inside)
    for pattern in RUNTIME_LIBRARIES.split():
        for path in python.glob(f"Library/bin/{pattern}.dll"):
            shutil.copy(path, inside / "DLLs")
    with TemporaryDirectory() as scratch:
        library = Path(shutil.copytree(python / "Lib", Path(scratch, "Lib")))
        remove(library, f"{UNUSED_STANDARD_LIBRARY} **/__pycache__")
        compileall.compile_dir(library, quiet=1, legacy=True, stripdir=scratch)
        remove(library, "**/*.py")
        # Not compressed, which the installer does better.
        with ZipFile(inside / f"{PYTHON}.zip", "w") as archive:
            for path in sorted(library.rglob("*.pyc")):
                archive.write(path, path.relative_to(library))
    # With this file, Python heeds no other Python's settings, packages or registry keys.
    (inside / f"{PYTHON}._pth").write_text(f"{PYTHON}.zip\nDLLs\nsite-packages\nsource\n")


def copy_source(source: Path) -> None:
    """Copy the last commit, without the tests, whose sample files are large."""
    archive = subprocess.check_output(["git", "archive", "HEAD", ".", ":!tests"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(source, filter="data")


def prune_wheels(site: Path) -> None:
    remove(site, UNUSED_OF_WHEELS)
    for pattern in "*.pyd", "Qt5/bin/*", "Qt5/translations/*":
        for path in list(site.glob(f"PyQt5/{pattern}")):
            if not USED_OF_QT.match(path.name):
                path.unlink()
    for plugins in list(site.glob("PyQt5/Qt5/plugins/*")):
        if plugins.name not in USED_QT_PLUGINS:
            shutil.rmtree(plugins)


def remove(folder: Path, patterns: str) -> None:
    for pattern in patterns.split():
        for path in sorted(folder.glob(pattern), reverse=True):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def compile_folder(folder: Path, mode: PycInvalidationMode) -> None:
    # `ddir` keeps the builder's own folders out of the bytecode.
    if not compileall.compile_dir(folder, ddir=folder.name, quiet=1, invalidation_mode=mode):
        sys.exit(f"laran: {folder} does not compile.")


def write_launcher(path: Path, stub: str, python: str) -> None:
    """Write a program that starts Laran, as pip does, but naming Python by a relative path."""
    script = io.BytesIO()
    with ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "from app.cli import main\nraise SystemExit(main())\n")
    shebang = f"#!<launcher_dir>\\_internal\\{python}\r\n".encode()
    path.write_bytes((files("distlib") / stub).read_bytes() + shebang + script.getvalue())


def write_icon(svg: Path, icon: Path) -> None:
    png = resvg_py.svg_to_bytes(svg_path=str(svg), width=256, height=256)
    Image.open(io.BytesIO(bytes(png))).save(icon)


if __name__ == "__main__":
    assemble(Path(sys.argv[1]), Path(sys.argv[2]))
