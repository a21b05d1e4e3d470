"""How different the nine cloths of a round look: the grey levels to a cloth's nearest neighbour.

python -m benchmarks.variety [--seeds 20]
"""

import argparse

import numpy as np
from scipy.spatial.distance import pdist, squareform

from app.bench.panel import EVERY_PANEL, PanelRater
from app.session import Session
from benchmarks.tables import print_head, print_row
from patterns.kit import Kit
from tools.likeness.measure import at_a_glance

ROUNDS = 8


def nearest(kit: Kit, seed: int) -> list[np.ndarray]:
    """Return, for each round, how far each cloth is from the most alike of the others."""
    rater = PanelRater(EVERY_PANEL, seed)
    session = Session.create(
        None, seed=seed, kit=kit, offer_own_drawings=False, without_panel=rater.panel
    )
    rounds = []
    for _ in range(ROUNDS):
        pictures = np.array([at_a_glance(session.design(g)) for g in session.current.genomes])
        distances = squareform(pdist(pictures)) / np.sqrt(pictures.shape[1])
        rounds.append(np.sort(distances)[:, 1])
        session.tell(rater.scores(session))
        session.ask()
    return rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=7000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_head("Median in round", *map(str, range(1, ROUNDS + 1)))
    for kit in Kit.varied, Kit.drawn:
        distances = np.array([nearest(kit(seed), seed) for seed in seeds])
        print_row(kit.__name__, *(f"{each:.0f}" for each in np.median(distances, axis=(0, 2))))


if __name__ == "__main__":
    main()
