import pytest
from hypothesis import given
from hypothesis import strategies as st

from patterns.errors import InputError
from patterns.system.typed import typed_count, typed_counts, typed_length_mm, typed_sides_mm


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        ("90", 900),
        ("9,5", 95),
        ("2。5", 25),
        ("１，５ 米", 1500),
        ("1.5M", 1500),
        ("0,125m", 125),
        ("18in", 457.2),
        ("18″", 457.2),
        (" ９０厘米 ", 900),
        ("15毫米", 15),
        (",5", 5),
    ],
)
def test_lengths(text, mm):
    assert typed_length_mm(text, "cm") == mm


@pytest.mark.parametrize(
    "text", ["", "1,500", "１，５００mm", "1.2.3", "9 5", "3ft", "nan", "1m50"]
)
def test_what_cannot_be_read_one_way_is_refused(text):
    with pytest.raises(InputError):
        typed_length_mm(text)


@pytest.mark.parametrize(
    "text", ["1800x700", "180 × 70 cm", "1.8m*70厘米", "180cm X 70", "１８００ｘ７００"]
)
def test_two_sides_may_share_a_unit(text):
    assert typed_sides_mm(text) == (1800, 700)


def test_counts_are_whole():
    assert typed_counts("2,000px x 700 px", "px") == typed_counts("2000x700") == (2000, 700)
    with pytest.raises(InputError, match="whole"):
        typed_count("2,5")


@given(st.text("019,.。x×-m厘米 in²½", max_size=8) | st.text())
def test_any_text_is_a_size_or_a_mistake(text):
    try:
        width, _height = typed_sides_mm(text)
    except InputError as error:
        assert str(error)
    else:
        assert abs(width) < float("inf")
