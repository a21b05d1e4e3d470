"""Colours a drawing: a plate of cloth for each ink, shown through the drawing's coverage."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from patterns.compose.crackle import crackle
from patterns.finish import Finish, Palette
from patterns.geometry.placed import Drawing, Ink
from patterns.render.fabric import ONE, ZERO, Fabric, Field, mixed
from patterns.render.masks import (
    Coverage,
    Mask,
    cached_coverage,
    coverage,
    has_panels,
    ink_mask,
)
from patterns.render.planes import (
    Plane,
    blended,
    blurred,
    filled,
    in_colour,
    looked_up,
    resampled,
    scaled,
    summed,
    times,
)
from patterns.render.view import View
from patterns.system.cache import Megabytes, cached_by_bytes

CLOSE_UP = 1.5
"""Pixels per unit from which the dye can be seen to wick into the edges of the wax."""
FINEST_CELL = 0.2
"""Wicked edges hold no finer detail, so larger pictures are resampled from cells of this size."""
EDGE_BLUR = 0.26
SEEP_BLUR = 0.7
CRACK_BLUR = 0.13
HAZE_BLUR = 1.3

TONE = 2 / 3
"""One tone of dye, in a field's numbers. Smaller than 1, so that no cloud is too light to hold."""
FAINTER = 0.45
"""Crackle on a cloth with white panels, where at full depth it would tangle with the filler."""
FAINT_ON_FIGURES = 0.2
"""On a dark, dialled cloth, whose broad figures would show cracks across their faces."""
FAINTEST = 0.06
"""On a dialled cloth with panels, where cracks in the bare cloth would rival the figures."""
MOST_SOAKED = 1.15

Plate = list[Plane]
"""Red, green and blue."""


class Plates(NamedTuple):
    dark: Plate
    pale: Plate
    cloth: Plate


class Texture(NamedTuple):
    """All that makes the plates uneven, whatever the palette."""

    dye_tones: Field
    bare_tones: Field
    stains: tuple[Mask, Mask] | None
    """The veins of the crackle, and the haze around them."""


def dyed(drawing: Drawing, finish: Finish, view: View) -> Image.Image:
    """Paint any view of the cloth, with no cache. Neighbouring views meet without a seam."""
    plates, covered, _stains = _prepared(drawing, finish, view)
    return _printed(finish.palette, plates, covered)


def dye_alone(drawing: Drawing, finish: Finish, view: View) -> Image.Image:
    """Paint a view as RGBA, clear where the cloth is undyed. The dye in the cracks stays."""
    plates, covered, stains = _prepared(drawing, finish, view)
    palette, opaque = finish.palette, filled(view, 255)
    # A fourth plane is the opacity, by which the other three are already multiplied.
    bare = [filled(view, 0)] * 4
    if stains:
        veins, haze = _faded(stains, _crackle_depth(drawing, finish))
        for stain, colour in ((haze, palette.pale), (veins, palette.crack)):
            bare = _through(stain, [*_plain(colour, view), opaque], bare)
    clear = Plates([*plates.dark, opaque], [*plates.pale, opaque], bare)
    planes = [Image.fromarray(plane) for plane in _overprinted(palette, clear, covered)]
    picture = Image.merge("RGBa", planes).convert("RGBA")
    # White, for whatever ignores opacity.
    picture.paste((255, 255, 255, 0), mask=planes[3].point(lambda level: 255 * (not level)))
    return picture


def _prepared(
    drawing: Drawing, finish: Finish, view: View
) -> tuple[Plates, Coverage, tuple[Mask, Mask] | None]:
    """Return a view's plates, its coverage, and the stains of its crackle."""
    if finish.flat:
        return _flat_plates(finish.palette, view), coverage(drawing, view), None
    fabric = Fabric(view, finish.texture_seed)
    weave = fabric.weave()
    close_up = view.pixels_per_unit >= CLOSE_UP
    covered = _wicked(drawing, fabric, weave) if close_up else coverage(drawing, view)
    texture = _texture(fabric, weave, finish.crackle)
    if texture.stains and (spared := _uncracked(drawing, view)) is not None:
        veins, haze = (times(each, ~spared) for each in texture.stains)
        texture = texture._replace(stains=(veins, haze))
    plates = _woven_plates(finish.palette, texture, view, _crackle_depth(drawing, finish))
    return plates, covered, texture.stains


def dyed_from_cache(drawing: Drawing, finish: Finish, view: View) -> Image.Image:
    """Paint the whole cloth below `CLOSE_UP`, from cached plates and layer masks."""
    depth = _crackle_depth(drawing, finish)
    plates = _cached_plates(finish, view, depth)
    if finish.crackle and not finish.flat and (spared := _uncracked(drawing, view)) is not None:
        whole = _cached_plates(replace(finish, crackle=0), view, depth)
        plates = plates._replace(cloth=_through(spared, whole.cloth, plates.cloth))
    return _printed(finish.palette, plates, cached_coverage(drawing, view))


def _crackle_depth(drawing: Drawing, finish: Finish) -> float:
    """Return how dark the cracks are. A dialled cloth's are faint until more are asked for."""
    faint, full = (FAINTEST, FAINTER) if has_panels(drawing) else (FAINT_ON_FIGURES, 1)
    asked = np.interp(finish.crackle, (Finish().crackle, 1), (faint, full))
    return float(asked) if drawing.dialled else full


def _faded(stains: tuple[Mask, Mask], depth: float) -> list[Mask]:
    return [each if depth == 1 else scaled(each, depth) for each in stains]


def _uncracked(drawing: Drawing, view: View) -> Mask | None:
    """Return where words and logos are, since a crack across a face reads as a fault."""
    layers = tuple(each for each in drawing.layers if each.module == "lettering")
    if not layers:
        return None
    alone = replace(drawing, layers=layers)
    return np.maximum(ink_mask(alone, Ink.WAX, view), ink_mask(alone, Ink.DARK, view))


@cached_by_bytes(Megabytes.DYE_PLATES, lambda plates: 9 * plates.dark[0].size)
def _cached_plates(finish: Finish, view: View, depth: float) -> Plates:
    if finish.flat:
        return _flat_plates(finish.palette, view)
    texture = _cached_texture(Fabric(view, finish.texture_seed), finish.crackle)
    return _woven_plates(finish.palette, texture, view, depth)


@cached_by_bytes(Megabytes.TEXTURES, lambda texture: 4 * texture.dye_tones.size)
def _cached_texture(fabric: Fabric, strength: float) -> Texture:
    return _texture(fabric, fabric.weave(), strength)


def _printed(palette: Palette, plates: Plates, covered: Coverage) -> Image.Image:
    return in_colour(*_overprinted(palette, plates, covered))


def _overprinted(palette: Palette, plates: Plates, covered: Coverage) -> Plate:
    ground, pale, figure = reversed(plates) if palette.white_ground else plates
    if covered.panel is not None:
        ground = _through(covered.panel, figure, ground)
    return _through(covered.wax, figure, _through(covered.pale, pale, ground))


def _through(mask: Mask, over: Plate, under: Plate) -> Plate:
    return [blended(*pair, mask) for pair in zip(under, over, strict=True)] if mask.max() else under


def _flat_plates(palette: Palette, view: View) -> Plates:
    return Plates(*(_plain(colour, view) for colour in (palette.dark, palette.pale, palette.cloth)))


def _plain(colour: str, view: View) -> Plate:
    return [filled(view, level) for level in ImageColor.getrgb(colour)]


def _texture(fabric: Fabric, weave: Field, crackle_strength: float) -> Texture:
    clouds = fabric.clouds()
    return Texture(
        mixed((TONE, clouds), (0.8 * TONE, weave)),
        mixed((0.35 * TONE, clouds), (TONE, weave)),
        _stains(fabric, weave, crackle_strength) if crackle_strength else None,
    )


def _woven_plates(palette: Palette, texture: Texture, view: View, depth: float) -> Plates:
    dye_tones, bare_tones, stains = texture
    dark = _toned(dye_tones, _ramp(palette.dark, palette.pale, 0.055, deepening=4.5))
    pale = _toned(dye_tones, _ramp(palette.pale, palette.cloth, 0.055, deepening=7))
    cloth = _toned(bare_tones, _ramp(palette.cloth, "#ffffff", 0.16, deepening=5))
    if stains:
        veins, haze = _faded(stains, depth)
        cloth = _through(haze, _plain(palette.pale, view), cloth)
        cloth = _through(veins, _plain(palette.crack, view), cloth)
        pale = _through(veins, dark, pale)
    return Plates(dark, pale, cloth)


@lru_cache(maxsize=16)
def _ramp(colour: str, lighter: str, lightening: float, deepening: float) -> NDArray[np.uint8]:
    """Return 256 shades around `colour`, in a row each for red, green and blue.

    Each tone goes a share of the way to `lighter`, or about `deepening` levels towards black.
    """
    middle, light = np.array([ImageColor.getrgb(colour), ImageColor.getrgb(lighter)], float)
    tones = (np.arange(256)[:, None] - ZERO) / (TONE * ONE)
    shades = np.where(
        tones > 0,
        middle + (light - middle) * lightening * tones,
        middle * np.exp(deepening * tones / max(middle.mean(), 30)),
    )
    return np.ascontiguousarray(shades.round().clip(0, 255).T, np.uint8)


def _toned(tones: Field, ramp: NDArray[np.uint8]) -> Plate:
    return [looked_up(tones, shades) for shades in ramp]


def _stains(fabric: Fabric, weave: Field, strength: float) -> tuple[Mask, Mask]:
    """Return masks of the dye in the cracks: the veins, and the haze under the wax by them."""
    view = fabric.view
    cracks = crackle(view.cloth_width, view.cloth_height, fabric.seed, strength)
    grid = _working_grid(view, HAZE_BLUR)
    mask = ink_mask(cracks, Ink.WAX, grid)
    veins, haze = (_blurred(mask, grid, view, blur) for blur in (CRACK_BLUR, HAZE_BLUR))
    patchiness = mixed((0.3, fabric.noise("crackle", 30, 30)), (-0.16, weave))
    levels = 255 / MOST_SOAKED
    soaked = scaled(patchiness, levels / ONE, levels * (0.5 + 0.45 * strength - ZERO / ONE))
    return times(veins, soaked, 1.15 * MOST_SOAKED), times(haze, soaked, 1.8 * MOST_SOAKED)


def _wicked(drawing: Drawing, fabric: Fabric, weave: Field) -> Coverage:
    """Return the coverage with wicked edges: blurred, pulled by the threads, and sharpened."""
    view = fabric.view
    grid = _working_grid(view, SEEP_BLUR)
    exact = coverage(drawing, grid)
    undyed = exact.undyed
    pull = mixed((0.85, weave), (0.55, fabric.noise("wick", 1.3, 1.3)))
    # Any more sharpening than the pixels can hold would leave stair steps.
    sharpening = float(np.interp(view.pixels_per_unit, (CLOSE_UP, 8, 24), (1.15, 2.3, 4)))

    def edged(mask: Mask) -> Mask:
        return _pulled(_blurred(mask, grid, view, EDGE_BLUR), pull, 0.4, sharpening)

    seep = _pulled(_blurred(undyed, grid, view, SEEP_BLUR), pull, 0.64)
    # Dye thins towards the wax and creeps a little under it, so an edge passes through pale.
    wax = times(edged(undyed), scaled(seep, 0.63, 0.45 * 255))
    pale = times(seep, scaled(seep, 1.7 / 1.9, 255 * 0.2 / 1.9), 1.9)
    return Coverage(wax, np.maximum(edged(exact.pale), pale) if exact.pale.max() else pale)


def _pulled(soft: Mask, pull: Field, strength: float, sharpening: float = 1) -> Mask:
    """Move a soft mask's edges, and nothing else of it."""
    edges = times(soft, ~soft, 4)
    pull_at_edges = summed(times(pull, edges), 1, edges, -ZERO / 255, ZERO)
    weight = sharpening * strength * 255 / (4 * ONE)
    return summed(soft, sharpening, pull_at_edges, weight, 127.5 * (1 - sharpening) - weight * ZERO)


def _working_grid(view: View, widest_blur: float) -> View:
    """Return the grid for a mask that will be blurred: the view, and a margin for the blur."""
    cell = 1 / view.pixels_per_unit
    cell_width, cell_height = max(cell, FINEST_CELL), view.cloth_height / view.rows
    return view.regridded(cell_width, max(cell_height, FINEST_CELL), margin=3.5 * widest_blur)


def _blurred(mask: Mask, grid: View, view: View, blur: float) -> Mask:
    """Blur a mask and resample it to `view`. `blur` is a standard deviation in cloth units."""
    return resampled(blurred(mask, blur * grid.pixels_per_unit), grid, view, smooth=True)
