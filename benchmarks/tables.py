"""Markdown tables, printed row by row as the measurements come."""

from collections.abc import Sequence

import numpy as np

from app.bench.tables import margin


def cell(values: Sequence[float], digits: int) -> str:
    """A mean with its 95% interval."""
    return f"{np.mean(values):.{digits}f} ± {margin(values):.{digits}f}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))
