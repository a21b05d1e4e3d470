import numpy as np
import pytest

from patterns.errors import InputError
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES
from patterns.motif import encode_motif
from patterns.system.language import Bilingual
from patterns.tags import NO_TAGS, tags_of
from tools.drawing.build import build_form, build_motif
from tools.drawing.catalogue import Listing, entries_named, module_entries, select
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.pen import box, disc, line

BY_NAME = {module.name: module for module in MODULES}
STALE = "The artwork is out of date. Run: python -m tools.drawing {}"


def built(module, wax, pitch=0):
    words = Bilingual("Trial", "试")
    recipe = Recipe(words, words, lambda: wax, pitch, tags=NO_TAGS)
    return build_motif(Listing("trial", BY_NAME[module], recipe))


@pytest.mark.parametrize("module", MODULES, ids=BY_NAME)
def test_every_recipe_is_shipped_with_its_words_and_tags(module):
    entries = module_entries(module)
    assert tuple(entry.key for entry in entries) == built_in_keys(module)
    for key, _, recipe in entries:
        motif = built_in_motif(key)
        shipped = motif.name, motif.note, motif.pitch, tags_of(key)
        assert shipped == (recipe.name, recipe.note, recipe.pitch, recipe.tags), STALE.format(key)


@pytest.mark.parametrize("position", range(len(MODULES)), ids=BY_NAME)
def test_shipped_artwork_is_what_the_code_draws(position):
    entries = module_entries(MODULES[position])
    entry = entries[(position + 2) % len(entries)]
    assert_same(built_in_motif(entry.key).shape, build_motif(entry).shape, entry.key)


@pytest.mark.parametrize(
    ("key", "form"), [("flower-0", "great"), ("flower-3", "leaf"), ("bird-6", "curled")]
)
def test_shipped_forms_are_what_the_code_draws(key, form):
    (entry,) = entries_named(key)
    assert_same(built_in_motif(key).forms[form].shape, build_form(entry.recipe, form).shape, key)


def assert_same(shipped, drawn, key):
    left, bottom, right, top = drawn.bounds
    grid = np.arange(left, right, 0.37), np.arange(bottom, top, 0.37)
    differing = shipped.covers(*grid) ^ drawn.covers(*grid)
    # Another release of GEOS may move a vertex or two.
    assert differing.sum() < 0.02 * drawn.covers(*grid).sum(), STALE.format(key)


def test_building_twice_gives_the_same_bytes():
    (entry,) = entries_named("border-2")
    assert encode_motif(build_motif(entry)) == encode_motif(build_motif(entry))


def test_a_figure_that_leaves_its_envelope_is_refused_with_the_place():
    with pytest.raises(InputError, match=r"trial leaves its envelope near \(37, 10\)"):
        built("block", box(0, 5, 39.5, 15))


@pytest.mark.parametrize(("module", "pitch"), [("guard", 0), ("block", 20)])
def test_only_a_frieze_has_a_pitch(module, pitch):
    with pytest.raises(InputError, match="pitch"):
        built(module, disc(0, 10), pitch)


def test_what_wax_could_not_hold_is_dropped():
    pierced = disc(0, 10) - disc(0, 0.8)
    shape = built("block", pierced | disc(20, 0.8) | line([10j, 30j], 0.3)).shape
    assert len(shape.lengths) == 1
    assert shape.bounds == pytest.approx((-10, -10, 10, 10), abs=0.6)


def test_a_stroke_that_leaves_a_cell_comes_in_at_the_other_end():
    shape = built("guard", disc(28 + 12j, 6), pitch=30).shape
    assert shape.covers([2, 15, 28], [12]).ravel().tolist() == [True, False, True]
    assert (shape.bounds[0], shape.bounds[2]) == (0, 30)


def test_names_select_modules_and_single_motifs():
    keys = [entry.key for entry in select(["halo", "ring-2"])]
    assert keys == [*built_in_keys(BY_NAME["halo"]), "ring-2"]
    with pytest.raises(InputError, match="ring-99"):
        select(["ring-99"])
