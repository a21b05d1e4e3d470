"""The user's own motifs, in the data folder, in a folder for each module.

Beside each motif lie a copy of the file that it was traced from and its adjustments, so that these
can be changed later. A session embeds the motifs alone, so nothing here is needed to open one.
"""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from app.folders import home
from patterns.errors import InputError
from patterns.importing.adjustments import Adjustments, Original
from patterns.library import SUFFIX
from patterns.modules import MODULES, Module, Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.setting import Setting
from patterns.system.atomic import replacing
from patterns.system.language import Bilingual, _
from patterns.system.names import typed_name
from patterns.system.presence import exists, is_file
from patterns.tags import is_sorted, tagged_key, tags_of

LONGEST_NAME = 60
ORIGINAL, ADJUSTMENTS = ".original", ".json"
OWN_KEY = re.compile(r"own-\w{1,40}")
MOST_REMEMBERED = 4096


class Origin(NamedTuple):
    """What a motif was made from."""

    original: Original
    adjustments: Adjustments


@dataclass(frozen=True)
class OwnMotif:
    module: Module
    motif: Motif
    origin: Origin | None = field(default=None, compare=False)
    """The source to store with a new motif. For one that is stored already, ask `origin_of`."""

    @property
    def name(self) -> str:
        return self.motif.name.local

    @property
    def path(self) -> Path:
        if not OWN_KEY.fullmatch(self.motif.key):
            # A session from a stranger may give a motif any key.
            raise InputError(_("“{name}” is not an imported drawing.").format(name=self.name))
        return _folder(self.module) / f"{self.motif.key}{SUFFIX}"

    def named(self, text: str) -> "OwnMotif":
        name = typed_name(text, LONGEST_NAME) or _("My drawing")
        return replace(self, motif=replace(self.motif, name=Bilingual(name, name)))

    def sorted_like(self, earlier: "OwnMotif | None") -> "OwnMotif":
        """Return it with the casts of the drawing that it was adjusted from, if that has any."""
        if earlier is None or not is_sorted(earlier.motif.key):
            return self
        key = tagged_key(self.motif.key, tags_of(earlier.motif.key))
        return replace(self, motif=replace(self.motif, key=key))


def own_motifs(module: Module | None = None) -> list[OwnMotif]:
    """Return the library's motifs by module, then by name, passing over any unreadable file.

    Only new and changed files are read, so this is cheap to call again.
    """
    return [
        own
        for each in (MODULES if module is None else [module])
        for own in sorted(_in_folder(each), key=lambda own: (own.name.casefold(), own.motif.key))
    ]


def with_current_name(motif: Motif) -> Motif:
    """Return `motif` under the name that the library last gave it, or as it is if it has none."""
    copies = []
    for module in MODULES if OWN_KEY.fullmatch(motif.key) else ():
        path = OwnMotif(module, motif).path
        with suppress(OSError):
            stat = path.stat()
            if copy := _read(str(path), stat.st_mtime_ns, stat.st_size, stat.st_ino):
                copies.append((stat.st_mtime_ns, copy.name))
    name = max(copies)[1] if copies else motif.name
    return motif if name == motif.name else _renamed(motif, name)


@lru_cache(maxsize=MOST_REMEMBERED)
def _renamed(motif: Motif, name: Bilingual) -> Motif:
    """Return a copy with another name: the same copy each time, as caches go by identity."""
    return replace(motif, name=name)


def origin_of(own: OwnMotif) -> Origin:
    """Return the file and adjustments that it was traced from, or else its own outline."""
    original = own.path.with_suffix(ORIGINAL)
    with suppress(OSError, msgspec.MsgspecError, InputError):
        stored = own.path.with_suffix(ADJUSTMENTS).read_bytes()
        if is_file(original):
            return Origin(original, msgspec.json.decode(stored, type=Adjustments))
    setting = own.motif.setting or Setting(beads=own.module.role is Role.ROUNDEL)
    return Origin(
        _as_svg(own.motif), Adjustments(setting=replace(setting, line_weight=1, spares_gaps=False))
    )


def add_own_motifs(additions: Sequence[OwnMotif]) -> None:
    """Store all the motifs or none. One that its module already has only takes the new name."""
    created = []
    try:
        for own in sorted(additions, key=lambda own: exists(own.path)):
            own.path.parent.mkdir(parents=True, exist_ok=True)
            if not exists(own.path):
                created.append(own)
            if own.origin:
                _store_origin(own.path, own.origin)
            with replacing(own.path) as file:
                file.write(encode_motif(own.motif))
    except BaseException:
        for own in created:
            with suppress(OSError):
                remove_own_motif(own)
        raise


def replace_own_motif(earlier: OwnMotif, adjusted: OwnMotif) -> None:
    add_own_motifs([adjusted])
    if adjusted.path != earlier.path:
        remove_own_motif(earlier)


def remove_own_motif(own: OwnMotif) -> None:
    for suffix in (SUFFIX, ADJUSTMENTS, ORIGINAL):
        own.path.with_suffix(suffix).unlink(missing_ok=True)


def _folder(module: Module) -> Path:
    return home() / "motifs" / module.name


def _in_folder(module: Module) -> list[OwnMotif]:
    found = []
    with suppress(OSError), os.scandir(_folder(module)) as entries:
        for entry in entries:
            if entry.name.startswith("own-") and entry.name.endswith(SUFFIX):
                with suppress(OSError):
                    stat = entry.stat()
                    found.append(_read(entry.path, stat.st_mtime_ns, stat.st_size, stat.st_ino))
    return [OwnMotif(module, motif) for motif in found if motif]


@lru_cache(maxsize=MOST_REMEMBERED)
def _read(name: str, *_version: int) -> Motif | None:
    path = Path(name)
    with suppress(InputError):
        motif = decode_motif(path.read_bytes())
        if motif.role is Role.FIGURE and motif.key == path.stem and OWN_KEY.fullmatch(path.stem):
            return motif
    return None


def _store_origin(path: Path, origin: Origin) -> None:
    original, copy = origin.original, path.with_suffix(ORIGINAL)
    if original != copy:
        with replacing(copy) as file:
            if isinstance(original, bytes):
                file.write(original)
            else:
                with original.open("rb") as source:
                    shutil.copyfileobj(source, file)
    with replacing(path.with_suffix(ADJUSTMENTS)) as file:
        file.write(msgspec.json.encode(origin.adjustments))


def _as_svg(motif: Motif) -> bytes:
    left, bottom, right, top = motif.shape.bounds
    margin = 0.05 * motif.shape.size
    view = left - margin, -top - margin, right - left + 2 * margin, top - bottom + 2 * margin
    rings = "".join(
        "M" + " ".join(f"{x:.2f},{-y:.2f}" for x, y in ring) + "Z" for ring in motif.shape.rings
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, view))}">'
        f'<path fill-rule="evenodd" d="{rings}"/></svg>'
    ).encode()
