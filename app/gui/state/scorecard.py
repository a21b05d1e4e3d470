"""The scores and predictions of the designs on screen, as the cards show them."""

from app.gui.state.subject import Subject
from app.session import Session
from patterns.layouts import layout_named
from patterns.piece import Piece
from surrogate.history import Genome, Interval, Rating


class Scorecard:
    """Reads one session, and keeps what is slow to work out until its ratings change."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._intervals: tuple[object, dict[Rating, Interval]] = None, {}
        self._latest: tuple[object, dict[Genome, Rating]] = None, {}

    @property
    def missing(self) -> list[int]:
        """The positions that still need a score. A review needs none."""
        shown, scores = self.session.current, self.session.scores
        positions = () if shown.predictions else range(len(shown.genomes))
        return [position for position in positions if position not in scores]

    @property
    def starred_best(self) -> list[int]:
        """The positions whose stars make a whole round, in which the person has scored nothing.

        A star that a design has from an earlier round does not do so by itself.
        """
        session = self.session
        if session.scores or not session.favourites:
            return []
        shown, layout = session.current.genomes, layout_named(session.layout)
        pieces = (Piece(session.design(genome), layout) for genome in shown)
        starred = [at for at, piece in enumerate(pieces) if session.is_starred(piece)]
        earlier = {genome for one in session.history.rounds[:-1] for genome in one.genomes}
        return starred if any(shown[at] not in earlier for at in starred) else []

    def rating(self, subject: Subject) -> Rating | None:
        """Return its rating in this round or, if it is not in this round, its latest."""
        if subject.position is not None:
            return self.session.scores.get(subject.position)
        if self._latest[0] is not (ratings := self.session.history.ratings):
            self._latest = ratings, {each.genome: each for each in self.session.ratings}
        return self._latest[1].get(subject.genome)

    def prediction(self, subject: Subject) -> Interval | None:
        predictions = self.session.current.predictions
        if predictions is None or subject.position is None:
            return None
        return predictions[subject.position]

    def interval(self, subject: Subject) -> Interval | None:
        """Return the interval fitness that the method makes of its score. A tick has none."""
        rating, session = self.rating(subject), self.session
        if rating is None or rating.confirmed or session.why_stopped:
            return None
        history = session.history
        if self._intervals[0] is not history.ratings:
            intervals = zip(history.ratings, session.method.intervals(history), strict=True)
            self._intervals = history.ratings, dict(intervals)
        return self._intervals[1].get(rating)

    def original(self, position: int) -> int:
        """Return where this design first is in a review, whose copies share one score."""
        shown = self.session.current
        return shown.genomes.index(shown.genomes[position]) if shown.predictions else position
