"""What each way of training the network does for `bpcm`, with a simulated additive rater.

python -m benchmarks.trainings [NAME ...] [--seeds 20] [--sittings 20] [--jobs 2]

Every training meets the same raters, so differences from `descent` are paired.
"""

import argparse
import math

import numpy as np
from joblib import Parallel, delayed

from app.bench.raters import Rater
from app.bench.trials import Trial, play
from benchmarks.tables import cell, print_head, print_row
from patterns.kit import Kit
from surrogate.history import TOP_SCORE
from surrogate.neural.network import Network, Objective
from surrogate.neural.solvers import Descent
from surrogate.neural.tuning import TRAININGS, train_folds
from surrogate.neural.validation import Folds
from surrogate.progress import unwatched
from surrogate.settings import BpcmSettings
from surrogate.space import Space

RATER = "additive"
RATINGS, UNSEEN = 45, 1000
HALF_WIDTH = 3.086
"""Of a rating's interval, under the paper's constants."""


def held_out_error(training: str, seed: int) -> float:
    """The RMSE in points, against the rater's noiseless scores, of `bpcm`'s network."""
    rng, settings = np.random.default_rng(seed), BpcmSettings()
    space = Space(Kit.drawn(seed).sizes)
    designs = rng.integers(space.sizes, size=(RATINGS + UNSEEN, len(space.sizes)))
    scores, utility = Rater(RATER, seed, space.sizes).look(designs)
    inputs = space.one_hot(designs)
    targets = (scores[:RATINGS, None] + [-HALF_WIDTH, HALF_WIDTH]) / TOP_SCORE
    hidden = round(math.sqrt(inputs.shape[1] + 2)) + settings.extra_hidden
    network = Network((inputs.shape[1], hidden, 2), sigmoid_output=True)
    committee = train_folds(
        training,
        Objective(network, inputs[:RATINGS], targets),
        network.initial_weights(rng),
        Descent(settings.epochs, settings.learning_rate, settings.momentum),
        Folds.deal(RATINGS, settings.folds, rng),
        rng,
        unwatched,
    )
    predicted = TOP_SCORE * committee.predict(inputs[RATINGS:]).mean(axis=1)
    return math.sqrt(np.mean((predicted - (35 + 60 * utility[RATINGS:])) ** 2))


def sit(training: str, seed: int) -> tuple[float, float, float]:
    """Ratings needed, success and seconds per round."""
    sitting = play(Trial("bpcm", RATER, seed, {"training": training}))
    return sitting.rated, sitting.success, sitting.seconds_per_round


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("trainings", nargs="*", default=list(TRAININGS))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--sittings", type=int, help="seeds that also sit a session (default: all)")
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_head(
        "`training`",
        "Held-out error",
        "Against `descent`",
        "Ratings needed",
        "Against `descent`",
        "Satisfied",
        "Time per round, ms",
    )
    parallel, sitters = Parallel(arguments.jobs), seeds[: arguments.sittings]
    errors, rated = {}, {}
    for name in dict.fromkeys(["descent", *arguments.trainings]):
        errors[name] = np.array(parallel(delayed(held_out_error)(name, seed) for seed in seeds))
        sittings = np.array(parallel(delayed(sit)(name, seed) for seed in sitters))
        rated[name], success, seconds = sittings.T
        compared = name != "descent"
        print_row(
            f"`{name}`",
            cell(errors[name].tolist(), 1),
            cell((errors[name] - errors["descent"]).tolist(), 1) if compared else "",
            cell(rated[name], 0),
            cell(rated[name] - rated["descent"], 0) if compared else "",
            f"{success.sum():.0f} of {len(sitters)}",
            cell(1000 * seconds, 0),
        )


if __name__ == "__main__":
    main()
