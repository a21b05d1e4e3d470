"""Takes away what belongs to the paper: its colour, the light on it, and shadows."""

import numpy as np

from patterns.importing.pixels import (
    Mask,
    Plane,
    averaged,
    contrast,
    covered,
    difference,
    dilate,
    dilate_grey,
    erode,
    erode_grey,
    hull,
    opened,
    overview,
    parts,
    parts_touching,
    resized,
    rim,
    spread,
    typical_colour,
)

DEEPEST_SHADOW = 0.7
SOFT_SLOPE = 0.05
"""A shadow deepens by less than this from one pixel of the overview to the next."""


def departure(colours: Plane, sheet: Mask, ground: Plane | None) -> Plane:
    """How far each of red, green and blue lies from the bare ground, towards the ink.

    `ground` is its one colour, if that is known.
    """
    small, small_sheet = overview(colours), overview(sheet.astype(np.float32)) > 0.99
    if ground is None:
        ground = _plain_colour(small, small_sheet)
    if ground is not None:
        apart = np.asarray(colours - ground)
        np.abs(apart, out=apart)
        apart /= np.maximum(ground, 1 - ground).max()
        return apart
    is_light = _ink_is_light(small, small_sheet)[:, None, None]
    as_dark = np.where(is_light, 1 - small, small)
    paper = np.stack([_lightest_around(channel, small_sheet) for channel in as_dark])
    # Err towards less ink at the edge of a sharp shadow, which would otherwise leave a line.
    paper = erode_grey(paper, 5, 5)
    # Dark ink takes a share of whatever light there is, so it counts for more on dim paper.
    light = np.where(is_light, 0.8, paper).max(axis=0).clip(0.15)
    depth = resized(paper, colours.shape) - np.where(is_light, 1 - colours, colours)
    return np.asarray(depth / resized(light, colours.shape))


def indigo(colours: Plane, sheet: Mask) -> Plane | None:
    """The dye of a photographed cloth whose pattern fills the picture.

    With no margin to go by, the wax is the figure, however much of the cloth it covers.
    """
    colours, sheet = overview(colours), overview(sheet.astype(np.float32)) > 0.99
    tone = colours.mean(axis=0)
    dark = sheet & (tone < np.quantile(tone[sheet], [0.05, 0.95]).mean())
    if not 0.15 < dark[sheet].mean() < 0.7 or is_flat(colours, rim(sheet, 1)):
        return None
    dye, wax = typical_colour(colours, dark), typical_colour(colours, sheet & ~dark)
    red, green, blue = dye.ravel()
    is_indigo = blue > max(1.2 * red + 0.02, green) and blue < 0.55 and (wax - dye).min() > 0.2
    reached = np.ptp(hull(dark), axis=0) / np.ptp(hull(sheet), axis=0)
    is_dense = reached.min() > 0.92 and covered(hull(dark), sheet.shape)[sheet].mean() > 0.85
    return dye if is_indigo and is_dense else None


def _plain_colour(colours: Plane, sheet: Mask) -> Plane | None:
    """Of a ground that is even, on which ink may be both lighter and darker."""
    edge = rim(sheet, 1)
    colour = typical_colour(colours, edge)
    unlike = difference(colours, colour)
    is_even = max(np.quantile(unlike[edge], 0.95), np.median(unlike[sheet])) < 0.025
    return colour if is_even or is_flat(colours, edge) else None


def is_flat(colours: Plane, edge: Mask) -> bool:
    """Whether nearly all of `edge` is one colour exactly, as no camera would see it."""
    pixels = colours[:, edge][:, None]
    unlike = difference(pixels, np.median(pixels, axis=2, keepdims=True))
    return bool(np.quantile(unlike, 0.92) < 0.008)


def _lightest_around(tone: Plane, sheet: Mask) -> Plane:
    """The paper under dark ink: the least of the lightest tones in four quarters around a pixel.

    A figure of any size has paper on every side. Failing light or a table has none beyond it.
    """
    tone = averaged(tone, 3, 3)
    paper = np.where(sheet, tone, 0)
    quarters = []
    for flip in ((), (0,), (1,), (0, 1)):
        flipped = np.flip(paper, flip)
        quarters.append(np.flip(np.maximum.accumulate(np.maximum.accumulate(flipped), 1), flip))
    return np.where(sheet, np.min(quarters, axis=0), tone)


def _ink_is_light(colours: Plane, sheet: Mask) -> Mask:
    """For each of red, green and blue: red on green is lighter in one, and darker in another.

    The wrong guess leaves a ground with the figure's outline in it, and more ink.
    """
    colours, sheet = colours[:, ::2, ::2], sheet[::2, ::2]
    inner = erode(sheet, 1)

    def misfit(guess: Plane) -> float:
        ground = _lightest_around(guess, sheet)
        roughness = np.hypot(*np.gradient(np.pad(ground, 1, "edge")))[1:-1, 1:-1][
            inner
        ].sum() / sum(sheet.shape)
        return float(roughness + (ground - guess)[sheet].mean())

    as_light, as_dark = np.array([(misfit(1 - tone), misfit(tone)) for tone in colours]).T
    if as_light.sum() < 0.9 * as_dark.sum():
        return np.asarray(as_dark > 0.6 * as_light)
    return np.asarray(as_light < 0.6 * as_dark)


def without_shadows(depth: Plane, sheet: Mask, coloured: Mask, is_photo: bool) -> Plane:
    """Ink has a sharp edge. What deepens gradually from the bare paper is a shadow.

    What is `coloured` never is.
    """
    # Lines go before the picture is reduced, or fine hatching would blur into a grey patch.
    widest_line = max(max(depth.shape) // 120 * 2 + 1, 7)
    without_lines = opened(depth, widest_line, widest_line)
    broad = averaged(overview(without_lines), 2, 2)
    is_soft = contrast(broad, 3, 3) < 2 * SOFT_SLOPE * min(2 * broad.max(), 1)
    is_grey = overview(coloured.astype(np.float32)) < 0.5
    is_soft &= is_grey
    bare = broad < 0.06
    # A fill that fades out is soft along a short stretch of its edge only.
    patches, stats = parts(~bare)
    edges = (patches * dilate(bare, 1)).ravel()
    soft, whole = (np.bincount(edges, weights, len(stats)) for weights in (is_soft.ravel(), None))
    is_shadow = (soft > 0.25 * whole)[patches] | bare
    paper = parts_touching(is_soft & is_shadow & (broad < DEEPEST_SHADOW), bare)
    if is_photo:
        # A hand's shadow can be sharp, but it comes from outside and the ink is darker than it.
        could_be = broad < min(DEEPEST_SHADOW, float(np.quantile(depth[::2, ::2], 0.999)) - 0.12)
        entering = _entering(is_soft & could_be & ~bare, overview(sheet.astype(np.float32)) > 0.5)
        level = dilate_grey(broad * entering, 13, 13)
        paper |= entering | (broad < level + 0.03) & (level > 0) & is_grey
    if not paper.any():
        return depth
    shade = resized(spread(broad, paper), depth.shape)
    return np.asarray((depth - shade) / (1 - shade))


def _entering(mask: Mask, sheet: Mask) -> Mask:
    """The parts of `mask` that lie along a good stretch of the sheet's edge."""
    labels, stats = parts(mask)
    edge = rim(erode(sheet, 4), 1)
    is_long = np.bincount(labels[edge], minlength=len(stats)) > 0.02 * edge.sum()
    return np.asarray(is_long[labels] & mask)
