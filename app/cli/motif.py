"""`laran motif`: the user's own drawings."""

import argparse
from contextlib import suppress
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from app.cli.adjustments import add_adjustments, adjusted
from app.own_motifs import (
    Origin,
    OwnMotif,
    add_own_motifs,
    origin_of,
    own_motifs,
    remove_own_motif,
    replace_own_motif,
)
from patterns.atomic import replacing
from patterns.errors import InputError
from patterns.importing.adjustments import UNADJUSTED, Adjustments
from patterns.importing.limits import NoDrawingError
from patterns.importing.proof import proof
from patterns.importing.reading import read_ink
from patterns.importing.tracing import trace
from patterns.modules import MODULES, Module
from patterns.motif import Motif

PREVIEW_PX = 1000
PREVIEW_MARK = "Laran motif preview"
MODULE_NAMES = ", ".join(module.name for module in MODULES)


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="preview|add|adjust|list|remove")

    preview = actions.add_parser("preview", help="draw the motif that a file would become")
    preview.add_argument("file", type=Path, metavar="FILE")
    preview.add_argument("-o", "--out", required=True, type=Path, help="the PNG file to write")
    preview.add_argument("--force", action="store_true", help="replace a file that is no preview")
    add_adjustments(preview)
    preview.set_defaults(action=_preview)

    add = actions.add_parser("add", help="add drawings to your library")
    add.add_argument("files", type=Path, nargs="+", metavar="FILE")
    add.add_argument("--module", required=True, type=_module, metavar="NAME", help=MODULE_NAMES)
    add.add_argument("--name", help="what to call it (default: the file's name)")
    add_adjustments(add)
    add.set_defaults(action=_add)

    adjust = actions.add_parser("adjust", help="change the adjustments of a motif in your library")
    adjust.add_argument("motif", metavar="MOTIF", help="a name or a key")
    adjust.add_argument("--name", help="what to call it from now on")
    adjust.add_argument("--reset", action="store_true", help="first undo all its adjustments")
    add_adjustments(adjust)
    adjust.set_defaults(action=_adjust)

    listing = actions.add_parser("list", help="list your library: key, module and name")
    listing.set_defaults(action=_list)

    remove = actions.add_parser("remove", help="remove motifs; sessions keep their own copies")
    remove.add_argument("motifs", nargs="+", metavar="MOTIF", help="a name or a key")
    remove.set_defaults(action=_remove)
    for narrowed in (adjust, listing, remove):
        narrowed.add_argument("--module", type=_module, metavar="NAME", help="only in this module")


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _module(text: str) -> Module:
    for module in MODULES:
        if text.strip().lower() in (module.name, module.title.zh):
            return module
    raise argparse.ArgumentTypeError(f"there is no module “{text}”. Use one of: {MODULE_NAMES}")


def _traced(origin: Origin, name: str, earlier: Adjustments = UNADJUSTED) -> Motif:
    original, adjustments = origin
    ink = read_ink(original, framing=adjustments.framing)
    try:
        tracing = trace(ink, adjustments)
    except NoDrawingError as error:
        raise InputError(f"Nothing is left of “{name}”. Try another threshold.") from error
    # An earlier pick may have lost its piece to a new crop, which is no mistake.
    for (x, y), _keep in set(tracing.missed) - set(earlier.picks):
        raise InputError(
            f"“{name}” has no piece at {100 * x:g},{100 * y:g}. "
            "Give its place in per cent of the picture, from the left and from the top."
        )
    return tracing.motif


def _preview(arguments: argparse.Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() != ".png":
        raise InputError(f"A preview is a PNG file, and “{out.name}” is not. End it in .png.")
    if out.is_file() and not (arguments.force or _is_expendable(out)):
        raise FileExistsError(f"“{out}” already exists. Add --force to replace it.")
    origin = Origin(arguments.file, adjusted(UNADJUSTED, arguments))
    picture = proof(_traced(origin, arguments.file.name).shape, PREVIEW_PX)
    text = PngInfo()
    text.add_text("Software", PREVIEW_MARK)
    with replacing(out) as file:
        picture.save(file, "PNG", pnginfo=text)
    print(out)


def _is_expendable(path: Path) -> bool:
    """An earlier preview is, so that adjustments can be tried one after another."""
    with suppress(OSError, Image.DecompressionBombError), Image.open(path) as image:
        return image.info.get("Software") == PREVIEW_MARK
    return path.stat().st_size == 0


def _add(arguments: argparse.Namespace) -> None:
    additions = []
    for path in arguments.files:
        origin = Origin(path, adjusted(UNADJUSTED, arguments))
        own = OwnMotif(arguments.module, _traced(origin, path.name), origin)
        additions.append(own.named(arguments.name or path.stem))
    add_own_motifs(additions)
    for own in additions:
        print(f"Added {_row(own)}")


def _adjust(arguments: argparse.Namespace) -> None:
    earlier = _meant(arguments.motif, own_motifs(arguments.module))
    original, adjustments = origin_of(earlier)
    origin = Origin(original, adjusted(UNADJUSTED if arguments.reset else adjustments, arguments))
    own = OwnMotif(earlier.module, _traced(origin, earlier.name, adjustments), origin)
    own = own.named(arguments.name or earlier.name)
    replace_own_motif(earlier, own)
    print(f"Adjusted {_row(own)}")


def _list(arguments: argparse.Namespace) -> None:
    for own in own_motifs(arguments.module):
        print(_row(own))


def _remove(arguments: argparse.Namespace) -> None:
    library = own_motifs(arguments.module)
    for own in dict.fromkeys([_meant(word, library) for word in arguments.motifs]):
        remove_own_motif(own)
        print(f"Removed {_row(own)}")


def _meant(word: str, library: list[OwnMotif]) -> OwnMotif:
    matches = [own for own in library if word.lower() in (own.motif.key, own.name.lower())]
    if not matches:
        raise InputError(f"Your library has no motif “{word}”. See “laran motif list”.")
    if len(matches) > 1:
        found = ", ".join(f"{own.motif.key} in {own.module.name}" for own in matches)
        raise InputError(f"“{word}” could mean {found}. Give one key, and --module.")
    return matches[0]


def _row(own: OwnMotif) -> str:
    return f"{own.motif.key}  {own.module.name:9}  {own.name}"
