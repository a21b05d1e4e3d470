"""Everything that can happen in a session. These names and fields are the file format."""

from typing import Any

import msgspec
import numpy as np

from app.session.stored import (
    Collection,
    Exclusion,
    Finish,
    Genome,
    Kit,
    Options,
    Piece,
    Rating,
    Round,
    Taste,
)
from app.session.stored_edits import Edits
from patterns.errors import InputError


class _Tagged(msgspec.Struct, frozen=True, tag=True):
    pass


class Started(_Tagged, frozen=True):
    seed: int
    method: str
    settings: dict[str, Any]
    """Every setting, so that a later change of a default leaves this session alone."""
    kit: Kit
    layout: str
    finish: Finish
    taste: Taste = {}
    """What it inherits from an earlier session."""
    exclusions: tuple[Exclusion, ...] = ()
    """Likewise."""


class Widened(_Tagged, frozen=True):
    """Options that the search adds to the kit, on every branch and for good."""

    options: Options


class Shown(_Tagged, frozen=True):
    round: Round


class Rated(_Tagged, frozen=True):
    ratings: tuple[Rating, ...]


class Cleared(_Tagged, frozen=True):
    position: int


class Marked(_Tagged, frozen=True):
    gene: int
    option: int
    liked: bool | None
    """None takes the mark back."""


class Locked(_Tagged, frozen=True):
    gene: int
    option: int | None
    """None takes the lock back."""


class Excluded(_Tagged, frozen=True):
    exclusion: Exclusion


class Revised(_Tagged, frozen=True):
    """A piece that was pasted, or made from another. The search may use it until this is undone."""

    after: Piece
    before: Piece | None = None
    """What it was made from, and so is preferred to."""
    in_hand: bool = False
    """Whether it becomes the design in hand."""
    supersedes: bool = False
    """Whether its new motifs are adjusted drawings, which replace those of `before` for good."""
    exclusions: tuple[Exclusion, ...] = ()
    """What a swap in a file of format 2 kept out, or let back in."""


class Edited(_Tagged, frozen=True, omit_defaults=True):
    """A `Revised` in short, for one more edit by hand. A long run then takes little room."""

    new: Edits
    """The figures that were changed or added, with the border and the crop as they now are."""
    gone: tuple[str, ...] = ()
    """The ids of those whose edits were taken away."""
    in_hand: bool = True
    """Whether it is of the design in hand. If not, it is of the piece that was last revised."""

    def in_full(self, before: Piece | None) -> Revised:
        if before is None:
            raise InputError("an edit of no piece")
        edits = (before.edits or Edits()).patched(self.new, self.gone)
        return Revised(before.with_edits(edits), before, self.in_hand)


class Picked(_Tagged, frozen=True):
    """The answer to a question: one of several designs, side by side."""

    options: tuple[Genome, ...]
    index: int | None
    """None passes the question over."""
    revision: Revised | None = None
    """The piece that came of it."""


class Undone(_Tagged, frozen=True):
    step: int
    """The id of the event that the head moves to."""


class Redone(_Tagged, frozen=True):
    pass


class WentTo(_Tagged, frozen=True):
    step: int


class Starred(_Tagged, frozen=True):
    piece: Piece
    starred: bool


class Chosen(_Tagged, frozen=True):
    """Another design is in hand, or none."""

    piece: Piece | None
    final: bool = True
    """Whether the person flagged it as their choice."""


class Restyled(_Tagged, frozen=True):
    layout: str
    finish: Finish


class Titled(_Tagged, frozen=True):
    title: str


class Collected(_Tagged, frozen=True):
    collection: Collection


Step = Shown | Rated | Cleared | Marked | Locked | Excluded | Revised | Picked
"""What belongs to one branch, and can be undone."""

Move = Undone | Redone | WentTo

Event = Started | Widened | Step | Edited | Move | Starred | Chosen | Restyled | Titled | Collected


def revision_in(step: Step) -> Revised | None:
    """Return the revision that a step makes, if any."""
    if isinstance(step, Picked):
        return step.revision
    return step if isinstance(step, Revised) else None


def _builtin(value: np.generic | np.ndarray[Any, Any]) -> Any:
    return value.tolist()


_ENCODER = msgspec.json.Encoder(enc_hook=_builtin)
_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def encode_event(event: Event) -> str:
    return _ENCODER.encode(event).decode()


def decode_event(text: str) -> Event:
    """Read an event from its JSON. Raises InputError if `text` is not one."""
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(str(error)) from error
