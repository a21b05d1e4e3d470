"""Checks on what a person, a program or a file gives to a session. Each raises InputError."""

from collections.abc import Sequence
from numbers import Integral, Real
from operator import lt
from typing import cast

from patterns.errors import InputError
from patterns.kit import MOST_PER_MODULE
from patterns.system.language import _
from surrogate.history import TOP_SCORE, Genome, Round
from surrogate.settings import N_

SEED_LIMIT = 2**63
MOST_SHOWN = 9


def checked_index(value: object, count: int, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) < count:
        message = _("{what} must be a whole number from 0 to {last}, not {value!r}.")
        raise InputError(message.format(what=_(what), last=count - 1, value=value))
    return int(value)


def checked_score(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not _on_scale(value):
        message = _("A score must be a number from 0 to 100, not {value!r}.")
        raise InputError(message.format(value=value))
    return float(value)


def _on_scale(value: Real) -> bool:
    # Written so that NaN fails.
    return value <= TOP_SCORE and not value < 0


def checked_seed(value: object) -> int:
    return checked_index(value, SEED_LIMIT, N_("A seed"))


def checked_position(value: object, shown: Round) -> int:
    return checked_index(value, len(shown.genomes), N_("A position"))


def checked_gene(value: object, sizes: Sequence[int]) -> int:
    return checked_index(value, len(sizes), N_("A module"))


def checked_option(value: object, size: int) -> int:
    return checked_index(value, size, N_("A motif"))


def checked_genome(genome: Sequence[object], sizes: Sequence[int]) -> Genome:
    if len(genome) != len(sizes):
        message = _("A genome has {expected} genes, not {actual}.")
        raise InputError(message.format(expected=len(sizes), actual=len(genome)))
    # Opening a long session checks thousands, and asking for an `Integral` is slow.
    ints = cast(Genome, tuple(genome))
    if set(map(type, ints)) == {int} and min(ints) >= 0 and all(map(lt, ints, sizes)):
        return ints
    return tuple(map(checked_option, genome, sizes))


def check_question(options: Sequence[Genome]) -> None:
    if not 2 <= len(set(options)) == len(options) <= MOST_PER_MODULE:
        message = _("A pick is among 2 to {most} different designs.")
        raise InputError(message.format(most=MOST_PER_MODULE))


def check_round(shown: Round) -> None:
    if not 1 <= len(shown.genomes) <= MOST_SHOWN:
        raise InputError(f"a round of {len(shown.genomes)} designs")
    if shown.predictions is not None:
        if len(shown.predictions) != len(shown.genomes):
            raise InputError("predictions that do not match their designs")
        if not all(0 <= low <= high <= TOP_SCORE for low, high in shown.predictions):
            raise InputError("a prediction off the scale")
