"""Where Laran keeps a user's things. `LARAN_HOME` moves them all."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

LONGEST_NAME_BYTES = 255


def home() -> Path:
    return Path(os.environ.get("LARAN_HOME") or user_data_path("Laran", appauthor=False))


def log_file() -> Path:
    return home() / "errors.log"


def sessions_folder() -> Path:
    """Return the folder in which sessions live until Save As."""
    return home() / "sessions"


def preferences_file() -> Path:
    return home() / "preferences.ini"


def rescue_folder() -> Path:
    """Return the folder for copies of sessions that could not be saved, or were replaced."""
    return home() / "rescued"


def first_reachable(*folders: str | Path) -> Path:
    """Return the first of `folders` that is there and can be reached, or else the home folder."""
    # `isdir` never raises, even for a folder without permission or a locked drive.
    return Path(next(filter(os.path.isdir, folders), Path.home()))


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Return a folder's files of one kind by name, or none if it is missing or unreadable."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix == suffix)
    except OSError:
        return []


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """Return the first of “stem”, “stem (2)” and so on that names nothing yet.

    The stem is shortened as far as the disk's limit on a name requires.
    """
    limit = _longest_name_bytes(folder)
    endings = (f" ({copy}){suffix}" if copy > 1 else suffix for copy in count(1))
    paths = (folder / _fitted(stem, ending, limit) for ending in endings)
    return next(path for path in paths if not os.path.lexists(path))


def _fitted(stem: str, ending: str, limit: int) -> str:
    while stem and len(os.fsencode(stem + ending)) > limit:
        stem = stem[:-1]
    return stem + ending


def _longest_name_bytes(folder: Path) -> int:
    if sys.platform != "win32":
        # An encrypted home folder may allow only 143.
        with suppress(OSError):
            if 0 < (limit := os.pathconf(folder, "PC_NAME_MAX")) < LONGEST_NAME_BYTES:
                return limit
    return LONGEST_NAME_BYTES
