import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from app.cli import main
from app.own_motifs import OwnMotif, add_own_motifs, own_motifs
from patterns.modules import MODULES
from tests.patterns.importing.samples import FISH as FISH_PATH
from tests.patterns.importing.samples import ONE_FISH, cover, filled, fish_motif, overlap, svg

BIRD, FISH = MODULES[4:6]


@pytest.fixture
def laran(capsys):
    def run(*words):
        status = main(["motif", *map(str, words)])
        out, error = capsys.readouterr()
        assert (status == 0) == (error == "")
        assert error.count("\n") <= 1
        return error or out

    return run


def test_a_preview_is_black_on_white_and_cropped_whatever_the_extension(laran, tmp_path):
    source, out = tmp_path / "fish.svg", tmp_path / "fish.png"
    shutil.copy(ONE_FISH / "phone-sideways.jpg", source)
    laran("preview", source, "-o", out, "--rotate", "180")
    ink = np.asarray(Image.open(out)) < 128
    assert overlap(ink, np.rot90(cover() > 0.5, 2)) >= 0.95
    assert all(edge.any() for edge in (ink[:3], ink[-3:], ink[:, :3], ink[:, -3:]))
    assert own_motifs() == []
    assert "no such file" in laran("preview", tmp_path / "other.svg", "-o", out)


def test_a_preview_never_replaces_a_drawing(laran, tmp_path):
    drawing = shutil.copy(ONE_FISH / "plain.png", tmp_path / "fish.png")
    assert "--force" in laran("preview", drawing, "-o", drawing)
    assert drawing.read_bytes() == (ONE_FISH / "plain.png").read_bytes()


def test_add_list_and_remove(laran):
    laran("add", ONE_FISH / "鱼 纹.svg", "--module", "Border")
    key, module, name = laran("list").strip().split(maxsplit=2)
    assert (key, module, name) == (fish_motif().key, "border", "鱼 纹")
    assert laran("list", "--module", "bird") == ""
    laran("remove", "鱼 纹")
    assert laran("list") == ""


def test_adjustments_are_kept_and_changed_without_the_file(laran, home, tmp_path):
    (path := tmp_path / "carp.svg").write_text(svg(FISH_PATH + '<circle cx="20" cy="12" r="9"/>'))
    assert "no piece at 60,2" in laran("add", path, "--module", "fish", "--remove", "60,2")
    laran("add", path, "--module", "fish", "--remove", "10,12", "--mirror", "--scale", "80")
    path.unlink()
    laran("adjust", "carp", "--rotate", "180", "--name", "koi")
    [own] = own_motifs()
    assert (own.name, own.motif.setting.scale) == ("koi", 0.8)
    assert overlap(filled(own.motif.shape), np.flipud(cover() > 0.5)) >= 0.95
    laran("adjust", "koi", "--reset")
    assert len(own_motifs()[0].motif.shape.lengths) == 4
    laran("remove", "koi")
    assert list((home / "motifs" / "fish").iterdir()) == []


def test_a_motif_with_no_original_is_adjusted_from_its_outline(laran):
    add_own_motifs([OwnMotif(FISH, replace(fish_motif(), setting=None)).named("carp")])
    laran("adjust", "carp", "--mirror")
    [own] = own_motifs()
    assert overlap(filled(own.motif.shape), np.fliplr(cover() > 0.5)) >= 0.95


def test_one_bad_file_adds_none(laran, home, tmp_path):
    (bad := tmp_path / "bad.png").write_bytes((ONE_FISH / "plain.png").read_bytes()[:3000])
    message = laran("add", ONE_FISH / "plain.png", bad, "--module", "fish")
    assert "“bad.png”" in message
    assert "damaged" in message
    assert list(home.iterdir()) == []


def test_an_unclear_removal_removes_nothing(laran):
    add_own_motifs([OwnMotif(module, fish_motif()).named("carp") for module in (BIRD, FISH)])
    assert "--module" in laran("remove", "carp")
    assert "no motif “eel”" in laran("remove", "carp", "eel", "--module", "bird")
    assert len(own_motifs()) == 2
    laran("remove", fish_motif().key, "--module", "bird")
    assert [own.module for own in own_motifs()] == [FISH]


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ((), "--help"),
        (("add", "fish.svg", "--module", "tail"), "centre, ring"),
        (("add", "fish.svg", "--module", "fish", "--threshold", "100"), "1 to 99"),
        (("add", "fish.svg", "--module", "fish", "--scale", "nan"), "30 to 130"),
        (("add", "fish.svg", "--module", "fish", "--crop", "1,2,3"), "4 numbers"),
        (("add", "fish.svg", "--module", "fish", "--crop", "0,0,900,600"), "inside the picture"),
        (("add", "fish.svg", "--module", "fish", "--page", "A4"), "210x297"),
        (("preview", "fish.svg", "-o", "fish.jpg"), ".png"),
    ],
)
def test_a_mistake_names_its_remedy(laran, words, remedy):
    assert remedy in laran(*words)
