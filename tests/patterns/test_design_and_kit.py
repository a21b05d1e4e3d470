import pytest

from patterns.design import Design, design_code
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
    ],
)
def test_a_bad_code_names_the_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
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
    with pytest.raises(ValueError, match=cause):
        Kit((*choices[:4], birds, *choices[5:]))
