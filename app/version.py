"""Which Laran this is, and what a report of a fault needs to say about it."""

import platform
import sys

VERSION = "0.3.0"


def environment() -> str:
    """Describe the program and its system, in English and with no name of a person or a file."""
    from importlib import metadata

    from app.session.migrations import FORMAT_VERSION

    libraries = "PyQt5", "PyQt5-Qt5", "numpy", "Pillow", "shapely"
    return "\n".join(
        [
            f"Laran {VERSION}, session format {FORMAT_VERSION}",
            f"{platform.platform()}, Python {sys.version.split()[0]}",
            ", ".join(f"{name} {metadata.version(name)}" for name in libraries),
        ]
    )
