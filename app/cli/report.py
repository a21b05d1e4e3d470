"""`laran report`: the benchmark's table and figures for real sessions, and every design shown."""

import argparse
from pathlib import Path

from app.bench.designs import Row, design_rows
from app.bench.results import prepare_folder, write_results
from app.bench.sitting import Sitting
from app.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.laran")
    parser.add_argument("-o", "--out", required=True, type=Path, metavar="FOLDER")
    parser.add_argument("--force", action="store_true", help="replace earlier results")


def run(arguments: argparse.Namespace) -> None:
    sittings: list[Sitting] = []
    designs: list[Row] = []
    # A file named twice is still one person.
    paths = {path.resolve(): path for path in arguments.files}.values()
    names = [path.name for path in paths]
    for path in paths:
        source = path.name if names.count(path.name) == 1 else str(path)
        with Session.open(path) as session:
            sittings.append(Sitting.of(session, "people", source, session.chosen is not None))
            designs += design_rows(session, source)
    prepare_folder(arguments.out, arguments.force)
    caption = "Saved sessions, where success is a chosen design"
    print(write_results(arguments.out, sittings, caption, designs))
    print(f"Results are in {arguments.out}")
