"""What the model assumes of a person before it has met them.

`python -m benchmarks.priors` measures each special case by leaving it out.
"""

from dataclasses import dataclass, field

from surrogate.taste.spacing import SpacingRules


@dataclass(frozen=True)
class Priors:
    # A usual person's variances. Only their ratios matter: the evidence finds the common factor.
    additive: float = 0.88
    """Of what options add by themselves: most of a taste."""
    interaction: float = 0.12
    """Of what they add in combination."""
    round_offset: float = 0.03
    """Of what the scores of one round share, such as a mood."""
    noise: float = 0.22
    """Of a steady rating: people repeat themselves to an sd of 0.4-0.7 of their taste's."""
    level: float = 10.0
    """Of a person's average score, which is as good as unknown."""
    dividing_line: float = 3.0
    """Of the line between a round's clicks and the rest, which is as good as unknown too."""
    scale: float = 0.6
    """The common factor, before any rating."""
    score_sd: float = 20.0
    """In points: the spread of the scores of a person who uses the whole scale."""

    # What a taste is expected to follow, in variances of the whole taste.
    greys_per_sd: float = 140.0
    """Cloths that differ by this many grey levels differ by about an sd in how well they look."""
    tastes_shares: tuple[float, float] = (1.3, 0.2)
    """Of what other tastes show: which options go together, and only how much each gene matters."""
    kinship: float = 0.5
    """Of the one other taste that a person's is most like. Only the search's draws assume it."""
    kindred_gain_sd: float = 0.4
    """How far they may feel that taste more or less strongly."""
    unseen_variances: tuple[float, float] = (0.014, 0.006)
    """Of any option's worth, however little it shows: a person can look closer. They do so more
    where cloths differ only in motifs (the first) than where they differ in style."""
    further_share: float = 0.5
    """Of that, for a further trait such as a pair of options."""

    # An inherited taste.
    carried: tuple[float, ...] = (0.98, 0.6, 0.0)
    """Its correlation with today's: the same taste, a related one, or a new one."""
    carried_penalty: float = 4.0
    """In log evidence, against each but the first: the person did ask to keep their taste."""
    gain_sd: float = 0.3
    """How far the same taste may be scored more or less strongly than it was."""
    lowest_level: float = -12.0
    """In points. A taste is not the same if the scores then put an average design below this: its
    favourites have been marked down."""

    # How far people differ from that, as the sd of each variance's logarithm.
    gene_sd: float = 0.45
    source_sd: float = 0.25
    """Held close: a style that is like another's would take all variance from the other genes."""
    additive_sd: float = 0.7
    interaction_sd: float = 1.4
    round_offset_sd: float = 1.5
    noise_sd: float = 0.6

    # The width of a rating, as a multiple of a steady one's. The paper names the three phases.
    unsure_rounds: int = 2
    """The rounds that the paper leaves out of training."""
    unsure_width: float = 1.4
    """A person has no scale yet in those rounds, so they count half."""
    tiring: tuple[int, int] = (100, 225)
    """The ratings over which they tire; the paper's experiment ends at the second."""
    tired_width: float = 1.25
    """Mild, since leaving it out costs nothing measurable."""
    not_sure_width: float = 1.8
    """For a rating that the person flagged: it counts a third."""
    outlier_sds: float = 3.0
    """A rating further than this from what the others predict may be a slip of the hand."""

    # Unusual people. The log evidence must favour each reading by its penalty.
    relative_penalty: float = 2.5
    """Scoring against the others on screen."""
    change_penalty: float = 3.0
    """A change of taste."""
    kept_after_change: float = 0.55
    """The correlation of a taste before and after: about half of it stays."""
    recent_rounds: int = 3
    """How far back a change is looked for. An older one would have been found already."""

    # What is said without a score.
    lapse: float = 0.02
    """The chance that such a thing is said whatever the person feels. Ratings can overrule it."""
    mark_sds: float = 1.0
    """A marked option stands out by at least this many sds of a usual option's worth."""
    marked_variance: float = 1.5
    """What it adds to that worth's variance, in usual ones: even a detail matters once marked."""
    comparison_width: float = 0.45
    """With one thing to attend to, people judge more finely than when they score a cloth."""
    click_width: float = 0.75
    """Naming a round's best needs no scale, so it has no unsure phase, and is a little finer."""

    # What the k folds decide.
    calibration_ratings: int = 36
    """The latest ratings set the width of predictions, drawn towards 1 as if by half as many."""
    selection: float = 1.17
    """Designs are shown for looking good, so they err more than held-out ones: this factor on
    the sd brings 90% intervals to 90%."""
    least_sd: float = 0.6
    """In points: nobody sets a score more exactly."""

    # What is worth showing.
    niches: tuple[int, int] = (12, 36)
    """The parts of the hidden population. Each evolves under a taste that the person may have.
    Motifs alone (the first) want a few that are bred far, and styles want many."""
    temperatures: tuple[float, float] = (0.4, 1.2)
    """How far those tastes lie from the best guess, as a multiple of the uncertainty."""
    draws: int = 256
    """The possible tastes over which a design's expected improvement is taken."""
    finalists: int = 720
    """The fittest designs, in equal numbers from each niche, from which the round is chosen."""
    spread: float = 0.8
    """The factor on the draws' uncertainty, for each unit of the setting `exploration`."""
    spacing: SpacingRules = field(default_factory=SpacingRules)
    worth_asking: tuple[float, float] = (0.04, 11.0)
    """A question must gain a + b / ratings, in sds of a rating's noise. It takes as long as four
    ratings, and each of those tells less than the one before."""
