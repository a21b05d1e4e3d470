"""The side columns are narrower on a small screen, so that the cloth keeps most of the window."""

from PyQt5.QtWidgets import QApplication

SMALL_SCREEN = 1100
SHARE = 0.82


def is_small_screen() -> bool:
    return QApplication.primaryScreen().availableSize().width() < SMALL_SCREEN


def fitted(px: int, small: int | None = None) -> int:
    """Return a length, or on a small screen the `small` one, which by default is a share of it."""
    if not is_small_screen():
        return px
    return round(SHARE * px) if small is None else small
