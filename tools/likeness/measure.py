"""Measures the built-in options, by swapping them on cloths and comparing the pictures."""

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter
from tqdm import tqdm

from app.likeness import Library, whole_library
from app.likeness.thumbnails import thumbnail
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.library import built_in_motif
from patterns.modules import MODULES
from patterns.render import cloth_picture
from surrogate.neural.network import Floats
from surrogate.space import Space
from tools.likeness.panel import fitted_tastes

GLANCE_PX, GLANCE_BLUR = 130, 1.3
CLOTHS = 9
SWAPS = 2
"""For each module on each cloth."""


def at_a_glance(design: Design) -> Floats:
    """A cloth's blurred grey pixels. Two cloths' distance is the RMS difference of these."""
    picture = cloth_picture(compose(design, "square"), Finish(), GLANCE_PX).convert("L")
    return np.asarray(gaussian_filter(np.asarray(picture, float), GLANCE_BLUR)).ravel()


def measured() -> Library:
    kit, modules, rng = whole_library(), len(MODULES), np.random.default_rng(0)
    space, styles = Space(kit.sizes), Space(kit.sizes[modules:])

    def pictures(design: Sequence[int], gene: int, options: Sequence[int]) -> Floats:
        swaps = ([*design[:gene], option, *design[gene + 1 :]] for option in options)
        return np.array([at_a_glance(Design.from_keys(kit.keys(swap))) for swap in swaps])

    visibility, covariance = np.zeros(modules), np.zeros((len(styles.genes),) * 2)
    for design in tqdm(space.balanced(CLOTHS, rng).tolist(), unit="cloth"):
        for gene, size in enumerate(kit.sizes[:modules]):
            options = (design[gene] + np.append(0, 1 + rng.permutation(size - 1)[:SWAPS])) % size
            visibility[gene] += pictures(design, gene, options).var(axis=0, ddof=1).mean() / CLOTHS
        for gene, size in enumerate(styles.sizes):
            shown, own = pictures(design, modules + gene, range(size)), styles.genes == gene
            shown -= shown.mean(axis=0)
            covariance[np.ix_(own, own)] += shown @ shown.T / shown.shape[1] / CLOTHS

    keys, tastes = [key for keys in kit.choices for key in keys], fitted_tastes(space)
    thumbnails = np.array([thumbnail(built_in_motif(key)) for key in kit.all_keys])
    names, worths = np.array([*tastes]), np.array([*tastes.values()])
    return Library(np.array(keys), thumbnails, visibility, covariance, names, worths)
