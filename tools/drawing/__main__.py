"""Regenerate the shipped artwork from its drawing code."""

import argparse
import sys

from patterns.errors import InputError
from patterns.library import ARTWORK, SUFFIX
from patterns.motif import encode_motif
from patterns.tags import TABLE
from tools.drawing.build import build_motif, tag_table, with_forms
from tools.drawing.catalogue import select


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.drawing", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a module (bird) or a motif (bird-2); default: all"
    )
    ARTWORK.mkdir(exist_ok=True)
    TABLE.write_text(tag_table(), encoding="utf-8", newline="\n")
    for entry in select(parser.parse_args().names):
        motif = with_forms(build_motif(entry), entry.recipe)
        (ARTWORK / f"{motif.key}{SUFFIX}").write_bytes(encode_motif(motif))
        print(f"{motif.key:12} {len(motif.shape.points):6} vertices  {motif.name.en}")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
