"""How taste is learned and searched. Nothing here touches Qt or a file."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surrogate.neural.estimator import BPRegressor

__all__ = ["BPRegressor"]


def __getattr__(name: str) -> "type[BPRegressor]":
    # scikit-learn takes a second to import, and a session never needs it.
    if name == "BPRegressor":
        from surrogate.neural.estimator import BPRegressor

        return BPRegressor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
