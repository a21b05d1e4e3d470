"""Where Laran keeps a user's things. `LARAN_HOME` moves them all."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("LARAN_HOME") or user_data_path("Laran", appauthor=False))


def sessions_folder() -> Path:
    """Sessions live here until Save As."""
    return home() / "sessions"


def preferences_file() -> Path:
    return home() / "preferences.ini"
