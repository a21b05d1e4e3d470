"""Starts one of Laran's own modules as a process, alike on every system."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""Windows would open one for the process, when Laran has none."""


def started(
    module: str, *arguments: str, stdin: IO[bytes] | int = subprocess.PIPE
) -> subprocess.Popen[bytes]:
    """It answers on its standard output, and says nothing else."""
    return subprocess.Popen(
        [sys.executable, "-m", module, *arguments],
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=NO_CONSOLE,
        cwd=Path(__file__).parents[1],
        # More threads of linear algebra would only slow its start, and count against any limits.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
