"""Measures how long a varied session's designs take to compose, in a fresh process."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from time import process_time

import numpy as np

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.genes import Composition
from patterns.kit import Kit
from patterns.layouts import LAYOUTS
from patterns.modules import MODULES

SEED = 1000
ROUNDS = 12
WARM_ROUNDS = 4


def milliseconds_each(layout: str) -> list[float]:
    """Returns each design's process time. Every round has all nine compositions: the worst case."""
    kit, times = Kit.varied(SEED), []
    genomes = np.random.default_rng(SEED).integers(kit.sizes, size=(9 * ROUNDS, len(kit.sizes)))
    genomes[:, len(MODULES)] = np.arange(len(genomes)) % len(Composition)
    for genome in genomes.tolist():
        design = Design.from_keys(kit.keys(genome))
        start = process_time()
        compose(design, layout)
        times.append(1000 * (process_time() - start))
    return times


def main() -> None:
    print(f"{'CPU ms':10}{'first':>8}{'round 1':>9}{'round 2':>9}{'later, each':>13}{'slowest':>9}")
    for layout in (*LAYOUTS, "180x70", "1x4"):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            times = fresh.submit(milliseconds_each, layout).result()
        later = median(times[9 * WARM_ROUNDS :])
        print(
            f"{layout:10}{times[0]:8.0f}{sum(times[:9]):9.0f}{sum(times[9:18]):9.0f}"
            f"{later:13.1f}{max(times):9.0f}"
        )


if __name__ == "__main__":
    main()
