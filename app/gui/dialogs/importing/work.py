"""The import dialog's slow steps. They import on the worker, so that the dialog opens at once."""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.own_motifs import OwnMotif
from patterns.geometry.shape import Shape
from patterns.importing.adjustments import Adjustments, Framing, Original
from patterns.modules import Module
from patterns.system.progress import Progress

if TYPE_CHECKING:
    from patterns.importing.outline import Readings
    from patterns.importing.tracing import Tracing


def read_drawing(
    original: Original,
    framing: Framing,
    earlier: OwnMotif | None,
    stored: Adjustments | None,
    progress: Progress,
) -> "tuple[Readings, int]":
    """Return the readings, and which one to start with."""
    from patterns.importing.reading import read_ink
    from patterns.importing.tracing import reading_behind

    readings = read_ink(original, progress, framing)
    return readings, reading_behind(earlier.motif, readings, stored) if earlier and stored else 1


def trace_drawing(
    readings: "Readings",
    adjustments: Adjustments,
    module: Module | None,
    kept: OwnMotif | None,
    _progress: Progress,
) -> "tuple[Tracing, Shape]":
    """Return the tracing, and its wax as it prints in the module."""
    from patterns.compose.fitting import as_printed
    from patterns.importing.tracing import trace

    tracing = trace(readings, adjustments)
    if kept:
        tracing = replace(tracing, motif=kept.motif)
    return tracing, as_printed(tracing.motif, module) if module else tracing.motif.shape
