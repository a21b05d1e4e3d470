"""`laran collection`: one design as several products and colourways, with a board for a client."""

import argparse
import sys
from dataclasses import replace

from app.cli.export import (
    FORMATS,
    add_printer_options,
    add_texture_options,
    inks_given,
    names_a_session,
    option,
    piece_in_hand,
    progress_bar,
    refuse_over_limit,
    refuse_to_replace,
    report,
    textured,
)
from app.session import Session
from app.studio import logo_from, remembered_logo
from patterns.collection import BoardLanguage, Collection, Colourway, Item, offered
from patterns.coordinates import Coordinate
from patterns.design import Design
from patterns.errors import InputError
from patterns.export import typed_path
from patterns.export.delivery import Delivery
from patterns.export.lineup import Lineup
from patterns.export.order import SUFFIXES, Format
from patterns.export.size import PRINT_DPI
from patterns.finish import DYES, Finish, palette_named
from patterns.piece import Piece
from patterns.products import MOST_MM, OWN, PRODUCTS, SPOONFLOWER, Product, product_named
from patterns.render.fonts import application
from patterns.system.typed import typed_count, typed_sides_mm


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a design code, or a session file")
    add("-o", "--out", required=True, metavar="FOLDER", help="made if it is not there")
    add("--force", action="store_true", help="replace existing files")

    add = parser.add_argument_group(
        "collection", "By default, as saved in the session."
    ).add_argument
    add(
        "--products",
        nargs="+",
        metavar="PRODUCT",
        help=f"{', '.join(PRODUCTS)}; at another size, as in stole=200x60cm; just 60x40cm; "
        "or a name that you gave one",
    )
    add(
        "--coordinates",
        nargs="+",
        type=option(lambda text: Coordinate.named(text.lower())),
        default=[],
        metavar="KIND",
        help="adds yardage of each: ditsy, stripe, lattice or texture, or a take such as ditsy-2",
    )
    add(
        "--preset",
        type=str.lower,
        choices=[SPOONFLOWER.name],
        help="all yardage as that service's tile: 18 in at 150 dpi",
    )
    add(
        "--palettes",
        nargs="+",
        metavar="PALETTE",
        help=f"{', '.join(DYES)}; a session's colourway; or one of your own: Night=142046,ece8da",
    )
    add("--title", help="on the board, and at the start of each file's name")
    add("--client", help="on the board")
    add("--studio", metavar="NAME", help="at the head of the board")
    add("--logo", metavar="FILE", help="the studio's, as a PNG, JPEG or WebP picture")
    add("--date", help="on the board (default: today)")
    add("--notes", help="on the board's first page")
    add(
        "--language",
        type=str.lower,
        choices=[each.value for each in BoardLanguage],
        help="of the board",
    )

    files = parser.add_argument_group("print files")
    files.add_argument("--format", type=str.lower, choices=FORMATS, help="default: png")
    files.add_argument("--dpi", type=option(typed_count, "dpi"), default=PRINT_DPI, metavar="D")
    add_texture_options(files.add_argument)
    add_printer_options(files.add_argument)


def run(arguments: argparse.Namespace) -> None:
    def planned(format: Format, dpi: int) -> Delivery:
        bare, cutter = arguments.bare_cloth, arguments.cutter
        folder = typed_path(arguments.out)
        return Delivery(lineup, folder, format, dpi, bare_cloth=bare, for_cutter=cutter)

    lineup, suffix = _lineup(arguments), arguments.format or ("svg" if arguments.cutter else "png")
    delivery = planned(SUFFIXES[f".{suffix}"], arguments.dpi)
    delivery.check_folder()
    refuse_to_replace(delivery.paths, arguments.force)
    application()
    refuse_over_limit(delivery.files, lambda *setting: planned(*setting).files, arguments.max_mb)
    try:
        with progress_bar() as progress:
            delivery.write(progress)
    except BaseException:
        print(f"laran: {delivery.account()}", file=sys.stderr)
        raise
    report(delivery.files)
    print(*delivery.paths[: -len(delivery.files)], sep="\n")
    for note in delivery.leftover_notes():
        print(f"laran: {note}", file=sys.stderr)


def _lineup(arguments: argparse.Namespace) -> Lineup:
    def of(saved: Collection | None, hero: Piece, finish: Finish) -> Lineup:
        collection = _as_asked(offered(saved, finish.palette), arguments)
        # The remembered logo goes only with a studio that was named in the window.
        logo = remembered_logo() if saved and collection.studio == saved.studio != "" else b""
        if arguments.logo:
            logo = logo_from(typed_path(arguments.logo))
        return Lineup.of(collection, hero, textured(finish, arguments), logo)

    if not names_a_session(arguments.source):
        return of(None, Piece(Design.from_code(arguments.source)), Finish())
    with Session.open(typed_path(arguments.source)) as session:
        return of(session.collection, piece_in_hand(session, arguments.source), session.finish)


def _as_asked(saved: Collection, arguments: argparse.Namespace) -> Collection:
    items = [*dict.fromkeys(_item(text, saved) for text in arguments.products or ())]
    items = items or list(saved.items)
    for added in (Item("yardage", coordinate=each) for each in arguments.coordinates):
        if added not in items:
            items = [*(item for item in items if item.ticked), added]
    if arguments.preset:
        items = [
            replace(item, product_name=SPOONFLOWER.name, size_mm=None, shown_as="")
            if item.product.layout.wraps_y
            else item
            for item in items
        ]
    colourways = dict.fromkeys(_colourway(text, saved) for text in arguments.palettes or ())
    words = {
        name: getattr(arguments, name) for name in ("title", "client", "studio", "date", "notes")
    }
    asked = replace(
        saved,
        items=tuple(items),
        colourways=tuple(colourways) or saved.colourways,
        language=BoardLanguage(arguments.language or saved.language),
        **{name: text for name, text in words.items() if text is not None},
    )
    first = (asked.ticked_colourways or asked.colourways)[0]
    return replace(asked, inks=inks_given(saved.inks, first.palette, arguments.ink))


def _item(text: str, saved: Collection) -> Item:
    """Return the item that `text` names, with whatever else the session has saved for it."""
    if named := [item for item in saved.items if item.name and item.name == text]:
        return replace(named[0], ticked=True)
    name, _sign, size = (f"{OWN.name}={text}" if text[:1].isdigit() else text).partition("=")
    product = product_named(name.lower())
    kept = (item for item in saved.items if item.product_name == product.name != OWN.name)
    item = replace(next(kept, Item(product.name)), ticked=True)
    if not size:
        return item
    resized = _resized(product, size)
    return replace(item, size_mm=(resized.width_mm, resized.height_mm))


def _resized(product: Product, size: str) -> Product:
    """Return the product at a typed size. With no unit, only one of cm and mm may make sense."""
    readings: dict[str, Product] = {}
    mistakes = []
    for unit in ("cm", "mm"):
        width, height = typed_sides_mm(size, unit)
        if height is None and product is OWN:
            height = width
        try:
            readings[unit] = product.resized(width, height)
        except InputError as error:
            mistakes.append(error)
    if not readings:
        # The reading that is within range has the more telling fault.
        raise mistakes[0 if 10 * max(width, height or 0) <= MOST_MM else 1]
    if len(set(readings.values())) > 1:
        raise InputError(f"“{size}” could be in cm or in mm. Write {size}cm or {size}mm.")
    return next(iter(readings.values()))


def _colourway(text: str, saved: Collection) -> Colourway:
    for colourway in saved.colourways:
        if colourway.name and colourway.name == text:
            return replace(colourway, ticked=True)
    name, _sign, colours = text.rpartition("=")
    return Colourway(palette_named(colours), name)
