"""Colour: a plate of cloth for each ink, shown through the drawing's coverage."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from patterns.cache import remembered
from patterns.finish import Finish, Palette
from patterns.placed import Drawing, Ink
from patterns.render.crackle import crackle
from patterns.render.fabric import Fabric, Field
from patterns.render.masks import Coverage, coverage, has_panels, ink_mask, remembered_coverage
from patterns.render.view import View

CLOSE_UP = 1.5
"""Pixels per unit from which the dye can be seen to wick into the edges of the wax."""
FINEST_CELL = 0.2
"""Wicked edges hold no finer detail, so larger pictures are resampled from cells of this size."""
EDGE_BLUR = 0.26
SEEP_BLUR = 0.7
CRACK_BLUR = 0.13
HAZE_BLUR = 1.3

LEVELS_PER_TONE = 24
FAINTER = [round(0.45 * level) for level in range(256)]
"""Crackle on a cloth with white panels, where at full depth it would tangle with the filler."""


class Plates(NamedTuple):
    dark: Image.Image
    pale: Image.Image
    cloth: Image.Image


class Texture(NamedTuple):
    """Greyscale images of all that makes the plates uneven, whatever the palette."""

    dye_tones: Image.Image
    bare_tones: Image.Image
    stains: tuple[Image.Image, Image.Image] | None
    """The veins of the crackle, and the haze around them."""


def dyed(drawing: Drawing, finish: Finish, view: View) -> Image.Image:
    """Any view of the cloth, drawn afresh. Neighbouring views meet without a seam."""
    if finish.flat:
        return _printed(finish.palette, _flat_plates(finish.palette, view), coverage(drawing, view))
    fabric = Fabric(view, finish.texture_seed)
    weave = fabric.weave()
    close_up = view.pixels_per_unit >= CLOSE_UP
    covered = _wicked(drawing, fabric, weave) if close_up else coverage(drawing, view)
    plates = _woven_plates(
        finish.palette, _texture(fabric, weave, finish.crackle), has_panels(drawing)
    )
    return _printed(finish.palette, plates, covered)


def dyed_from_memory(drawing: Drawing, finish: Finish, view: View) -> Image.Image:
    """The whole cloth, short of `CLOSE_UP`, reusing what other designs have in common with it."""
    plates = _remembered_plates(finish, view, has_panels(drawing))
    return _printed(finish.palette, plates, remembered_coverage(drawing, view))


@remembered(32, lambda plates: 12 * plates.dark.width * plates.dark.height)
def _remembered_plates(finish: Finish, view: View, panelled: bool) -> Plates:
    if finish.flat:
        return _flat_plates(finish.palette, view)
    texture = _remembered_texture(Fabric(view, finish.texture_seed), finish.crackle)
    return _woven_plates(finish.palette, texture, panelled)


@remembered(16, lambda texture: 4 * texture.dye_tones.width * texture.dye_tones.height)
def _remembered_texture(fabric: Fabric, strength: float) -> Texture:
    return _texture(fabric, fabric.weave(), strength)


def _printed(palette: Palette, plates: Plates, covered: Coverage) -> Image.Image:
    ground, pale, figure = reversed(plates) if palette.white_ground else plates
    picture = ground.copy()
    if covered.panel:
        picture.paste(figure, mask=covered.panel)
    picture.paste(pale, mask=covered.pale)
    picture.paste(figure, mask=covered.wax)
    return picture


def _flat_plates(palette: Palette, view: View) -> Plates:
    colours = palette.dark, palette.pale, palette.cloth
    return Plates(*(Image.new("RGB", view.size, colour) for colour in colours))


def _texture(fabric: Fabric, weave: Field, crackle_strength: float) -> Texture:
    clouds = fabric.clouds()
    return Texture(
        _grey(128 + LEVELS_PER_TONE * (clouds + 0.8 * weave)),
        _grey(128 + LEVELS_PER_TONE * (0.35 * clouds + weave)),
        _stains(fabric, weave, crackle_strength) if crackle_strength else None,
    )


def _woven_plates(palette: Palette, texture: Texture, panelled: bool) -> Plates:
    dye_tones, bare_tones, stains = texture
    plates = Plates(
        _toned(dye_tones, _ramp(palette.dark, palette.pale, 0.055, deepening=4.5)),
        _toned(dye_tones, _ramp(palette.pale, palette.cloth, 0.055, deepening=7)),
        _toned(bare_tones, _ramp(palette.cloth, "#ffffff", 0.16, deepening=5)),
    )
    if stains:
        veins, haze = (stain.point(FAINTER) if panelled else stain for stain in stains)
        plates.cloth.paste(palette.pale, mask=haze)
        plates.cloth.paste(palette.crack, mask=veins)
        plates.pale.paste(plates.dark, mask=veins)
    return plates


@lru_cache(maxsize=16)
def _ramp(colour: str, lighter: str, lightening: float, deepening: float) -> bytes:
    """256 shades around `colour`.

    Each tone goes a share of the way to `lighter`, or about `deepening` levels towards black.
    """
    middle, light = np.array([ImageColor.getrgb(colour), ImageColor.getrgb(lighter)], float)
    tones = (np.arange(256)[:, None] - 128) / LEVELS_PER_TONE
    shades = np.where(
        tones > 0,
        middle + (light - middle) * lightening * tones,
        middle * np.exp(deepening * tones / max(middle.mean(), 30)),
    )
    return bytes(shades.round().clip(0, 255).astype(np.uint8))


def _toned(tones: Image.Image, ramp: bytes) -> Image.Image:
    indexed = tones.copy()
    indexed.putpalette(ramp)
    return indexed.convert("RGB")


def _stains(fabric: Fabric, weave: Field, strength: float) -> tuple[Image.Image, Image.Image]:
    """The dye that gets through the cracks: a vein, and a haze where it creeps under the wax."""
    view = fabric.view
    cracks = crackle(view.cloth_width, view.cloth_height, fabric.seed, strength)
    grid = _working_grid(view, HAZE_BLUR)
    mask = Image.fromarray(ink_mask(cracks, Ink.WAX, grid))
    veins, haze = (_blurred(mask, grid, view, blur) for blur in (CRACK_BLUR, HAZE_BLUR))
    patchiness = 0.5 + 0.45 * strength + 0.3 * fabric.noise("crackle", 30, 30)
    soaked = (patchiness - 0.16 * weave).clip(0.05, 1.15)
    return _grey(1.15 * 255 * soaked * veins), _grey(1.8 * 255 * soaked * haze)


def _wicked(drawing: Drawing, fabric: Fabric, weave: Field) -> Coverage:
    """Soften each edge, let the threads pull it to and fro, and sharpen it again."""
    view = fabric.view
    grid = _working_grid(view, SEEP_BLUR)
    exact = coverage(drawing, grid)
    undyed = exact.undyed
    pull = 0.34 * weave + 0.22 * fabric.noise("wick", 1.3, 1.3)
    # Any more sharpening than the pixels can hold would leave stair steps.
    sharpening = float(np.interp(view.pixels_per_unit, (CLOSE_UP, 8, 24), (1.15, 2.3, 4)))

    def edged(mask: Image.Image) -> Field:
        soft = _blurred(mask, grid, view, EDGE_BLUR)
        return ((soft - 0.5 + pull * soft * (1 - soft)) * sharpening + 0.5).clip(0, 1)

    seep = _blurred(undyed, grid, view, SEEP_BLUR)
    seep += 1.6 * pull * seep * (1 - seep)
    # Dye thins towards the wax and creeps a little under it, so an edge passes through pale.
    wax = edged(undyed) * np.minimum(0.45 + 0.63 * seep, 1)
    pale = np.maximum(edged(exact.pale), seep * (0.2 + 1.7 * seep))
    return Coverage(_grey(255 * wax), _grey(255 * pale))


def _working_grid(view: View, widest_blur: float) -> View:
    """Where to paint a mask that will be blurred: around the view, so that its edges are right."""
    cell = 1 / view.pixels_per_unit
    cell_width, cell_height = max(cell, FINEST_CELL), view.cloth_height / view.rows
    return view.regridded(cell_width, max(cell_height, FINEST_CELL), margin=3.5 * widest_blur)


def _blurred(mask: Image.Image, grid: View, view: View, blur: float) -> Field:
    """From 0 to 1, on the view's pixels. `blur` is a standard deviation in cloth units."""
    if mask.getbbox() is None:
        return np.zeros((view.height, view.width), np.float32)
    soft = mask.filter(ImageFilter.GaussianBlur(blur * grid.pixels_per_unit))
    return np.asarray(view.resample(soft, grid), np.float32) / np.float32(255)


def _grey(levels: Field) -> Image.Image:
    return Image.fromarray((levels + 0.5).clip(0, 255).astype(np.uint8))
