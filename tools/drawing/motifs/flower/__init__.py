"""The flowers: each as a whole plant, and as the parts that a longer stem bears."""

from collections.abc import Callable
from functools import partial

from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.motifs.flower import heads, leaves, plants
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.figure import Part

Draw = Callable[[], Part]


def _parts(head: Draw, bud: Draw, leaf: Callable[[float], Part]) -> dict[str, Draw]:
    return {"head": head, "bud": bud, "leaf": partial(leaf, 88), "leaflet": partial(leaf, 55)}


MOTIFS = (
    Recipe(
        Bilingual("Pomegranate", "石榴"),
        Bilingual(
            "Its many seeds are a common wish for many children.", "石榴多籽，常寓意多子多福。"
        ),
        plants.pomegranate,
        forms=_parts(heads.pomegranate_head, heads.pomegranate_bud, leaves.pomegranate_leaf),
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Lotus", "莲花"),
        Bilingual(
            "Widely read as purity, and as blessings that follow one another.",
            "常寓意高洁，也寓意好事连连。",
        ),
        plants.lotus,
        forms=_parts(heads.lotus_head, heads.lotus_bud, leaves.lotus_leaf),
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Chrysanthemum", "菊花"),
        Bilingual(
            "A round autumn flower, often linked with long life.", "秋日的团花，常与长寿相联系。"
        ),
        plants.chrysanthemum,
        forms=_parts(heads.chrysanthemum_head, heads.chrysanthemum_bud, leaves.chrysanthemum_leaf),
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Fern", "蕨菜花"),
        Bilingual(
            "In one tale a fern cured a sick girl, and has been drawn ever since.",
            "传说蕨菜曾治好一位姑娘的病，从此被画上蜡染。",
        ),
        plants.fern,
        forms=_parts(heads.fern_head, heads.fern_bud, leaves.fern_leaf),
        tags=Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Gourd", "葫芦"),
        Bilingual(
            "In a Miao flood story, a brother and sister are saved in a gourd.",
            "苗族洪水传说中，兄妹二人靠葫芦得以幸存。",
        ),
        plants.gourd,
        forms=_parts(heads.gourd_head, heads.gourd_bud, leaves.gourd_leaf),
        tags=Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Peony", "牡丹"),
        Bilingual("Widely taken as a wish for wealth and honour.", "常被看作富贵的象征。"),
        plants.peony,
        forms=_parts(heads.peony_head, heads.peony_bud, leaves.peony_leaf),
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Cockscomb", "鸡冠花"),
        Bilingual(
            "A garden flower, sometimes read as a wish to rise in the world.",
            "庭院常见的花，有人取其“加冠”高升之意。",
        ),
        plants.cockscomb,
        forms=_parts(heads.cockscomb_head, heads.cockscomb_bud, leaves.cockscomb_leaf),
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Pear bough", "梨花枝"),
        Bilingual(
            "Pear blossom is said to be drawn on children's clothes as a blessing.",
            "据说梨花常画在孩子的衣物上，以求平安。",
        ),
        plants.pear_bough,
        forms=_parts(heads.pear_head, heads.pear_bud, leaves.pear_leaf),
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
)
