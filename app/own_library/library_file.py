"""A library as one file, for a colleague.

It is a header, and then MessagePack: for each drawing its part and its motif, stored as a session
stores it. It names no path and no code, and holds none of the files that were traced.
"""

import hashlib
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from app.own_library.sorting import Batch, Entry, reconciled
from app.own_motifs import OWN_KEY, OwnMotif, own_motifs
from patterns.errors import InputError
from patterns.modules import MODULE_NAMED, Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.system.atomic import replacing
from patterns.system.language import Bilingual, _
from patterns.system.presence import is_file
from patterns.system.progress import Progress, unwatched
from patterns.tags import untagged_key

SUFFIX = ".laranlib"
MOST_DRAWINGS = 500
MOST_BYTES = 50_000_000

_SIGNATURE, _VERSION = b"Laran library\n", 1
_HEADER = struct.Struct(f"<{len(_SIGNATURE)}sHII")
"""The signature, the version, the number of drawings, and the CRC-32 of all that follows."""
_Rows = Annotated[list[tuple[str, bytes]], msgspec.Meta(max_length=MOST_DRAWINGS)]
_NO_WORDS = Bilingual("", "")


def write_library(drawings: Sequence[OwnMotif], path: Path) -> None:
    """Write the file. Raises InputError if there is no drawing, or it would be past a limit."""
    if not drawings:
        raise InputError(_("There are no drawings to send. Import some first."))
    body = msgspec.msgpack.encode([(own.module.name, encode_motif(own.motif)) for own in drawings])
    _check_limits(len(drawings), _HEADER.size + len(body))
    with replacing(path) as file:
        file.write(_HEADER.pack(_SIGNATURE, _VERSION, len(drawings), zlib.crc32(body)) + body)


def read_library(path: Path, progress: Progress = unwatched) -> Batch:
    """Return a file's drawings, and store nothing. Raises InputError or OSError."""
    try:
        rows, entries = _rows(path), []
        known = {untagged_key(own.motif.key): own.motif for own in own_motifs()}
        for index, (part, packed) in enumerate(rows):
            progress(index / len(rows))
            entries.append(Entry(_drawing(part, packed, known)))
    except InputError as error:
        message = _("Cannot import “{name}”. {cause}")
        raise InputError(message.format(name=path.name, cause=error)) from error
    return Batch(reconciled(entries), [])


def _rows(path: Path) -> list[tuple[str, bytes]]:
    if not is_file(path):
        raise InputError(_("There is no such file. Check its name and folder."))
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
        if not header.startswith(_SIGNATURE):
            raise InputError(_("It is not a Laran library. Ask for the file again."))
        if len(header) < _HEADER.size:
            raise _damaged()
        _signature, version, count, checksum = _HEADER.unpack(header)
        if version > _VERSION:
            raise InputError(_("It is from a newer Laran. Update Laran to open it."))
        _check_limits(count, path.stat().st_size)
        body = file.read(MOST_BYTES)
    try:
        rows: list[tuple[str, bytes]] = msgspec.msgpack.decode(body, type=_Rows)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise _damaged() from error
    if zlib.crc32(body) != checksum or len(rows) != count or not rows:
        raise _damaged()
    return rows


def _drawing(part: str, packed: bytes, known: dict[str, Motif]) -> OwnMotif:
    """Return a row's drawing, under a key that no other outline has, and add it to `known`."""
    sent = decode_motif(packed)
    if part not in MODULE_NAMED or sent.role is not Role.FIGURE or not OWN_KEY.fullmatch(sent.key):
        raise _damaged()
    key, stem = sent.key, untagged_key(sent.key)
    if stem in known and not np.array_equal(known[stem].shape.points, sent.shape.points):
        # A session holds one motif for each key, so the two would be taken for each other.
        key = key.replace(stem, f"own-{hashlib.sha256(packed).hexdigest()[:12]}")
    motif = Motif(
        key, Role.FIGURE, _NO_WORDS, _NO_WORDS, sent.shape, sent.silhouette, setting=sent.setting
    )
    known.setdefault(untagged_key(key), motif)
    return OwnMotif(MODULE_NAMED[part], motif).named(sent.name.local[:1000])


def _check_limits(count: int, size: int) -> None:
    if count > MOST_DRAWINGS or size > MOST_BYTES:
        message = _("A library file holds at most {count} drawings and {size} MB. Split it in two.")
        raise InputError(message.format(count=MOST_DRAWINGS, size=MOST_BYTES // 1_000_000))


def _damaged() -> InputError:
    return InputError(_("The library file is damaged or incomplete. Ask for it again."))
