"""Write the manual's tables and pictures of the library: `python -m patterns.drawing.gallery`."""

from pathlib import Path

from PIL import Image, ImageChops

from patterns.compose.cloth import swatch
from patterns.design import DIGITS
from patterns.finish import Finish
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.render import render_view
from patterns.render.view import View

PAGE = Path(__file__).parents[2] / "docs" / "motifs.md"
MARKER = "<!-- Everything below is written by: python -m patterns.drawing.gallery -->\n"
PICTURE_PX = 260
PICTURE_COLOURS = 8
MARGIN_PX = 10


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
    return rows.quantize(PICTURE_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


def main() -> None:
    folder = PAGE.with_suffix("")
    folder.mkdir(exist_ok=True)
    for module in MODULES:
        for key in built_in_keys(module):
            picture(built_in_motif(key), module).save(folder / f"{key}.png", optimize=True)
    prose, _, _ = PAGE.read_text(encoding="utf-8").partition(MARKER)
    PAGE.write_text(prose + MARKER + tables(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
