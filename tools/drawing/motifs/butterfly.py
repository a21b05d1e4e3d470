"""The butterflies, and the other winged things of the corners. Each is drawn head up."""

from itertools import pairwise

from patterns.geometry.curves import Curve, polar
from patterns.system.language import Bilingual
from patterns.tags import Tag
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.anatomy import fan, paisley, plume
from tools.drawing.toolkit.bands import (
    bars,
    beads,
    chevrons,
    comb,
    holding,
    pearls,
    plumage,
    scales,
    slit,
    solid,
    stamens,
)
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, spline
from tools.drawing.toolkit.figure import Figure, around, joined, mirrored, placed, stacked
from tools.drawing.toolkit.fills import (
    curls,
    cut,
    daisy,
    garden,
    largest_circle,
    target,
    whorls,
)
from tools.drawing.toolkit.pen import (
    Wax,
    box,
    crescent,
    disc,
    filleted,
    hook,
    line,
    polygon,
    rounded,
    teardrop,
)
from tools.drawing.toolkit.ribbon import BUD, QUILL, Banding, Sector, along, leaf, petal
from tools.drawing.toolkit.trim import (
    combed_rim,
    dotted,
    pierced_rim,
    plain_rim,
    rimmed,
    scalloped,
)


def insect_body(half_width: float, tail: float, *bands: Banding) -> Figure:
    """Draw a butterfly's body. Its head has no face, since eyes make a cartoon of it."""
    abdomen = leaf(14j, tail * 1j, half_width).banded(*bands)
    thorax = leaf(-2j, 42j, 0.9 * half_width, profile=(0.3, 0.95, 0.95, 0.3)).banded((slit, 1))
    feelers = mirrored(hook(spline(2 + 44j, 8 + 56j, 21 + 62j), 7, RIGHT, 2.8))
    return stacked(abdomen, thorax, disc(42j, 7) | feelers)


def banded_butterfly() -> Figure:
    spine = spline(4 + 10j, 48 + 26j, 92 + 14j, 128 + 1j)
    forewing = along(spine, 32, (0.12, 0.52, 1, 0.8, 0.36, 0), bow=0.25).banded(
        (stamens, 3.6), (solid, 0.4), (pearls, 0.85), (solid, 0.4), (comb, 1.1), (solid, 0.3),
        (slit, 3),
    )  # fmt: skip
    hindwing = petal(4 - 2j, 62 - 56j, 25, 0.03).banded(
        (solid, 1), (bars, 1.8), (holding(daisy), 3.6)
    )
    tail = plume(spline(36 - 56j, 27 - 82j, 7 - 100j), 7.5, 9, LEFT)
    wings = stacked(tail, scalloped(hindwing), forewing).mirrored()
    return stacked(wings, insect_body(12, -78, (solid, 1), (bars, 3), (solid, 1.6)))


def eyed_butterfly() -> Figure:
    tips = (22 - 98j, 54 - 68j, 86 - 35j, 118 + 2j, 80 + 42j)
    # Round tips, since a ring of points is a hemp leaf.
    feathers = (
        petal(5 + 6j, tip, 16, 0.07).banded(
            (solid, 16), (comb, abs(tip) - 50), (holding(target), 34)
        )
        for tip in tips
    )
    body = insect_body(10, -74, (solid, 1), (beads, 3), (solid, 1.4))
    return stacked(stacked(feathers).mirrored(), body)


def spiral_butterfly() -> Figure:
    forewing = polygon(
        spline(8 + 12j, 32 + 38j, 58 + 64j, 84 + 42j, 110 + 14j, 106 - 8j, 60 - 10j, 8 + 6j)
    )
    hindwing = paisley(spline(8 + 0j, 24 - 22j, 42 - 44j), 24)
    tail = hook(spline(12 - 50j, 10 - 70j, 20 - 80j, 26 - 92j), 11, RIGHT, 6)
    wings = stacked(
        tail,
        dotted(rimmed(hindwing, (plain_rim, 2), fill=cut(_close_curls))),
        rimmed(forewing, (pierced_rim, 8), fill=curls),
    )
    return stacked(wings.mirrored(), insect_body(11, -62, (solid, 1), (chevrons, 3), (solid, 1.2)))


def _close_curls(area: Wax) -> Wax:
    """Fill a wing with several curls. One spiral on each of two round wings suggests a body."""
    return curls(area, largest=0.5 * largest_circle(area)[1])


def scaled_butterfly() -> Figure:
    spine = spline(4 + 8j, 42 + 16j, 80 + 12j, 116 - 1j)
    forewing = along(spine, 30, (0.14, 0.6, 1, 0.9, 0.5, 0)).banded(
        (comb, 2), (solid, 0.35), (scales, 5), (solid, 1.2)
    )
    tips = spline(30 - 100j, 50 - 80j, 72 - 58j, 94 - 35j)
    hindwing = fan(arc(6 - 10j, 10 + 0j), tips, 5, 9.5, bend=0.04)
    wings = stacked(hindwing, scalloped(forewing, 3.8)).mirrored()
    return stacked(wings, insect_body(11, -66, (solid, 1), (bars, 3), (solid, 1.6)))


def bat() -> Figure:
    """The bat of good fortune. Its wings have round lobes, since points would be sinister."""
    wrist = 50 + 52j
    fingers = (110 + 2j, 84 - 24j, 50 - 42j, 12 - 32j, 8 + 16j)
    hems = [arc(one, other, 0.24) for one, other in pairwise(fingers[:-1])]
    ribbed = (solid, 0.9), (comb, 3.2), (solid, 0.2), (pearls, 0.8), (solid, 0.3)
    webs = [Sector(wrist, hem).banded(*ribbed) for hem in hems]
    shoulder = rimmed(polygon([wrist, *fingers[-2:]]), (plain_rim, 3), fill=whorls)
    arm = hook(spline(8 + 12j, 26 + 40j, 54 + 57j, 88 + 34j, 118 + 5j), 8, RIGHT, 8.5)
    body = leaf(30j, -50j, 16, profile=BUD).banded((solid, 0.9), (plumage, 3.4), (solid, 1.3))
    wings = stacked(shoulder, webs, arm).mirrored()
    return stacked(joined(wings, coin(), line([-40j, -62j], 1.6)), body, _bat_head())


def _bat_head() -> Figure:
    """Draw a bat's head, with pointed ears and closed eyes. Open ones make a skull of it."""
    ears = leaf(5 + 38j, 19 + 63j, 6.5).banded((slit, 1)).mirrored()
    skull = filleted(disc(36j, 14) | paisley(arc(13j, 27j), 9), 8)
    eyes = mirrored(crescent(arc(3 + 32j, 10 + 35j, -0.25), 2.2))
    return stacked(ears, Figure(skull - eyes, skull))


def coin() -> Figure:
    hole = box(-6, -6, 6, 6)
    marks = around(disc(11.6, 2.4), 4) | around(teardrop(arc(11, 14), 2.4), 4, 45)
    face = rimmed(disc(0, 24), (pierced_rim, 7.4), fill=lambda area: area).wax - hole - marks
    return scalloped(Figure(face, disc(0, 24)), 3).placed(-86j)


def dragonfly() -> Figure:
    """Draw a dragonfly. Its wings are round, since pointed ones make a hemp leaf of it."""
    laced = (
        (solid, 1.2),
        (comb, 2.2),
        (solid, 0.4),
        (plumage, 3.2),
        (solid, 0.4),
        (holding(target), 3),
    )
    wings = stacked(
        petal(2 + 10j, 80 - 40j, 23, 0.04).banded(*laced),
        petal(2 + 24j, 106 + 5j, 20, 0.08).banded(*laced),
    )
    # A chain of beads, and slender, so that it is no limb.
    joints = [
        leaf(1j * y, 1j * (y - 24), 10.5 + y / 24, profile=QUILL).banded((slit, 1))
        for y in range(-80, 1, 19)
    ]
    abdomen = stacked(mirrored(hook(spline(-98j, 3 - 108j, 9 - 114j), 5, LEFT, 2.8, 1.1)), joints)
    thorax = leaf(-8j, 44j, 15, profile=(0.4, 1, 0.95, 0.4)).banded((plumage, 1), blunt=4)
    head = disc(46j, 9) | mirrored(hook(spline(3 + 49j, 22 + 58j, 48 + 57j), 9, LEFT, 3.8))
    return stacked(wings.mirrored(), abdomen, thorax, head)


def gejia_butterfly() -> Figure:
    forewing = _lozenge_wing(6 + 10j, corners=(54 + 64j, 125 + 4j, 72 - 12j))
    hindwing = _lozenge_wing(5 + 8j, corners=(72 - 30j, 64 - 66j, 18 - 62j))
    tail = rimmed(polygon([17 - 58j, 54 - 62j, 28 - 102j]), (plain_rim, 2.6), fill=whorls)
    wings = stacked(tail, hindwing, forewing).mirrored()
    return stacked(wings, insect_body(10, -76, (solid, 0.6), (chevrons, 3), (solid, 1.4)))


def flowering_butterfly() -> Figure:
    forewing = _pointed_wing(6 + 8j, spline(127 + 0j, 98 + 6j, 58 + 26j), 32)
    hindwing = _pointed_wing(6 + 0j, spline(10 - 116j, 22 - 80j, 44 - 42j), 27)
    wings = stacked(
        rimmed(hindwing, (plain_rim, 3), fill=garden),
        rimmed(forewing, (combed_rim, 8.5), fill=garden),
    )
    tendril = hook(spline(62 - 26j, 78 - 15j, 92 - 14j), 9, RIGHT, 4)
    return stacked(joined(wings, tendril).mirrored(), insect_body(11, -60, (solid, 1), (slit, 3)))


def _pointed_wing(root: complex, from_tip: Curve, radius: float) -> Wax:
    """Draw a wing that is round where `from_tip` ends, and pointed at its root and its tip."""
    return paisley(from_tip, radius) | paisley(arc(root, from_tip[-1]), radius)


def _lozenge_wing(root: complex, corners: tuple[complex, ...]) -> Figure:
    wing = rounded(polygon([root, *corners]), 2)
    return rimmed(wing, (plain_rim, 1.5), (combed_rim, 8.5), fill=eight_point_flower)


def eight_point_flower(area: Wax) -> Wax:
    centre, radius = largest_circle(area)
    ray = polygon([0, polar(0.56 * radius, 22.5), 1.06 * radius, polar(0.56 * radius, -22.5)])
    flower = placed(around(ray.buffer(-1), 8), centre)
    room = area - disc(centre, radius)
    return (whorls(room) | disc(centre, radius + 0.1)) - flower


MOTIFS = (
    Recipe(
        Bilingual("Butterfly Mother", "蝴蝶妈妈"),
        Bilingual(
            "In Miao songs she is the ancestress of people and animals.",
            "苗族古歌中，她是人与万物的始祖。",
        ),
        banded_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Eye-feathered butterfly", "翎眼蝶"),
        Bilingual(
            "The Butterfly Mother, with a bird's feathers for wings.", "以鸟羽为翅的蝴蝶妈妈。"
        ),
        eyed_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Spiral butterfly", "涡纹蝶"),
        Bilingual(
            "Her wings carry whirlpools, said to recall rivers once crossed.",
            "翅上的旋涡纹，相传是对先民所渡江河的纪念。",
        ),
        spiral_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Scaled butterfly", "鱼鳞蝶"),
        Bilingual(
            "Butterfly and fish scales are both linked with fertility.",
            "蝴蝶与鱼鳞都常与繁衍相联系。",
        ),
        scaled_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Bat", "蝙蝠"),
        Bilingual(
            "Its name sounds like “blessing”; with a coin, a blessing close at hand.",
            "“蝠”谐音“福”，配上铜钱，常寓意福在眼前。",
        ),
        bat,
        tags=Tag.ANIMAL,
    ),
    Recipe(
        Bilingual("Dragonfly", "蜻蜓"),
        Bilingual(
            "A creature of the rice terraces, suggesting summer and clear water.",
            "稻田间常见的生灵，让人想起夏日与清水。",
        ),
        dragonfly,
        tags=Tag.ANIMAL,
    ),
    Recipe(
        Bilingual("Gejia butterfly", "革家蝶"),
        Bilingual(
            "In the white, geometric manner of Gejia batik.", "仿革家蜡染以白为主的几何风格。"
        ),
        gejia_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
    Recipe(
        Bilingual("Flower-winged butterfly", "花翅蝶"),
        Bilingual(
            "Butterfly and flower together are often read as love.", "蝶与花相伴，常寓意爱情。"
        ),
        flowering_butterfly,
        tags=Tag.ANIMAL | Tag.BIRDS,
    ),
)
