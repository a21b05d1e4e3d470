"""Second editions of the motifs. The first editions stay, for the cloths that show them."""

from dataclasses import replace
from functools import partial

from tools.drawing.catalogue import Listing
from tools.drawing.recipe import Redrawing
from tools.drawing.redrawn import (
    birds,
    bold_dragon,
    dragonfly,
    fierce_dragon,
    goldfish,
    kindly_dragon,
    others,
    plants,
    swimmers,
)
from tools.drawing.young import PLAYING, YOUNG

REDRAWINGS: dict[str, Redrawing] = {
    "centre-1": {"whole": kindly_dragon.kindly_dragon, "great": kindly_dragon.kindly_dragon},
    "centre-5": {"whole": others.frog, "great": others.frog},
    "halo-7": {"whole": others.egrets},
    "flower-1": {"leaf": partial(plants.lotus_leaf, 88), "leaflet": partial(plants.lotus_leaf, 55)},
    "flower-2": {"whole": plants.chrysanthemum, "head": plants.chrysanthemum_head},
    "flower-4": {"whole": plants.gourd, "head": plants.gourd_head},
    "flower-7": {
        "whole": plants.pear_bough,
        "head": plants.pear_head,
        "profile": plants.pear_profile,
        "bud": plants.pear_bud,
    },
    "bird-1": {"curled": birds.flying_phoenix},
    "bird-3": {"curled": birds.perched_bird},
    "bird-4": {"curled": birds.displaying_peacock},
    "bird-6": {"curled": birds.crowing_rooster},
    "bird-7": {"curled": birds.brooding_jiyu},
    "fish-0": {"curled": swimmers.leaping_carp},
    "fish-1": {"curled": swimmers.two_fish},
    "fish-2": {"whole": bold_dragon.prowling, "curled": fierce_dragon.coiled},
    "fish-3": {"whole": swimmers.bird_fish, "curled": swimmers.curled_bird_fish},
    "fish-4": {"whole": goldfish.gliding, "curled": goldfish.turning},
    "fish-5": {"whole": swimmers.shrimp, "curled": swimmers.curled_shrimp},
    "fish-6": {"curled": swimmers.whiskered_catfish},
    "fish-7": {"curled": swimmers.fish_under_lotus},
    "butterfly-4": {"whole": others.bat},
    "butterfly-5": {"whole": dragonfly.dragonfly},
    "butterfly-6": {"whole": others.gejia_butterfly},
    "ground-6": {"whole": others.ripples},
}


def newest(entry: Listing) -> Listing:
    """Return an entry with the recipe of its second edition, if it has one."""
    changes = dict(REDRAWINGS.get(entry.key, {}))
    draw = changes.pop("whole", entry.recipe.draw)
    forms = {**entry.recipe.forms, **changes}
    if "curled" in forms:
        forms["great_curled"] = forms["curled"]
    if entry.key in YOUNG:
        forms["young"] = YOUNG[entry.key]
    if entry.key in PLAYING:
        forms["playing"] = PLAYING[entry.key]
    return entry._replace(recipe=replace(entry.recipe, draw=draw, forms=forms))
