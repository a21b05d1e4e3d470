"""Which round and phase this is, and what to do next, in words."""

from math import sqrt

from app.gui.state.desk import Desk, Notice
from app.session import Session
from patterns.system.language import _, ngettext, prose
from surrogate.history import TOP_SCORE
from surrogate.space import Space


def heading(session: Session) -> str:
    return _("Round {number}").format(number=session.round_number)


def phase(session: Session) -> str:
    if session.current.predictions:
        return _("Checking Laran’s suggestions")
    history, needed = session.history, session.settings.get("rated_rounds")
    step = history.rated_rounds + (not session.visit.ratings)
    if needed and step <= needed:
        return _("Learning your taste: {step} of {steps} rounds").format(step=step, steps=needed)
    return _("Rating by hand")


def advice(desk: Desk) -> str:
    session = desk.session
    if session.why_stopped:
        return session.why_stopped
    if desk.scorecard.starred_best:
        return _("The next round will be more like the starred ones, and less like the others.")
    if session.current.predictions:
        text = _(
            "A hatched band is Laran’s guess at your score. Tick it if your score lies in it, or"
            " give your own, or just star the best. Flag a design to choose it."
        )
        if sum(bool(shown.predictions) for shown in session.history.rounds) > 1:
            text += "\n\n" + _("When the rounds look alike, Edit settles the details.")
        return text
    if desk.scorecard.missing:
        return _(
            "Star the best one to three, or score each cloth on its bar, and Laran will draw more"
            " like the ones that you love."
        )
    if session.surrogate_ready:
        return _("Laran has learned from your scores, and can now search for you.")
    return _("All rated. Go on to the next round.")


def hint(session: Session) -> Notice:
    """Return the first tips. Someone who only stars is told nothing of scores."""
    scoring = _(
        "Keys 1 to 9 give the outlined cloth 10 to 90. The bracket is the range that Laran takes a"
        " score to mean."
    )
    looking = _(
        "Press Space to enlarge a cloth, click a motif to like or change it, and flag a cloth"
        " whenever you are happy with it. All is saved as you go."
    )
    has_scored = any(rating.is_score for rating in session.history.ratings)
    return Notice(f"{scoring}\n\n{looking}" if has_scored else looking, ("got_it",))


def unsaved(desk: Desk) -> Notice | None:
    return Notice(_("This session is not being saved."), ("save_as",)) if desk.unsaved else None


def scarcity(session: Session) -> str:
    """Return a sentence if there are too few designs to fill a round."""
    count = Space.of(session.history).count
    if count >= session.settings["population"]:
        return ""
    if session.locks:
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
    if session.saving:
        return _("Saving…")
    if best := desk.scorecard.starred_best:
        return _("{count} starred").format(count=len(best))
    different = {
        desk.scorecard.original(position) for position in range(len(session.current.genomes))
    }
    rated, shown = len(different & session.scores.keys()), len(different)
    if not rated:
        return ""  # Stars are enough, and a count would ask for nine scores.
    if session.current.predictions:
        return _("{rated} of {shown} reviewed").format(rated=rated, shown=shown)
    return _("{rated} of {shown} rated").format(rated=rated, shown=shown)


def next_step(session: Session) -> str:
    if session.surrogate_ready and not session.current.predictions:
        return _("Let Laran search")
    return _("Next round")


def review_outcome(session: Session) -> str:
    """Say how the surrogate did in the round before this one, if that was a review."""
    rounds, shown = session.history.rounds, session.current
    if len(rounds) < 2 or not rounds[-2].predictions:
        return ""
    reviews = [rating for rating in session.history.ratings if rating.round == len(rounds) - 2]
    agreed = sum(rating.confirmed for rating in reviews)
    if shown.error is None and not agreed:
        return _("You scored nothing last round, so Laran could not check its guesses.")
    message = ngettext(
        "Last round you agreed with {count} guess.",
        "Last round you agreed with {count} guesses.",
        agreed,
    )
    sentences = [message.format(count=agreed)] if agreed else []
    if shown.error is not None:
        points = round(sqrt(shown.error) * TOP_SCORE)
        message = ngettext(
            "Where you gave your own score, Laran’s guesses were off by {points} point.",
            "Where you gave your own score, Laran’s guesses were off by {points} points.",
            points,
        )
        sentences.append(message.format(points=points))
    if shown.retrained:
        sentences.append(_("So it has learned afresh."))
    return prose(*sentences)
