import pytest

from patterns.design import Design
from patterns.export import File, export, files_in
from patterns.export.order import Kind, Order
from patterns.export.presets import PRESETS
from patterns.export.size import Size
from patterns.finish import Finish
from patterns.layouts import Layout
from tests.patterns.export.ordering import PALE_FIELD, WHITE_ONLY, in_pixels, made


class CancelledError(Exception):
    pass


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [(suffix, Kind.CLOTH) for suffix in ("png", "tiff", "jpg", "svg", "pdf")]
    + [("pdf", Kind.WAX), ("pdf", Kind.SHEET)],
)
def test_cancelling_leaves_the_earlier_file_and_nothing_else(qapp, tmp_path, suffix, kind):
    def cancel(share):
        if share > (0.05 if kind is Kind.SHEET else 0.7):
            raise CancelledError

    path = tmp_path / f"a.{suffix}"
    path.write_bytes(b"earlier")
    with pytest.raises(CancelledError):
        made(path, Size(400, dpi=16), progress=cancel, kind=kind)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


def test_a_pdf_can_be_cancelled_in_the_middle_of_a_page(qapp, tmp_path):
    shares = []
    made(tmp_path / "a.pdf", Size(400), progress=shares.append)
    assert len([share for share in shares if share < 1]) > 3


def test_progress_rises_to_one_over_several_files(tmp_path):
    order, shares = Order(in_pixels(600), finish=Finish(flat=True)), []
    designs = map(Design.from_code, (PALE_FIELD, WHITE_ONLY))
    export(files_in(tmp_path, [(design, order) for design in designs]), shares.append)
    assert shares == sorted(shares) and shares[0] < 0.2 and shares[-1] == 1


def test_nothing_is_written_if_any_order_is_bad(tmp_path):
    design = Design.from_code(PALE_FIELD)
    good, bad = Order(in_pixels(50)), Order(in_pixels(32_001))
    with pytest.raises(ValueError, match="32,000"):
        export([File(design, good, tmp_path / "a.png"), File(design, bad, tmp_path / "b.png")])
    assert not list(tmp_path.iterdir())


def test_files_in_a_folder_never_share_a_name(tmp_path):
    plain, cracked = (Order(Size(90), finish=Finish(crackle=value)) for value in (0, 1))
    orders = [(Design.from_code(PALE_FIELD), order) for order in (plain, plain, cracked)]
    names = [file.path.name for file in files_in(tmp_path, orders)]
    assert names == [f"{PALE_FIELD}.png", f"{PALE_FIELD}-2.png"]


@pytest.mark.parametrize(
    ("preset", "layout", "described"),
    [
        ("scarf", "square", "10,984 × 10,984 px, 90 × 90 cm (93 × 93 cm with bleed) at 300 dpi"),
        ("cushion", "square", "5,669 × 5,669 px, 45 × 45 cm (48 × 48 cm with bleed) at 300 dpi"),
        ("stole", "18x7", "21,614 × 8,622 px, 180 × 70 cm (183 × 73 cm with bleed) at 300 dpi"),
        ("fan", "round small", "3,071 × 3,071 px, 24 × 24 cm (26 × 26 cm with bleed) at 300 dpi"),
        ("runner", "runner", "22,677 × 4,134 px, 189 × 32 cm (192 × 35 cm with bleed) at 300 dpi"),
        ("yardage", "half-drop", "5,315 × 5,315 px, 45 × 45 cm at 300 dpi"),
        ("spoonflower", "half-drop", "2,700 × 2,700 px, 45.7 × 45.7 cm at 150 dpi"),
        ("screen", "half-drop", "2,000 × 2,000 px, 52.9 × 52.9 cm at 96 dpi"),
    ],
)
def test_presets(preset, layout, described):
    order = PRESETS[preset].applied(Order(Size(1), layout=Layout("half-drop")))
    assert order.layout.text == layout
    assert order.describe_size() == described
