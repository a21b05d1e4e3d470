"""The one-page sheet of a design, for a workshop or a client."""

from PIL import Image

from patterns.collection import BoardLanguage, Colourway
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.documents.blocks import (
    MARGIN,
    QUIET,
    Line,
    Typesetter,
    stack_height,
    stacked,
)
from patterns.export.documents.board import colour_chips
from patterns.export.documents.motif_list import motifs_of
from patterns.export.order import Order
from patterns.export.page import PrintedPage
from patterns.export.vector import WHITE
from patterns.render import cut_out, qt_image, render_view
from patterns.render.view import View
from patterns.system.language import Bilingual
from patterns.system.progress import Progress

DESIGN = Bilingual("Batik-style design", "蜡染风格纹样")


def sheet_page(design: Design, order: Order, progress: Progress, picture_px: int) -> PrintedPage:
    """Return a design's sheet, in both languages: a workshop and its client may differ."""
    (width, height), palette = order.paper.size_mm, order.finish.palette
    typeset, drawing = (
        Typesetter(width - 2 * MARGIN, BoardLanguage.BOTH),
        compose(design, order.layout),
    )
    heading = typeset.heading(
        [Line(typeset.say(DESIGN), colour=QUIET), Line(design.code, 6.5, bold=True)],
        [Line(typeset.say(order.layout.title), colour=QUIET), Line(order.describe_size(), 3.8)],
    )
    below = [
        colour_chips(typeset, Colourway(palette), [drawing], order.inks),
        *typeset.motifs(motifs_of([(design, order.layout)]), palette, with_meanings=False),
    ]
    (across, down), aspect = order.size.repeats, order.layout.aspect
    tile = View.whole(drawing, max(2, round(picture_px / max(across, down / aspect))))
    view = tile.part(0, 0, across * tile.width, down * tile.height)
    picture = Image.new("RGB", view.size, WHITE)
    cloth = cut_out(render_view(drawing, order.finish, view, progress), drawing, view)
    picture.paste(cloth, mask=cloth if drawing.round else None)
    left = height - 2 * MARGIN - stack_height([heading, *below])
    return stacked([heading, typeset.picture(qt_image(picture), left), *below], width, height)
