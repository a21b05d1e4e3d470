"""A motif, built-in or imported, and the bytes that it is stored as."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import msgspec
import numpy as np
from isal import isal_zlib

from patterns.errors import InputError
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.modules import Role
from patterns.setting import LINE_WEIGHTS, SCALES, Setting
from patterns.system.language import Bilingual, _

STEPS_PER_UNIT = 64
"""Stored coordinates are whole steps: 0.014 mm on a 90 cm cloth."""

KNIFE = 2.35
"""The width of the wax knife's usual line."""

SILHOUETTE_MARGIN = 4
"""How far a built-in figure's silhouette stands off its wax."""

# A session from a stranger may hold anything. These bound the work that a motif can ask for.
MAX_UNPACKED_BYTES = 16_000_000
MAX_REACH = 1000
MIN_SIZE = 1
MAX_VERTICES = 60_000
MAX_OUTLINE_PER_SIZE = 1000
MAX_SILHOUETTE_PER_SIZE = 80
MIN_PITCH = 6
MAX_DETAIL_PER_PITCH = 200
MAX_SPRIGS = 32
MAX_SPRIG_REACH = 110
MAX_SPRIG_DETAIL = 4000
MAX_BUDS = 32
MAX_GAP = 40

_DAMAGE: tuple[Any, ...] = isal_zlib.error, msgspec.MsgspecError, UnicodeDecodeError, InputError


class Bud(NamedTuple):
    """A point on a stem from which another sprig may spring."""

    x: float
    y: float
    heading: float
    """In degrees."""
    turns_left: bool


@dataclass(frozen=True, eq=False)
class Sprig:
    """A piece of filler. It starts at the origin, heads along x and turns left."""

    inked: tuple[tuple[Ink, Shape], ...]
    buds: tuple[Bud, ...] = ()


@dataclass(frozen=True, eq=False)
class Ground:
    """What fills the room between the figures."""

    growing: tuple[Sprig, ...] = ()
    """These spring from the figures and from each other's buds. The first that fits is used."""
    scattered: tuple[Sprig, ...] = ()
    """These are centred on the origin, and lie loose in the room that is left."""
    gap: float = 4
    """The least room round a growing sprig."""
    spacing: float = 10
    """The least room round a scattered one."""
    pale_field: bool = False
    """Whether the field itself is pale, up to the figures' silhouettes."""

    @property
    def emblem(self) -> Shape:
        """One shape that stands for the ground."""
        _ink, shape = (*self.growing, *self.scattered)[0].inked[0]
        return shape


@dataclass(frozen=True, eq=False)
class Form:
    """One way to show a figure, or a part of a plant."""

    shape: Shape
    silhouette: Shape
    wash: Shape | None = None
    """What is dyed pale under the wax, in a washed variant."""
    accents: Shape | None = None
    """All of the shape that is dyed dark on white, if the wash can draw the rest."""

    @property
    def on_white(self) -> Shape:
        return self.accents or self.shape

    def mapped(self, move: Callable[[Shape], Shape]) -> "Form":
        """Returns the form with each of its shapes moved or bent alike."""
        wash, accents = (each and move(each) for each in (self.wash, self.accents))
        return Form(move(self.shape), move(self.silhouette), wash, accents)


@dataclass(frozen=True, eq=False)
class Motif:
    """The artwork and names of what can stand in a module.

    Motifs compare by identity, so that what is made from one can be cached.
    """

    key: str
    """`bird-2` for a built-in motif, `own-` and a hash of its shape for an imported one."""
    role: Role
    name: Bilingual
    note: Bilingual
    """What the motif is said to mean."""
    shape: Shape
    """The wax, before any hand wobble. A frieze cell is cut straight at x = 0 and x = pitch."""
    silhouette: Shape
    """The room that a figure takes up: its wax and a margin. Filler springs from its edge."""
    pitch: float = 0
    """The distance from one frieze cell to the next."""
    corner: Shape | None = None
    """What stands where two runs of a frieze meet: centred, with +x and +y outward."""
    ground: Ground | None = None
    wash: Shape | None = None
    """What is dyed pale under `shape`, in a washed variant."""

    # A built-in figure has those of these forms that suit it. Own drawings, and the motifs in
    # sessions of format 1, have none.
    single: Form | None = None
    """One creature out of a pair or a scene, in the same envelope."""
    great: Form | None = None
    """`single`, or else the whole, with finer lines and more ornament, for 1.6 to 3.4 times."""
    curled: Form | None = None
    """One creature, curled inside a disc of radius 120 about the origin."""
    great_curled: Form | None = None
    """`curled` in the manner of `great`. Only a second edition has it."""
    young: Form | None = None
    """A plump, simple creature about 160 long, for small prints. Only a second edition has it."""
    playing: Form | None = None
    """`young` in a livelier pose."""
    attribute: Form | None = None
    """What a creature is shown with, such as the dragon's pearl. It points up from (0, 0)."""
    head: Form | None = None
    """A flower or fruit with no stem, about 110 across. Like the rest, it grows up from (0, 0)."""
    profile: Form | None = None
    """`head` from the side, which takes turns with it on a bough. Few flowers have one."""
    bud: Form | None = None
    """About 55 long."""
    leaf: Form | None = None
    """About 90 long, leaning left."""
    leaflet: Form | None = None
    """A simpler leaf, about 55 long."""

    setting: Setting | None = None
    """An own drawing's. One from a file of format 1 has none: it is shown as traced, with beads."""

    @cached_property
    def whole(self) -> Form:
        return Form(self.shape, self.silhouette, self.wash)

    @property
    def forms(self) -> dict[str, Form]:
        """The motif's forms other than the whole, by name."""
        found = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: form for name, form in found.items() if isinstance(form, Form)}


def encode_motif(motif: Motif) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(motif, enc_hook=_pack_shape), level=9)


_in_use: WeakValueDictionary[bytes, Motif] = WeakValueDictionary()
"""Motifs compare by identity, so one that has left the cache must not be made a second time."""


@lru_cache(maxsize=256)
def decode_motif(packed: bytes, *, checked: bool = True) -> Motif:
    """Return the motif that `packed` stores. Raises InputError if it is damaged.

    Equal bytes give the same object, so a reopened session finds its motifs already painted.
    Only the shipped artwork goes without being `checked`, since the tests have done that.
    """
    if known := _in_use.get(packed):
        return known
    try:
        unpacked = isal_zlib.decompressobj().decompress(packed, MAX_UNPACKED_BYTES)
        unpack = _unpack_checked_shape if checked else _unpack_shape
        motif = msgspec.msgpack.decode(unpacked, type=Motif, dec_hook=unpack)
        if checked:
            _check_motif(motif)
    except _DAMAGE as error:
        raise InputError(_("A stored motif is damaged: {error}").format(error=error)) from error
    return _in_use.setdefault(packed, motif)


def _pack_shape(shape: Shape) -> tuple[tuple[int, ...], bytes]:
    # Steps from one vertex to the next are small numbers, which compress well.
    steps = np.diff(np.rint(shape.points * STEPS_PER_UNIT), axis=0, prepend=0)
    return shape.lengths, steps.astype("<i4").tobytes()


def _unpack_shape(_kind: type, stored: Any) -> Shape:
    lengths, packed = msgspec.convert(stored, tuple[tuple[int, ...], bytes])
    if not lengths or min(lengths) < 3 or 8 * sum(lengths) != len(packed):
        raise InputError("its rings do not match its points")
    # Single precision holds every whole step within reach exactly.
    steps = (np.frombuffer(packed, "<i4").astype(np.float32) / STEPS_PER_UNIT).view(np.complex64)
    return Shape(steps.cumsum().view(np.float32).reshape(-1, 2), lengths)


def _unpack_checked_shape(kind: type, stored: Any) -> Shape:
    shape = _unpack_shape(kind, stored)
    if max(map(abs, shape.bounds)) > MAX_REACH or shape.size < MIN_SIZE:
        raise InputError("a shape is too large or too small")
    is_too_long = shape.outline_length > MAX_OUTLINE_PER_SIZE * shape.size
    if len(shape.points) > MAX_VERTICES or is_too_long:
        raise InputError("a shape has too much detail")
    return shape


def _check_motif(motif: Motif) -> None:
    if (motif.role is Role.FILLER) != (motif.ground is not None):
        raise InputError("filler, and nothing else, has a ground")
    if motif.role in (Role.FIGURE, Role.ROUNDEL):
        _check_form(motif.whole)
    for form in motif.forms.values():
        _check_form(form)
    if motif.role is Role.FRIEZE:
        if not MIN_PITCH <= motif.pitch <= MAX_REACH:
            raise InputError(f"a frieze's pitch is from {MIN_PITCH} to {MAX_REACH} units")
        if (
            max(map(_detail, (motif.shape, motif.wash or motif.shape)))
            > MAX_DETAIL_PER_PITCH * motif.pitch
        ):
            raise InputError("a frieze cell has too much detail")
    if (setting := motif.setting) and not (
        SCALES[0] <= setting.scale <= SCALES[1]
        and LINE_WEIGHTS[0] <= setting.line_weight <= LINE_WEIGHTS[1]
    ):
        raise InputError("its scale or line weight is out of range")
    if ground := motif.ground:
        if not 1 <= len(ground.growing) + len(ground.scattered) <= MAX_SPRIGS:
            raise InputError(f"a ground has from 1 to {MAX_SPRIGS} sprigs")
        if not (2 <= ground.gap <= MAX_GAP and 2 <= ground.spacing <= MAX_GAP):
            raise InputError(f"a ground's gaps are from 2 to {MAX_GAP} units")
        for sprig in ground.growing + ground.scattered:
            _check_sprig(sprig)


def _check_form(form: Form) -> None:
    size = form.shape.size
    if np.abs(np.subtract(form.silhouette.bounds, form.shape.bounds)).max() > size:
        raise InputError("its silhouette lies far from its wax")
    if form.silhouette.outline_length > MAX_SILHOUETTE_PER_SIZE * size:
        raise InputError("its silhouette has too much detail")


def _check_sprig(sprig: Sprig) -> None:
    shapes = [shape for _ink, shape in sprig.inked]
    if not 1 <= len(shapes) <= len(Ink) or len(sprig.buds) > MAX_BUDS:
        raise InputError("a sprig has no shape, or too many shapes or buds")
    if sum(map(_detail, shapes)) > MAX_SPRIG_DETAIL:
        raise InputError("a sprig has too much detail")
    reaches = [edge for shape in shapes for edge in shape.bounds]
    reaches += [distance for bud in sprig.buds for distance in (bud.x, bud.y)]
    in_reach = all(abs(reach) <= MAX_SPRIG_REACH for reach in reaches)
    if not in_reach or not all(abs(bud.heading) <= 360 for bud in sprig.buds):
        raise InputError("a sprig is too large")


def _detail(shape: Shape) -> float:
    """About how many vertices a shape has once its long edges are split to take the wobble."""
    return len(shape.points) + shape.outline_length / 4
