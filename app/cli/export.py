"""`laran export`: designs to files, with no display."""

import argparse
from dataclasses import replace
from pathlib import Path

from app.session import SUFFIX, Session
from patterns.design import Design
from patterns.export import Order, export
from patterns.export.size import PRINT_DPI, Size
from patterns.finish import Finish

DEFAULT_PX = 2000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a design code or a session file")
    parser.add_argument("-o", "--out", required=True, type=Path, help="the PNG file to write")
    width = parser.add_mutually_exclusive_group()
    width.add_argument("--px", type=int, default=DEFAULT_PX, help="the width in pixels")
    width.add_argument("--size-mm", type=float, help="the width in millimetres")
    parser.add_argument("--dpi", type=float, default=PRINT_DPI)
    parser.add_argument("--flat", action="store_true", help="no dye texture or crackle")
    parser.add_argument("--force", action="store_true", help="replace an existing file")


def run(arguments: argparse.Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() != ".png":
        raise ValueError(f"“{out.name}” names no format that Laran writes. End it in .png.")
    if arguments.size_mm is None:
        size = Size.of_pixels(arguments.px, arguments.dpi)
    else:
        size = Size(arguments.size_mm, arguments.dpi)
    design, finish, layout = _read(arguments.source)
    if out.exists() and not arguments.force:
        raise FileExistsError(f"“{out}” already exists. Add --force to replace it.")
    export([(Order(design, replace(finish, flat=arguments.flat), layout, size), out)])
    print(out)


def _read(source: str) -> tuple[Design, Finish, str]:
    if not source.lower().endswith(SUFFIX) and not Path(source).is_file():
        return Design.from_code(source), Finish(), "square"
    with Session.open(source) as session:
        if session.best is None:
            raise ValueError(f"“{source}” has no chosen or rated design. Open it and rate some.")
        return session.design(session.best), session.finish, session.layout
