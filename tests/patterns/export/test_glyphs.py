"""No file is written with a box or a blank in the place of a character."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from patterns.collection import Colourway
from patterns.errors import InputError
from patterns.export.delivery import Delivery
from patterns.export.order import Format, Kind
from patterns.export.size import Size
from patterns.finish import INDIGO
from patterns.render.fonts import check_glyphs
from patterns.system.language import Bilingual
from tests.patterns.export.ordering import PALE_FIELD, made
from tests.patterns.export.test_collection import DESIGN, lineup
from tests.platforms import linux_only

IN_NO_FONT = "\U000187f7"
"""A Tangut ideograph, for which no system comes with a font."""


@pytest.mark.parametrize("field", ["title", "client", "colourways"])
def test_a_board_names_what_it_cannot_print_and_nothing_is_written(qapp, tmp_path, field):
    name = f"Shop {IN_NO_FONT}"
    named = lineup(**{field: (Colourway(INDIGO, name),) if field == "colourways" else name})
    with pytest.raises(InputError, match=rf"print {IN_NO_FONT} \(U\+187F7\) in .*Install"):
        Delivery(named, tmp_path / "out", Format.SVG, 300).write()
    assert not any(tmp_path.iterdir())


def test_a_design_sheet_does_so_for_a_motifs_name(qapp, tmp_path):
    centre = replace(DESIGN.motifs[0], name=Bilingual(IN_NO_FONT, IN_NO_FONT))
    design = replace(DESIGN, motifs=(centre, *DESIGN.motifs[1:]))
    with pytest.raises(InputError, match="187F7"):
        made(tmp_path / "a.pdf", Size(900), design, kind=Kind.SHEET)
    assert not any(tmp_path.iterdir())


def test_characters_that_draw_nothing_by_design_are_not_missing(qapp):
    check_glyphs("a b\u200dc\u200c e\u0301 鱼\ufe0f")


@linux_only
@pytest.mark.parametrize(
    ("fonts", "words", "is_written"),
    [
        ("DejaVu Sans", "collection -o out --products coaster --format svg", False),
        ("DejaVu Sans", "collection -o out --products coaster --format svg --language en", True),
        (None, "export -o out.pdf --kind wax --size-mm 100", False),
    ],
)
def test_a_command_fails_on_a_computer_without_the_font(tmp_path, fonts, words, is_written):
    (tmp_path / "fonts").mkdir()
    if fonts:
        file = subprocess.check_output(["fc-match", "-f", "%{file}", fonts], text=True)
        (tmp_path / "fonts" / "only.ttf").symlink_to(file)
    settings = tmp_path / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}/c</cachedir></fontconfig>"
    )
    script = "import sys; from app.cli import main; sys.exit(main())"
    command, *options = words.replace("out", str(tmp_path / "out")).split()
    done = subprocess.run(
        [sys.executable, "-c", script, command, PALE_FIELD, *options],
        env=os.environ | {"FONTCONFIG_FILE": str(settings)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode == 0) == any(tmp_path.glob("out*")) == is_written
    assert ("No font on this computer" in done.stderr) != is_written
