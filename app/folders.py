"""Where Laran keeps a user's things. `LARAN_HOME` moves them all."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("LARAN_HOME") or user_data_path("Laran", appauthor=False))


def sessions_folder() -> Path:
    """Sessions live here until Save As."""
    return home() / "sessions"


def preferences_file() -> Path:
    return home() / "preferences.ini"


def rescue_folder() -> Path:
    """Copies of sessions that could not be saved to their own files."""
    return home() / "rescued"


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of “stem”, “stem (2)” and so on that names nothing yet."""
    names = (f"{stem} ({copy})" if copy > 1 else stem for copy in count(1))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())
