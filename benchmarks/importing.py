"""How long `laran motif preview` takes, from launch to the written file, and how long the import
and New Session dialogs keep the window from answering.

    python -m benchmarks.importing [FILE ...] [--folder]

With no files it makes its own, up to 50 megapixels. With --folder it times a studio's folder of 50
drawings instead, from the drop to the full sheet, and then storing them.
"""

import argparse
import base64
import io
import os
import subprocess
import sys
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

import numpy as np
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener
from PyQt5.QtCore import QEventLoop, QTimer
from PyQt5.QtWidgets import QPushButton

from app.gui.dialogs.importing.dialog import import_drawings
from app.gui.dialogs.new_session.dialog import NewSessionDialog
from app.gui.dialogs.sorting.tiles import picture_of
from app.gui.language import apply_language
from app.gui.launch import create_application
from app.gui.state.work import stop_all_jobs
from app.own_library.folder import read_folders
from app.own_library.sorting import store
from patterns.importing.proof import proof
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULE_NAMED

RUNS = 7
STUDIO_PARTS = "bird", "fish", "butterfly", "flower", "centre"
TICK_MS = 5
PHONE_SIZES = {"12mp": (4000, 3000), "50mp": (8660, 5774)}


def photo(size: tuple[int, int], key: str = "bird-0") -> Image.Image:
    """A built-in figure on a page, in failing light and with a camera's noise."""
    page = Image.new("L", size, 255)
    figure = proof(built_in_motif(key).shape, 1500).resize((size[0] // 2, size[1] // 2))
    page.paste(figure, (size[0] // 4, size[1] // 4))
    light = np.linspace(0.8, 0.5, size[0], dtype=np.float32)
    noise = np.random.default_rng(0).integers(25, 35, size[::-1], np.uint8)
    grey = Image.fromarray((np.asarray(page) * light).astype(np.uint8) + noise)
    return grey.convert("RGB")


def outline_of(key: str) -> str:
    rings = built_in_motif(key).shape.rings
    return "".join("M" + " ".join(map(str, (ring * (1, -1)).ravel())) + "Z" for ring in rings)


def make_studio(folder: Path) -> Path:
    """Fill a folder with 20 SVGs, 15 PNGs of 2,000 pixels, and 15 photos of 12 megapixels."""
    keys = [key for name in STUDIO_PARTS for key in built_in_keys(MODULE_NAMED[name])]
    for index, key in zip(range(50), cycle(keys)):
        path = folder / key.partition("-")[0] / f"{index:02}"
        path.parent.mkdir(parents=True, exist_ok=True)
        if (kind := (index + 5 * (index // len(keys))) % 10) < 4:
            content = f'<path fill-rule="evenodd" d="{outline_of(key)}"/>'
            path.with_suffix(".svg").write_text(f'<svg viewBox="-200 -200 400 400">{content}</svg>')
        elif kind < 7:
            drawn = ImageOps.expand(proof(built_in_motif(key).shape, 900), 50, 255)
            ImageOps.scale(drawn, 2).save(path.with_suffix(".png"))
        else:
            photo(PHONE_SIZES["12mp"], key).save(path.with_suffix(".jpg"), quality=90)
    return folder


def report_folder(folder: Path) -> None:
    started, before = perf_counter(), os.times()
    entries, problems = read_folders([folder])
    for entry in entries:
        picture_of(entry.own.motif)
    read, cpu = perf_counter(), sum(os.times()[:4]) - sum(before[:4])
    store(entries)
    print(f"{len(entries)} drawings, {len(problems)} refused: {read - started:.1f} s by the clock,")
    print(f"{cpu:.1f} s of processor time, and {perf_counter() - read:.1f} s to store them")


def make_files(folder: Path) -> list[Path]:
    outline = outline_of("bird-0")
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
    parser.add_argument("--folder", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["LARAN_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        if arguments.folder:
            report_folder(make_studio(Path(folder) / "studio"))
            return
        files = arguments.files or make_files(Path(folder))
        print(f"{f'median of {RUNS}':24} {'size':>9} {'clock':>8} {'CPU':>8}")
        for path in files:
            runs = [command_seconds(path, Path(folder) / "preview.png") for _ in range(RUNS)]
            clock, cpu = map(median, zip(*runs, strict=True))
            print(f"{path.name:24} {path.stat().st_size / 1e6:6.1f} MB {clock:6.2f} s {cpu:6.2f} s")
        report_stalls(max(files, key=lambda path: path.stat().st_size))


if __name__ == "__main__":
    main()
