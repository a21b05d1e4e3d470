"""`laran study`: set up an experiment with people, run one participant, or give the results."""

import argparse
import secrets
from pathlib import Path

from app.bench.plugins import method_type, settings_by_method
from app.display import check_window_can_open
from app.session.checks import checked_seed
from app.study.manifest import (
    FEWEST_METHODS,
    FILE_NAME,
    MOST_METHODS,
    MOST_PARTICIPANTS,
    Condition,
    Manifest,
)
from app.study.participant import Participant
from patterns.errors import InputError
from patterns.kit import MOTIFS_PER_MODULE, Kit
from patterns.library import built_in_keys
from patterns.modules import MODULES

PAPERS_METHODS = ["iif", "nn-iif", "bpcm"]


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="{new,run,report}")
    new = commands.add_parser("new", help="set a study up in a folder")
    one = commands.add_parser("run", help="open the window for a participant, where they left off")
    report = commands.add_parser("report", help="give the tables, the CSV and the figures")
    for command, step in (new, _new), (one, _run), (report, _report):
        command.add_argument("folder", type=Path, metavar="FOLDER")
        command.set_defaults(step=step)
    add = new.add_argument
    add("--participants", type=int, default=12, metavar="N", help="default: 12")
    add(
        "--methods",
        nargs="+",
        default=PAPERS_METHODS,
        metavar="NAME",
        help=f"Laran's, or your own as module:Class (default: {' '.join(PAPERS_METHODS)})",
    )
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a setting, for the methods that have it, such as inputs=integer",
    )
    add("--motifs", type=int, default=MOTIFS_PER_MODULE, metavar="N", help="in each module")
    add("--styles", action="store_true", help="also vary the composition and the rest of the style")
    add("--seed", type=int, metavar="N", help="draws the kit and the rounds (default: at random)")
    one.add_argument("participant", type=int, metavar="PARTICIPANT", help="a number, from 1")
    report.add_argument("-o", "--out", required=True, type=Path, metavar="OUT")
    report.add_argument("--force", action="store_true", help="replace earlier results")


def run(arguments: argparse.Namespace) -> None:
    arguments.step(arguments)


def _new(arguments: argparse.Namespace) -> None:
    methods = {name: method_type(name) for name in arguments.methods}
    if len(methods) < len(arguments.methods):
        raise InputError("A method is named twice. Name each once.")
    for what, value, low, high in [
        ("participants", arguments.participants, 1, MOST_PARTICIPANTS),
        ("methods", len(methods), FEWEST_METHODS, MOST_METHODS),
        ("motifs", arguments.motifs, 2, min(len(built_in_keys(module)) for module in MODULES)),
    ]:
        if not low <= value <= high:
            raise InputError(f"A study has from {low} to {high} --{what}, not {value}.")
    seed = secrets.randbelow(10**9) if arguments.seed is None else checked_seed(arguments.seed)
    settings = settings_by_method(arguments.set, methods)
    conditions = tuple(Condition(name, dict(own)) for name, own in settings.items())
    kit = (Kit.varied if arguments.styles else Kit.drawn)(seed, arguments.motifs)
    manifest = Manifest(arguments.participants, seed, conditions, kit.choices)
    manifest.write(arguments.folder)
    print(f"The manifest is {arguments.folder / FILE_NAME}")
    if manifest.participants % (orders := len(manifest.orders)):
        print(f"The orders balance fully only with a multiple of {orders} participants.")
    print(f"Begin with: laran study run {arguments.folder} 1")


def _run(arguments: argparse.Namespace) -> None:
    participant = Participant(arguments.folder, arguments.participant)
    participant.check_can_sit()
    if participant.record.ranks:
        raise InputError(f"Participant {participant.number} has finished. Name another.")
    check_window_can_open()
    # Imported only now: without its system libraries, Qt fails on import.
    from app.gui import study

    raise SystemExit(study.run(participant))


def _report(arguments: argparse.Namespace) -> None:
    from app.study.report import write_report  # Matplotlib would slow the other two.

    print(write_report(arguments.folder, arguments.out, arguments.force))
    print(f"Results are in {arguments.out}")
