"""What a study is: who takes part, which methods they try in what order, and on which kit."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Self

import msgspec
import numpy as np

from app.errors import BAD_INPUT
from app.session.checks import SEED_LIMIT
from app.session.motifs import Motifs
from app.study.json_lines import line_of, path_in
from patterns.errors import InputError
from patterns.kit import Kit
from patterns.system.atomic import replacing
from patterns.system.presence import exists, is_file

FILE_NAME = "study.json"
MOST_PARTICIPANTS = 999
FEWEST_METHODS, MOST_METHODS = 2, 8


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    method: str
    """The name of one of Laran's methods, or `module:Class`."""
    settings: dict[str, str | int | float] = {}


class Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    participants: Annotated[int, msgspec.Meta(ge=1, le=MOST_PARTICIPANTS)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=SEED_LIMIT - 1)]
    conditions: Annotated[
        tuple[Condition, ...], msgspec.Meta(min_length=FEWEST_METHODS, max_length=MOST_METHODS)
    ]
    kit: tuple[tuple[str, ...], ...]
    """The keys of each gene's options."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read and check a study's manifest. Raises InputError, with the line of the mistake."""
        path = folder / FILE_NAME
        if not is_file(path):
            raise InputError(f"“{folder}” holds no study. Set one up with “laran study new”.")
        try:
            text = path.read_text("utf-8-sig")
            manifest = msgspec.convert(json.loads(text), cls)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise _mistake(path, line, "the file is not saved as UTF-8") from error
        except json.JSONDecodeError as error:
            raise _mistake(path, error.lineno, f"{error.msg} (column {error.colno})") from error
        except msgspec.ValidationError as error:
            raise _mistake(path, line_of(text, path_in(str(error))), error) from error
        with mistake_at(folder, "kit"):
            Motifs({}).check_offered(Kit(manifest.kit))
        for index, condition in enumerate(manifest.conditions):
            with mistake_at(folder, "conditions", index):
                if condition in manifest.conditions[:index]:
                    raise InputError("two conditions are the same")
        return manifest

    def write(self, folder: Path) -> None:
        """Write the manifest, unless the folder holds a study, whose files would be misread."""
        path = folder / FILE_NAME
        if exists(path):
            raise FileExistsError(f"“{folder}” already holds a study. Name another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        write_json(path, self)

    @property
    def orders(self) -> list[tuple[Condition, ...]]:
        """The balanced orders of the conditions, which participants take in turn."""
        rows = williams_design(len(self.conditions))
        return [tuple(self.conditions[index] for index in row) for row in rows]

    def order(self, participant: int) -> tuple[Condition, ...]:
        return self.orders[(participant - 1) % len(self.orders)]

    def rng(self, participant: int, purpose: str) -> np.random.Generator:
        return np.random.default_rng([self.seed, participant, *purpose.encode()])


@contextmanager
def mistake_at(folder: Path, *place: str | int) -> Iterator[None]:
    """Reword a mistake that is raised inside, so that it names the manifest's line for `place`."""
    try:
        yield
    except BAD_INPUT as error:
        path = folder / FILE_NAME
        raise _mistake(path, line_of(path.read_text("utf-8-sig"), place), error) from error


def _mistake(path: Path, line: int, cause: object) -> InputError:
    return InputError(f"“{path}”, line {line}: {str(cause).rstrip('.')}. Correct that line.")


def williams_design(count: int) -> list[tuple[int, ...]]:
    """Return orders in which `count` things take each place, and follow each other, as often.

    That is one Latin square for an even count, and the square and its mirror for an odd one.
    """
    first = [(step + 1) // 2 if step % 2 else -(step // 2) for step in range(count)]
    square = [tuple((thing + shift) % count for thing in first) for shift in range(count)]
    return square + [row[::-1] for row in square] if count % 2 else square


def write_json(path: Path, value: msgspec.Struct) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
