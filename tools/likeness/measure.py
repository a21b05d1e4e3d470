"""Measures the built-in options, by swapping them on cloths and comparing the pictures."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, product

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import pdist, squareform
from tqdm import tqdm

from app.likeness import whole_library
from app.likeness.appearance import KIND_NAMES, KINDS
from app.likeness.measured import Pictures
from app.likeness.thumbnails import thumbnail
from patterns.compose.cloth import compose
from patterns.compose.shown import shown
from patterns.design import Design
from patterns.finish import Finish
from patterns.genes import STYLE_GENES, Cast, Density, Frame, Keys, Style, Tone, Wax
from patterns.layouts import LAYOUTS
from patterns.library import built_in_keys, built_in_motif, usual_keys
from patterns.modules import MODULES
from patterns.render import cloth_picture
from surrogate.neural.network import Floats

GLANCE_PX, GLANCE_BLUR = 130, 1.3
CLOTHS = 2
"""Of each kind and cast. The style is swapped on the first."""
SQUARE = LAYOUTS["square"]
OPTIONS = [(gene.name, key) for gene in STYLE_GENES for key in usual_keys(gene)]


def at_a_glance(design: Design) -> Floats:
    """A cloth's blurred grey pixels. Two cloths' distance is the RMS difference of these."""
    picture = cloth_picture(compose(design, "square"), Finish(), GLANCE_PX).convert("L")
    return np.asarray(gaussian_filter(np.asarray(picture, float), GLANCE_BLUR)).ravel()


def measured() -> Pictures:
    """Measure every built-in option of every gene, on every kind of cloth."""
    rng, motifs = np.random.default_rng(0), whole_library().all_keys
    motif_squares, style_squares, contrasts = [], [], []
    for kind in tqdm(range(len(KINDS)), unit="kind"):
        cloths = {cast: [_cloth(kind, cast, rng) for _ in range(CLOTHS)] for cast in Cast}
        motif_squares.append(
            [np.mean([[*_motif_squares(k, rng)] for k in own], axis=0) for own in cloths.values()]
        )
        style_squares.append([_style_squares(own[0]) for own in cloths.values()])
        contrasts.append(_contrasts(*cloths[Cast.ALL]))
    return Pictures(
        motifs=np.array(motifs),
        thumbnails=np.array([thumbnail(built_in_motif(key)) for key in motifs]),
        kinds=np.array(KIND_NAMES),
        casts=np.array([cast.value for cast in Cast]),
        modules=np.array([module.name for module in MODULES]),
        motif_squares=np.array(motif_squares, np.float32).round(),
        options=np.array(OPTIONS),
        style_squares=np.array(style_squares, np.float32).round(),
        tones=np.array([tone.value for tone in Tone]),
        waxes=np.array([wax.value for wax in Wax]),
        contrasts=np.array(contrasts, np.float32).round(2),
    )


def _cloth(kind: int, cast: Cast, rng: Generator) -> Keys:
    """Draw a cloth of one kind, in which as many modules show as can."""
    composition, (scale, is_solo) = KINDS[kind]
    density = Density.SOLO if is_solo else Density.BALANCED
    motifs = (str(rng.choice(built_in_keys(module))) for module in MODULES)
    return (*motifs, *Style(composition, Tone.DARK, density, Frame.FULL, cast, scale, Wax.ENGRAVED))


@lru_cache(maxsize=32)
def _pixels(keys: Keys) -> Floats:
    return at_a_glance(Design.from_keys(keys))


def _swapped(keys: Keys, gene: int, key: str) -> Keys:
    return (*keys[:gene], key, *keys[gene + 1 :])


def _motif_squares(keys: Keys, rng: Generator) -> Iterator[float]:
    before, pixels = shown(keys, SQUARE), _pixels(keys)
    for gene, module in enumerate(MODULES):
        swaps = (_swapped(keys, gene, str(key)) for key in rng.permutation(built_in_keys(module)))
        other = next((swap for swap in swaps if shown(swap, SQUARE) != before), None)
        changes = _pixels(other) - pixels if other else np.nan
        yield float(np.mean(changes**2))


def _style_squares(keys: Keys) -> Floats:
    squares = np.zeros((len(OPTIONS),) * 2)
    for index, gene in zip(count(len(MODULES)), STYLE_GENES):
        swaps = (_swapped(keys, index, key) for key in usual_keys(gene))
        pixels = np.array([_pixels(swap) for swap in swaps])
        own = [name == gene.name for name, _key in OPTIONS]
        squares[np.ix_(own, own)] = squareform(pdist(pixels, "sqeuclidean")) / pixels.shape[1]
    return squares


def _contrasts(one: Keys, other: Keys) -> Floats:
    """Return two cloths' squared distance in each tone and wax, as a share of that in the first."""
    squares = np.zeros((len(Tone), len(Wax)))
    for (row, tone), (column, wax) in product(enumerate(Tone), enumerate(Wax)):
        pair = (Design.from_keys(keys).styled(tone=tone, wax=wax) for keys in (one, other))
        squares[row, column] = np.mean(np.subtract(*map(at_a_glance, pair)) ** 2)
    return np.asarray(squares / squares[0, 0])
