"""`laran report`: the benchmark's table and figures for real sessions, and every design shown."""

import argparse
from pathlib import Path

from app.bench.designs import Row, design_rows
from app.bench.results import prepare_folder, write_results
from app.bench.sitting import MOST_RATINGS, Sitting
from app.session import Session
from patterns.errors import InputError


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
    untouched: list[str] = []
    for path in paths:
        source = path.name if names.count(path.name) == 1 else str(path)
        with Session.open(path) as session:
            if session.chosen is None and not any(visit.ratings for visit in session.visits):
                untouched.append(source)
                continue
            sittings.append(Sitting.of(session, "people", source, session.chosen is not None))
            designs += design_rows(session, source)
    if not sittings:
        raise InputError("Nothing was rated or chosen in these sessions. Name one that was used.")
    prepare_folder(arguments.out, arguments.force)
    caption = f"Saved sessions, where success is a choice within {MOST_RATINGS} ratings"
    print(write_results(arguments.out, sittings, caption, designs))
    if untouched:
        print(f"Left out, as nothing was rated or chosen: {', '.join(untouched)}")
    print(f"Results are in {arguments.out}")
