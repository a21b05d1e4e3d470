"""The cast dial: what it draws for each option, and what the exports then call it."""

from dataclasses import replace
from itertools import product

import pytest

from patterns.compose.cast import cast_key, recast
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.genes import GENE_NAMED, Cast, Composition
from patterns.layouts import layout_named
from patterns.library import PLAIN, built_in_keys, built_in_motif, further_keys
from patterns.modules import CREATURES, MODULES
from patterns.tags import Tag, is_funerary, tags_of
from tests.patterns.cloths import INDEX, layer_of, random_design
from tests.patterns.test_tags import ANIMAL

SQUARE = layout_named("square")
CASTS = [cast for cast in Cast if cast is not Cast.ALL]
OWN = replace(built_in_motif("block-3"), key="own-1f")


def drawn_keys(cast, modules=MODULES):
    return {
        cast_key(module, key, cast, composition)
        for module, composition in product(modules, Composition)
        for key in (*built_in_keys(module), *further_keys(GENE_NAMED[module.name]))
    } - {PLAIN.key}


def names(cast):
    return " ".join(built_in_motif(key).name.en for key in drawn_keys(cast)).lower()


@pytest.mark.parametrize("cast", [Cast.FLOWERS, Cast.GEOMETRY])
def test_flowers_and_geometry_have_no_animal_anywhere(cast):
    assert not ANIMAL.search(names(cast))


def test_water_has_no_insects_and_birds_no_fish():
    assert not any(word in names(Cast.WATER) for word in ("fly", "moth", "bat ", "egret"))
    assert not any(word in names(Cast.BIRDS) for word in ("fish", "carp", "frog", "shoal"))


def test_water_has_a_border_of_waves_that_no_other_cast_draws():
    assert [cast for cast in CASTS if "breaking waves" in names(cast)] == [Cast.WATER]


def test_geometry_has_nothing_else():
    assert all(Tag.GEOMETRY in tags_of(key) for key in drawn_keys(Cast.GEOMETRY))


@pytest.mark.parametrize("cast", CASTS)
def test_no_cast_draws_a_funerary_motif(cast):
    assert not any(map(is_funerary, drawn_keys(cast)))


@pytest.mark.parametrize(
    ("cast", "name"), [("birds", "fish"), ("water", "bird"), ("geometry", "fish")]
)
def test_a_creature_out_of_the_cast_still_has_eight_options(cast, name):
    module = MODULES[INDEX[name]]
    keys = {cast_key(module, key, Cast(cast), Composition.DRUM) for key in built_in_keys(module)}
    assert len(keys) == 8


@pytest.mark.parametrize("cast", CASTS)
def test_recasting_twice_changes_nothing(cast):
    for seed, composition in enumerate(Composition):
        once = recast(random_design(seed).styled(cast=cast, composition=composition), SQUARE)
        assert recast(once, SQUARE) == once


@pytest.mark.parametrize("cast", CASTS)
def test_an_own_drawing_stays_unless_it_may_be_an_animal_where_none_is_wanted(cast):
    design = Design((OWN,) * len(MODULES)).styled(cast=cast, composition="vine")
    gone = {each.name for each in CREATURES} if cast in ("flowers", "geometry") else set()
    drawing = compose(design)
    assert drawing.own == set(INDEX) - gone
    assert all(layer_of(drawing, each.name).placements for each in CREATURES if not gone)


@pytest.mark.parametrize("composition", ["tree", "vine"])
def test_a_plant_grows_into_the_rooms_of_absent_creatures(composition):
    design = random_design(1, flower=2).styled(composition=composition, frame="rule")
    before, after = compose(design), compose(design.styled(cast="flowers"))
    assert not layer_of(after, "bird").placements
    grown, was = (len(layer_of(each, "flower").placements) for each in (after, before))
    assert grown > 1.15 * was


@pytest.mark.parametrize("name", ["flower", "butterfly", "halo", "edging"])
def test_only_the_medallion_has_shellfish_crests_and_a_stripe(name):
    module = MODULES[INDEX[name]]
    showing = {
        composition
        for composition in Composition
        for key in built_in_keys(module)
        if cast_key(module, key, Cast.WATER, composition).startswith("water/")
    }
    assert showing == {Composition.MEDALLION}
