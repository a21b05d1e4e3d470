"""Write the manual's tables and pictures of the library: `python -m tools.drawing.gallery`."""

from pathlib import Path

from PIL import Image, ImageChops

from patterns.compose.cloth import swatch
from patterns.design import DIGITS
from patterns.finish import Finish
from patterns.geometry.placed import Drawing, Layer, Placement, Transform
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.render import render_view
from patterns.render.view import View

PAGE = Path(__file__).parents[2] / "docs" / "motifs.md"
MARKER = "<!-- Everything below is written by: python -m tools.drawing.gallery -->\n"
PICTURE_PX = 260
PICTURE_COLOURS = 8
MARGIN_PX = 10
FORMS = (
    ("bird-6", "great", -345 + 205j, 2.2),
    ("fish-6", "great", -345 - 205j, 2.2),
    ("bird-6", "curled", 180 + 205j, 1),
    ("fish-6", "curled", 180 - 205j, 1),
    *(
        (f"flower-{index}", name, complex(x, y), 1)
        for index, y in ((0, 240), (3, 0), (5, -240))
        for name, x in (("head", 410), ("bud", 520), ("leaf", 600), ("leaflet", 680))
    ),
)
"""What the picture of forms shows, where, and at what scale."""


def tables() -> str:
    lines = []
    for position, module in enumerate(MODULES, start=1):
        lines += ["", f"### {position}. {module.title.en} {module.title.zh}", ""]
        lines += ["| Code | Motif | Name | Said to mean |", "|---|---|---|---|"]
        for character, key in zip(DIGITS, built_in_keys(module), strict=False):
            name, note = built_in_motif(key).name, built_in_motif(key).note
            lines.append(
                f"| `{character}` | ![{name.en}](motifs/{key}.png) "
                f"| {name.en}<br>{name.zh} | {note.en}<br>{note.zh} |"
            )
    return "\n".join(lines) + "\n"


def picture(motif: Motif, module: Module) -> Image.Image:
    """The swatch, without the bare cloth above and below a low motif."""
    drawing, finish = swatch(motif, module), Finish(flat=True)
    square = render_view(drawing, finish, View.whole(drawing, PICTURE_PX))
    bare = Image.new("RGB", square.size, finish.palette.dark)
    _, top, _, bottom = ImageChops.difference(square, bare).getbbox() or (0, 0, *square.size)
    rows = square.crop(
        (0, max(0, top - MARGIN_PX), PICTURE_PX, min(PICTURE_PX, bottom + MARGIN_PX))
    )
    return _few_colours(rows)


def forms_picture() -> Image.Image:
    placements = tuple(
        Placement(shape, Transform.to(-shape.middle).then(Transform.to(at, scale=scale)))
        for key, name, at, scale in FORMS
        for shape in [built_in_motif(key).forms[name].shape]
    )
    drawing = Drawing((Layer("forms", placements),), 1500, 840)
    return _few_colours(render_view(drawing, Finish(flat=True), View.whole(drawing, 1200)))


def _few_colours(image: Image.Image) -> Image.Image:
    return image.quantize(PICTURE_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


def main() -> None:
    folder = PAGE.with_suffix("")
    folder.mkdir(exist_ok=True)
    for module in MODULES:
        for key in built_in_keys(module):
            picture(built_in_motif(key), module).save(folder / f"{key}.png", optimize=True)
    forms_picture().save(folder / "forms.png", optimize=True)
    prose, _, _ = PAGE.read_text(encoding="utf-8").partition(MARKER)
    PAGE.write_text(prose + MARKER + tables(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
