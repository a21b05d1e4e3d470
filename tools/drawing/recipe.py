"""The recipe of a built-in motif: its names, its tags and the functions that draw it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from patterns.motif import Ground
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.toolkit.figure import Part
from tools.drawing.toolkit.pen import Wax


@dataclass(frozen=True)
class Recipe:
    name: Bilingual
    note: Bilingual
    """What the motif is said to mean. No batik maker has checked these, so they claim little."""
    draw: Callable[[], Part | Ground]
    """Draws in the module's own coordinates. A frieze cell may reach into its neighbours."""
    pitch: float = 0
    """The distance from one frieze cell to the next."""
    corner: Callable[[], Wax] | None = None
    """Draws what stands where two runs of a guard or an edging meet."""
    forms: Mapping[str, Callable[[], Part]] = field(default_factory=dict)
    """Draws a figure's other forms, by their names in `Motif`. The great one needs no recipe."""
    tags: Tag = field(kw_only=True)
    """What it shows. There is no default, so that no animal goes untagged by oversight."""


Redrawing = Mapping[str, Callable[[], Any]]
"""What a second edition draws anew: `whole` for the recipe's `draw`, or a form by its name."""
