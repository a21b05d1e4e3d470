"""Simulated raters of the session that the window starts: the whole library, in every style.

Their tastes are fitted to a model-labelled panel's scores of real pictures, and they are as noisy
as people were found to be. A session's prior never comes from its rater's own panel.
"""

from collections.abc import Iterable

import numpy as np

from app.likeness import PANELS, library
from app.session import Session
from patterns.genes import GENES
from surrogate.history import Genome
from surrogate.neural.network import Floats

EVERY_PANEL = "panels"
"""Goes through all the tastes, ten seeds to a panel."""
PANEL_KINDS = (EVERY_PANEL, *(f"panel-{letter}" for letter in PANELS))
PANELS_NAMED = f"{EVERY_PANEL} (or one of them, {PANEL_KINDS[1]} to {PANEL_KINDS[-1]})"

# Both in sds of the taste over random designs.
RATING_NOISE = 0.5
"""Two public studies of people measured 0.42 and 0.72."""
PICK_NOISE = 0.15
"""An assumption: side by side, with one thing changing, people judge better."""
PICK_COST = 4
"""In ratings: about 15 s, against 3-5 s."""


class PanelRater:
    def __init__(self, kind: str, seed: int, stranger: bool = False) -> None:
        """Take the taste that the seed gives or, for a `stranger`, another of the same panel's."""
        names = library().tastes
        letter = names[seed % len(names)][0] if kind == EVERY_PANEL else kind[-1]
        tastes = library().worths_to(letter)
        step = 1 + seed // len(tastes) % (len(tastes) - 1) if stranger else 0
        worths = tastes[(seed + step) % len(tastes)]
        self.other_panels = PANELS.replace(letter, "")
        self._worths = dict(zip(library().places, worths, strict=True))
        self._top = sum(worths[own].max() for own in library().by_gene.values())
        # A stream for each, so that the scores are those of the rater who does not pick.
        self._scoring, self._picking = (np.random.default_rng([seed, each]) for each in (9, 8))

    def utilities(self, session: Session, genomes: Iterable[Genome]) -> Floats:
        """Return each design's utility. An option that the panel never saw adds nothing."""
        names = [gene.name for gene in GENES]
        designs = (zip(names, session.kit.keys(each), strict=False) for each in genomes)
        totals = [sum(self._worths.get(option, 0.0) for option in design) for design in designs]
        return np.asarray(np.array(totals) / self._top)

    def scores(self, session: Session) -> dict[int, float]:
        felt = self._felt(session, session.current.genomes, RATING_NOISE, self._scoring)
        return dict(enumerate((40 + 14 * felt).clip(0, 100).tolist()))

    def pick(self, session: Session, options: tuple[Genome, ...]) -> Genome:
        index = int(self._felt(session, options, PICK_NOISE, self._picking).argmax())
        session.pick(options, index)
        return options[index]

    def _felt(
        self, session: Session, genomes: tuple[Genome, ...], noise: float, rng: np.random.Generator
    ) -> Floats:
        worths = self._top * self.utilities(session, genomes)
        return np.asarray(worths + noise * rng.normal(size=len(genomes)))
