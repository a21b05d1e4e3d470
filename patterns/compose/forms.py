"""Chooses the form in which a motif is shown, and its size and angle in a room."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from patterns.compose.boldness import swollen
from patterns.compose.fitting import chosen_scale, is_drawn_for, lone_figure, suited
from patterns.compose.plan import PART_ROOMS, FitArea, PlantPart
from patterns.compose.room import BEARINGS, bearings
from patterns.compose.wobble import by_hand
from patterns.geometry.curves import degrees, strip, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.library import PLAIN, built_in_motif, geometric_key
from patterns.modules import CREATURES, FLOWER, Module
from patterns.motif import Form, Motif
from patterns.system.cache import Megabytes, cached_by_bytes

GREAT = 1.6
"""The scale from which a figure is shown in its great form, which has finer lines."""
_NOT_QUITE_GREAT = GREAT - 0.02
_GREAT_MARGIN = 3
"""How far a great form's silhouette stands off its wax."""
_AS_A_HEAD = Transform.to(scale=0.86)
"""Brings a whole flower down to the size of its head."""
_STALK = 22
_LEAFY = "flower-7"
"""The flower that lends its leaves to one that has none."""

Figure = tuple[Form, ...]
"""One creature, or the stems, leaves and flowers of a posy."""


class _Choice(NamedTuple):
    usual: Figure
    great: Figure = ()
    largest: float = np.inf
    bends: bool = False


def is_flower(motif: Motif, module: Module) -> bool:
    """Whether it is a built-in flower, in its own place or a creature's."""
    return module in (FLOWER, *CREATURES) and is_drawn_for(motif, FLOWER)


def may_mirror(motif: Motif, module: Module) -> bool:
    """Whether a motif may be mirrored. An own drawing may not, since it may hold writing."""
    return is_drawn_for(motif, module) or is_flower(motif, module)


def in_envelope(motif: Motif, module: Module) -> Figure:
    """Returns the figure that fills a module's envelope. A flower for a bird or fish is a posy."""
    if module is FLOWER or not is_flower(motif, module):
        return (suited(motif, module).whole,)
    if module.name == "butterfly":
        return (_moved(motif.whole, Transform.to(-100j, scale=1.28)),)
    return _posy(motif, plant_part(motif, "head"))


@lru_cache(maxsize=256)
def plant_part(motif: Motif, part: PlantPart) -> Form:
    """Returns a flower's head, bud or leaf, shrunk to the room that a plan leaves for it."""
    flower = motif if motif is PLAIN else suited(motif, FLOWER)
    if part == "profile" and not flower.profile:
        return plant_part(motif, "head")
    spare = flower.whole if part == "head" else getattr(built_in_motif(_LEAFY), part)
    form: Form = getattr(flower, part) or spare
    centres, radii = PART_ROOMS[part]
    points = form.shape.vertices[form.shape.points[:, 1] > _STALK]
    for scale in np.arange(1, 0.7, -0.04):
        if (np.abs(scale * points[:, None] - centres) - radii).min(axis=1).max() < 2.5:
            break
    return _moved(form, Transform.to(scale=float(scale)))


@cached_by_bytes(Megabytes.WOBBLED_FORMS, lambda form: form.shape.nbytes + form.silhouette.nbytes)
def by_hand_form(form: Form, key: str, variant: int = 0) -> Form:
    """Returns a form with a hand's wobble, seeded by its motif's key and the variant."""
    if key == geometric_key(key):
        return form  # Ruled lines that waver look like a mistake.
    seed = crc32(key.encode()) + variant
    return form.mapped(lambda shape: by_hand(shape, seed))


def fitted(motif: Motif, module: Module, area: FitArea, flip: bool) -> tuple[Figure, Transform]:
    """Returns the form of a motif that covers the most of an area, and its place there."""
    turns = round(area.sway / 360 * BEARINGS)
    sways = np.array(sorted(range(-turns, turns + 1), key=abs))
    best: list[tuple[float, Figure, Transform]] = []
    choices = _choices(motif, module)
    if area.pose in ("young", "playing") and motif.young:
        choices = (_Choice(((motif.playing if area.pose == "playing" else None) or motif.young,)),)
    elif area.pose:
        # A flower that is to be curled or straight is one bloom, and no posy.
        is_curled = area.pose == "curled" and not is_flower(motif, module)
        choices = (choices[-is_curled]._replace(largest=np.inf),)
    for choice in choices:
        bend = area.bend if choice.bends else 0
        middle, outline = _outline(_bent(choice.usual, bend))
        steps = Transform.to(0, area.angle, flip).turn(outline)
        extents = np.full(BEARINGS, 1e-3)
        np.maximum.at(extents, bearings(steps), np.abs(steps))
        swayed = extents[(np.arange(BEARINGS) - sways[:, None]) % BEARINGS]
        scales = (area.reach[:, None, :] / swayed).min(axis=2)
        largest = min(area.largest, choice.largest)
        # With room to spare it stands in the middle, and it leans only if that pays.
        merits = scales.clip(None, largest) + 0.05 * scales - 0.012 * np.abs(sways)
        merits -= 0.001 * np.abs(area.origins - area.origins[0])[:, None]
        origin, sway = np.unravel_index(np.nanargmax(merits), merits.shape)
        scale = min(largest, float(scales[origin, sway])) * chosen_scale(motif)
        angle = area.angle + float(sways[sway]) * 360 / BEARINGS
        if area.holds_great and choice.great and scale >= GREAT:
            turn = Transform.to(-middle).then(Transform.to(0, angle, flip))
            scale = _held(_bent(choice.great, bend), turn, area.reach[origin], scale)
        figure = choice.great if choice.great and scale >= GREAT else choice.usual
        place = Transform.to(complex(area.origins[origin]), angle, flip, scale)
        covered = scale**2 * (extents**2).sum()
        best.append((covered, _bent(figure, bend), Transform.to(-middle).then(place)))
    _covered, figure, place = max(best, key=lambda each: each[0])
    return figure, place


def _held(great: Figure, turn: Transform, reach: Numbers, scale: float) -> float:
    """Returns the scale at which a great figure's wax is within reach, or else the usual's most."""
    middle, outline = _outline(great)
    steps = turn.apply(middle + outline)
    far = (np.abs(steps) - _GREAT_MARGIN).clip(1e-3)
    most = float((reach[bearings(steps)] / far).min())
    return min(scale, most) if most >= GREAT else _NOT_QUITE_GREAT


@lru_cache(maxsize=256)
def _choices(motif: Motif, module: Module) -> tuple[_Choice, ...]:
    """Returns the figures that a motif offers for a fitted place, such as straight and curled."""
    if is_flower(motif, module):
        great = motif.great
        posy = _Choice(
            _posy(motif, plant_part(motif, "head")),
            _posy(motif, _moved(great, _AS_A_HEAD)) if great else (),
        )
        return _Choice((motif.whole,), (great,) if great else ()), posy._replace(bends=True)
    if not is_drawn_for(motif, module):
        return (_Choice((lone_figure(motif, module),)),)
    bends = module.name in ("bird", "fish")
    straight = _Choice(
        (motif.single or motif.whole,), (motif.great,) if motif.great else (), bends=bends
    )
    if motif.curled and motif.great_curled:
        return straight, _Choice((motif.curled,), (motif.great_curled,))
    return (straight, _Choice((motif.curled,), largest=GREAT)) if motif.curled else (straight,)


@lru_cache(maxsize=64)
def _posy(flower: Motif, head: Form) -> Figure:
    """Returns three flowers from one root, sized for a creature's envelope."""
    leaf = plant_part(flower, "leaf")
    stalk = through(-82j, -60j, -44j)
    arm = through(-78j, 22 - 62j, 58 - 50j, 88 - 33j, 103 - 12j)
    # What is smaller keeps the weight of its lines.
    bud = replace(head, shape=swollen(head.shape, 0.2))
    side = (
        _stem(arm),
        _moved(bud, Transform.to(arm[-1], degrees(arm[-1] - arm[-2]) - 86, scale=0.72)),
        _moved(leaf, Transform.to(20 - 65j, -103, flip=False, scale=0.8)),
    )
    middle = (_stem(stalk), _moved(head, Transform.to(stalk[-1], scale=1.05)))
    return (*middle, *side, *(_moved(form, Transform(a=-1)) for form in side))


def _stem(path: Complexes) -> Form:
    halves = np.linspace(2.8, 1.9, len(path))
    return Form(strip(path, -halves, halves), strip(path, -halves - 4, halves + 4))


@lru_cache(maxsize=256)
def _moved(form: Form, place: Transform) -> Form:
    return form.mapped(lambda shape: shape.with_vertices(place.apply(shape.vertices)))


@lru_cache(maxsize=256)
def _bent(figure: Figure, radius: float) -> Figure:
    """Returns a figure arched to a radius. The map is conformal, so eyes stay round."""
    if not radius:
        return figure

    def arched(shape: Shape) -> Shape:
        shape = shape.subdivided(6)
        return shape.with_vertices(1j * radius * (np.exp(-1j * shape.vertices / radius) - 1))

    return tuple(form.mapped(arched) for form in figure)


@cached_by_bytes(Megabytes.FIGURE_OUTLINES, lambda outline: outline[1].nbytes)
def _outline(figure: Figure) -> tuple[complex, Complexes]:
    """Returns a figure's middle, and the steps from there to its edge."""
    edge = Shape.joined([form.silhouette for form in figure]).subdivided(4)
    return edge.middle, edge.vertices - edge.middle
