"""Reads a file in a process of its own, which can be cancelled, timed out or crash at no cost."""

import io
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING

import msgspec

from patterns.errors import InputError
from patterns.importing import limits
from patterns.importing.adjustments import MOST_READINGS, UNFRAMED, Framing, Original
from patterns.system.language import _, spoken_catalogue
from patterns.system.presence import exists, is_file
from patterns.system.processes import spawn_module
from patterns.system.progress import Progress, unwatched

if TYPE_CHECKING:
    from patterns.importing.outline import Readings

USUAL_SECONDS = 1.5


def read_ink(
    original: Original,
    progress: Progress = unwatched,
    framing: Framing = UNFRAMED,
    most: int = MOST_READINGS,
) -> "Readings":
    """Returns a file's readings, or only the `most` likeliest, which is quicker.

    Raises InputError or OSError, with a message that names the file and the cause.
    """
    try:
        with _opened(original) as file:
            status, answer = _run_reader(file, framing, most, progress)
        if status == limits.REFUSED:
            raise InputError(answer.decode())
        if status == limits.FAILED:
            raise RuntimeError(f"The reader of drawings failed.\n{answer.decode()}")
        if sys.platform != "win32" and status == -signal.SIGPROF:
            raise _too_slow(limits.MAX_SECONDS)
        if status != 0:
            raise InputError(_("It is too complex or too damaged to draw. Export it as PNG."))
    except (InputError, PermissionError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        name = original.name if isinstance(original, Path) else _("My drawing")
        message = _("Cannot import “{name}”. {cause}")
        raise InputError(message.format(name=name, cause=cause)) from error
    # Only now, so that a command can start the reader before it imports anything slow.
    import numpy as np

    from patterns.importing.outline import InkMap, Readings

    arrays = io.BytesIO(answer)
    picture, corners = np.load(arrays), np.load(arrays)
    inks = []
    while arrays.tell() < len(answer):
        inks.append(InkMap(*(np.load(arrays) for _field in fields(InkMap))))
    return Readings(tuple(inks), picture, corners)


@contextmanager
def _opened(original: Original) -> Iterator[IO[bytes]]:
    if isinstance(original, Path):
        _check_file(original)
        with original.open("rb") as file:
            yield file
    else:
        with TemporaryFile() as copy:
            copy.write(original)
            copy.seek(0)
            yield copy


def _check_file(path: Path) -> None:
    if not exists(path):
        raise InputError(_("There is no such file. Check its name and folder."))
    if not is_file(path):
        raise InputError(_("It is a folder or a device. Choose a drawing file."))
    if path.stat().st_size > limits.MAX_FILE_BYTES:
        message = _("The file is larger than {limit} MB. Save a smaller copy.")
        raise InputError(message.format(limit=limits.MAX_FILE_BYTES // 1_000_000))


def _run_reader(
    file: IO[bytes], framing: Framing, most: int, progress: Progress
) -> tuple[int, bytes]:
    arguments = (
        str(spoken_catalogue() or ""),
        str(limits.MAX_SECONDS),
        msgspec.json.encode(framing).decode(),
        str(most),
    )
    start = time.monotonic()
    with spawn_module("patterns.importing", *arguments, stdin=file) as reader:
        try:
            while (elapsed := time.monotonic() - start) < limits.MAX_WAIT_SECONDS:
                progress(elapsed / (elapsed + USUAL_SECONDS))
                try:
                    answer = reader.communicate(timeout=0.1)[0]
                except subprocess.TimeoutExpired:
                    continue
                return reader.returncode, answer
        finally:
            reader.kill()
    raise _too_slow(limits.MAX_WAIT_SECONDS)


def _too_slow(seconds: float) -> InputError:
    message = _("It takes more than {limit} seconds to draw. Simplify it, or export it as PNG.")
    return InputError(message.format(limit=seconds))
