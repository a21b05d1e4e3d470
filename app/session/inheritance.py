"""What one session learned of a person's taste, in a form that another can start from."""

from collections.abc import Iterable
from contextlib import suppress

from app.session import exclusions
from app.session.stored import Exclusion, Taste
from patterns.errors import InputError
from patterns.kit import Kit
from surrogate.history import History, Worth


def learned(history: History, kit: Kit) -> Taste:
    """Return each option's worth, by name, since the next session's kit will be another."""
    from surrogate.insight import insight

    if not (history.ratings or history.marks or history.picks or history.inherited):
        return {}
    found = insight(history)
    taste: Taste = {}
    for gene, keys, worths, sds in zip(
        kit.genes, kit.choices, found.worths, found.sds, strict=True
    ):
        if len(keys) > 1:
            taste[gene.name] = dict(zip(keys, map(_rounded, worths, sds), strict=True))
    for (group, key), worth in found.further.items():
        taste.setdefault(group, {})[key] = _rounded(*worth)
    return taste


def _rounded(worth: float, sd: float) -> Worth:
    return round(worth, 3), round(sd, 3)


def inherited(taste: Taste, kit: Kit) -> tuple[tuple[Worth | None, ...], ...]:
    """Return those worths in the order of the kit's options."""
    if not taste:
        return ()
    return tuple(
        tuple(map(taste.get(gene.name, {}).get, keys))
        for gene, keys in zip(kit.genes, kit.choices, strict=True)
    )


def kept_out(nevers: Iterable[exclusions.Never], kit: Kit) -> tuple[Exclusion, ...]:
    """Return the exclusions for a new kit, but for any of all that the person put in a gene."""
    kept: list[Exclusion] = []
    for never in nevers:
        substitutes = exclusions.substitutes(never, kit)
        with suppress(InputError):
            wider = kit.extended(substitutes)
            exclusions.check_leaves_options([*(each.never for each in kept), never], wider)
            kit = wider
            kept.append(Exclusion(*never, substitutes=substitutes))
    return tuple(kept)
