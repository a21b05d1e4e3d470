"""What the person is looking at: a page, a design on it, and a gene of that design."""

from enum import Enum, auto
from typing import NamedTuple

from patterns.piece import Piece
from surrogate.history import Genome


class Page(Enum):
    GRID = auto()
    CLOSE_UP = auto()
    EDIT = auto()
    COMPARE = auto()
    TASTE = auto()
    METHOD = auto()
    COLLECTION = auto()

    @property
    def shows_one_cloth(self) -> bool:
        return self in (Page.CLOSE_UP, Page.EDIT)


class Subject(NamedTuple):
    """A design that commands can act on."""

    genome: Genome
    position: int | None
    """Its place in this round, if it has one."""
    kept: Piece | None = None
    """The piece, if that is more than the genome in the session's layout."""


class Spot(NamedTuple):
    """One gene of one design."""

    subject: Subject
    gene: int

    @property
    def option(self) -> int:
        return self.subject.genome[self.gene]
