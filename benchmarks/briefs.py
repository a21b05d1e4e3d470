"""How well a client's brief is met, round by round, on the client's own scale of 0 to 100.

python -m benchmarks.briefs [WAY ...] [--seeds 200]

The clients are simulated, from model-labelled briefs. Each meets a prior from the other panels.
"""

import argparse

import numpy as np
from threadpoolctl import threadpool_limits

from app.bench.panel import EVERY_PANEL, PanelRater
from app.bench.peer import GaussianProcessPeer
from app.likeness import whole_library
from app.session import Session
from benchmarks.tables import cell, print_head, print_row
from patterns.kit import Kit
from surrogate.methods import DEFAULT_METHOD, BpcmPlus, Method
from surrogate.neural.network import Floats
from surrogate.settings import PlusSettings, Settings

ROUNDS = 8
SHOWN_ROUNDS = (1, 2, 3, 5, 7, 8)
WAYS = ("scores", "clicks", "gp", "unbred", "own-taste", "strangers-taste")
RIVALS: dict[str, Method] = {
    "gp": GaussianProcessPeer(Settings()),
    "unbred": BpcmPlus(PlusSettings(generations=1)),
}


def started(
    method: Method | str, seed: int, rater: PanelRater, earlier: Session | None = None
) -> Session:
    """Return a session as the window starts it, or on the whole library for the peer."""
    kit = whole_library() if isinstance(method, GaussianProcessPeer) else Kit.varied(seed)
    return Session.create(
        None,
        method,
        seed,
        kit=kit,
        taste_from=earlier,
        offer_own_drawings=False,
        without_panel=rater.panel,
    )


def sit(session: Session, rater: PanelRater, clicks: bool = False, rounds: int = ROUNDS) -> Floats:
    """Return the true worth of every cloth shown: (rounds, cloths)."""
    worths = []
    for number in range(rounds):
        shown = session.ask() if number else session.current
        worths.append(rater.worths(session, shown.genomes))
        session.prefer(rater.clicks(session)) if clicks else session.tell(rater.scores(session))
    return np.array(worths)


def sitting(way: str, seed: int, method: Method | str = DEFAULT_METHOD) -> Floats:
    """Play one client in one of `WAYS`. The last two start from a session of seven rounds."""
    rater, earlier = PanelRater(EVERY_PANEL, seed), None
    if way.endswith("taste"):
        before = PanelRater(EVERY_PANEL, seed, stranger=way != "own-taste")
        sit(earlier := started(method, seed + 10**6, before), before, rounds=7)
    method = RIVALS.get(way, method)
    return sit(started(method, seed, rater, earlier), rater, way == "clicks")


def best_so_far(worths: Floats) -> Floats:
    return np.maximum.accumulate(worths.max(axis=-1), axis=-1)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("ways", nargs="*", default=WAYS, help=", ".join(WAYS))
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=7000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_head("Best so far (mean of the nine)", *(f"Round {n}" for n in SHOWN_ROUNDS))
    for way in arguments.ways:
        with threadpool_limits(1):
            worths = np.array([sitting(way, seed) for seed in seeds])
        best, nine = best_so_far(worths), worths.mean(axis=(0, 2))
        print_row(way, *(f"{cell(best[:, n - 1], 1)} ({nine[n - 1]:.0f})" for n in SHOWN_ROUNDS))


if __name__ == "__main__":
    main()
