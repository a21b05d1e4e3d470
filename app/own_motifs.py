"""The user's own motifs: one file each in the data folder, in a folder for each module.

A session embeds the motifs that it uses, so nothing here is needed to open one.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from app.folders import home
from patterns.atomic import replacing
from patterns.language import Bilingual, _
from patterns.library import SUFFIX
from patterns.modules import MODULES, Module, Role
from patterns.motif import Motif, decode_motif, encode_motif

LONGEST_NAME = 60


@dataclass(frozen=True)
class OwnMotif:
    module: Module
    motif: Motif

    @property
    def name(self) -> str:
        return self.motif.name.local

    @property
    def path(self) -> Path:
        return _folder(self.module) / f"{self.motif.key}{SUFFIX}"

    def named(self, text: str) -> "OwnMotif":
        """With `text` as its name, on one line and without control characters."""
        printable = "".join(filter(str.isprintable, " ".join(text.split())))
        name = printable[:LONGEST_NAME].strip() or _("My drawing")
        return replace(self, motif=replace(self.motif, name=Bilingual(name, name)))


def own_motifs() -> list[OwnMotif]:
    """By module, then by name. A file that cannot be read is passed over, and left as it is."""
    found = []
    for module in MODULES:
        readable = []
        for path in sorted(_folder(module).glob(f"own-*{SUFFIX}")):
            with suppress(ValueError, OSError):
                own = OwnMotif(module, decode_motif(path.read_bytes()))
                if own.motif.role is Role.FIGURE and own.path == path:
                    readable.append(own)
        found += sorted(readable, key=lambda own: own.name.casefold())
    return found


def add_own_motifs(additions: Sequence[OwnMotif]) -> None:
    """Adds all or none. A drawing that its module already has only takes the new name."""
    created = []
    try:
        for own in sorted(additions, key=lambda own: own.path.exists()):
            own.path.parent.mkdir(parents=True, exist_ok=True)
            if not own.path.exists():
                created.append(own.path)
            with replacing(own.path) as file:
                file.write(encode_motif(own.motif))
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.unlink()
        raise


def remove_own_motif(own: OwnMotif) -> None:
    own.path.unlink(missing_ok=True)


def _folder(module: Module) -> Path:
    return home() / "motifs" / module.name
