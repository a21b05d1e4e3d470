"""Which round and phase this is, and what to do next, in words."""

from math import prod, sqrt

from app.gui.state.desk import Desk, Notice
from app.session import Session
from patterns.language import _, ngettext
from surrogate.history import TOP_SCORE


def heading(session: Session) -> str:
    return _("Round {number}").format(number=session.round_number)


def phase(session: Session) -> str:
    if session.current.predictions:
        return _("Checking Laran’s suggestions")
    history, needed = session.history, session.settings.get("rated_rounds")
    step = history.rated_rounds + (not session.visit.ratings)
    if needed and step <= needed:
        return _("Rating by hand, {step} of {steps}").format(step=step, steps=needed)
    return _("Rating by hand")


def advice(desk: Desk) -> str:
    session = desk.session
    if session.why_stopped:
        return session.why_stopped
    if desk.polish.active:
        return _("Each answer teaches Laran too. Stop whenever you like.")
    if session.current.predictions:
        return _(
            "A hatched band is Laran’s guess at your score. Tick it if your score lies in it, or"
            " give your own. Flag a design to choose it."
        )
    if desk.missing:
        return _("Score each cloth from 0 to 100: click its bar, or press a number key.")
    if session.surrogate_ready:
        return _("Laran has learned from your scores, and can now search for you.")
    return _("All rated. Go on to the next round.")


def hint() -> Notice:
    text = _(
        "Press Space to look closer. Click a motif to like, dislike or lock it."
        " Everything is saved as you go."
    )
    return Notice(text, ("got_it",))


def scarcity(session: Session) -> str:
    """Says so when there are too few designs to fill a round."""
    locks = session.locks
    count = prod(size for gene, size in enumerate(session.kit.sizes) if gene not in locks)
    if count >= session.settings["population"]:
        return ""
    if locks:
        message = ngettext(
            "Your locks leave only {count} possible design.",
            "Your locks leave only {count} possible designs.",
            count,
        )
    else:
        message = ngettext(
            "These motifs make only {count} design.",
            "These motifs make only {count} designs.",
            count,
        )
    return message.format(count=count)


def tally(desk: Desk) -> str:
    session = desk.session
    different = {desk.original(position) for position in range(len(session.current.genomes))}
    rated, shown = len(different & session.scores.keys()), len(different)
    if session.current.predictions:
        return _("{rated} of {shown} reviewed").format(rated=rated, shown=shown)
    return _("{rated} of {shown} rated").format(rated=rated, shown=shown)


def next_step(session: Session) -> str:
    if session.surrogate_ready and not session.current.predictions:
        return _("Let Laran search")
    return _("Next round")


def review_outcome(session: Session) -> str:
    """How the surrogate did in the round before this one, if that was a review."""
    rounds, shown = session.history.rounds, session.current
    if len(rounds) < 2 or not rounds[-2].predictions:
        return ""
    if shown.error is None:
        return _("You scored nothing last round, so Laran could not check its guesses.")
    points = round(sqrt(shown.error) * TOP_SCORE)
    if shown.retrained:
        message = ngettext(
            "Last round its guesses were off by {points} point, so Laran has learned afresh.",
            "Last round its guesses were off by {points} points, so Laran has learned afresh.",
            points,
        )
    else:
        message = ngettext(
            "Last round Laran’s guesses were off by {points} point.",
            "Last round Laran’s guesses were off by {points} points.",
            points,
        )
    return message.format(points=points)
