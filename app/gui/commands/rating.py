"""Giving scores, and moving on to the next round."""

from functools import partial

from app.gui.state.desk import Desk, Page, Subject
from patterns.system.language import _, ngettext
from surrogate.history import TOP_SCORE

NUDGE = 5


def give(
    desk: Desk, subject: Subject, score: float, *, unsure: bool | None = None, move_on: bool = False
) -> None:
    """Score a design. It keeps its “not sure” flag, unless `unsure` says otherwise."""
    genome, position = subject.genome, subject.position
    doubted = desk.unsure(subject) if unsure is None else unsure
    onward = partial(following, desk) if move_on else None
    desk.doubt(subject, False)
    if position is None:
        desk.change(lambda session: session.rate(genome, score, doubted), onward)
    else:
        desk.change(lambda session: session.tell({position: score}, doubted), onward)


def give_and_move_on(desk: Desk, score: float) -> None:
    if desk.subject_in_view and not desk.busy:
        desk.try_on(None)
        give(desk, desk.subject, score, move_on=True)


def following(desk: Desk) -> Subject:
    """Return the next design that is no copy of an earlier one.

    From the last, or after an early Next, to one that needs a score.
    """
    position = desk.subject.position
    if position is None or desk.page is Page.COMPARE:
        return desk.subject
    later = () if desk.flagging_missing else range(position + 1, len(desk.session.current.genomes))
    onward = [
        *(at for at in later if desk.scorecard.original(at) == at),
        *desk.scorecard.missing,
        position,
    ]
    return desk.subject_at(onward[0])


def is_confirmed(desk: Desk, subject: Subject) -> bool:
    rating = desk.scorecard.rating(subject)
    return rating is not None and rating.confirmed and subject.position is not None


def toggle_confirmed(desk: Desk) -> None:
    position = desk.subject.position
    if is_confirmed(desk, desk.subject):
        clear_score(desk)
    elif position is not None:
        desk.change(lambda session: session.confirm(position), partial(following, desk))


def toggle_unsure(desk: Desk) -> None:
    if (rating := desk.scorecard.rating(desk.subject)) and rating.preferred is None:
        give(desk, desk.subject, rating.score, unsure=not rating.unsure)
    else:
        desk.doubt(desk.subject, not desk.unsure(desk.subject))


def give_top_score(desk: Desk) -> None:
    give_and_move_on(desk, TOP_SCORE)


def raise_score(desk: Desk) -> None:
    _nudge(desk, NUDGE)


def lower_score(desk: Desk) -> None:
    _nudge(desk, -NUDGE)


def clear_score(desk: Desk) -> None:
    if (position := desk.subject.position) is not None:
        desk.change(lambda session: session.clear(position))


def next_round(desk: Desk, *, by_hand: bool = False) -> None:
    """Ask for the next round or, if designs are unrated, say which."""
    if best := desk.scorecard.starred_best:
        desk.change(lambda session: session.prefer(best))
    missing = desk.scorecard.missing
    if not missing:
        desk.ask(by_hand=by_hand)
        return
    desk.flag_missing()
    numbers = _(", ").join(str(position + 1) for position in missing)
    message = ngettext(
        "Design {numbers} is not rated yet.", "Designs {numbers} are not rated yet.", len(missing)
    )
    offers = ("worse_by_hand", "skip_by_hand") if by_hand else ("worse", "skip")
    desk.notify(message.format(numbers=numbers), *(offers if desk.session.scores else ()))


def something_different(desk: Desk) -> None:
    """Ask for a round of other kinds of cloth. This one need not be rated."""
    if best := desk.scorecard.starred_best:
        desk.change(lambda session: session.prefer(best))
    desk.ask(by_hand=True, different=True)


def count_as_worse(desk: Desk, *, by_hand: bool = False) -> None:
    """Go on, with the unscored designs below the scored ones, and any that are starred above."""
    missing, session = desk.scorecard.missing, desk.session
    best = [at for at in missing if session.is_starred(desk.piece_of(desk.subject_at(at)))]
    desk.change(lambda session: session.prefer(best))
    next_round(desk, by_hand=by_hand)


def _nudge(desk: Desk, step: int) -> None:
    rating = desk.scorecard.rating(desk.subject)
    start = (
        rating.score
        if rating
        else sum(desk.scorecard.prediction(desk.subject) or (0, TOP_SCORE)) / 2
    )
    give(desk, desk.subject, min(max(round(start) + step, 0), TOP_SCORE))
