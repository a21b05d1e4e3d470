"""Lists the ways to read an opened file, the likeliest first, each as a map of its ink."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from patterns.importing import artwork, photo
from patterns.importing.adjustments import FRAME, MOST_READINGS, UNFRAMED, WHOLE, Framing
from patterns.importing.backdrop import flattened
from patterns.importing.bitmap import Bitmap
from patterns.importing.clutter import clutter_in, without_ruling
from patterns.importing.limits import NoDrawingError
from patterns.importing.marks import Marks
from patterns.importing.outline import InkMap, Readings, projected
from patterns.importing.page import FoundPage, find_page, four_sided
from patterns.importing.pixels import (
    Mask,
    blurred,
    contrast,
    covered,
    dilate,
    erode,
    grain_of,
    hull,
    parts,
    resized,
    rim,
    typical_colour,
    window,
)
from patterns.importing.sheet import Sheet, sheet_of
from patterns.importing.source import Source

WORKING_PX = 1100
"""The size at which a drawing is traced: a pixel is 0.3 mm of a bird on a 90 cm scarf."""
GLANCE_PX = 700
"""The size at which the page is looked for, and the picture is shown."""
PHOTO_PX = 2200
"""An SVG or a PDF with a photo in it is slow to render, so that is done once, at this size."""
COMPARED_PX = 200
ALIKE = 0.97
"""Two readings are one if this share of each lies on the other."""
SPECK_PX = 12
"""An area, at the working size."""


class View:
    """Part of a sheet, at no more than the working size."""

    def __init__(self, sheet: Sheet) -> None:
        left, top, right, bottom = box = sheet.outline.bounds
        picture = sheet.source.view(box, WORKING_PX)
        if min(picture.size) < 4:
            raise NoDrawingError
        self.sheet, self.scale = sheet, WORKING_PX / max(picture.size)
        width, height = (max(round(side * self.scale), 1) for side in picture.size)
        self.shape = height, width
        self.to_sheet = np.array(
            [[(right - left) / width, 0, left], [0, (bottom - top) / height, top], [0, 0, 1]]
        )
        outline = projected(sheet.outline, np.linalg.inv(self.to_sheet))
        self.edge = shapely.get_coordinates(outline.exterior)
        self.inside = covered(self.edge / self.scale - 0.5, picture.size[::-1])
        self.colours, self.ground = flattened(picture)

    @cached_property
    def calm(self) -> NDArray[np.float32]:
        """The colours, with a camera's noise smoothed away."""
        sigma = np.clip(60 * grain_of(self.colours[1]), 0.6, 1.6) / self.scale
        return blurred(self.colours, max(sigma, 0.3))

    @cached_property
    def steps(self) -> NDArray[np.float32]:
        """How much the colour changes at each pixel of the working size."""
        return resized(contrast(self.calm, 5).max(axis=0), self.shape)


Way = Callable[[View], Marks | None]


@dataclass(frozen=True, eq=False)
class Recipe:
    view: View
    way: Way
    is_tidy: bool = False
    """Whether clutter is left out."""

    @cached_property
    def marks(self) -> Marks | None:
        return self.way(self.view)

    @cached_property
    def ink(self) -> InkMap | None:
        view = self.view
        if (marks := self.marks) is None:
            return None
        strength = marks.strength(view.shape)
        if self.way not in (_whole, _within_card):
            strength[_specks(strength > 127)] = 115
            strength[_specks(strength <= 127)] = 140
        if not (inked := strength > 127).any():
            return None
        sheet = covered(view.edge, view.shape)
        clutter = clutter_in(inked, sheet) if self.is_tidy else np.zeros_like(inked)
        if clutter[inked].all():
            return None
        return InkMap(strength, clutter, view.edge, view.sheet.to_picture @ view.to_sheet)


def find_ink(source: Source, framing: Framing = UNFRAMED, most: int = MOST_READINGS) -> Readings:
    """Returns up to `most` plainly different readings. Raises NoDrawingError for none."""
    if not (source.is_vector or isinstance(source, Bitmap)):
        source = _rendered_once(source)
    colours, ground = flattened(source.view(WHOLE, GLANCE_PX))
    is_clean = source.is_vector or ground is not None or artwork.is_flat(colours)
    page = _page(framing, None if is_clean else find_page(colours))
    view = View(sheet_of(source, page, framing))
    if source.is_vector:
        recipes = [Recipe(view, _whole), Recipe(view, _within_card)]
    elif is_clean:
        recipes = [Recipe(view, _whole), Recipe(view, _within_card), *_photo_recipes(view)]
    else:
        recipes = list(_photo_recipes(view))
    if page and not framing.corners:
        uncut = View(sheet_of(source, None, framing))
        # When in doubt, keep everything: a figure may reach past its paper.
        is_doubtful = _is_cut(recipes[0].ink)
        recipes.insert(0 if is_doubtful else 4, Recipe(uncut, partial(_by_colour, False), True))
    if recipes[0].ink is None and not (is_clean or page):
        recipes[0] = Recipe(view, partial(_by_colour, not photo.is_light_on_dark(view.calm)), True)
    if recipes[0].ink is None:
        raise NoDrawingError
    first, *others = _different(recipes, most)
    return Readings(
        tuple(filter(None, (each.ink for each in (_closed_in(first), *others)))),
        np.rint(255 * np.moveaxis(colours, 0, 2)).astype(np.uint8),
        np.array((page and page.corners) or FRAME),
    )


def _photo_recipes(view: View) -> Iterator[Recipe]:
    """Yields the figure without clutter, and then the other ways to read a photo."""
    is_light = photo.is_light_on_dark(view.calm)
    tidy = Recipe(view, partial(_by_colour, is_light), is_tidy=True)
    everything = Recipe(view, partial(_by_colour, is_light, is_bare=True))
    # A pattern that runs on past the edge has no one figure, and so no clutter.
    yield from (everything, tidy) if is_light and _is_cut(tidy.ink) else (tidy, everything)
    is_whole = np.allclose(view.sheet.outline.bounds, WHOLE)
    card = _card(tidy.marks) if is_whole else None
    if card is not None and (page := four_sided(card)):
        # The figure may be a cloth or a page, with the drawing on it.
        flat = sheet_of(view.sheet.source, page, UNFRAMED)
        flat = replace(flat, to_picture=view.sheet.to_picture @ flat.to_picture)
        yield Recipe(View(flat), partial(_by_colour, not is_light), is_tidy=True)
    yield Recipe(view, partial(_by_lightness, is_light))
    yield Recipe(view, partial(_by_lightness, not is_light))
    yield Recipe(view, partial(_by_contrast, is_light), is_tidy=True)
    yield Recipe(view, partial(_by_colour, not is_light), is_tidy=True)


def _whole(view: View) -> Marks | None:
    return artwork.whole(view.colours, view.inside, view.ground)


def _card(marks: Marks | None) -> Mask | None:
    """Returns the solid card, page or disc that the marks make up, if they do."""
    if marks is None or not (inked := marks.depth > marks.cut).any():
        return None
    labels, stats = parts(inked)
    largest = labels == stats[:, cv2.CC_STAT_AREA].argmax()
    card = erode(covered(hull(largest), inked.shape), window(inked, 0.015))
    return card if card.any() and inked[rim(card, 2)].mean() > 0.9 else None


def _within_card(view: View) -> Marks | None:
    if (card := _card(_whole(view))) is None:
        return None
    return artwork.whole(view.colours, card, typical_colour(view.colours, rim(card, 2)))


def _by_colour(is_light: bool, view: View, is_bare: bool = False) -> Marks | None:
    """Returns the marks. With `is_bare`, ruling, dark details and pale marks all count."""
    depth = photo.depth_by_colour(view.calm, is_light)
    if is_bare:
        return photo.marks_in(depth, view.inside, 0.2 if is_light else 0.1)
    if is_light:
        return photo.marks_in(depth, view.inside)
    marks = photo.marks_in(without_ruling(depth), view.inside)
    return marks and marks.without(photo.dark_details(view.calm, marks))


def _by_contrast(is_light: bool, view: View) -> Marks | None:
    depth = photo.depth_by_contrast(view.calm, is_light)
    return photo.marks_in(without_ruling(depth), view.inside)


def _by_lightness(is_light: bool, view: View) -> Marks:
    return photo.by_lightness(view.calm, view.inside, is_light)


def _page(framing: Framing, found: FoundPage | None) -> FoundPage | None:
    if framing.corners == FRAME and not framing.proportion:
        return None
    if framing.corners:
        return FoundPage(shapely.Polygon(framing.corners), framing.corners)
    # A crop beside the page means something else.
    return found if found and found.outline.contains(shapely.box(*framing.crop).centroid) else None


def _rendered_once(source: Source) -> Source:
    """Returns the painted part of a page that has a photo on it, as a bitmap."""
    left, top, right, bottom = (glance := source.view(WHOLE, GLANCE_PX // 4)).getbbox() or WHOLE
    is_large = max(right - left, bottom - top) > 0.6 * max(glance.size)
    return Bitmap(source.view(WHOLE, PHOTO_PX)) if is_large else source


def _specks(mask: Mask) -> Mask:
    labels, stats = parts(mask)
    return np.asarray(mask & (stats[:, cv2.CC_STAT_AREA] < SPECK_PX)[labels])


def _is_cut(ink: InkMap | None) -> bool:
    """Returns whether the figure runs into the edge of its sheet."""
    return ink is not None and bool(ink.figure[rim(covered(ink.edge, ink.figure.shape), 3)].any())


def _different(recipes: list[Recipe], most: int) -> list[Recipe]:
    kept: dict[Recipe, Mask] = {}
    for recipe in recipes:
        if len(kept) < most and recipe.ink and (not kept or _follows_edges(recipe)):
            look = recipe.ink.thumbnail(COMPARED_PX) > 40
            if not any(_covers(look, other) and _covers(other, look) for other in kept.values()):
                kept[recipe] = look
    return list(kept)


def _follows_edges(recipe: Recipe) -> bool:
    """Returns whether most of the outline is in the picture, and was not drawn across a blank."""
    assert recipe.ink
    figure, steps = recipe.ink.figure, recipe.view.steps
    on_outline = steps[rim(figure, 1) & dilate(~figure, 1)]
    return bool(on_outline.size and np.mean(on_outline > 0.25 * np.quantile(steps, 0.998)) > 0.8)


def _covers(first: Mask, second: Mask) -> bool:
    return bool((dilate(first, 1) & second).sum() >= ALIKE * second.sum())


def _closed_in(recipe: Recipe) -> Recipe:
    """Looks closer at a small drawing, while the file has more detail to show."""
    for _ in range(2):
        view = recipe.view
        assert recipe.ink
        left, top, width, height = cv2.boundingRect(recipe.ink.figure.astype(np.uint8))
        if max(width, height) > 0.6 * WORKING_PX or view.scale > 1:
            break
        near = shapely.box(left, top, left + width, top + height)
        near = near.buffer(0.15 * max(width, height) + 4, join_style="mitre")
        outline = projected(near, view.to_sheet) & view.sheet.outline
        closer = View(replace(view.sheet, outline=outline.convex_hull))
        if recipe.way is _whole and closer.ground is None:
            closer.ground = artwork.ground_colour(view.colours)
        if (looked := replace(recipe, view=closer)).ink is None:
            break
        recipe = looked
    return recipe
