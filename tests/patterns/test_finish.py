import msgspec
import pytest

from patterns.finish import DYES, INDIGO, Finish, Palette, palette_named


@pytest.mark.parametrize(
    "typed", ["#112233,#8899aa,#ffeedd", "112233 8899AA FFEEDD", "＃112233，8899aa， ffeedd "]
)
def test_own_colours_are_read_as_people_type_them(typed):
    palette = palette_named(typed)
    assert (palette.dark, palette.pale, palette.cloth) == ("#112233", "#8899aa", "#ffeedd")


def test_two_colours_get_a_pale_dip_between_them():
    assert palette_named("000000,c8c8c8").pale == "#5a5a5a"


def test_palettes_are_found_by_name():
    assert palette_named("Indigo") == INDIGO
    assert palette_named("white ground").white_ground
    assert len({palette_named(name) for name in DYES}) >= 6


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: palette_named("teal"), "madder"),
        (lambda: palette_named("navy,white"), "#rrggbb"),
        (lambda: Palette('#000"/><a', "#000000", "#000000", "#000000"), "not a colour"),
        (lambda: Palette("#000000\n", "#000000", "#000000", "#000000"), "not a colour"),
        (lambda: Finish(crackle=1.5), "0 .none. to 1"),
        (lambda: Finish(crackle=float("nan")), "out of range"),
        (lambda: Finish(texture_seed=-1), "seed"),
    ],
)
def test_a_bad_finish_is_refused(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_finish_read_from_a_file_is_checked_too():
    with pytest.raises(msgspec.ValidationError, match="Crackle"):
        msgspec.json.decode(b'{"crackle": 1e9}', type=Finish)
