import re

import pytest

from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES

# Codes are printed on design sheets and kept in sessions. Add at the end; never reorder.
NAMES = {
    "centre": [
        "Bronze drum",
        "Coiled dragon",
        "Rosette",
        "Four wotuo",
        "Twin fish",
        "Frog",
        "Gejia sun",
        "Persimmon calyx",
    ],
    "ring": [
        "Rope",
        "Pearls on white",
        "Pear blossom",
        "Alternating panels",
        "Shoal",
        "Waves",
        "Rice ears",
        "Teeth and comb",
    ],
    "halo": [
        "Rays",
        "Petals",
        "Paired hooks",
        "Whirl",
        "Cloud collar",
        "Peacock eyes",
        "Seed heads",
        "Egrets",
    ],
    "flower": [
        "Pomegranate",
        "Lotus",
        "Chrysanthemum",
        "Fern",
        "Gourd",
        "Peony",
        "Cockscomb",
        "Pear bough",
    ],
    "bird": [
        "Golden pheasant",
        "Phoenix looking back",
        "Swallow",
        "Facing birds",
        "Peacock",
        "Dancing crane",
        "Rooster",
        "Jiyu bird",
    ],
    "fish": [
        "Carp",
        "Pair of fish",
        "Centipede dragon",
        "Bird-fish",
        "Goldfish",
        "Shrimp",
        "Flowering catfish",
        "Fish and lotus",
    ],
    "butterfly": [
        "Butterfly Mother",
        "Eye-feathered butterfly",
        "Spiral butterfly",
        "Scaled butterfly",
        "Bat",
        "Dragonfly",
        "Gejia butterfly",
        "Flower-winged butterfly",
    ],
    "ground": [
        "Pear blossom sprays",
        "Pale curls",
        "Leaves on a pale field",
        "Roe dots",
        "Beaded tendrils",
        "Fern fronds",
        "Ripples on a pale field",
        "Twining flowers",
    ],
    "guard": [
        "Rope",
        "Pearls",
        "Zigzag",
        "Bars and lozenges",
        "Willow",
        "Curling grass",
        "Cross-stitch",
        "Bean pods",
    ],
    "border": [
        "Wotuo",
        "Meander",
        "Vine",
        "Horseshoe",
        "Gourds",
        "Birds and flower",
        "Bats and coins",
        "Gejia suns",
    ],
    "block": [
        "Eight-point flower",
        "Four paired hooks",
        "Coin",
        "Sun",
        "Frog",
        "Moth",
        "Twin fish",
        "Persimmon calyx",
    ],
    "edging": [
        "Dog-tooth",
        "Scallop",
        "Blossom",
        "Coin chain",
        "Cockscomb",
        "Stepped hills",
        "Fern shoots",
        "Little birds",
    ],
}

each_module = pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)


def motifs_of(module):
    return [built_in_motif(key) for key in built_in_keys(module)]


@each_module
def test_an_index_keeps_its_meaning(module):
    assert [motif.name.en for motif in motifs_of(module)] == NAMES[module.name]


@each_module
def test_every_motif_has_its_own_name_and_a_note_in_both_languages(module):
    motifs = motifs_of(module)
    assert len({motif.name.en for motif in motifs}) == len(motifs)
    assert len({motif.name.zh for motif in motifs}) == len(motifs)
    for wording in (each for motif in motifs for each in (motif.name, motif.note)):
        assert re.search("[a-z]", wording.en)
        assert re.search("[一-鿿]", wording.zh)


@pytest.mark.parametrize(
    ("key", "english", "chinese"),
    [
        ("centre-3", "Danzhai", "丹寨"),
        ("border-0", "Danzhai", "丹寨"),
        ("border-3", "burial", "丧葬"),
    ],
)
def test_a_motif_that_needs_care_says_so(key, english, chinese):
    note = built_in_motif(key).note
    assert english in note.en
    assert chinese in note.zh
