"""A private X screen, on which any program is timed alike: from an input to its last pixel."""

import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 1920, 1080
POLL_SECONDS = 0.004
QUIET_SECONDS = 1.0
"""A program has finished when its pixels have stood still for this long."""


@dataclass(frozen=True)
class Screen:
    display: str
    pixels: NDArray[np.uint32]
    """The live frame buffer, (HEIGHT, WIDTH)."""

    def xdotool(self, *words: object) -> str:
        command, environment = ["xdotool", *map(str, words)], os.environ | {"DISPLAY": self.display}
        return subprocess.check_output(command, env=environment, text=True, timeout=60)

    @contextmanager
    def running(
        self, command: Sequence[str], size: tuple[int, int], variables: Mapping[str, str]
    ) -> Iterator[None]:
        """Start a program, with its window at the top left and holding the keyboard."""
        environment = os.environ | {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", **variables}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
            try:
                found = self.xdotool("search", "--sync", "--onlyvisible", "--pid", program.pid)
                window = found.split()[0]
                self.xdotool("windowmove", window, 0, 0, "windowsize", window, *size)
                self.xdotool("windowfocus", window)
                self.settle(slice(None))
                yield
            finally:
                program.terminate()

    def settle(self, columns: slice, *inputs: object) -> float:
        """Send `inputs`, and return the seconds until `columns` of the screen last changed."""
        watched = self.pixels[::8, columns]
        seen = watched.copy()
        start = changed = time.perf_counter()
        if inputs:
            self.xdotool(*inputs)
        while time.perf_counter() - changed < QUIET_SECONDS:
            if not np.array_equal(watched, seen):
                seen, changed = watched.copy(), time.perf_counter()
            time.sleep(POLL_SECONDS)
        if inputs and changed == start:
            raise RuntimeError(f"nothing on the screen answered {inputs}")
        return changed - start


@contextmanager
def private_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-dpi", "96", "-noreset"]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                number = int(next(iter(server.stdout or ())))
                # The pixels end the file, after a header and a colour table.
                dump = np.memmap(Path(folder) / "Xvfb_screen0", np.uint8, "r")
                pixels = dump[-4 * WIDTH * HEIGHT :].view(np.uint32).reshape(HEIGHT, WIDTH)
                yield Screen(f":{number}", pixels)
            finally:
                server.terminate()
