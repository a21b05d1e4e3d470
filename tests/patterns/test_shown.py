"""`shown` is held to the real drawings. If it fails here, run `python -m tools.shown`."""

import numpy as np
import pytest

from patterns.compose.cloth import compose, motifs_drawn
from patterns.compose.shown import LAYOUTS, placed_modules, shown
from patterns.design import Design
from patterns.genes import GENES, Cast, Composition
from patterns.layouts import layout_named
from patterns.library import PLAIN, built_in_keys, usual_keys
from patterns.modules import MODULE_NAMED, MODULES

SQUARE = layout_named("square")


def by_lot(seed):
    rng = np.random.default_rng([seed, *b"shown"])
    return tuple(str(rng.choice(usual_keys(gene))) for gene in GENES)


def marks(drawing):
    return [
        (layer.module, each.ink, each.transform, each.shape.points.tobytes())
        for layer in drawing.layers
        for each in layer.placements
    ]


def check_silent_modules_change_nothing(keys, layout):
    seen, changed = shown(keys, layout), list(keys)
    for index, module in enumerate(MODULES):
        if seen.motifs[index] is None:
            options = built_in_keys(module)
            changed[index] = options[keys[index] == options[0]]
    twin = Design(Design.from_keys(changed).motifs, seen.style)
    assert shown(twin.keys, layout) == seen
    is_same = marks(compose(twin, layout)) == marks(compose(Design.from_keys(keys), layout))
    assert is_same, f"{Design.from_keys(keys).code} on {layout.text}"


@pytest.mark.parametrize("seed", range(72))
def test_it_names_what_is_drawn_and_silences_the_rest(seed):
    keys, layout = (
        by_lot(seed),
        layout_named(LAYOUTS[seed % len(LAYOUTS)] if seed % 2 else "square"),
    )
    check_silent_modules_change_nothing(keys, layout)
    design, seen = Design.from_keys(keys), shown(keys, layout)
    layers, motifs = compose(design, layout).layers, motifs_drawn(design, layout)
    for key, layer, motif in zip(seen.motifs, layers, motifs, strict=True):
        assert key in (None, motif.key)
        # A close cloth's window may miss a module that has a place.
        if key and seen.style.scale != "close":
            assert layer.placements, f"{layer.module} of {design.code} on {layout.text}"


@pytest.mark.parametrize("composition", Composition)
@pytest.mark.parametrize("cast", Cast)
def test_no_cast_of_a_full_cloth_draws_a_module_that_is_silenced(composition, cast):
    design = Design.from_code("111111111111").styled(composition=composition, cast=cast)
    check_silent_modules_change_nothing(design.keys, SQUARE)


def test_the_rock_pool_has_no_ring():
    seen = shown(Design.from_code("417101031567-023-0200").keys, SQUARE)
    assert seen.motifs[MODULES.index(MODULE_NAMED["ring"])] is None


@pytest.mark.parametrize("seed", range(12))
def test_it_silences_nothing_that_is_drawn_on_other_shapes_or_beside_a_plain_module(seed):
    keys = list(by_lot(100 + seed))
    if seed % 2:
        keys[seed // 2 + 1] = PLAIN.key
    layout = ("5x7", "square", "2x1", "round", "round small", "repeat")[seed % 6]
    check_silent_modules_change_nothing(tuple(keys), layout_named(layout))


def test_a_bare_cloth_hides_its_bands_and_its_ground():
    seen = shown(Design.from_code("226723234242-403-4000").keys, SQUARE)
    silent = {module.name for module, key in zip(MODULES, seen.motifs, strict=True) if not key}
    assert silent == {"ground", "guard", "border", "block", "edging"}


def test_the_options_of_a_style_agree_with_each_design():
    for keys in map(by_lot, range(40)):
        style, placed = placed_modules(Design.from_keys(keys).style, SQUARE)
        seen = shown(keys, SQUARE)
        assert (style, placed) == (seen.style, tuple(key is not None for key in seen.motifs))
