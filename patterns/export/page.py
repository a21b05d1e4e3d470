"""Pages measured in millimetres from the top left, and the marks that workshop papers share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from patterns.export.imprint import Imprint
from patterns.export.vector import BLACK, WHITE
from patterns.render.fonts import check_glyphs, system_font
from patterns.system.language import _
from patterns.system.names import printable

HAIRLINE = 0.2
MARGIN = 10
"""The margin of a workshop paper. Desk printers leave up to about 6 mm bare."""
RULER = 100
FONT_PX = 100
"""The size at which text is laid out and then scaled down, as Qt uses whole pixels."""

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)


@dataclass(frozen=True)
class PrintedPage:
    width: float
    height: float
    imprints: Sequence[Imprint]
    paint_marks: Callable[[QPainter], None] = lambda _painter: None
    """Paints everything but the cloth, over the imprints."""
    bleed: float = 0
    """How far inside its edges the page is to be trimmed."""
    one_ink: bool = False
    """Whether to write it in DeviceGray, so that a printer uses its black ink alone."""

    def paint(self, painter: QPainter) -> None:
        """Paint the whole page, on a painter whose unit is the millimetre."""
        painter.fillRect(QRectF(0, 0, self.width, self.height), QColor(WHITE))
        for imprint in self.imprints:
            imprint.paint(painter)
        self.paint_marks(painter)


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def pen(colour: str = BLACK, width: float = HAIRLINE, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def fitted(width: float, height: float, area: QRectF) -> QRectF:
    """Return the largest box of these proportions, in the middle of `area`."""
    scale = min(area.width() / width, area.height() / height)
    box = QRectF(0, 0, width * scale, height * scale)
    box.moveCenter(area.center())
    return box


def page_font() -> QFont:
    font = system_font()
    font.setPixelSize(FONT_PX)
    return font


def text_height(text: str, width: float, size: float, bold: bool = False) -> float:
    """Return the height in mm that `write` needs to wrap the text, or raise what it would."""
    check_glyphs(printable(text))
    font, scale = page_font(), size / FONT_PX
    font.setBold(bold)
    area = QRectF(0, 0, width / scale, 1e6)
    return (
        QFontMetricsF(font)
        .boundingRect(area, _wrapping(text, font, area), printable(text))
        .height()
        * scale
    )


def _wrapping(text: str, font: QFont, area: QRectF) -> int:
    """Return Qt's flag to wrap between words, or anywhere if a word is too long for a line."""
    words = QFontMetricsF(font).boundingRect(area, Qt.TextFlag.TextWordWrap, printable(text))
    return (
        Qt.TextFlag.TextWordWrap if words.width() <= area.width() else Qt.TextFlag.TextWrapAnywhere
    )


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float = 3.2,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = False,
    colour: str = BLACK,
) -> float:
    """Draw plain text, `size` mm high, from the top of `box`, and return the y at which it ends.

    It wraps if the box has room for another line, and is otherwise cut short. Raises InputError
    if no font has one of its characters.
    """
    check_glyphs(printable(text))
    font = page_font()
    font.setBold(bold)
    scale = size / FONT_PX
    area, text = QRectF(0, 0, box.width() / scale, box.height() / scale), printable(text)
    flags = int(align) | Qt.TextFlag.TextDontClip
    with restoring(painter):
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.translate(box.topLeft())
        painter.scale(scale, scale)
        if box.height() >= 2.4 * size:
            flags |= _wrapping(text, font, area)
        else:
            metrics = QFontMetricsF(font, painter.device())
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        return box.top() + painter.drawText(area, flags, text).height() * scale


def paint_cross(painter: QPainter, centre: QPointF, radius: float = 2) -> None:
    """Paint a cross to line sheets up by, edged in white so that it shows on black."""
    x, y, reach = centre.x(), centre.y(), 1.7 * radius
    for stroke in (pen(WHITE, 5 * HAIRLINE), pen()):
        painter.setPen(stroke)
        painter.drawEllipse(centre, radius, radius)
        painter.drawLine(QLineF(x - reach, y, x + reach, y))
        painter.drawLine(QLineF(x, y - reach, x, y + reach))


def paint_ruler(painter: QPainter, left: float, top: float) -> None:
    """Paint a ruler, 8 mm high, by which to check that the page is printed at its true size."""
    painter.setPen(pen(width=0.15))
    painter.drawLine(QLineF(left, top, left + RULER, top))
    for mm in range(RULER + 1):
        length = 3.5 if mm % 10 == 0 else 2.4 if mm % 5 == 0 else 1.4
        painter.drawLine(QLineF(left + mm, top, left + mm, top + length))
    note = _("100 mm when printed at actual size")
    write(painter, QRectF(left, top + 4, RULER, 4), note, 2.6, CENTRE)
