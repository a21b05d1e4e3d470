"""Exports a design, and reads the file back with other people's programs."""

import struct

import numpy as np
from PIL import Image

from patterns.design import Design
from patterns.export import File, export
from patterns.export.order import SUFFIXES, Order
from patterns.export.size import Size, Unit
from patterns.layouts import layout_named
from patterns.system.progress import unwatched
from tests.platforms import run_program

PALE_FIELD = "021000022010"
"""A design with all three inks."""
WHITE_ONLY = "021000032010"


def in_pixels(width, **others):
    return Size(width, Unit.PX, **others)


def made(path, size, design=None, progress=unwatched, layout="square", **choices):
    order = Order(size, SUFFIXES[path.suffix], layout_named(layout), **choices)
    export([File(design or Design.from_code(PALE_FIELD), order, path)], progress)
    return path


def drawn_pages(path, dpi, *options):
    """Each page of a PDF, in grey."""
    stem = path.with_name(f"{path.stem}-page")
    run_program("pdftoppm", "-gray", "-r", str(dpi), *options, path, stem)
    return [np.asarray(Image.open(page), int) for page in sorted(path.parent.glob(f"{stem.name}*"))]


def text_of(path):
    return run_program("pdftotext", "-enc", "UTF-8", path, "-").decode()


def black_ink_profile():
    """The ICC profile of a CMYK printer that only ever uses black."""

    def table(inputs, outputs, corners):
        identity = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9)))
        ramp = bytes(range(256))
        head = b"mft1" + bytes([0, 0, 0, 0, inputs, outputs, 2, 0])
        return head + identity + ramp * inputs + bytes(corners) + ramp * outputs

    to_lab = table(4, 3, [255, 128, 128, 0, 128, 128] * 8)
    from_lab = table(3, 4, [0, 0, 0, 255] * 4 + [0, 0, 0, 0] * 4)
    start = 128 + 4 + 2 * 12
    tags = struct.pack(
        ">I4sII4sII", 2, b"A2B0", start, len(to_lab), b"B2A0", start + len(to_lab), len(from_lab)
    )
    size = start + len(to_lab) + len(from_lab)
    header = struct.pack(">I4xI12s12x4s", size, 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header.ljust(128, b"\0") + tags + to_lab + from_lab
