"""What each special case of `bpcm-plus` earns: the ratings needed without it, paired by rater.

python -m benchmarks.priors [CASE ...] [--seeds 100] [--jobs 2]
"""

import argparse
from dataclasses import dataclass, field, replace
from math import inf

import numpy as np

from app.bench.trials import Trial, play_all
from benchmarks.tables import cell, print_head, print_row
from surrogate.methods import BpcmPlus
from surrogate.settings import PlusSettings
from surrogate.taste.priors import Priors
from surrogate.taste.spacing import SpacingRules

CASES = {
    "unsure-phase": ({"unsure_width": 1.0}, {"rater": "additive"}),
    "tiring": ({"tired_width": 1.0}, {"rater": "interacting"}),
    "rounding": ({"coarsest_step": 1e-3}, {"rater": "stars"}),
    "outliers": ({"outlier_sds": inf}, {"rater": "erratic"}),
    "relative": ({"relative_penalty": 1e9}, {"rater": "relative"}),
    "change": ({"change_penalty": 1e9}, {"rater": "drifting"}),
    "information": ({"information": 0.0}, {"rater": "additive"}),
    "decays": ({"decays": ()}, {"rater": "noisy"}),
    "lapse": ({"lapse": 1e-6}, {"rater": "additive", "wrong_marks": 0.2}),
    "pictures": ({"greys_per_sd": 1e9, "unseen_variance": 0.04}, {"rater": "panels"}),
    "tastes": ({"tastes_shares": (0, 0)}, {"rater": "panels"}),
    "apart": ({"spacing": SpacingRules(apart=1e-3)}, {"rater": "panels"}),
    "earlier": ({"spacing": SpacingRules(apart_from_earlier=1e-3)}, {"rater": "panels"}),
    "compositions": ({"spacing": SpacingRules(varied_rounds=0)}, {"rater": "panels"}),
}
"""The priors that switch each case off, and the simulated rater whom it should help most."""


@dataclass(frozen=True)
class TrialWithPriors(Trial):
    priors: Priors = field(default_factory=Priors)

    def make_method(self) -> BpcmPlus:
        return BpcmPlus(PlusSettings(), self.priors)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=3000)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    known: dict[str, np.ndarray] = {}

    def rated(priors: Priors, rater: dict) -> np.ndarray:
        if (key := repr((priors, rater))) not in known:
            trials = [TrialWithPriors("bpcm-plus", seed=s, priors=priors, **rater) for s in seeds]
            known[key] = np.array([sitting.rated for sitting in play_all(trials, arguments.jobs)])
        return known[key]

    print_head("Without", "Rater", "Ratings with it", "More without")
    for name in arguments.cases:
        off, rater = CASES[name]
        usual, without = rated(Priors(), rater), rated(replace(Priors(), **off), rater)
        print_row(name, f"`{rater['rater']}`", cell(usual, 0), cell(without - usual, 1))


if __name__ == "__main__":
    main()
