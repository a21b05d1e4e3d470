"""`laran bench`: compare methods on simulated raters."""

import argparse
from datetime import datetime
from pathlib import Path

from tqdm import tqdm

from app.bench.panel import PANEL_KINDS, PANELS_NAMED, PICK_COST
from app.bench.plugins import method_type, rater_type, settings_by_method
from app.bench.raters import AWKWARD_KINDS, KINDS
from app.bench.results import prepare_folder, write_results
from app.bench.trials import BY_HAND, CONTESTANTS, Trial, play_all
from app.session.checks import checked_seed
from patterns.errors import InputError
from patterns.genes import GENES
from patterns.kit import MOTIFS_PER_MODULE
from patterns.library import built_in_keys
from patterns.modules import MODULES

MOST_SEEDS = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--methods",
        nargs="+",
        default=list(CONTESTANTS),
        metavar="NAME",
        help=f"{', '.join(CONTESTANTS)} (default: all), {BY_HAND} (for a panel),"
        " or your own as module:Class",
    )
    add(
        "--raters",
        nargs="+",
        default=["additive"],
        metavar="NAME",
        help=f"{', '.join([*KINDS, *AWKWARD_KINDS, PANELS_NAMED])}"
        " (default: additive; all: the first seven), or your own as module:Class",
    )
    add("--seeds", type=int, default=20, metavar="N", help="raters of each kind (default: 20)")
    add("--first-seed", type=int, default=0, metavar="N")
    add("--motifs", type=int, default=MOTIFS_PER_MODULE, metavar="N", help="in each module")
    add("--corrections", action="store_true", help="after takeover, rate only wrong predictions")
    add(
        "--marks",
        type=float,
        nargs="?",
        const=0.0,
        metavar="WRONG",
        help="also mark up to three motifs a round; WRONG is the share turned round, such as 0.2",
    )
    add("--picks", type=int, default=0, metavar="N", help="a panel answers N questions a round")
    add("--keeping", choices=["own", "stranger"], help="a panel starts from such an earlier taste")
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a setting, for the methods that have it, such as training=lm",
    )
    add("--jobs", type=int, default=-1, metavar="N", help="processes (default: one for each core)")
    add("-o", "--out", type=Path, metavar="FOLDER", help="default: a new folder, bench-DATE-TIME")
    add("--force", action="store_true", help="replace earlier results")


def run(arguments: argparse.Namespace) -> None:
    _check_numbers(arguments)
    offered = {**CONTESTANTS, BY_HAND: CONTESTANTS["random"]}
    methods = {name: method_type(name, offered) for name in arguments.methods}
    settings = settings_by_method(arguments.set, methods)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    named = (KINDS if name == "all" else [name] for name in arguments.raters)
    raters = dict.fromkeys(kind for kinds in named for kind in kinds)
    for rater in raters:
        _check_rater(rater, arguments)
    habits = (
        arguments.motifs,
        arguments.corrections,
        arguments.marks,
        arguments.picks,
        arguments.keeping,
    )
    trials = [
        Trial(method, rater, seed, own, *habits)
        for rater in raters
        for method, own in settings.items()
        for seed in seeds
    ]
    folder = arguments.out or Path(f"bench-{datetime.now():%Y%m%d-%H%M%S}")
    prepare_folder(folder, arguments.force)
    sittings = list(tqdm(play_all(trials, arguments.jobs), total=len(trials), unit="run"))
    print(write_results(folder, sittings, _caption(arguments, seeds)))
    print(f"Results are in {folder}")


def _check_numbers(arguments: argparse.Namespace) -> None:
    most_motifs = min(len(built_in_keys(module)) for module in MODULES)
    for option, low, high in [
        ("seeds", 1, MOST_SEEDS),
        ("motifs", 2, most_motifs),
        ("marks", 0, 1),
        ("picks", 0, len(GENES)),
    ]:
        value = getattr(arguments, option)
        if value is not None and not low <= value <= high:
            raise InputError(f"--{option} is from {low} to {high}, not {value}.")
    if arguments.jobs == 0:
        raise InputError("--jobs is at least 1. Leave it out to use every core.")
    checked_seed(arguments.first_seed)


def _check_rater(name: str, arguments: argparse.Namespace) -> None:
    marking = arguments.marks is not None
    if name in PANEL_KINDS:
        if marking or arguments.corrections:
            raise InputError(f"“{name}” scores every design. Leave out --marks and --corrections.")
    elif arguments.picks or arguments.keeping or BY_HAND in arguments.methods:
        needed = f"--raters {PANELS_NAMED}"
        raise InputError(f"--picks, --keeping and {BY_HAND} need {needed}, not {name}.")
    elif ":" in name:
        rater_type(name)
        if marking:
            raise InputError(f"“{name}” cannot mark motifs. Leave out --marks.")
    elif name not in (known := (*KINDS, *AWKWARD_KINDS)):
        listed = ", ".join([*known, PANELS_NAMED])
        raise InputError(f"There is no rater “{name}”. Choose from: {listed}; or module:Class.")


def _caption(arguments: argparse.Namespace, seeds: range) -> str:
    parts = [
        f"Simulated raters, seeds {seeds[0]}-{seeds[-1]}",
        f"{len(MODULES)}×{arguments.motifs}",
    ]
    if set(arguments.raters) & set(PANEL_KINDS):
        parts.append(f"panels model-labelled, on the whole library, a pick as {PICK_COST} ratings")
    if arguments.keeping:
        parts.append(f"second sessions ({arguments.keeping} taste)")
    if arguments.corrections:
        parts.append("corrections only")
    if arguments.marks is not None:
        parts.append(f"marks ({arguments.marks:.0%} wrong)")
    return ", ".join(parts + arguments.set)
