"""Starts one of Laran's own modules as a process, alike on every system."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""Windows would open one for the process, when Laran has none."""
_SPARING = {
    # More threads of linear algebra would only slow its start, and count against any limits.
    "OPENBLAS_NUM_THREADS": "1",
    # On Linux, every large array would otherwise be fetched from the system and handed back.
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(128 * 2**20),
}


def spawn_module(
    module: str, *arguments: str, stdin: IO[bytes] | int = subprocess.PIPE
) -> subprocess.Popen[bytes]:
    """Start `python -m module`, which answers on its standard output and says nothing else."""
    return subprocess.Popen(
        [sys.executable, "-m", module, *arguments],
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=NO_CONSOLE,
        cwd=Path(__file__).parents[2],
        env=os.environ | _SPARING,
    )
