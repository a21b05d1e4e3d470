"""Giving scores, and moving on to the next round."""

from typing import TYPE_CHECKING

from app.gui.state.desk import Desk, Page, Subject
from patterns.language import _, ngettext
from surrogate.history import TOP_SCORE

if TYPE_CHECKING:
    from app.gui.window import MainWindow

NUDGE = 5


def give(desk: Desk, subject: Subject, score: float, *, unsure: bool | None = None) -> None:
    """The design keeps its “not sure” flag, unless `unsure` says otherwise."""
    genome, position = subject
    doubted = desk.unsure(subject) if unsure is None else unsure
    desk.doubted.discard(subject)
    if position is None:
        desk.change(lambda session: session.rate(genome, score, doubted))
    else:
        desk.change(lambda session: session.tell({position: score}, doubted))


def give_and_move_on(desk: Desk, score: float) -> None:
    if desk.subject_in_view and not desk.busy:
        give(desk, desk.subject, score)
        move_on(desk)


def move_on(desk: Desk) -> None:
    """To the next design. From the last, or after an early Next, to one that needs a score."""
    position = desk.subject.position
    if position is not None and desk.page is not Page.COMPARE:
        following = (
            () if desk.flagging_missing else range(position + 1, len(desk.session.current.genomes))
        )
        onward = [*following, *desk.missing, position]
        desk.select(desk.subject_at(onward[0]))


def is_confirmed(desk: Desk, subject: Subject) -> bool:
    rating = desk.rating(subject)
    return rating is not None and rating.confirmed and subject.position is not None


def toggle_confirmed(window: "MainWindow") -> None:
    desk, position = window.desk, window.desk.subject.position
    if is_confirmed(desk, desk.subject):
        clear_score(window)
    elif position is not None:
        desk.change(lambda session: session.confirm(position))
        move_on(desk)


def toggle_unsure(window: "MainWindow") -> None:
    desk = window.desk
    if rating := desk.rating(desk.subject):
        give(desk, desk.subject, rating.score, unsure=not rating.unsure)
    else:
        desk.doubted ^= {desk.subject}


def give_top_score(window: "MainWindow") -> None:
    give_and_move_on(window.desk, TOP_SCORE)


def raise_score(window: "MainWindow") -> None:
    _nudge(window.desk, NUDGE)


def lower_score(window: "MainWindow") -> None:
    _nudge(window.desk, -NUDGE)


def clear_score(window: "MainWindow") -> None:
    if (position := window.desk.subject.position) is not None:
        window.desk.change(lambda session: session.clear(position))


def next_round(window: "MainWindow", *, by_hand: bool = False) -> None:
    """Unless designs are unrated, in which case say which."""
    desk, missing = window.desk, window.desk.missing
    if not missing:
        desk.ask(by_hand=by_hand)
        return
    desk.flagging_missing = True
    desk.turn_to(Page.GRID, desk.subject_at(missing[0]))
    window.stage.take_focus()
    numbers = _(", ").join(str(position + 1) for position in missing)
    message = ngettext(
        "Design {numbers} is not rated yet.", "Designs {numbers} are not rated yet.", len(missing)
    )
    offers = ["skip_by_hand" if by_hand else "skip"] if desk.session.scores else []
    desk.notify(message.format(numbers=numbers), *offers)


def _nudge(desk: Desk, step: int) -> None:
    rating = desk.rating(desk.subject)
    start = rating.score if rating else sum(desk.prediction(desk.subject) or (0, TOP_SCORE)) / 2
    give(desk, desk.subject, min(max(round(start) + step, 0), TOP_SCORE))
