"""`laran collection`: one design as several products and colourways, with a board for a client."""

import argparse
import sys
from dataclasses import replace

from app.cli.export import (
    FORMATS,
    add_texture_options,
    names_a_session,
    option,
    piece_in_hand,
    progress_bar,
    refuse_to_replace,
    report,
    textured,
)
from app.session import Session
from patterns.collection import BoardLanguage, Collection, Colourway, Item, offered
from patterns.design import Design
from patterns.errors import InputError
from patterns.export import typed_path
from patterns.export.delivery import Delivery
from patterns.export.lineup import Lineup
from patterns.export.order import SUFFIXES
from patterns.export.size import PRINT_DPI
from patterns.finish import DYES, Finish, palette_named
from patterns.piece import Piece
from patterns.products import MOST_MM, OWN, PRODUCTS, Product, product_named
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
        help=f"{', '.join(PRODUCTS)}; at another size, as in stole=200x60cm; or just 60x40cm",
    )
    add(
        "--palettes",
        nargs="+",
        metavar="PALETTE",
        help=f"{', '.join(DYES)}; a session's colourway; or one of your own: Night=142046,ece8da",
    )
    add("--title", help="on the board, and at the start of each file's name")
    add("--client", help="on the board")
    add(
        "--language",
        type=str.lower,
        choices=[each.value for each in BoardLanguage],
        help="of the board",
    )

    files = parser.add_argument_group("print files")
    files.add_argument("--format", type=str.lower, choices=FORMATS, default="png")
    files.add_argument("--dpi", type=option(typed_count, "dpi"), default=PRINT_DPI, metavar="D")
    add_texture_options(files.add_argument)


def run(arguments: argparse.Namespace) -> None:
    lineup, format = _lineup(arguments), SUFFIXES[f".{arguments.format}"]
    delivery = Delivery(lineup, typed_path(arguments.out), format, arguments.dpi)
    delivery.check_folder()
    refuse_to_replace(delivery.paths, arguments.force)
    application()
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
        return Lineup.of(collection, hero, textured(finish, arguments))

    if not names_a_session(arguments.source):
        return of(None, Piece(Design.from_code(arguments.source)), Finish())
    with Session.open(typed_path(arguments.source)) as session:
        return of(session.collection, piece_in_hand(session, arguments.source), session.finish)


def _as_asked(saved: Collection, arguments: argparse.Namespace) -> Collection:
    items = dict.fromkeys(_item(text, saved) for text in arguments.products or ())
    colourways = dict.fromkeys(_colourway(text, saved) for text in arguments.palettes or ())
    return Collection(
        saved.title if arguments.title is None else arguments.title,
        saved.client if arguments.client is None else arguments.client,
        tuple(items) or saved.items,
        tuple(colourways) or saved.colourways,
        BoardLanguage(arguments.language or saved.language),
    )


def _item(text: str, saved: Collection) -> Item:
    """Return the item that `text` names, with whatever else the session has saved for it."""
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
