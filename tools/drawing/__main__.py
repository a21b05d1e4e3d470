"""Regenerate the shipped artwork from its drawing code."""

import argparse
import sys
from pathlib import Path

from patterns.errors import InputError
from patterns.library import ARTWORK, SUFFIX, variant_file
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.tags import TABLE
from tools.drawing.build import build_motif, tag_table, with_forms
from tools.drawing.catalogue import select
from tools.drawing.geometry import geometric_entries
from tools.drawing.variants import VARIANTS
from tools.drawing.water import water_entries

_CASTS = {"geometry": geometric_entries, "water": water_entries}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.drawing", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"a module (bird), a motif (bird-2) or a cast ({', '.join(_CASTS)}); default: all",
    )
    parser.add_argument(
        "--variant", action="append", choices=VARIANTS, help="build only this; may be repeated"
    )
    arguments = parser.parse_args()
    ARTWORK.mkdir(exist_ok=True)
    TABLE.write_text(tag_table(), encoding="utf-8", newline="\n")
    names = [name for name in arguments.names if name not in _CASTS]
    entries = select(names) if names or not arguments.names else []
    for cast, own_entries in _CASTS.items():
        if cast in arguments.names or not arguments.names:
            entries += own_entries()
    for entry in entries:
        if not arguments.variant:
            _write(with_forms(build_motif(entry), entry.recipe), ARTWORK / f"{entry.key}{SUFFIX}")
        for variant in arguments.variant or VARIANTS:
            if motif := VARIANTS[variant](entry):
                _write(motif, variant_file(entry.key, variant))


def _write(motif: Motif, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    packed = encode_motif(motif)
    # A file from before `Motif` gained a field keeps its bytes, which sessions compare with theirs.
    if not file.exists() or encode_motif(decode_motif(file.read_bytes())) != packed:
        file.write_bytes(packed)
    name = file.relative_to(ARTWORK).with_suffix("").as_posix()
    print(f"{name:22} {len(motif.shape.points):6} vertices  {motif.name.en}")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
