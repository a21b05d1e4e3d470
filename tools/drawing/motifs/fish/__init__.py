"""The fish, and the other creatures of the water. They swim to the right."""

from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.motifs.fish import creatures, curled, fishes
from tools.drawing.recipe import Recipe

MOTIFS = (
    Recipe(
        Bilingual("Carp", "鲤鱼"),
        Bilingual(
            "With its many eggs, a fish is often a wish for children.",
            "鱼多子，常寄托人丁兴旺的愿望。",
        ),
        fishes.carp,
        forms={"curled": curled.carp},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Pair of fish", "对鱼"),
        Bilingual(
            "Two fish are often read as harmony and plenty.", "成对的鱼常被解读为和睦与富足。"
        ),
        fishes.fish_pair,
        forms={"single": fishes.slim_fish, "curled": curled.slim_fish},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Centipede dragon", "蜈蚣龙"),
        Bilingual(
            "One of the many Miao dragons, said to be a protector.",
            "苗族众多龙纹之一，相传能护佑平安。",
        ),
        creatures.centipede_dragon,
        forms={"curled": creatures.curled_dragon},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Bird-fish", "鸟首鱼身"),
        Bilingual(
            "Bird and fish in one body, sometimes read as the union of a couple.",
            "鸟鱼合为一体，有人解读为男女结合。",
        ),
        creatures.bird_fish,
        forms={"curled": creatures.curled_bird_fish},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Goldfish", "金鱼"),
        Bilingual(
            "Its name sounds like “gold and jade”, a wish for plenty.",
            "金鱼谐音“金玉”，常寓意富足。",
        ),
        fishes.goldfish,
        forms={"curled": curled.goldfish},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Shrimp", "虾"),
        Bilingual(
            "Its supple back is sometimes read as things going smoothly.",
            "虾身屈伸自如，有人取其顺遂之意。",
        ),
        creatures.shrimp,
        forms={"curled": creatures.curled_shrimp},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Flowering catfish", "花腹鲶鱼"),
        Bilingual(
            "Flowers inside a body are often read as new life.", "腹中开花，常被解读为孕育新生命。"
        ),
        fishes.catfish,
        forms={"curled": curled.catfish},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
    Recipe(
        Bilingual("Fish and lotus", "鱼戏莲"),
        Bilingual(
            "The two names together sound like “plenty, year after year”.",
            "莲与鱼取其谐音，常寓意连年有余。",
        ),
        fishes.fish_and_lotus,
        forms={"single": fishes.lotus_fish, "curled": curled.lotus_fish},
        tags=Tag.ANIMAL | Tag.WATER,
    ),
)
