"""Proposes a drawing's part and casts, from the names on its path or else from its outline."""

import re
from pathlib import PurePath

import numpy as np

from app.own_library.sorting import Entry, tagged, usual_tags
from app.own_motifs import Origin, OwnMotif
from patterns.geometry.shape import Shape
from patterns.modules import MODULE_NAMED, Module, Role
from patterns.motif import Motif
from patterns.tags import Tag

_WORDS = {
    "centre": "centre center roundel medallion sun 中心 团花 太阳 铜鼓",
    "ring": "ring 环带",
    "halo": "halo ray 光芒",
    "ground": "ground background filler 底纹",
    "guard": "guard 内边",
    "edging": "edging 外边",
    "border": "border band frieze 主边 花边 边饰 边框",
    "block": "corner 角花",
    "butterfly": "butterfly butterflies moth insect 蝶 蛾 虫",
    "bird": "bird phoenix crane peacock hen rooster 鸟 鳥 凤 鳳 鹤 雀 鸡",
    "fish": "fish carp koi shrimp crab 鱼 魚 鲤 虾 蟹",
    "flower": "flower floral plant leaf leaves lotus peony 花 草 叶 莲 菊 梅 牡丹 植物",
}
"""Places come before subjects, and animals before plants: 花边 is a border, and 花鸟 a bird."""
SYMMETRIC = 0.8
"""The share of a silhouette that lies on its own image."""


def proposed(motif: Motif, origin: Origin, path: PurePath) -> Entry:
    """Return a drawing's entry. `path` begins with the name of the folder that was chosen."""
    # A sub-folder was sorted on purpose, so it counts for more than the file's name.
    names = *reversed(path.parts[1:-1]), path.stem, path.parts[0]
    named = [module for name in names for module in _modules_named(name)]
    module = named[0] if named else _module_by_outline(motif.silhouette)
    subject = next((each for each in named if each.role is Role.FIGURE), module)
    tags = usual_tags(subject)
    if not named and Tag.ANIMAL in tags:
        tags |= Tag.BIRDS | Tag.WATER
    return Entry(tagged(OwnMotif(module, motif, origin).named(path.stem), tags), is_guess=not named)


def _modules_named(name: str) -> list[Module]:
    latin = set(re.findall("[a-z]+", name.casefold()))

    def has(word: str) -> bool:
        return bool(latin & {word, f"{word}s", f"{word}es"}) if word.isascii() else word in name

    return [MODULE_NAMED[part] for part, words in _WORDS.items() if any(map(has, words.split()))]


def _module_by_outline(silhouette: Shape) -> Module:
    """Return the centre for a rosette, the butterfly for a mirrored figure, or else the bird."""
    steps, middle = np.linspace(-0.5, 0.5, 48) * silhouette.size, silhouette.middle
    inside = silhouette.covers(middle.real + steps, middle.imag + steps)
    for name, image in ("centre", np.rot90(inside)), ("butterfly", np.fliplr(inside)):
        if (inside & image).sum() > SYMMETRIC * (inside | image).sum():
            return MODULE_NAMED[name]
    return MODULE_NAMED["bird"]
