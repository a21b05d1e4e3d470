"""What each special case of `bpcm-plus` earns: how much poorer its best guesses are without it.

python -m benchmarks.priors [CASE ...] [--seeds 150]

Both models learn from the very same ratings, of rounds that `iif` made, so little is left to
chance. The figure is the true utility × 100 of the designs that each model ranks highest.
"""

import argparse
from dataclasses import replace
from math import inf
from typing import NamedTuple

import msgspec
import numpy as np
from threadpoolctl import threadpool_limits

from app.bench.panel import EVERY_PANEL, PanelRater
from app.bench.raters import MarkingRater, Rater
from app.likeness import whole_library
from app.session import Session
from benchmarks.tables import cell, print_head, print_row
from surrogate.history import History, Rating, Request
from surrogate.methods import make_method
from surrogate.neural.network import Floats
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste.learning import learn
from surrogate.taste.priors import Priors

SIZES = (4,) * 12
RANKED, TOP = 600, 10
LEARNED_ROUNDS = 2
"""The last so many rounds are learned in turn, each from the hyperparameters of the one before."""


class Case(NamedTuple):
    off: dict[str, object]
    """The priors that switch it off."""
    rater: str
    """The simulated rater whom it should help most."""
    rounds: int = 6


CASES = {
    "change": Case({"change_penalty": 1e9}, "drifting", 10),
    "lapse": Case({"lapse": 1e-6}, "marking", 4),
    "outliers": Case({"outlier_sds": inf}, "erratic"),
    "relative": Case({"relative_penalty": 1e9}, "relative"),
    "unsure-phase": Case({"unsure_width": 1.0}, "additive", 4),
    "tiring": Case({"tired_width": 1.0}, "additive", 22),
    "tastes": Case({"tastes_shares": (0, 0)}, EVERY_PANEL, 3),
    "pictures": Case({"greys_per_sd": 1e9}, EVERY_PANEL, 3),
}


def sitting(case: Case, seed: int, designs: np.ndarray) -> tuple[History, Floats]:
    """Return a rater's history, and the designs' utilities to them at its end."""
    if case.rater == EVERY_PANEL:
        client = PanelRater(EVERY_PANEL, seed)
        session = Session.create(None, "iif", seed, kit=whole_library(), without_panel=client.panel)
        for number in range(case.rounds):
            session.ask() if number else None
            session.tell(client.scores(session))
        return session.history, client.utilities(session, designs)
    is_marking = case.rater == "marking"
    rater = (
        MarkingRater("additive", seed, SIZES, 0.2) if is_marking else Rater(case.rater, seed, SIZES)
    )
    history, method = History(seed, SIZES), make_method("iif", {})
    for index in range(case.rounds):
        shown = method.propose(history, Request())
        scores, marks = rater.look(np.array(shown.genomes))[0].tolist(), dict(history.marks)
        if isinstance(rater, MarkingRater):
            marks |= {(g, o): liked for g, o, liked in rater.marks(np.array(shown.genomes), marks)}
        ratings = (Rating(genome, scores[at], index, at) for at, genome in enumerate(shown.genomes))
        rounds = (*history.rounds, shown)
        history = replace(history, rounds=rounds, ratings=(*history.ratings, *ratings), marks=marks)
    return history, rater.after(designs)


def ranking(history: History, priors: Priors, designs: np.ndarray) -> np.ndarray:
    memory = {}
    for count in range(len(history.rounds) + 1)[-LEARNED_ROUNDS:]:
        rounds = (*history.rounds[: count - 1], replace(history.rounds[count - 1], memory=memory))
        ratings = tuple(rating for rating in history.ratings if rating.round < count)
        so_far = replace(history, rounds=rounds, ratings=ratings)
        model = learn(so_far, PlusSettings(), priors, retrain=True)
        memory = msgspec.to_builtins(model.fit.hyper)
    return np.argsort(-model.merit(designs))


def found(case: Case, seed: int) -> list[float]:
    """Return the utility of the best guesses with the case, and without it."""
    sizes = whole_library().sizes if case.rater == EVERY_PANEL else SIZES
    designs = Space(sizes).sample(RANKED, np.random.default_rng(seed))
    history, utilities = sitting(case, seed, designs)
    both = Priors(), replace(Priors(), **case.off)  # type: ignore[arg-type]
    return [100 * utilities[ranking(history, priors, designs)[:TOP]].mean() for priors in both]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--seeds", type=int, default=150)
    parser.add_argument("--first-seed", type=int, default=3000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_head("Case", "Rater", "With it", "It earns")
    for name in arguments.cases:
        with threadpool_limits(1):
            usual, without = np.transpose([found(CASES[name], seed) for seed in seeds])
        print_row(name, f"`{CASES[name].rater}`", cell(usual, 0), cell(usual - without, 2))


if __name__ == "__main__":
    main()
