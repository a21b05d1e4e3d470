"""Derives the washed and the solid variant of a motif from its newest shipped drawing."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from patterns.compose.boldness import swollen
from patterns.genes import Wax
from patterns.geometry.papercut import redrawn
from patterns.geometry.widths import spaced
from patterns.library import ARTWORK, REDRAWN, SUFFIX, variant_file
from patterns.modules import CREATURES
from patterns.motif import KNIFE, Form, Motif, decode_motif
from tools.drawing.toolkit.great import GREAT

ALWAYS_ENGRAVED = ("ground", "edging", "guard")
"""Filler, and the bands that are too narrow to hold a wash or a mass."""
_STEM, _CUT, _GROWTH = 1.2, 0.88, 0.17
"""In knives: a solid's least line and least cut, and how far its edges move out if they can."""
_FINER_WHEN_GREAT = 0.25
"""What each side of a washed creature's line loses, where it is shown large."""
_LIMBS = 0.28
"""The share of a young creature's body below which a wing or a fin keeps its full colour."""
_LEAST_PETAL = 250
"""The area above which a piece of a loose blossom is a petal."""
_CUT_GREAT = "fish-2", "fish-4", "butterfly-5"
"""The creatures whose great forms are masses with fine cuts, and not lace."""

_CUT_ALREADY = "fish-4", "butterfly-5"
"""The creatures that are bold enough for solid wax, and blank if their scales or veins close."""

_redrawn = lru_cache(maxsize=16)(redrawn)


def engraving(key: str) -> Motif:
    """Reads the drawing that a dialled cloth shows for a key, which may only just be written."""
    newest = variant_file(key, REDRAWN)
    return decode_motif((newest if newest.exists() else ARTWORK / f"{key}{SUFFIX}").read_bytes())


def in_manner(motif: Motif, wax: Wax) -> Motif | None:
    """Returns a motif washed or solid, or None if it is always engraved."""
    module = motif.key.rpartition("/")[2].partition("-")[0]
    if module in ALWAYS_ENGRAVED:
        return None
    stays_open = motif.key in _CUT_ALREADY and wax is Wax.SOLID
    whole = motif.whole if stays_open else _form(motif.whole, wax, KNIFE, motif.pitch)
    forms: dict[str, Any] = {}
    for name, form in motif.forms.items():
        if name == "head" and motif.profile and wax is Wax.WASHED:
            forms[name] = _with_pale_petals(form)
        elif name == "profile" and wax is Wax.WASHED:
            # Loose blossom is mostly shown enlarged, where the usual line would be heavy.
            # Some of it is left white, or a bough would be one flat tone.
            forms[name] = replace(_form(form, wax, 0.8 * KNIFE), wash=None)
        elif name in ("young", "playing"):
            forms[name] = _form(form, wax, KNIFE, accent=_LIMBS)
        elif stays_open:
            forms[name] = form
        elif not name.startswith("great"):
            forms[name] = _form(form, wax, KNIFE)
        elif motif.key in _CUT_GREAT or module not in (creature.name for creature in CREATURES):
            # Its finer ornament leaves more cuts, without which a large flower would be a blot.
            forms[name] = _form(form, wax, KNIFE / GREAT)
        else:
            # A great creature is nearly all lace, in which its face would be lost.
            usual = motif.curled if name == "great_curled" else motif.single
            bold = _form(usual or motif.whole, wax, KNIFE)
            finer = swollen(bold.shape, -_FINER_WHEN_GREAT) if wax is Wax.WASHED else bold.shape
            forms[name] = replace(bold, shape=finer)
    return replace(motif, shape=whole.shape, wash=whole.wash, **forms)


def _with_pale_petals(blossom: Form) -> Form:
    """Returns a blossom with no outline, of which only the stamens and the stalk keep their wax."""
    is_petal = abs(blossom.shape.ring_areas) > _LEAST_PETAL
    stamens, petals = (blossom.shape.with_rings(each) for each in (~is_petal, is_petal))
    return Form(stamens, blossom.silhouette, petals)


def _form(form: Form, wax: Wax, knife: float, pitch: float = 0, accent: float = 0) -> Form:
    solid, wash, line = _redrawn(form.shape, knife, pitch, accent=accent)
    if wax is Wax.WASHED:
        return Form(line, form.silhouette, wash)
    if pitch:  # A cell's cut ends cannot grow, and would show as notches.
        return Form(solid, form.silhouette)
    bold = spaced(solid.subdivided(2 * knife), _STEM * knife, _CUT * knife, _GROWTH * knife)
    return Form(bold, form.silhouette)
