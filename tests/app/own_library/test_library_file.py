import os
from dataclasses import replace

import pytest

from app.cli import main
from app.folders import home
from app.own_library import library_file
from app.own_library.library_file import MOST_BYTES, read_library, write_library
from app.own_library.sorting import store, tagged, whole_library
from app.own_motifs import add_own_motifs, own_motifs
from patterns.errors import InputError
from patterns.modules import MODULE_NAMED
from patterns.tags import Tag
from tests.app.own_library.drawings import drawing, under_key


@pytest.fixture
def sent(tmp_path):
    write_library([drawing("bird"), drawing("fish")], path := tmp_path / "ours.laranlib")
    return path


def stored_files():
    return {path: path.read_bytes() for path in (home() / "motifs").rglob("*.*")}


def test_a_library_goes_to_a_colleague_by_command(tmp_path, monkeypatch, capsys):
    add_own_motifs([drawing("bird"), drawing("flower")])
    ours, path = [(own.module, own.motif.key, own.name) for own in own_motifs()], tmp_path / "a"
    assert main(["motif", "export", "-o", f"{path}.laranlib"]) == 0
    assert main(["motif", "export", "-o", f"{path}.laranlib"]) != 0
    assert "--force" in capsys.readouterr().err
    monkeypatch.setenv("LARAN_HOME", str(tmp_path / "colleague"))
    assert main(["motif", "import", f"{path}.laranlib"]) == 0
    assert [(own.module, own.motif.key, own.name) for own in own_motifs()] == ours


def test_nothing_of_the_colleagues_is_overwritten(sent):
    same_bird = tagged(drawing("bird"), Tag.WATER).named("my name for it")
    other_fish = under_key(drawing("fish", 1), drawing("fish").motif.key)
    add_own_motifs([replace(same_bird, module=MODULE_NAMED["centre"]), other_fish])
    before = stored_files()
    for _twice in range(2):
        store(read_library(sent).entries)
        assert before.items() < stored_files().items()
        assert [own.name for own in own_motifs()] == ["my name for it", "fish 0", "fish 1"]
    assert len({own.motif.key for own in own_motifs()}) == 3


def test_a_drawing_stored_unsorted_stays_as_it_is():
    add_own_motifs([under_key(drawing("bird"), "own-0123456789ab")])
    before = stored_files()
    store([entry.moved_to(entry.own.module) for entry in whole_library().entries])
    assert stored_files() == before


def test_damage_anywhere_is_a_clear_error(sent):
    whole = sent.read_bytes()
    for at in *range(0, 40, 3), len(whole) // 2, len(whole) - 1:
        for damaged in whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]:
            sent.write_bytes(damaged)
            with pytest.raises(InputError, match=r"ours\.laranlib"):
                read_library(sent)


def test_a_key_cannot_lead_out_of_the_library(sent):
    write_library([under_key(drawing("bird"), "own-a/../../b")], sent)
    with pytest.raises(InputError, match="damaged"):
        read_library(sent)


def test_a_file_past_a_limit_is_neither_read_nor_written(sent, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(library_file, "MOST_DRAWINGS", 1)
        with pytest.raises(InputError, match="at most 1 drawings"):
            read_library(sent)
        with pytest.raises(InputError, match="at most 1 drawings"):
            write_library([drawing("bird"), drawing("fish")], sent)
    os.truncate(sent, MOST_BYTES + 1)
    with pytest.raises(InputError, match="50 MB"):
        read_library(sent)
