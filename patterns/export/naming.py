"""The words in exported files' names, in the language that Laran is speaking.

The English ones are those that the commands take, and the commands always speak English.
"""

from patterns.collection import Colourway
from patterns.coordinates import Coordinate
from patterns.finish import Palette, dye_name, palette_name
from patterns.layouts import Layout
from patterns.products import Product
from patterns.system.language import Bilingual
from patterns.system.names import file_name_part

LONGEST_PART_BYTES = 72
"""Of a title or a colourway in a file's name. Two of them keep it well inside 255 bytes."""

BACK = Bilingual("back", "背面")
BOARD = Bilingual("board", "提案板")
BOARD_PAGES = Bilingual("board-pages", "提案板各页")
"""The subfolder that holds a picture of each page of the board."""
EARLIER = Bilingual("earlier", "较早的文件")
"""The subfolder to which the files of other designs are moved."""
_SAME_GROUND, _OPPOSITE_GROUND = Bilingual("same", "同底"), Bilingual("opposite", "反底")


def safe(name: str) -> str:
    return file_name_part(name, LONGEST_PART_BYTES)


def product_words(product: Product) -> Bilingual:
    """Return a product's word in both languages, since an earlier export may have used either."""
    is_brand = product.name == "spoonflower"
    return Bilingual(product.name, product.name if is_brand else product.title.zh)


def dye_word(palette: Palette) -> str:
    """Return the name of a palette's dye, or its colours if they are the person's own."""
    name = palette_name(palette)
    return Bilingual(name, safe(Colourway(palette).title.zh)).local if dye_name(palette) else name


def layout_word(layout: Layout) -> str:
    """Return a layout's text, such as `half-drop` or `ditsy-2`."""
    if layout.coordinate:
        return _coordinate_word(layout.coordinate)
    return layout.text.replace(layout.name, Bilingual(layout.name, layout.title.zh).local)


def _coordinate_word(coordinate: Coordinate) -> str:
    text = coordinate.text
    for word in Bilingual(coordinate.kind, coordinate.title.zh), _SAME_GROUND, _OPPOSITE_GROUND:
        text = text.replace(word.en, word.local)
    return text
