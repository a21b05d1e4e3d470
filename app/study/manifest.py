"""What a study is: who takes part, which methods they try in what order, and on which kit."""

from pathlib import Path
from typing import Annotated, Self

import msgspec
import numpy as np

from app.session.checks import SEED_LIMIT
from patterns.errors import InputError
from patterns.kit import Kit
from patterns.system.atomic import replacing

FILE_NAME = "study.json"
MOST_PARTICIPANTS = 999
FEWEST_METHODS, MOST_METHODS = 2, 8


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    method: str
    """One of Laran's, or `module:Class`."""
    settings: dict[str, str | int | float] = {}


class Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    participants: Annotated[int, msgspec.Meta(ge=1, le=MOST_PARTICIPANTS)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=SEED_LIMIT - 1)]
    conditions: Annotated[
        tuple[Condition, ...], msgspec.Meta(min_length=FEWEST_METHODS, max_length=MOST_METHODS)
    ]
    kit: tuple[tuple[str, ...], ...]
    """For each gene, the keys of its options."""

    def __post_init__(self) -> None:
        Kit(self.kit)
        if any(self.conditions.count(each) > 1 for each in self.conditions):
            raise InputError("two conditions are the same")

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / FILE_NAME
        if not path.is_file():
            raise InputError(f"“{folder}” holds no study. Set one up with “laran study new”.")
        try:
            return msgspec.json.decode(path.read_text("utf-8-sig"), type=cls)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise InputError(f"“{path}” is not a study's manifest: {error}. Correct it.") from error

    def write(self, folder: Path) -> None:
        """Never over another study, whose participants' files would then be misread."""
        path = folder / FILE_NAME
        if path.exists():
            raise FileExistsError(f"“{folder}” already holds a study. Name another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        write_json(path, self)

    @property
    def orders(self) -> list[tuple[Condition, ...]]:
        """Participants take these in turn."""
        rows = williams_design(len(self.conditions))
        return [tuple(self.conditions[index] for index in row) for row in rows]

    def order(self, participant: int) -> tuple[Condition, ...]:
        return self.orders[(participant - 1) % len(self.orders)]

    def rng(self, participant: int, purpose: str) -> np.random.Generator:
        return np.random.default_rng([self.seed, participant, *purpose.encode()])


def williams_design(count: int) -> list[tuple[int, ...]]:
    """Orders in which each of `count` things takes each place, and follows each other, as often.

    That is one Latin square for an even count, and the square and its mirror for an odd one.
    """
    first = [(step + 1) // 2 if step % 2 else -(step // 2) for step in range(count)]
    square = [tuple((thing + shift) % count for thing in first) for shift in range(count)]
    return square + [row[::-1] for row in square] if count % 2 else square


def write_json(path: Path, value: msgspec.Struct) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
