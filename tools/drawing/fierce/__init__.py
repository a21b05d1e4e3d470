"""The fierce variants, for a kerchief whose figure is the dragon. They are drawn in two dips."""

from collections.abc import Callable
from dataclasses import replace

from patterns.library import DRAGON
from patterns.motif import Form, Motif
from tools.drawing.build import build_motif, form_of, in_disc, one_cell
from tools.drawing.catalogue import Listing
from tools.drawing.fierce import bands
from tools.drawing.fierce.pearl import blazing_pearl
from tools.drawing.manners import engraving
from tools.drawing.redrawn.fierce_dragon import coiled_in_two_dips
from tools.drawing.toolkit.dipped import Dipped
from tools.drawing.toolkit.figure import Figure, scaled
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.waxing import as_shape, as_waxed

_BANDS: dict[str, tuple[Callable[[], Dipped], float]] = {
    "halo-0": (bands.blaze, bands.BLAZE_PITCH),
    "halo-3": (bands.wildfire, bands.WILDFIRE_PITCH),
    "guard-2": (bands.briar, bands.BRIAR_PITCH),
}


def fierce(entry: Listing) -> Motif | None:
    """Return an entry's fierce variant, or None if it has none."""
    if entry.key == DRAGON:
        return _dragon()
    if entry.key not in _BANDS:
        return None
    draw, pitch = _BANDS[entry.key]
    cell, height = draw(), entry.module.height
    wax, wash = (as_shape(one_cell(each, pitch, height)) for each in (cell.wax, cell.wash))
    motif = build_motif(entry)
    corner = motif.corner and as_shape(as_waxed(bands.caltrop()))
    return replace(motif, shape=wax, silhouette=wax, wash=wash, pitch=pitch, corner=corner)


def _dragon() -> Motif:
    dragon = coiled_in_two_dips()
    wax, wash = (
        in_disc(Figure(each, dragon.silhouette)).scaled(GREAT) for each in (dragon.wax, dragon.wash)
    )
    coiled = _form(Dipped(wax.wax, wash.wax, wax.silhouette), GREAT)
    return replace(engraving(DRAGON), great_curled=coiled, attribute=_form(blazing_pearl(), 1))


def _form(figure: Dipped, scale: float) -> Form:
    wash = as_shape(scaled(as_waxed(figure.wash), 1 / scale))
    return replace(form_of(Figure(figure.wax, figure.silhouette), scale), wash=wash)
