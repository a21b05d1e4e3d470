"""A kit says what each gene means: the motifs on offer for each module."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from patterns.errors import InputError
from patterns.language import _
from patterns.library import built_in_keys
from patterns.modules import MODULES

MOTIFS_PER_MODULE = 4
MOST_PER_MODULE = 100


@dataclass(frozen=True)
class Kit:
    choices: tuple[tuple[str, ...], ...]
    """Motif keys for each module. A genome holds one index into each."""

    def __post_init__(self) -> None:
        if len(self.choices) != len(MODULES):
            message = _("A kit has motifs for {expected} modules, not {actual}.")
            raise InputError(message.format(expected=len(MODULES), actual=len(self.choices)))
        for module, keys in zip(MODULES, self.choices, strict=True):
            if not keys or len(set(keys)) < len(keys):
                message = _("The {module} module needs at least one motif, and none twice.")
                raise InputError(message.format(module=module.name))
            if len(keys) > MOST_PER_MODULE:
                message = _("A session can offer at most {limit} motifs for a module.")
                raise InputError(message.format(limit=MOST_PER_MODULE))

    @classmethod
    def drawn(cls, seed: int, per_module: int = MOTIFS_PER_MODULE) -> Self:
        """Draw motifs for each module at random from the built-in ones."""
        rng = np.random.default_rng([seed, *b"kit"])
        return cls(
            tuple(
                tuple(keys[index] for index in sorted(rng.permutation(len(keys))[:per_module]))
                for keys in map(built_in_keys, MODULES)
            )
        )

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.choices))

    @property
    def all_keys(self) -> tuple[str, ...]:
        return tuple(key for keys in self.choices for key in keys)

    def keys(self, genome: Sequence[int]) -> tuple[str, ...]:
        return tuple(keys[gene] for keys, gene in zip(self.choices, genome, strict=True))

    def genome(self, keys: Sequence[str]) -> tuple[int, ...]:
        return tuple(offered.index(key) for offered, key in zip(self.choices, keys, strict=True))

    def including(self, keys: Sequence[str]) -> Self:
        """Add what a design needs at the end, so that every earlier genome keeps its meaning."""
        return type(self)(
            tuple(
                offered if key in offered else (*offered, key)
                for offered, key in zip(self.choices, keys, strict=True)
            )
        )
