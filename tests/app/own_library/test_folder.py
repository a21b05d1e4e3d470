from pathlib import Path, PurePath

import pytest

from app.cli import main
from app.own_library.folder import MOST_FILES, read_folders
from app.own_library.proposals import proposed
from app.own_library.sorting import store, whole_library
from app.own_motifs import Origin, origin_of, own_motifs
from patterns.errors import InputError
from patterns.importing.adjustments import UNADJUSTED
from patterns.modules import MODULE_NAMED
from patterns.tags import Tag
from tests.app.own_library.drawings import drawing, write_wedge

BIRD, FISH, CENTRE = (MODULE_NAMED[name] for name in ("bird", "fish", "centre"))


def test_a_bad_file_is_named_and_the_rest_are_sorted_stored_and_known_again(tmp_path):
    root = tmp_path / "ours"
    write_wedge(root / "鸟" / "a.svg")
    write_wedge(root / "鸟" / "copy of a.svg")
    for hidden in ".b.svg", ".cache/c.svg", "Thumbs.db":
        write_wedge(root / hidden, tip=70)
    (root / "鸟" / "0.png").write_bytes(b"\x89PNG\r\n\x1a\n cut short")
    [entry], [problem] = read_folders([root])
    assert str(Path("ours", "鸟", "0.png")) in problem
    assert (entry.own.module, entry.tags) == (BIRD, Tag.ANIMAL | Tag.BIRDS)
    assert own_motifs() == []

    store([entry])
    store([each.moved_to(FISH) for each in whole_library().entries])
    [own] = own_motifs()
    assert (own.module, own.name) == (FISH, "a")
    assert origin_of(own).original.read_bytes() == (root / "鸟" / "a.svg").read_bytes()
    [again], _problems = read_folders([root / "鸟" / "a.svg"])
    assert (again.own, again.tags) == (own, Tag.ANIMAL | Tag.WATER)


def test_an_empty_or_a_huge_folder_is_refused_and_reading_can_be_cancelled(tmp_path):
    (root := tmp_path / "ours").mkdir()
    with pytest.raises(InputError, match="no drawings"):
        read_folders([root])
    for number in range(MOST_FILES):
        (root / f"{number}.svg").touch()
    shares = []

    def cancel(share):
        shares.append(share)
        if share:
            raise LookupError

    with pytest.raises(LookupError):
        read_folders([root], cancel)
    assert max(shares) < 0.02
    (root / "one more.svg").touch()
    with pytest.raises(InputError, match="more than 500"):
        read_folders([root])


@pytest.mark.parametrize(
    ("path", "part", "is_animal", "is_guess"),
    [
        ("ours/Birds/2024/a.svg", "bird", True, False),
        ("鱼纹/01.png", "fish", True, False),
        ("ours/花边/01.png", "border", False, False),
        ("ours/borders/koi_3.png", "border", True, False),
        ("ours/spring kitchen.png", "bird", True, True),
    ],
)
def test_names_propose_a_part(path, part, is_animal, is_guess):
    entry = proposed(drawing("bird").motif, Origin(b"", UNADJUSTED), PurePath(path))
    assert entry.own.module.name == part
    assert (Tag.ANIMAL in entry.tags, entry.is_guess) == (is_animal, is_guess)


def test_a_bird_is_still_an_animal_in_the_centre_and_never_in_the_flowers_cast():
    entry = proposed(drawing("bird").motif, Origin(b"", UNADJUSTED), PurePath("birds/a.svg"))
    assert entry.moved_to(CENTRE).tags == Tag.ANIMAL | Tag.BIRDS
    assert entry.with_tag(Tag.FLOWERS, True).moved_to(FISH).tags == Tag.BIRDS | Tag.FLOWERS


def test_an_imported_folder_keeps_its_casts_when_a_drawing_is_adjusted(tmp_path, capsys):
    write_wedge(tmp_path / "fish" / "a.svg")
    (tmp_path / "fish" / "b.png").touch()
    assert main(["motif", "import", str(tmp_path / "fish")]) != 0
    assert "b.png" in capsys.readouterr().err
    [before] = own_motifs()
    assert main(["motif", "adjust", "a", "--mirror"]) == 0
    [after] = whole_library().entries
    assert after.own.motif.key != before.motif.key
    assert after.tags == Tag.ANIMAL | Tag.WATER
