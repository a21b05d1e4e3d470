"""How long designs take to compose: the first nine of a launch, and new ones after that."""

from statistics import median
from time import process_time

import numpy as np

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.kit import Kit
from patterns.layouts import LAYOUTS
from patterns.library import built_in_motif

SEED = 1000
WARM_UP = 60
MEASURED = 200


def seconds_each(designs: list[Design], layout: str) -> list[float]:
    seconds = []
    for design in designs:
        start = process_time()
        compose(design, layout)
        seconds.append(process_time() - start)
    return seconds


def main() -> None:
    kit = Kit.drawn(SEED)
    genomes = np.random.default_rng(SEED).integers(
        kit.sizes, size=(WARM_UP + MEASURED, len(kit.sizes))
    )
    designs = [Design(tuple(map(built_in_motif, kit.keys(genome)))) for genome in genomes.tolist()]
    print(f"{'CPU time':10} {'first nine':>12} {'then, median':>14} {'95th centile':>14}")
    for layout in LAYOUTS:
        times = [1000 * each for each in seconds_each(designs, layout)]
        later = times[WARM_UP:]
        print(
            f"{layout:10} {sum(times[:9]):9.0f} ms {median(later):11.1f} ms"
            f" {np.percentile(later, 95):11.1f} ms"
        )


if __name__ == "__main__":
    main()
