"""A motif, built-in or imported, and the bytes that it is stored as."""

import zlib
from dataclasses import dataclass
from gettext import gettext as _
from typing import Any

import msgspec
import numpy as np

from patterns.modules import Role, Wording
from patterns.shape import Shape

STEPS_PER_UNIT = 64
"""Stored coordinates are whole steps: 0.014 mm on a 90 cm cloth."""
MAX_UNPACKED_BYTES = 16_000_000


@dataclass(frozen=True, eq=False)
class Motif:
    """Motifs compare by identity, so that what is made from one can be cached."""

    key: str
    """`bird-2` for a built-in motif, `own-` and a hash of its shape for an imported one."""
    role: Role
    name: Wording
    note: Wording
    """What the motif is said to mean."""
    shape: Shape
    """The wax, before any hand wobble."""
    silhouette: Shape
    """The room that it takes up, which filler keeps clear of."""
    pitch: float = 0
    """The distance from one frieze cell to the next."""


def encode_motif(motif: Motif) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(motif, enc_hook=_pack_shape), level=9)


def decode_motif(packed: bytes) -> Motif:
    """Raises ValueError if `packed` is not a whole motif."""
    try:
        unpacked = zlib.decompressobj().decompress(packed, MAX_UNPACKED_BYTES)
        return msgspec.msgpack.decode(unpacked, type=Motif, dec_hook=_unpack_shape)
    except (zlib.error, msgspec.MsgspecError) as error:
        raise ValueError(_("A stored motif is damaged: {error}").format(error=error)) from error


def _pack_shape(shape: Shape) -> tuple[tuple[int, ...], bytes]:
    # Steps from one vertex to the next are small numbers, which compress well.
    steps = np.diff(np.rint(shape.points * STEPS_PER_UNIT), axis=0, prepend=0)
    return shape.lengths, steps.astype("<i4").tobytes()


def _unpack_shape(_kind: type, stored: Any) -> Shape:
    lengths, packed = msgspec.convert(stored, tuple[tuple[int, ...], bytes])
    steps = np.frombuffer(packed, "<i4").reshape(-1, 2)
    if not lengths or min(lengths) < 3 or sum(lengths) != len(steps):
        raise ValueError("its rings do not match its points")
    return Shape((steps.cumsum(axis=0) / STEPS_PER_UNIT).astype(np.float32), lengths)
