"""What one session learned of a person's taste, in a form that another can start from."""

from app.session.stored import Taste
from patterns.kit import Kit
from surrogate.history import History, Worth


def learned(history: History, kit: Kit) -> Taste:
    """Keyed by name, since the next session's kit will be another."""
    from surrogate.insight import insight

    if not (history.ratings or history.marks or history.picks or history.inherited):
        return {}
    found = insight(history)
    return {
        gene.name: {
            key: (round(worth, 3), round(sd, 3))
            for key, worth, sd in zip(keys, worths, sds, strict=True)
        }
        for gene, keys, worths, sds in zip(
            kit.genes, kit.choices, found.worths, found.sds, strict=True
        )
        if len(keys) > 1
    }


def inherited(taste: Taste, kit: Kit) -> tuple[tuple[Worth | None, ...], ...]:
    if not taste:
        return ()
    return tuple(
        tuple(map(taste.get(gene.name, {}).get, keys))
        for gene, keys in zip(kit.genes, kit.choices, strict=True)
    )
