"""The reader that `reading` starts: a file on standard input, its ink on standard output."""

import gettext
import io
import sys

import numpy as np

from patterns.importing.ink import find_ink
from patterns.importing.limits import MAX_MEMORY_BYTES
from patterns.importing.reading import REFUSED
from patterns.importing.source import open_source


def main(domain: str, catalogues: str) -> int:
    gettext.bindtextdomain(domain, catalogues)
    gettext.textdomain(domain)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    try:
        ink = find_ink(open_source(sys.stdin.buffer))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        return REFUSED
    answer = io.BytesIO()
    np.savez(answer, strength=ink.strength, is_vector=ink.is_vector)
    sys.stdout.buffer.write(answer.getvalue())
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
