"""Restates what editors write and the renderer does not know: newer CSS, and hairlines."""

import re
from contextlib import suppress
from functools import lru_cache

from lxml import etree

from patterns.importing.svg_document import Element

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
PX_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
STYLED = ("style", "fill", "stroke", "color", "stop-color", "flood-color", "stroke-width")
DECLARATION = re.compile(r"(?<![\w-])(--[\w-]{1,80})\s{0,8}:([^;}]{1,160})")
_ARGUMENT = r"(?:[^(),]|\([^()]{0,80}\)){0,200}"
VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_ARGUMENT}))?\)")
LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)", re.IGNORECASE)
AFTER_FALLBACK = re.compile(
    r"(?<=[\w)])\s{1,8}(?:icc-color|icc-named-color|device-\w{1,8}|cielab|cielchab)\([^()]{0,200}\)",
    re.IGNORECASE,
)
NEWER_COLOUR = re.compile(
    r"(?<![\w-])(?:(?:color|(?:ok)?l(?:ab|ch)|hwb)\([^()]{1,80}|(?:rgb|hsl)a?\([^(),]{1,80})\)",
    re.IGNORECASE,
)
STROKE_WIDTH = re.compile(rf"(?<![\w-])stroke-width\s{{0,8}}:\s{{0,8}}({NUMBER}[a-z%]{{0,3}})")
SCALING = re.compile(r"(matrix|scale)\s*\(([^)]*)\)")


def restate_styles(root: Element) -> None:
    """Rewrite the styles with one value for each CSS variable, and colours for a light page."""
    sheets = root.findall(".//{*}style")
    styles = [element.get("style", "") for element in root.iter(etree.Element)]
    declared = dict(DECLARATION.findall(";".join([sheet.text or "" for sheet in sheets] + styles)))

    def restated(text: str) -> str:
        text = VARIABLE.sub(lambda use: (declared.get(use[1]) or use[2] or "black").strip(), text)
        text = AFTER_FALLBACK.sub("", LIGHT_DARK.sub(lambda pair: pair[1].strip(), text))
        return NEWER_COLOUR.sub(lambda colour: _as_hex(colour[0]), text)

    for sheet in sheets:
        sheet.text = restated(sheet.text or "")
    for element in root.iter(etree.Element):
        for name in STYLED:
            if "(" in (value := element.get(name, "")):
                element.set(name, restated(value))


@lru_cache(maxsize=1024)
def _as_hex(colour: str) -> str:
    from coloraide import Color  # Slow to import, and most files do not need it.

    with suppress(ValueError):  # One that it does not know either is the renderer's to ignore.
        return Color(colour).convert("srgb").to_string(hex=True, fit="clip")
    return colour


def length(text: str) -> float:
    """Return a length in px, or 0 for one that depends on where the SVG is shown."""
    stated = re.fullmatch(rf"\s*({NUMBER})\s*(\w*)\s*", text)
    return float(stated[1]) * PX_PER_UNIT.get(stated[2], 0) if stated else 0


class Strokes:
    """An editor shows the finest stroke a pixel wide. The renderer would let it fade away."""

    def __init__(self, root: Element) -> None:
        self._by_id = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}
        self._scales: dict[Element, float] = {}
        """The most px of the page that one unit is, in each element or anything within it."""
        self._measure(root, 1, frozenset())
        root.set("stroke-width", root.get("stroke-width", "1"))
        self._attributes = [
            (element, name, text, scale)
            for element, scale in self._scales.items()
            for name in ("stroke-width", "style")
            if (text := element.get(name)) and "stroke-width" in name + text and scale
        ]
        self._sheets = [(sheet, sheet.text or "") for sheet in root.iterfind(".//{*}style")]
        self._largest = self._scales[root] or 1

    def widen_to(self, finest_px: float) -> None:
        for sheet, text in self._sheets:
            sheet.text = _widened(text, finest_px / self._largest)
        for element, name, text, scale in self._attributes:
            prefix = "" if name == "style" else "stroke-width:"
            element.set(name, _widened(prefix + text, finest_px / scale).removeprefix(prefix))

    def _measure(self, element: Element, outer: float, cloning: frozenset[Element]) -> float:
        scale = outer * _own_scale(element)
        inner = [
            self._measure(part, scale, cloning) for part in element.iterchildren(etree.Element)
        ]
        original = self._by_id.get(element.get("href", ""))
        if element.tag.endswith("use") and original is not None and original not in cloning:
            # A symbol is drawn at the size that its clone gives.
            scale *= _fit(original.get("viewBox", ""), element.get("width", ""))
            inner.append(self._measure(original, scale, cloning | {original}))
        largest = max([scale, *inner])
        self._scales[element] = max(largest, self._scales.get(element, 0))
        return largest


def _widened(style: str, least: float) -> str:
    return STROKE_WIDTH.sub(
        lambda width: f"stroke-width:{least:g}" if 0 < length(width[1]) < least else width[0], style
    )


def _own_scale(element: Element) -> float:
    scale = 1.0
    for kind, arguments in SCALING.findall(element.get("transform", "")):
        numbers = [float(number) for number in re.findall(NUMBER, arguments)]
        if kind == "scale" and numbers:
            scale *= abs(numbers[0] * numbers[-1]) ** 0.5
        elif len(numbers) == 6:
            scale *= abs(numbers[0] * numbers[3] - numbers[1] * numbers[2]) ** 0.5
    return scale * _fit(element.get("viewBox", ""), element.get("width", ""))


def _fit(view_box: str, width: str) -> float:
    numbers = [float(number) for number in re.findall(NUMBER, view_box)]
    return (len(numbers) == 4 and numbers[2] > 0 and length(width) / numbers[2]) or 1
