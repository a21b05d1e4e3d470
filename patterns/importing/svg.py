"""Renders any part of an SVG's page."""

import io
import re
from math import inf
from typing import BinaryIO

import resvg_py
from lxml import etree
from PIL import Image

from patterns.errors import InputError
from patterns.importing.bitmap import Box
from patterns.importing.limits import damaged
from patterns.importing.svg_document import SVG, Element, data_url, needs_link, parse, seal
from patterns.language import _

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
PX_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
COMMON_FONTS = ("Arial", "DejaVu Sans", "Liberation Sans", "Noto Sans", "Noto Sans CJK SC")
STAND_IN = f'<svg xmlns="{SVG}"><rect width="999" height="999" fill="#c6a"/></svg>'.encode()
QUICK_PICTURES = "image { image-rendering: smooth }"
GLANCE_PX = 256
DECLARATION = re.compile(r"(?<![\w-])(--[\w-]{1,80})\s{0,8}:([^;}]{1,80})")
VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]{0,80}\)){0,200}))?\)")


class Svg:
    def __init__(self, file: BinaryIO) -> None:
        root = parse(file)
        _fill_in_variables(root)
        linked = seal(root)
        self.is_vector = root.find(".//{*}image[@href]") is None
        self._font = None if root.find(".//{*}text") is None else _installed_font()
        self._size = _stated_size(root) or self._render(root).size
        # Inside a frame, whose view box moves, the page's own percentages keep their meaning.
        self._frame = etree.Element("svg")
        root.attrib.update({"x": "0", "y": "0"})
        root.attrib.update({"width": str(self._size[0]), "height": str(self._size[1])})
        self._frame.append(root)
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
        return self._render(self._frame)

    def _refuse_visible(self, linked: list[tuple[Element, str]]) -> None:
        """A linked picture on a hidden layer, left from tracing it, is not needed."""
        if not linked:
            return
        without = self.view((0, 0, 1, 1), GLANCE_PX)
        for element, _target in linked:
            if element.tag.endswith("use"):
                element.tag = element.tag.removesuffix("use") + "image"
            element.set("href", data_url("svg+xml", STAND_IN))
        if self.view((0, 0, 1, 1), GLANCE_PX) != without:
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
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _fill_in_variables(root: Element) -> None:
    """The renderer knows no CSS variables. Here each has one value for the whole document."""
    sheets = root.findall(".//{*}style")
    styles = [element.get("style", "") for element in root.iter(etree.Element)]
    declared = dict(DECLARATION.findall(";".join([sheet.text or "" for sheet in sheets] + styles)))

    def filled_in(text: str) -> str:
        return VARIABLE.sub(lambda use: (declared.get(use[1]) or use[2] or "black").strip(), text)

    for sheet in sheets:
        sheet.text = filled_in(sheet.text or "")
    for element in root.iter(etree.Element):
        for name in ("style", "fill", "stroke", "color", "stop-color", "stroke-width"):
            if "var(" in (value := element.get(name, "")):
                element.set(name, filled_in(value))


def _stated_size(root: Element) -> tuple[float, float] | None:
    view_box = [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]
    width, height = (_length(root.get(side, "")) for side in ("width", "height"))
    if 0 < width < inf and 0 < height < inf:
        return width, height
    if len(view_box) == 4 and all(0 < side < inf for side in view_box[2:]):
        return view_box[2], view_box[3]
    return None


def _length(text: str) -> float:
    """In px, or 0 for a length that depends on where the SVG is shown."""
    stated = re.fullmatch(rf"\s*({NUMBER})\s*(\w*)\s*", text)
    return float(stated[1]) * PX_PER_UNIT.get(stated[2], 0) if stated else 0


def _installed_font() -> str:
    letter = (
        f'<svg xmlns="{SVG}" width="20" height="20"><text y="16" font-family="serif">A</text></svg>'
    )
    for font in COMMON_FONTS:
        if _rendered(letter, font).getbbox():
            return font
    raise InputError(_("No font was found for its text. Convert the text to outlines."))
