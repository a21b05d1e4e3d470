"""Second editions of the motifs. The first editions stay, for the cloths that show them."""

from dataclasses import replace

from tools.drawing.catalogue import Listing
from tools.drawing.recipe import Redrawing

REDRAWINGS: dict[str, Redrawing] = {}


def newest(entry: Listing) -> Listing:
    """Return an entry with the recipe of its second edition, if it has one."""
    changes = dict(REDRAWINGS.get(entry.key, {}))
    draw = changes.pop("whole", entry.recipe.draw)
    forms = {**entry.recipe.forms, **changes}
    if "curled" in forms:
        forms["great_curled"] = forms["curled"]
    return entry._replace(recipe=replace(entry.recipe, draw=draw, forms=forms))
