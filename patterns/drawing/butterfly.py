"""The butterflies, and the other winged things of the corners. Each is drawn head up."""

from patterns.drawing.anatomy import Bands, plume
from patterns.drawing.bands import (
    bars,
    beads,
    chevrons,
    comb,
    holding,
    pearls,
    scales,
    slit,
    solid,
    stamens,
    teeth,
)
from patterns.drawing.curves import LEFT, RIGHT, spline
from patterns.drawing.figure import Figure, mirrored, stacked
from patterns.drawing.fills import target, whorl
from patterns.drawing.pen import disc, hook
from patterns.drawing.recipe import Recipe
from patterns.drawing.ribbon import between, leaf, petal
from patterns.drawing.trim import combed_rim, dotted, plain_rim, rimmed, scalloped
from patterns.modules import Wording


def _body(half_width: float, tail: float, *bands: Bands) -> Figure:
    """A head with no face, since eyes make a cartoon of it."""
    abdomen = leaf(14j, tail * 1j, half_width).banded(*bands)
    thorax = leaf(-2j, 42j, 0.9 * half_width, profile=(0.3, 0.95, 0.95, 0.3)).banded((slit, 1))
    feelers = mirrored(hook(spline(2 + 44j, 9 + 56j, 24 + 63j), 7.5, RIGHT, 2.8))
    return stacked(abdomen, thorax, disc(42j, 7) | feelers)


def banded_butterfly() -> Figure:
    forewing = leaf(6 + 10j, 126 + 0j, 31, 0.08, (0.2, 0.62, 1, 0.92, 0.5, 0)).banded(
        (stamens, 3.8),
        (solid, 0.35),
        (comb, 0.9),
        (solid, 0.3),
        (pearls, 0.75),
        (teeth, 1),
        (solid, 1.8),
    )
    hindwing = scalloped(
        petal(6 + 0j, 60 - 54j, 25, 0.06).banded((comb, 2.6), (teeth, 1), (holding(target), 3.4))
    )
    tail = plume(spline(26 - 50j, 26 - 82j, 8 - 101j), 7, 7, LEFT, (slit, 1))
    wings = stacked(tail, hindwing, forewing).mirrored()
    return stacked(wings, _body(12, -84, (solid, 1), (bars, 3), (solid, 1.6)))


def eyed_butterfly() -> Figure:
    tips = (20 - 108j, 56 - 72j, 92 - 36j, 122 + 6j, 78 + 52j)
    feathers = (
        leaf(5 + 6j, tip, 16, 0.1, (0.15, 0.36, 0.72, 1, 0.72, 0)).banded(
            (solid, 1), (slit, 3), (holding(target), 2.6), (solid, 1.4)
        )
        for tip in tips
    )
    return stacked(
        stacked(feathers).mirrored(), _body(10, -80, (solid, 1), (beads, 3), (solid, 1.4))
    )


def spiral_butterfly() -> Figure:
    forewing = rimmed(petal(6 + 10j, 89 + 19j, 31, 0.06).silhouette, (combed_rim, 10), fill=whorl)
    hindwing = rimmed(petal(6 - 4j, 54 - 58j, 23, -0.04).silhouette, (plain_rim, 2), fill=whorl)
    tail = hook(spline(10 - 50j, 4 - 84j, 6 - 102j), 9, LEFT, 6.5)
    wings = stacked(tail, dotted(hindwing), dotted(forewing)).mirrored()
    return stacked(wings, _body(11, -66, (solid, 1), (chevrons, 3), (solid, 1.2)))


def scaled_butterfly() -> Figure:
    forewing = between(
        (8 + 20j, 8 + 4j),
        (26 + 36j, 34 - 6j),
        (44 + 62j, 76 - 16j),
        (56 + 60j, 99 - 1j),
        (81 + 32j, 82 + 31j),
        bow=0.1,
    )
    wing = scalloped(forewing.banded((comb, 1.5), (solid, 0.3), (scales, 4), (solid, 0.4)), 4)
    streamers = stacked(
        plume(spline(8 - 10j, 22 - 56j, 10 - 88j, 6 - 104j), 7, 8, LEFT, (slit, 1)),
        plume(spline(10 - 6j, 34 - 40j, 34 - 70j, 38 - 78j), 8, 8, LEFT, (slit, 1)),
        plume(spline(12 - 2j, 46 - 24j, 58 - 46j, 70 - 48j), 8, 9, LEFT, (slit, 1)),
    )
    wings = stacked(streamers, wing).mirrored()
    return stacked(wings, _body(12, -72, (solid, 1), (bars, 3), (solid, 1.6)))


MOTIFS = (
    Recipe(
        Wording("Butterfly Mother", "蝴蝶妈妈"),
        Wording(
            "In Miao songs she is the ancestress of people and animals.",
            "苗族古歌中，她是人与万物的始祖。",
        ),
        banded_butterfly,
    ),
    Recipe(
        Wording("Eye-feathered butterfly", "翎眼蝶"),
        Wording(
            "The Butterfly Mother, with a bird's feathers for wings.", "以鸟羽为翅的蝴蝶妈妈。"
        ),
        eyed_butterfly,
    ),
    Recipe(
        Wording("Spiral butterfly", "涡纹蝶"),
        Wording(
            "Her wings carry whirlpools, said to recall rivers once crossed.",
            "翅上的旋涡纹，相传是对先民所渡江河的纪念。",
        ),
        spiral_butterfly,
    ),
    Recipe(
        Wording("Scaled butterfly", "鱼鳞蝶"),
        Wording(
            "Butterfly and fish scales are both linked with fertility.",
            "蝴蝶与鱼鳞都常与繁衍相联系。",
        ),
        scaled_butterfly,
    ),
)
