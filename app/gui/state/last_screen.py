"""The round's pictures at closing, which the next launch shows without painting them again.

They are used only for the same session file, untouched, and the same drawing code.
"""

from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import msgspec
import numpy as np
from PyQt5.QtCore import QSize
from PyQt5.QtGui import QImage

import patterns
from app.folders import last_screen_file
from app.gui.state.desk import Desk
from app.gui.state.look import Frame, Look, Painted, keep, painted_already
from patterns.geometry.placed import Drawing
from patterns.geometry.shape import Shape
from patterns.system.atomic import replacing


class _Picture(NamedTuple):
    room: tuple[int, int]
    drawing: Drawing
    frame: Frame
    size: tuple[int, int]
    pixel_format: int
    pixels: bytes


def store(desk: Desk, room: QSize) -> None:
    """Call once the session is closed. Where that fails, the next launch only takes longer."""
    with suppress(OSError):
        found = {name: painted_already(look, room) for name, look in _looks(desk).items()}
        pictures = {name: _stored(painted) for name, painted in found.items() if painted}
        packed = msgspec.msgpack.encode(pictures, enc_hook=_pack_shape)
        with replacing(last_screen_file()) as file:
            file.write(_seal(packed) + packed)


def recall(desk: Desk) -> None:
    _code()  # Now, in case Laran is updated while it runs.
    with suppress(OSError), last_screen_file().open("rb") as file:
        seal, packed = file.read(4), file.read()
        if seal != _seal(packed):
            return
        pictures = msgspec.msgpack.decode(packed, type=dict[str, _Picture], dec_hook=_unpack_shape)
        for name, look in _looks(desk).items():
            if each := pictures.get(name):
                image = QImage(each.pixels, *each.size, QImage.Format(each.pixel_format)).copy()
                keep(Painted(look, QSize(*each.room), each.drawing, each.frame, image))


@cache
def _code() -> int:
    """Changes with any file that has a say in these pictures, or in how they are stored."""
    kinds = "*.py", "compose/**/*.py", "render/*.py", "artwork/*"
    sources = chain.from_iterable(map(Path(patterns.__file__).parent.glob, kinds))
    own = Path(__file__), Path(__file__).with_name("look.py")
    return crc32(repr(sorted(map(_stamp, chain(sources, own)))).encode())


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _seal(packed: bytes) -> bytes:
    """It does not match a damaged file, nor one from other code."""
    return crc32(packed, _code()).to_bytes(4)


def _looks(desk: Desk) -> dict[str, Look]:
    """The round's, by names that change with the session's file, which holds their motifs."""
    if desk.unsaved or (path := desk.session.path) is None:
        return {}
    stamp = path, _stamp(path)
    looks = map(desk.look, desk.session.current.genomes)
    return {repr((stamp, look.design.keys, *look[1:])): look for look in looks}


def _stored(painted: Painted) -> _Picture:
    _look, room, drawing, frame, image = painted
    pixels = image.constBits().asstring(image.sizeInBytes())
    size = image.width(), image.height()
    return _Picture(
        (room.width(), room.height()), drawing, frame, size, int(image.format()), pixels
    )


def _pack_shape(shape: Shape) -> tuple[tuple[int, ...], bytes]:
    return shape.lengths, shape.points.astype(np.float32).tobytes()


def _unpack_shape(_kind: type, stored: Any) -> Shape:
    lengths, points = stored
    return Shape(np.frombuffer(points, np.float32).reshape(sum(lengths), 2), tuple(lengths))
