"""The traits of a kit's cloths, and how far apart two cloths look, without drawing either."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from app.likeness.appearance import (
    CAST,
    COMPOSITION,
    DENSITY,
    KIND_NAMES,
    SCALE,
    STYLE_OPTIONS,
    TONE,
    WAX,
    Appearance,
    kinds_of,
)
from app.likeness.measured import pictures
from patterns.genes import GENES, STYLE_GENES, Cast, Density, Style, Tone, Wax
from patterns.modules import MODULES
from surrogate.ga import Population
from surrogate.likeness import SILENT, Likeness
from surrogate.neural.network import Floats

PAIRS = (
    ("composition", "scale"),
    ("composition", "cast"),
    ("density", "scale"),
    ("cast", "scale"),
    ("tone", "scale"),
)
"""The genes of the style whose options are worth more or less in combination."""

STYLE_NAMES = [(gene.name, str(key)) for gene in STYLE_GENES for key in gene.option_titles]
_STYLE_STARTS = np.cumsum([0, *map(len, STYLE_OPTIONS[:-1])])


class Traits(Likeness):
    """A cloth's traits are the options and stand-ins that it shows, and some pairs of options."""

    def __init__(self, appearance: Appearance) -> None:
        self.appearance, kit = appearance, appearance.kit
        super().__init__(kit.sizes)
        self._options = len(self.groups)
        self.names = appearance.names
        self._add_group(np.eye(len(self.names) - self._options))
        varied = {gene.name for gene, size in zip(GENES, kit.sizes, strict=False) if size > 1}
        self.has_styles = "composition" in varied
        self._pairs: list[tuple[int, int, int]] = []
        for pair in filter(varied.issuperset, PAIRS):
            first, second = map(Style._fields.index, pair)
            self._pairs.append((first, second, len(self.names)))
            own = STYLE_OPTIONS[first], STYLE_OPTIONS[second]
            self.names += tuple((" & ".join(pair), " & ".join(keys)) for keys in product(*own))
            self._add_group(np.kron(*(np.eye(len(each)) - 1 / len(each) for each in own)))
        self.further = self.names[self._options :]
        self.unlikeness = 1 - np.eye(len(self.names) + 1)
        """The squared distance of two motifs, as a multiple of the usual. Last is `SILENT`."""

    def _add_group(self, centring: Floats) -> None:
        count = len(centring)
        self.groups = np.append(self.groups, np.full(count, self.groups[-1] + 1))
        self.centring = np.pad(self.centring, (0, count))
        self.centring[len(self.groups) - count :, len(self.groups) - count :] = centring

    def shown(self, designs: Population) -> Population:
        return self.appearance(designs)[0]

    def traits(self, designs: Population) -> NDArray[np.float32]:
        shown, styles = self.appearance(designs)
        traits, rows = np.zeros((len(designs), len(self.groups)), np.float32), np.arange(len(shown))
        cells = (shown + len(self.groups) * rows[:, None])[shown != SILENT]
        np.add.at(traits.ravel(), cells, np.float32(1))
        for first, second, start in self._pairs:
            traits[
                rows, start + styles[:, first] * len(STYLE_OPTIONS[second]) + styles[:, second]
            ] = 1
        return traits

    def distances(self, designs: Population, others: Population) -> Floats:
        """Add up the squared distances of the genes, as measured on the others' kinds of cloth."""
        (shown, styles), (their, theirs) = self.appearance(designs), self.appearance(others)
        kinds, motifs = kinds_of(theirs), slice(len(MODULES))
        differs = self.unlikeness[shown[:, None, motifs], their[:, motifs]]
        differs *= their[:, motifs] != SILENT
        squares = np.vecdot(differs, motif_squares()[kinds, theirs[:, CAST]])
        options = styles[:, None] + _STYLE_STARTS, theirs + _STYLE_STARTS
        squares += style_squares()[kinds[:, None], theirs[:, [CAST]], *options].sum(axis=-1)
        return np.asarray(np.sqrt(squares * contrasts()[kinds, theirs[:, TONE], theirs[:, WAX]]))

    def kinds(self, designs: Population) -> Population:
        styles = self.appearance(designs)[1]
        return np.column_stack([styles[:, COMPOSITION], kinds_of(styles)])

    def facets(self, designs: Population) -> Population:
        return self.appearance(designs)[1][:, [TONE, CAST, SCALE]]

    def traditional(self, designs: Population) -> Population:
        styles = self.appearance.asked_styles(designs)
        styles[:, DENSITY] %= sum(not Style(density=d).dialled for d in Density)
        styles[:, DENSITY + 1 :] = 0
        return self.appearance.restyled(designs, styles)

    def as_drawn(self, designs: Population) -> Population:
        shown, styles = self.appearance(designs)
        styles[:, COMPOSITION] = self.appearance.asked_styles(designs)[:, COMPOSITION]
        drawn = self.appearance.restyled(designs, styles)
        return np.where((self.shown(drawn) == shown).all(axis=1, keepdims=True), drawn, designs)


@cache
def motif_squares() -> Floats:
    """Return the squared distance that another motif makes: (kinds, casts, modules)."""
    known = pictures()
    names = (KIND_NAMES, known.kinds), ([*Cast], known.casts)
    squares = _by_name(known.motif_squares, *names, ([m.name for m in MODULES], known.modules))
    # Each was measured on few cloths, so it is drawn halfway to the mean of all casts.
    is_known = ~np.isnan(squares)
    counts = is_known.sum(axis=1, keepdims=True)
    usual = np.nansum(squares, axis=1, keepdims=True) / np.maximum(counts, 1)
    usual = np.where(counts, usual, np.nanmedian(known.motif_squares))
    return np.where(is_known, (squares + usual) / 2, usual)


@cache
def style_squares() -> Floats:
    """Return the squared distance of two options of the style: (kinds, casts, options, options)."""
    known = pictures()
    options = [*map(" ".join, STYLE_NAMES)], np.array([*map(" ".join, known.options)])
    names = (KIND_NAMES, known.kinds), ([*Cast], known.casts)
    squares = _by_name(known.style_squares, *names, options, options)
    usual = np.median(known.style_squares[known.style_squares > 0])
    genes = [gene for gene, _key in STYLE_NAMES]
    differ = np.equal.outer(genes, genes) & ~np.eye(len(genes), dtype=bool)
    return np.asarray(np.where(np.isnan(squares), usual, squares) * differ)


@cache
def contrasts() -> Floats:
    """Return the factor on a cloth's squared distances: (kinds, tones, waxes)."""
    known = pictures()
    names = (KIND_NAMES, known.kinds), ([*Tone], known.tones), ([*Wax], known.waxes)
    return np.nan_to_num(_by_name(known.contrasts, *names), nan=1)


def _by_name(table: Floats, *axes: tuple[Sequence[str], NDArray[np.str_]]) -> Floats:
    """Return a table with each axis in the order wanted, and NaN for a name that it lacks."""
    places = [
        [stored.tolist().index(name) if name in stored else -1 for name in wanted]
        for wanted, stored in axes
    ]
    return np.asarray(np.pad(table, (0, 1), constant_values=np.nan)[np.ix_(*places)])
