"""`laran motif`: the user's own drawings.

Nothing slow is imported at the top, so that the process that reads a drawing starts at once.
"""

import argparse
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from app.cli.adjustments import add_adjustments, adjusted, traced
from patterns.errors import InputError
from patterns.importing.adjustments import UNADJUSTED
from patterns.modules import MODULES, Module
from patterns.system.atomic import replacing
from patterns.system.presence import is_file

PREVIEW_PX = 1000
PREVIEW_MARK = "Laran motif preview"
MODULE_NAMES = ", ".join(module.name for module in MODULES)


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(
        required=True, metavar="preview|add|adjust|list|remove|import|export"
    )

    preview = actions.add_parser("preview", help="draw the motif that a file would become")
    preview.add_argument("file", type=Path, metavar="FILE")
    preview.add_argument("-o", "--out", required=True, type=Path, help="the PNG file to write")
    preview.add_argument("--force", action="store_true", help="replace a file that is no preview")
    preview.add_argument(
        "--module", type=_module, metavar="NAME", help="draw its lines as bold as they print there"
    )
    add_adjustments(preview)
    preview.set_defaults(action="preview")

    add = actions.add_parser("add", help="add drawings to your library")
    add.add_argument("files", type=Path, nargs="+", metavar="FILE")
    add.add_argument("--module", required=True, type=_module, metavar="NAME", help=MODULE_NAMES)
    add.add_argument("--name", help="what to call it (default: the file's name)")
    add_adjustments(add)
    add.set_defaults(action="add")

    adjust = actions.add_parser("adjust", help="change the adjustments of a motif in your library")
    adjust.add_argument("motif", metavar="MOTIF", help="a name or a key")
    adjust.add_argument("--name", help="what to call it from now on")
    adjust.add_argument("--reset", action="store_true", help="first undo all its adjustments")
    add_adjustments(adjust)
    adjust.set_defaults(action="adjust")

    listing = actions.add_parser("list", help="list your library: key, module and name")
    listing.set_defaults(action="listing")

    remove = actions.add_parser("remove", help="remove motifs; sessions keep their own copies")
    remove.add_argument("motifs", nargs="+", metavar="MOTIF", help="a name or a key")
    remove.set_defaults(action="remove")

    take_in = actions.add_parser("import", help="add a folder of drawings, or a library file")
    take_in.add_argument("paths", type=Path, nargs="+", metavar="PATH")
    take_in.set_defaults(action="take_in")

    export = actions.add_parser("export", help="write your library as one file, for a colleague")
    export.add_argument("-o", "--out", required=True, type=Path, help="the .laranlib file to write")
    export.add_argument("--force", action="store_true", help="replace the file if it exists")
    export.set_defaults(action="export")
    for narrowed in (adjust, listing, remove, export):
        narrowed.add_argument("--module", type=_module, metavar="NAME", help="only in this module")


def run(arguments: argparse.Namespace) -> None:
    if arguments.action == "preview":
        _preview(arguments)
    else:
        getattr(import_module("app.cli.motif_library"), arguments.action)(arguments)


def _module(text: str) -> Module:
    for module in MODULES:
        if text.strip().lower() in (module.name, module.title.zh):
            return module
    raise argparse.ArgumentTypeError(f"there is no module “{text}”. Use one of: {MODULE_NAMES}")


def _preview(arguments: argparse.Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() != ".png":
        raise InputError(f"A preview is a PNG file, and “{out.name}” is not. End it in .png.")
    if is_file(out) and not (arguments.force or _is_expendable(out)):
        raise FileExistsError(f"“{out}” already exists. Add --force to replace it.")
    motif = traced(arguments.file, adjusted(UNADJUSTED, arguments), arguments.file.name)
    from PIL.PngImagePlugin import PngInfo

    from patterns.importing.proof import proof

    shape = motif.shape
    if arguments.module:
        from patterns.compose.fitting import as_printed

        shape = as_printed(motif, arguments.module)
    picture = proof(shape, PREVIEW_PX)
    text = PngInfo()
    text.add_text("Software", PREVIEW_MARK)
    with replacing(out) as file:
        picture.save(file, "PNG", pnginfo=text)
    print(out)


def _is_expendable(path: Path) -> bool:
    """Return whether the file may be replaced unasked, as an earlier preview may."""
    from PIL import Image

    with suppress(OSError, Image.DecompressionBombError), Image.open(path) as image:
        return image.info.get("Software") == PREVIEW_MARK
    return path.stat().st_size == 0
