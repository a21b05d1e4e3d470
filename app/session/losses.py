"""Compares two sessions, to say what would be lost if one took the place of the other."""

from collections import Counter
from collections.abc import Iterable, Mapping

from app.session import stored
from app.session.session import Session
from patterns.system.language import _, ngettext
from surrogate.history import Genome


def losses(old: Session, new: Session) -> list[str]:
    """Name each kind of work that `old` holds and `new` lacks, in words for the person."""
    had, has = _holdings(old), _holdings(new)
    lost = {kind: count for kind in had if (count := (had[kind] - has[kind]).total())}
    return [_words(kind, count) for kind, count in lost.items()]


def count_ratings(session: Session) -> int:
    """Return how many ratings a session holds, on all of its branches."""
    return sum(len(visit.ratings) for visit in session.visits)


def _holdings(session: Session) -> dict[str, Counter[object]]:
    """Return a session's work by kind, in terms that do not depend on its kit."""

    def keys(genome: Genome) -> tuple[str, ...]:
        return session.design(genome).keys

    options, visits = session.kit.choices, session.visits
    ratings = (rating for visit in visits for rating in visit.ratings)
    held: Mapping[str, Iterable[object]] = {
        "ratings": [(keys(r.genome), r.score, r.round, r.position) for r in ratings],
        "choice": [stored.Piece.of(session.piece)] if session.holds_piece and session.piece else [],
        "collection": [stored.Collection.of(session.collection)] if session.collection else [],
        "favourites": map(stored.Piece.of, session.starred),
        "edits": map(stored.Piece.of, session.versions()),
        "picks": [keys(pick.winner) for pick in session.history.picks],
        "marks": [(gene, options[gene][at], liked) for (gene, at), liked in session.marks.items()],
        "nevers": session.exclusions,
        "locks": [(gene, options[gene][at]) for gene, at in session.locks.items()],
        "rounds": [tuple(map(keys, visit.round.genomes)) for visit in visits],
        "title": [session.title] if session.title else [],
        "colours": [session.own_palette] if session.own_palette else [],
        "look": [(session.layout, session.finish.palette, session.finish.crackle)],
    }
    return {kind: Counter(map(repr, things)) for kind, things in held.items()}


def _words(kind: str, count: int) -> str:
    return {
        "ratings": ngettext("{count} rating", "{count} ratings", count),
        "choice": _("the chosen design"),
        "collection": _("the collection"),
        "favourites": ngettext("{count} favourite", "{count} favourites", count),
        "edits": ngettext("{count} refined design", "{count} refined designs", count),
        "picks": ngettext("{count} pick", "{count} picks", count),
        "marks": ngettext("{count} mark", "{count} marks", count),
        "nevers": ngettext("{count} Never mark", "{count} Never marks", count),
        "locks": ngettext("{count} lock", "{count} locks", count),
        "rounds": ngettext("{count} round", "{count} rounds", count),
        "title": _("the session's name"),
        "colours": _("its own dye colours"),
        "look": _("its shape and dye"),
    }[kind].format(count=count)
