"""Check the look of random cloths, in every composition and shape. Exits with 1 on a failure."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, product, starmap
from typing import NamedTuple

import numpy as np

from benchmarks import art_limits as limits
from benchmarks import art_measures as measures
from benchmarks.art_limits import Limits
from patterns.compose.cloth import compose, plan_for
from patterns.compose.lawful import nearest_good
from patterns.compose.plan import Lines
from patterns.design import Design
from patterns.genes import STYLE_GENES, Composition, Density, Scale, Style, Tone
from patterns.geometry.placed import Drawing
from patterns.layouts import Detail, Layout, layout_named
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES, Module
from patterns.products import PRODUCTS

SHAPES = (
    *("square", "round", "4x3", "3x4", "18x7", "7x18", "1x3", "4x1", "1x4"),
    *("square small", "19x21 small", "round small", "repeat", "half-drop", "runner"),
)
LEAST_CHANGE = 0.7
"""The percentage of a thumbnail's pixels that swapping one motif must change."""
WIDTH_MM = 900
"""Lines are measured on a cloth with the area of a square of this side."""
MADE_SMALLER = ("stole", "hanging", "runner", "tote", "fan")
"""The products whose lines are also measured at their real size."""


class Cloth(NamedTuple):
    design: Design
    layout: Layout

    @property
    def drawing(self) -> Drawing:
        return compose(self.design, self.layout)

    @property
    def drawn(self) -> Design:
        """The design that is drawn, which is the nearest good one to that asked for."""
        return nearest_good(self.design, self.layout)

    @property
    def is_the_papers(self) -> bool:
        """Whether it is the paper's densely worked medallion, which has limits of its own."""
        plain_shape = not (self.layout.oblong or self.layout.round)
        return self.design.style == Style() and plain_shape and self.layout.detail is Detail.FULL


class Finding(NamedTuple):
    check: str
    value: float
    limits: Limits
    where: str = ""
    """The modules concerned."""

    @property
    def passes(self) -> bool:
        return self.limits[0] <= self.value <= self.limits[1]


def findings(cloth: Cloth) -> Iterator[Finding]:
    """Yields every measure of one cloth, with its limits."""
    style, drawing = cloth.drawn.style, cloth.drawing
    white = limits.PAPERS_WHITE if cloth.is_the_papers else limits.white(style)
    yield Finding("White, % of area", 100 * measures.white_share(drawing), white)
    if style.scale is Scale.WHOLE and style.density is Density.SOLO:
        # The limit is for the subject. A full frame alone covers a third of the cloth.
        bare = 100 * measures.bare_share(compose(cloth.drawn.styled(frame="none"), cloth.layout))
        yield Finding("Bare cloth of a solo, % of area", bare, limits.BARE_IN_A_SOLO)
    else:
        emptiest = 0.05 * drawing.width if cloth.is_the_papers else limits.emptiest(style, drawing)
        circle = measures.emptiest_circle(drawing)
        yield Finding("Largest empty circle, units", circle, (0, emptiest))
    area, modules = measures.overlap(drawing, _stems(cloth))
    yield Finding("Overlap, square units", area, (0, 0), modules)
    reach, module = measures.overhang(drawing, limits.kept_whole(style))
    yield Finding("Past the cloth's edge, units", reach, (0, 0), module)
    # A line that changes ink is in two pieces, whose slivers are no lines.
    is_split = style.density is Density.SOLO and style.tone is Tone.COUNTERCHANGE
    whole = compose(cloth.drawn.styled(tone="dark"), cloth.layout) if is_split else drawing
    yield from _widths(whole, cloth.layout)
    # A small product goes without some bands, and the dials silence modules.
    if cloth.layout.detail is Detail.FULL and not style.dialled:
        share, module = measures.least_shown(drawing)
        yield Finding("Smallest module, % of area", 100 * share, (0.5, 100), module)
    if drawing.wraps_x:
        yield Finding("Longest mismatch at a seam, units", measures.seam(drawing), (0, 0.25))
    if cloth.is_the_papers:
        bare = 100 * measures.emptiest_circle(drawing, count_pale=False) / drawing.width
        yield Finding("Largest circle without white, % of width", bare, (0, 12))
        median = 100 * measures.median_line(drawing) / drawing.width
        yield Finding("Median line, % of width", median, (0.22, 0.35))


def _widths(drawing: Drawing, layout: Layout) -> Iterator[Finding]:
    """Yields the finest work in each dip, at 90 cm and on any smaller product of this layout."""
    pale_lines, pale_gaps = measures.finest_in_pale(drawing)
    widths = (
        ("Finest lines", measures.finest_line(drawing), 0.7),
        ("Finest pale lines", pale_lines, 0.7),
        ("Narrowest pale gaps", pale_gaps, 0.4),
    )
    mm_per_unit = {"at 90 cm": WIDTH_MM / (drawing.width * drawing.height) ** 0.5}
    for made in (PRODUCTS[name] for name in MADE_SMALLER):
        if made.layout.text == layout.text:
            mm_per_unit[f"of a {made.name}"] = made.height_mm / drawing.height
    for (check, (width, module), least), (size, mm) in product(widths, mm_per_unit.items()):
        if np.isfinite(width):
            yield Finding(f"{check} {size}, mm", width * mm, (least, np.inf), module)


def _stems(cloth: Cloth) -> set[bytes]:
    slots = plan_for(cloth.drawn, cloth.layout).slots.get("flower", ())
    return {slot.wax.points.tobytes() for slot in slots if isinstance(slot, Lines)}


def random_designs(count: int, seed: int | Sequence[int]) -> list[Design]:
    """Returns designs in which each motif is dealt equally often, so that a few show them all."""
    rng = np.random.default_rng(seed)
    columns = [
        rng.permutation(np.resize(rng.permutation(built_in_keys(module)), count))
        for module in MODULES
    ]
    return [Design.from_keys(list(map(str, keys))) for keys in zip(*columns, strict=True)]


def random_cloths(composition: Composition, shape: str, count: int, seed: int) -> list[Cloth]:
    """Returns cloths by lot with no dial turned. Every twelve have each density in each tone."""
    seeds = [seed, *f"{composition} {shape}".encode()]
    tones, densities = list(Tone), list(Density)
    first = int(np.random.default_rng(seeds).integers(12))
    return [
        Cloth(
            design.styled(composition=composition, tone=tones[n % 4], density=densities[n % 3]),
            layout_named(shape),
        )
        for n, design in enumerate(random_designs(count, seeds), start=first)
    ]


def dialled_cloths(composition: Composition, shape: str, count: int, seed: int) -> list[Cloth]:
    """Returns cloths by lot from the whole range, with each dial's steps dealt equally often."""
    seeds = [seed, *f"dialled {composition} {shape}".encode()]
    rng = np.random.default_rng(seeds)
    dealt = {
        gene.name: rng.permutation(np.resize(rng.permutation(list(gene.option_titles)), count))
        for gene in STYLE_GENES
    }
    dealt["composition"] = np.full(count, composition.value)
    return [
        Cloth(
            design.styled(**{name: str(keys[n]) for name, keys in dealt.items()}),
            layout_named(shape),
        )
        for n, design in enumerate(random_designs(count, seeds))
    ]


def extreme_cloths(composition: Composition, shape: str, seed: int) -> list[Cloth]:
    """Returns the darkest and the whitest motifs, which a sample would miss, in styles by lot."""
    dealt = random_cloths(composition, shape, 12, seed)[-2:]
    return [
        cloth._replace(design=replace(cloth.design, motifs=design.motifs))
        for cloth, design in zip(dealt, extreme_designs(), strict=True)
    ]


@cache
def extreme_designs() -> tuple[Design, ...]:
    """Returns the darkest and the whitest of the paper's cloths."""
    ranked = [sorted(built_in_keys(module), key=partial(_white_with, module)) for module in MODULES]
    return tuple(Design.from_keys([keys[end] for keys in ranked]) for end in (0, -1))


def _white_with(module: Module, key: str) -> float:
    base = Design.from_code("0" * len(MODULES))
    return measures.white_share(compose(_swapped(base, module, key)))


def pair_changes(module: Module, base: Design) -> dict[tuple[str, str], float]:
    """Returns, for each pair of the module's motifs, the percentage that a swap changes."""
    keys = built_in_keys(module)
    seen = {key: measures.thumbnail(compose(_swapped(base, module, key))) for key in keys}
    return {
        (first, second): 100 * measures.changed_share(seen[first], seen[second])
        for first, second in combinations(keys, 2)
    }


def _swapped(design: Design, module: Module, key: str) -> Design:
    motifs = list(design.motifs)
    motifs[MODULES.index(module)] = built_in_motif(key)
    return replace(design, motifs=tuple(motifs))


def swap_findings(cloth: Cloth) -> Iterator[Finding]:
    for module in MODULES:
        changes = pair_changes(module, cloth.design)
        pair = min(changes, key=changes.__getitem__)
        check = f"Swapping the {module.name}, % of pixels"
        yield Finding(check, changes[pair], (LEAST_CHANGE, 100), " for ".join(pair))


def report(cloths: Sequence[Cloth], examine: Callable[[Cloth], Iterator[Finding]]) -> bool:
    """Prints each failure as it is found, and then the range of every check."""
    found: dict[str, list[Finding]] = defaultdict(list)
    for cloth in cloths:
        for finding in examine(cloth):
            found[finding.check].append(finding)
            if not finding.passes:
                name = f"{cloth.design.code} {cloth.design.style.composition}, {cloth.layout.text}"
                print(
                    f"FAIL {name}: {finding.check} {finding.value:.2f} {finding.where}", flush=True
                )
    for check, each in found.items():
        values, failures = [one.value for one in each], sum(not one.passes for one in each)
        verdict = f"{failures} of {len(each)} FAIL" if failures else f"{len(each)} ok"
        print(f"{check:42}{min(values):8.2f} to {max(values):7.2f}  {verdict}")
    return all(one.passes for each in found.values() for one in each)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.art", description=__doc__)
    parser.add_argument("--composition", nargs="+", type=Composition, default=list(Composition))
    parser.add_argument("--layout", nargs="+", default=SHAPES, help="such as round or 180x70")
    parser.add_argument("--designs", type=int, default=3, help="for each composition and layout")
    parser.add_argument("--dialled", type=int, default=3, help="the same, from the whole range")
    parser.add_argument("--swaps", type=int, default=1, help="squares of each to swap motifs in")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    def cloths(shapes: Sequence[str], count: int) -> list[Cloth]:
        return [
            cloth
            for composition, shape in product(arguments.composition, shapes)
            for cloth in random_cloths(composition, shape, count, arguments.seed)
        ]

    extremes = [
        cloth
        for composition, shape in product(arguments.composition, arguments.layout)
        for cloth in extreme_cloths(composition, shape, arguments.seed)
    ]
    if Composition.MEDALLION in arguments.composition:
        layouts = map(layout_named, arguments.layout)
        extremes += starmap(Cloth, product(extreme_designs(), layouts))
    passed = report(cloths(arguments.layout, arguments.designs) + extremes, findings)
    dialled = [
        cloth
        for composition, shape in product(arguments.composition, arguments.layout)
        for cloth in dialled_cloths(composition, shape, arguments.dialled, arguments.seed)
    ]
    print("With the dials:")
    passed &= report(dialled, findings)
    passed &= report(cloths(["square"], arguments.swaps), swap_findings)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
