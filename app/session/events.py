"""Everything that can happen in a session. These names and fields are the file format."""

from typing import Any

import msgspec
import numpy as np

from app.session.stored import Collection, Finish, Genome, Kit, Rating, Round, Taste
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


class Widened(_Tagged, frozen=True):
    """For each gene, the options that the search adds to the kit, on every branch and for good."""

    keys: tuple[tuple[str, ...], ...]


class Shown(_Tagged, frozen=True):
    round: Round


class Rated(_Tagged, frozen=True):
    ratings: tuple[Rating, ...]


class Cleared(_Tagged, frozen=True):
    position: int


class Marked(_Tagged, frozen=True):
    module: int
    motif: int
    liked: bool | None
    """None takes the mark back."""


class Locked(_Tagged, frozen=True):
    module: int
    motif: int | None
    """None takes the lock back."""


class BroughtIn(_Tagged, frozen=True):
    """A refined or pasted design. Its motifs join the kit, on every branch and for good."""

    keys: tuple[str, ...]
    instead_of: Genome | None = None
    """What it was refined from, and so is preferred to."""


class Picked(_Tagged, frozen=True):
    """The answer to a question: one of several designs, side by side."""

    options: tuple[Genome, ...]
    index: int | None
    """None passes the question over."""


class Undone(_Tagged, frozen=True):
    step: int
    """The id of the event that the head moves to."""


class Redone(_Tagged, frozen=True):
    pass


class WentTo(_Tagged, frozen=True):
    step: int


class Starred(_Tagged, frozen=True):
    genome: Genome
    starred: bool


class Chosen(_Tagged, frozen=True):
    genome: Genome | None


class Restyled(_Tagged, frozen=True):
    layout: str
    finish: Finish


class Titled(_Tagged, frozen=True):
    title: str


class Collected(_Tagged, frozen=True):
    collection: Collection


Step = Shown | Rated | Cleared | Marked | Locked | BroughtIn | Picked
"""What belongs to one branch, and can be undone."""

Move = Undone | Redone | WentTo

Event = Started | Widened | Step | Move | Starred | Chosen | Restyled | Titled | Collected


def _builtin(value: np.generic | np.ndarray[Any, Any]) -> Any:
    return value.tolist()


_ENCODER = msgspec.json.Encoder(enc_hook=_builtin)
_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def encode_event(event: Event) -> str:
    return _ENCODER.encode(event).decode()


def decode_event(text: str) -> Event:
    """Raises InputError if `text` is not an event."""
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(str(error)) from error
