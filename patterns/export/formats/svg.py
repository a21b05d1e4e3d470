"""SVG in millimetres: a named group for each module, and each shape defined once.

For a cutter, or on bare cloth, it has one outline for each colour instead.
"""

from itertools import groupby
from operator import attrgetter
from typing import BinaryIO
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from patterns.compose.cast import recast
from patterns.compose.cloth import compose
from patterns.compose.edited.poses import TITLES
from patterns.design import Design
from patterns.export.flatten import flattened
from patterns.export.order import Order
from patterns.export.vector import base_colour, ink_colours, number, whole_piece
from patterns.finish import Palette
from patterns.geometry.placed import Drawing, Ink, Layer, Transform
from patterns.geometry.shape import Shape
from patterns.modules import MODULE_NAMED
from patterns.system.names import printable
from patterns.system.progress import Progress

NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    # Illustrator and CorelDRAW follow only the older xlink:href.
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
}
STEPS_PER_UNIT = 100


def write_svg(file: BinaryIO, design: Design, order: Order, progress: Progress) -> None:
    width, height = order.size.page_mm(order.layout)
    page = {"width": number(width), "height": number(height)}
    root = Element("svg", NAMESPACES | {side: f"{length}mm" for side, length in page.items()})
    root.set("viewBox", "0 0 {width} {height}".format(**page))
    SubElement(root, "title").text = design.code
    cloth = compose(design, order.layout)
    drawing, scale = whole_piece(cloth, order.size), order.size.mm_per_unit(cloth)
    to_page = Transform(scale, 0, 0, -scale, width / 2, height / 2)
    if order.for_cutter or order.bare_cloth:
        regions = flattened(drawing, order.finish.palette, order.bare_cloth, progress)
        _add_regions(root, *regions, to_page)
    else:
        _add_modules(root, design, order, drawing, to_page)
    indent(root, " ")
    ElementTree(root).write(file, encoding="utf-8", xml_declaration=True)


def _add_regions(root: Element, drawing: Drawing, palette: Palette, to_page: Transform) -> None:
    """Add a layer of one plain path for each colour, in the page's own coordinates."""
    for layer in drawing.layers:
        [region] = layer.placements
        outline = _outline(region._replace(transform=to_page).on_cloth)
        fill = ink_colours(palette)[region.ink]
        path = {"fill": fill, "fill-rule": "evenodd", "d": outline}
        SubElement(_layer(root, layer.module), "path", path)


def _layer(root: Element, name: str) -> Element:
    return SubElement(
        root, "g", {"id": name, "inkscape:groupmode": "layer", "inkscape:label": name}
    )


def _add_modules(
    root: Element, design: Design, order: Order, drawing: Drawing, to_page: Transform
) -> None:
    """Add the ground, and a layer of clones for each module."""
    width, height = order.size.page_mm(order.layout)
    page = {"width": number(width), "height": number(height)}
    colours = ink_colours(order.finish.palette)
    motifs = dict(zip(MODULE_NAMED, recast(design, order.layout).motifs, strict=True))
    definitions = SubElement(root, "defs")
    radius = number(width / 2)
    outline = (
        ("circle", dict.fromkeys(("cx", "cy", "r"), radius)) if drawing.round else ("rect", page)
    )
    SubElement(SubElement(definitions, "clipPath", id="page"), *outline)
    SubElement(root, *outline, id="background", fill=base_colour(drawing, order.finish.palette))

    names: dict[Shape, str] = {}
    for layer in sorted(drawing.layers, key=_under_first):
        group = _layer(root, layer.module)
        if drawing.wraps_x or drawing.round or drawing.overhangs:
            # Editors show what hangs over the page.
            group.set("clip-path", "url(#page)")
        title = motifs[layer.module].name if layer.module in motifs else TITLES[layer.module]
        SubElement(group, "title").text = printable(title.local)
        by_ink = sorted(layer.placements, key=attrgetter("ink.height"))
        for ink, placements in groupby(by_ink, attrgetter("ink")):
            inked = SubElement(group, "g", fill=colours[ink])
            for shape, transform, _ink in placements:
                name = names.setdefault(shape, f"{layer.module}-shape-{len(names)}")
                matrix = " ".join(map(number, transform.then(to_page)))
                SubElement(inked, "use", {"xlink:href": f"#{name}"}, transform=f"matrix({matrix})")
    for shape, name in names.items():
        SubElement(definitions, "path", {"id": name, "fill-rule": "evenodd", "d": _outline(shape)})


def _under_first(layer: Layer) -> tuple[bool, float]:
    """Return a key that sorts layers by ink, after the ground with its panels and backings."""
    heights = (each.ink.height for each in layer.placements)
    return layer.module != "ground", min(heights, default=Ink.WAX.height)


def _outline(shape: Shape) -> str:
    rings = []
    for ring in shape.rings:
        # Rounding comes before the differences, so that errors do not add up along a ring.
        steps = np.diff(np.rint(ring.astype(float) * STEPS_PER_UNIT), axis=0, prepend=0)
        x, y, *rest = (f"{step:g}" for step in (steps.ravel() / STEPS_PER_UNIT).tolist())
        rings.append(f"M{x} {y}l{' '.join(rest)}z")
    return "".join(rings)
