"""Pointing at a motif or at the style, and marking, locking or replacing it."""

from app.gui.state.desk import Desk, Page, Spot
from app.gui.state.drawn import drawn_option, parts_with_a_place
from app.gui.state.options import STYLE
from app.session import ANIMALS, Never
from patterns.genes import GENES
from patterns.library import module_of


def point_onward(desk: Desk, step: int) -> None:
    """Point at the next gene, or the one before, of those that the cloth shows."""
    count = len(GENES if desk.page is Page.EDIT else desk.session.kit.sizes)
    genes = [gene for gene in (*parts_with_a_place(desk.piece), *STYLE) if gene < count]
    at = genes.index(desk.pinned) + step if desk.pinned in genes else min(step, 0)
    desk.pin(genes[at % len(genes)])


def markable(desk: Desk) -> Spot | None:
    """Return the spot, unless its gene is one that no round of this session varies."""
    return desk.spot if desk.spot and desk.spot.gene < len(desk.session.kit.sizes) else None


def is_marked(desk: Desk, *, liked: bool) -> bool:
    spot = markable(desk)
    return spot is not None and desk.session.marks.get((spot.gene, spot.option)) == liked


def is_locked(desk: Desk) -> bool:
    spot = markable(desk)
    return spot is not None and desk.session.locks.get(spot.gene) == spot.option


def is_never(desk: Desk) -> bool:
    spot = markable(desk)
    return spot is not None and _never_at(desk, spot) in desk.session.exclusions


def _never_at(desk: Desk, spot: Spot) -> Never:
    """Return a Never on the motif that is seen there, or on the option if no gene offers that."""
    piece, kit = desk.piece_of(spot.subject), desk.session.kit
    own = Never(GENES[spot.gene].name, kit.choices[spot.gene][spot.option])
    seen = drawn_option(piece.design, spot.gene, piece.layout).key
    home = module_of(seen)
    is_recast = seen != own.key and home is not None and seen in kit.by_name[home.name]
    return Never(home.name, seen) if home and is_recast else own


def toggle_never(desk: Desk) -> None:
    if spot := markable(desk):
        never, excluded = _never_at(desk, spot), not is_never(desk)
        desk.change(lambda session: session.exclude(never, excluded))


def toggle_never_animals(desk: Desk) -> None:
    desk.change(lambda session: session.never_animals(ANIMALS not in session.exclusions))


def toggle_mark(desk: Desk, *, liked: bool) -> None:
    if spot := markable(desk):
        mark = None if is_marked(desk, liked=liked) else liked
        desk.change(lambda session: session.mark(spot.gene, spot.option, mark))


def toggle_lock(desk: Desk) -> None:
    if spot := markable(desk):
        option = None if is_locked(desk) else spot.option
        desk.change(lambda session: session.lock(spot.gene, option))


def more_like_this(desk: Desk) -> None:
    desk.ask(around=desk.subject.genome)
