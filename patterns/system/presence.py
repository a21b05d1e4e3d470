"""Says what is at a path, and raises OSError if the system cannot tell.

From Python 3.14, `Path.exists` and its kin answer False for any error. A file that cannot be
reached would then be called missing, or be taken for a free name and written over.
"""

from pathlib import Path
from stat import S_ISDIR, S_ISREG


def exists(path: Path) -> bool:
    return _mode(path) is not None


def is_file(path: Path) -> bool:
    return S_ISREG(_mode(path) or 0)


def is_folder(path: Path) -> bool:
    return S_ISDIR(_mode(path) or 0)


def _mode(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
