import re

from patterns.library import built_in_keys
from patterns.modules import MODULES
from tools.drawing.gallery import MARKER, PAGE, tables

STALE = "docs/motifs.md is out of date. Run: python -m tools.drawing.gallery"


def test_the_manual_lists_the_whole_library():
    listed = PAGE.read_text(encoding="utf-8").partition(MARKER)[2]
    assert listed == tables(), STALE
    pictures = re.findall(r"\]\((.+?\.png)\)", listed)
    assert len(pictures) == sum(len(built_in_keys(module)) for module in MODULES)
    assert all((PAGE.parent / each).is_file() for each in pictures)
