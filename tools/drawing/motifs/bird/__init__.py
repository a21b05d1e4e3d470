"""The birds. They face right."""

from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.motifs.bird import curled
from tools.drawing.motifs.bird.profile import (
    courting_bird,
    facing_pair,
    jiyu_bird,
    pheasant,
    phoenix,
    rooster,
)
from tools.drawing.motifs.bird.spread import crane, peacock, swallow
from tools.drawing.recipe import Recipe

MOTIFS = (
    Recipe(
        Bilingual("Golden pheasant", "锦鸡"),
        Bilingual(
            "Said to have guided the Miao on their migration.", "相传曾在迁徙途中为苗族先民引路。"
        ),
        pheasant,
        forms={"curled": curled.pheasant},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Phoenix looking back", "回头凤"),
        Bilingual(
            "Commonly taken as a wish for peace and good fortune.", "常被看作平安吉祥的祝愿。"
        ),
        phoenix,
        forms={"curled": curled.phoenix},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Swallow", "燕子"),
        Bilingual(
            "Often read as a sign of spring and of coming home.", "常被看作春来与归家的象征。"
        ),
        swallow,
        forms={"curled": curled.swallow},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Facing birds", "对鸟"),
        Bilingual(
            "A pair of birds is often a wish for a happy marriage.",
            "成对的鸟常寄托婚姻美满的愿望。",
        ),
        facing_pair,
        forms={"single": courting_bird, "curled": curled.courting_bird},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Peacock", "孔雀"),
        Bilingual(
            "A spread tail is often read as beauty and good fortune.", "孔雀开屏，常寓意美丽吉祥。"
        ),
        peacock,
        forms={"curled": curled.peacock},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Dancing crane", "舞鹤"),
        Bilingual("Widely taken as a wish for long life.", "常被看作长寿的祝愿。"),
        crane,
        forms={"curled": curled.crane},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Rooster", "雄鸡"),
        Bilingual(
            "In a Miao tale his crowing calls the hidden sun back.",
            "苗族传说中，雄鸡啼鸣唤回了躲藏的太阳。",
        ),
        rooster,
        forms={"curled": curled.rooster},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Jiyu bird", "鹡宇鸟"),
        Bilingual(
            "Said to have hatched the Butterfly Mother's twelve eggs.",
            "相传是它孵化了蝴蝶妈妈的十二个蛋。",
        ),
        jiyu_bird,
        forms={"curled": curled.jiyu_bird},
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
)
