"""`laran export`: designs to files, with no display."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from app.session import Session
from patterns.coordinates import TAKES, Coordinate
from patterns.design import Design
from patterns.errors import InputError
from patterns.export import File, export, files_in, typed_path
from patterns.export.lines import PRINTED_LINE_MM
from patterns.export.order import SUFFIXES, Format, Kind, Order, Paper
from patterns.export.presets import PRESETS
from patterns.export.size import MAX_SIDE_PX, PRINT_DPI, Size, Unit, check_proportions
from patterns.export.warnings import warnings
from patterns.export.weight import (
    MEGABYTE,
    at_setting,
    fitting,
    in_megabytes,
    is_over,
    likely_bytes,
)
from patterns.finish import DYES, Finish, InkReferences, Palette, palette_named, with_references
from patterns.layouts import COORDINATE_MM, LAYOUTS, WAXED_LINE_MM, Layout, coordinate_layout
from patterns.piece import Piece
from patterns.render.fonts import application
from patterns.system.presence import exists, is_folder
from patterns.system.progress import Progress
from patterns.system.typed import (
    typed_count,
    typed_counts,
    typed_length_mm,
    typed_number,
    typed_sides_mm,
)

PICTURE_SIZE, DRAWING_SIZE = Size(2000, Unit.PX), Size(900)
CRACKLES = {"none": 0, "light": 0.25, "medium": 0.5, "heavy": 1}
FORMATS = [suffix.removeprefix(".") for suffix in SUFFIXES]


class Source(NamedTuple):
    piece: Piece
    finish: Finish
    inks: InkReferences = ()


def configure(parser: argparse.ArgumentParser) -> None:
    add, length = parser.add_argument, option(typed_length_mm)
    add("sources", nargs="+", metavar="SOURCE", help="a design code, or a session file")
    add(
        "-o",
        "--out",
        required=True,
        help="a file, whose extension picks the format, or a folder for several designs",
    )
    add("--favourites", action="store_true", help="a session's starred designs, not its chosen one")
    add("--format", type=str.lower, choices=FORMATS, help="for a folder (default: png)")
    add("--force", action="store_true", help="replace existing files")

    size = parser.add_argument_group(
        "size", f"By default a picture is {PICTURE_SIZE.width} px wide, and SVG or PDF 900 mm."
    )
    add, width = size.add_argument, size.add_mutually_exclusive_group()
    add(
        "--preset",
        type=str.lower,
        choices=PRESETS,
        metavar="NAME",
        help=f"{', '.join(PRESETS)}. Other options override it",
    )
    width.add_argument(
        "--px", type=option(typed_counts, "px"), metavar="W[xH]", help=f"up to {MAX_SIDE_PX:,}"
    )
    width.add_argument(
        "--size-mm",
        type=option(typed_sides_mm),
        metavar="W[xH]",
        help="without bleed: 900, 18in, or 1800x700 for a rectangle composed in those proportions",
    )
    add("--repeats", type=option(typed_counts), metavar="AxD", help="tiles across and down: 3x2")
    add("--dpi", type=option(typed_count, "dpi"), metavar="D", help=f"default: {PRINT_DPI}")
    add("--bleed-mm", type=length, metavar="B", help="added on every side")

    add = parser.add_argument_group("look", "By default, as in the session.").add_argument
    add("--layout", type=str.lower, choices=LAYOUTS)
    add(
        "--coordinate",
        type=option(lambda text: Coordinate.named(text.lower())),
        metavar="KIND",
        help="one seamless tile of a quiet print that goes with the design: ditsy, stripe, lattice "
        f"or texture. A take from 1 to {TAKES} and a ground may follow: ditsy-2, stripe-3-opposite",
    )
    add("--palette", help=f"{', '.join(DYES)}; or DARK,PALE,CLOTH in hex: 142046,6084b2,ece8da")
    add_texture_options(add)

    add = parser.add_argument_group("print shop and workshop").add_argument
    add_printer_options(add)
    add("--cmyk-profile", metavar="FILE.icc", help="convert a TIFF to this printer's CMYK")
    add(
        "--kind",
        type=str.lower,
        choices=[kind.value for kind in Kind],
        default=Kind.CLOTH,
        help="the cloth itself (default), or as PDF: a 1:1 wax drawing, one separation for each "
        "dye bath, or a one-page design sheet",
    )
    papers = [paper.value for paper in Paper]
    add("--paper", type=str.lower, choices=papers, default=Paper.A4, help="for wax and sheet")
    add("--outline", action="store_true", help="leave a wax drawing unfilled")
    add(
        "--min-line-mm",
        type=length,
        metavar="W",
        help=f"warn of thinner lines (default: {WAXED_LINE_MM} for wax, else {PRINTED_LINE_MM})",
    )


def add_texture_options(add: Callable[..., object]) -> None:
    add("--crackle", type=option(_crackle), help=f"from 0 to 1, or {', '.join(CRACKLES)}")
    add("--flat", action="store_true", help="no dye texture or crackle, as in SVG and PDF")


def add_printer_options(add: Callable[..., object]) -> None:
    add(
        "--bare-cloth",
        action="store_true",
        help="undyed cloth gets no ink: clear in PNG, SVG and PDF, and white in TIFF and JPEG",
    )
    add("--cutter", action="store_true", help="an SVG with no clones and no overlapping shapes")
    add(
        "--ink",
        action="append",
        default=[],
        metavar="COLOUR=REFERENCE",
        help="your own name for the ink of dye, pale, cloth or a hex colour: dye='19-4052 TCX'",
    )
    add(
        "--max-mb",
        type=option(typed_number),
        metavar="MB",
        help="write nothing if a file may be larger, and name a format and dpi that fit",
    )


def inks_given(saved: InkReferences, palette: Palette, texts: Sequence[str]) -> InkReferences:
    """Return the references with those of `--ink`, whose roles are those of `palette`."""
    roles, given = {"dye": palette.dark, "pale": palette.pale, "cloth": palette.cloth}, {}
    for text in texts:
        colour, sign, reference = text.partition("=")
        if not sign:
            raise InputError(f"“{text}” names no colour. Write it as in dye={text}.")
        given[roles.get(colour.lower(), "#" + colour.removeprefix("#"))] = reference
    return with_references(saved, given)


def refuse_over_limit(
    files: Sequence[File], files_at: Callable[[Format, int], Sequence[File]], limit_mb: float | None
) -> None:
    """Raise InputError, with a setting that fits, if a file may be larger than `--max-mb`."""
    if limit_mb is None:
        return
    if limit_mb <= 0:
        raise InputError("--max-mb is a size above 0, such as 40.")
    for design, order, path in files:
        if is_over(likely := likely_bytes(design, order), limit := limit_mb * MEGABYTE):
            advice = "Make it smaller, or raise --max-mb."
            if fit := fitting(files_at, order, limit):
                setting = f"{fit.format.name} at {fit.dpi} dpi"
                advice = f"{setting} fits, at about {in_megabytes(fit.likely_bytes)}."
            size = in_megabytes(likely)
            raise InputError(f"“{path.name}”, at about {size}, may pass {limit_mb:g} MB. {advice}")


def textured(finish: Finish, arguments: argparse.Namespace) -> Finish:
    return replace(finish, **_given(crackle=arguments.crackle), flat=finish.flat or arguments.flat)


def run(arguments: argparse.Namespace) -> None:
    sources = [each for text in arguments.sources for each in _read(text, arguments.favourites)]
    out = typed_path(arguments.out)
    in_folder = _names_a_folder(out, arguments)
    format = _folder_format(arguments) if in_folder else _file_format(out, arguments)
    orders = [(source.piece.design, _order(source, format, arguments)) for source in sources]
    files = files_in(out, orders) if in_folder else [File(*orders[0], out)]

    for file in files:
        file.order.check()
    refuse_to_replace([file.path for file in files], arguments.force)
    if format is Format.PDF:
        application()
    refuse_over_limit(
        files, lambda *setting: [at_setting(file, *setting) for file in files], arguments.max_mb
    )
    if in_folder:
        out.mkdir(exist_ok=True)
    with progress_bar() as progress:
        export(files, progress)
    report(files)


def refuse_to_replace(paths: Sequence[Path], force: bool) -> None:
    for path in paths:
        if exists(path) and not force:
            raise FileExistsError(f"“{path}” already exists. Add --force to replace it.")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    bar_format = "{percentage:3.0f}% {bar} {remaining}"
    with tqdm(total=1, bar_format=bar_format, delay=1, leave=False, disable=None) as bar:
        yield lambda share: bar.update(share - bar.n)


def report(files: Sequence[File]) -> None:
    for design, order, path in files:
        print(f"{path}: {order.describe_size()}")
        for warning in warnings(design, order):
            print(f"laran: warning: {path.name}: {warning}", file=sys.stderr)


def option(read: Callable[..., object], *details: str) -> Callable[[str], object]:
    """Return an argparse type that keeps a mistake's message, and takes no bug for a mistake."""

    def converted(text: str) -> object:
        try:
            return read(text, *details)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None
        except (ValueError, TypeError) as error:
            raise RuntimeError(f"Could not read {text!r}") from error

    return converted


def _crackle(text: str) -> float:
    try:
        return CRACKLES[text.lower()] if text.lower() in CRACKLES else typed_number(text)
    except InputError:
        message = f"“{text}” is neither a number from 0 to 1 nor one of {', '.join(CRACKLES)}."
        raise InputError(message) from None


def names_a_session(text: str) -> bool:
    path = typed_path(text)
    return bool(path.suffix or path.name != text or path.is_file())


def piece_in_hand(session: Session, name: str) -> Piece:
    if (piece := session.piece) is None:
        raise InputError(f"“{name}” has no chosen or rated design. Open it and rate some.")
    return piece


def _read(text: str, favourites: bool) -> list[Source]:
    if not names_a_session(text):
        return [Source(Piece(Design.from_code(text)), Finish())]
    with Session.open(typed_path(text)) as session:
        if favourites and not session.favourites:
            raise InputError(f"“{text}” has no favourites. Star some, or leave out --favourites.")
        pieces = session.starred if favourites else [piece_in_hand(session, text)]
        inks = session.collection.inks if session.collection else ()
        return [Source(piece, session.finish, inks) for piece in pieces]


def _names_a_folder(out: Path, arguments: argparse.Namespace) -> bool:
    if is_folder(out) or arguments.out.endswith(("/", os.sep)):
        return True
    several = len(arguments.sources) > 1 or arguments.favourites
    if several and (out.suffix.lower() in SUFFIXES or exists(out)):
        raise InputError(f"Several designs need a folder, and “{out}” names a file. Name a folder.")
    return bool(several or (arguments.format and not out.suffix))


def _folder_format(arguments: argparse.Namespace) -> Format:
    if arguments.format:
        return SUFFIXES[f".{arguments.format}"]
    if arguments.kind != Kind.CLOTH:
        return Format.PDF
    if arguments.cutter:
        return Format.SVG
    return Format.PNG if arguments.cmyk_profile is None else Format.TIFF


def _file_format(out: Path, arguments: argparse.Namespace) -> Format:
    format = SUFFIXES.get(out.suffix.lower())
    if format is None:
        known = ", ".join(each.suffix for each in Format)
        raise InputError(f"“{out.name}” names no format that Laran writes. End it in {known}.")
    if arguments.format and _folder_format(arguments) is not format:
        raise InputError(f"“{out.name}” disagrees with --format {arguments.format}. Change one.")
    return format


def _order(source: Source, format: Format, arguments: argparse.Namespace) -> Order:
    """Return the order: the session's look, overridden by the preset and then by each option."""
    if arguments.outline and arguments.kind != Kind.WAX:
        raise InputError("--outline is for a wax drawing. Add --kind wax, or leave it out.")
    if arguments.coordinate and arguments.layout:
        raise InputError("A coordinate is a repeat of its own. Leave out --layout.")
    layout = (
        coordinate_layout(arguments.coordinate) if arguments.coordinate else source.piece.layout
    )
    palette = None if arguments.palette is None else palette_named(arguments.palette)
    order = Order(
        PICTURE_SIZE if format.is_raster else DRAWING_SIZE,
        format,
        layout,
        replace(textured(source.finish, arguments), **_given(palette=palette)),
        Kind(arguments.kind),
        arguments.cmyk_profile,
        Paper(arguments.paper),
        arguments.outline,
        arguments.min_line_mm,
        arguments.bare_cloth,
        arguments.cutter,
        inks_given(source.inks, palette or source.finish.palette, arguments.ink),
    )
    return _sized(order, arguments)


def _sized(order: Order, arguments: argparse.Namespace) -> Order:
    if arguments.preset:
        order = PRESETS[arguments.preset].applied(order)
    elif order.layout.coordinate and not order.format.is_raster:
        order = replace(order, size=replace(order.size, width=COORDINATE_MM))
    # Bleed and repeats depend on the layout, and the layout's proportions on a sound width.
    size = replace(order.size, bleed_mm=0, **_given(dpi=arguments.dpi))
    for unit, sides in ((Unit.PX, arguments.px), (Unit.MM, arguments.size_mm)):
        if sides:
            size = replace(size, width=sides[0], unit=unit)
    layout = _layout(order.layout, arguments)
    if arguments.repeats:
        across, down = arguments.repeats
        size = replace(
            size, repeats=(across, (across if layout.wraps_y else 1) if down is None else down)
        )
    elif layout.name != order.layout.name:
        size = replace(size, repeats=(1, 1))
    # A preset's hem is for its own product, and would keep any other repeat from meeting itself.
    as_preset = (layout, size.repeats) == (order.layout, order.size.repeats)
    hem_mm = order.size.bleed_mm if as_preset or not layout.wraps_x else 0
    size = replace(size, bleed_mm=hem_mm if arguments.bleed_mm is None else arguments.bleed_mm)
    return replace(order, size=size, layout=layout)


def _layout(usual: Layout, arguments: argparse.Namespace) -> Layout:
    layout = replace(LAYOUTS[arguments.layout], detail=usual.detail) if arguments.layout else usual
    width, height = arguments.px or arguments.size_mm or (0, None)
    if height is not None and layout.is_coordinate:
        check_proportions(layout.aspect, width, height)
    elif height is not None:
        is_named = arguments.layout or (arguments.preset and PRESETS[arguments.preset].layout)
        aspect = width / height if height else 0
        layout = Layout(layout.name if is_named else "square", aspect, layout.detail)
        check_proportions(layout.aspect, width, height)
    return layout


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
