"""The reader that `reading` starts: a file on standard input, its ink on standard output."""

import io
import os
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import cv2
import msgspec
import numpy as np

from patterns.errors import InputError
from patterns.importing.adjustments import Framing
from patterns.importing.ink import find_ink
from patterns.importing.limits import FAILED, MAX_MEMORY_BYTES, REFUSED
from patterns.importing.source import open_source
from patterns.system.language import speak


def set_limits(seconds: float) -> None:
    cv2.setNumThreads(1)  # Each thread would count against the limits.
    if sys.platform != "win32":
        # Left unhandled, the timer's signal ends the process even in the middle of the renderer.
        signal.setitimer(signal.ITIMER_PROF, seconds)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The system has set a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def read(framing: Framing, most: int) -> tuple[int, bytes]:
    """The exit status, and the ink, a refusal or a traceback."""
    try:
        readings = find_ink(open_source(sys.stdin.buffer), framing, most)
    except InputError as error:
        return REFUSED, str(error).encode()
    except MemoryError:
        raise  # The file's doing, like a crash of the renderer, and reported as one.
    except Exception:
        return FAILED, traceback.format_exc().encode()
    arrays = io.BytesIO()
    for shared in readings.picture, readings.corners:
        np.save(arrays, shared)
    for ink in readings.inks:
        for array in ink.strength, ink.clutter, ink.edge, ink.to_picture:
            np.save(arrays, array)
    return 0, arrays.getvalue()


if __name__ == "__main__":
    catalogue, seconds, framing, most = sys.argv[1:]
    speak(Path(catalogue) if catalogue else None)
    set_limits(float(seconds))
    status, answer = read(msgspec.json.decode(framing, type=Framing), int(most))
    sys.stdout.buffer.write(answer)
    sys.stdout.flush()
    os._exit(status)  # An orderly end would keep the person waiting for nothing.
