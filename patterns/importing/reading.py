"""Reads a file in a process of its own, which can be cancelled, timed out or crash at no cost."""

import gettext
import io
import os
import signal
import subprocess
import sys
import time
from gettext import gettext as _
from pathlib import Path

import numpy as np

from patterns.importing import limits
from patterns.importing.outline import Ink
from patterns.progress import Progress, unwatched

USUAL_SECONDS = 1.5
READER_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # On Linux, huge pages that are then reused: first touching memory is much of a decoder's time.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.mmap_max=0",
}


def read_ink(path: Path, progress: Progress = unwatched) -> Ink:
    """Raises ValueError or OSError, with a message that names the file and the cause."""
    try:
        _check_file(path)
        status, answer = _run_reader(path, progress)
        if status == limits.REFUSED:
            raise ValueError(answer.decode())
        if sys.platform != "win32" and status == -signal.SIGPROF:
            raise _too_slow(limits.MAX_SECONDS)
        if status != 0:
            raise ValueError(_("It is too complex or too damaged to draw. Export it as PNG."))
    except (ValueError, PermissionError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = _("Cannot import “{name}”. {cause}")
        raise ValueError(message.format(name=path.name, cause=cause)) from error
    with np.load(io.BytesIO(answer)) as arrays:
        return Ink(arrays["strength"], bool(arrays["is_vector"]))


def _check_file(path: Path) -> None:
    if not path.exists():
        raise ValueError(_("There is no such file. Check its name and folder."))
    if not path.is_file():
        raise ValueError(_("It is a folder or a device. Choose a drawing file."))
    if path.stat().st_size > limits.MAX_FILE_BYTES:
        message = _("The file is larger than {limit} MB. Save a smaller copy.")
        raise ValueError(message.format(limit=limits.MAX_FILE_BYTES // 1_000_000))


def _run_reader(path: Path, progress: Progress) -> tuple[int, bytes]:
    domain = gettext.textdomain()
    arguments = domain, gettext.bindtextdomain(domain), str(limits.MAX_SECONDS)
    started = time.monotonic()
    with (
        path.open("rb") as file,
        subprocess.Popen(
            [sys.executable, "-m", "patterns.importing", *arguments],
            stdin=file,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parents[2],
            env=os.environ | READER_ENVIRONMENT,
        ) as reader,
    ):
        try:
            while (elapsed := time.monotonic() - started) < limits.MAX_WAIT_SECONDS:
                progress(elapsed / (elapsed + USUAL_SECONDS))
                try:
                    answer = reader.communicate(timeout=0.1)[0]
                except subprocess.TimeoutExpired:
                    continue
                return reader.returncode, answer
        finally:
            reader.kill()
    raise _too_slow(limits.MAX_WAIT_SECONDS)


def _too_slow(seconds: float) -> ValueError:
    message = _("It takes more than {limit} seconds to draw. Simplify it, or export it as PNG.")
    return ValueError(message.format(limit=seconds))
