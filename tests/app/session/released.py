"""Describes a session in plain values, to compare with what an earlier Laran said of it."""

from pathlib import Path

FORMATS = Path(__file__).parent / "formats"
FUNERARY = "9 border-3"
"""It stays out of a varied session now, whatever the file says."""


def described(session):
    """Return what a session holds, as JSON's own types."""

    def code(genome):
        return genome and session.design(genome).code

    def key(gene, option):
        return f"{gene} {session.kit.choices[gene][option]}"

    history = session.history
    return {
        "title": session.title,
        "method": [session.method_name, session.seed],
        "kit": list(session.kit.sizes),
        "layout": session.layout,
        "dye": [_colours(session.finish.palette), session.finish.crackle],
        "own_palette": session.own_palette and _colours(session.own_palette),
        "round": session.round_number,
        "parents": [visit.parent for visit in session.visits],
        "shown": [code(genome) for genome in session.current.genomes],
        "ratings": [
            f"{code(each.genome)} {each.score:.3f} {each.round} {each.position} {each.unsure}"
            for each in session.ratings
        ],
        "picks": [[code(pick.winner), *map(code, pick.losers)] for pick in history.picks],
        "chosen": code(session.chosen),
        "best": code(session.best),
        "favourites": [code(genome) for genome in session.favourites],
        "marks": {key(*where): liked for where, liked in session.marks.items()},
        "locks": [key(*where) for where in session.locks.items()],
        "barred": [key(*where) for where in sorted(history.excluded) if key(*where) != FUNERARY],
        "collection": session.collection and _collection(session),
    }


def _colours(palette):
    return [palette.dark, palette.pale, palette.cloth, palette.crack, palette.white_ground]


def _collection(session):
    collection = session.collection
    return {
        "names": [collection.title, collection.client, collection.language],
        "items": [
            [
                item.product_name,
                item.ticked,
                item.size_mm and list(item.size_mm),
                item.piece and item.piece.design.code,
                item.composition,
            ]
            for item in collection.items
        ],
        "colourways": [[c.name, c.ticked, *_colours(c.palette)] for c in collection.colourways],
    }
