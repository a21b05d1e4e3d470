"""The reader that `reading` starts: a file on standard input, its ink on standard output."""

import io
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from patterns.importing.limits import MAX_MEMORY_BYTES, REFUSED
from patterns.importing.source import open_source
from patterns.language import speak


def main(catalogue: str, seconds: str) -> int:
    speak(Path(catalogue) if catalogue else None)
    if sys.platform != "win32":
        # Left unhandled, the timer's signal ends the process even in the middle of the renderer.
        signal.setitimer(signal.ITIMER_PROF, float(seconds))
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The system has set a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    # The decoder takes the interpreter's lock between chunks, and must not wait long for it.
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(1) as background:
            # A large photo decodes on one core while numpy and scipy load on another.
            source = background.submit(open_source, sys.stdin.buffer)
            import numpy as np

            from patterns.importing.ink import find_ink
        ink = find_ink(source.result())
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        return REFUSED
    answer = io.BytesIO()
    np.savez(answer, strength=ink.strength, is_vector=ink.is_vector)
    sys.stdout.buffer.write(answer.getvalue())
    return 0


if __name__ == "__main__":
    status = main(*sys.argv[1:])
    sys.stdout.flush()
    # Tidying up would keep the person waiting for another tenth of a second.
    os._exit(status)
