import re

import pytest

from patterns.creatures import may_be_creature, without_creatures
from patterns.library import PLAIN, built_in_keys, built_in_motif, geometric_key
from patterns.modules import CREATURES, MODULE_NAMED, MODULES
from patterns.tags import Tag, tags_of

LIBRARY = [(module, key) for module in MODULES for key in built_in_keys(module)]
# The oracle is what a motif is called. "Peacock eyes" are feathers alone.
ANIMAL = re.compile(
    r"\b(bat|bird|butterfly|carp|crane|dragon|dragonfly|egret|\w*fish|frog|moth|peacock(?! eyes)"
    r"|pheasant|phoenix|rooster|shoal|shrimp|swallow)s?\b",
    re.IGNORECASE,
)


def tagged(tag):
    return {key for _module, key in LIBRARY if tag in tags_of(key)}


def test_the_animals_are_the_motifs_that_are_named_after_one():
    named = {key for _module, key in LIBRARY if ANIMAL.search(built_in_motif(key).name.en)}
    assert {key for module, key in LIBRARY if may_be_creature(module, key)} == named
    for module in MODULES:
        assert without_creatures(module)
        assert named.isdisjoint(without_creatures(module))


def test_the_funerary_motifs_are_those_whose_note_says_so():
    noted = {key for _module, key in LIBRARY if "burial" in built_in_motif(key).note.en}
    assert tagged(Tag.FUNERARY) == noted == {"border-3"}


@pytest.mark.parametrize("cast", [Tag.BIRDS, Tag.WATER, Tag.FLOWERS, Tag.GEOMETRY])
def test_a_cast_leaves_a_choice_in_every_ornament_and_nothing_funerary(cast):
    for module in MODULES:
        if module.role != "figure":
            keys = (each for key in built_in_keys(module) for each in (key, geometric_key(key)))
            assert sum(cast in tags_of(key) for key in keys) >= 2, module.name
    assert tagged(cast).isdisjoint(tagged(Tag.FUNERARY))


def test_flowers_and_geometry_have_no_animals():
    assert tagged(Tag.ANIMAL).isdisjoint(tagged(Tag.FLOWERS) | tagged(Tag.GEOMETRY))


def test_an_own_drawing_counts_as_an_animal_only_in_a_creatures_place():
    assert {m.name for m in MODULES if may_be_creature(m, "own-1f")} == {
        "bird",
        "fish",
        "butterfly",
    }
    for module in CREATURES:
        assert not may_be_creature(module, PLAIN.key)
        assert not may_be_creature(module, "flower-2")
    assert not may_be_creature(MODULE_NAMED["border"], PLAIN.key)
