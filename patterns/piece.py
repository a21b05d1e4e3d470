"""A piece is what a person keeps: the choice, a favourite, or what a product is made of."""

from dataclasses import dataclass

from patterns.design import Design
from patterns.layouts import Layout


@dataclass(frozen=True)
class Piece:
    """A design in the layout in which it was seen. The search never alters one."""

    design: Design
    layout: Layout = Layout()  # noqa: RUF009 - it is frozen
