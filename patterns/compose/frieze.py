"""Bands of whole frieze cells, straight or bent round a ring, and their rails.

A band's cells are welded into one shape. Placed one by one they would show a hairline at every
joint, in any program that smooths edges.
"""

from functools import lru_cache
from math import log, tau

import numpy as np

from patterns.compose.plan import RAIL, Ring, Run, Winding
from patterns.compose.wobble import LONGEST_EDGE, by_hand, wobble
from patterns.geometry.curves import Curve, distances, normals, strip
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.motif import SILHOUETTE_MARGIN, Motif

_BETWEEN_BANDS = 3.2
"""How far a band's region reaches past it: just over half of the way to the next band."""
_HAND = 0
"""The seed of the one wobble that all bands share, so that neighbouring rails stay parallel."""
_STEADINESS = 0.6
"""Bands are drawn with this share of a figure's wobble."""
_STEADY_ENDS = 40
"""Over this distance a run's wobble dies away, so that it meets a corner or its own start."""


def straight_band(motif: Motif, height: float, run: Run) -> list[Shape]:
    """Returns the cells and the rails of a straight band."""
    count = max(1, round(run.length / motif.pitch))
    cells = _welded(motif.shape, motif.pitch, count)
    vertices = cells.vertices + 1j * run.inner
    vertices.real = (_unevenly(vertices.real, count) - 0.5) * run.length
    cells = cells.with_vertices(vertices)
    reach = run.length / 2 + (run.overhang + RAIL / 2 if run.overhang else 0)
    levels = [run.inner, run.inner + height] if run.outer_rail else [run.inner]
    rails = Shape.joined([Shape.box(-reach, y - RAIL / 2, reach, y + RAIL / 2) for y in levels])
    shapes = [cells, rails.subdivided(LONGEST_EDGE)]
    if run.overhang and not run.outer_rail:
        # With no rail to run into, a line ends in a drop of wax.
        shapes.append(Shape.joined([Shape.disc(2.9, x + 1j * run.inner) for x in (-reach, reach)]))
    return shapes if run.ruled else [_steady_at_ends(shape, run.length) for shape in shapes]


def straight_region(height: float, run: Run) -> Shape:
    """Returns a run's outline, mitred where it owns the corners."""
    inner, outer = run.inner - _BETWEEN_BANDS, run.inner + height + _BETWEEN_BANDS
    half = run.length / 2
    short, long = (
        (half - _BETWEEN_BANDS, half + height + _BETWEEN_BANDS) if run.cornered else (half, half)
    )
    return Shape.from_rings([[(-short, inner), (short, inner), (long, outer), (-long, outer)]])


def corner_piece(motif: Motif, height: float) -> Shape:
    """Returns what goes where two runs meet: the frieze's own corner, or a rosette of dots."""
    if motif.corner is not None:
        return in_frame(motif.corner)
    petals = 0.25 * height * np.exp(1j * tau * (np.arange(6) / 6 + 1 / 8))
    dots = [Shape.disc(0.1 * height, centre) for centre in petals]
    return Shape.joined([Shape.disc(0.085 * height), *dots])


def in_frame(shape: Shape) -> Shape:
    """Returns a shape wobbled in step with the bands, so that it can be set among them."""
    return by_hand(shape, _HAND, _STEADINESS)


def bent_band(motif: Motif, height: float, ring: Ring) -> list[Shape]:
    """Returns the cells and the rails of a ring, before any wobble."""
    radii = [ring.inner, ring.outer] if ring.outer_rail else [ring.inner]
    rails = Shape.joined([Shape.annulus(at - ring.rail / 2, at + ring.rail / 2) for at in radii])
    count = _cells_in_ring(motif, height, ring)
    cells = _welded(motif.shape, motif.pitch, count)
    return [cells.with_vertices(_bent(cells.vertices, count, height, ring)), rails]


def bent_region(ring: Ring) -> Shape:
    return Shape.annulus(ring.inner - _BETWEEN_BANDS, ring.outer + _BETWEEN_BANDS)


def bent_silhouette(motif: Motif, height: float, ring: Ring) -> Shape:
    """Returns the outline of all that lies within a ring's outer edge, and a margin."""
    count = _cells_in_ring(motif, height, ring)
    skyline = _skyline(motif)
    shares = (np.arange(len(skyline) * count) / len(skyline)) / count
    vertices = _bent(shares + 1j * np.tile(skyline, count), count, height, ring)
    return Shape.from_complex(vertices, (len(vertices),))


def winding_band(motif: Motif, height: float, path: Curve) -> list[Shape]:
    """Returns the cells and the rails of a band along a path."""
    along = distances(path)
    cells = _welded(motif.shape, motif.pitch, max(1, round(along[-1] / motif.pitch)))
    steps, across = cells.vertices.real * along[-1], cells.vertices.imag - height / 2
    points = np.interp(steps, along, path) + across * np.interp(steps, along, normals(path))
    rails = [strip(path, y - RAIL / 2, y + RAIL / 2) for y in (-height / 2, height / 2)]
    return [in_frame(cells.with_vertices(points)), in_frame(Shape.joined(rails))]


def winding_region(height: float, path: Curve) -> Shape:
    return strip(path, -height / 2 - _BETWEEN_BANDS, height / 2 + _BETWEEN_BANDS)


def narrowing(motif: Motif, height: float, band: Ring | Run | Winding) -> float:
    """Returns the least share of their width that lines keep, once whole cells fill the band."""
    if isinstance(band, Ring):
        across = band.inner * log(band.outer / band.inner) / height
        return min(across, tau * band.inner / _cells_in_ring(motif, height, band) / motif.pitch)
    cells = (band.length if isinstance(band, Run) else distances(band.path)[-1]) / motif.pitch
    return float(min(1, cells / max(1, round(cells))))


def _welded(cell: Shape, pitch: float, count: int) -> Shape:
    """Returns `count` cells in a row as one shape, with x as a share of the row's length."""
    cell = _bendable(cell)
    across = cell.vertices.real / pitch
    # Stored coordinates are rounded, and the cut edges of neighbours must coincide exactly.
    across[across > 1 - 0.02 / pitch] = 1
    shares = (across.clip(0) + np.arange(count)[:, None]) / count
    return Shape.from_complex(shares + 1j * cell.vertices.imag, cell.lengths * count)


@lru_cache(maxsize=32)
def _bendable(cell: Shape) -> Shape:
    return cell.subdivided(LONGEST_EDGE)


def _unevenly(shares: Numbers, count: int) -> Numbers:
    """Shifts positions along a band, so that cells differ in width by up to a thirtieth."""
    turns = (tau * shares).astype(np.float32)
    swell = sum(np.sin(swells * turns) / swells for swells in (count // 5 + 1, count // 3 + 2))
    return np.asarray(shares + swell / (60 * tau))


def _steady_at_ends(shape: Shape, length: float) -> Shape:
    """Returns a run's shape with a wobble that dies away towards its ends."""
    vertices = shape.vertices
    freedom = ((length / 2 - np.abs(vertices.real)) / _STEADY_ENDS).clip(0, 1)
    return shape.with_vertices(vertices + freedom * _STEADINESS * wobble(vertices, _HAND))


def _cells_in_ring(motif: Motif, height: float, ring: Ring) -> int:
    """Returns how many cells go round a ring: a multiple of four, unless the ring is small."""
    unstretched = tau * height / (motif.pitch * log(ring.outer / ring.inner))
    multiple = 4 if unstretched > (7 if ring.in_field else 14) else 1
    return multiple * max(1, round(unstretched / multiple))


def _bent(row: Complexes, count: int, height: float, ring: Ring) -> Complexes:
    """Bends a row of cells clockwise round a ring. The map is conformal: circles stay round."""
    angles = tau * (1 / 8 + 0.5 / count - row.real)
    return np.asarray(
        ring.inner * (ring.outer / ring.inner) ** (row.imag / height) * np.exp(1j * angles)
    )


@lru_cache(maxsize=32)
def _skyline(motif: Motif) -> Numbers:
    """Returns the heights, at even steps across a cell, of a margin that bridges narrow gaps."""
    bridged = 5
    xs = np.linspace(0, motif.pitch, max(4, round(motif.pitch / 2)), endpoint=False)
    apart = np.abs((xs[:, None] - xs + motif.pitch / 2) % motif.pitch - motif.pitch / 2)

    def ball(radius: float) -> Numbers:
        return np.where(apart < radius, np.sqrt((radius**2 - apart**2).clip(0)), -np.inf)

    drawn = Shape.joined([motif.shape, motif.wash]) if motif.wash else motif.shape
    vertices = drawn.subdivided(1).vertices
    tops = np.zeros(len(xs))
    nearest = np.rint(vertices.real / motif.pitch * len(xs)).astype(np.intp) % len(xs)
    np.maximum.at(tops, nearest, vertices.imag)
    grown = (tops + ball(SILHOUETTE_MARGIN + bridged)).max(axis=1)
    return np.asarray((grown - ball(bridged)).min(axis=1))
