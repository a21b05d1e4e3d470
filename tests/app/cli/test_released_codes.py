"""A design's code gives the cloth that it gave when it was written down.

The pictures in `released` are named CODE_LAYOUT or CODE_WIDTHxHEIGHT, and are never remade.
"""

from pathlib import Path

import pytest

from app.cli import main
from tests.pictures import looks_like

KEPT = sorted((Path(__file__).parent / "released").glob("*.png"))


def exported(code, shape, folder):
    size = ["--px", shape] if shape[0].isdigit() else ["--px", "256", "--layout", shape]
    assert main(["export", code, "--flat", *size, "-o", str(folder / "cloth.png")]) == 0
    return folder / "cloth.png"


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_released_code_exports_as_it_did(kept, tmp_path):
    assert looks_like(exported(*kept.stem.split("_"), tmp_path), kept)


@pytest.mark.parametrize("gene", [0, 4, 8, 11])
def test_the_comparison_notices_one_other_motif(gene, tmp_path):
    (kept,) = (path for path in KEPT if path.stem.endswith("-000_square"))
    code, shape = kept.stem.split("_")
    other = f"{code[:gene]}{(int(code[gene]) + 1) % 8}{code[gene + 1 :]}"
    assert not looks_like(exported(other, shape, tmp_path), kept)
