"""The grounds: what grows or lies in the room between the figures."""

from patterns.motif import Ground
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.motifs.ground import fronds, vines
from tools.drawing.motifs.ground.stems import sprig
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.figure import around
from tools.drawing.toolkit.pen import disc


def roe() -> Ground:
    return Ground(
        scattered=(sprig(wax=around(disc(3.7, 2.3), 3)), sprig(wax=disc(0, 2.3))), spacing=15
    )


MOTIFS = (
    Recipe(
        Bilingual("Pear blossom sprays", "梨花枝"),
        Bilingual(
            "White blossoms on pale twigs. Pear blossom is said to recall a fair valley on the "
            "ancestors' way, and to wish children well.",
            "浅蓝枝上开白花。相传梨花让人想起祖先迁徙途中的美丽山谷，也寄托对孩子的祝福。",
        ),
        vines.pear_sprays,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Pale curls", "卷草"),
        Bilingual(
            "Each curl springs from the last. An unbroken vine is often read as life going on.",
            "卷草一个接一个生出，连绵不断，常被看作生生不息。",
        ),
        vines.curls,
        tags=Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Leaves on a pale field", "浅地藤叶"),
        Bilingual(
            "The field is waxed after one dip, so it stays light and the leaves come out dark.",
            "底子染过一遍后再封蜡，留作浅蓝，藤叶则染成深色。",
        ),
        vines.leafy_vine,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Roe dots", "鱼子点"),
        Bilingual(
            "Drops of wax on open indigo, sometimes likened to fish roe, for plenty.",
            "深蓝底上疏落的蜡点，有人比作鱼子，寓意丰足。",
        ),
        roe,
        tags=Tag.BIRDS | Tag.WATER | Tag.FLOWERS | Tag.GEOMETRY,
    ),
    Recipe(
        Bilingual("Beaded tendrils", "连珠卷须"),
        Bilingual(
            "Tendrils dotted in one drop of wax at a time, winding into every gap.",
            "一滴一滴点出的卷须，绕进每一处空隙。",
        ),
        fronds.beaded_tendrils,
        tags=Tag.WATER,
    ),
    Recipe(
        Bilingual("Fern fronds", "蕨叶"),
        Bilingual(
            "Pale fronds and fiddleheads. A story tells of a girl whom fern shoots healed.",
            "浅蓝的蕨叶与蕨芽。传说曾有姑娘靠蕨菜嫩芽治好了病。",
        ),
        fronds.ferns,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
    Recipe(
        Bilingual("Ripples on a pale field", "浅地水纹"),
        Bilingual(
            "White currents and eddies. Water is said to recall the rivers that the ancestors "
            "crossed.",
            "白色的水流与漩涡。相传水纹记着祖先渡过的江河。",
        ),
        fronds.ripples,
        tags=Tag.WATER,
    ),
    Recipe(
        Bilingual("Twining flowers", "缠枝花"),
        Bilingual(
            "Full flowers on one winding stem, a common wish for good fortune without end.",
            "一根枝条缠绕着开出朵朵大花，常用来祝愿好运连绵。",
        ),
        fronds.twining_flowers,
        tags=Tag.BIRDS | Tag.FLOWERS,
    ),
)
