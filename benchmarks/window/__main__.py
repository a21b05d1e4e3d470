import argparse
import compileall
import os
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.gui.launch import create_application
from benchmarks.window.timing import TILE_PX, Timing, time_launch, time_next


def report(name: str, timings: Iterable[Timing]) -> None:
    seconds, cpu_seconds = zip(*timings, strict=True)
    print(
        f"{name:44} median {1000 * median(seconds):5.0f} ms, worst {1000 * max(seconds):5.0f} ms,"
        f" CPU {1000 * median(cpu_seconds):5.0f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the window's launch and its Next button.")
    parser.add_argument("--runs", type=int, default=9)
    runs = range(parser.parse_args().runs)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for package in "app", "patterns", "surrogate":
        compileall.compile_dir(package, quiet=1)
    report("Launch to nine designs", (time_launch() for _run in runs))
    with TemporaryDirectory() as home:
        os.environ["LARAN_HOME"] = home
        _application = create_application()
        report(f"Next to nine {TILE_PX} px tiles, 45 ratings", time_next(Path(home), 45, runs))


main()
