"""What a design shows, from its keys and a table, with no composing and no artwork.

Where the table cannot tell, a module counts as shown. So designs that show the same are twins.
"""

from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from patterns.compose.cast import cast_keys, handed_over
from patterns.compose.density import density_rules
from patterns.compose.lawful import nearest_good
from patterns.design import Design
from patterns.genes import Cast, Composition, Density, Keys, Scale, Style
from patterns.layouts import Detail, Layout
from patterns.library import PLAIN, is_built_in
from patterns.modules import MODULE_NAMED, MODULES, Module, Role

TABLE = Path(__file__).with_name("shown.json")
"""For each row and layout, the modules that have a place. `python -m tools.shown` writes it."""
RECTANGLES = "square", "3x4", "4x3", "18x7", "1x3"
LAYOUTS = (*RECTANGLES, "round", "repeat", "half-drop", "runner")
LETTERS = dict(zip(MODULES, "crhlbfygudke", strict=True))
"""How the table writes each module."""
_OF_THEIR_OWN = (
    (Composition.MEDALLION, Cast.WATER),
    (Composition.PAIR, Cast.FLOWERS),
    *((each, Cast.GEOMETRY) for each in Composition),
)
"""The full compositions that a cast draws in a way of its own."""
_CLOSE_BY_CAST = Composition.MEDALLION, Composition.DIAMOND, Composition.PATCHWORK
"""Those whose figures, close to, are the ones that the cast is about."""


class Shown(NamedTuple):
    style: Style
    """As it is drawn."""
    motifs: tuple[str | None, ...]
    """The key that is drawn in each module, or None where the dials silence it."""


def shown(keys: Keys, layout: Layout) -> Shown:
    """Return what a design shows on a layout."""
    options = keys[: len(MODULES)]
    style, placed = placed_modules(_style_of(keys[len(MODULES) :]), layout)
    rooms_move = any(map(moves_rooms, MODULES, options))
    drawn = cast_keys(options, style.cast, style.composition)
    motifs = (
        key if has_place or (rooms_move and module.role is not Role.FILLER) else None
        for module, key, has_place in zip(MODULES, drawn, placed, strict=True)
    )
    return Shown(style, tuple(motifs))


def placed_modules(asked: Style, layout: Layout) -> tuple[Style, tuple[bool, ...]]:
    """Return the style that is drawn, and whether each of `MODULES` has a place in it.

    More have one in a design with a plain module or an own figure: see `moves_rooms`.
    """
    style = nearest_good(Design((), asked), layout).style
    if (composition := layout.shown(style.composition)) is not style.composition:
        style = style._replace(composition=composition)
    if not style.dialled or layout.detail is not Detail.FULL or layout.cut or layout.coordinate:
        return style, (True,) * len(MODULES)
    row = row_for(style)
    letters = _letters(row, layout)
    if row.cast is Cast.ALL:
        for name, heir in handed_over(style.cast, style.composition).items():
            heirs = LETTERS[MODULE_NAMED[heir]] if heir else ""
            letters = letters.replace(LETTERS[MODULE_NAMED[name]], heirs)
    return style, tuple(map(letters.__contains__, LETTERS.values()))


def row_for(style: Style) -> Style:
    """Return the style that stands in the table for all that give places to the same modules."""
    row = Style(style.composition, density=style.density, frame=style.frame, scale=style.scale)
    if style.scale is Scale.SMALL:
        is_filled = density_rules(style.density).filled
        row = row._replace(density=Density.BALANCED if is_filled else Density.CLEAR)
    # A full composition is drawn alike for every cast, but for the rooms that are handed over.
    is_full = style.scale is not Scale.SMALL and style.density is not Density.SOLO
    is_alike = is_full and (style.composition, style.cast) not in _OF_THEIR_OWN
    is_alike &= style.scale is not Scale.CLOSE or style.composition not in _CLOSE_BY_CAST
    return row if is_alike else row._replace(cast=style.cast)


def row_name(row: Style) -> str:
    return " ".join((row.composition, row.density, row.frame, row.cast, row.scale))


@lru_cache(maxsize=4096)
def _letters(row: Style, layout: Layout) -> str:
    """Return the letters of the modules that have a place in a row of the table."""
    columns = dict(zip(LAYOUTS, _table()[row_name(row)].split(), strict=True))
    return columns.get(_text_of(layout)) or "".join(columns[name] for name in RECTANGLES)


_text_of = lru_cache(maxsize=8)(attrgetter("text"))


@cache
def _style_of(keys: Keys) -> Style:
    return Style(*(type(default)(key) for default, key in zip(Style(), keys, strict=False)))  # type: ignore[arg-type]


def moves_rooms(module: Module, key: str) -> bool:
    """Return whether rooms may change hands: for a plain module, or to show an own figure."""
    if key == PLAIN.key:
        return module.role is not Role.FILLER
    return module.role is Role.FIGURE and not is_built_in(key)


@cache
def _table() -> dict[str, str]:
    return msgspec.json.decode(TABLE.read_bytes(), type=dict[str, str])
