import numpy as np
import pytest

from patterns.library import built_in_motif
from patterns.tags import tags_of
from tests.tools.drawing.test_build import assert_same
from tools.drawing.build import build_motif
from tools.drawing.geometry import geometric_entries

ENTRIES = geometric_entries()


def test_every_geometric_recipe_is_shipped_with_its_words_tags_and_forms():
    for key, _module, recipe in ENTRIES:
        motif = built_in_motif(key)
        assert (motif.name, tags_of(key)) == (recipe.name, recipe.tags)
        assert set(recipe.forms) <= set(motif.forms)


@pytest.mark.parametrize("entry", ENTRIES[::5], ids=lambda entry: entry.key)
def test_shipped_geometry_is_what_the_code_draws(entry):
    assert_same(built_in_motif(entry.key).shape, build_motif(entry).shape, "geometry")


@pytest.mark.parametrize("kind", range(8))
def test_an_ornament_is_its_own_mirror_image_and_so_cannot_seem_to_turn(kind):
    steps = np.linspace(-120, 120, 300)
    wax = built_in_motif(f"geometry/bird-{kind}").curled.shape.covers(steps, steps)
    assert min((wax ^ image).sum() for image in (wax[:, ::-1], wax.T)) < 0.03 * wax.sum()


@pytest.mark.parametrize("module", ["flower", "bird", "butterfly"])
def test_the_keys_have_every_mirror_of_a_square_and_so_make_no_swastika(module):
    shape = built_in_motif(f"geometry/{module}-3").shape
    middle = {"flower": 61, "bird": 0, "butterfly": -29}[module]
    steps = np.linspace(-40, 40, 200)
    wax = shape.covers(steps, steps + middle)
    assert max((wax ^ image).sum() for image in (wax[:, ::-1], wax.T)) < 0.03 * wax.sum()
