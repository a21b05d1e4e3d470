"""Time and memory of `laran export`, each case in a process of its own, and how soon it can stop.

Memory is read from the operating system, so this runs on Linux only.
"""

import argparse
import os
import subprocess
import sys
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PyQt5.QtGui import QGuiApplication

from patterns.design import Design
from patterns.export import File, export
from patterns.export.order import Format, Kind, Order
from patterns.export.size import MAX_SIDE_PX, Size, Unit
from patterns.genes import Composition, Tone

MOTIFS = "130232123102"
CODE = f"{MOTIFS}-320"
SCARF = "--size-mm 900 --dpi 300"
CASES = (
    "png --preset stole",
    "svg --size-mm 900",
    "pdf --size-mm 900",
    "pdf --size-mm 900 --kind wax",
    "pdf --size-mm 900 --kind separations",
    "pdf --size-mm 900 --kind sheet",
)
HUGE_CASES = ("png --px 30000 --flat", "png --px 30000")
WATCHED_SECONDS = 2


class _CancelledError(Exception):
    pass


def run_case(case: str, folder: Path, code: str = CODE) -> tuple[float, float]:
    """Prints its line, and returns its seconds by the clock and in CPU."""
    suffix, *options = case.split()
    path = folder / f"cloth.{suffix}"
    command = [sys.executable, "-m", "app", "export", code, "-o", str(path), *options]
    start = perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(child.pid, 0)
    seconds = perf_counter() - start
    if status:
        raise SystemExit(f"“{case}” failed.")
    cpu, name = usage.ru_utime + usage.ru_stime, case if code == CODE else f"{code} {case}"
    print(
        f"{name:46} {seconds:7.1f} {cpu:7.1f}"
        f" {usage.ru_maxrss / 1024:9.0f} {path.stat().st_size / 1e6:8.1f}",
        flush=True,
    )
    path.unlink()
    return seconds, cpu


def compare_with_flat(suffix: str, folder: Path) -> None:
    textured, flat = (run_case(f"{suffix} {SCARF}{look}", folder) for look in ("", " --flat"))
    wall, cpu = (slow / quick for slow, quick in zip(textured, flat, strict=True))
    print(f"{'  textured over flat':46} {wall:7.2f} {cpu:7.2f}")


def longest_silence(order: Order, folder: Path) -> tuple[float, float]:
    """The longest wait between chances to cancel, clean-up included: by the clock, and in CPU."""
    moments = [(perf_counter(), process_time())]

    def note(_share: float) -> None:
        moments.append((perf_counter(), process_time()))
        if moments[-1][1] - moments[0][1] > WATCHED_SECONDS:
            raise _CancelledError

    with suppress(_CancelledError):
        export([File(Design.from_code(CODE), order, folder / order.file_name("cloth"))], note)
    moments.append((perf_counter(), process_time()))
    wall, cpu = (max(b - a for a, b in pairwise(clock)) for clock in zip(*moments, strict=True))
    return wall, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--huge", action="store_true", help="only the 30,000 px cases (minutes)")
    huge = parser.parse_args().huge
    with TemporaryDirectory() as folder:
        print(f"{'':46} {'wall s':>7} {'CPU s':>7} {'memory MB':>9} {'file MB':>8}")
        for case in HUGE_CASES if huge else CASES:
            run_case(case, Path(folder))
        if huge:
            return
        for suffix in ("png", "tiff", "jpg"):
            compare_with_flat(suffix, Path(folder))
        # Each composition at its richest, and the tones in turn.
        for index in range(len(Composition)):
            run_case(f"png {SCARF}", Path(folder), f"{MOTIFS}-{index}{index % len(Tone)}2")
        _fonts = QGuiApplication(["laran", "-platform", "offscreen"])
        print(f"\n{'Longest wait for Cancel':46} {'wall s':>7} {'CPU s':>7}")
        largest = Size(MAX_SIDE_PX, Unit.PX)
        orders = [Order(largest if each.is_raster else Size(900), each) for each in Format]
        orders += [Order(Size(900), Format.PDF, kind=kind) for kind in list(Kind)[1:]]
        for order in orders:
            wall, cpu = longest_silence(order, Path(folder))
            name = f"{order.format} {order.kind}, {order.size.width:g} {order.size.unit}"
            print(f"{name:46} {wall:7.2f} {cpu:7.2f}", flush=True)


if __name__ == "__main__":
    main()
