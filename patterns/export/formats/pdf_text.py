"""Keeps the text in a PDF searchable.

Qt records, for each glyph, the first character that the font draws with it. For 鱼 that is the
radical ⻥, and for “fl” a ligature: they look the same, but match no search.
"""

import re
import unicodedata
from functools import cache

from pypdf import PdfWriter

from patterns.export.page import page_font
from patterns.render.fonts import glyph_runs

RADICALS, IDEOGRAPHS = range(0x2E80, 0x2FE0), range(0x4E00, 0xA000)
LOOK_ALIKE = re.compile(rb"<(2[EF][0-9A-F]{2}|FB0[0-6])>")
"""A radical or a ligature, in a font's table of characters."""


def make_searchable(document: PdfWriter) -> None:
    for page in document.pages:
        for font in page["/Resources"]["/Font"].values():  # type: ignore[index]
            if table := font.get("/ToUnicode"):
                stream = table.get_object()
                stream.set_data(LOOK_ALIKE.sub(_as_typed, stream.get_data()))


def _as_typed(found: re.Match[bytes]) -> bytes:
    code = int(found[1], 16)
    typed = unicodedata.normalize("NFKC", chr(_twins().get(code, code)))
    return f"<{typed.encode('utf-16-be').hex()}>".encode()


@cache
def _twins() -> dict[int, int]:
    """Return, for each radical, the ideograph that shares its glyph in the font for Chinese."""
    font = glyph_runs("鱼", page_font())[0].rawFont()
    radicals, ideographs = (
        dict(zip(codes, font.glyphIndexesForString("".join(map(chr, codes))), strict=True))
        for codes in (RADICALS, IDEOGRAPHS)
    )
    drawn_with = {glyph: code for code, glyph in ideographs.items() if glyph}
    return {code: drawn_with[glyph] for code, glyph in radicals.items() if glyph in drawn_with}
