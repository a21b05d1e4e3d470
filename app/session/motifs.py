"""Keeps a session's own copies of its motifs, so that no change to a library alters it."""

from collections.abc import Collection, Iterable

from app.session.stored_edits import Addition
from patterns.errors import InputError
from patterns.kit import Kit
from patterns.library import PLAIN, built_in_bytes, built_in_keys, built_in_motif, is_built_in
from patterns.modules import MODULES, Module, Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.system.language import _


class Motifs:
    def __init__(self, packed: dict[str, bytes]) -> None:
        """Keep motifs in `packed`, the journal's table. A stored shape never changes."""
        self._packed = packed

    def get(self, key: str) -> Motif:
        """Return the stored motif, or else the built-in one. An own drawing has its newest name."""
        if key not in self._packed or key == PLAIN.key:
            return built_in_motif(key)
        motif = decode_motif(self._packed[key])
        if is_built_in(key):
            return motif
        from app.own_motifs import with_current_name  # Most launches do not need it.

        return with_current_name(motif)

    def adopt(self, motifs: Iterable[Motif]) -> None:
        """Store the imported ones among `motifs`."""
        for motif in motifs:
            if motif.key not in self._packed and not is_built_in(motif.key):
                packed = encode_motif(motif)
                # One that could not be read back would make the whole file unreadable.
                decode_motif(packed)
                self._packed[motif.key] = packed

    def embed(self, kit: Kit, added: Iterable[Addition]) -> None:
        """Store what a file needs as well: the built-in motifs, and own drawings' new names."""
        for key in dict.fromkeys((*kit.all_keys, *sorted({each.motif for each in added}))):
            if key not in self._packed:
                self._packed[key] = built_in_bytes(key)
            elif not is_built_in(key):
                motif = self.get(key)
                if motif.name != decode_motif(self._packed[key]).name:
                    self._packed[key] = encode_motif(motif)

    def check_offered(self, kit: Kit) -> None:
        """Raise InputError unless every motif is known and suits its module. Loads no artwork."""
        for module, keys in zip(MODULES, kit.choices, strict=False):
            for key in keys:
                if key == PLAIN.key:
                    continue
                if self._is_foreign(key):
                    check_fit(key, self.get(key).role, module)
                elif home := next((each for each in MODULES if key in built_in_keys(each)), None):
                    check_fit(key, home.role, module)
                else:
                    raise InputError(_("The kit names an unknown motif, “{key}”.").format(key=key))

    def check_embedded(self, kit: Kit, added: Collection[Addition]) -> None:
        """Raise InputError unless every motif in use is stored, whole and of the right kind."""
        for key in {*kit.all_keys, *(each.motif for each in added)}:
            if key not in self._packed or (self._is_foreign(key) and self.get(key).key != key):
                raise InputError(f"no motif {key}")
        self.check_offered(kit)
        for each in added:
            each.live(self.get)

    def _is_foreign(self, key: str) -> bool:
        """Return whether a motif is stored in bytes other than the library's, so needs checking."""
        packed = self._packed.get(key)
        return packed is not None and not (is_built_in(key) and packed == built_in_bytes(key))


def check_fit(key: str, role: Role, module: Module) -> None:
    """Raise InputError unless the motif has the module's role or is a figure, which fits any."""
    if role not in (module.role, Role.FIGURE):
        message = _("“{key}” cannot be used in the {module} module.")
        raise InputError(message.format(key=key, module=module.name))
