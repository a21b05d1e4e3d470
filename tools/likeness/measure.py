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
from patterns.genes import GENES
from patterns.library import built_in_motif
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
    """Measure every built-in option of every gene."""
    kit, rng = whole_library(), np.random.default_rng(0)
    space = Space(kit.sizes)

    def pictures(design: Sequence[int], gene: int, options: Sequence[int]) -> Floats:
        swaps = ([*design[:gene], option, *design[gene + 1 :]] for option in options)
        return np.array([at_a_glance(Design.from_keys(kit.keys(swap))) for swap in swaps])

    visibility, styles = np.zeros(len(space.genes)), np.zeros((len(space.genes),) * 2)
    for design in tqdm(space.balanced(CLOTHS, rng).tolist(), unit="cloth"):
        for gene, size in enumerate(kit.sizes):
            own = space.genes == gene
            if GENES[gene].module:
                shifts = np.append(0, 1 + rng.permutation(size - 1)[:SWAPS])
                shown = pictures(design, gene, (design[gene] + shifts) % size)
                visibility[own] += shown.var(axis=0, ddof=1).mean() / CLOTHS
            else:
                shown = pictures(design, gene, range(size))
                shown -= shown.mean(axis=0)
                styles[np.ix_(own, own)] += shown @ shown.T / shown.shape[1] / CLOTHS
                visibility[own] += np.mean(shown**2) / CLOTHS

    tastes = fitted_tastes(kit)
    return Library(
        genes=np.array([GENES[gene].name for gene in space.genes]),
        keys=np.concatenate(kit.choices),
        motifs=np.array(kit.all_keys),
        thumbnails=np.array([thumbnail(built_in_motif(key)) for key in kit.all_keys]),
        visibility=visibility,
        styles=styles,
        tastes=np.array([*tastes]),
        worths=np.array([*tastes.values()]),
    )
