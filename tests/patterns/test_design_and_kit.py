from dataclasses import replace

import pytest

from patterns.design import Design, design_code
from patterns.errors import InputError
from patterns.genes import GENE_NAMED, GENES, STYLE_GENES
from patterns.kit import Kit


@pytest.mark.parametrize(
    "typed",
    [
        "021000012017",
        " 0210-0001-2017\r\n",
        "0210 0001 2017",
        "０２１０－０００１　２０１７",
        "0210–0001—2017",
        "\ufeff0210\u00a00001\u200b2017",
    ],
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    design = Design.from_code(typed)
    assert design.code == design.file_stem == "021000012017"
    assert design.keys[:3] == ("centre-0", "ring-2", "halo-1")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "has 0"),
        ("02100001201", "has 11"),
        ("0210Z0012010", "no bird motif"),
        ("0210!0012010", "no bird motif"),
        ("0210_0012010", "session"),
        ("021000012010-12", "has 14"),
        ("021000012010-900", "no composition. Use 0 to 8"),
        ("021000012010-040", "no tone"),
        ("021000012010-00p", "no density"),
        ("q21000012010", "no centre motif"),
    ],
)
def test_a_bad_code_names_the_cause(code, cause):
    with pytest.raises(InputError, match=cause):
        Design.from_code(code)


def test_a_kit_is_four_of_each_modules_motifs_drawn_by_the_seed():
    assert Kit.drawn(1).sizes == (4,) * 12
    assert Kit.drawn(1) == Kit.drawn(1) != Kit.drawn(2)
    assert len({key for seed in range(20) for key in Kit.drawn(seed).all_keys}) == 96


def test_a_motif_from_elsewhere_has_no_character_in_a_code():
    keys = list(Design.from_code("0" * 12).keys)
    keys[4:6] = "own-12ab", "bird-1"
    assert design_code(keys) == "0000__000000"


@pytest.mark.parametrize(
    ("birds", "cause"),
    [((), "at least one"), (("a", "a"), "twice"), (tuple(map(str, range(101))), "at most 100")],
)
def test_an_impossible_kit_is_refused(birds, cause):
    choices = Kit.drawn(1).choices
    with pytest.raises(InputError, match=cause):
        Kit((*choices[:4], birds, *choices[5:]))


@pytest.mark.parametrize(
    ("typed", "code", "style"),
    [
        ("021000012010-000", "021000012010", ("medallion", "dark", "balanced")),
        ("021000012010120", "021000012010-120", ("tree", "counterchange", "balanced")),
        ("0210-0001-2010-832", "021000012010-832", ("emblem", "white", "rich")),
        ("021000012010-411", "021000012010-411", ("vine", "two-dip", "airy")),
    ],
)
def test_a_code_ends_in_its_style_unless_that_is_the_default(typed, code, style):
    design = Design.from_code(typed)
    assert (design.code, design.keys[12:15]) == (code, style)
    assert Design.from_keys(design.keys) == design


def test_a_design_needs_a_key_for_every_module():
    keys = Design.from_code("021000012010").keys
    assert Design.from_keys(keys[:12]).keys == keys
    with pytest.raises(ValueError, match="12 modules, not 11"):
        Design.from_keys(keys[:11])


def test_plain_modules_and_flowers_for_creatures_have_codes():
    design = Design.from_code("P210qx012010-100")
    assert (design.keys[0], *design.keys[4:6]) == ("plain", "flower-0", "flower-7")
    assert design.code == "p210qx012010-100"


def test_a_varied_kit_adds_every_style_to_the_drawn_one_and_alone_may_widen():
    varied, drawn = Kit.varied(1), Kit.drawn(1)
    assert varied.sizes == (*drawn.sizes, *(len(gene.option_titles) for gene in STYLE_GENES))
    assert set(drawn.all_keys) - set(varied.all_keys) <= {"border-3"}
    assert (varied.widens, drawn.widens) == (True, False)


def test_a_kit_of_twelve_genes_grows_only_for_another_style_and_old_genomes_keep_their_meaning():
    kit, old = Kit.drawn(1), (1,) * 12
    assert len(kit.including(Design.from_code("0" * 12).keys).sizes) == 12
    tree = Design.from_code("p21000012010-120")
    grown = kit.including(tree.keys)
    assert grown.sizes[12:] == (2, 2, 1)
    assert grown.keys(grown.genome(tree.keys)) == tree.keys
    assert design_code(grown.keys(old)) == design_code(kit.keys(old))
    assert "plain" not in grown.all_keys


def test_a_kit_gains_a_later_group_of_genes_only_when_it_needs_it(monkeypatch):
    later = replace(GENE_NAMED["density"], name="trial", group=GENES[-1].group + 1)
    monkeypatch.setattr("patterns.kit.GENES", (*GENES, later))
    monkeypatch.setattr("patterns.kit.STYLE_GENES", (*STYLE_GENES, later))
    assert Kit.drawn(1).extended({"tone": ["white"]}).sizes[12:] == (1, 2, 1)
    grown = Kit.drawn(1).extended({"trial": ["rich"]})
    assert grown.sizes[12:] == (*(1 for _gene in STYLE_GENES), 2)


def test_a_kit_with_an_unknown_tone_is_refused():
    choices = Kit.varied(1).by_name | {"tone": ("sepia",)}
    with pytest.raises(InputError, match="dark, two-dip"):
        Kit(tuple(choices.values()))
