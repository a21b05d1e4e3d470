import argparse
import compileall
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.gui.launch import create_application
from benchmarks.window import side_by_side
from benchmarks.window.dragging import time_drags
from benchmarks.window.idle import IDLE_SECONDS, time_idling
from benchmarks.window.screen import private_screen
from benchmarks.window.sessions import rated_session
from benchmarks.window.stalls import time_stalls
from benchmarks.window.timing import TILE_PX, Sitting, Timing, time_launch, time_sitting

PARTS = "launch", "next", "stalls", "drag", "idle", "evolvotron"


def report(name: str, seconds: Iterable[float], note: str = "") -> None:
    times = [1000 * each for each in seconds]
    print(f"{name:50} median {median(times):5.0f} ms, worst {max(times):5.0f} ms{note}", flush=True)


def report_with_cpu(name: str, timings: Iterable[Timing]) -> None:
    seconds, cpu_seconds = zip(*timings, strict=True)
    report(name, seconds, f", CPU {1000 * median(cpu_seconds):4.0f} ms")


def report_launches(name: str, variables: Mapping[str, str], long: Path, runs: int) -> None:
    for title, session in ("a new session", ()), ("2,250 ratings", (long,)):
        windows, cloths = zip(*(time_launch(variables, *session) for _ in range(runs)), strict=True)
        report_with_cpu(f"{name}, {title}, window up", windows)
        report_with_cpu(f"{name}, {title}, nine cloths", cloths)


def report_sittings(folder: Path, seed: int, runs: int) -> None:
    every: list[Sitting] = []
    # The first rounds with a pause are timed on the screen, beside evolvotron.
    for ratings, pause_ms in (0, 0), (225, 0), (225, 500):
        # The first rounds get several sittings, since their time depends on the style that wins.
        seeds = range(seed, seed + (1 if ratings else runs))
        sittings = [time_sitting(folder, ratings, pause_ms, each) for each in seeds]
        name = f"Next, {TILE_PX} px, from {ratings} ratings on, pause {pause_ms} ms"
        report_with_cpu(name, (timing for each in sittings for timing in each.nexts))
        if not ratings:
            report_with_cpu("  rounds 2-4 alone", (t for each in sittings for t in each.nexts[:3]))
        every += sittings
    report_with_cpu("A new shape, to its first cloth", (t for s in every for t in s.first_cloths))
    report_with_cpu("A new shape, to all nine", (t for s in every for t in s.ninth_cloths))
    peak_mb = max(each.peak_mb for each in every)
    print(f"{'Peak memory of a sitting':50} {peak_mb:12.0f} MB", flush=True)


def compare_with_evolvotron(runs: int) -> None:
    if lacking := [tool for tool in ("Xvfb", "xdotool", "evolvotron") if not shutil.which(tool)]:
        print(f"Not compared with evolvotron: install {', '.join(lacking)}.")
        return
    with private_screen() as screen:
        rounds = list(side_by_side.time_laran(screen, 8))
        report("On screen: Laran, rounds 2-5", rounds[:4])
        report("On screen: Laran, rounds 6-9", rounds[4:])
        for name, size in (
            (f"{TILE_PX} px tiles", side_by_side.EVOLVOTRON_SIZE),
            ("its own 640 × 480 window", side_by_side.EVOLVOTRON_OWN_SIZE),
        ):
            generations = list(side_by_side.time_evolvotron(screen, runs, size))
            share = f", Laran takes {median(rounds) / median(generations):.2f} of it"
            report(f"On screen: evolvotron, {name}", generations, share)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the real window.")
    parser.add_argument(
        "--runs", type=int, default=5, help="launches of each kind, and new sittings"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="parts to run")
    arguments = parser.parse_args()
    runs, parts = range(arguments.runs), arguments.only
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # For the sittings, as `laran` does.
    for package in "app", "patterns", "surrogate":
        compileall.compile_dir(package, quiet=1)
    with TemporaryDirectory() as home:
        os.environ["LARAN_HOME"] = home
        long_session = Path(home, "long.laran")
        if {"launch", "stalls"} & set(parts):
            rated_session(long_session, 2250, arguments.seed)
        if "launch" in parts:
            report_launches("Launch", {}, long_session, len(runs))
        if "launch" in parts and shutil.which("Xvfb"):
            with private_screen() as screen:
                variables = {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb"}
                report_launches("On screen: launch", variables, long_session, len(runs))
        _application = create_application()
        for name, stall in time_stalls(Path(home), long_session) if "stalls" in parts else ():
            print(
                f"{f'Longest stall: {name}':50} {1000 * stall.seconds:12.0f} ms,"
                f" interface thread's CPU {1000 * stall.cpu_seconds:4.0f} ms",
                flush=True,
            )
        for name, drags in time_drags(Path(home)) if "drag" in parts else ():
            report_with_cpu(f"A frame of a drag, {name}", drags.frames)
            report_with_cpu(f"Whole again, {name}", drags.releases)
        for name, seconds in time_idling(Path(home), arguments.seed) if "idle" in parts else ():
            print(f"{f'CPU in {IDLE_SECONDS} idle seconds, {name}':50} {1000 * seconds:12.0f} ms")
        if "next" in parts:
            report_sittings(Path(home), arguments.seed, len(runs))
    if "evolvotron" in parts:
        compare_with_evolvotron(len(runs))


main()
