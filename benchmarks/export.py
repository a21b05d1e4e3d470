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

CODE = "130232123102-320"
SCARF = "--size-mm 900 --dpi 300"
CASES = (
    f"png {SCARF}",
    f"png {SCARF} --flat",
    f"tiff {SCARF}",
    f"tiff {SCARF} --flat",
    f"jpg {SCARF}",
    "png --preset stole",
    "svg --size-mm 900",
    "pdf --size-mm 900",
    "pdf --size-mm 900 --kind wax",
    "pdf --size-mm 900 --kind separations",
    "pdf --size-mm 900 --kind sheet",
    # A sixteenth and a quarter of the scarf's pixels.
    "png --px 2658",
    "png --px 5315",
)
HUGE_CASES = ("png --px 30000 --flat", "png --px 30000")
WATCHED_SECONDS = 6


class _CancelledError(Exception):
    pass


def run_case(case: str, folder: Path) -> None:
    suffix, *options = case.split()
    path = folder / f"cloth.{suffix}"
    command = [sys.executable, "-m", "app", "export", CODE, "-o", str(path), *options]
    start = perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(child.pid, 0)
    seconds = perf_counter() - start
    if status:
        raise SystemExit(f"“{case}” failed.")
    print(
        f"{case:42} {seconds:7.1f} {usage.ru_utime + usage.ru_stime:7.1f}"
        f" {usage.ru_maxrss / 1024:9.0f} {path.stat().st_size / 1e6:8.1f}",
        flush=True,
    )
    path.unlink()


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
        print(f"{'':42} {'wall s':>7} {'CPU s':>7} {'memory MB':>9} {'file MB':>8}")
        for case in HUGE_CASES if huge else CASES:
            run_case(case, Path(folder))
        if huge:
            return
        _fonts = QGuiApplication(["laran", "-platform", "offscreen"])
        print(f"\n{'Longest wait for Cancel':42} {'wall s':>7} {'CPU s':>7}")
        largest = Size(MAX_SIDE_PX, Unit.PX)
        orders = [Order(largest if each.is_raster else Size(900), each) for each in Format]
        orders += [Order(Size(900), Format.PDF, kind=kind) for kind in list(Kind)[1:]]
        for order in orders:
            wall, cpu = longest_silence(order, Path(folder))
            name = f"{order.format} {order.kind}, {order.size.width:g} {order.size.unit}"
            print(f"{name:42} {wall:7.2f} {cpu:7.2f}", flush=True)


if __name__ == "__main__":
    main()
