"""What is to be made of a design."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from patterns.design import Design
from patterns.errors import InputError
from patterns.export.colour import cmyk_press
from patterns.export.size import Size, in_centimetres
from patterns.finish import Finish, InkReferences
from patterns.layouts import Layout
from patterns.system.language import Bilingual, _


class Kind(StrEnum):
    CLOTH = "cloth"
    WAX = "wax"
    SEPARATIONS = "separations"
    SHEET = "sheet"


_FILE_ENDINGS = {
    Kind.CLOTH: Bilingual("", ""),
    Kind.WAX: Bilingual("-wax", "-画蜡稿"),
    Kind.SEPARATIONS: Bilingual("-separations", "-分色稿"),
    Kind.SHEET: Bilingual("-sheet", "-设计说明单"),
}


class Format(StrEnum):
    PNG = "png"
    TIFF = "tiff"
    JPEG = "jpeg"
    SVG = "svg"
    PDF = "pdf"

    @property
    def suffix(self) -> str:
        return next(suffix for suffix, format in SUFFIXES.items() if format is self)

    @property
    def is_raster(self) -> bool:
        return self not in (Format.SVG, Format.PDF)


SUFFIXES = {
    ".png": Format.PNG,
    ".tiff": Format.TIFF,
    ".tif": Format.TIFF,
    ".jpg": Format.JPEG,
    ".jpeg": Format.JPEG,
    ".svg": Format.SVG,
    ".pdf": Format.PDF,
}


class Paper(StrEnum):
    A4 = "a4"
    A3 = "a3"
    LETTER = "letter"

    @property
    def size_mm(self) -> tuple[float, float]:
        """Return the width and height of an upright sheet."""
        return {Paper.A4: (210, 297), Paper.A3: (297, 420), Paper.LETTER: (215.9, 279.4)}[self]


@dataclass(frozen=True)
class Order:
    size: Size
    format: Format = Format.PNG
    layout: Layout = field(default_factory=Layout)
    finish: Finish = field(default_factory=Finish)
    kind: Kind = Kind.CLOTH
    cmyk_profile: str | None = None
    """The path of a printer's ICC profile, for a TIFF."""
    paper: Paper = Paper.A4
    """The paper size of a wax drawing or a design sheet."""
    outline: bool = False
    """Whether a wax drawing is left unfilled."""
    min_line_mm: float | None = None
    """The line width under which to warn. None leaves it to the kind of file."""
    bare_cloth: bool = False
    """Whether undyed cloth gets no ink: it is clear, or white in a TIFF or a JPEG."""
    for_cutter: bool = False
    """Whether an SVG has one outline for each colour, with no clones and no overlaps."""
    inks: InkReferences = ()

    def check(self) -> None:
        """Raise InputError if this cannot be made. It is quick: nothing is composed or written."""
        across, down = self.size.repeats
        if across > 1 and not self.layout.wraps_x:
            raise InputError(_("Only a repeat or a runner has repeats. Choose such a layout."))
        if down > 1 and not self.layout.wraps_y:
            raise InputError(
                _("This layout does not repeat downwards. Ask for one row, as in 3x1.")
            )
        if self.kind is not Kind.CLOTH and self.format is not Format.PDF:
            message = _("Wax drawings, separations and design sheets are PDF. Name a .pdf file.")
            raise InputError(message)
        if self.bare_cloth and self.kind is not Kind.CLOTH:
            raise InputError(_("Only a print file can leave the cloth bare."))
        if self.for_cutter and self.format is not Format.SVG:
            raise InputError(_("A cutter's file is an SVG. Choose that format."))
        if self.min_line_mm is not None and not 0 <= self.min_line_mm <= 100:
            raise InputError(_("The minimum line width is from 0 to 100 mm."))
        if self.format.is_raster:
            self.size.check_pixels(self.layout)
        else:
            self.size.check_millimetres(self.layout)
        if self.cmyk_profile is not None:
            if self.format is not Format.TIFF:
                raise InputError(_("Only a TIFF can be converted to CMYK. Name a .tiff file."))
            cmyk_press(Path(self.cmyk_profile))

    @property
    def is_tile(self) -> bool:
        """Return whether the file is one repeat, which must meet itself edge to edge."""
        return self.layout.wraps_x and self.size.repeats == (1, 1)

    @property
    def bleeds(self) -> bool:
        return self.size.bleed_mm > 0 and self.kind in (Kind.CLOTH, Kind.SEPARATIONS)

    @property
    def shown_finish(self) -> Finish:
        """Return the finish that the file will have: flat, in a vector format."""
        return self.finish if self.format.is_raster else replace(self.finish, flat=True)

    def describe_size(self) -> str:
        text = in_centimetres(*self.size.cloth_mm(self.layout))
        if self.bleeds:
            page = in_centimetres(*self.size.page_mm(self.layout))
            text = _("{cloth} ({page} with bleed)").format(cloth=text, page=page)
        if not self.format.is_raster:
            return text
        width, height = self.size.pixels(self.layout)
        message = _("{width:,} × {height:,} px, {size} at {dpi} dpi")
        return message.format(width=width, height=height, size=text, dpi=self.size.dpi)

    def file_name(self, stem: str) -> str:
        return stem + _FILE_ENDINGS[self.kind].local + self.format.suffix


class File(NamedTuple):
    design: Design
    order: Order
    path: Path
