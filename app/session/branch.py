"""What the steps from the first round to the head add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from app.session import events, stored
from app.session.exclusions import NamedOption, Never
from app.session.tree import Node, Visit
from patterns.genes import GENES
from patterns.kit import Kit
from surrogate.history import Genome, Pick


@dataclass
class Branch:
    visits: tuple[Visit, ...] = ()
    marks: dict[tuple[int, int], bool] = field(default_factory=dict)
    locks: dict[int, int] = field(default_factory=dict)
    exclusions: dict[Never, stored.Exclusion] = field(default_factory=dict)
    edits: dict[Genome, None] = field(default_factory=dict)
    """The designs that were pasted, refined or picked, oldest first."""
    picks: list[Pick] = field(default_factory=list)
    skipped: set[int] = field(default_factory=set)
    """The genes whose questions were passed over in this round."""
    superseded: set[NamedOption] = field(default_factory=set)
    """Own drawings that an adjusted one has replaced."""

    def needed_options(self, kit: Kit) -> set[NamedOption]:
        """Return those that its edits, locks and exclusions have a use for."""
        indexed = {*self.locks.items(), *(pair for edit in self.edits for pair in enumerate(edit))}
        return {(GENES[gene].name, kit.choices[gene][option]) for gene, option in indexed} | {
            (name, key)
            for exclusion in self.exclusions.values()
            for name, keys in exclusion.substitutes.items()
            for key in keys
        }

    def exclude(self, exclusions: Iterable[stored.Exclusion]) -> None:
        for exclusion in exclusions:
            self.exclusions.pop(exclusion.never, None)
            if exclusion.excluded:
                self.exclusions[exclusion.never] = exclusion


def folded(line: Sequence[Node], kit: Kit, inherited: Iterable[stored.Exclusion]) -> Branch:
    """Add up a line of rounds, each given by its last step."""
    branch = Branch(tuple(last.visit for last in line))
    branch.exclude(inherited)
    # In the order of time, so that what was done last holds, in whichever round it was done.
    for node in sorted((n for last in line for n in last.in_this_round()), key=lambda n: n.id):
        round_index = node.visit.number - 1
        match node.step:
            case events.Marked(gene, option, liked):
                branch.marks.pop((gene, option), None)
                if liked is not None:
                    branch.marks[gene, option] = liked
            case events.Locked(gene, locked):
                branch.locks.pop(gene, None)
                if locked is not None:
                    branch.locks[gene] = locked
            case events.Excluded(exclusion):
                branch.exclude([exclusion])
            case events.Revised() as revision:
                _revise(branch, revision, kit, round_index)
            case events.Picked(options, int(index)):
                genomes = [kit.genome(kit.keys(each)) for each in options]
                _prefer(branch, genomes[index], genomes, round_index)
            case events.Picked(options, None) if node.visit.id == line[-1].visit.id:
                columns = enumerate(zip(*options, strict=False))
                branch.skipped.update(gene for gene, column in columns if len(set(column)) > 1)
    return branch


def _revise(branch: Branch, revision: events.Revised, kit: Kit, round_index: int) -> None:
    after = kit.genome(revision.after.keys)
    before = kit.genome(revision.before.keys) if revision.before else after
    branch.exclude(revision.exclusions)
    _prefer(branch, after, [before], round_index)
    if not revision.supersedes:
        return
    for gene, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            name, keys = GENES[gene].name, kit.choices[gene]
            branch.superseded.add((name, keys[old]))
            branch.superseded.discard((name, keys[new]))
            if branch.locks.get(gene) == old:
                branch.locks[gene] = new


def _prefer(branch: Branch, winner: Genome, others: Iterable[Genome], round_index: int) -> None:
    if losers := tuple(other for other in others if other != winner):
        branch.picks.append(Pick(winner, losers, round_index))
    branch.edits[winner] = None
