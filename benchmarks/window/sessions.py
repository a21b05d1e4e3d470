"""Sessions to measure, rated by a simulated person."""

from pathlib import Path

import numpy as np

from app.session import Proposal, Session
from patterns.kit import Kit
from surrogate.history import Genome, Round

SEARCHED = 225
"""Past so many ratings, a long session's rounds are random, but for its last two."""


def simulated_score(genome: Genome) -> float:
    """Score a design by a fixed taste, with enough of a wobble to set off retraining."""
    return 15 + 64 * genome.count(0) // len(genome) + hash(genome) % 21


def rated_session(path: Path, ratings: int, seed: int) -> Path:
    """Save a session of the window's own kind, at the start of the round after so many ratings."""
    rng = np.random.default_rng(seed)
    with Session.create(None, seed=seed, kit=Kit.varied(seed)) as session:
        while len(session.ratings) < ratings:
            for position, genome in enumerate(session.current.genomes):
                session.tell({position: simulated_score(genome)})
            if SEARCHED < len(session.ratings) < ratings - 9:
                designs = rng.integers(session.kit.sizes, size=(9, len(session.kit.sizes)))
                shown = Round(tuple(map(tuple, designs.tolist())))
                session.accept(Proposal(shown, session.history, (), ()))
            else:
                session.ask()
        session.save_as(path)
    return path
