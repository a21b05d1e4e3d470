from pathlib import Path

import pytest
from PIL import Image

from app.cli import main
from app.session import Session
from patterns.collection import Collection, Colourway, Item
from patterns.coordinates import Coordinate
from patterns.finish import DYES
from tests.patterns.export.ordering import text_of

CODE, OTHER = "021000012010", "133102300012"


def laran_collection(*words):
    return main(["collection", *map(str, words)])


def test_one_file_for_each_product_and_colourway_and_a_board(qapp, tmp_path):
    words = [
        "--products",
        "fan",
        "30x20cm",
        "--palettes",
        "madder",
        "夜/色=102030,ffffff",
        "--flat",
    ]
    assert laran_collection(CODE, "-o", tmp_path, "--dpi", 25, "--title", "Shop", *words) == 0
    assert {path.name: Image.open(path).size for path in tmp_path.glob("*.png")} == {
        f"Shop-{product}-{dye}-{size}cm.png": pixels
        for product, size, pixels in (("fan", "24x24", (256, 256)), ("own", "30x20", (325, 227)))
        for dye in ("madder", "夜-色")
    }
    assert Image.open(tmp_path / "Shop-own-夜-色-30x20cm.png").getpixel((0, 0)) == (16, 32, 48)
    assert {path.name for path in tmp_path.glob("board.*")} == {"board.pdf", "board.jpg"}


def test_a_session_gives_the_collection_that_it_saved(qapp, tmp_path):
    items = Item("coaster", size_mm=(120, 120)), Item("quilt", ticked=False)
    with Session.create(tmp_path / "a.laran", seed=3) as session:
        session.tell({0: 50})
        session.set_collection(
            Collection("茶", "", items, (Colourway(DYES["yam"].palette, "Tea"),))
        )
    assert laran_collection(tmp_path / "a.laran", "-o", tmp_path / "out", "--format", "svg") == 0
    assert [path.name for path in tmp_path.glob("out/*.svg")] == ["茶-coaster-Tea-12x12cm.svg"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-o out --products scarf hat", "quilt"),
        ("-o out --products scarf stole=300x50cm", "four times"),
        ("-o out --products scarf fan=20x30cm", "width alone"),
        ("-o out --products scarf=110", "110cm or 110mm"),
        ("-o out --products 60x40", "60x40cm or 60x40mm"),
        ("-o out --products fan=20x30", "width alone"),
        ("-o out --products fan=600x400", "width alone"),
        ("-o out --products scarf 1,500x900", "1500 or 1.5"),
        ("-o out --products scarf quilt --dpi 600", "Quilt: "),
        ("-o out --palettes indigo teal", "madder"),
        (f"-o out --title {'x' * 81}", "too long"),
        ("-o nowhere/out", "does not exist"),
        ("-o board.pdf", "needs a folder"),
        ("-o .", "--force"),
    ],
    ids=lambda value: value[:50],
)
def test_a_mistake_is_one_line_and_nothing_is_written(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    Path("board.pdf").write_bytes(b"earlier")
    assert laran_collection(CODE, *words.split()) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_bytes() for path in Path().iterdir()] == [b"earlier"]


def test_a_bare_size_is_read_in_the_only_unit_that_makes_sense(qapp, tmp_path):
    products = "--products", "coaster=12", "fan=500"
    assert laran_collection(CODE, "-o", tmp_path, "--format", "svg", *products) == 0
    sizes = {path.stem.rpartition("-")[2] for path in tmp_path.glob("*.svg")}
    assert sizes == {"12x12cm", "50x50cm"}


def send_coaster(folder, code, *words):
    small = "--products", "coaster", "--dpi", 20, "--force"
    assert laran_collection(code, "-o", folder, *small, *words) == 0


@pytest.mark.parametrize("format", ["png", "tiff", "jpg", "svg", "pdf"])
def test_an_earlier_designs_print_files_are_moved_aside_and_named(qapp, tmp_path, capsys, format):
    send_coaster(tmp_path, CODE, "--format", format)
    [old] = tmp_path.glob(f"{CODE}-*")
    with old.open("ab") as file:
        file.write(b"\n")
    contents = old.read_bytes()
    send_coaster(tmp_path, OTHER)
    assert not old.exists() and (tmp_path / "earlier" / old.name).read_bytes() == contents
    assert f"“earlier”: {old.name}" in capsys.readouterr().err


def test_nothing_in_the_folder_is_ever_lost_and_a_persons_own_files_stay(qapp, tmp_path):
    own = [tmp_path / f"My-scarf-blue-90x90cm.{suffix}" for suffix in ("png", "pdf", "svg", "txt")]
    Image.new("RGB", (4, 4)).save(own[0])
    for path in own[1:]:
        path.write_text("mine")
    assert main(["export", CODE, "--px", "40", "-o", str(tmp_path / "picture.png")]) == 0
    for code in (CODE, OTHER, CODE, OTHER):
        send_coaster(tmp_path, code)
    assert all(path.exists() for path in [*own, tmp_path / "picture.png"])
    assert len(list(tmp_path.glob("earlier/*"))) == 3


def test_this_designs_other_print_files_stay_and_are_named(qapp, tmp_path, capsys):
    send_coaster(tmp_path, CODE, "--format", "svg")
    send_coaster(tmp_path, CODE)
    [svg] = tmp_path.glob("*.svg")
    assert f"also holds print files of an earlier export: {svg.name}." in capsys.readouterr().err


def test_coordinates_a_studio_and_inks_reach_the_files_and_the_board(qapp, tmp_path):
    words = (
        "--coordinates",
        "ditsy",
        "stripe-2",
        "--studio",
        "Mei & Lin",
        "--ink",
        "dye=19-4052 TCX",
    )
    send_coaster(tmp_path, CODE, *words, "--notes", "For the lobby\nin linen", "--date", "Spring")
    assert {path.name for path in tmp_path.glob("*.png")} == {
        f"{CODE}-coaster-indigo-10x10cm.png",
        f"{CODE}-yardage-ditsy-indigo-45x45cm.png",
        f"{CODE}-yardage-stripe-2-indigo-45x45cm.png",
    }
    first, *later = text_of(tmp_path / "board.pdf").split("\f")[:-1]
    assert all(each in first for each in ("Mei & Lin", "19-4052 TCX", "in linen", "Spring"))
    assert CODE not in first and CODE in later[0]
    assert len(list(tmp_path.glob("board-pages/*.jpg"))) == 1 + len(later)


def test_a_named_product_and_its_back_have_files_of_their_own(qapp, tmp_path):
    back = Item("cushion", coordinate=Coordinate.named("texture"))
    with Session.create(tmp_path / "a.laran", seed=3) as session:
        session.tell({0: 50})
        session.set_collection(Collection("Inn", items=(Item("cushion", name="Hall", back=back),)))
    assert laran_collection(tmp_path / "a.laran", "-o", tmp_path / "out", "--dpi", 10) == 0
    assert {path.name for path in tmp_path.glob("out/*.png")} == {
        f"Inn-cushion-Hall-{face}indigo-45x45cm.png" for face in ("", "back-texture-")
    }


def test_spoonflowers_tile_keeps_its_own_resolution(qapp, tmp_path):
    send_coaster(tmp_path, CODE, "--coordinates", "stripe", "--preset", "spoonflower", "--flat")
    [tile] = tmp_path.glob("*-spoonflower-stripe-*")
    assert Image.open(tile).size == (2700, 2700)


def test_a_file_over_the_limit_stops_everything_and_a_fit_is_named(qapp, tmp_path, capsys):
    assert laran_collection(CODE, "-o", tmp_path, "--products", "stole", "--max-mb", 40) != 0
    assert "JPEG at" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_coordinate_is_not_named_as_its_hero_in_a_folder(tmp_path):
    for words in ((), ("--coordinate", "ditsy")):
        assert main(["export", CODE, "--px", "40", "-o", str(tmp_path), *words]) == 0
    assert {path.stem for path in tmp_path.iterdir()} == {CODE, f"{CODE}-ditsy"}
