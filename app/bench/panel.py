"""Simulated clients of the session that the window starts: the whole library, in every style.

Each is a brief, fitted to a model-labelled panel's scores of real pictures, and is as noisy as
people were found to be. A session's prior never comes from its rater's own panel.
"""

from collections.abc import Iterable
from functools import cache, cached_property
from string import ascii_lowercase

import numpy as np

from app.likeness import whole_library
from app.likeness.appearance import appearance
from app.likeness.measured import as_scores, tastes
from app.likeness.traits import Traits
from app.session import Session
from patterns.layouts import LAYOUTS
from surrogate.ga import Population
from surrogate.history import TOP_SCORE, Genome
from surrogate.neural.network import Floats
from surrogate.space import Space

EVERY_PANEL = "panels"
"""Goes through all the briefs, a panel after another."""
PANEL_KINDS = (
    EVERY_PANEL,
    *(f"panel-{ascii_lowercase[n - 1]}" for n in np.unique(tastes().panels)),
)
PANELS_NAMED = f"{EVERY_PANEL} (or one of them, {PANEL_KINDS[1]} to {PANEL_KINDS[-1]})"

RATING_NOISE = 8
"""In points: about half the sd of a brief's scores. Two studies of people found 0.42 and 0.72."""
PICK_NOISE = 2.5
"""An assumption: side by side, with one thing changing, people judge better."""
PICK_COST = 4
"""In ratings: about 15 s, against 3-5 s."""
CLICKS = 2
CLIMBS = 8


class PanelRater:
    def __init__(self, kind: str, seed: int, stranger: bool = False) -> None:
        """Take the brief that the seed gives or, for a `stranger`, another of the same panel's."""
        known = tastes()
        panels = np.unique(known.panels).tolist()
        turn, at = (
            divmod(seed, len(panels))
            if kind == EVERY_PANEL
            else (seed, PANEL_KINDS.index(kind) - 1)
        )
        self.panel: int = panels[at]
        briefs = np.flatnonzero(known.panels == self.panel)
        step = 1 + seed % (len(briefs) - 1) if stranger else 0
        self._brief = briefs[(turn + step) % len(briefs)]
        worths = np.append(known.worths[self._brief], 0)
        self._worths = worths[[known.places.get(name, -1) for name in _traits().names]]
        # A stream for each, so that the scores are those of the rater who does not pick.
        self._scoring, self._picking = (np.random.default_rng([seed, each]) for each in (9, 8))

    def worths(self, session: Session, genomes: Iterable[Genome]) -> Floats:
        """Return how well each design meets the brief: 50 is the right direction, 100 a sale."""
        return self._met(_in_library(session, genomes))

    def utilities(self, session: Session, genomes: Iterable[Genome]) -> Floats:
        """Return those worths as 1 for the best design that climbing finds, and 0 on average."""
        usual, top = self._range
        return np.asarray((self.worths(session, genomes) - usual) / (top - usual))

    def scores(self, session: Session) -> dict[int, float]:
        felt = self._felt(session, session.current.genomes, RATING_NOISE, self._scoring)
        return dict(enumerate(felt.clip(0, TOP_SCORE).tolist()))

    def clicks(self, session: Session) -> list[int]:
        """Return the positions of the round's two best."""
        felt = self._felt(session, session.current.genomes, RATING_NOISE, self._scoring)
        return [int(position) for position in np.argsort(-felt)[:CLICKS]]

    def pick(self, session: Session, options: tuple[Genome, ...]) -> Genome:
        index = int(self._felt(session, options, PICK_NOISE, self._picking).argmax())
        session.pick(options, index)
        return options[index]

    def _felt(
        self, session: Session, genomes: tuple[Genome, ...], noise: float, rng: np.random.Generator
    ) -> Floats:
        return np.asarray(self.worths(session, genomes) + noise * rng.normal(size=len(genomes)))

    def _met(self, designs: Population) -> Floats:
        known, worths = tastes(), _traits().traits(designs) @ self._worths
        return as_scores(known.levels[self._brief] + known.spreads[self._brief] * worths)

    @cached_property
    def _range(self) -> tuple[float, float]:
        space = Space(whole_library().sizes)
        designs = space.sample(1000, np.random.default_rng(0))
        met, top = self._met(designs), 0.0
        for design in designs[np.argsort(-met)[:CLIMBS]]:
            height = -1.0
            while (near := self._met(swaps := space.swaps(design))).max() > height + 1e-3:
                design, height = swaps[near.argmax()], float(near.max())
            top = max(top, height)
        return float(met.mean()), top


@cache
def _traits() -> Traits:
    return Traits(appearance(whole_library(), LAYOUTS["square"]))


def _in_library(session: Session, genomes: Iterable[Genome]) -> Population:
    return np.array([whole_library().genome(session.kit.keys(genome)) for genome in genomes])
