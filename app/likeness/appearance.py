"""What a kit's designs show, for whole populations at once: `patterns.compose.shown` in arrays."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import getitem
from typing import Any

import numpy as np
from numpy.typing import NDArray

from patterns.compose.cast import cast_key
from patterns.compose.shown import moves_rooms, placed_modules
from patterns.genes import GENES, STYLE_GENES, Cast, Composition, Density, Scale, Style
from patterns.kit import Kit
from patterns.layouts import Layout
from patterns.library import module_of, usual_keys
from patterns.modules import MODULES, Role
from surrogate.ga import Population
from surrogate.likeness import SILENT, Name

STYLE_OPTIONS = tuple(tuple(type(default)) for default in Style())
COMPOSITION, TONE, DENSITY, FRAME, CAST, SCALE, WAX = map(
    Style._fields.index, ("composition", "tone", "density", "frame", "cast", "scale", "wax")
)
FORMS = (
    (Scale.WHOLE, False),
    (Scale.WHOLE, True),
    (Scale.CLOSE, False),
    (Scale.CLOSE, True),
    (Scale.SMALL, False),
)
"""A scale, and whether the cloth is a solo. With a composition, that is a kind of cloth."""
KINDS = tuple(product(Composition, FORMS))
KIND_NAMES = tuple(f"{each} {scale}{' solo' * solo}" for each, (scale, solo) in KINDS)

_FORM_INDEX = np.array(
    [
        [
            FORMS.index((scale, each is Density.SOLO and scale is not Scale.SMALL))
            for each in Density
        ]
        for scale in Scale
    ]
)
_IS_FIGURATIVE = np.array([module.role is not Role.FILLER for module in MODULES])
_UNKNOWN = -1
_SHAPE = tuple(map(len, STYLE_OPTIONS))
_STRIDES = np.cumprod([1, *_SHAPE[:-1]])


class _ByGene:
    """Looks up the first columns of a population, each in a table of its own."""

    def __init__(self, tables: list[list[int]]) -> None:
        self.genes = len(tables)
        self._starts = np.cumsum([0, *map(len, tables)])[:-1]
        self._values = np.array([value for table in tables for value in table], np.intp)

    def __call__(self, indices: Population) -> Population:
        return np.asarray(self._values.take(indices[:, : self.genes] + self._starts))


class Appearance:
    """Numbers all that a kit's cloths can show: its options in order, and then the stand-ins.

    A stand-in is drawn though the kit does not offer it, such as a geometric figure.
    """

    def __init__(self, kit: Kit, layout: Layout) -> None:
        self.kit, self.layout = kit, layout
        self._numbers = {
            name: number
            for number, name in enumerate(
                (gene, key) for gene, keys in kit.by_name.items() for key in keys
            )
        }
        self._starts = np.cumsum([0, *kit.sizes[:-1]])
        offered = {gene.name: (gene.default,) for gene in STYLE_GENES} | kit.by_name
        self._asked = [
            [usual_keys(gene).index(key) for key in offered[gene.name]] for gene in STYLE_GENES
        ]
        varied = self._asked[: len(kit.genes) - len(MODULES)]
        self._as_style = _ByGene(varied)
        self._as_option = _ByGene(
            [
                [asked.index(index) if index in asked else _UNKNOWN for index in range(count)]
                for asked, count in zip(varied, _SHAPE, strict=False)
            ]
        )
        # A search asks several things of each population.
        self._remembered = lru_cache(maxsize=6)(self._shown)
        self._motifs = self._motif_table()
        self._moves_rooms = np.array(
            [
                moves_rooms(m, key)
                for m, keys in zip(MODULES, kit.choices, strict=False)
                for key in keys
            ]
        )
        self._as_number = _ByGene(
            [
                [self._number(gene.name, key) for key in usual_keys(gene)]
                for gene in kit.genes[len(MODULES) :]
            ]
        )

    @property
    def names(self) -> tuple[Name, ...]:
        return tuple(self._numbers)

    def asked_styles(self, designs: Population) -> Population:
        """Return each design's style, as indices into `STYLE_OPTIONS`: (designs, style genes)."""
        styles = np.zeros((len(designs), len(STYLE_GENES)), np.intp)
        styles[:, : self._as_style.genes] = self._as_style(designs[:, len(MODULES) :])
        return styles

    def restyled(self, designs: Population, styles: Population) -> Population:
        """Return the designs in these styles, as far as the kit offers their options."""
        restyled, options = designs.copy(), self._as_option(styles)
        np.copyto(restyled[:, len(MODULES) :], options, where=options != _UNKNOWN)
        return restyled

    def __call__(self, designs: Population) -> tuple[Population, Population]:
        """Return the number of what each gene shows, or `SILENT`, and the style that is drawn."""
        shown, styles = self._remembered(designs.astype(np.intp, copy=False).tobytes())
        return shown.copy(), styles.copy()

    def _shown(self, packed: bytes) -> tuple[Population, Population]:
        designs = np.frombuffer(packed, np.intp).reshape(-1, len(self._starts))
        styles, placed = _drawn(self.asked_styles(designs), self.layout)
        options = designs[:, : len(MODULES)] + self._starts[: len(MODULES)]
        if self._moves_rooms.any():
            placed |= self._moves_rooms[options].any(axis=1, keepdims=True) & _IS_FIGURATIVE
        row = styles[:, [CAST]] * len(Composition) + styles[:, [COMPOSITION]]
        motifs = self._motifs.take(row * self._motifs.shape[2] + options)
        return np.hstack([np.where(placed, motifs, SILENT), self._as_number(styles)]), styles

    def _number(self, gene: str, key: str) -> int:
        return self._numbers.setdefault((gene, key), len(self._numbers))

    def _motif_table(self) -> Population:
        """Return the number of the motif drawn for each option: (casts, compositions, options)."""
        table = np.zeros((len(Cast), len(Composition), sum(self.kit.sizes[: len(MODULES)])), int)
        for cast in self._asked[CAST]:
            for composition in range(len(Composition)):
                table[cast, composition] = [
                    self._number(*name)
                    for module, keys in enumerate(self.kit.choices[: len(MODULES)])
                    for name in _drawn_for(module, keys, cast, composition)
                ]
        return table


@lru_cache(maxsize=4096)
def _drawn_for(index: int, keys: tuple[str, ...], cast: int, composition: int) -> list[Name]:
    """Return what a cast draws for a module's options. Another module's motif counts as that."""
    module, style = (
        MODULES[index],
        (STYLE_OPTIONS[CAST][cast], STYLE_OPTIONS[COMPOSITION][composition]),
    )
    drawn = [cast_key(module, key, *style) for key in keys]
    return [((module if key in keys else module_of(key) or module).name, key) for key in drawn]


@lru_cache(maxsize=8)
def appearance(kit: Kit, layout: Layout) -> Appearance:
    return Appearance(kit, layout)


def kinds_of(styles: Population) -> Population:
    """Return the index in `KINDS` of each style."""
    forms = _FORM_INDEX[styles[:, SCALE], styles[:, DENSITY]]
    return np.asarray(styles[:, COMPOSITION] * len(FORMS) + forms)


def _drawn(asked: Population, layout: Layout) -> tuple[Population, NDArray[np.bool_]]:
    """Return the styles that are drawn, and which modules have a place in each."""
    # The inks and the rooms are looked up apart, so that far fewer rows are worked out.
    rooms, inks = asked.copy(), asked.copy()
    rooms[:, TONE], rooms[:, WAX] = 0, asked[:, WAX] > 0
    inks[:, [DENSITY, FRAME]] = 0
    drawn = _looked_up(rooms, layout)
    styles = drawn[:, : len(STYLE_GENES)].astype(np.intp)
    styles[:, [TONE, WAX]] = _looked_up(inks, layout)[:, [TONE, WAX]]
    return styles, drawn[:, len(STYLE_GENES) :] > 0


def _looked_up(styles: Population, layout: Layout) -> NDArray[np.int8]:
    table, rows = _table(layout), styles @ _STRIDES
    if unknown := np.flatnonzero(table[:, 0].take(rows) == _UNKNOWN).tolist():
        wanted = dict(zip(rows[unknown].tolist(), styles[unknown].tolist(), strict=True))
        table[list(wanted)] = [_row(indices, layout) for indices in wanted.values()]
    return np.asarray(table.take(rows, axis=0))


@lru_cache(maxsize=2)
def _table(_layout: Layout) -> NDArray[np.int8]:
    """Return the rows for a layout, which are filled in as they are needed."""
    return np.full((np.prod(_SHAPE), len(GENES)), _UNKNOWN, np.int8)


def _row(indices: list[int], layout: Layout) -> list[int]:
    asked: Iterator[Any] = map(getitem, STYLE_OPTIONS, indices)
    style, placed = placed_modules(Style(*asked), layout)
    return [*map(tuple.index, STYLE_OPTIONS, style), *placed]
