"""The default result is right, however the drawing was made or saved."""

import struct

import numpy as np
import pytest
import shapely
from PIL import Image
from pillow_heif import register_heif_opener
from scipy import ndimage

from patterns.importing.limits import NoDrawingError
from patterns.importing.tracing import MAX_VERTICES, SIZE, THINNEST_LINE
from patterns.modules import Role
from patterns.setting import Setting
from tests.patterns.importing.samples import (
    BODY,
    FISH,
    HOLES,
    NAMESPACES,
    ONE_FISH,
    SKETCH,
    cover,
    dusty,
    embedded,
    every_reading,
    filled,
    ink_of,
    likeness,
    motif_of,
    on_table,
    overlap,
    page,
    photo,
    picture,
    polygon,
    ruled,
    saved,
    shaded,
    svg,
    texture,
    traced,
)

SAME_FISH = sorted(ONE_FISH.iterdir())
PAGE = (0.06, 0.1), (0.93, 0.04), (0.97, 0.93), (0.03, 0.9)
HAND = (0.35, 1), (0.4, 0.45), (0.6, 0.45), (0.7, 1)
PENCIL, WAX, INDIGO, WOOD = (140, 140, 140), (225, 222, 205), (25, 35, 75), (110, 70, 40)


def assert_is_the_fish(motif):
    assert likeness(motif) >= 0.95
    assert len(motif.shape.lengths) == 3, "the body, the eye and the gill"


def test_all_nineteen_files_are_here():
    assert len(SAME_FISH) == 19


@pytest.mark.parametrize("path", SAME_FISH, ids=lambda path: path.name)
def test_one_fish_saved_many_ways_is_one_fish(path):
    motif = motif_of(path.read_bytes())
    plain = np.asarray(Image.open(ONE_FISH / "plain.png")) < 128
    assert overlap(filled(motif.shape), plain) >= 0.95
    assert len(motif.shape.lengths) == 3


@pytest.mark.parametrize("kind", ["GIF", "BMP", "AVIF", "WEBP", "HEIF", "PDF"])
def test_the_rarer_kinds_of_picture_are_read(kind):
    register_heif_opener()
    assert_is_the_fish(motif_of(saved(Image.open(ONE_FISH / "plain.png"), kind)))


def tight(inked):
    return inked[ndimage.find_objects((inked > 0.5).astype(int))[0]]


def twelve_bit(inked):
    return saved(Image.fromarray((4095 * (1 - inked)).astype(np.uint16)), "TIFF")


def two_pages(inked):
    first = picture(page(inked))
    return saved(first, "TIFF", save_all=True, append_images=[first.rotate(90)])


SOLID = {
    "white on indigo cloth": lambda inked: photo(
        page(inked, WAX, INDIGO) + 7 * texture(inked.shape, 0.7, 0.7)
    ),
    "indigo cloth on a white table": lambda inked: photo(
        on_table(page(inked, WAX, INDIGO), (225, 225, 225), *PAGE)
    ),
    "a shadow over the page and the table": lambda inked: photo(
        shaded(on_table(page(inked), WOOD, *PAGE), 15, (0.5, 1), (0.55, 0.4), (1, 0.3), (1, 1))
    ),
    "red on green": lambda inked: photo(page(inked, (200, 40, 40), (40, 140, 60))),
    "dust": lambda inked: saved(picture(page(np.maximum(dusty(inked), inked)))),
    "touching every edge": lambda inked: saved(picture(page(1 - tight(inked)))),
    "a line around the picture": lambda inked: saved(
        picture(page(np.pad(inked, 2, constant_values=1)))
    ),
    "small on a large page": lambda inked: saved(picture(255 - 255 * np.pad(inked, 900)), "JPEG"),
    "palette": lambda inked: saved(picture(page(inked)).quantize(8)),
    "twelve bits in sixteen": twelve_bit,
    "two pages": two_pages,
    "fax": lambda inked: saved(Image.fromarray(inked < 0.5), "TIFF", compression="group4"),
    "oblong pixels": lambda inked: saved(picture(page(inked)[::2]), "TIFF", dpi=(200, 100)),
    "webp": lambda inked: saved(picture(page(inked)), "WEBP"),
}


# The first reading keeps the cloth, the page or the line, as each may be meant.
DOUBTFUL = [
    "indigo cloth on a white table",
    "a shadow over the page and the table",
    "a line around the picture",
]


@pytest.mark.parametrize("kind", [kind for kind in SOLID if kind not in (*DOUBTFUL, "dust")])
def test_scans_and_photos(kind):
    assert_is_the_fish(motif_of(SOLID[kind](cover())))


@pytest.mark.parametrize("kind", DOUBTFUL)
def test_a_doubtful_picture_has_the_fish_among_its_readings(kind):
    assert any(likeness(motif) >= 0.95 for motif in every_reading(SOLID[kind](cover())))


def test_dust_on_a_flat_picture_is_kept_and_the_next_reading_drops_most_of_it():
    whole, tidy, *_others = every_reading(SOLID["dust"](cover()))
    assert len(tidy.shape.lengths) < len(whole.shape.lengths) / 3


def test_a_baked_in_chequerboard_is_no_part_of_the_drawing():
    rows, columns = np.indices(cover().shape) // 12
    for greys in (204, 255), (102, 153):
        board = np.choose((rows + columns) % 2, greys)[..., None] * np.ones(3)
        for kind in "PNG", "JPEG":
            content = saved(picture(page(cover(), (200, 30, 40), board)), kind, quality=92)
            assert likeness(motif_of(content)) >= 0.95


def test_a_photoshop_file_is_read():
    planes = np.moveaxis(np.asarray(picture(page(cover()))), 2, 0)
    header = b"8BPS" + struct.pack(">H6xHIIHH", 1, *planes.shape, 8, 3) + bytes(14)
    assert_is_the_fish(motif_of(header + planes.tobytes()))


SKETCHED = {
    "pencil on grey paper": lambda inked: page(inked, (105, 105, 105), (165, 163, 160)),
    "under a hand's shadow": lambda inked: shaded(page(inked, PENCIL), 9, *HAND),
    "under a sharp shadow": lambda inked: shaded(page(inked), 3, *HAND),
    "on ruled paper": lambda inked: ruled(page(inked, PENCIL), (0.6, 0.7, 0.9)),
    "on squared paper": lambda inked: ruled(page(inked, (40, 50, 140)), 0.7, squared=True),
}


@pytest.mark.parametrize("kind", SKETCHED)
def test_line_drawings(kind):
    motif = motif_of(photo(SKETCHED[kind](cover(SKETCH))))
    assert likeness(motif, SKETCH) >= 0.8
    # Crumbs of a rule may stay beside the strokes that cross it.
    assert sum(shapely.Polygon(ring).area > 50 for ring in motif.shape.rings) == 7
    assert "paper" in kind or len(motif.shape.lengths) == 7


def test_straight_pencil_lines_are_not_taken_for_ruling():
    boxes = "".join(f"M{n} {n}H{200 - n}V{100 - n}H{n}Z" for n in range(0, 40, 10))
    inked = cover(f'<path fill="none" stroke="#000" d="{boxes}"/>')
    assert len(motif_of(photo(page(inked, PENCIL))).shape.lengths) == 8


def test_dots_that_were_meant_are_kept():
    bubbles = '<circle cx="-8" cy="25" r="3"/><circle cx="-2" cy="5" r="2.2"/>'
    assert len(motif_of(photo(page(cover(FISH + bubbles)))).shape.lengths) == 5


@pytest.mark.parametrize("size", [(13, 13), (1100, 12)])
def test_a_very_small_or_narrow_picture_is_traced(size):
    image = Image.new("L", size, 255)
    image.paste(0, (0, 3, size[0], 9))
    assert len(motif_of(saved(image)).shape.lengths) == 1


def test_a_light_shape_with_four_sides_on_a_flat_ground_is_no_blank_page():
    shape = polygon((300, 400), (0.2, 0.2), (0.7, 0.25), (0.8, 0.8), (0.15, 0.7))[..., 0]
    motif = motif_of(saved(picture(page(shape, WAX, INDIGO))))
    assert overlap(filled(motif.shape), shape > 0.5) >= 0.95


ILLUSTRATOR = f"""<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY st0 "fill:#231F20;">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 200 100"><switch>
<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self" style="&st0;">{FISH}</g></switch></svg>"""
COREL = f"""<?xml version="1.0" encoding="UTF-16"?>
<svg {NAMESPACES} xml:space="preserve" width="210mm" height="297mm" viewBox="0 0 21000 29700">
<defs><style type="text/css"><![CDATA[ .fil0 {{fill:#2B2A29}} ]]></style></defs>
<g id="图层_x0020_1" class="fil0" transform="scale(80)">{FISH}</g></svg>"""
FIGMA = f"""<svg width="240" height="140" viewBox="-20 -20 240 140" fill="none" {NAMESPACES}>
<rect x="-20" y="-20" width="100%" height="100%" fill="white"/>
<g filter="url(#f)" fill="#c22">{FISH}</g><defs><filter id="f" y="-50%" height="200%">
<feDropShadow dx="3" dy="4" stdDeviation="3" flood-opacity=".25"/></filter></defs></svg>"""
FADE = '<linearGradient id="g"><stop stop-color="#013"/><stop offset="1" stop-color="#bdf"/>'

VECTORS = {
    "illustrator": ILLUSTRATOR,
    "coreldraw": COREL.encode("utf-16"),
    "figma": FIGMA,
    "gbk": f'<?xml version="1.0" encoding="GBK"?>{svg(f"<title>鱼</title>{FISH}")}'.encode("gbk"),
    "pasted from a web page": f'\n  <?xml version="1.0"?><svg>{FISH}</svg>',
    "slips with namespaces": (
        f'<svg xmlns:x="Adobe Flows" viewBox="0 0 200 100"><defs><g id="a">{FISH}</g></defs>'
        '<use xlink:href="#a"/></svg>'
    ),
    "css variables": svg(
        "<style>:root{--ink: #123} .a{fill:var(--ink)}</style>"
        f'<g fill="none"><path class="a" d="{BODY}"/>'
        f'<path fill="var(--unset, rgb(255,255,255))" d="{HOLES}"/></g>'
    ),
    "oklch": svg(
        f'<path fill="oklch(0.3 0.1 260)" d="{BODY}"/><path fill="lab(100 0 0)" d="{HOLES}"/>'
    ),
    "spaced rgb": svg(
        f'<path d="{BODY}"/><path style="fill: rgb(255 255 255 / 100%)" d="{HOLES}"/>'
    ),
    "scribus": svg(f'<path d="{BODY}"/><path fill="#fff device-cmyk(0, 0, 0, 0)" d="{HOLES}"/>'),
    "pale": svg(f'<g fill="#f3ead8">{FISH}</g>'),
    "fading": svg(f'{FADE}</linearGradient><g fill="url(#g)">{FISH}</g>'),
    "cream on indigo": svg(f'<path fill="#142046" d="{BODY}"/><path fill="#dcd0b0" d="{HOLES}"/>'),
    "indigo on white": svg(f'<path fill="#fff" d="{BODY}"/><path fill="#142046" d="{HOLES}"/>'),
    "a picture in an svg in an svg": svg(
        embedded(svg(embedded((ONE_FISH / "cmyk.JPG").read_bytes(), "jpeg")).encode(), "svg+xml")
    ),
}


@pytest.mark.parametrize("kind", VECTORS)
def test_svgs(kind):
    assert_is_the_fish(motif_of(VECTORS[kind]))


def test_artwork_keeps_its_smallest_and_furthest_piece():
    point = '<circle cx="280" cy="180" r=".6"/>'
    assert len(motif_of(svg(FISH + point, 'viewBox="0 0 300 200"')).shape.lengths) == 4


def test_a_card_is_kept_and_the_next_reading_is_what_lies_on_it():
    card = f'<rect width="200" height="100" rx="6" fill="#142046"/><g fill="#fff">{FISH}</g>'
    whole, fish = every_reading(svg(card, 'viewBox="-20 -20 240 140"'))
    assert len(whole.shape.lengths) == 4
    assert_is_the_fish(fish)


def test_a_dark_detail_on_a_strong_colour_is_outlined():
    motif = motif_of(svg(f'<path fill="#f80" d="{BODY}"/><path d="{HOLES}"/>'))
    assert len(motif.shape.lengths) == 5


def test_a_transparent_ground_settles_what_is_figure():
    coin = '<path fill-rule="evenodd" d="M0 0H200V100H0ZM80 50L100 30 120 50 100 70Z"/>'
    assert likeness(motif_of(svg(coin)), coin) >= 0.97


def test_text_in_a_missing_font_is_drawn_in_another():
    motif = motif_of(svg('<text y="80" font-size="90" font-family="No Such Font">OB</text>'))
    assert len(motif.shape.lengths) == 5


HAIRLINES = {
    "attribute": SKETCH.replace("2.5", "0.001"),
    "class": "<style>path { stroke-width: .001mm }</style>" + SKETCH,
    "shrunk": '<g transform="scale(.01)">'
    + SKETCH.replace('stroke-width="2.5"', 'style="stroke-width:.001" transform="scale(100)"')
    + "</g>",
}


@pytest.mark.parametrize("kind", HAIRLINES)
def test_hairlines_become_lines_that_wax_can_hold(kind):
    shape = motif_of(svg(HAIRLINES[kind])).shape
    assert len(shape.lengths) == 7
    area = filled(shape, 1200).sum() * (SIZE / 1200) ** 2
    assert 2 * area / np.abs(shape.edges).sum() == pytest.approx(THINNEST_LINE, rel=0.1)


BLANK = np.zeros((300, 400))


@pytest.mark.parametrize(
    "content",
    [
        svg(""),
        svg('<rect width="200" height="100" fill="#fff"/>'),
        saved(Image.new("RGBA", (300, 200))),
        saved(Image.new("L", (1, 1))),
        photo(shaded(page(BLANK), 9, *HAND)),
        photo(on_table(page(BLANK), WOOD, *PAGE)),
    ],
    ids=["empty", "white", "clear", "one pixel", "shadow", "table"],
)
def test_a_blank_page_is_called_blank(content):
    with pytest.raises(NoDrawingError):
        motif_of(content)


@pytest.fixture(scope="module")
def two_tones():
    """The fish in ink, with a faint pencil bar below it."""
    bar = cover('<rect x="10" y="110" width="180" height="12"/>')
    return ink_of(photo(page(cover() + 0.25 * bar)))


def test_a_motif_is_a_centred_figure_named_after_its_shape(two_tones):
    motif = traced(two_tones)
    left, bottom, right, top = motif.shape.bounds
    assert (left, right, bottom) == pytest.approx((-SIZE / 2, SIZE / 2, -top), abs=0.2)
    assert motif.role is Role.FIGURE
    assert len(motif.silhouette.lengths) == 1
    assert motif.key.startswith("own-")
    assert motif.key == traced(two_tones).key != traced(two_tones, rotation=1).key


def test_a_lower_threshold_takes_in_fainter_marks(two_tones):
    assert_is_the_fish(traced(two_tones))
    assert len(traced(two_tones, threshold=0.25).shape.lengths) == 4


def test_rotation_is_clockwise(two_tones):
    turned = filled(traced(two_tones, rotation=90).shape)
    assert overlap(turned, np.rot90(cover() > 0.5, -1)) >= 0.95


def test_inverting_puts_right_a_drawing_that_was_read_the_wrong_way():
    negative = svg(f'<path fill-rule="evenodd" d="M0 0H200V100H0Z{BODY}{HOLES}"/>')
    assert_is_the_fish(traced(ink_of(negative), invert=True))


def test_mirroring_comes_before_turning(two_tones):
    shown = filled(traced(two_tones, mirror=True, rotation=90).shape)
    assert overlap(shown, np.rot90(np.fliplr(cover() > 0.5), -1)) >= 0.95


def test_whatever_changes_the_cloth_changes_the_key(two_tones):
    settings = Setting(), Setting(scale=0.8), Setting(line_weight=1.5), Setting(beads=True)
    assert len({traced(two_tones, setting=setting).key for setting in settings}) == 4


def test_line_weight_thins_and_thickens():
    ink = ink_of(svg(SKETCH))
    areas = [filled(traced(ink, setting=Setting(line_weight=w)).shape).mean() for w in (0.5, 1, 2)]
    assert np.divide(areas, areas[1]) == pytest.approx([0.5, 1, 1.9], abs=0.15)


def test_fill_bridges_a_gap_and_leaves_inner_lines_as_dye():
    ring = "M100 10A40 40 0 1 0 102.5 10.1"
    lines = f'<path fill="none" stroke="#000" stroke-width="2" d="{ring}M60 50H140M85 70H115"/>'
    shape = motif_of(svg(lines), fill=True).shape
    # Up the middle: wax, the free line, wax, the line across, wax.
    assert shape.covers([0], [-110, -73, -40, 0, 70]).ravel().tolist() == [1, 0, 1, 0, 1]


def test_a_busy_drawing_has_a_bounded_outline():
    blots = texture((500, 500), 2, 2)[..., 0] > 0.5
    assert 2000 < len(motif_of(saved(Image.fromarray(~blots))).shape.points) <= MAX_VERTICES
