"""The table of variants: other drawings of a motif, each kind in its own folder of the artwork."""

from collections.abc import Callable

from patterns.genes import Wax
from patterns.library import FIERCE, REDRAWN
from patterns.motif import Motif
from tools.drawing.build import build_motif, with_forms
from tools.drawing.catalogue import Listing
from tools.drawing.fierce import fierce
from tools.drawing.manners import engraving, in_manner
from tools.drawing.redrawn import REDRAWINGS, newest
from tools.drawing.young import YOUNG


def _redrawn(entry: Listing) -> Motif | None:
    if entry.key not in REDRAWINGS and entry.key not in YOUNG:
        return None
    return with_forms(build_motif(newest(entry)), newest(entry).recipe)


VARIANTS: dict[str, Callable[[Listing], Motif | None]] = {
    REDRAWN: _redrawn,
    Wax.WASHED.value: lambda entry: in_manner(engraving(entry.key), Wax.WASHED),
    Wax.SOLID.value: lambda entry: in_manner(engraving(entry.key), Wax.SOLID),
    FIERCE: fierce,
}
"""Each builds its variant of an entry, or returns None if it has none. They are built in order."""
