"""Small line icons on a 24-unit grid. An icon that is switched on is filled, not recoloured."""

from functools import cache
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QIcon, QPainter, QPixmap
from PyQt5.QtSvg import QSvgRenderer

from app.gui.theme import GIVEN, MUTED, PAPER

_DISC = "M12 3.2a8.8 8.8 0 1 0 .01 0z"
_HEART = (
    "M12 20C6 15.6 3.5 12.6 3.5 9.3a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.3-2.5 6.3-8.5 10.7z"
)

# The outline, which is filled when on, and the detail drawn over it.
_PATHS = {
    "confirm": (_DISC, "m8 12.3 2.8 2.8 5.2-5.7"),
    "unsure": (_DISC, "M9.4 9.7a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1-1.4 1.9m0 2.9v.1"),
    "star": ("m12 3.4 2.6 5.6 6.1.8-4.5 4.2 1.2 6.1-5.4-3-5.4 3L7.8 14 3.3 9.8 9.4 9z", ""),
    "like": (_HEART, ""),
    "dislike": (_DISC, "m8.8 8.8 6.4 6.4m0-6.4-6.4 6.4"),
    "never": (_DISC, "M6 18 18 6"),
    "lock": (
        "M5.5 11h13v9h-13zm2.5 0V8a4 4 0 0 1 8 0v3h-.2V8a3.8 3.8 0 0 0-7.6 0v3z",
        "M12 14.5v2",
    ),
    "dye": ("M12 3.5c3.5 4.3 6 7.3 6 10.8a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-10.8z", ""),
    "learning": ("", "M4 4v16h16M8 15l3.5-4 3 2L19 7"),
    "more": ("", "M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm12 0v6m-3-3h6"),
    "back": ("", "M14.5 5.5 8 12l6.5 6.5"),
    "close": ("", "M7 7l10 10M17 7 7 17"),
    "enlarge": ("", "M14 4.5h5.5V10M19.5 4.5 14 10M10 19.5H4.5V14M4.5 19.5 10 14"),
    "zoom_in": ("", "M12 6v12M6 12h12"),
    "zoom_out": ("", "M6 12h12"),
    "choose": ("M6 21V4.5h13l-3.2 4.5 3.2 4.5H6", ""),
    "edit": ("", "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5"),
    "undo": ("", "M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3"),
    "redo": ("", "m15 5 4.5 4.5L15 14m4.5-4.5H10a5 5 0 0 0 0 10h3"),
    "words": ("", "M5 8V5h14v3M12 5v14M9 19h6"),
    "add": (_DISC, "M12 8v8M8 12h8"),
    "crop": ("", "M7 3v14h14M3 7h14v14"),
    "export": ("", "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 16v3.5h14V16"),
}


def application_icon() -> QIcon:
    drawn = QIcon()
    svg = (Path(__file__).parent / "icon.svg").read_bytes()
    for side in 32, 128:
        drawn.addPixmap(_rendered(svg, side))
    return drawn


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
    return _rendered(svg.encode(), 72)


def _rendered(svg: bytes, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter)
    return pixmap
