"""Takes drawings from a drop, from the clipboard or from a file chooser."""

from collections.abc import Sequence
from pathlib import Path

from PyQt5.QtCore import QBuffer, QMimeData
from PyQt5.QtWidgets import QApplication

from app.session import SUFFIX as SESSION_SUFFIX
from patterns.system.language import _

KINDS = "svg svgz pdf ai png jpg jpeg heic heif tif tiff webp avif gif bmp psd"


def drawing_filter() -> str:
    """Return a file chooser's filter for the kinds of file that can be imported."""
    drawings, anything = _("Drawings"), _("All files")
    patterns = " ".join(f"*.{kind}" for kind in KINDS.split())
    return f"{drawings} ({patterns});;{anything} (*)"


def dropped_drawings(dropped: QMimeData) -> list[Path]:
    """Return the dropped files that are not sessions. The dialog explains any wrong kind."""
    paths = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
    return [path for path in paths if path.suffix.lower() != SESSION_SUFFIX]


def pasted_drawings() -> Sequence[Path | bytes]:
    """Return the files on the clipboard, or else its picture as a PNG, or else nothing."""
    clipboard = QApplication.clipboard()
    if (copied := clipboard.mimeData()) and (paths := dropped_drawings(copied)):
        return paths
    if (image := clipboard.image()).isNull():
        return []
    png = QBuffer()
    image.save(png, "PNG", 80)  # Lightly packed, which is quick.
    return [png.data().data()]
