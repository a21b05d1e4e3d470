"""SVG in millimetres: a named group for each module, and each shape defined once."""

from itertools import groupby
from operator import attrgetter
from typing import BinaryIO
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.order import Order
from patterns.export.vector import ink_colours, number, printable, with_bleed
from patterns.modules import MODULES
from patterns.placed import Ink, Layer, Transform
from patterns.shape import Shape

NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    # Illustrator and CorelDRAW follow only the older xlink:href.
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
}
STEPS_PER_UNIT = 100


def write_svg(file: BinaryIO, design: Design, order: Order) -> None:
    cloth = compose(design, order.layout)
    drawing, scale = with_bleed(cloth, order.size), order.size.mm_per_unit(cloth)
    width, height = order.size.page_mm(cloth)
    page = {"width": number(width), "height": number(height)}
    colours = ink_colours(order.finish.palette)
    motifs = {module.name: motif for module, motif in zip(MODULES, design.motifs, strict=True)}

    root = Element("svg", NAMESPACES | {side: f"{length}mm" for side, length in page.items()})
    root.set("viewBox", "0 0 {width} {height}".format(**page))
    SubElement(root, "title").text = design.code
    definitions = SubElement(root, "defs")
    SubElement(SubElement(definitions, "clipPath", id="page"), "rect", page)
    SubElement(root, "rect", page, id="background", fill=order.finish.palette.ground)

    to_page = Transform(scale, 0, 0, -scale, width / 2, height / 2)
    names: dict[Shape, str] = {}
    for layer in sorted(drawing.layers, key=_lowest_ink):
        group = SubElement(root, "g", id=layer.module)
        group.attrib |= {"inkscape:groupmode": "layer", "inkscape:label": layer.module}
        if cloth.wraps_x or cloth.wraps_y:
            # Editors show what hangs over the page.
            group.set("clip-path", "url(#page)")
        SubElement(group, "title").text = printable(motifs[layer.module].name.local)
        by_ink = sorted(layer.placements, key=attrgetter("ink"))
        for ink, placements in groupby(by_ink, attrgetter("ink")):
            inked = SubElement(group, "g", fill=colours[ink])
            for shape, transform, _ink in placements:
                name = names.setdefault(shape, f"{layer.module}-shape-{len(names)}")
                matrix = " ".join(map(number, transform.then(to_page)))
                SubElement(inked, "use", {"xlink:href": f"#{name}"}, transform=f"matrix({matrix})")
    for shape, name in names.items():
        SubElement(definitions, "path", {"id": name, "fill-rule": "evenodd", "d": _outline(shape)})
    indent(root, " ")
    ElementTree(root).write(file, encoding="utf-8", xml_declaration=True)


def _lowest_ink(layer: Layer) -> Ink:
    """Only the ground has inks under the wax, so putting it first keeps the inks in order."""
    return min((placement.ink for placement in layer.placements), default=Ink.WAX)


def _outline(shape: Shape) -> str:
    rings = []
    for ring in shape.rings:
        # Rounding comes before the differences, so that errors do not add up along a ring.
        steps = np.diff(np.rint(ring.astype(float) * STEPS_PER_UNIT), axis=0, prepend=0)
        x, y, *rest = (f"{step:g}" for step in (steps.ravel() / STEPS_PER_UNIT).tolist())
        rings.append(f"M{x} {y}l{' '.join(rest)}z")
    return "".join(rings)
