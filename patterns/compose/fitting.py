"""Makes a person's own drawing into a motif for any module: a figure, a frieze cell or a ground.

The drawing keeps its proportions and is never mirrored. Its lines are made as bold as the
knife at whatever size it is shown.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import floor, log, tau

import numpy as np

from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.library import built_in_index
from patterns.modules import CREATURES, FLOWER, Module, Role
from patterns.motif import KNIFE, SILHOUETTE_MARGIN, Form, Ground, Motif, Sprig
from patterns.setting import Setting

_MOST_IN_AN_ENVELOPE = 5
_SINGLENESS = 0.45
"""Copies are used only if they cover more than one would, by their number to this power."""
_BETWEEN_COPIES = 0.04
"""The gap between copies, as a share of the drawing's longer side."""
_AIR = 0.96
"""A figure takes this share of the largest size that would fit."""
_MOST_IN_A_FRAME = 1.06
"""The scale at which a drawing reaches its frame or its rails."""
_RAYS = 120
_CLEAR_OF_RAILS = 4
_LONGEST_CELL = 125
_STAMP_SIZES = (44, 33, 24, 17)
"""The sizes of a ground's stamps, as the side of a square with the area of their bounds."""
_LONGEST_STAMP = 2.2
_LARGEST_STAMP, _SMALLEST_STAMP = 62, 13
_FINEST_STEP = 0.45
_MOST_STAMP_VERTICES = 1500
_BOLDEST = 2.3
"""The widest line, in knives: that of a bare outline, beside figures that are half wax."""
_SPARED = 0.55
"""The least gap that widened lines leave between them, in knives."""
_SCALE_STEP = 1.12
"""Sizes this near to each other share their lines."""
_BOLDER_WHEN_GREAT = 0.5
"""A figure that is enlarged has bolder lines, by its scale to this power."""


@lru_cache(maxsize=128)
def suited(motif: Motif, module: Module) -> Motif:
    """Returns a motif made to fit a module, which is the motif itself if it was drawn for it."""
    if is_drawn_for(motif, module):
        return motif
    plain = _normalised(motif, module)
    match module.role:
        case Role.FIGURE:
            fitted = _in_envelope(plain, Shape.from_rings([module.envelope]))
            # A flower stays on its stem.
            rooted = complex(fitted.shape.middle.real, fitted.shape.bounds[1])
            return _scaled(fitted, chosen_scale(motif), rooted if module is FLOWER else None)
        case Role.ROUNDEL:
            return _as_roundel(plain, Shape.from_rings([module.envelope]))
        case Role.FRIEZE:
            return _as_cell(plain, module.height)
        case Role.FILLER:
            return _as_ground(plain)


@lru_cache(maxsize=128)
def lone_figure(motif: Motif, module: Module) -> Form:
    """Returns one copy of a drawing, about as large as the module's own figures."""
    plain = _normalised(motif, module)
    return _scaled(plain, 0.95 * Shape.from_rings([module.envelope]).size).whole


@lru_cache(maxsize=16)
def as_printed(motif: Motif, module: Module) -> Shape:
    """Returns one copy of an own drawing, with its lines as bold as at its usual size there."""
    if module.role is Role.FIGURE or module.role is Role.ROUNDEL:
        size = Shape.from_rings([module.envelope]).size
    else:
        size = module.height if module.role is Role.FRIEZE else _STAMP_SIZES[0]
    return knifed(motif.shape, motif, size * chosen_scale(motif) / motif.shape.size)


def chosen_scale(motif: Motif) -> float:
    """Returns the scale that the person chose for an own drawing, or else 1."""
    return motif.setting.scale if motif.setting else 1


def knifed(shape: Shape, motif: Motif, scale: float = 1) -> Shape:
    """Returns part of an own drawing, with no line finer than the knife when shown at `scale`."""
    if motif.setting is None:
        return shape
    shown = _SCALE_STEP ** floor(log(scale, _SCALE_STEP) + 1e-6)
    knife = KNIFE * max(shown, 1) ** _BOLDER_WHEN_GREAT / shown
    return _no_finer_than(shape, knife, motif.setting)


@lru_cache(maxsize=256)
def _no_finer_than(shape: Shape, knife: float, setting: Setting) -> Shape:
    from patterns.geometry.weighting import (  # Only own drawings need OpenCV.
        telling_width,
        weighted,
    )

    finest = setting.line_weight * min(max(telling_width(shape), knife), _BOLDEST * knife)
    return weighted(shape, finest, spared=_SPARED * knife if setting.spares_gaps else 0)


def _normalised(motif: Motif, module: Module) -> Motif:
    """Returns the motif centred, and one unit long."""
    # Only figures and roundels have a silhouette of their own.
    outlined = motif.role in (Role.FIGURE, Role.ROUNDEL)
    shape, silhouette = (
        each.with_vertices((each.vertices - motif.shape.middle) / motif.shape.size)
        for each in (motif.shape, motif.silhouette if outlined else Shape.box(*motif.shape.bounds))
    )
    return Motif(
        motif.key, module.role, motif.name, motif.note, shape, silhouette, setting=motif.setting
    )


def _scaled(motif: Motif, scale: float, about: complex | None = None) -> Motif:
    if scale == 1:
        return motif
    about = motif.shape.middle if about is None else about
    wax, silhouette = (
        each.with_vertices((each.vertices - about) * scale + about)
        for each in (motif.shape, motif.silhouette)
    )
    return replace(motif, shape=wax, silhouette=_standing_off(silhouette, wax))


@lru_cache(maxsize=256)
def is_drawn_for(motif: Motif, module: Module) -> bool:
    """Whether it is one of the module's built-in motifs.

    A file may give anything a built-in key, so the motif must also be of the right size.
    """
    # The bird and the fish have the same room, and under a cast either may play the other.
    alike = [each for each in CREATURES if each.envelope == module.envelope] or [module]
    is_named = any(built_in_index(each, motif.key) is not None for each in alike)
    if motif.role is not module.role or not is_named:
        return False
    if module.role is Role.FILLER:
        return True
    room = (
        Shape.from_rings([module.envelope])
        if module.envelope
        else Shape.box(0, 0, motif.pitch, module.height)
    )
    overhangs = np.subtract(motif.shape.bounds, room.bounds) * (-1, -1, 1, 1)
    return bool(overhangs.max() <= 1)


def _in_envelope(motif: Motif, envelope: Shape) -> Motif:
    """Returns the motif as large as fits: alone, or in a row or column if that fills more."""
    _merit, group, scale, offset = max(
        (
            (scale**2 * len(group) ** (1 - _SINGLENESS), group, scale, offset)
            for group in _groups(motif.silhouette)
            for scale, offset in [_largest_fit(_gathered(motif.shape, group), envelope)]
        ),
        key=lambda choice: choice[0],
    )
    wax, silhouette = (
        each.with_vertices(each.vertices * scale + offset)
        for each in (_gathered(motif.shape, group), _gathered(motif.silhouette, group))
    )
    return replace(motif, shape=wax, silhouette=_standing_off(silhouette, wax))


def _standing_off(silhouette: Shape, wax: Shape) -> Shape:
    """Returns a silhouette that shrank with its drawing, widened to a built-in one's margin."""
    missing = max(0, SILHOUETTE_MARGIN - (silhouette.bounds[2] - wax.bounds[2]))
    grown = silhouette.vertices + min(missing, SILHOUETTE_MARGIN) * silhouette.normals
    return silhouette.with_vertices(grown)


def _groups(silhouette: Shape) -> Iterator[list[Transform]]:
    """Yields the places of every row and column of copies that is worth trying."""
    width, height = (np.ptp(silhouette.points, axis=0) + _BETWEEN_COPIES).tolist()
    for count in range(1, _MOST_IN_AN_ENVELOPE + 1):
        steps = np.arange(count) - (count - 1) / 2
        yield [Transform.to(step * width) for step in steps]
        if count > 1:
            # Every other one swims the other way, as twin fish do.
            turned = enumerate(steps[::-1])
            yield [Transform.to(step * height * 1j, 180 * (row % 2)) for row, step in turned]


def _gathered(shape: Shape, group: Sequence[Transform]) -> Shape:
    return Shape.joined([Placement(shape, place).on_cloth for place in group])


def _largest_fit(shape: Shape, envelope: Shape) -> tuple[float, complex]:
    """Returns the scale and the origin that fit a shape in. Exact for a star-shaped envelope."""
    points = _outermost(shape.subdivided(0.02).vertices)
    left, bottom, right, top = envelope.bounds
    shares = np.linspace(-0.15, 0.15, 7)
    away = (shares * (right - left) + 1j * shares[:, None] * (top - bottom)).ravel()
    offsets = np.asarray(complex(left + right, bottom + top) / 2 + away, complex)
    scales = _reach(offsets, points, envelope).min(axis=1)
    # Standing off centre must earn its keep.
    best = np.argmax(scales * (1 - 0.6 * np.abs(away.real) / (right - left)))
    return float(_AIR * scales[best]), complex(offsets[best])


def _outermost(points: Complexes) -> Complexes:
    """Returns the point furthest from the origin in each direction."""
    points = points[np.argsort(-np.abs(points), kind="stable")]
    return points[np.unique(np.rint(np.angle(points) / tau * _RAYS), return_index=True)[1]]


def _reach(starts: Complexes, steps: Complexes, outline: Shape) -> Numbers:
    """Returns (starts, steps): how many of each step fit inside the outline from each start."""
    corners, edges, rays = outline.vertices - starts[:, None, None], outline.edges, steps[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = (rays.conj() * edges).imag
        taken = (corners.conj() * edges).imag / slant
        along_edge = (corners.conj() * rays).imag / slant
    meets = (taken > 0) & (np.abs(along_edge - 0.5) <= 0.5001)
    return np.asarray(np.where(meets, taken, np.inf).min(axis=2))


def _as_roundel(motif: Motif, envelope: Shape) -> Motif:
    """Returns the motif fitted clear of its frame, and in a round one perhaps ringed with beads."""
    radii = np.abs(envelope.subdivided(5).vertices)
    is_round = radii.min() >= 0.9 * radii.max()
    has_beads = is_round and (motif.setting is None or motif.setting.beads)
    share = 0.89 if has_beads else 0.98 if is_round else 0.88
    fitted = _in_envelope(motif, envelope.with_vertices(share * envelope.vertices))
    fitted = _scaled(fitted, min(chosen_scale(motif), _MOST_IN_A_FRAME), 0)
    if not has_beads:
        return fitted
    centres = 0.95 * radii.max() * np.exp(1j * tau * np.arange(56) / 56)
    dots = [Shape.disc(2.6, centre) for centre in centres]
    return replace(fitted, shape=Shape.joined([fitted.shape, *dots]))


def _as_cell(motif: Motif, height: float) -> Motif:
    """Returns the motif as a frieze cell: upright on the band, with dots between the copies."""
    wide, tall = np.ptp(motif.shape.points, axis=0).tolist()
    longest = min(_LONGEST_CELL, 3.5 * height)
    scale = 1 / max(tall / (height - 2 * _CLEAR_OF_RAILS), wide / longest)
    scale *= min(chosen_scale(motif), _MOST_IN_A_FRAME)
    pitch = scale * wide + 15
    cell = _shrunk(motif, scale)
    cell = cell.with_vertices(cell.vertices + complex(pitch, height) / 2)
    rows = 1 + 2 * int(height // 40)
    levels = height / 2 + 11 * (np.arange(rows) - rows // 2)
    # Half of each dot lies at either end of the cell, so that a run's two ends match.
    half_dot = 2.3 * np.exp(1j * np.linspace(-tau / 4, tau / 4, 9))
    halves = [
        Shape.from_complex(end + 1j * level + side * half_dot, (len(half_dot),))
        for end, side in ((0, 1), (pitch, -1))
        for level in levels
    ]
    return replace(motif, shape=Shape.joined([cell, *halves]), pitch=pitch)


def _as_ground(motif: Motif) -> Motif:
    """Returns the motif as a ground: pale stamps that stay behind the figures, and white dots."""
    wide, tall = np.ptp(motif.shape.points, axis=0).tolist()
    typical = max((wide * tall) ** 0.5, 1 / _LONGEST_STAMP)
    sizes = (_LARGEST_STAMP, *_STAMP_SIZES, _SMALLEST_STAMP) if motif.setting else _STAMP_SIZES
    scale = chosen_scale(motif) / typical
    stamps = [Sprig(((Ink.PALE, _shrunk(motif, scale * size)),)) for size in sizes]
    dot = Sprig(((Ink.WAX, Shape.disc(2)),))
    return replace(motif, ground=Ground(scattered=(*stamps, dot), spacing=8))


def _shrunk(motif: Motif, scale: float) -> Shape:
    """Returns the drawing at a small size, without the detail that could not show there."""
    if motif.setting:
        return knifed(motif.shape.with_vertices(motif.shape.vertices * scale), motif)
    step = max(_FINEST_STEP / scale, motif.shape.outline_length / _MOST_STAMP_VERTICES)
    rings = []
    for ring in motif.shape.rings:
        travelled = np.cumsum(np.hypot(*(ring - np.roll(ring, 1, axis=0)).T))
        kept = ring[np.diff(travelled // step, prepend=0) > 0]
        if len(kept) >= 3:
            rings.append(kept * scale)
    return Shape.from_rings(rings or [ring * scale for ring in motif.shape.rings[:1]])
