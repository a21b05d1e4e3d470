"""Simulated raters whose tastes are computed from the cloths' pictures, with no language model.

python -m benchmarks.seeing [METHOD ...] [--seeds 60]

Every cloth that is shown is drawn and measured, so these raters owe nothing to the search's traits
or to its prior. A rater is satisfied by a cloth as good as the best of `SAMPLE` random ones.
"""

import argparse
from functools import cache, lru_cache

import numpy as np
from scipy.ndimage import gaussian_filter
from threadpoolctl import threadpool_limits

from app.bench.trials import Trial
from app.likeness import whole_library
from app.session import Session
from benchmarks.tables import cell, print_head, print_row
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.genes import Keys
from patterns.kit import Kit
from patterns.render import cloth_picture
from surrogate.history import GRID_SIZE
from surrogate.neural.network import Floats
from surrogate.space import Space

SIDE, BLOCKS = 128, 8
SAMPLE = 600
STATISTICS, COMPONENTS = 10, 16
KINDS = ("cloth", "ideal", "board")
"""Wants a cloth like a hidden one; has an ideal in four statistics; or likes the nearer of two
hidden cloths, and has an ideal in two statistics."""
MOST_RATINGS = 135
RATING_NOISE = 0.5
"""In sds of the taste over random cloths. Two studies of people found 0.42 and 0.72."""


@lru_cache(maxsize=4096)
def measures(keys: Keys) -> Floats:
    """Return a cloth's `STATISTICS`, and then maps of its lightness and of its detail."""
    picture = cloth_picture(compose(Design.from_keys(keys), "square"), Finish(), SIDE)
    grey = np.asarray(picture.convert("L"), float)
    soft, broad = gaussian_filter(grey, 1.5), gaussian_filter(grey, 6)
    detail, (down, across) = abs(grey - soft), np.gradient(soft)
    light, busy = (
        each.reshape(BLOCKS, SIDE // BLOCKS, BLOCKS, -1).mean(axis=(1, 3))
        for each in (grey, detail)
    )
    slopes = across + 1j * down
    statistics = [
        grey.mean(),
        grey.std(),
        detail.mean(),
        abs(soft - broad).mean(),  # Boldness.
        np.mean(gaussian_filter(detail, 2) < 2),  # Bare cloth.
        np.mean((grey > 95) & (grey < 165)),  # The middle blue.
        np.corrcoef(soft.ravel(), soft[:, ::-1].ravel())[0, 1],
        np.corrcoef(soft.ravel(), np.rot90(soft).ravel())[0, 1],
        busy[2:-2, 2:-2].mean() - busy.mean(),
        abs(np.sum(slopes**4 / (abs(slopes) ** 3 + 1e-9))) / abs(slopes).sum(),  # Straightness.
    ]
    return np.concatenate([statistics, (light - light.mean()).ravel() / 4, busy.ravel()])


class Eye:
    """Turns measures into standard statistics and an embedding, by a sample of random cloths."""

    def __init__(self) -> None:
        kit = whole_library()
        designs = Space(kit.sizes).sample(SAMPLE, np.random.default_rng(0))
        raw = np.array([measures(kit.keys(design)) for design in designs])
        self._mean, self._sd = raw.mean(axis=0), raw[:, :STATISTICS].std(axis=0)
        _left, sizes, axes = np.linalg.svd((raw - self._mean)[:, STATISTICS:], full_matrices=False)
        self._axes = axes[:COMPONENTS].T / np.sqrt(sizes[:COMPONENTS] * sizes[0] / SAMPLE)
        self.sample = self(raw)

    def __call__(self, raw: Floats) -> Floats:
        statistics, maps = np.split(raw - self._mean, [STATISTICS], axis=1)
        return np.hstack([statistics / self._sd, 2 * maps @ self._axes])


eye = cache(Eye)


class PictureRater:
    def __init__(self, seed: int) -> None:
        self._rng, kind = np.random.default_rng([seed, 9]), KINDS[seed % len(KINDS)]
        rows = self._rng.choice(SAMPLE, 3, replace=False)
        *hidden, self._ideal = eye().sample[rows]
        self._hidden = hidden[: {"cloth": 1, "ideal": 0, "board": 2}[kind]]
        self._cares = self._rng.permutation(STATISTICS)[
            : {"cloth": 0, "ideal": 4, "board": 2}[kind]
        ]
        usual = self._liking(np.delete(eye().sample, rows, axis=0))
        self._mean, self._sd, self._goal = usual.mean(), usual.std(), usual.max()

    def look(self, designs: list[Keys]) -> tuple[Floats, bool]:
        """Return the scores, and whether any cloth satisfies."""
        liking = self._liking(eye()(np.array([measures(keys) for keys in designs])))
        felt = (liking - self._mean) / self._sd + RATING_NOISE * self._rng.normal(size=len(liking))
        return (40 + 14 * felt).clip(0, 100), bool(liking.max() >= self._goal)

    def _liking(self, seen: Floats) -> Floats:
        lengths = np.linalg.norm(seen, axis=1)
        cosines = [seen @ each / lengths / np.linalg.norm(each) for each in self._hidden]
        misses = np.linalg.norm((seen - self._ideal)[:, self._cares], axis=1)
        return np.asarray(np.max(cosines or [0], axis=0) - misses / 4)


def ratings_needed(trial: Trial) -> int:
    method, rater, seed = trial.make_method(), PictureRater(trial.seed), trial.seed
    kit = Kit.varied(seed) if method.uses_likeness else whole_library()
    session = Session.create(None, method, seed, kit=kit, offer_own_drawings=False)
    for given in range(0, MOST_RATINGS, GRID_SIZE):
        scores, is_satisfied = rater.look([*map(session.kit.keys, session.current.genomes)])
        if is_satisfied:
            return given
        session.tell(dict(enumerate(scores.tolist())))
        session.ask()
    return MOST_RATINGS


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("methods", nargs="*", default=["bpcm-plus", "gp"])
    parser.add_argument("--seeds", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=7000)
    arguments = parser.parse_args()
    seeds = np.arange(arguments.seeds) + arguments.first_seed
    print_head("Ratings", *KINDS, "All", "Success")
    for method in arguments.methods:
        with threadpool_limits(1):
            costs = np.array([ratings_needed(Trial(method, "", seed)) for seed in seeds.tolist()])
        kinds = (cell(costs[seeds % len(KINDS) == kind], 0) for kind in range(len(KINDS)))
        print_row(method, *kinds, cell(costs, 0), f"{np.mean(costs < MOST_RATINGS):.0%}")


if __name__ == "__main__":
    main()
