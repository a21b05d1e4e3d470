"""`laran [FILE.laran]`: open the window."""

import argparse
from pathlib import Path

from app.display import check_window_can_open
from app.version import VERSION
from patterns.system.presence import exists


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE.laran", help="a session to open"
    )
    parser.add_argument("--version", action="version", version=f"Laran {VERSION}")
    parser.add_argument("--add-to-menu", action="store_true", help="on Linux, make a menu entry")


def run(arguments: argparse.Namespace) -> None:
    if arguments.add_to_menu:
        from app.cli.desktop_entry import add_to_menu

        print(add_to_menu())
        return
    if arguments.file and not exists(arguments.file):
        raise FileNotFoundError(
            f"“{arguments.file}” is neither a session file nor a command. See “laran --help”."
        )
    check_window_can_open()
    # Imported only now: without its system libraries, Qt fails on import.
    from app import gui

    raise SystemExit(gui.run(arguments.file))
