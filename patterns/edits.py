"""What a person changed on a cloth by hand. These are not genes: the search never sees them.

`patterns.editing` makes them, and `patterns.compose.edited` draws them.
"""

import hashlib
import re
from dataclasses import astuple, dataclass, field, fields
from enum import StrEnum

from patterns.errors import InputError
from patterns.modules import Role
from patterns.motif import Motif
from patterns.system.language import _

Point = tuple[float, float]
"""Shares of the cloth's width and height, from its top left."""

SCALES = 0.1, 6.0
SIZES = 0.005, 4.0
BORDERS = 0.4, 2.0
ZOOMS = 0.6, 2.5
MOST_CHANGES, MOST_ADDITIONS = 1000, 100
LONGEST_WORDING = 1000
_ID = re.compile(r"[a-z]{1,12}(-\d{1,5}){1,2}(\+\d{1,5})?")


class Kind(StrEnum):
    FIGURE = "figure"
    """A creature or a posy, composed or added."""
    SUN = "sun"
    PLANT = "plant"
    """One flower head, bud, leaf or stem of a plant."""
    LETTERING = "lettering"
    """Waxed like a figure. It stands once, and is never mirrored."""
    LOGO = "logo"
    """Dye on a pale ground of its own silhouette. It stands once, and is never mirrored."""

    @property
    def stands_once(self) -> bool:
        return self in (Kind.LETTERING, Kind.LOGO)


@dataclass(frozen=True)
class Change:
    """How one copy of a composed figure or sun differs. Raises InputError for a bad value."""

    id: str
    """Such as `bird-0-1`. A duplicate's is that of its original, with `+` and a number."""
    sort: str
    """Such as `bird`, `sun` or `flower leaf`."""
    home: Point
    """Where the composition put it. By these two it is found again on a cloth of another shape."""
    centre: Point | None = None
    """None leaves it where it was."""
    scale: float = 1
    turn: float = 0
    """In degrees, anticlockwise."""
    mirrored: bool = False
    """Left to right, before it is turned."""
    removed: bool = False
    shared: bool = False
    """Whether all of its copies were resized or removed alike, as they then are in any shape."""
    makes_room: bool = False
    """Whether the figures that it touches step aside. If not, it cuts a margin from them."""
    made_on: str = ""
    """The layout that it was made on. On any other it keeps only what it has room for."""

    def __post_init__(self) -> None:
        _check_id(self.id)
        check_range(_("A figure's place"), self.home, -50, 50)
        check_range(_("A figure's place"), self.centre or (), -50, 50)
        check_range(_("A figure's scale"), (self.scale,), *SCALES)
        check_range(_("A turn"), (self.turn,), -360, 360)

    @property
    def original(self) -> str:
        """The id of the composed figure that it changes or duplicates."""
        return self.id.partition("+")[0]

    @property
    def is_duplicate(self) -> bool:
        return "+" in self.id

    @property
    def is_idle(self) -> bool:
        """Whether the cloth would be the same without it."""
        if self.is_duplicate:
            return self.removed
        return not (self.centre or self.turn or self.mirrored or self.removed) and self.scale == 1


@dataclass(frozen=True)
class Wording:
    """What lettering was made from, so that it can be retyped. Only its outline is drawn."""

    text: str
    font: str = ""
    form: str = ""

    def __post_init__(self) -> None:
        if max(map(len, astuple(self))) > LONGEST_WORDING:
            raise InputError(_("That text is too long. Shorten it."))


@dataclass(frozen=True)
class Addition:
    """A figure, lettering or logo that was put on a cloth. Raises InputError for a bad value."""

    id: str
    motif: Motif
    """Its outline. A session keeps this, as it keeps own drawings."""
    kind: Kind
    centre: Point
    size: float
    """Its longer side at a scale of 1, as a share of the cloth's shorter side."""
    scale: float = 1
    turn: float = 0
    mirrored: bool = False
    wording: Wording | None = None
    placed_on: str = ""
    """For words and logos, the layout that this place was chosen on. On others it may yield."""
    makes_room: bool = False
    """As for a `Change`. Over ornament, words or a logo then get a cartouche."""

    def __post_init__(self) -> None:
        _check_id(self.id)
        check_range(_("A figure's place"), self.centre, 0, 1)
        check_range(_("A figure's scale"), (self.scale,), *SCALES)
        check_range(_("A figure's size"), (self.size, self.size * self.scale), *SIZES)
        check_range(_("A turn"), (self.turn,), -360, 360)
        drawable = self.motif.role in (Role.FIGURE, Role.ROUNDEL) and self.motif.shape.lengths
        if not drawable or self.kind in (Kind.SUN, Kind.PLANT):
            raise InputError(_("Only a figure can be added, and not a band or a ground."))
        if self.mirrored and self.kind.stands_once:
            raise InputError(_("Words and logos are never mirrored."))


@dataclass(frozen=True)
class Crop:
    """How a close crop is slid and zoomed. Raises InputError for a bad value."""

    slide: Point = (0, 0)
    """How far the picture moves right and down, in shares of the cloth."""
    zoom: float = 1

    def __post_init__(self) -> None:
        check_range(_("A crop's slide"), self.slide, -5, 5)
        check_range(_("A crop's zoom"), (self.zoom,), *ZOOMS)


@dataclass(frozen=True)
class Edits:
    """All that was changed on one piece. It is false if nothing was."""

    changes: tuple[Change, ...] = ()
    """A later one stands in front of an earlier one."""
    additions: tuple[Addition, ...] = ()
    """These stand in front of the composed figures, and words and logos in front of all."""
    border: float = 1
    """The border's width, as a multiple of the composed one."""
    crop: Crop = field(default_factory=Crop)
    sparse: bool = False
    """Whether the filler is thinned to a few sprays."""

    def __post_init__(self) -> None:
        check_range(_("The border's width"), (self.border,), *BORDERS)
        check_ids([each.id for each in self.changes], [each.id for each in self.additions])

    def __bool__(self) -> bool:
        return self != UNEDITED

    @property
    def digest(self) -> str:
        """A hash that is the same for the same edits, on any machine."""
        added = [
            [each.motif.key, *(getattr(each, f.name) for f in fields(each) if f.name != "motif")]
            for each in self.additions
        ]
        text = repr([self.changes, added, self.border, self.crop] + [True] * self.sparse)
        # 1 and 1.0 are the same edit.
        return hashlib.sha256(re.sub(r"\.0\b", "", text).encode()).hexdigest()


def check_range(what: str, values: tuple[float, ...], least: float, most: float) -> None:
    """Raise InputError unless every value is a number from `least` to `most`."""
    for value in values:
        if not (isinstance(value, int | float) and least <= value <= most):
            message = _("{what} is from {least} to {most}, and cannot be {value}.")
            shown = f"{value:.4g}" if isinstance(value, float) else repr(value)[:20]
            limits = {"least": f"{least:.3g}", "most": f"{most:.4g}"}
            raise InputError(message.format(what=what, value=shown, **limits))


def check_ids(changed: list[str], added: list[str]) -> None:
    """Raise InputError if a cloth has too many edits, or two of one figure."""
    if len(changed) > MOST_CHANGES or len(added) > MOST_ADDITIONS:
        message = _("A cloth holds up to {changes} changed figures and {additions} added ones.")
        raise InputError(message.format(changes=MOST_CHANGES, additions=MOST_ADDITIONS))
    if len({*changed, *added}) < len(changed) + len(added):
        raise InputError("two edits of one figure")


def _check_id(id: str) -> None:
    if not _ID.fullmatch(id):
        raise InputError("an edit of an unknown figure")


UNEDITED = Edits()
