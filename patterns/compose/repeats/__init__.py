"""Repeats and runners: tiles that meet themselves at their edges."""

from patterns.compose.draft import Brief, Draft
from patterns.compose.repeats.lattice import half_drop, lattice
from patterns.compose.repeats.runner import runner
from patterns.genes import Composition

_TILES = {"repeat": lattice, "half-drop": half_drop, "runner": runner}


def drafted_tile(_composition: Composition, brief: Brief) -> Draft:
    draft = Draft(brief, *brief.layout.size)
    _TILES[brief.layout.name](draft)
    return draft
