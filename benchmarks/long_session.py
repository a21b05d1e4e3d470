"""Opening, a round and peak memory at ten times the usual size, from a simulated rater.

Usage: python -m benchmarks.long_session
"""

import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import numpy as np

from app.bench.raters import Rater
from app.session import Session
from patterns.compose.cloth import compose
from patterns.render import render_picture

RATINGS = 2250
TILE_PX = 300


def rate_round(session: Session, rater: Rater) -> None:
    scores, _utility = rater.look(np.array(session.current.genomes))
    for position, score in enumerate(scores):
        session.tell({position: score})


def build(path: Path) -> None:
    session = Session.create(None, seed=1)
    rater = Rater("interacting", 1, session.kit.sizes)
    while len(session.ratings) < RATINGS:
        rate_round(session, rater)
        session.ask()
    session.save_as(path)


def measure(path: Path) -> None:
    started = time.perf_counter()
    session = Session.open(path)
    print(f"open {len(session.ratings)} ratings: {time.perf_counter() - started:.2f} s")
    rater, rounds = Rater("interacting", 1, session.kit.sizes), []
    for _ in range(10):
        rate_round(session, rater)
        started = time.perf_counter()
        for genome in session.ask().genomes:
            render_picture(compose(session.design(genome)), session.finish, TILE_PX)
        rounds.append(time.perf_counter() - started)
    print(f"a round, painted: median {median(rounds):.2f} s, longest {max(rounds):.2f} s")
    for visit in session.visits:
        for genome in visit.round.genomes:
            render_picture(compose(session.design(genome)), session.finish, TILE_PX)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"peak memory, after painting every design: {peak_mb:.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for step in (build, measure):
            # A process each, so that the measure starts cold and counts only its own memory.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                process.submit(step, Path(folder, "long.laran")).result()


if __name__ == "__main__":
    main()
