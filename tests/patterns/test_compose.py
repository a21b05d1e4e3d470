import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest

from patterns.compose.cloth import compose, swatch
from patterns.design import Design
from patterns.layouts import LAYOUTS
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES, Role
from tests.patterns.cloths import INDEX, layer_of, random_design

layouts = pytest.mark.parametrize("layout", LAYOUTS)


def copy_of(design):
    """The same design, in motifs that no cache has met."""
    return Design(tuple(map(deepcopy, design.motifs)))


def contents(drawing):
    return [
        (layer.module, shape.points.tobytes(), transform, ink)
        for layer in drawing.layers
        for shape, transform, ink in layer.placements
    ]


@layouts
def test_every_module_shows(layout):
    drawing = compose(random_design(0), layout)
    assert [layer.module for layer in drawing.layers] == list(INDEX)
    assert all(layer.placements for layer in drawing.layers)


@layouts
def test_a_design_is_the_same_whatever_was_composed_before_it(layout):
    designs = [random_design(seed, ground=1) for seed in range(3)]
    met = [contents(compose(design, layout)) for design in designs]
    assert contents(compose(copy_of(designs[-1]), layout)) == met[-1]


def test_threads_compose_the_same_cloths():
    designs = [random_design(seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        drawings = list(pool.map(compose, map(copy_of, designs)))
    assert list(map(contents, drawings)) == [contents(compose(design)) for design in designs]


def test_designs_share_the_layers_of_the_motifs_that_they_share():
    first, second = compose(random_design(1, bird=0)), compose(random_design(1, bird=1))
    pairs = zip(first.layers, second.layers, strict=True)
    assert {one.module for one, other in pairs if one is not other} == {"bird", "ground"}


def test_a_figure_is_placed_in_a_few_variants_that_are_reused():
    placements = layer_of(compose(random_design(2)), "butterfly").placements
    uses = Counter(placement.shape for placement in placements)
    assert list(uses.values()) == [2, 2]
    first, second = uses
    assert 0.3 < np.abs(first.vertices - second.vertices).mean() < 3


@pytest.mark.parametrize(
    ("x", "y", "name"),
    [
        (0, 0, "centre"),
        (112, 0, "ring"),
        (0, -150, "halo"),
        (170, 170, "flower"),
        (0, 272, "bird"),
        (-272, 0, "fish"),
        (264, -264, "butterfly"),
        (355, 165, "ground"),
        (0, 376, "guard"),
        (-376, 375, "guard"),
        (427, 0, "border"),
        (-427, -427, "block"),
        (0, -480, "edging"),
        (499, 0, None),
        (2000, 0, None),
    ],
)
def test_pointing_at_the_square(x, y, name):
    drawing = compose(Design.from_code("0" * len(MODULES)))
    assert drawing.module_at(x, y) == INDEX.get(name)


def test_an_unknown_layout_is_refused_with_the_names_of_the_known_ones():
    with pytest.raises(ValueError, match=r"“oval”.*square"):
        compose(random_design(0), "oval")


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)
def test_a_swatch_shows_the_whole_motif_at_a_good_size(module):
    for key in built_in_keys(module):
        drawing = swatch(built_in_motif(key), module)
        (layer,) = drawing.layers
        points = np.concatenate([each.on_cloth.points for each in layer.placements])
        assert drawing.width == drawing.height
        assert np.ptp(points, axis=0).max() > 0.8 * drawing.width
        if module.role is not Role.FILLER:
            assert np.abs(points).max() <= drawing.width / 2 + 0.01


def test_composing_loads_no_slow_library():
    script = (
        "import sys; from patterns.compose.cloth import compose;"
        "from patterns.design import Design;"
        f"compose(Design.from_code('{'1' * len(MODULES)}'));"
        "print(*{'PyQt5', 'scipy', 'shapely'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert (run.returncode, run.stdout.strip()) == (0, "")
