"""How long `laran motif preview` takes, from launch to the written file, and how long the import
and New Session dialogs keep the window from answering.

    python -m benchmarks.importing [FILE ...]

With no files it makes its own, up to 50 megapixels.
"""

import argparse
import base64
import io
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

import numpy as np
from PIL import Image
from pillow_heif import register_heif_opener
from PyQt5.QtCore import QEventLoop, QTimer
from PyQt5.QtWidgets import QPushButton

from app.gui.dialogs.importing.dialog import import_drawings
from app.gui.dialogs.new_session.dialog import NewSessionDialog
from app.gui.language import apply_language
from app.gui.launch import create_application
from app.gui.state.work import stop_all_jobs
from patterns.importing.proof import proof
from patterns.library import built_in_motif
from patterns.modules import MODULE_NAMED

RUNS = 7
TICK_MS = 5
PHONE_SIZES = {"12mp": (4000, 3000), "50mp": (8660, 5774)}


def photo(size: tuple[int, int]) -> Image.Image:
    """A built-in bird on a page, in failing light and with a camera's noise."""
    page = Image.new("L", size, 255)
    bird = proof(built_in_motif("bird-0").shape, 1500).resize((size[0] // 2, size[1] // 2))
    page.paste(bird, (size[0] // 4, size[1] // 4))
    light = np.linspace(0.8, 0.5, size[0], dtype=np.float32)
    noise = np.random.default_rng(0).integers(25, 35, size[::-1], np.uint8)
    grey = Image.fromarray((np.asarray(page) * light).astype(np.uint8) + noise)
    return grey.convert("RGB")


def make_files(folder: Path) -> list[Path]:
    rings = built_in_motif("bird-0").shape.rings
    outline = "".join("M" + " ".join(map(str, ring.ravel())) + "Z" for ring in rings)
    small, large = (photo(size) for size in PHONE_SIZES.values())
    small.save(jpeg := io.BytesIO(), "JPEG", quality=90)
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    for name, content in {
        "small-on-page.svg": f'<path fill-rule="evenodd" d="{outline}"/>',
        "12mp-embedded.svg": f'<image width="2000" height="1500" href="{address}"/>',
    }.items():
        (folder / name).write_text(f'<svg viewBox="-300 -300 2400 3400">{content}</svg>')
    (folder / "12mp.jpg").write_bytes(jpeg.getvalue())
    corners = (-900, -600), (-300, 3400), (4300, 3300), (5000, -500)
    slanted = small.transform(
        small.size, Image.Transform.QUAD, np.ravel(corners).tolist(), fillcolor="#543"
    )
    slanted.save(folder / "12mp-slanted.jpg", quality=90)
    register_heif_opener()
    small.save(folder / "12mp.heic", enc_params={"preset": "ultrafast"})
    small.save(folder / "12mp.pdf")
    large.save(folder / "50mp.jpg", quality=90)
    large.save(folder / "50mp.png", compress_level=1)
    large.save(folder / "50mp-lzw.tif", compression="tiff_lzw")
    large.save(folder / "50mp.webp", method=0)
    return sorted(folder.iterdir())


def command_seconds(path: Path, out: Path) -> tuple[float, float]:
    """By the clock, and of processor time."""
    command = [sys.executable, "-m", "app", "motif", "preview", str(path), "-o", str(out)]
    started, before = perf_counter(), os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return perf_counter() - started, sum(after[2:4]) - sum(before[2:4])


def report_stalls(path: Path) -> None:
    def report(title: str, start: Callable[[], Callable[[], bool]]) -> None:
        """`start` opens a dialog, and returns a test of whether its work is done."""
        ticks = [(perf_counter(), thread_time())]
        is_done, loop, timer = start(), QEventLoop(), QTimer()

        def tick() -> None:
            ticks.append((perf_counter(), thread_time()))
            if is_done():
                loop.quit()

        timer.timeout.connect(tick)
        timer.start(TICK_MS)
        loop.exec()
        clock, own = 1000 * np.diff(ticks, axis=0).max(axis=0)
        print(f"{title}: longest stall {clock:.0f} ms, {own:.0f} ms of the window's own work")

    application = create_application()
    apply_language()

    def new_session() -> Callable[[], bool]:
        (dialog := NewSessionDialog()).show()
        return lambda: not dialog.picker.painting.busy

    def importing() -> Callable[[], bool]:
        dialog = import_drawings(behind, [path], MODULE_NAMED["bird"])
        return lambda: dialog.add_button.isEnabled() and not dialog.cloth.painting.busy

    # As the main window would have, this loads the fonts and the style.
    (behind := QPushButton("Laran")).show()
    application.processEvents()
    report("New Session", new_session)
    report(f"Importing {path.name}", importing)
    stop_all_jobs()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["LARAN_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        files = arguments.files or make_files(Path(folder))
        print(f"{f'median of {RUNS}':24} {'size':>9} {'clock':>8} {'CPU':>8}")
        for path in files:
            runs = [command_seconds(path, Path(folder) / "preview.png") for _ in range(RUNS)]
            clock, cpu = map(median, zip(*runs, strict=True))
            print(f"{path.name:24} {path.stat().st_size / 1e6:6.1f} MB {clock:6.2f} s {cpu:6.2f} s")
        report_stalls(max(files, key=lambda path: path.stat().st_size))


if __name__ == "__main__":
    main()
