from dataclasses import replace
from functools import cache

from app.own_library.sorting import tagged, usual_tags
from app.own_motifs import OwnMotif
from patterns.library import built_in_motif
from patterns.modules import MODULE_NAMED
from patterns.motif import Motif
from patterns.setting import Setting
from tests.patterns.importing.samples import svg


@cache
def drawing(part, number=0):
    """A sorted own drawing, made without the reader."""
    model = built_in_motif(f"{part}-{number}")
    parts = model.role, model.name, model.note, model.shape, model.silhouette
    own = OwnMotif(MODULE_NAMED[part], Motif(f"own-{part}{number}", *parts, setting=Setting()))
    return tagged(own, usual_tags(own.module)).named(f"{part} {number}")


def under_key(own, key):
    return replace(own, motif=replace(own.motif, key=key))


def write_wedge(path, tip=20):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(svg(f'<path d="M10 10 190 {tip} 30 90z"/>'))
