"""The `laran` command. Each subcommand is a module here with `configure` and `run`."""

import argparse
import atexit
import ctypes
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from app.display import check_qt_can_paint
from app.errors import MISTAKES, explained
from patterns.errors import InputError

COMMANDS = {
    "export": "write designs as files, with no display needed",
    "collection": "write one design as several products and colourways, with a board",
    "bench": "compare the search methods on simulated raters",
    "report": "make the same table and figures for saved sessions",
    "study": "run the paper's experiment with people, and give its results",
    "motif": "preview, add, adjust, list or remove your own drawings",
}
RESEARCH_LIBRARIES = ("joblib", "matplotlib", "scipy", "sklearn")
"""The Windows bundle leaves these out."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(f"{message}. See “{self.prog} --help”.")


class _UsageError(InputError):
    pass


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. A mistake is one line on standard error and a non-zero status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows may have no Chinese, and a name that it lacks is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    # NumPy would start a thread for each core, and Laran's matrices are too small to use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # An import or a cloth makes thousands of objects, which would set off collections for nothing.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)  # Nor need they be walked again as Python ends.
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
    except MISTAKES as error:
        _complain(" ".join(explained(error).splitlines()))
        return 2 if isinstance(error, _UsageError) else 1
    except KeyboardInterrupt:
        print("laran: interrupted.", file=sys.stderr)
        return 130
    return 0


def _run(words: list[str]) -> None:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = _Parser(prog=f"laran {name}", description=COMMANDS[name])
    else:
        name = "window"
        listed = "".join(f"\n  laran {name:10} {summary}" for name, summary in COMMANDS.items())
        parser = _Parser(
            prog="laran",
            description="Open the window, to find a batik-style design by rating cloths.",
            epilog=f"other commands, each with its own --help:{listed}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    if name in ("export", "collection"):
        check_qt_can_paint()
    # Only the command that was asked for is imported, which keeps the launch quick.
    try:
        command = import_module(f"{__name__}.{name}")
        command.configure(parser)
        command.run(parser.parse_args(words))
    except ModuleNotFoundError as error:
        library = str(error.name).partition(".")[0]
        if library not in RESEARCH_LIBRARIES:
            raise
        raise InputError(
            f"This command needs {library}, which the Windows installer leaves out. To get it,"
            f" install Python, copy the folder {Path(__file__).parents[2]} elsewhere, and use its"
            " scripts\\run.cmd in place of laran."
        ) from error


def _complain(words: str) -> None:
    # Started without a console, the program has nowhere to print.
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, words, "Laran", 0)
    else:
        print(f"laran: {words}", file=sys.stderr)
