"""The time that `ask` takes on one core, in a varied session with a simulated rater.

Usage: python -m benchmarks.ask [METHOD ...]
"""

import sys
import time
from dataclasses import replace
from statistics import median

from app.bench.panel import PanelRater
from app.session import Session
from patterns.kit import Kit
from surrogate.history import History, Request
from surrogate.methods import DEFAULT_METHOD, make_method

SEEDS = range(5)
RATINGS = (45, 225)


def with_retraining(history: History) -> History:
    """The same history, had the last predictions all been far off."""
    *earlier, last = history.rounds
    missed = last.predictions and ((0.0, 0.0),) * len(last.genomes)
    return replace(history, rounds=(*earlier, replace(last, predictions=missed)))


def measure(name: str) -> None:
    usual: dict[int, list[float]] = {count: [] for count in RATINGS}
    retraining: dict[int, list[float]] = {count: [] for count in RATINGS}
    for seed in SEEDS:
        session = Session.create(None, name, seed, kit=Kit.varied(seed), offer_own_drawings=False)
        rater = PanelRater("panel-a", seed)
        while len(session.ratings) < max(RATINGS):
            session.tell(rater.scores(session))
            history, started = session.history, time.process_time()
            session.ask()
            if len(history.ratings) in RATINGS:
                usual[len(history.ratings)].append(time.process_time() - started)
                started = time.process_time()
                make_method(name, {}).propose(with_retraining(history), Request())
                retraining[len(history.ratings)].append(time.process_time() - started)
    for count in RATINGS:
        print(
            f"{name} at {count} ratings: median {1000 * median(usual[count]):.0f} ms,"
            f" with a full retraining {1000 * median(retraining[count]):.0f} ms"
        )


if __name__ == "__main__":
    for method in sys.argv[1:] or [DEFAULT_METHOD]:
        measure(method)
