"""Finds the print files that earlier exports left in a collection's folder, and moves them aside.

Such a file is known by its name together with the design code in its metadata. None is deleted.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import astuple
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple
from xml.etree.ElementTree import iterparse

from PIL.ExifTags import Base as Tag
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from patterns.design import EDITED
from patterns.export.naming import EARLIER, product_words
from patterns.export.order import SUFFIXES, Format
from patterns.products import EVERY_PRODUCT
from patterns.system.presence import exists

_PRODUCT_NAMES = {
    word: name
    for name, product in EVERY_PRODUCT.items()
    for word in astuple(product_words(product))
}
_NAME = re.compile(
    rf"[^.].*?-(?P<product>{'|'.join(_PRODUCT_NAMES)})-.+-[\d.]+x[\d.]+cm(-\d+)?\.\w+"
)
_CODE = re.compile(rf"[0-9a-z_]{{12}}(-[0-9a-z_]+)*({re.escape(EDITED)})?")


class Leftover(NamedTuple):
    path: Path
    product_name: str
    code: str


def leftovers_in(folder: Path, current: Collection[Path]) -> list[Leftover]:
    """Return the collection print files in `folder` that are not among the `current` files."""
    # On a disk that ignores case, a current file may be listed under another spelling.
    existing, found = [path for path in current if exists(path)], []
    for path in sorted(folder.iterdir()):
        name = _NAME.fullmatch(path.name)
        if not (name and path.suffix in SUFFIXES and path.is_file()):
            continue
        if not any(map(path.samefile, existing)) and (code := _code_in(path)):
            found.append(Leftover(path, _PRODUCT_NAMES[name["product"]], code))
    return found


def move_aside(path: Path) -> None:
    """Move a file into the subfolder, with a number if its name is taken there."""
    folder = path.parent / EARLIER.local
    folder.mkdir(exist_ok=True)
    names = (path.name if each == 1 else f"{path.stem}-{each}{path.suffix}" for each in count(1))
    path.rename(next(folder / name for name in names if not exists(folder / name)))


def _code_in(path: Path) -> str | None:
    """Return the design code that Laran wrote into a file, or None if there is none to be read."""
    # Each library has its own errors for a file that is damaged, or is not what its name says.
    with suppress(Exception), path.open("rb") as file:
        title = _title(file, SUFFIXES[path.suffix])
        return title if _CODE.fullmatch(title) else None
    return None


def _title(file: BinaryIO, format: Format) -> str:
    """Return a file's title. Pillow's `open` would refuse a picture as large as a print file."""
    match format:
        case Format.PNG:
            return str(PngImageFile(file).info["Title"])
        case Format.TIFF:
            return str(TiffImageFile(file).tag_v2[Tag.ImageDescription])
        case Format.JPEG:
            return str(JpegImageFile(file).getexif()[Tag.ImageDescription])
        case Format.SVG:
            return str(next(iterparse(file))[1].text)
        case Format.PDF:
            from pypdf import PdfReader  # It would slow the launch.

            metadata = PdfReader(file).metadata
            return str(metadata and metadata.title)
