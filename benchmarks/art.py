"""Check the look of the cloth over random designs. Exits with 1 if a check fails."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from benchmarks import art_measures as measures
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.layouts import LAYOUTS
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES, Module
from patterns.motif import Motif
from patterns.placed import Drawing

LEAST_CHANGE = 0.7
"""The percentage of a thumbnail's pixels that swapping one motif must change."""
BASES = 5
"""The number of designs in which each swap is tried."""


class Check(NamedTuple):
    label: str
    measure: Callable[[Drawing], float]
    low: float
    high: float
    sample: int | None = None
    """How many of the designs to measure, if not all."""

    def passes(self, value: float) -> bool:
        return self.low <= value <= self.high


def _percent_of_width(length: Callable[[Drawing], float]) -> Callable[[Drawing], float]:
    return lambda drawing: 100 * length(drawing) / drawing.width


CHECKS = (
    Check("White, % of area", lambda drawing: 100 * measures.white_share(drawing), 28, 50),
    Check(
        "Largest empty circle, % of width",
        _percent_of_width(lambda drawing: measures.emptiest_circle(drawing, count_pale=True)),
        0,
        5,
    ),
    Check(
        "The same, ignoring pale blue",
        _percent_of_width(lambda drawing: measures.emptiest_circle(drawing, count_pale=False)),
        0,
        12,
    ),
    # This one takes longer than all of the others together.
    Check("Median line, % of width", _percent_of_width(measures.median_line), 0.22, 0.35, 50),
    Check("Overlap of figures, square units", measures.overlap, 0, 0),
    Check("Step at a seam, over that inside", measures.seam, 0, 1),
)


def random_designs(count: int, seed: int) -> list[Design]:
    """Each of a module's motifs is dealt equally often, so a few designs show them all."""
    rng = np.random.default_rng(seed)
    columns = [
        rng.permutation(np.resize(rng.permutation(built_in_keys(module)), count))
        for module in MODULES
    ]
    return [
        Design(tuple(built_in_motif(str(key)) for key in keys))
        for keys in zip(*columns, strict=True)
    ]


def extreme_designs() -> list[Design]:
    """The darkest and the whitest design, which a random sample would miss."""
    ranked = [
        sorted(map(built_in_motif, built_in_keys(module)), key=partial(_white_with, module))
        for module in MODULES
    ]
    return [Design(tuple(motifs[end] for motifs in ranked)) for end in (0, -1)]


def _white_with(module: Module, motif: Motif) -> float:
    base = Design.from_code("0" * len(MODULES))
    return measures.white_share(compose(_swapped(base, module, motif.key)))


def pair_changes(module: Module, bases: Sequence[Design]) -> dict[tuple[str, str], float]:
    """For each pair of the module's motifs, the least percentage that swapping them changes."""
    keys = built_in_keys(module)
    seen = [
        {key: measures.thumbnail(compose(_swapped(base, module, key))) for key in keys}
        for base in bases
    ]
    return {
        (first, second): min(
            100 * measures.changed_share(each[first], each[second]) for each in seen
        )
        for first, second in combinations(keys, 2)
    }


def _swapped(design: Design, module: Module, key: str) -> Design:
    motifs = list(design.motifs)
    motifs[MODULES.index(module)] = built_in_motif(key)
    return Design(tuple(motifs))


def _report_checks(designs: Sequence[Design], layout: str) -> bool:
    measured: dict[Check, list[float]] = {check: [] for check in CHECKS}
    for design in designs:
        drawing = compose(design, layout)
        for check, values in measured.items():
            if len(values) != check.sample:
                values.append(check.measure(drawing))
    passed = True
    for check, values in measured.items():
        failures = sum(not check.passes(value) for value in values)
        passed &= not failures
        lowest, highest = (
            f"{values[index]:7.3f} ({designs[int(index)].code})"
            for index in (np.argmin(values), np.argmax(values))
        )
        verdict = f"{failures} of {len(values)} FAIL" if failures else f"{len(values)} ok"
        print(f"{check.label:34}{lowest} to {highest}  limits {check.low}-{check.high}  {verdict}")
    return passed


def _report_pairs(bases: Sequence[Design]) -> bool:
    print(f"\nThe most alike pair in each module, % of pixels changed (at least {LEAST_CHANGE})")
    passed = True
    for module in MODULES:
        change, pair = min((change, pair) for pair, change in pair_changes(module, bases).items())
        passed &= change >= LEAST_CHANGE
        print(f"{' and '.join(pair):34}{change:7.2f}  {'ok' if change >= LEAST_CHANGE else 'FAIL'}")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.art", description=__doc__)
    parser.add_argument("--layout", choices=LAYOUTS, default="square")
    parser.add_argument("--designs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    designs = random_designs(arguments.designs, arguments.seed)
    print(f"{arguments.layout}: the darkest, the whitest and {len(designs)} random designs")
    passed = _report_checks([*extreme_designs(), *designs], arguments.layout)
    if arguments.layout == "square":
        passed &= _report_pairs(designs[:BASES])
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
