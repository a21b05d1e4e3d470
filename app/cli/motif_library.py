"""The actions of `laran motif` on the user's library."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from app.cli.adjustments import adjusted, readings_of, traced
from app.own_library.library_file import SUFFIX, write_library
from app.own_library.sorting import store
from app.own_motifs import (
    Origin,
    OwnMotif,
    add_own_motifs,
    origin_of,
    own_motifs,
    remove_own_motif,
    replace_own_motif,
)
from patterns.errors import InputError
from patterns.importing.adjustments import UNADJUSTED
from patterns.importing.limits import READERS
from patterns.system.presence import exists


def add(arguments: argparse.Namespace) -> None:
    def made(path: Path) -> OwnMotif:
        origin = Origin(path, adjusted(UNADJUSTED, arguments))
        own = OwnMotif(arguments.module, traced(*origin, path.name), origin)
        return own.named(arguments.name or path.stem)

    with ThreadPoolExecutor(READERS) as readers:
        additions = list(readers.map(made, arguments.files))
    add_own_motifs(additions)
    for own in additions:
        print(f"Added {_row(own)}")


def adjust(arguments: argparse.Namespace) -> None:
    from patterns.importing.tracing import reading_behind  # Listing does not need Shapely.

    earlier = _meant(arguments.motif, own_motifs(arguments.module))
    original, adjustments = origin_of(earlier)
    if not arguments.reset and adjusted(adjustments, arguments) == adjustments:
        own = earlier
    else:
        start = UNADJUSTED
        if not arguments.reset:
            readings = readings_of(original, adjustments.framing)
            start = replace(
                adjustments, reading=reading_behind(earlier.motif, readings, adjustments)
            )
        origin = Origin(original, adjusted(start, arguments))
        own = OwnMotif(earlier.module, traced(*origin, earlier.name, adjustments), origin)
    own = own.named(arguments.name or earlier.name).sorted_like(earlier)
    replace_own_motif(earlier, own)
    print(f"Adjusted {_row(own)}")


def listing(arguments: argparse.Namespace) -> None:
    for own in own_motifs(arguments.module):
        print(_row(own))


def remove(arguments: argparse.Namespace) -> None:
    library = own_motifs(arguments.module)
    for own in dict.fromkeys([_meant(word, library) for word in arguments.motifs]):
        remove_own_motif(own)
        print(f"Removed {_row(own)}")


def take_in(arguments: argparse.Namespace) -> None:
    from app.own_library.folder import read_folders  # Listing does not need Shapely.

    entries, problems = read_folders(arguments.paths)
    store(entries)
    for entry in entries:
        guess = "  (the module is a guess)" * entry.is_guess
        print(f"{'Already there' if entry.stored else 'Added'} {_row(entry.own)}{guess}")
    if problems:
        for problem in problems[:-1]:
            print(problem, file=sys.stderr)
        raise InputError(problems[-1])


def export(arguments: argparse.Namespace) -> None:
    out = arguments.out
    if out.suffix.lower() != SUFFIX:
        raise InputError(f"“{out.name}” is no name for a library file. End it in {SUFFIX}.")
    if exists(out) and not arguments.force:
        raise FileExistsError(f"“{out}” already exists. Add --force to replace it.")
    write_library(own_motifs(arguments.module), out)
    print(out)


def _meant(word: str, library: list[OwnMotif]) -> OwnMotif:
    matches = [own for own in library if word.lower() in (own.motif.key, own.name.lower())]
    if not matches:
        raise InputError(f"Your library has no motif “{word}”. See “laran motif list”.")
    if len(matches) > 1:
        found = ", ".join(f"{own.motif.key} in {own.module.name}" for own in matches)
        raise InputError(f"“{word}” could mean {found}. Give one key, and --module.")
    return matches[0]


def _row(own: OwnMotif) -> str:
    return f"{own.motif.key}  {own.module.name:9}  {own.name}"
