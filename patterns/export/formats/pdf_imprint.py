"""Writes imprints into a PDF, with each shape stored once for the whole document.

Qt would repeat a shape at every place and on every page, and freeze the window while it
compressed them.
"""

from collections.abc import Callable, Iterator, Sequence
from math import hypot

from PIL import ImageColor
from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ContentStream,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    RectangleObject,
)

from patterns.export.imprint import Coat, Imprint
from patterns.export.vector import number
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

LINE_MARGIN = 100
"""Cloth units left round a shape for its outline, since a PDF form clips to its box."""


class ImprintWriter:
    def __init__(self, document: PdfWriter) -> None:
        self._document = document
        self._forms: dict[tuple[Shape, bool], IndirectObject] = {}

    def put_under(
        self,
        page: PageObject,
        imprints: Sequence[Imprint],
        from_mm: Transform,
        tick: Callable[[], None],
    ) -> None:
        """Draw `imprints` beneath what is on the page. `tick` is called for each new shape."""
        used = DictionaryObject()
        lines = ["q", _matrix(from_mm), "1 j"]
        for imprint in imprints:
            area = " ".join(map(number, imprint.area.getRect()))
            lines += ["q", f"{area} re W n"]
            if disc := imprint.disc:
                lines.append(_path(disc) + "W n")
            if imprint.has_ground:
                lines.append(f"{_rgb(imprint.ground)} rg {area} re f")
            for coat in imprint.coats():
                lines += self._coat(coat, imprint.to_page, used, tick)
            lines.append("Q")
        lines.append("Q\n")

        page["/Resources"]["/XObject"].update(used)  # type: ignore[index]
        marks, content = page.get_contents(), ContentStream(None, None)
        content.set_data("\n".join(lines).encode() + (b"" if marks is None else marks.get_data()))
        page.replace_contents(content)

    def _coat(
        self, coat: Coat, to_page: Transform, used: DictionaryObject, tick: Callable[[], None]
    ) -> Iterator[str]:
        yield f"{_rgb(coat.colour)} {'RG' if coat.line_width else 'rg'}"
        for shape, transform, _ink in coat.placements:
            key = shape, bool(coat.line_width)
            if key not in self._forms:
                tick()
                self._forms[key] = self._form(*key)
            name = NameObject(f"/Shape{self._forms[key].idnum}")
            used[name] = self._forms[key]
            placed = transform.then(to_page)
            line_width = number(coat.line_width / hypot(placed.a, placed.b))
            yield f"q {_matrix(placed)} {line_width} w {name} Do Q"

    def _form(self, shape: Shape, outlined: bool) -> IndirectObject:
        form = DecodedStreamObject()
        form.set_data((_path(shape) + ("S" if outlined else "f*")).encode())
        left, bottom, right, top = shape.bounds
        box = (left - LINE_MARGIN, bottom - LINE_MARGIN, right + LINE_MARGIN, top + LINE_MARGIN)
        form[NameObject("/Type")] = NameObject("/XObject")
        form[NameObject("/Subtype")] = NameObject("/Form")
        form[NameObject("/BBox")] = RectangleObject(box)
        form[NameObject("/Resources")] = DictionaryObject()
        # pypdf has no public way to add an object of one's own.
        return self._document._add_object(form.flate_encode())


def _path(shape: Shape) -> str:
    return "".join(
        ("%.2f %.2f m\n" + "%.2f %.2f l\n" * (len(ring) - 1) + "h\n") % (*ring.ravel().tolist(),)
        for ring in shape.rings
    )


def _matrix(transform: Transform) -> str:
    return " ".join(map(number, transform)) + " cm"


def _rgb(colour: str) -> str:
    return " ".join(number(channel / 255) for channel in ImageColor.getrgb(colour))
