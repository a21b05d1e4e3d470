import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor

from app.cli import main
from app.session import Session
from patterns.finish import DYES, Finish
from tests.platforms import ON_WINDOWS, linux_only

CODE, OTHER = "021000012010", "133102300012"
COMMAND = [sys.executable, "-m", "app", "export"]


def laran_export(*words):
    return main(["export", *map(str, words)])


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "围巾 一.laran", seed=3) as session:
        yield session


def code_at(session, position):
    return session.design(session.current.genomes[position]).code


@linux_only
def test_no_display_is_needed_even_for_text(tmp_path):
    desktop = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "QT_QPA_PLATFORMTHEME": "gtk3"}
    words = [CODE, "--kind", "separations", "--min-line-mm", "0", "-o", tmp_path / "a.pdf"]
    done = subprocess.run([*COMMAND, *words], env=os.environ | desktop, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_session_gives_its_chosen_design_or_else_its_top_rated(session, tmp_path):
    def exported():
        assert laran_export(session.path, "--px", 64, "--force", "-o", tmp_path / "a.png") == 0
        return Image.open(tmp_path / "a.png").info["Title"]

    session.tell({0: 20, 4: 90})
    assert exported() == code_at(session, 4)
    session.choose(session.current.genomes[0])
    assert exported() == code_at(session, 0)


def test_a_session_keeps_its_look_unless_options_override_it(session, tmp_path):
    def exported(*options):
        laran_export(session.path, "--px", 200, "--force", "-o", tmp_path / "a.png", *options)
        return np.asarray(Image.open(tmp_path / "a.png"))

    session.tell({0: 50})
    session.set_layout("runner")
    session.set_finish(Finish(DYES["madder"].palette))
    as_shown = exported("--flat")
    assert len(as_shown) < 120
    assert tuple(as_shown[0, 0]) == ImageColor.getrgb(DYES["madder"].palette.dark)
    overridden = exported("--flat", "--layout", "square", "--palette", "102030,ffffff")
    assert len(overridden) == 200 and tuple(overridden[0, 0]) == (16, 32, 48)
    assert exported("--crackle", "heavy").mean() < exported("--crackle", "0").mean()


def test_several_sources_and_favourites_fill_a_folder(session, tmp_path):
    for position in (1, 2):
        session.star(session.current.genomes[position])
    sources = [session.path, "0210-0001 2010", CODE]
    folder = tmp_path / "新 folder"
    assert laran_export(*sources, "--favourites", "--px", 64, "--format", "jpg", "-o", folder) == 0
    codes = {CODE, code_at(session, 1), code_at(session, 2)}
    assert {path.name for path in folder.iterdir()} == {f"{code}.jpg" for code in codes}


def test_options_override_a_preset_and_thin_lines_are_pointed_out(tmp_path, capsys):
    words = ["--preset", "scarf", "--size-mm", 70, "--dpi", 50, "-o", tmp_path / "a.TIF"]
    assert laran_export(CODE, *words) == 0
    picture = Image.open(tmp_path / "a.TIF")
    assert (picture.format, picture.width, picture.info["dpi"]) == ("TIFF", 138 + 2 * 30, (50, 50))
    assert "fine lines" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("0210 -o b.png", "characters, and “0210” has 4"),
        ("0210000_2010 -o b.png", "session"),
        ("lost.laran -o b.png", "lost.laran"),
        ("a.png -o b.png", "a.png"),
        ("SESSION -o b.png", "no chosen or rated"),
        ("SESSION --favourites -o out", "no favourites"),
        (f"{CODE} -o a.png", "--force"),
        (f"{CODE} -o b.bmp", ".tiff"),
        (f"{CODE} -o b.png --format svg", "disagrees"),
        (f"{CODE} -o nowhere/b.png", "does not exist"),
        (f"{CODE} {OTHER} -o b.png", "folder"),
        (f"{CODE} {OTHER} -o nowhere/out", "nowhere"),
        (f"{CODE} {OTHER} -o out --px 99000", "32,000"),
        (f"{CODE} -o a.png --force --size-mm 3000", "32,000"),
        (f"{CODE} -o b.png --px 31990 --bleed-mm 5", "32,000"),
        (f"{CODE} -o b.png --px {10**40}", "wide"),
        (f"{CODE} -o b.png --px 3", "16 to"),
        (f"{CODE} -o b.pdf --size-mm 9000", "5,000"),
        (f"{CODE} -o b.svg --size-mm nan", "wide"),
        (f"{CODE} -o b.png --size-mm 1,500", "1500 or 1.5"),
        (f"{CODE} -o b.png --size-mm -5", "wide"),
        (f"{CODE} -o b.png --px 100 --size-mm 100", "not allowed"),
        (f"{CODE} -o b.png --size-mm 1800x400", "four times"),
        (f"{CODE} -o b.png --px 100x0", "four times"),
        (f"{CODE} -o b.png --px 300x200 --layout round", "width alone"),
        (f"{CODE} -o b.png --repeats 3x2", "repeat or a runner"),
        (f"{CODE} -o b.png --repeats 3x2 --layout runner", "one row"),
        (f"{CODE} -o b.png --repeats 0x2 --layout repeat", "from 1 to"),
        (f"{CODE} -o b.png --repeats 20x2 --layout repeat", "32,000"),
        (f"{CODE} -o b.png --dpi 0", "dpi"),
        (f"{CODE} -o b.png --bleed-mm -1", "bleed"),
        (f"{CODE} -o b.png --crackle 2", "Crackle"),
        (f"{CODE} -o b.png --crackle lots", "heavy"),
        (f"{CODE} -o b.png --palette teal", "madder"),
        (f"{CODE} -o b.png --layout oval", "runner"),
        (f"{CODE} -o b.png --kind wax", ".pdf"),
        (f"{CODE} -o b.pdf --outline", "--kind wax"),
        (f"{CODE} -o b.png --cmyk-profile a.png", "TIFF"),
        (f"{CODE} -o b.png --min-line-mm -1", "line width"),
    ],
    ids=lambda value: value[:60],
)
def test_a_mistake_is_one_line_and_changes_nothing(session, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(session.path.parent)
    Path("a.png").write_bytes(b"earlier")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert laran_export(*(session.path if w == "SESSION" else w for w in words.split())) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_kill_in_mid_export_leaves_the_earlier_file_and_the_next_export_tidies_up(tmp_path):
    def has_written():
        return any(path.stat().st_size > 10_000 for path in tmp_path.iterdir())

    (tmp_path / "a.png").write_bytes(b"earlier")
    words = [CODE, "--px", "6000", "--flat", "--force", "-o", tmp_path / "a.png"]
    with subprocess.Popen([*COMMAND, *words]) as process:
        while process.poll() is None and not has_written():
            time.sleep(0.02)
        process.kill()
    assert process.returncode != 0 and (tmp_path / "a.png").read_bytes() == b"earlier"
    assert laran_export(CODE, "--px", 64, "-o", tmp_path / "b.png") == 0
    assert {path.name for path in tmp_path.iterdir()} == {"a.png", "b.png"}


@pytest.mark.parametrize(
    ("options", "width"),
    [
        ("--layout square", 354 + 2 * 6),
        ("--layout repeat", 354),
        ("--layout half-drop", 354),
        ("--layout runner", 354),
        ("--layout repeat --bleed-mm 1,5cm", 354 + 2 * 6),
        ("--layout repeat --size-mm １８in", 180),
    ],
)
def test_a_tile_gets_bleed_only_when_it_is_asked_for_by_name(tmp_path, options, width):
    words = ["--preset", "scarf", "--dpi", 10, "--min-line-mm", 0, *options.split()]
    assert laran_export(CODE, *words, "--flat", "-o", tmp_path / "a.png") == 0
    assert Image.open(tmp_path / "a.png").width == width


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ("--px 180x70", (180, 70)),
        ("--size-mm 70x180cm --dpi 10", (276, 709)),
        ("--preset stole --px 180 --bleed-mm 0", (180, 70)),
        ("--preset runner --dpi 10", (3 * 248 + 12, 126 + 12)),
        ("--layout repeat --repeats 3x2 --px 50", (150, 100)),
    ],
)
def test_shapes(tmp_path, options, pixels):
    words = ["--flat", "--min-line-mm", 0, "-o", tmp_path / "a.png", *options.split()]
    assert laran_export(CODE, *words) == 0
    assert Image.open(tmp_path / "a.png").size == pixels


def test_the_round_relative_is_named(tmp_path, capsys):
    assert (
        laran_export(f"{CODE}-700", "--layout", "round", "--px", 64, "-o", tmp_path / "a.png") == 0
    )
    assert "“Drum”" in capsys.readouterr().err


def test_bleed_on_a_tile_is_pointed_out(tmp_path, capsys):
    for layout, warned in (("square", False), ("repeat", True)):
        words = ["--layout", layout, "--px", 64, "--bleed-mm", 1, "-o", tmp_path / f"{layout}.png"]
        assert laran_export(CODE, *words) == 0
        assert ("does not repeat" in capsys.readouterr().err) == warned


def test_a_tilde_is_the_home_folder_only_when_it_stands_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("USERPROFILE" if ON_WINDOWS else "HOME", str(tmp_path))
    for name in ("~draft.png", "~/final.png"):
        assert laran_export(CODE, "--px", 64, "-o", name) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"~draft.png", "final.png"}
