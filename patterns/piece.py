"""A piece is what a person keeps: the choice, a favourite, or what a product is made of."""

from dataclasses import dataclass, replace
from typing import Self

from patterns.design import Design
from patterns.edits import Edits
from patterns.layouts import Layout


@dataclass(frozen=True)
class Piece:
    """A design in the layout in which it was seen. The search never alters one."""

    design: Design
    layout: Layout = Layout()  # noqa: RUF009 - it is frozen

    @property
    def edits(self) -> Edits:
        return self.design.edits

    def with_edits(self, edits: Edits) -> Self:
        return replace(self, design=replace(self.design, edits=edits))

    def with_genes_of(self, design: Design) -> Self:
        """Return it with another design's motifs and style. Its layout and its edits stay."""
        return replace(self, design=self.design.with_genes_of(design))
