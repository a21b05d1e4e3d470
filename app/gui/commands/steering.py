"""Pointing at a motif or at the style, and liking, disliking, locking or replacing it."""

from collections.abc import Callable, Mapping

from app.gui.state.desk import Desk, Page, Spot
from app.gui.state.options import STYLE, Option
from patterns.creatures import shows_creature, without_creatures
from patterns.library import PLAIN, built_in_index, built_in_keys
from patterns.modules import CREATURES, FLOWER, MODULES, Module
from patterns.system.language import _


def point_onward(desk: Desk, step: int) -> None:
    first = 0 if step > 0 else -1
    desk.pin((first if desk.pinned is None else desk.pinned + step) % len(desk.session.kit.sizes))


def markable(desk: Desk) -> Spot | None:
    """Refine reaches the style even in the paper's space, where no later round could vary it."""
    return desk.spot if desk.spot and desk.spot.gene < len(desk.session.kit.sizes) else None


def is_marked(desk: Desk, *, liked: bool) -> bool:
    spot = markable(desk)
    return spot is not None and desk.session.marks.get((spot.gene, spot.option)) == liked


def is_locked(desk: Desk) -> bool:
    spot = markable(desk)
    return spot is not None and desk.session.locks.get(spot.gene) == spot.option


def toggle_mark(desk: Desk, *, liked: bool) -> None:
    if spot := markable(desk):
        mark = None if is_marked(desk, liked=liked) else liked
        desk.change(lambda session: session.mark(spot.gene, spot.option, mark))


def toggle_lock(desk: Desk) -> None:
    if spot := markable(desk):
        option = None if is_locked(desk) else spot.option
        desk.change(lambda session: session.lock(spot.gene, option))


def refine(desk: Desk) -> None:
    first = STYLE[0] if STYLE[0] < len(desk.session.kit.sizes) else 0
    subject, gene = desk.spot or (desk.subject, first)
    desk.turn_to(Page.CLOSE_UP, subject, pin=gene)


def more_like_this(desk: Desk) -> None:
    desk.ask(around=desk.subject.genome)


def polish(desk: Desk) -> None:
    """The design that is enlarged, else the chosen one, else the best."""
    desk.start_polish(desk.subject.genome if desk.page is Page.CLOSE_UP else desk.session.chosen)


def has_question(desk: Desk) -> bool:
    return not desk.busy and bool(desk.polish.question and desk.polish.question.options)


def flowers_only(desk: Desk) -> None:
    """Three different flowers take the places of the bird, the fish and the butterfly."""
    flowers, own = built_in_keys(FLOWER), desk.session.design(desk.subject.genome).keys
    first = built_in_index(FLOWER, own[MODULES.index(FLOWER)]) or 0
    keys = (flowers[(first + step) % len(flowers)] for step in range(len(CREATURES)))
    _swap_in(desk, dict(zip(CREATURES, keys, strict=True)))


def geometry_only(desk: Desk) -> None:
    _swap_in(desk, dict.fromkeys((FLOWER, *CREATURES), PLAIN.key))


def on_the_best(desk: Desk, swap: Callable[[Desk], None]) -> None:
    """Or on the design that is enlarged."""
    if desk.page is not Page.CLOSE_UP:
        desk.turn_to(Page.CLOSE_UP, desk.subject_of(desk.session.best or desk.subject.genome))
    swap(desk)


def _swap_in(desk: Desk, keys: Mapping[Module, str]) -> None:
    """Ornaments with animals in them give way too."""
    design = desk.session.design(desk.subject.genome)
    for gene, (module, old) in enumerate(zip(MODULES, design.keys, strict=False)):
        key = keys.get(module, without_creatures(module)[0] if shows_creature(old) else old)
        design = Option(gene, key, desk.session.motif(key)).placed_in(design)
    desk.bring_in(design, swapped=True)
    if desk.session.history.excluded:
        desk.notify(_("Go on rating: later rounds will have no animals, until you put one back."))
