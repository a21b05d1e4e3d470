"""Small line icons on a 24-unit grid. An icon that is switched on is filled, not recoloured."""

from functools import cache

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QIcon, QPainter, QPixmap
from PyQt5.QtSvg import QSvgRenderer

from app.gui.theme import GIVEN, MUTED, PAPER

# The outline, which is filled when on, and the detail drawn over it.
_PATHS = {
    "back": ("", "M14.5 5.5 8 12l6.5 6.5"),
    "close": ("", "M7 7l10 10M17 7 7 17"),
    "enlarge": ("", "M14 4.5h5.5V10M19.5 4.5 14 10M10 19.5H4.5V14M4.5 19.5 10 14"),
    "zoom_in": ("", "M12 6v12M6 12h12"),
    "zoom_out": ("", "M6 12h12"),
    "choose": ("M6 21V4.5h13l-3.2 4.5 3.2 4.5H6", ""),
    "export": ("", "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 16v3.5h14V16"),
}


@cache
def icon(name: str) -> QIcon:
    drawn = QIcon()
    drawn.addPixmap(_pixmap(name, on=False), state=QIcon.State.Off)
    drawn.addPixmap(_pixmap(name, on=True), state=QIcon.State.On)
    return drawn


def _pixmap(name: str, *, on: bool) -> QPixmap:
    outline, detail = _PATHS[name]
    line = GIVEN if on else MUTED
    svg = f"""<svg viewBox="0 0 24 24" fill="none" stroke-width="1.7"
        stroke-linecap="round" stroke-linejoin="round">
        <path d="{outline}" stroke="{line}" fill="{line if on else "none"}"/>
        <path d="{detail}" stroke="{PAPER if on and outline else line}"/></svg>"""
    pixmap = QPixmap(72, 72)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return pixmap
