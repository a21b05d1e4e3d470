"""Traces every drawing in a folder. Each file has a reader process, and limits, of its own."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path, PurePath

from app.errors import MISTAKES, explained
from app.own_library.library_file import SUFFIX, read_library
from app.own_library.proposals import proposed
from app.own_library.sorting import Batch, reconciled
from app.own_motifs import Origin
from patterns.errors import InputError
from patterns.importing.adjustments import UNADJUSTED
from patterns.importing.limits import READERS
from patterns.importing.reading import read_ink
from patterns.importing.tracing import trace
from patterns.system.language import _
from patterns.system.names import printable
from patterns.system.progress import Progress, unwatched

MOST_FILES = 500
_SYSTEM_NAMES = {"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r"}
_HIDDEN_ON_WINDOWS = 2


def read_folders(paths: Sequence[Path], progress: Progress = unwatched) -> Batch:
    """Return the drawings in these folders and below. A path may also be one file,
    of a drawing or of a library.

    Raises InputError if there is no file, or too many.
    """
    problems: list[str] = []
    found = ((file, path) for path in paths for file in _files(path, problems, progress))
    files = list(islice(found, MOST_FILES + 1))
    if len(files) > MOST_FILES:
        message = _("The folder holds more than {limit} files. Choose a smaller one.")
        raise InputError(message.format(limit=MOST_FILES))
    if not files and not problems:
        raise InputError(_("The folder holds no drawings. Choose another."))
    done: list[Path] = []

    def report(_share: float = 0) -> None:
        progress(len(done) / len(files))

    def read(file: Path, root: Path) -> Batch:
        report()
        outcome = _read(file, PurePath(root.resolve().name, file.relative_to(root)), report)
        done.append(file)
        return outcome

    with ThreadPoolExecutor(READERS) as readers:
        outcomes = list(readers.map(lambda each: read(*each), files))
    problems += [printable(problem) for each in outcomes for problem in each.problems]
    return Batch(reconciled([entry for each in outcomes for entry in each.entries]), problems)


def _read(file: Path, shown: PurePath, progress: Progress) -> Batch:
    """Return a file's drawings, or else why it has none."""
    message = _("Cannot import “{name}”. {cause}")
    try:
        if file.suffix.lower() == SUFFIX:
            return read_library(file, progress)
        motif = trace(read_ink(file, progress, most=1)).motif
        return Batch([proposed(motif, Origin(file, UNADJUSTED), shown)], [])
    except MISTAKES as error:
        # The reader's message has the file's name alone, which several sub-folders may share.
        cause = explained(error).removeprefix(message.format(name=file.name, cause=""))
    except Exception as error:
        progress(0)  # If this is a cancellation, it is raised again.
        detail = (str(error).strip() or repr(error)).splitlines()[-1][:160]
        cause = _("Laran failed on it ({detail}). Export it as PNG.").format(detail=detail)
    return Batch([], [message.format(name=shown, cause=cause)])


def _files(root: Path, problems: list[str], progress: Progress) -> Iterator[Path]:
    """Yield the files that a person would see, by name. Links to folders are not followed."""
    if not root.is_dir():
        yield root
        return
    for folder, folders, names in os.walk(root, onerror=lambda e: problems.append(explained(e))):
        progress(0)
        folders[:] = sorted(name for name in folders if not _is_hidden(Path(folder, name)))
        paths = (Path(folder, name) for name in sorted(names))
        yield from (path for path in paths if not _is_hidden(path))


def _is_hidden(path: Path) -> bool:
    if path.name.startswith((".", "~$")) or path.name.casefold() in _SYSTEM_NAMES:
        return True
    try:
        return bool(getattr(path.lstat(), "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS)
    except OSError:
        return False  # Reading it will name the cause.
