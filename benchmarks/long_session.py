"""Opening, rating, a round and peak memory at ten times the usual size, from a simulated rater.

Usage: python -m benchmarks.long_session
"""

import resource
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from app.session import Session
from benchmarks.window.sessions import rated_session, simulated_score
from patterns.compose.cloth import compose
from patterns.render import render_picture
from surrogate.history import Round

RATINGS = 2250
TILE_PX = 300
ROUNDS = 10
PAINTED_ROUNDS = 50
"""Several times what fills the caches."""


def build(path: Path) -> None:
    rated_session(path, RATINGS, seed=1)


def paint(session: Session, shown: Round) -> None:
    for genome in shown.genomes:
        render_picture(compose(session.design(genome)), session.finish, TILE_PX)


@contextmanager
def timed(times: list[tuple[float, float]]) -> Iterator[None]:
    start, cpu_start = time.perf_counter(), time.process_time()
    yield
    times.append((time.perf_counter() - start, time.process_time() - cpu_start))


def measure(path: Path) -> None:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with timed(times[f"open {RATINGS} ratings"]):
        session = Session.open(path)
    for _ in range(ROUNDS):
        for position, genome in enumerate(session.current.genomes):
            with timed(times["a rating, on the disk"]):
                session.tell({position: simulated_score(genome)})
        with timed(times["ask"]):
            session.ask()
        with timed(times["paint its nine"]):
            paint(session, session.current)
    for name, pairs in times.items():
        wall, cpu = 1000 * np.array(pairs).T
        print(
            f"{name:24} median {np.median(wall):5.0f} ms, worst {wall.max():5.0f} ms,"
            f" CPU {np.median(cpu):4.0f} ms",
            flush=True,
        )
    for visit in session.visits[-PAINTED_ROUNDS:]:
        paint(session, visit.round)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"peak memory, after painting {PAINTED_ROUNDS} rounds: {peak_mb:.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for step in (build, measure):
            # A process each, so that the measure starts cold and counts only its own memory.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                process.submit(step, Path(folder, "long.laran")).result()


if __name__ == "__main__":
    main()
