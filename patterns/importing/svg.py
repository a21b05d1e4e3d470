"""Renders any part of an SVG's page."""

import io
import re
from math import inf
from typing import BinaryIO

import resvg_py
from lxml import etree
from PIL import Image

from patterns.errors import InputError
from patterns.importing.adjustments import WHOLE, Box
from patterns.importing.limits import damaged
from patterns.importing.svg_document import SVG, Element, data_url, needs_link, parse, seal
from patterns.importing.svg_style import NUMBER, Strokes, length, restate_styles
from patterns.system.language import _

COMMON_FONTS = ("Arial", "DejaVu Sans", "Liberation Sans", "Noto Sans", "Noto Sans CJK SC")
PLACEHOLDER = f'<svg xmlns="{SVG}"><rect width="999" height="999" fill="#c6a"/></svg>'.encode()
QUICK_PICTURES = "image { image-rendering: smooth }"
GLANCE_PX = 256
HAIRLINE_PX = 1.5


class Svg:
    def __init__(self, file: BinaryIO) -> None:
        root = parse(file)
        restate_styles(root)
        linked = seal(root)
        self.is_vector = root.find(".//{*}image[@href]") is None
        self._font = None if root.find(".//{*}text") is None else _installed_font()
        self._size = _stated_size(root) or self._render(root).size
        # Inside a frame, whose view box moves, the page's own percentages keep their meaning.
        self._frame = etree.Element("svg")
        root.attrib.update({"x": "0", "y": "0"})
        root.attrib.update({"width": str(self._size[0]), "height": str(self._size[1])})
        self._frame.append(root)
        self._strokes = Strokes(root)
        self._refuse_visible(linked)

    def view(self, box: Box, px: int) -> Image.Image:
        """Part of the page, `px` long."""
        left, top, right, bottom = (
            share * side for share, side in zip(box, self._size * 2, strict=True)
        )
        self._frame.set("viewBox", f"{left} {top} {right - left} {bottom - top}")
        # Whole pixels, or a background would stop short of the last row.
        scale = px / max(right - left, bottom - top)
        self._frame.set("width", str(max(round((right - left) * scale), 1)))
        self._frame.set("height", str(max(round((bottom - top) * scale), 1)))
        self._frame.set("preserveAspectRatio", "none")
        self._strokes.widen_to(HAIRLINE_PX / scale)
        return self._render(self._frame)

    def _refuse_visible(self, linked: list[tuple[Element, str]]) -> None:
        """Refuse a linked picture that shows. One on a hidden layer is not needed."""
        if not linked:
            return
        without = self.view(WHOLE, GLANCE_PX)
        for element, _target in linked:
            if element.tag.endswith("use"):
                element.tag = element.tag.removesuffix("use") + "image"
            element.set("href", data_url("svg+xml", PLACEHOLDER))
        if self.view(WHOLE, GLANCE_PX) != without:
            raise needs_link(linked[0][1])
        for element, _target in linked:
            del element.attrib["href"]

    def _render(self, root: Element) -> Image.Image:
        return _rendered(etree.tostring(root, encoding="unicode"), self._font)


def _rendered(markup: str, font: str | None) -> Image.Image:
    """`font` stands in for those that are missing, whose text would otherwise be dropped."""
    try:
        png = resvg_py.svg_to_bytes(
            markup,
            dpi=96,
            style_sheet=QUICK_PICTURES,
            skip_system_fonts=not font,
            serif_family=font,
        )
    except ValueError as error:  # The renderer has no error of its own.
        raise damaged(error) from error
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _stated_size(root: Element) -> tuple[float, float] | None:
    view_box = [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]
    width, height = (length(root.get(side, "")) for side in ("width", "height"))
    if 0 < width < inf and 0 < height < inf:
        return width, height
    if len(view_box) == 4 and all(0 < side < inf for side in view_box[2:]):
        return view_box[2], view_box[3]
    return None


def _installed_font() -> str:
    letter = (
        f'<svg xmlns="{SVG}" width="20" height="20"><text y="16" font-family="serif">A</text></svg>'
    )
    for font in COMMON_FONTS:
        if _rendered(letter, font).getbbox():
            return font
    raise InputError(_("No font was found for its text. Convert the text to outlines."))
